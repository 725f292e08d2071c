#include "runtime/modes/iso/level.h"

#include "runtime/modes/iso/slope.h"

namespace triptych::iso {

std::shared_ptr<Level> IsoLevel::clone() const {
    return std::make_shared<IsoLevel>(*this);
}

const TypeInfo& IsoLevel::type() const {
    return typeOf<IsoLevel>();
}

TraitTables::TraitTables(const IsoLevel& level) {
    for (const Tileset& tileset : level.tilesets)
        tables_.emplace(tileset.id, tileset);
}

const TraitTable* TraitTables::find(const Id& tileset) const {
    const auto found = tables_.find(tileset);
    return found == tables_.end() ? nullptr : &found->second;
}

IVec2 Stamp::size() const {
    IVec2 all(1);
    for (const StampTile& tile : tiles)
        all = glm::max(all, tile.at + 1);
    return all;
}

Fields fields(Type<StampTile> /*type*/) {
    return {
        field("at", &StampTile::at, tr("Cell")).range(0, Stamp::widest - 1).help(tr("Its cell in the stamp.")),
        field("tileset", &StampTile::tileset, tr("Tileset")).refersTo("tilesets").help(tr("The tileset's id.")),
        field("place", &StampTile::place, tr("Tile"))
            .range(0, mostTilesAcross)
            .help(tr("The tile's column and row in the image.")),
        field("flipX", &StampTile::flipX, tr("Flip across")).sparse().help(tr("Swaps left and right.")),
        field("flipY", &StampTile::flipY, tr("Flip down")).sparse().help(tr("Swaps top and bottom.")),
        field("flipDiagonal", &StampTile::flipDiagonal, tr("Flip diagonally"))
            .sparse()
            .cosmetic()
            .help(tr("Swaps rows and columns, before the other flips.")),
    };
}

Fields fields(Type<Stamp> /*type*/) {
    return {idField<Stamp>(), nameField<Stamp>(),
            field("tiles", &Stamp::tiles, tr("Tiles"))
                .atMost(Stamp::widest * Stamp::widest)
                .hidden()
                .help(tr("What it paints."))};
}

Fields fields(Type<Water> /*type*/) {
    return {
        field("level", &Water::level, tr("Level", "of water"))
            .range(0, maxElevation)
            .slider(0, 16)
            .unit(tr("steps"), tr("step"))
            .help(tr("Whatever is lower is under water. One step down the player wades, and deeper cannot go.")),
        field("colour", &Water::colour, tr("Colour"))
            .cosmetic()
            .onlyIf(+[](const Water& water) { return water.level > 0; })
            .help(tr("The colour of deep water.")),
    };
}

std::vector<Option> options(Type<Directions> /*type*/) {
    return {{"one", tr("1: right")},
            {"two", tr("2: down, up")},
            {"four", tr("4: down, left, right, up")},
            {"eight", tr("8: clockwise from down")}};
}

Fields fields(Type<Costume> /*type*/) {
    const auto own = +[](const Costume& costume) { return !costume.image.path.empty(); };
    return {
        field("image", &Costume::image, tr("Sheet"))
            .optional()
            .help(tr("A row for each direction. Each row has the frames at rest, then walking, then in the air. "
                     "Without one, the built-in hero plays.")),
        field("directions", &Costume::directions, tr("Rows"))
            .onlyIf(own)
            .help(tr("Which way each row faces on the screen. With one or two rows, left is right mirrored.")),
        field("restFrames", &Costume::restFrames, tr("At rest"))
            .range(0, 32)
            .slider(0, 8)
            .unit(tr("frames"), tr("frame"))
            .onlyIf(own)
            .help(tr("With none, the first walking frame is used.")),
        field("walkFrames", &Costume::walkFrames, tr("Walking"))
            .range(1, 32)
            .slider(1, 12)
            .unit(tr("frames"), tr("frame"))
            .onlyIf(own)
            .help(tr("They make two strides.")),
        field("airFrames", &Costume::airFrames, tr("In the air"))
            .range(0, 32)
            .slider(0, 4)
            .unit(tr("frames"), tr("frame"))
            .onlyIf(own)
            .help(tr("The first is for rising, and the last for falling.")),
        field("feet", &Costume::feet, tr("Feet"))
            .range(0, largestTile)
            .slider(0, 32)
            .unit(tr("px"))
            .onlyIf(own)
            .help(tr("How far above the bottom of a frame the feet are.")),
        field("scale", &Costume::scale, tr("Scale"))
            .range(0.05, 8)
            .slider(0.25, 4)
            .unit(tr("×"))
            .onlyIf(own)
            .help(tr("Draws the player larger or smaller.")),
    };
}

Fields fields(Type<SideMaterial> /*type*/) {
    return {
        field("tiles", &SideMaterial::tiles, tr("Tiles"))
            .countsIn("tiles")
            .range(0, maxTileNumber)
            .atMost(2 * maxElevation)
            .help(tr("Tile numbers, from the column's top step down. The last one repeats.")),
    };
}

std::vector<Option> options(Type<LayerOrder> /*type*/) {
    return {{"depth", tr("By depth")},
            {"background", tr("Behind the ground")},
            {"layers", tr("In layer order")},
            {"foreground", tr("Over the player")}};
}

Fields fields(Type<LayerImage> /*type*/) {
    const auto shown = +[](const LayerImage& image) { return !image.file.path.empty(); };
    return {
        field("file", &LayerImage::file, tr("Image"))
            .optional()
            .help(tr("A picture that is not cut into tiles, such as a sky.")),
        field("at", &LayerImage::at, tr("Position"))
            .range(-10'000'000, 10'000'000)
            .unit(tr("px"))
            .sparse()
            .onlyIf(shown)
            .help(tr("Where its top left corner is, from the map's top corner.")),
        field("repeatX", &LayerImage::repeatX, tr("Repeat across"))
            .sparse()
            .onlyIf(shown)
            .help(tr("It is repeated over the width of the map.")),
        field("repeatY", &LayerImage::repeatY, tr("Repeat down"))
            .sparse()
            .onlyIf(shown)
            .help(tr("It is repeated over the height of the map.")),
        field("keyed", &LayerImage::keyed, tr("Colour key"))
            .sparse()
            .onlyIf(shown)
            .help(tr("One colour of the image is see-through.")),
        field("keyColour", &LayerImage::keyColour, tr("Key colour"))
            .sparse()
            .onlyIf(+[](const LayerImage& image) { return image.keyed; })
            .help(tr("The colour that is see-through.")),
    };
}

template <class Record>
static Field oddRowShiftField() {
    return field("oddRowShift", &Record::oddRowShift, tr("Odd row shift"))
        .range(-2, 2)
        .hidden()
        .sparse()
        .cosmetic()
        .help(tr("Where a cell's size is odd, every other row lies between two pixels. This moves those rows to where "
                 "Tiled has them."));
}

Fields fields(Type<Layer> /*type*/) {
    return {
        idField<Layer>(),
        nameField<Layer>(),
        field("visible", &Layer::visible, tr("Visible"))
            .cosmetic()
            .help(tr("A hidden layer is not drawn, but still carries and stops the player.")),
        field("locked", &Layer::locked, tr("Locked"))
            .sparse()
            .cosmetic()
            .help(tr("No tool changes a locked layer or its objects.")),
        field("opacity", &Layer::opacity, tr("Opacity"))
            .range(0, 1)
            .sparse()
            .cosmetic()
            .help(tr("How much the layer and its objects hide what is behind them.")),
        field("tint", &Layer::tint, tr("Tint"))
            .sparse()
            .cosmetic()
            .help(tr("The colours of the layer and its objects are multiplied by this one.")),
        field("order", &Layer::order, tr("Drawn"))
            .sparse()
            .cosmetic()
            .help(tr("By depth, what is nearer hides what is farther. In layer order, each layer covers those below "
                     "it, as in Tiled, and the player still passes behind tall things.")),
        field("offset", &Layer::offset, tr("Offset"))
            .range(-Layer::farthestOffset, Layer::farthestOffset)
            .unit(tr("px"))
            .sparse()
            .cosmetic()
            .help(tr("Moves the layer's picture right and down. The player walks as before.")),
        field("collision", &Layer::collision, tr("Collision"))
            .sparse()
            .help(tr("Every tile on the layer is solid. Hide the layer to make its walls unseen.")),
        field("followsGround", &Layer::followsGround, tr("Follows ground"))
            .help(tr("The layer lies on the ground. Otherwise it lies at its own height, as a bridge does.")),
        field("height", &Layer::height, tr("Height"))
            .range(0, maxElevation)
            .slider(0, 16)
            .unit(tr("steps"), tr("step"))
            .onlyIf(+[](const Layer& layer) { return !layer.followsGround; })
            .help(tr("Where the layer lies if it does not follow the ground.")),
        field("image", &Layer::image, tr("Image")).sparse().cosmetic().help(tr("A picture under the layer's tiles.")),
        oddRowShiftField<Layer>(),
        valuesField<Layer>(),
        tiledField<Layer>(),
        field("tiles", &Layer::tiles, tr("Tiles"))
            .countsIn("tiles")
            .range(0, maxTileNumber)
            .help(tr("A tile number for each cell.")),
    };
}

Fields fields(Type<Player> /*type*/) {
    return {
        field("speed", &Player::speed, tr("Speed"))
            .range(0.5, 12)
            .unit(tr("cells/s"))
            .help(tr("How fast the player walks.")),
        field("stepHeight", &Player::stepHeight, tr("Step height"))
            .range(0, 16)
            .slider(0, 4)
            .unit(tr("steps"), tr("step"))
            .help(tr("The highest rise that the player walks up without a jump.")),
        field("jumpHeight", &Player::jumpHeight, tr("Jump height"))
            .range(0, 16)
            .slider(0, 8)
            .unit(tr("steps"), tr("step"))
            .help(tr("How high a jump goes. At 0 the player cannot jump.")),
        field("headroom", &Player::headroom, tr("Headroom"))
            .range(0.5, 16)
            .slider(0.5, 4)
            .unit(tr("steps"), tr("step"))
            .help(tr("The room that the player needs under a bridge.")),
        field("lives", &Player::lives, tr("Lives"))
            .range(0, 99)
            .slider(0, 9)
            .help(tr("How often the player may be harmed before the game is lost. At 0 there is no limit.")),
    };
}

Fields fields(Type<Look> /*type*/) {
    return {
        field("cellWidth", &Look::cellWidth, tr("Cell width"))
            .range(4, 1024)
            .slider(16, 256)
            .unit(tr("px"))
            .help(tr("The width of a cell's diamond.")),
        field("cellHeight", &Look::cellHeight, tr("Cell height"))
            .range(2, 1024)
            .slider(8, 128)
            .unit(tr("px"))
            .help(tr("The height of a cell's diamond.")),
        field("elevationStep", &Look::elevationStep, tr("Elevation step"))
            .range(1, 512)
            .slider(1, 64)
            .unit(tr("px"))
            .help(tr("How far one step of elevation lifts a cell.")),
        field("baseSteps", &Look::baseSteps, tr("Base"))
            .range(0, 16)
            .slider(0, 4)
            .unit(tr("steps"), tr("step"))
            .help(tr("How much ground shows below elevation 0 at the edge of the map.")),
        field("shadeEdges", &Look::shadeEdges, tr("Shade edges"))
            .help(tr("Marks ledges, the feet of cliffs and shores, so that height is easy to read.")),
        field("background", &Look::background, tr("Background")).help(tr("The colour around the map.")),
        oddRowShiftField<Look>(),
        field("groundInOrder", &Look::groundInOrder, tr("Overlapping tiles"))
            .sparse()
            .help(tr(
                "Draws the ground step by step from the back, as Tiled does. For art that is larger than its cell.")),
    };
}

Fields fields(Type<IsoLevel> /*type*/) {
    const Fields own{
        field("width", &IsoLevel::width, tr("Width", "of a map"))
            .range(1, Grid::maxSide)
            .noSlider()
            .unit(tr("cells"), tr("cell"))
            .help(tr("The number of cells along x, which runs down and to the right.")),
        field("height", &IsoLevel::height, tr("Height", "of a map"))
            .range(1, Grid::maxSide)
            .noSlider()
            .unit(tr("cells"), tr("cell"))
            .help(tr("The number of cells along y, which runs down and to the left.")),
        field("collectAll", &IsoLevel::collectAll, tr("Collect all"))
            .help(tr("The goal counts only once every pickup is collected.")),
        field("player", &IsoLevel::player, tr("Player")).help(tr("How the player moves.")),
        field("water", &IsoLevel::water, tr("Water")).sparse().help(tr("A sea that covers all low ground.")),
        field("look", &IsoLevel::look, tr("Look")).cosmetic().help(tr("How the map is drawn.")),
        field("costume", &IsoLevel::costume, tr("Player's sprites"))
            .sparse()
            .cosmetic()
            .help(tr("What the player looks like.")),
        field("groundVisible", &IsoLevel::groundVisible, tr("Ground visible"))
            .hidden()
            .sparse()
            .cosmetic()
            .help(tr("Hidden ground is not drawn, but still carries the player.")),
        field("groundLocked", &IsoLevel::groundLocked, tr("Ground locked"))
            .hidden()
            .sparse()
            .cosmetic()
            .help(tr("No tool changes locked ground or its objects.")),
        definitionsField("customFields", &IsoLevel::customFields, tr("The custom fields that the level has.")),
        definitionsField("layerFields", &IsoLevel::layerFields, tr("The custom fields that its layers have.")),
        valuesField<IsoLevel>(),
        tiledField<IsoLevel>(),
        field("tilesets", &IsoLevel::tilesets, tr("Tilesets"))
            .definitions()
            .atMost(1000)
            .hidden()
            .help(tr("The images that tiles and objects are cut from.")),
        field("tiles", &IsoLevel::tiles, tr("Tiles"))
            .atMost(maxTileNumber)
            .hidden()
            .help(tr("What each tile number stands for. The first item is number 1; 0 is no tile.")),
        field("sideMaterials", &IsoLevel::sideMaterials, tr("Side materials"))
            .atMost(maxTileNumber)
            .hidden()
            .cosmetic()
            .help(tr("What each number in \"sides\" stands for. The first item is number 1.")),
        field("stamps", &IsoLevel::stamps, tr("Stamps"))
            .atMost(1000)
            .hidden()
            .cosmetic()
            .help(tr("Patterns of tiles that were saved for the brush.")),
        field("objectTypes", &IsoLevel::objectTypes, tr("Object types"))
            .definitions()
            .hidden()
            .help(tr("The kinds of object.")),
        field("objects", &IsoLevel::objects, tr("Objects"))
            .atMost(500'000)
            .hidden()
            .help(tr("The things that stand on the map.")),
        field("elevation", &IsoLevel::elevation, tr("Elevation"))
            .range(0, maxElevation)
            .help(tr("The height of each cell, in steps.")),
        field("ground", &IsoLevel::ground, tr("Ground"))
            .countsIn("tiles")
            .range(0, maxTileNumber)
            .help(tr("The tile number of each cell's top.")),
        field("shapes", &IsoLevel::shapes, tr("Shapes"))
            .range(0, Slope::lastCode)
            .help(tr("0 is flat. 1 to 4 are ramps, and 5 to 8 stairs, that rise one step toward -y, +x, +y and -x.")),
        field("sides", &IsoLevel::sides, tr("Sides"))
            .countsIn("sideMaterials")
            .range(0, maxTileNumber)
            .cosmetic()
            .help(tr("The side material of each cell. At 0 the top tile decides.")),
        field("layers", &IsoLevel::layers, tr("Layers"))
            .atMost(Layer::most)
            .hidden()
            .help(tr("Further tiles over the ground, from the lowest layer up.")),
    };
    return levelFields<IsoLevel>(tr("Decides the island, the landscape and where scatter falls."), own);
}

} // namespace triptych::iso

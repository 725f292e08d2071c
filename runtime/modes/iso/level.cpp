#include "runtime/modes/iso/level.h"

#include "runtime/modes/iso/slope.h"

namespace triptych::iso {
namespace {

constexpr int largestTile = 2048;
constexpr int mostTilesAcross = 16'384;

} // namespace

std::shared_ptr<Level> IsoLevel::clone() const {
    return std::make_shared<IsoLevel>(*this);
}

const TypeInfo& IsoLevel::type() const {
    return typeOf<IsoLevel>();
}

std::vector<Option> options(Type<Form> /*type*/) {
    return {{"tileset", tr("As the tileset")}, {"flat", tr("Flat")}, {"block", tr("Block")}};
}

std::vector<Option> options(Type<Footing> /*type*/) {
    return {{"firm", tr("Firm")}, {"shallow", tr("Shallow water")}, {"deep", tr("Deep water")}, {"solid", tr("Solid")}};
}

std::vector<Option> options(Type<Role> /*type*/) {
    return {{"scenery", tr("Scenery")}, {"start", tr("Start")}, {"goal", tr("Goal")}, {"pickup", tr("Pickup")}};
}

Fields fields(Type<TileTraits> /*type*/) {
    return {
        field("place", &TileTraits::place, tr("Tile"))
            .range(0, mostTilesAcross)
            .hidden()
            .help(tr("The tile's column and row in the image.")),
        field("form", &TileTraits::form, tr("Form"))
            .help(tr("A block has sides of its own, and is repeated for each step of height.")),
        field("footing", &TileTraits::footing, tr("Footing"))
            .help(tr("Shallow water slows the player. Deep water and solid tiles cannot be entered.")),
        field("cliff", &TileTraits::cliff, tr("Cliff"))
            .range(-1, mostTilesAcross)
            .cosmetic()
            .help(tr(
                "The tile that makes the cliff under this one. Without one, the cliff is made from the tile itself.")),
    };
}

Fields fields(Type<Tileset> /*type*/) {
    return {
        idField<Tileset>(),
        nameField<Tileset>(),
        field("image", &Tileset::image, tr("Image")).cosmetic().help(tr("The picture that holds the tiles.")),
        field("tileSize", &Tileset::tileSize, tr("Tile size"))
            .range(1, largestTile)
            .unit(tr("px"))
            .cosmetic()
            .help(tr("The width and height of one tile in the image.")),
        field("margin", &Tileset::margin, tr("Margin"))
            .range(0, 256)
            .noSlider()
            .unit(tr("px"))
            .cosmetic()
            .help(tr("The space before the first column and the first row.")),
        field("spacing", &Tileset::spacing, tr("Spacing"))
            .range(0, 256)
            .noSlider()
            .unit(tr("px"))
            .cosmetic()
            .help(tr("The space between two tiles.")),
        field("anchor", &Tileset::anchor, tr("Anchor"))
            .range(-largestTile, largestTile)
            .unit(tr("px"))
            .cosmetic()
            .help(tr("The point of a tile that lies on the middle of its cell's top, or on an object's feet.")),
        field("blocks", &Tileset::blocks, tr("Blocks"))
            .help(tr("The tiles are cubes with sides, and are stacked when a cell is raised.")),
        field("tiles", &Tileset::tiles, tr("Tiles"))
            .atMost(maxTileNumber)
            .hidden()
            .help(tr("The tiles that differ from the default.")),
    };
}

Fields fields(Type<TileRef> /*type*/) {
    return {
        field("tileset", &TileRef::tileset, tr("Tileset")).refersTo("tilesets").help(tr("The tileset's id.")),
        field("place", &TileRef::place, tr("Tile"))
            .range(0, mostTilesAcross)
            .help(tr("The tile's column and row in the image.")),
        field("flipX", &TileRef::flipX, tr("Flip across")).cosmetic().help(tr("Swaps left and right.")),
        field("flipY", &TileRef::flipY, tr("Flip down")).cosmetic().help(tr("Swaps top and bottom.")),
    };
}

Fields fields(Type<SideMaterial> /*type*/) {
    return {
        field("tiles", &SideMaterial::tiles, tr("Tiles"))
            .range(0, maxTileNumber)
            .atMost(2 * maxElevation)
            .help(tr("Tile numbers, from the column's top step down. The last one repeats.")),
    };
}

Fields fields(Type<Layer> /*type*/) {
    return {
        idField<Layer>(),
        nameField<Layer>(),
        field("visible", &Layer::visible, tr("Visible"))
            .cosmetic()
            .help(tr("A hidden layer is not drawn, but still carries and stops the player.")),
        field("followsGround", &Layer::followsGround, tr("Follows ground"))
            .help(tr("The layer lies on the ground. Otherwise it lies at its own height, as a bridge does.")),
        field("height", &Layer::height, tr("Height"))
            .range(0, maxElevation)
            .slider(0, 16)
            .unit(tr("steps"), tr("step"))
            .onlyIf(+[](const Layer& layer) { return !layer.followsGround; })
            .help(tr("Where the layer lies if it does not follow the ground.")),
        field("tiles", &Layer::tiles, tr("Tiles")).range(0, maxTileNumber).help(tr("A tile number for each cell.")),
    };
}

Fields fields(Type<ObjectType> /*type*/) {
    return {
        idField<ObjectType>(),
        nameField<ObjectType>(),
        field("role", &ObjectType::role, tr("Role")).help(tr("What such an object does in the game.")),
        field("tileset", &ObjectType::tileset, tr("Tileset"))
            .refersTo("tilesets")
            .cosmetic()
            .help(tr("The tileset that holds its picture.")),
        field("place", &ObjectType::place, tr("Picture"))
            .range(0, mostTilesAcross)
            .cosmetic()
            .help(tr("The column and row of its picture.")),
        field("frames", &ObjectType::frames, tr("Frames"))
            .range(1, 64)
            .slider(1, 8)
            .cosmetic()
            .help(tr("In play, it runs through this many tiles to the right, eight a second.")),
        field("radius", &ObjectType::radius, tr("Solid radius"))
            .range(0, 2)
            .slider(0, 1)
            .unit(tr("cells"), tr("cell"))
            .help(tr("How much ground it blocks. At 0 the player walks through it.")),
        field("height", &ObjectType::height, tr("Solid height"))
            .range(0, maxElevation)
            .slider(0, 8)
            .unit(tr("steps"), tr("step"))
            .onlyIf(+[](const ObjectType& type) { return type.radius > 0; })
            .help(tr("The player passes over it above this height.")),
    };
}

Fields fields(Type<Object> /*type*/) {
    return {
        idField<Object>(),
        field("type", &Object::type, tr("Type")).refersTo("objectTypes").help(tr("What kind of object this is.")),
        field("position", &Object::position, tr("Position"))
            .range(0, Grid::maxSide)
            .help(tr("Where its feet are, in cells. The middle of the first cell is 0.5, 0.5.")),
        field("layer", &Object::layer, tr("Layer"))
            .refersTo("layers")
            .optional()
            .help(tr("The layer that it stands on. Without one it stands on the ground.")),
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
    };
}

Fields fields(Type<IsoLevel> /*type*/) {
    const Fields own{
        field("width", &IsoLevel::width, tr("Width"))
            .range(1, Grid::maxSide)
            .noSlider()
            .unit(tr("cells"), tr("cell"))
            .help(tr("The number of cells along x, which runs down and to the right.")),
        field("height", &IsoLevel::height, tr("Height"))
            .range(1, Grid::maxSide)
            .noSlider()
            .unit(tr("cells"), tr("cell"))
            .help(tr("The number of cells along y, which runs down and to the left.")),
        field("collectAll", &IsoLevel::collectAll, tr("Collect all"))
            .help(tr("The goal counts only once every pickup is collected.")),
        field("player", &IsoLevel::player, tr("Player")).help(tr("How the player moves.")),
        field("look", &IsoLevel::look, tr("Look")).cosmetic().help(tr("How the map is drawn.")),
        field("tilesets", &IsoLevel::tilesets, tr("Tilesets"))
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
        field("objectTypes", &IsoLevel::objectTypes, tr("Object types")).hidden().help(tr("The kinds of object.")),
        field("objects", &IsoLevel::objects, tr("Objects"))
            .atMost(500'000)
            .hidden()
            .help(tr("The things that stand on the map.")),
        field("elevation", &IsoLevel::elevation, tr("Elevation"))
            .range(0, maxElevation)
            .help(tr("The height of each cell, in steps.")),
        field("ground", &IsoLevel::ground, tr("Ground"))
            .range(0, maxTileNumber)
            .help(tr("The tile number of each cell's top.")),
        field("shapes", &IsoLevel::shapes, tr("Shapes"))
            .range(0, Slope::lastCode)
            .help(tr("0 is flat. 1 to 4 are ramps, and 5 to 8 stairs, that rise one step toward -y, +x, +y and -x.")),
        field("sides", &IsoLevel::sides, tr("Sides"))
            .range(0, maxTileNumber)
            .cosmetic()
            .help(tr("The side material of each cell. At 0 the top tile decides.")),
        field("layers", &IsoLevel::layers, tr("Layers"))
            .atMost(256)
            .hidden()
            .help(tr("Further tiles over the ground, from the lowest layer up.")),
    };
    return levelFields<IsoLevel>(tr("Level > Grow Island from Seed makes a landscape from this number."), own);
}

} // namespace triptych::iso

// How tilesets are stored and inspected.
#include "runtime/modes/iso/tileset.h"

namespace triptych::iso {

std::vector<Option> options(Type<TileForm> /*type*/) {
    return {{"tileset", tr("As the tileset")}, {"flat", tr("Flat")}, {"block", tr("Block")}};
}

std::vector<Option> options(Type<Footing> /*type*/) {
    return {{"firm", tr("Firm")},
            {"shallow", tr("Shallow water")},
            {"deep", tr("Deep water")},
            {"solid", tr("Solid")},
            {"harmful", tr("Harmful")}};
}

std::vector<Option> options(Type<TerrainKind> /*type*/) {
    return {{"corners", tr("Corners")}, {"edges", tr("Edges")}};
}

Fields fields(Type<AnimationFrame> /*type*/) {
    return {
        field("place", &AnimationFrame::place, tr("Tile"))
            .range(0, mostTilesAcross)
            .help(tr("The column and row of the tile that is shown.")),
        field("milliseconds", &AnimationFrame::milliseconds, tr("Duration"))
            .range(1, 600'000)
            .slider(20, 1000)
            .unit(tr("ms"))
            .help(tr("How long it is shown.")),
    };
}

Fields fields(Type<Terrain> /*type*/) {
    return {nameField<Terrain>(),
            field("colour", &Terrain::colour, tr("Colour")).help(tr("The colour of its marks on the tileset."))};
}

Fields fields(Type<TerrainSet> /*type*/) {
    return {
        idField<TerrainSet>(),
        nameField<TerrainSet>(),
        field("kind", &TerrainSet::kind, tr("Matches"))
            .help(tr("Corners suit areas, such as grass and sand. Edges suit roads and fences.")),
        field("terrains", &TerrainSet::terrains, tr("Terrains"))
            .atMost(TerrainSet::mostTerrains)
            .hidden()
            .help(tr("What the marks stand for. The first is number 1.")),
        field("marks", &TerrainSet::marks, tr("Marks"))
            .range(0, TerrainSet::mostTerrains)
            .atMost(4 * mostTilesAcross)
            .hidden()
            .help(tr("For each row of the tileset, four terrain numbers for each tile: clockwise from its top corner, "
                     "or from its upper right edge. 0 is none.")),
    };
}

Fields fields(Type<TileTraits> /*type*/) {
    return {
        field("place", &TileTraits::place, tr("Tile"))
            .identity()
            .range(0, mostTilesAcross)
            .hidden()
            .help(tr("The tile's column and row in the image.")),
        field("form", &TileTraits::form, tr("Form"))
            .sparse()
            .help(tr("A block has sides of its own, and is repeated for each step of height.")),
        field("footing", &TileTraits::footing, tr("Footing"))
            .sparse()
            .help(tr("Shallow water slows the player. Deep water and solid tiles cannot be entered. A harmful one acts "
                     "as a hazard.")),
        field("cliff", &TileTraits::cliff, tr("Cliff"))
            .sparse()
            .range(-1, mostTilesAcross)
            .cosmetic()
            .help(tr(
                "The tile that makes the cliff under this one. Without one, the cliff is made from the tile itself.")),
        field("weight", &TileTraits::weight, tr("Weight"))
            .range(0, 1000)
            .slider(0, 5)
            .sparse()
            .cosmetic()
            .help(tr("How often scatter and terrains choose it, against the others that would do.")),
        field("shift", &TileTraits::shift, tr("Anchor shift"))
            .range(-largestTile, largestTile)
            .unit(tr("px"))
            .sparse()
            .cosmetic()
            .help(tr("Added to the tileset's anchor, for this tile alone.")),
        field("image", &TileTraits::image, tr("Image"))
            .optional()
            .sparse()
            .cosmetic()
            .help(tr("In a collection, the tile's own picture.")),
        field("animation", &TileTraits::animation, tr("Animation"))
            .atMost(1000)
            .hidden()
            .sparse()
            .cosmetic()
            .help(tr("The tiles that are shown in its place, in turn.")),
        field("cutFrom", &TileTraits::cutFrom, tr("Cut from"))
            .range(0, mostTilesAcross)
            .unit(tr("px"))
            .sparse()
            .cosmetic()
            .onlyIf(+[](const TileTraits& traits) { return traits.cutSize != IVec2(0); })
            .help(tr("The top left corner of the part of its image that is used.")),
        field("cutSize", &TileTraits::cutSize, tr("Cut size"))
            .range(0, mostTilesAcross)
            .unit(tr("px"))
            .sparse()
            .cosmetic()
            .help(tr("In a collection, how much of its image is used. At 0, 0 all of it is.")),
        valuesField<TileTraits>(),
        tiledField<TileTraits>(),
    };
}

Fields fields(Type<Tileset> /*type*/) {
    return {
        idField<Tileset>(),
        nameField<Tileset>(),
        field("image", &Tileset::image, tr("Image"))
            .optional()
            .cosmetic()
            .help(tr("The sheet that holds the tiles. A collection has none.")),
        field("tileSize", &Tileset::tileSize, tr("Tile size"))
            .range(1, largestTile)
            .unit(tr("px"))
            .cosmetic()
            .help(tr("The width and height of one tile in the image. In a collection, of the frame that each image "
                     "stands in.")),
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
        field("scale", &Tileset::scale, tr("Scale"))
            .range(0.05, 8)
            .slider(0.25, 4)
            .unit(tr("×"))
            .sparse()
            .cosmetic()
            .help(tr("Draws the tiles larger or smaller, so that art of another size fits the cells.")),
        field("keyed", &Tileset::keyed, tr("Colour key"))
            .sparse()
            .cosmetic()
            .help(tr("One colour of the image is see-through.")),
        field("keyColour", &Tileset::keyColour, tr("Key colour"))
            .sparse()
            .cosmetic()
            .onlyIf(+[](const Tileset& tileset) { return tileset.keyed; })
            .help(tr("The colour that is see-through.")),
        field("tiles", &Tileset::tiles, tr("Tiles"))
            .atMost(maxTileNumber)
            .hidden()
            .help(tr("The tiles that differ from the default.")),
        field("terrainSets", &Tileset::terrainSets, tr("Terrain sets"))
            .atMost(100)
            .hidden()
            .help(tr("Which terrain lies where on its tiles, so that painting chooses the borders.")),
        definitionsField("customFields", &Tileset::customFields, tr("The custom fields that its tiles have.")),
        tiledField<Tileset>(),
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
        field("flipDiagonal", &TileRef::flipDiagonal, tr("Flip diagonally"))
            .sparse()
            .cosmetic()
            .help(tr("Swaps rows and columns, before the other flips.")),
    };
}

} // namespace triptych::iso

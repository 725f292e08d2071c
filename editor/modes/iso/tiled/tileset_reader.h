#pragma once

#include "editor/modes/iso/tiled/reading.h"
#include "runtime/modes/iso/tileset.h"

namespace triptych::iso::tiled {

/// Between the tile ids of one of Tiled's tilesets and the places in ours.
struct Numbering {
    static constexpr int collectionColumns = 4;

    int columns = collectionColumns;

    [[nodiscard]] IVec2 placeOf(int id) const { return {id % columns, id / columns}; }
    [[nodiscard]] int idOf(IVec2 place) const { return place.y * columns + place.x; }
};

struct ReadTileset {
    Tileset tileset;
    Numbering numbering;
    /// As Tiled has them.
    IVec2 offset{0};
    std::string alignment{};
    /// An export has made it, and it is no part of the level.
    bool generated = false;
    /// What each tile of a generated one stands for, by id.
    std::map<int, Element> notes{};
    /// The columns and rows of its image, if that could be read.
    std::optional<IVec2> count{};
};

/// Its anchor is such that the tiles lie on cells of this size as they do in Tiled.
ReadTileset readTileset(Reading& reading, const Element& element, Id id, IVec2 cellSize);
/// Tiled puts a tile's bottom left corner on that of its cell's box, and then adds the offset.
IVec2 anchorFor(int tileHeight, IVec2 cellSize, IVec2 offset);

// In terrain_sets.cpp
/// Also from the forms before Tiled 1.5. Sets that we cannot hold whole are added to `kept` as well.
List<TerrainSet> readTerrainSets(const Element& tileset, Numbering numbering, const std::map<int, Element>& tiles,
                                 Record& kept);
Node writeTerrainSet(const TerrainSet& set, Numbering numbering, const AnyValue& kept);

} // namespace triptych::iso::tiled

#pragma once

#include "editor/modes/iso/tiled/tile_data.h"
#include "editor/modes/iso/tiled/tileset_reader.h"
#include "runtime/modes/iso/edits.h"

namespace triptych::iso::tiled {

/// The tilesets of a map, or of a template, and the tile that each global id stands for.
class GidTable {
public:
    struct Tile {
        const ReadTileset* from = nullptr;
        TileRef reference{};
        /// Of a tile that an export has generated: what it stands for.
        const Element* note = nullptr;
    };

    /// Adds the tilesets that it reads to the level.
    GidTable(Reading& reading, IsoLevel& level) : reading_(reading), level_(level), numbers_(level) {}

    /// The ids of a template count in its own tileset, so each file has a range of its own.
    void add(const Element& entry);
    /// `where` is the layer or object that holds the id.
    [[nodiscard]] Tile tileOf(Gid gid, const Element& where) const;
    TileNumber numberOf(Gid gid, const Element& where);

private:
    [[nodiscard]] Id idFor(const Element& tileset) const;
    [[nodiscard]] ReadTileset standIn(const Element& entry) const;

    Reading& reading_;
    IsoLevel& level_;
    TileNumbers numbers_;
    /// By the file that they came from, or else by a number.
    std::map<std::string, ReadTileset> tilesets_;
    std::map<std::string, std::map<Gid, const ReadTileset*>> ranges_;
    std::unordered_map<Gid, TileNumber> known_;
    std::set<const ReadTileset*> overrun_;
};

} // namespace triptych::iso::tiled

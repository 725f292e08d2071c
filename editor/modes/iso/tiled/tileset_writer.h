#pragma once

#include "editor/modes/iso/tiled/images.h"
#include "editor/modes/iso/tiled/tileset_reader.h"
#include "runtime/modes/iso/level.h"

namespace triptych::iso::tiled {

/// The level's own tilesets, as Tiled's.
class TilesetWriter {
public:
    /// `shift` is added to the whole picture.
    TilesetWriter(const IsoLevel& level, IVec2 shift, ImageWriter& images);

    [[nodiscard]] const Node::Array& tilesets() const { return written_; }
    [[nodiscard]] Gid nextGid() const { return next_; }
    /// None if Tiled would not draw it as we do.
    [[nodiscard]] std::optional<Gid> gidOf(const TileRef& tile) const;
    /// Sets the tile, size and angle of an object. False if Tiled would not draw it as we do.
    bool pose(Record& object, const ObjectType& type) const;

private:
    struct Entry {
        Gid first = 0;
        int count = 0;
        Numbering numbering{};
        IVec2 offset{0};
    };

    void add(const Tileset& tileset);
    Node tile(const Tileset& tileset, const TileTraits& traits, Numbering numbering);
    [[nodiscard]] TileSource sourceOf(const Id& tileset, IVec2 place) const;

    const IsoLevel& level_;
    IVec2 shift_;
    ImageWriter& images_;
    TraitTables tables_;
    std::map<Id, Entry> entries_;
    Node::Array written_;
    Gid next_ = 1;
};

} // namespace triptych::iso::tiled

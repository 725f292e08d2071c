#pragma once

#include "editor/modes/iso/tiled/gid_table.h"
#include "editor/modes/iso/tiled/placement.h"
#include "editor/modes/iso/tiled/properties.h"

namespace triptych::iso::tiled {

/// Makes objects, and types for them, of Tiled's: a shape becomes a zone, and a tile a thing that stands.
class ObjectReader {
public:
    ObjectReader(Reading& reading, IsoLevel& level, GidTable& gids, const Placement& placement);

    /// Every object layer is announced before any is read, since properties refer to objects further on.
    void announce(const Element& layer);
    /// The cells on which the tile objects stand.
    [[nodiscard]] IRect cellsStoodOn() const { return stoodOn_; }
    [[nodiscard]] References references() const;
    void read(const Element& layer, const Id& ourLayer);

private:
    struct Announced {
        /// With what its template gives.
        Node whole;
        Id id;
        std::optional<Element> tileFrom;
        bool templateMissing = false;
    };

    Announced withTemplate(const Element& object);
    Id typeOfTile(const Element& object, const Element& tileFrom, const std::string& name);
    Id typeOfExported(const Element& object, const GidTable::Tile& tile, const Id& type, const std::string& name);
    Id typeLike(ObjectType wanted);
    void shape(const Element& theirs, Object& ours, Record& kept) const;

    Reading& reading_;
    IsoLevel& level_;
    GidTable& gids_;
    const Placement& placement_;
    std::map<const Node*, Announced> objects_;
    std::map<int, Id> ids_;
    std::set<Id> taken_;
    std::set<std::string> templates_;
    std::map<std::string, int> types_;
    std::map<Id, int> typeIndexes_;
    std::map<Id, TraitTable> tables_;
    IRect stoodOn_;
};

/// The point of a tile of this size that Tiled lays on an object's position. A negative stretch flips it.
Vec2 feetOf(Vec2 size, std::string_view alignment, bool staggered, IVec2 offset, Vec2 stretch);

} // namespace triptych::iso::tiled

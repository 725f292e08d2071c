#pragma once

#include "runtime/modes/iso/world.h"

// Changes to a level that take more than one assignment. Tools, fixes and the starter level share them.

namespace triptych::iso {

/// Gives many tiles their numbers quickly.
class TileNumbers {
public:
    explicit TileNumbers(IsoLevel& level) : level_(level) {}
    /// The tile is added to the level's table if need be. 0 if the table is full.
    TileNumber of(const TileRef& tile);

private:
    IsoLevel& level_;
    std::map<TileRef::Key, TileNumber> known_;
    int listed_ = 0;
};

/// The same, for one tile or material.
TileNumber numberFor(IsoLevel& level, const TileRef& tile);
Grid::Value numberFor(IsoLevel& level, const SideMaterial& material);

/// The tiles of the ground or of one layer.
Grid& tilesOf(IsoLevel& level, int layer);
const Grid& tilesOf(const IsoLevel& level, int layer);

bool& visibilityOf(IsoLevel& level, int layer);
bool& lockOf(IsoLevel& level, int layer);

/// Also clears every cell and removes every object and object type that uses it.
void removeTileset(IsoLevel& level, const Id& id);
/// Also removes the objects that stand on it.
void removeLayer(IsoLevel& level, const Id& id);
/// Also removes the objects of that type.
void removeObjectType(IsoLevel& level, const Id& id);

/// Also removes the links to them.
void removeObjects(IsoLevel& level, const std::function<bool(const Object&)>& unwanted);
/// Removes the links that lead to no object.
void pruneLinks(IsoLevel& level);
/// Links a trigger to a door, hazard or patrol, or takes that link away.
void toggleLink(IsoLevel& level, const Id& from, const Id& to);

/// The types whose objects look or block differently when they are turned.
std::set<Id> typesThatFace(const IsoLevel& level);
/// The nearest position at which an object's footprint covers whole cells, or at which it is in the middle of one.
Vec2 snappedToCells(const Object& object, const ObjectType& type, Vec2 position);
/// The building, door or solid thing that an object would overlap on its floor. It need not be in the world itself.
const Placed* obstacleTo(const World& world, const Placed& placed);
[[nodiscard]] bool anyOverlap(const IsoLevel& level, const std::set<Id>& objects);
/// The first type with this role that is, or is not, a zone. A level that has none is given a built-in one.
Id typeFor(IsoLevel& level, Role role, bool zone = false);
/// Around the origin.
List<Vec2> rectangleOutline(Vec2 size);

/// Leaves the tilesets, object types and settings.
void clearMap(IsoLevel& level);

/// Adds an object. A level has one start, so placing another moves that one. Returns the object's id.
Id placeObject(IsoLevel& level, Object object);

} // namespace triptych::iso

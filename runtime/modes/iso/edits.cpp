#include "runtime/modes/iso/edits.h"

#include "runtime/modes/iso/builtin.h"

namespace triptych::iso {
namespace {

constexpr int mostLinks = 1000; // as a file may hold

void renumber(Grid& grid, const std::vector<TileNumber>& numbers) {
    const Grid before = grid;
    Grid::forEachDifference(before, {}, [&](const IRect& cells) {
        cells.forEach(
            [&](IVec2 cell) { grid.set(cell, before.at(cell) < numbers.size() ? numbers[before.at(cell)] : 0); });
    });
}

} // namespace

TileNumber TileNumbers::of(const TileRef& tile) {
    for (; listed_ < level_.tiles.size(); ++listed_)
        known_.emplace(level_.tiles[listed_].key(), listed_ + 1);
    if (const auto found = known_.find(tile.key()); found != known_.end())
        return found->second;
    if (level_.tiles.size() == maxTileNumber)
        return 0;
    level_.tiles.append(tile);
    return static_cast<TileNumber>(level_.tiles.size());
}

TileNumber numberFor(IsoLevel& level, const TileRef& tile) {
    return TileNumbers(level).of(tile);
}

Grid::Value numberFor(IsoLevel& level, const SideMaterial& material) {
    int index =
        level.sideMaterials.indexWhere([&](const SideMaterial& other) { return other.tiles == material.tiles; });
    if (index < 0 && level.sideMaterials.size() < maxTileNumber) {
        index = level.sideMaterials.size();
        level.sideMaterials.append(material);
    }
    return static_cast<Grid::Value>(index + 1);
}

Grid& tilesOf(IsoLevel& level, int layer) {
    return layer == groundLayer ? level.ground : level.layers.edit(layer).tiles;
}

const Grid& tilesOf(const IsoLevel& level, int layer) {
    return layer == groundLayer ? level.ground : level.layers[layer].tiles;
}

bool& visibilityOf(IsoLevel& level, int layer) {
    return layer == groundLayer ? level.groundVisible : level.layers.edit(layer).visible;
}

bool& lockOf(IsoLevel& level, int layer) {
    return layer == groundLayer ? level.groundLocked : level.layers.edit(layer).locked;
}

void removeTileset(IsoLevel& level, const Id& id) {
    const Id gone{id.text}; // `id` may lie in an item that is about to move
    std::vector<TileNumber> numbers{0};
    TileNumber kept = 0;
    for (const TileRef& tile : level.tiles)
        numbers.push_back(tile.tileset == gone ? 0 : ++kept);
    level.tiles.removeIf([&](const TileRef& tile) { return tile.tileset == gone; });
    for (int layer = groundLayer; layer < level.layers.size(); ++layer)
        renumber(tilesOf(level, layer), numbers);
    for (int index = 0; index < level.sideMaterials.size(); ++index)
        level.sideMaterials.edit(index).tiles.editEach(
            [&](int& tile) { tile = tile < countOf(numbers) ? numbers[toIndex(tile)] : 0; });
    for (const ObjectType& type : List(level.objectTypes))
        if (type.tileset == gone)
            removeObjectType(level, type.id);
    level.stamps.editEach(
        [&](Stamp& stamp) { stamp.tiles.removeIf([&](const StampTile& tile) { return tile.tileset == gone; }); });
    level.stamps.removeIf([](const Stamp& stamp) { return stamp.tiles.empty(); });
    level.tilesets.remove(gone);
}

void removeLayer(IsoLevel& level, const Id& id) {
    const Id gone{id.text};
    if (!gone.empty()) // which is what the objects on the ground have
        removeObjects(level, [&](const Object& object) { return object.layer == gone; });
    level.layers.remove(gone);
}

void removeObjectType(IsoLevel& level, const Id& id) {
    const Id gone{id.text};
    removeObjects(level, [&](const Object& object) { return object.type == gone; });
    level.objectTypes.remove(gone);
}

void removeObjects(IsoLevel& level, const std::function<bool(const Object&)>& unwanted) {
    level.objects.removeIf(unwanted);
    pruneLinks(level);
}

void pruneLinks(IsoLevel& level) {
    std::set<Id> dangling;
    for (const Object& object : level.objects)
        dangling.insert(object.links.begin(), object.links.end());
    for (auto object = level.objects.begin(); object != level.objects.end() && !dangling.empty(); ++object)
        dangling.erase(object->id);
    const auto dangles = [&](const Id& link) { return dangling.contains(link); };
    if (!dangling.empty())
        level.objects.editIf([&](const Object& object) { return std::ranges::any_of(object.links, dangles); },
                             [&](Object& object) { object.links.removeIf(dangles); });
}

void toggleLink(IsoLevel& level, const Id& from, const Id& to) {
    Object* trigger = level.objects.edit(from);
    if (trigger && std::ranges::count(trigger->links, to) > 0)
        trigger->links.removeIf([&](const Id& link) { return link == to; });
    else if (trigger && trigger->links.size() < mostLinks)
        trigger->links.append(to);
}

std::set<Id> typesThatFace(const IsoLevel& level) {
    std::set<Id> ids;
    for (const ObjectType& type : level.objectTypes)
        if (type.cellsTaken() != IVec2(0) || type.back != noTile)
            ids.insert(type.id);
    return ids;
}

Vec2 snappedToCells(const Object& object, const ObjectType& type, Vec2 position) {
    const Vec2 half = Vec2(glm::max(object.cells(type).size(), 1)) / 2.0;
    return glm::floor(position - half + 0.5) + half;
}

const Placed* obstacleTo(const World& world, const Placed& placed) {
    const IsoLevel& level = world.level();
    const bool walled = placed.type && placed.type->walled();
    const Placed* found = nullptr;
    const auto consider = [&](const Placed& other) {
        const bool sameFloor = (!level.aloft(other.layer) && !level.aloft(placed.layer)) ||
                               world.heightOf(other) == world.heightOf(placed);
        if (!found && other.object->id != placed.object->id && sameFloor)
            found = &other;
    };
    const IRect cells = walled                     ? placed.cells()
                        : placed.solidRadius() > 0 ? IRect::at(floorToInt(placed.object->position), IVec2(1))
                                                   : IRect{};
    cells.intersected(level.cells()).forEach([&](IVec2 cell) {
        for (const Placed* other : world.index().covering(cell))
            if (other->type->walled())
                consider(*other);
    });
    world.index().forEachIn(walled ? cells : IRect{}, [&](const Placed& other) {
        if (other.solidRadius() > 0)
            consider(other);
    });
    return found;
}

bool anyOverlap(const IsoLevel& level, const std::set<Id>& objects) {
    const World world(level.clone());
    return std::ranges::any_of(world.objects(), [&](const Placed& placed) {
        return objects.contains(placed.object->id) && obstacleTo(world, placed);
    });
}

Id typeFor(IsoLevel& level, Role role, bool zone) {
    const auto hasRole = [&](const ObjectType& type) { return type.role == role && type.zone == zone; };
    if (level.objectTypes.indexWhere(hasRole) < 0)
        addBuiltins(level);
    if (const int index = level.objectTypes.indexWhere(hasRole); index >= 0)
        return level.objectTypes[index].id;
    // The built-in type has been given another role, or there is none of this kind.
    IsoLevel pristine;
    addBuiltins(pristine);
    const int model = pristine.objectTypes.indexWhere(hasRole);
    ObjectType type = model >= 0 ? pristine.objectTypes[model] : *pristine.objectTypes.find({"zone"});
    type.role = role;
    type.id = Id::fresh();
    return level.objectTypes.append(type).id;
}

List<Vec2> rectangleOutline(Vec2 size) {
    const Vec2 half = size / 2.0;
    return {-half, {half.x, -half.y}, half, {-half.x, half.y}};
}

void clearMap(IsoLevel& level) {
    level.elevation = level.ground = level.shapes = level.sides = {};
    level.objects = {};
    level.layers = {};
    level.sideMaterials = {};
}

Id placeObject(IsoLevel& level, Object object) {
    std::set<Id> startTypes;
    for (const ObjectType& type : level.objectTypes)
        if (type.role == Role::Start)
            startTypes.insert(type.id);
    const auto isStart = [&](const Object& other) { return startTypes.contains(other.type); };
    const int start = isStart(object) ? level.objects.indexWhere(isStart) : -1;
    if (start < 0)
        return level.objects.append(std::move(object)).id;
    Object& moved = level.objects.edit(start);
    moved.type = object.type;
    moved.position = object.position;
    moved.layer = object.layer;
    return moved.id;
}

} // namespace triptych::iso

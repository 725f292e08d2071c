#include "runtime/modes/iso/edits.h"

#include <set>

namespace triptych::iso {
namespace {

template <class T>
Grid::Value numberIn(List<T>& table, const T& item) {
    T wanted = item;
    int index = table.indexWhere([&](const T& other) {
        wanted.unknown = other.unknown; // keys of another program's do not make it another tile
        return other == wanted;
    });
    if (index < 0 && table.size() < maxTileNumber) {
        index = table.size();
        table.append(item);
    }
    return static_cast<Grid::Value>(index + 1);
}

void renumber(Grid& grid, const std::vector<TileNumber>& numbers) {
    const Grid before = grid;
    Grid::forEachDifference(before, {}, [&](const IRect& cells) {
        cells.forEach(
            [&](IVec2 cell) { grid.set(cell, before.at(cell) < numbers.size() ? numbers[before.at(cell)] : 0); });
    });
}

} // namespace

TileNumber numberFor(IsoLevel& level, const TileRef& tile) {
    return numberIn(level.tiles, tile);
}

Grid::Value numberFor(IsoLevel& level, const SideMaterial& material) {
    return numberIn(level.sideMaterials, material);
}

Grid& tilesOf(IsoLevel& level, int layer) {
    return layer == groundLayer ? level.ground : level.layers.edit(layer).tiles;
}

const Grid& tilesOf(const IsoLevel& level, int layer) {
    return layer == groundLayer ? level.ground : level.layers[layer].tiles;
}

void erase(IsoLevel& level, int layer, IVec2 cell) {
    tilesOf(level, layer).set(cell, 0);
    if (layer == groundLayer)
        for (Grid* grid : {&level.elevation, &level.shapes, &level.sides})
            grid->set(cell, 0);
}

void raise(IsoLevel& level, IVec2 cell, int steps) {
    level.elevation.set(cell, static_cast<Grid::Value>(std::clamp(level.elevation.at(cell) + steps, 0, maxElevation)));
}

Slope fittingSlope(const IsoLevel& level, IVec2 cell, bool stairs) {
    const auto riseTo = [&](IVec2 other) {
        return level.hasGround(other) ? level.elevation.at(other) - level.elevation.at(cell) : -maxElevation;
    };
    Slope best;
    int bestScore = 0;
    for (int direction = 0; direction < 4; ++direction) {
        const IVec2 uphill = compass[toIndex(direction)];
        // Best is a rise of exactly one step, with a way on at the foot.
        const int foot = riseTo(cell - uphill);
        const int score = (riseTo(cell + uphill) == 1 ? 4 : 1) + (foot == 0 || foot == -1 ? 2 : 0);
        if (riseTo(cell + uphill) > 0 && score > bestScore) {
            bestScore = score;
            best = Slope::rising(direction, stairs);
        }
    }
    return best;
}

void editTraits(Tileset& tileset, IVec2 place, const std::function<void(TileTraits&)>& change) {
    const int index = tileset.tiles.indexWhere([&](const TileTraits& traits) { return traits.place == place; });
    change(index < 0 ? tileset.tiles.append({place}) : tileset.tiles.edit(index));
    tileset.tiles.removeIf([&](const TileTraits& traits) { return traits == TileTraits{place}; });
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
    level.tilesets.remove(gone);
}

void removeLayer(IsoLevel& level, const Id& id) {
    const Id gone{id.text};
    if (!gone.empty()) // which is what the objects on the ground have
        level.objects.removeIf([&](const Object& object) { return object.layer == gone; });
    level.layers.remove(gone);
}

void removeObjectType(IsoLevel& level, const Id& id) {
    const Id gone{id.text};
    level.objects.removeIf([&](const Object& object) { return object.type == gone; });
    level.objectTypes.remove(gone);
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

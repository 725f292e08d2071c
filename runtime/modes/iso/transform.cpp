#include "runtime/modes/iso/transform.h"

#include "runtime/modes/iso/edits.h"
#include "runtime/modes/iso/terrain.h"

namespace triptych::iso {
namespace {

using PointChange = std::function<Vec2(Vec2)>;

/// Each turn swaps x and y, and then reverses some of them.
Vec2 signsOf(Turn turn) {
    constexpr std::array signs{Vec2(-1, 1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, -1)};
    return signs[static_cast<std::size_t>(turn)];
}

/// Adding 0 makes a -0 plain, which a file would otherwise show.
Vec2 turnedWay(Vec2 way, Turn turn) {
    return Vec2(way.y, way.x) * signsOf(turn) + 0.0;
}

int turnedDirection(int direction, Turn turn) {
    return static_cast<int>(std::ranges::find(compass, IVec2(turnedWay(compass[toIndex(direction)], turn))) -
                            compass.begin());
}

/// Keeps a short decimal short, so that 0.1 does not come back from 9.9 as 0.0999999999999996.
PointChange tidily(PointChange change) {
    return [change = std::move(change)](Vec2 point) {
        const auto rounded = [](Vec2 exact) { return glm::floor(exact * 1e6 + 0.5) / 1e6; };
        return rounded(point) == point ? rounded(change(point)) : change(point);
    };
}

void changeObjectPoints(const IsoLevel& level, Object& object, const PointChange& change) {
    object.position = change(object.position);
    if (const ObjectType* type = object.values.empty() ? nullptr : level.objectTypes.find(object.type))
        changePoints(type->customFields, object.values, change);
}

void changeLevelPoints(IsoLevel& level, const PointChange& change) {
    level.objects.editEach([&](Object& object) { changeObjectPoints(level, object, change); });
    changePoints(level.customFields, level.values, change);
    level.layers.editEach([&](Layer& layer) { changePoints(level.layerFields, layer.values, change); });
}

void forEachGrid(IsoLevel& level, const std::function<void(Grid&)>& change) {
    for (Grid* grid : {&level.elevation, &level.ground, &level.shapes, &level.sides})
        change(*grid);
    level.layers.editEach([&](Layer& layer) { change(layer.tiles); });
}

/// A border becomes the border that faces the new way. Other flat tiles are flipped by a mirror, and blocks, whose
/// light comes from one side, stay as they are.
void turnTiles(IsoLevel& level, Turn turn) {
    Marks fromEdge{};
    Marks fromCorner{};
    for (int edge = 0; edge < 4; ++edge) {
        fromEdge[toIndex(turnedDirection(edge, turn))] = edge;
        // A corner lies between the edge of its number and the one before, and a mirror swaps the two.
        const bool mirrors = turn == Turn::MirrorAcross || turn == Turn::MirrorDown;
        fromCorner[toIndex((turnedDirection(edge, turn) + (mirrors ? 1 : 0)) % 4)] = edge;
    }
    const TraitTables tables(level);
    TileNumbers numbers(level);
    std::vector<TileNumber> after(toIndex(level.tiles.size() + 1));
    const auto numberAfter = [&](IVec2 /*cell*/, TileNumber old) {
        if (old == 0 || old >= after.size())
            return old;
        if (after[old] == 0) {
            TileRef tile = level.tiles[old - 1];
            const std::optional<TileRef> border = withMarksMoved(level, tile, fromCorner, fromEdge);
            tile.flipX ^= (turn == Turn::MirrorAcross || turn == Turn::MirrorDown) && !tables.isBlock(tile);
            after[old] = numbers.of(border.value_or(tile));
        }
        return after[old] != 0 ? after[old] : old;
    };
    for (int layer = groundLayer; layer < level.layers.size(); ++layer)
        if (!tilesOf(level, layer).untouched())
            Region(level.cells()).change(tilesOf(level, layer), numberAfter);
}

} // namespace

void shiftObject(const IsoLevel& level, Object& object, Vec2 by) {
    changeObjectPoints(level, object, tidily([by](Vec2 point) { return point + by; }));
}

Facing turned(Facing facing, Turn turn) {
    // The facings are in the order of the compass, from its third.
    return static_cast<Facing>((turnedDirection((static_cast<int>(facing) + 2) % 4, turn) + 2) % 4);
}

void turnMap(IsoLevel& level, Turn turn) {
    const IVec2 before = level.gridSize();
    std::swap(level.width, level.height);
    const Vec2 corner = Vec2(level.gridSize()) * glm::max(-signsOf(turn), 0.0);
    const IVec2 signs(signsOf(turn));
    forEachGrid(level, [&](Grid& grid) {
        const Grid old = std::exchange(grid, {});
        if (!old.untouched())
            Region(level.cells()).change(grid, [&](IVec2 cell, Grid::Value /*none*/) {
                return old.at(
                    {signs.y > 0 ? cell.y : before.x - 1 - cell.y, signs.x > 0 ? cell.x : before.y - 1 - cell.x});
            });
    });
    if (!level.shapes.untouched())
        Region(level.cells()).change(level.shapes, [&](IVec2 /*cell*/, Grid::Value code) {
            const Slope slope{code};
            return slope.flat() ? code : Slope::rising(turnedDirection(slope.direction(), turn), slope.stairs()).code;
        });
    turnTiles(level, turn);
    const PointChange turnPoint = tidily([&](Vec2 point) { return corner + turnedWay(point, turn); });
    const List<Object> unturned = level.objects;
    changeLevelPoints(level, turnPoint);
    const std::set<Id> facing = typesThatFace(level);
    auto next = unturned.begin();
    level.objects.editEach([&](Object& object) {
        const Object& old = *next;
        ++next;
        if (const ObjectType* type = facing.contains(object.type) ? level.objectTypes.find(object.type) : nullptr) {
            object.facing = turned(object.facing, turn);
            // A footprint that lies halfway between cells would round to the other ones.
            const Vec2 middle = turnPoint(Rect::of(old.cells(*type)).centre());
            if (!old.cells(*type).empty() && Rect::of(object.cells(*type)).centre() != middle)
                object.position = middle;
        }
        // The near edges belong to the map and the far ones do not, and a file holds no position below 0.
        const bool onMap = Rect::at(Vec2(0), Vec2(before)).contains(old.position);
        object.position =
            glm::clamp(object.position, Vec2(0), onMap ? Vec2(level.gridSize()) - 1e-6 : Vec2(Grid::maxSide));
        object.outline.editEach([&](Vec2& point) { point = turnedWay(point, turn); });
        object.path.editEach([&](PathPoint& point) {
            point.at = turnedWay(point.at, turn);
            point.handle = turnedWay(point.handle, turn);
        });
    });
}

void reframe(IsoLevel& level, const IRect& cells) {
    const Region kept = Region(cells.intersected(level.cells())).moved(-cells.min);
    forEachGrid(level, [&](Grid& grid) {
        const Grid old = std::exchange(grid, {});
        if (!old.untouched())
            kept.change(grid, [&](IVec2 cell, Grid::Value /*none*/) { return old.at(cell + cells.min); });
    });
    removeObjects(level, [&](const Object& object) { return !Rect::of(cells).contains(object.position); });
    if (cells.min != IVec2(0))
        changeLevelPoints(level, tidily([&](Vec2 point) { return point - Vec2(cells.min); }));
    level.width = cells.size().x;
    level.height = cells.size().y;
}

} // namespace triptych::iso

#include "runtime/modes/iso/checks.h"

#include "runtime/modes/iso/builtin.h"
#include "runtime/modes/iso/edits.h"
#include "runtime/modes/iso/game.h"

namespace triptych::iso {
namespace {

/// Cells whose number is not in the table that explains it. `gridOf` finds the grid in any version of the level.
void checkNumbers(const IsoLevel& level, const Grid& grid, const std::string& where, int tableSize,
                  const std::function<Grid*(IsoLevel&)>& gridOf, Problems& problems) {
    if (grid.maximum(level.cells()) <= tableSize)
        return;
    int count = 0;
    IVec2 first(0);
    level.cells().forEach([&](IVec2 cell) {
        if (grid.at(cell) > tableSize && count++ == 0)
            first = cell;
    });
    const auto clear = [gridOf, tableSize](IsoLevel& edited) {
        if (Grid* cells = gridOf(edited))
            edited.cells().forEach(
                [&](IVec2 cell) { cells->set(cell, cells->at(cell) > tableSize ? 0 : cells->at(cell)); });
    };
    problems.push_back({Severity::Error, itemPath(itemPath(where, first.y), first.x),
                        tr("The number %1 is not in the level's table, which ends at %2. Cells with such numbers: %3.")
                            .arg(grid.at(first))
                            .arg(tableSize)
                            .arg(count),
                        Place{{}, Vec2(first) + 0.5}, fixWith<IsoLevel>(tr("Clear those cells"), clear)});
}

void checkGrids(const IsoLevel& level, const Cancellation& cancellation, Problems& problems) {
    const int tiles = level.tiles.size();
    checkNumbers(
        level, level.ground, "ground", tiles, [](IsoLevel& edited) { return &edited.ground; }, problems);
    checkNumbers(
        level, level.sides, "sides", level.sideMaterials.size(), [](IsoLevel& edited) { return &edited.sides; },
        problems);
    for (int index = 0; index < level.layers.size() && !cancellation.requested(); ++index) {
        const auto gridOf = [id = level.layers[index].id](IsoLevel& edited) {
            Layer* layer = edited.layers.edit(id);
            return layer ? &layer->tiles : nullptr;
        };
        checkNumbers(level, level.layers[index].tiles, itemPath("layers", index) + ".tiles", tiles, gridOf, problems);
    }
    for (int index = 0; index < level.sideMaterials.size(); ++index)
        for (const int tile : level.sideMaterials[index].tiles)
            if (tile > tiles)
                problems.push_back(
                    {Severity::Error, itemPath("sideMaterials", index),
                     tr("The number %1 is not in the level's table, which ends at %2.").arg(tile).arg(tiles)});
}

/// Puts an object with this role on free ground near the middle of the map.
Fix addObjectFix(Text text, Role role) {
    return fixWith<IsoLevel>(std::move(text), [role](IsoLevel& level) {
        const auto hasRole = [&](const ObjectType& type) { return type.role == role; };
        if (level.objectTypes.indexWhere(hasRole) < 0)
            addBuiltins(level);
        const int type = level.objectTypes.indexWhere(hasRole);
        const Vec2 middle = Vec2(level.gridSize() / 2) + 0.5;
        const Vec2 position = nearestFooting(World(level.clone()), middle).value_or(middle);
        if (type >= 0)
            placeObject(level, {Id::fresh(), level.objectTypes[type].id, position});
    });
}

Fix removeObjectFix(const Id& id) {
    return fixWith<IsoLevel>(tr("Remove it"), [id](IsoLevel& level) { level.objects.remove(id); });
}

void checkStartAndGoal(const World& world, Problems& problems) {
    const auto& starts = world.withRole(Role::Start);
    if (starts.empty())
        problems.push_back({Severity::Warning,
                            "objects",
                            tr("The level has no start, so play begins near the middle of the map."),
                            {},
                            addObjectFix(tr("Add a start"), Role::Start)});
    for (std::size_t i = 1; i < starts.size(); ++i)
        problems.push_back(
            {Severity::Warning, itemPath("objects", static_cast<int>(starts[i] - world.objects().data())),
             tr("This is not the level's first start, so play never begins here."),
             Place{starts[i]->object->id, starts[i]->object->position}, removeObjectFix(starts[i]->object->id)});
    if (world.withRole(Role::Goal).empty())
        problems.push_back({Severity::Warning,
                            "objects",
                            tr("The level has no goal, so it cannot be won."),
                            {},
                            addObjectFix(tr("Add a goal"), Role::Goal)});
}

void checkPlacement(const World& world, int index, Problems& problems) {
    const Placed& placed = world.objects()[toIndex(index)];
    const Object& object = *placed.object;
    const std::string& name = placed.type ? placed.type->name : object.type.text;
    const IVec2 cell = floorToInt(object.position);
    const bool onMap = world.level().cells().contains(cell);
    if (placed.role() == Role::Scenery) {
        if (!onMap)
            problems.push_back({Severity::Warning, itemPath("objects", index), tr("%1 is outside the map.").arg(name),
                                Place{object.id, object.position}, removeObjectFix(object.id)});
        return;
    }
    if (roomAt(world, Vec2(cell) + 0.5, world.heightOf(placed), 1))
        return;
    const auto move = [id = object.id](IsoLevel& level) {
        const World now(level.clone());
        if (Object* moved = level.objects.edit(id)) {
            moved->position = nearestFooting(now, moved->position).value_or(moved->position);
            moved->layer = {};
        }
    };
    const bool needed = placed.role() != Role::Pickup || world.level().collectAll;
    problems.push_back({needed ? Severity::Error : Severity::Warning, itemPath("objects", index),
                        (onMap ? tr("%1 is where the player cannot stand.") : tr("%1 is outside the map.")).arg(name),
                        Place{object.id, object.position}, fixWith<IsoLevel>(tr("Move it to firm ground"), move)});
}

} // namespace

void checkIsoLevel(const IsoLevel& level, const Cancellation& cancellation, Problems& problems) {
    checkGrids(level, cancellation, problems);
    const World world(level.clone());
    checkStartAndGoal(world, problems);
    for (int index = 0; index < countOf(world.objects()) && !cancellation.requested(); ++index)
        checkPlacement(world, index, problems);
}

} // namespace triptych::iso

#include "runtime/modes/iso/checks.h"

#include "runtime/modes/iso/builtin.h"
#include "runtime/modes/iso/contact.h"
#include "runtime/modes/iso/edits.h"
#include "runtime/modes/iso/game.h"

#include <set>

namespace triptych::iso {
namespace {

/// Cells whose number is not in the table that explains it. `gridOf` finds the grid in any version of the level.
template <class Table>
void checkNumbers(const IsoLevel& level, const Grid& grid, const std::string& where, Table IsoLevel::* table,
                  const std::function<Grid*(IsoLevel&)>& gridOf, Problems& problems) {
    const int tableSize = (level.*table).size();
    if (grid.maximum(level.cells()) <= tableSize)
        return;
    int count = 0;
    IVec2 first(0);
    level.cells().forEach([&](IVec2 cell) {
        if (grid.at(cell) > tableSize && count++ == 0)
            first = cell;
    });
    const auto clear = [gridOf, table](IsoLevel& edited) {
        const int last = (edited.*table).size();
        if (Grid* cells = gridOf(edited))
            edited.cells().forEach([&](IVec2 cell) { cells->set(cell, cells->at(cell) > last ? 0 : cells->at(cell)); });
    };
    problems.push_back({Severity::Error, itemPath(itemPath(where, first.y), first.x),
                        tr("The number %1 is not in the level's table, which ends at %2. Cells with such numbers: %3.")
                            .arg(grid.at(first))
                            .arg(tableSize)
                            .arg(count),
                        Place{{}, Vec2(first) + 0.5}, fixWith<IsoLevel>(tr("Clear those cells"), clear)});
}

void checkGrids(const IsoLevel& level, const Cancellation& cancellation, Problems& problems) {
    checkNumbers(
        level, level.ground, "ground", &IsoLevel::tiles, [](IsoLevel& edited) { return &edited.ground; }, problems);
    checkNumbers(
        level, level.sides, "sides", &IsoLevel::sideMaterials, [](IsoLevel& edited) { return &edited.sides; },
        problems);
    for (int index = 0; index < level.layers.size() && !cancellation.requested(); ++index) {
        const auto gridOf = [id = level.layers[index].id](IsoLevel& edited) {
            Layer* layer = edited.layers.edit(id);
            return layer ? &layer->tiles : nullptr;
        };
        checkNumbers(level, level.layers[index].tiles, itemPath("layers", index) + ".tiles", &IsoLevel::tiles, gridOf,
                     problems);
    }
}

void checkSideMaterials(const IsoLevel& level, Problems& problems) {
    for (int index = 0; index < level.sideMaterials.size(); ++index) {
        const auto clear = [index](IsoLevel& edited) {
            if (index < edited.sideMaterials.size())
                edited.sideMaterials.edit(index).tiles.editIf([&](int tile) { return tile > edited.tiles.size(); },
                                                              [](int& tile) { tile = 0; });
        };
        const List<int>& tiles = level.sideMaterials[index].tiles;
        if (const int wrong = tiles.indexWhere([&](int tile) { return tile > level.tiles.size(); }); wrong >= 0)
            problems.push_back({Severity::Error,
                                itemPath("sideMaterials", index),
                                tr("The number %1 is not in the level's table, which ends at %2.")
                                    .arg(tiles[wrong])
                                    .arg(level.tiles.size()),
                                {},
                                fixWith<IsoLevel>(tr("Clear such numbers"), clear)});
    }
}

/// The object, moved to the nearest free footing. Where there is none, a patch of grass is laid for it.
Object onFirmGround(IsoLevel& level, Object object) {
    const World world(level.clone());
    const std::optional<Vec2> footing = nearestFooting(world, object.position);
    const IVec2 cell = glm::clamp(floorToInt(footing.value_or(object.position)), IVec2(0), level.gridSize() - 1);
    object.position = Vec2(cell) + 0.5;
    object.layer = {};
    if (footing) {
        double top = -endless;
        world.surfacesAt(cell, [&](const Surface& surface) {
            if (surface.elevation < top || surface.wall)
                return;
            top = surface.elevation;
            object.layer = level.layerId(surface.layer);
        });
        return object;
    }
    IRect::at(cell, IVec2(1)).grown(1).intersected(level.cells()).forEach([&](IVec2 patch) {
        if (const std::optional<Surface> ground = world.groundAt(patch); ground && ground->passable())
            return;
        addBuiltins(level);
        level.ground.set(patch, numberFor(level, meadow::tile(meadow::grass)));
        level.elevation.set(patch, std::max(level.elevation.at(patch), static_cast<Grid::Value>(level.water.level)));
    });
    return object;
}

/// Puts an object with this role on free ground near the middle of the map.
Fix addObjectFix(Text text, Role role) {
    return fixWith<IsoLevel>(std::move(text), [role](IsoLevel& level) {
        const Object object{Id::fresh(), typeFor(level, role), Vec2(level.gridSize() / 2) + 0.5};
        placeObject(level, onFirmGround(level, object));
    });
}

Fix removeObjectFix(const Id& id) {
    return fixWith<IsoLevel>(tr("Remove it"), [id](IsoLevel& level) {
        removeObjects(level, [&](const Object& object) { return object.id == id; });
    });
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
    if (world.withRole(Role::Goal).empty() && world.withRole(Role::Exit).empty())
        problems.push_back({Severity::Warning,
                            "objects",
                            tr("The level has no goal, so it cannot be won."),
                            {},
                            addObjectFix(tr("Add a goal"), Role::Goal)});
}

std::vector<const Placed*> strandedScenery(const World& world) {
    std::vector<const Placed*> stranded = world.withRole(Role::Scenery);
    std::erase_if(stranded, [&](const Placed* placed) {
        return world.level().cells().contains(floorToInt(placed->object->position));
    });
    return stranded;
}

/// One problem for all, since making a map smaller can strand hundreds.
void checkScenery(const World& world, Problems& problems) {
    const std::vector<const Placed*> stranded = strandedScenery(world);
    if (stranded.empty())
        return;
    const auto remove = [](IsoLevel& level) {
        const World now(level.clone());
        std::set<Id> ids;
        for (const Placed* placed : strandedScenery(now))
            ids.insert(placed->object->id);
        removeObjects(level, [&](const Object& object) { return ids.contains(object.id); });
    };
    const Object& first = *stranded.front()->object;
    problems.push_back({Severity::Warning,
                        itemPath("objects", static_cast<int>(stranded.front() - world.objects().data())),
                        tr("Pieces of scenery outside the map: %1.").arg(stranded.size()),
                        Place{first.id, first.position}, fixWith<IsoLevel>(tr("Remove them"), remove)});
}

void checkPlacement(const World& world, int index, Problems& problems) {
    const Placed& placed = world.objects()[toIndex(index)];
    const Object& object = *placed.object;
    const std::string& name = placed.name();
    const IVec2 cell = floorToInt(object.position);
    const bool onMap = world.level().cells().contains(cell);
    const Role role = placed.role();
    const bool harmed =
        role == Role::Start && &placed == world.withRole(role).front() && harmedByHazard(world, spawn(world));
    if (!harmed && ((role != Role::Start && role != Role::Goal && role != Role::Pickup) || placed.zone() ||
                    (onMap && !placed.cells().empty()) || roomAt(world, Vec2(cell) + 0.5, world.heightOf(placed), 1)))
        return;
    const auto move = [id = object.id](IsoLevel& level) {
        if (const int found = level.objects.indexOf(id); found >= 0) {
            const Object moved = onFirmGround(level, level.objects[found]);
            level.objects.edit(found) = moved;
        }
    };
    const bool needed = placed.role() != Role::Pickup || world.level().collectAll;
    problems.push_back({needed ? Severity::Error : Severity::Warning, itemPath("objects", index),
                        (harmed  ? tr("%1 is where the player is harmed at once.")
                         : onMap ? tr("%1 is where the player cannot stand.")
                                 : tr("%1 is outside the map."))
                            .arg(name),
                        Place{object.id, object.position}, fixWith<IsoLevel>(tr("Move it to firm ground"), move)});
}

} // namespace

void checkIsoLevel(const IsoLevel& level, const Cancellation& cancellation, Problems& problems) {
    checkGrids(level, cancellation, problems);
    checkSideMaterials(level, problems);
    const World world(level.clone());
    checkStartAndGoal(world, problems);
    checkScenery(world, problems);
    for (int index = 0; index < countOf(world.objects()) && !cancellation.requested(); ++index)
        checkPlacement(world, index, problems);
    checkCustomValues(level, problems);
    checkPlay(world, cancellation, problems);
}

} // namespace triptych::iso

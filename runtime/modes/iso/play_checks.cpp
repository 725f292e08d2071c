#include "runtime/modes/iso/checks.h"
#include "runtime/modes/iso/edits.h"
#include "runtime/modes/iso/game.h"
#include "runtime/modes/iso/solver.h"

namespace triptych::iso {
namespace {

class PlayChecks {
public:
    PlayChecks(const World& world, Cancellation cancellation, Problems& problems)
        : world_(world), cancellation_(std::move(cancellation)), problems_(problems) {}

    void run() {
        for (const Placed& placed : world_.objects()) {
            wiring(placed);
            overlap(placed);
        }
        // Without a start, nobody has said yet where the player is meant to get from.
        if (!world_.withRole(Role::Start).empty())
            reachability();
    }

private:
    [[nodiscard]] std::string pathOf(const Placed& placed) const {
        return itemPath("objects", world_.index().numberOf(placed));
    }

    void report(Severity severity, const Placed& placed, const Text& message, std::optional<Fix> fix = {}) {
        problems_.push_back({severity, pathOf(placed), message.arg(placed.name()),
                             Place{placed.object->id, placed.object->position}, std::move(fix)});
    }

    void wiring(const Placed& placed) {
        const Role role = placed.role();
        const Object& object = *placed.object;
        if ((role == Role::Key || role == Role::Switch) && object.links.empty())
            report(Severity::Warning, placed,
                   tr("%1 is linked to nothing. Drag from it to a door with the Link tool."));
        if (role == Role::Exit && object.level.path.empty())
            report(Severity::Warning, placed, tr("%1 leads to no level, so it only ends the game."));
        if (placed.zone() && object.outline.size() < 3)
            report(Severity::Warning, placed, tr("%1 is a zone with no outline."),
                   fixWith<IsoLevel>(tr("Give it one cell"), [id = object.id](IsoLevel& level) {
                       if (Object* zone = level.objects.edit(id))
                           zone->outline = rectangleOutline(Vec2(1));
                   }));
    }

    void overlap(const Placed& placed) {
        if (placed.cells().empty() || !placed.type->walled())
            return;
        if (const Placed* other = obstacleTo(world_, placed); other && other < &placed)
            report(Severity::Warning, placed, tr("%2 overlaps %1.").arg(other->name()),
                   fixWith<IsoLevel>(tr("Remove it"), [id = placed.object->id](IsoLevel& level) {
                       removeObjects(level, [&](const Object& object) { return object.id == id; });
                   }));
    }

    /// Onto the nearest cell that the player can get to.
    static Fix bringWithinReach(const Id& id) {
        return fixWith<IsoLevel>(tr("Move it within reach"), [id](IsoLevel& level) {
            const World world(level.clone());
            const Reach reach = reachFrom({world, spawn(world)});
            Object* object = level.objects.edit(id);
            if (!object)
                return;
            const Vec2 from = object->position;
            double nearest = endless;
            for (int layer = groundLayer; layer < level.layers.size(); ++layer) {
                Grid::forEachDifference(reach.of(layer), {}, [&](const IRect& cells) {
                    cells.forEach([&](IVec2 cell) {
                        bool free = reach.of(layer).at(cell) != 0 && glm::distance(Vec2(cell) + 0.5, from) < nearest;
                        world.index().forEachIn(free ? IRect::at(cell, IVec2(1)) : IRect{},
                                                [&](const Placed& /*other*/) { free = false; });
                        if (!free)
                            return;
                        nearest = glm::distance(object->position = Vec2(cell) + 0.5, from);
                        object->layer = level.layerId(layer);
                    });
                });
            }
        });
    }

    void reachability() {
        std::vector<const Placed*> missing;
        for (const Role role : {Role::Goal, Role::Exit, Role::Pickup, Role::Key, Role::Switch})
            missing.insert(missing.end(), world_.withRole(role).begin(), world_.withRole(role).end());
        const Standing start{world_, spawn(world_)};
        const Solution solution = solve(start, cancellation_);
        std::set<const Placed*> visited;
        for (const Visit& visit : solution.visits)
            visited.insert(visit.object);
        std::erase_if(missing, [&](const Placed* placed) { return visited.contains(placed); });
        const bool thorough =
            missing.empty() || explore(start, cancellation_, [&](Search& search) {
                std::erase_if(missing, [&](const Placed* placed) { return search.visit(*placed).has_value(); });
                return !missing.empty();
            });
        const bool winnable = !solution.visits.empty();
        bool explained = false;
        std::set<std::string> reported;
        for (const Problem& problem : problems_)
            reported.insert(problem.where);
        for (const Placed* placed : thorough ? missing : std::vector<const Placed*>()) {
            const bool fatal =
                !winnable && (isEnd(placed->role()) || (placed->role() == Role::Pickup && world_.level().collectAll));
            explained = explained || fatal;
            // One that stands where nobody can has been reported already.
            if (!reported.contains(pathOf(*placed)) || placed->zone() || !placed->cells().empty() ||
                (placed->role() != Role::Goal && placed->role() != Role::Pickup))
                report(fatal ? Severity::Error : Severity::Warning, *placed, tr("%1 cannot be reached from the start."),
                       bringWithinReach(placed->object->id));
        }
        const std::vector<const Placed*>& ends =
            world_.withRole(world_.withRole(Role::Goal).empty() ? Role::Exit : Role::Goal);
        if (winnable || explained || ends.empty())
            return;
        if (solution.cutShort)
            report(Severity::Warning, *ends.front(),
                   tr("No way to %1 was found, but the level is too large to try every way."));
        else
            report(Severity::Error, *ends.front(),
                   tr("The level cannot be won: each thing can be reached, but drops with no way back keep the player "
                      "from getting them all and then to %1."));
    }

    const World& world_;
    Cancellation cancellation_;
    Problems& problems_;
};

} // namespace

void checkPlay(const World& world, const Cancellation& cancellation, Problems& problems) {
    PlayChecks(world, cancellation, problems).run();
}

} // namespace triptych::iso

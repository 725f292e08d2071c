#include "runtime/modes/iso/route.h"

#include "runtime/core/random.h"
#include "runtime/modes/iso/approaches.h"
#include "runtime/modes/iso/game.h"

#include <queue>

#include <unordered_set>

namespace triptych::iso {
namespace {

constexpr double closeEnough = 0.01;
constexpr double jumpCost = 0.8;
constexpr double tasteShare = 0.25;
/// Above the dearest cost of a cell, so that the search heads for the target across open country.
constexpr double eagerness = 1.4;
/// Most searches end within this many cells. Longer ones also flood back from the target, to learn sooner that they
/// are hopeless, at a rate that shares the time about evenly.
constexpr int shortSearch = 1000;
constexpr int floodedPerCell = 48;

Vec2 middleOf(IVec2 cell) {
    return Vec2(cell) + 0.5;
}

/// Steers along a leg until `done` holds. None if the walker comes to a stand, or goes round in circles, before that.
template <class Done>
std::optional<Walker> tryLeg(const World& world, Walker walker, const Leg& leg, Done done) {
    constexpr int patience = 3; // ticks on the ground that bring it no nearer
    double nearest = endless;
    for (int ticks = 0, stalled = 0; stalled < patience && !Leg::overdue(world, ticks); ++ticks) {
        walker.step(world, leg.input(world, walker, ticks));
        if (done(walker))
            return walker;
        const double distance = glm::distance(walker.position, leg.target);
        stalled = distance < nearest - 1e-4 || !walker.grounded() ? 0 : stalled + 1;
        nearest = std::min(nearest, distance);
    }
    return std::nullopt;
}

/// A* over the middles of cells, each at the heights at which it can be stood on.
class Search {
public:
    Search(const World& world, const RouteQuery& query)
        : world_(world), query_(query), target_(query.to->object->position), targetZ_(world.heightOf(*query.to)),
          reach_(Game::reachOf(query.to->type ? query.to->type->radius : 0) - 2 * closeEnough) {
        // The air time of a jump, with a little over for landing lower.
        const Player& player = world.level().player;
        longestJump_ = player.jumpHeight > 0 ? 1 + floorToInt(player.speed * std::sqrt(player.jumpHeight) * 0.45) : 0;
    }

    std::optional<Route> run() {
        nodes_.push_back({query_.from, {}, -1, 0});
        // The walker may be anywhere in its cell, and the middle of that cell may be taken.
        const IRect first = IRect::at(floorToInt(query_.from.position), IVec2(1)).grown(1);
        first.forEach([&](IVec2 cell) { tryFrom(0, {middleOf(cell)}); });
        Approaches approaches(world_, longestJump_, first);
        Rect{target_, target_}.grown(reach_ + 1).enclosing().forEach([&](IVec2 cell) {
            if (nearTarget(middleOf(cell)))
                approaches.addEnd(cell, targetZ_ - Game::reachUp);
        });
        while (!open_.empty() && countOf(nodes_) < query_.mostCells &&
               approaches.spread(countOf(nodes_) > shortSearch ? floodedPerCell : 0)) {
            const int index = open_.top().second;
            open_.pop();
            if (std::optional<Route> route = finishFrom(index))
                return route;
            expand(index);
        }
        return std::nullopt;
    }

private:
    struct Visit {
        Walker walker;
        Leg leg;
        int parent;
        double cost;
    };

    /// Near enough for the last leg.
    [[nodiscard]] bool nearTarget(Vec2 position) const { return glm::distance(position, target_) <= reach_ + 1; }

    static std::uint64_t keyOf(IVec2 cell, double z) {
        return (toIndex(roundToInt(z)) * Grid::maxSide + toIndex(cell.y)) * Grid::maxSide + toIndex(cell.x);
    }

    void add(int parent, const Leg& leg, const Walker& walker) {
        const IVec2 cell = floorToInt(leg.target);
        if (!seen_.insert(keyOf(cell, walker.z)).second)
            return;
        const Visit& from = nodes_[toIndex(parent)];
        const double cost =
            from.cost + (leg.jump ? jumpCost : 0) +
            glm::distance(from.walker.position, leg.target) * (1 + tasteShare * latticeNoise(query_.taste, cell));
        open_.emplace(cost + eagerness * glm::distance(leg.target, target_), countOf(nodes_));
        nodes_.push_back({walker, leg, parent, cost});
    }

    /// True if a solid object keeps the player from standing at this point.
    [[nodiscard]] bool occupied(Vec2 point, double z) const {
        bool found = false;
        const Rect near = Rect{point, point}.grown(world_.widestObject() + Walker::radius);
        world_.objectsIn(near.enclosing(), [&](const Placed& placed) {
            found = found || (placed.type && placed.type->radius > 0 && placed.type->height > 0 &&
                              glm::distance(point, placed.object->position) <
                                  placed.type->radius + Walker::radius - 2 * closeEnough &&
                              world_.heightOf(placed) == z);
        });
        return found;
    }

    /// True if the cell has a free surface that the search has not stood on yet.
    [[nodiscard]] bool worthTrying(IVec2 cell, double z) const {
        const Player& player = world_.level().player;
        bool worth = false;
        world_.surfacesAt(cell, [&](const Surface& surface) {
            const double top = surface.heightAt(Vec2(0.5)) + (surface.slope.flat() ? 0 : Walker::radius);
            worth = worth || (surface.passable() && !seen_.contains(keyOf(cell, top)) &&
                              surface.elevation <= z + std::max(player.stepHeight + 1.0, player.jumpHeight + 1) &&
                              !occupied(middleOf(cell), top));
        });
        return worth;
    }

    bool tryFrom(int parent, const Leg& leg) {
        const std::optional<Walker> end = tryLeg(world_, nodes_[toIndex(parent)].walker, leg,
                                                 [&](const Walker& walker) { return leg.arrived(walker); });
        if (end)
            add(parent, leg, *end);
        return end.has_value();
    }

    /// True if all these cells are bare, firm ground at height `z`, so that no leg across them needs trying.
    [[nodiscard]] bool plain(const IRect& cells, double z) const {
        int level = 0;
        int other = 0;
        cells.forEach([&](IVec2 cell) {
            world_.surfacesAt(cell, [&](const Surface& surface) {
                ++(surface.layer == groundLayer && surface.elevation == z && surface.slope.flat() && surface.passable()
                       ? level
                       : other);
            });
        });
        const Rect swept{middleOf(cells.min), middleOf(cells.max - 1)};
        world_.objectsIn(swept.grown(world_.widestObject() + Walker::radius).enclosing(), [&](const Placed& placed) {
            if (placed.type && placed.type->radius > 0)
                other += swept.grown(placed.type->radius + Walker::radius).contains(placed.object->position) ? 1 : 0;
        });
        return other == 0 && level == cells.size().x * cells.size().y;
    }

    void expand(int index) {
        const Walker here = nodes_[toIndex(index)].walker;
        const IVec2 cell = floorToInt(here.position);
        IRect{IVec2(-1), IVec2(2)}.forEach([&](IVec2 way) {
            if (way == IVec2(0))
                return;
            const IVec2 next = cell + way;
            if (plain({glm::min(cell, next), glm::max(cell, next) + 1}, here.z)) {
                Walker there = here;
                there.position = middleOf(next);
                add(index, {there.position}, there);
                return;
            }
            const bool walked = worthTrying(next, here.z) && tryFrom(index, {middleOf(next)});
            const int farthest = way.x == 0 || way.y == 0 ? longestJump_ : std::min(longestJump_, 1);
            for (int cells = 1; cells <= farthest; ++cells) {
                // Beyond the next cell, a jump is of use only to clear something or to stay high.
                const bool mayHelp = cells == 1 || !walked || world_.heightAt(middleOf(next), groundLayer) < here.z - 1;
                if (mayHelp && worthTrying(cell + way * cells, here.z))
                    tryFrom(index, {middleOf(cell + way * cells), true});
            }
        });
    }

    /// The whole route, if one more leg from this node touches the target.
    [[nodiscard]] std::optional<Route> finishFrom(int index) const {
        const Walker& here = nodes_[toIndex(index)].walker;
        if (!nearTarget(here.position))
            return std::nullopt;
        const auto touches = [&](const Walker& walker) {
            return glm::distance(walker.position, target_) <= reach_ && std::abs(walker.z - targetZ_) <= Game::reachUp;
        };
        for (const bool jump : {false, true}) {
            const Leg last{target_, jump};
            const std::optional<Walker> end = tryLeg(world_, here, last, touches);
            if (!end)
                continue;
            Route route{{last}, *end};
            for (int at = index; at > 0; at = nodes_[toIndex(at)].parent)
                route.legs.push_back(nodes_[toIndex(at)].leg);
            std::reverse(route.legs.begin(), route.legs.end());
            return route;
        }
        return std::nullopt;
    }

    using Candidate = std::pair<double, int>; // ties go by index, so the order is the same everywhere

    const World& world_;
    const RouteQuery& query_;
    Vec2 target_;
    double targetZ_;
    double reach_;
    int longestJump_ = 0;
    std::vector<Visit> nodes_;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open_;
    std::unordered_set<std::uint64_t> seen_;
};

} // namespace

Input Leg::input(const World& world, const Walker& walker, int ticksIn) const {
    Input steering = toInput((target - walker.position) / walker.pace(world));
    steering.action = jump && ticksIn == 0;
    return steering;
}

bool Leg::arrived(const Walker& walker) const {
    return walker.grounded() && glm::distance(walker.position, target) < closeEnough;
}

bool Leg::overdue(const World& world, int ticksIn) {
    constexpr double longestFallSeconds = 7;
    return ticksIn > toTicks(longestFallSeconds + 3 / world.level().player.speed);
}

std::optional<Route> findRoute(const World& world, const RouteQuery& query) {
    return Search(world, query).run();
}

} // namespace triptych::iso

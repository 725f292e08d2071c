#include "runtime/modes/iso/solver.h"

namespace triptych::iso {
namespace {

/// How many orders of one-way visits are tried.
constexpr int mostBranches = 2000;

std::vector<const Placed*> nearestFirst(std::vector<const Placed*> objects, Vec2 from) {
    std::ranges::stable_sort(objects, {}, [&](const Placed* to) { return to->extent().distanceTo(from); });
    return objects;
}

/// Touching a thing never closes a way, so whatever can be visited with a way back is visited at once. Only visits
/// with no way back need trying in different orders.
class Solver {
public:
    /// Sees each standing from which nothing more can be had for free, and says whether to stop.
    using Judge = std::function<bool(const Standing&, Search&)>;

    Solver(const World& world, bool wantPickups, Cancellation cancellation, Judge judge)
        : cancellation_(std::move(cancellation)), judge_(std::move(judge)), wantPickups_(wantPickups) {
        std::set<const Placed*> wanted;
        for (const Lock& lock : world.index().locks())
            if (lock.target->role() != Role::Patrol)
                wanted.insert(lock.triggers.begin(), lock.triggers.end());
        if (wantPickups)
            wanted.insert(world.withRole(Role::Pickup).begin(), world.withRole(Role::Pickup).end());
        wanted_.assign(wanted.begin(), wanted.end());
    }

    /// True if the judge has stopped it. `visits` then leads to that standing.
    bool run(Standing standing) {
        const std::size_t visitsBefore = visits.size();
        std::vector<const Placed*> later;
        std::optional<Search> search;
        do
            search.emplace(standing.world, standing.walker, Seed{}, cancellation_);
        while (visitOne(standing, *search, later));
        if (judge_(standing, *search))
            return true;
        std::vector<Visit> oneWay;
        bool lost = false;
        for (const Placed* object : later) {
            if (std::optional<Visit> visit = search->visit(*object))
                oneWay.push_back(std::move(*visit));
            else
                lost = lost || (wantPickups_ && object->role() == Role::Pickup && standing.world.allUnlocked());
        }
        cutShort = cutShort || search->cutShort();
        search.reset();
        // The highest first, since a drop is what most often cannot be undone.
        std::ranges::stable_sort(oneWay, std::greater<>(), [](const Visit& visit) { return visit.end.z; });
        for (const Visit& visit : lost ? std::vector<Visit>() : oneWay) {
            Standing next = standing;
            apply(next, visit);
            cutShort = cutShort || countOf(tried_) >= mostBranches || cancellation_.requested();
            if (countOf(tried_) < mostBranches && !cancellation_.requested() &&
                tried_.emplace(next.touched, visit.object).second && run(std::move(next)))
                return true;
            visits.pop_back();
        }
        visits.resize(visitsBefore);
        return false;
    }

    std::vector<Visit> visits;
    bool cutShort = false;

private:
    /// True if it has unlocked something.
    bool apply(Standing& standing, const Visit& visit) {
        visits.push_back(visit);
        standing.walker = visit.end;
        standing.touched.insert(visit.object->object->id);
        return !visit.object->object->links.empty() && standing.world.unlock(standing.touched);
    }

    /// Makes the nearest visit that has a way back. What has none, or cannot be reached, is put off until a door opens.
    bool visitOne(Standing& standing, Search& search, std::vector<const Placed*>& later) {
        std::vector<const Placed*> open = wanted_;
        std::erase_if(open, [&](const Placed* object) {
            return standing.touched.contains(object->object->id) || std::ranges::count(later, object) > 0;
        });
        const std::optional<Walker> home = settled(standing.world, standing.walker);
        for (const Placed* object : nearestFirst(std::move(open), standing.walker.position)) {
            const std::optional<Visit> visit = search.visit(*object);
            if (!visit || !home || !Search(standing.world, visit->end, {}, cancellation_).routeTo(*home)) {
                later.push_back(object);
                continue;
            }
            if (apply(standing, *visit))
                later.clear();
            return true;
        }
        return false;
    }

    Cancellation cancellation_;
    Judge judge_;
    bool wantPickups_;
    std::vector<const Placed*> wanted_;
    std::set<std::pair<Touched, const Placed*>> tried_;
};

} // namespace

Solution solve(const Standing& standing, const Cancellation& cancellation) {
    const World& world = standing.world;
    std::vector<const Placed*> ends = world.withRole(Role::Goal);
    ends.insert(ends.end(), world.withRole(Role::Exit).begin(), world.withRole(Role::Exit).end());
    std::optional<Visit> last;
    const auto wins = [&](const Standing& now, Search& search) {
        const auto held = [&](const Placed* pickup) { return now.touched.contains(pickup->object->id); };
        if (world.level().collectAll && !std::ranges::all_of(world.withRole(Role::Pickup), held))
            return false;
        return std::ranges::any_of(nearestFirst(ends, now.walker.position),
                                   [&](const Placed* end) { return (last = search.visit(*end)).has_value(); });
    };
    Solver solver(world, world.level().collectAll, cancellation, wins);
    if (ends.empty() || !solver.run(standing) || !last)
        return {{}, solver.cutShort};
    solver.visits.push_back(*last);
    return {std::move(solver.visits)};
}

bool explore(const Standing& standing, const Cancellation& cancellation, const std::function<bool(Search&)>& each) {
    Solver solver(standing.world, false, cancellation,
                  [&](const Standing& /*now*/, Search& search) { return !each(search); });
    return solver.run(standing) || !solver.cutShort;
}

const Grid& Reach::of(int layer) const {
    static const Grid none;
    return layer + 1 < countOf(layers) ? layers[toIndex(layer + 1)] : none;
}

Reach reachFrom(const Standing& standing, const Cancellation& cancellation) {
    const World& world = standing.world;
    Reach reach{std::vector<Grid>(toIndex(world.level().layers.size() + 1))};
    reach.complete = explore(standing, cancellation, [&](Search& search) {
        search.flood([&](IVec2 cell, double z) {
            world.surfacesAt(cell, [&](const Surface& surface) {
                if (!surface.wall && z >= surface.elevation && z <= surface.elevation + (surface.slope.flat() ? 0 : 1))
                    reach.layers[toIndex(surface.layer + 1)].set(cell, 1);
            });
        });
        return true;
    });
    return reach;
}

} // namespace triptych::iso

#pragma once

#include "runtime/modes/iso/walker.h"

namespace triptych::iso {

/// One move of a route: steer straight at a point, with or without a jump at the outset.
struct Leg {
    Vec2 target{0};
    bool jump = false;

    [[nodiscard]] Input input(const World& world, const Walker& walker, int ticksIn) const;
    [[nodiscard]] bool arrived(const Walker& walker) const;
    /// True if the walker has been at it for longer than any leg takes.
    [[nodiscard]] static bool overdue(const World& world, int ticksIn);
};

struct Route {
    std::vector<Leg> legs;
    Walker end;
};

struct RouteQuery {
    Walker from;
    const Placed* to = nullptr;
    /// Decides between ways of about the same length.
    Seed taste;
    /// The search gives up after this many cells.
    int mostCells = 0;
};

/// A way to an object. Each leg that is not plainly level ground is tried out with the real rules of movement.
std::optional<Route> findRoute(const World& world, const RouteQuery& query);

} // namespace triptych::iso

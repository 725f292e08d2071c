#pragma once

#include "runtime/modes/iso/contact.h"
#include "runtime/modes/iso/walker.h"

namespace triptych::iso {

inline Vec2 middleOf(IVec2 cell) {
    return Vec2(cell) + 0.5;
}

/// One move of a route: steer straight at a point, with or without a jump.
struct Leg {
    Vec2 target{0};
    bool jump = false;
    /// If above 0, the leg ends after so many ticks, wherever the walker is.
    int ticks = 0;
    /// How many ticks of running come before the jump.
    int runUp = 0;

    [[nodiscard]] Input input(const World& world, const Walker& walker, int ticksIn) const;
    [[nodiscard]] bool over(const Walker& walker, int ticksIn) const;
    /// True if the walker has been at it for longer than any leg takes.
    [[nodiscard]] static bool overdue(const World& world, int ticksIn);
};

/// Steers along a leg until `done` holds, and gives the ticks that it took. None if the walker is harmed, comes to a
/// stand, or goes round in circles before that.
template <class Done>
std::optional<int> tryLeg(const World& world, Walker& walker, const Leg& leg, Done done) {
    constexpr int patience = 3; // ticks on the ground that bring it no nearer
    double nearest = endless;
    for (int ticks = 0, stalled = 0; stalled < patience && !Leg::overdue(world, ticks);) {
        walker.step(world, leg.input(world, walker, ticks++));
        if (harmedByHazard(world, walker))
            break;
        if (done(ticks))
            return ticks;
        const double distance = glm::distance(walker.position, leg.target);
        stalled = distance < nearest - 1e-4 || !walker.grounded() ? 0 : stalled + 1;
        nearest = std::min(nearest, distance);
    }
    return std::nullopt;
}

/// None if the walker is harmed by a hazard, or does not get there.
std::optional<Walker> afterLeg(const World& world, Walker walker, const Leg& leg);
/// The walker at rest on the middle of its own cell, if it can simply walk there.
std::optional<Walker> settled(const World& world, const Walker& walker);
/// How long the walker can run toward a point before it must jump. 0 if there is no drop or harm to jump over.
int runUpTo(const World& world, Walker walker, Vec2 target);
/// The point of an object to steer for. In a zone it is just inside the nearest part of the outline.
Vec2 aimAt(const Placed& placed, Vec2 from);

} // namespace triptych::iso

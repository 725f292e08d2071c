#pragma once

#include "runtime/modes/iso/world.h"

#include <deque>

namespace triptych::iso {

/// Floods backward from a target over the cells from which a route might lead to it. It goes by heights and footing
/// alone and errs toward yes, so it is far quicker than trying moves out, and can be trusted when it says no.
class Approaches {
public:
    /// `longestJump` is in cells. A route may begin in any cell of `from`.
    Approaches(const World& world, int longestJump, const IRect& from);

    /// A cell in which the route may end, at height `z` or above. That may be in the middle of a jump.
    void addEnd(IVec2 cell, double z);
    /// Floods this many more cells. False once it is certain that there is no route.
    bool spread(int cells);

private:
    /// The lowest that the player can be in a cell, and the highest that a step or a jump from it leads.
    struct Span {
        double lowest = endless;
        double highest = -endless;
    };
    [[nodiscard]] Span spanOf(IVec2 cell) const;
    void add(IVec2 cell);
    void spreadFrom(IVec2 cell, double floor);

    const World& world_;
    int longestJump_;
    double lift_;
    IRect from_;
    Grid flooded_;
    std::deque<IVec2> edge_;
    bool arrived_ = false;
};

} // namespace triptych::iso

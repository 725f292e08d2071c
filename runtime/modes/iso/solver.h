#pragma once

#include "runtime/modes/iso/route.h"

// What can be done in a level, with its keys, switches and one-way drops. The checks and the bot both ask here.

namespace triptych::iso {

/// Where play stands.
struct Standing {
    World world;
    Walker walker;
    Touched touched{};
};

struct Solution {
    /// In order. The last is to a goal or an exit, and there are none if the level cannot be won.
    std::vector<Visit> visits;
    /// True if the search was too large to finish, so that a level with no solution may still have one.
    bool cutShort = false;
};

Solution solve(const Standing& standing, const Cancellation& cancellation = {});

/// Calls `each` with searches that together reach every place that the player can ever get to. It may return false
/// to stop. The result is false if the level was too intricate to go through all of it.
bool explore(const Standing& standing, const Cancellation& cancellation, const std::function<bool(Search&)>& each);

/// For the ground, and then for each layer, 1 in the cells where the player can stand.
struct Reach {
    std::vector<Grid> layers;
    bool complete = true;

    [[nodiscard]] const Grid& of(int layer) const;
};

Reach reachFrom(const Standing& standing, const Cancellation& cancellation = {});

} // namespace triptych::iso

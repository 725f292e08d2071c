#pragma once

#include "runtime/core/region.h"
#include "runtime/modes/iso/level.h"

#include <set>

// A clip is a part of a level, as a small level of its own with the same definitions. So it can be turned, written to
// the clipboard and pasted into another level. Its empty cells are not pasted.

namespace triptych::iso {

/// What is to be copied or moved.
struct Part {
    Region cells{};
    /// The ground carries all that is on it. Any other layer goes alone, with its own objects. Locked layers stay.
    int layer = groundLayer;
    /// More objects, wherever they are.
    std::set<Id> objects{};

    [[nodiscard]] bool empty() const { return cells.empty() && objects.empty(); }
    bool operator==(const Part&) const = default;
};

struct Clip {
    IsoLevel content;
    /// Where its first cell was.
    IVec2 origin{0};
};

Clip copyOf(const IsoLevel& level, const Part& part);
/// Links to what it takes away are left, for a paste to make good or for `pruneLinks` to remove.
void lift(IsoLevel& level, const Part& part);
/// Adds whichever tilesets, types and layers the level lacks. Objects whose ids are taken get new ones, and their
/// links follow. A clip of one layer goes to `layer`, unless that is the ground. Returns what was pasted.
Part paste(IsoLevel& level, const IsoLevel& clip, IVec2 at, int layer = groundLayer);

} // namespace triptych::iso

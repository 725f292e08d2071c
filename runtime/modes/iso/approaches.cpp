#include "runtime/modes/iso/approaches.h"

namespace triptych::iso {

Approaches::Approaches(const World& world, int longestJump, const IRect& from)
    : world_(world), longestJump_(longestJump),
      // A little over, as a jump is, and as the foot of a slope may be.
      lift_(std::max<double>(world.level().player.stepHeight, world.level().player.jumpHeight) + 0.3), from_(from) {}

Approaches::Span Approaches::spanOf(IVec2 cell) const {
    Span span;
    world_.surfacesAt(cell, [&](const Surface& surface) {
        if (surface.passable())
            span = {std::min<double>(span.lowest, surface.elevation),
                    std::max(span.highest, surface.elevation + (surface.slope.flat() ? 0 : 1) + lift_)};
    });
    return span;
}

void Approaches::add(IVec2 cell) {
    flooded_.set(cell, 1);
    edge_.push_back(cell);
    arrived_ = arrived_ || from_.contains(cell);
}

void Approaches::addEnd(IVec2 cell, double z) {
    if (spanOf(cell).highest >= z)
        add(cell);
}

void Approaches::spreadFrom(IVec2 cell) {
    const double floor = spanOf(cell).lowest;
    const auto fresh = [&](IVec2 other) { return world_.level().cells().contains(other) && flooded_.at(other) == 0; };
    for (const IVec2 way : compass) {
        // What lies between must be cleared too.
        double needed = floor;
        for (int cells = 1; cells <= std::max(1, longestJump_) && needed < endless; ++cells) {
            const IVec2 other = cell + way * cells;
            const Span span = spanOf(other);
            if (span.highest >= needed) {
                if (fresh(other))
                    add(other);
                break; // whatever can jump over that cell can land on it, and is found from there
            }
            needed = std::max(needed, span.lowest);
        }
        const IVec2 side(-way.y, way.x);
        if (const IVec2 corner = cell + way + side; fresh(corner))
            addEnd(corner, std::max(floor, std::min(spanOf(cell + way).lowest, spanOf(cell + side).lowest)));
    }
}

bool Approaches::spread(int cells) {
    for (; cells > 0 && !arrived_ && !edge_.empty(); --cells) {
        spreadFrom(edge_.front());
        edge_.pop_front();
    }
    return arrived_ || !edge_.empty();
}

} // namespace triptych::iso

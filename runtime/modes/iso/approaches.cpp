#include "runtime/modes/iso/approaches.h"

namespace triptych::iso {

Approaches::Approaches(const World& world, int longestJump, const IRect& from)
    : world_(world), longestJump_(longestJump),
      // A little over, as a jump is, and as the foot of a slope may be.
      lift_(std::max<double>(world.level().player.stepHeight, world.level().player.jumpHeight) + 0.3), from_(from) {}

Approaches::Span Approaches::spanOf(IVec2 cell) const {
    Span span;
    int walledUpTo = 0;
    if (world_.level().cells().contains(cell) && !world_.index().covering(cell).empty())
        world_.surfacesAt(cell, [&](const Surface& surface) {
            if (surface.wall && surface.underside == -endless)
                walledUpTo = std::max(walledUpTo, surface.elevation);
        });
    world_.surfacesAt(cell, [&](const Surface& surface) {
        if (surface.passable() && surface.elevation >= walledUpTo)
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
    const Span span = spanOf(cell);
    if (span.lowest == endless)
        return;
    if (span.highest >= z)
        add(cell);
    else
        spreadFrom(cell, z);
}

/// A jump may bend any way, and pass over whatever is too low to have begun on.
void Approaches::spreadFrom(IVec2 cell, double floor) {
    const IRect range = IRect::at(cell, IVec2(1)).grown(std::max(1, longestJump_));
    std::vector<IVec2> pits;
    std::vector<bool> seen;
    const auto lookAround = [&](IVec2 from) {
        for (const IVec2 way : compass) {
            const IVec2 other = from + way;
            if (!range.contains(other))
                continue;
            if (const Span span = spanOf(other); span.highest >= floor) {
                // Whatever can jump over that cell can land on it, and is found from there.
                if (flooded_.at(other) == 0)
                    add(other);
            } else if (span.lowest < endless) {
                seen.resize(toIndex(range.size().x * range.size().y));
                const auto index = toIndex((other.y - range.min.y) * range.size().x + other.x - range.min.x);
                if (!seen[index])
                    pits.push_back(other);
                seen[index] = true;
            }
        }
    };
    lookAround(cell);
    while (!pits.empty()) {
        const IVec2 pit = pits.back();
        pits.pop_back();
        lookAround(pit);
    }
}

bool Approaches::spread(int cells) {
    for (; cells > 0 && !arrived_ && !edge_.empty(); --cells) {
        spreadFrom(edge_.front(), spanOf(edge_.front()).lowest);
        edge_.pop_front();
    }
    return arrived_ || !edge_.empty();
}

} // namespace triptych::iso

#include "runtime/modes/race/pilotage.h"

namespace triptych::race {
namespace {

constexpr double leastBerth = 3;
constexpr double easyBerth = 6;

/// The directions in which a boat could go round land.
struct Fan {
    const Course& course;
    Vec2 from;
    double reach;
    double berth;

    /// A boat that is close inshore needs some way to gain its full berth.
    [[nodiscard]] bool open(Vec2 way) const {
        constexpr double standingOut = 14;
        return offshore(course, {from + way * standingOut, from + way * std::max(standingOut, reach)}, easyBerth) &&
               offshore(course, {from, from + way * standingOut}, berth);
    }

    /// The first that is open, turning from `way` to one side.
    [[nodiscard]] std::optional<Vec2> firstOpen(Vec2 way, int side) const {
        constexpr int steps = 30;
        static const Vec2 step = onCircle(2 * pi / steps);
        for (int count = 1; count < steps; ++count) {
            Vec2 shut = way;
            way = turnedBy(way, {step.x, side * step.y});
            if (!open(way))
                continue;
            for (int halving = 0; halving < 3; ++halving) {
                const Vec2 between = unit(shut + way);
                (open(between) ? way : shut) = between;
            }
            return way;
        }
        return std::nullopt;
    }
};

double distanceToShore(const Course& course, Vec2 point, double limit) {
    for (const Island& island : course.islands)
        limit = std::min(limit, island.distanceTo({point, point}, limit));
    return limit;
}

} // namespace

bool offshore(const Course& course, const Segment& track, double berth) {
    return std::ranges::none_of(course.islands, [&](const Island& island) { return island.within(track, berth); });
}

Vec2 shortOfLand(const Course& course, Vec2 from, Vec2 to) {
    for (int tries = 0; tries < 10 && !offshore(course, {blend(from, to, 0.5), to}, leastBerth + 1); ++tries)
        to = blend(from, to, 0.8);
    return to;
}

Vec2 roundLand(const Course& course, const Segment& wanted, Vec2 forward, int& side) {
    const auto [from, target] = wanted;
    if (offshore(course, wanted, leastBerth)) {
        side = 0;
        return target;
    }
    // No track can keep farther off than its own ends are.
    const double berth = 0.9 * distanceToShore(course, from, leastBerth);
    const double berthToTarget = std::clamp(0.9 * distanceToShore(course, target, leastBerth), 0.01, berth + 0.01);
    const Island* nearest = nullptr;
    for (const Island& island : course.islands)
        if ((!nearest || squared(island.at() - from) < squared(nearest->at() - from)) &&
            island.within(wanted, berthToTarget))
            nearest = &island;
    if (!nearest) {
        side = 0;
        return target;
    }
    const Fan fan{course, from, std::min(wanted.length(), glm::length(nearest->at() - from) + easyBerth), berth};
    const Vec2 direct = unit(target - from);
    if (side == 0) {
        const auto merit = [&](int which) {
            const std::optional<Vec2> way = fan.firstOpen(direct, which);
            return way ? glm::dot(*way, direct + 0.4 * forward) : -2;
        };
        side = merit(1) > merit(-1) ? 1 : -1;
    }
    const std::optional<Vec2> way = fan.firstOpen(direct, side);
    return way ? from + *way * fan.reach : target;
}

} // namespace triptych::race

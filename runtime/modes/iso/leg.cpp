#include "runtime/modes/iso/leg.h"

namespace triptych::iso {

Input Leg::input(const World& world, const Walker& walker, int ticksIn) const {
    Input steering = toInput((target - walker.position) / walker.pace(world));
    steering.action = jump && ticksIn == runUp;
    return steering;
}

bool Leg::over(const Walker& walker, int ticksIn) const {
    return ticks > 0 ? ticksIn >= ticks
                     : ticksIn > 0 && walker.grounded() && !walker.jumpSpent && walker.position == target;
}

bool Leg::overdue(const World& world, int ticksIn) {
    constexpr double longestFallSeconds = 7;
    return ticksIn > toTicks(longestFallSeconds + 3 / world.level().player.speed);
}

std::optional<Walker> afterLeg(const World& world, Walker walker, const Leg& leg) {
    return tryLeg(world, walker, leg, [&](int ticks) { return leg.over(walker, ticks); }) ? std::optional(walker)
                                                                                          : std::nullopt;
}

std::optional<Walker> settled(const World& world, const Walker& walker) {
    return afterLeg(world, walker, {middleOf(floorToInt(walker.position))});
}

int runUpTo(const World& world, Walker walker, Vec2 target) {
    constexpr int ticksToClearHazard = 2;
    const Vec2 from = walker.position;
    for (int ticks = 0; glm::distance(from, walker.position) < 1.2 && !Leg::overdue(world, ticks); ++ticks) {
        const Vec2 before = walker.position;
        walker.step(world, Leg{target}.input(world, walker, ticks));
        if (harmedByHazard(world, walker))
            return walker.footing == Footing::Harmful ? ticks : std::max(0, ticks - ticksToClearHazard);
        if (!walker.grounded())
            return ticks + 1;
        if (glm::distance(before, walker.position) < 1e-4)
            break;
    }
    return 0;
}

Vec2 aimAt(const Placed& placed, Vec2 from) {
    const Object& object = *placed.object;
    if (!placed.zone() || object.encloses(from))
        return glm::clamp(from, placed.extent().min, placed.extent().max);
    Vec2 nearest = object.position;
    for (int index = 0; index < object.outline.size(); ++index) {
        const Vec2 corner = object.position + object.outline[index];
        const Vec2 side = object.outline[(index + 1) % object.outline.size()] - object.outline[index];
        const Vec2 point =
            corner +
            side * std::clamp(glm::dot(from - corner, side) / std::max(1e-9, glm::dot(side, side)), 0.05, 0.95);
        if (index == 0 || glm::distance(from, point) < glm::distance(from, nearest))
            nearest = point;
    }
    return nearest + (nearest - from) * (0.1 / std::max(1e-9, glm::distance(from, nearest)));
}

} // namespace triptych::iso

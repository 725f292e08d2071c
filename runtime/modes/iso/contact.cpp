#include "runtime/modes/iso/contact.h"

namespace triptych::iso {
namespace {

/// Harm is judged kindly: the player's middle must come this near, however small the thing.
constexpr double leastHarmRadius = 0.3;

bool withinHeightOf(const World& world, const Walker& walker, const Placed& placed, double base) {
    return walker.z < base + placed.type->height && walker.z + world.level().player.headroom > base;
}

/// A zone lies on its layer wherever the player is.
bool insideZone(const World& world, const Walker& walker, const Placed& zone) {
    return zone.object->encloses(walker.position) &&
           withinHeightOf(world, walker, zone, world.heightAt(walker.position, zone.layer));
}

} // namespace

bool standsInTheWay(const Placed& placed) {
    return placed.solidRadius() > 0 && !isCollected(placed.role());
}

double reachOf(const Placed& placed) {
    if (placed.zone())
        return 0;
    return std::max(touchReach, placed.solidRadius() + Walker::radius + 0.1);
}

bool touches(const World& world, const Walker& walker, const Placed& placed, double spare) {
    if (placed.zone())
        return insideZone(world, walker, placed);
    return placed.extent().distanceTo(walker.position) <= reachOf(placed) - spare &&
           std::abs(world.heightOf(placed) - walker.z) <= touchReachUp;
}

void forEachNear(const World& world, Vec2 position, const std::function<void(const Placed&)>& visit) {
    const Rect spot{position, position};
    world.index().forEachIn(spot.grown(world.index().widest() + 2).enclosing(), [&](const Placed& placed) {
        if (!placed.zone())
            visit(placed);
    });
    spot.grown(2).enclosing().intersected(world.level().cells()).forEach([&](IVec2 cell) {
        for (const Placed* placed : world.index().covering(cell))
            visit(*placed);
    });
    for (const auto& [extent, zone] : world.index().zones())
        if (extent.contains(position))
            visit(*zone);
}

bool harmedByHazard(const World& world, const Walker& walker) {
    bool harmed = walker.grounded() && walker.footing == Footing::Harmful;
    if (world.withRole(Role::Hazard).empty())
        return harmed;
    forEachNear(world, walker.position, [&](const Placed& placed) {
        if (harmed || placed.role() != Role::Hazard || world.unlocked(placed))
            return;
        const double radius = placed.cells().empty() ? std::max(leastHarmRadius, placed.type->radius) : 1e-9;
        harmed = placed.zone() ? insideZone(world, walker, placed)
                               : placed.extent().distanceTo(walker.position) < radius &&
                                     withinHeightOf(world, walker, placed, world.heightOf(placed));
    });
    return harmed;
}

bool harmedByPatrol(const World& world, const Walker& walker, int tick, double spare) {
    return std::ranges::any_of(world.index().patrols(), [&](const Patrol& patrol) {
        const Placed& placed = *patrol.placed;
        const Vec2 at = patrol.at(tick * tickSeconds).position;
        return glm::distance(at, walker.position) <
                   std::max(leastHarmRadius, placed.type->radius) + Walker::radius / 2 + spare &&
               !world.unlocked(placed) && withinHeightOf(world, walker, placed, world.heightAt(at, placed.layer));
    });
}

} // namespace triptych::iso

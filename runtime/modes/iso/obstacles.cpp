#include "runtime/modes/iso/obstacles.h"

#include "runtime/modes/iso/leg.h"

namespace triptych::iso {

bool barred(const World& world, const Walker& walker, Vec2 target) {
    const int samples = roundToInt(glm::distance(walker.position, target));
    for (int sample = 1; sample < samples; ++sample) {
        // Near a corner, the walker may slide past.
        const Vec2 point = blend(walker.position, target, static_cast<double>(sample) / samples);
        bool open = false;
        Rect::around(point, Vec2(2 * Walker::radius)).enclosing().forEach([&](IVec2 cell) {
            world.surfacesAt(cell, [&](const Surface& surface) {
                open =
                    open || (surface.passable() && surface.elevation <= walker.z + 1 + world.level().player.jumpHeight);
            });
        });
        if (!open)
            return true;
    }
    return false;
}

bool plain(const World& world, const IRect& cells, double z) {
    int level = 0;
    int other = 0;
    cells.forEach([&](IVec2 cell) {
        world.surfacesAt(cell, [&](const Surface& surface) {
            const bool easy = surface.layer == groundLayer && surface.elevation == z && surface.slope.flat() &&
                              surface.passable() && surface.footing != Footing::Harmful;
            ++(easy ? level : other);
        });
    });
    if (other > 0 || level != cells.size().x * cells.size().y)
        return false;
    const Rect swept{middleOf(cells.min), middleOf(cells.max - 1)};
    const auto inTheWay = [&](const Placed& placed, const Rect& extent) {
        const bool harms = placed.role() == Role::Hazard && !world.unlocked(placed);
        const Rect nearby = swept.grown((harms ? placed.type->radius + 0.1 : placed.solidRadius()) + Walker::radius);
        other += (harms || placed.solidRadius() > 0) && glm::all(glm::lessThan(nearby.min, extent.max)) &&
                 glm::all(glm::lessThan(extent.min, nearby.max));
    };
    world.index().forEachIn(
        swept.grown(world.index().widest() + 0.1 + Walker::radius).enclosing(),
        [&](const Placed& placed) { inTheWay(placed, {placed.object->position, placed.object->position}); });
    if (!world.withRole(Role::Hazard).empty()) {
        cells.forEach([&](IVec2 cell) {
            for (const Placed* placed : world.index().covering(cell))
                inTheWay(*placed, placed->extent());
        });
        for (const auto& [extent, zone] : world.index().zones())
            inTheWay(*zone, extent);
    }
    return other == 0;
}

bool occupied(const World& world, Vec2 point, double z) {
    bool found = false;
    world.index().forEachIn(
        Rect{point, point}.grown(world.index().widest() + Walker::radius).enclosing(), [&](const Placed& placed) {
            found = found ||
                    (standsInTheWay(placed) && placed.type->height > 0 &&
                     glm::distance(point, placed.object->position) < placed.solidRadius() + Walker::radius - 0.02 &&
                     world.heightOf(placed) == z);
        });
    return found;
}

} // namespace triptych::iso

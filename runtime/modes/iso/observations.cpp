// What the game shows of itself to trails, overlays and reports.
#include "runtime/modes/iso/bot.h"
#include "runtime/modes/iso/contact.h"

namespace triptych::iso {
namespace {

/// Cells around the player whose obstacles are shown.
constexpr int guidedReach = 7;

Guide pathThrough(const World& world, const std::vector<Vec2>& points, int layer) {
    Guide guide;
    for (const Vec2 point : points)
        guide.points.push_back(raised(point, world.heightAt(point, layer)));
    return guide;
}

} // namespace

Spot Game::spot() const {
    return {raised(walker_.position, walker_.z)};
}

std::vector<Guide> Game::guides() const {
    std::vector<Guide> all{Guide::circle(spot().at, Walker::radius)};
    const IRect around = IRect::at(floorToInt(walker_.position), IVec2(1)).grown(guidedReach);
    around.forEach([&](IVec2 cell) {
        world_.surfacesAt(cell, [&](const Surface& surface) {
            if (!surface.passable() || surface.footing == Footing::Harmful)
                all.push_back(
                    Guide::box(Rect::at(cell, Vec2(1)).grown(-0.04),
                               surface.wall ? world_.heightAt(Vec2(cell) + 0.5, surface.layer) : surface.elevation));
        });
    });
    world_.index().forEachIn(around, [&](const Placed& placed) {
        const double reach = placed.role() == Role::Hazard ? placed.type->radius : placed.solidRadius();
        if (reach > 0 && !placed.zone())
            all.push_back(Guide::circle(raised(placed.object->position, world_.heightOf(placed)), reach));
    });
    for (const auto& [extent, zone] : world_.index().zones()) {
        std::vector<Vec2> corners;
        for (int index = 0; index <= zone->object->outline.size() && !zone->object->outline.empty() &&
                            extent.enclosing().intersects(around);
             ++index)
            corners.push_back(zone->object->position + zone->object->outline[index % zone->object->outline.size()]);
        all.emplace_back(pathThrough(world_, corners, zone->layer)).kind = Guide::Kind::Collision;
    }
    for (const Patrol& patrol : world_.index().patrols()) {
        const Vec2 at = patrol.at(ticks() * tickSeconds).position;
        all.push_back(pathThrough(world_, patrol.path.points(), patrol.placed->layer));
        all.push_back(
            Guide::circle(raised(at, world_.heightAt(at, patrol.placed->layer)), patrol.placed->type->radius));
    }
    return all;
}

std::vector<Measure> Game::measures() const {
    return {{"livesLost", tr("Lives lost"), {1.0 * deaths_}},
            {"falls", tr("Falls"), {1.0 * falls_}},
            {"pickups", tr("Pickups"), {1.0 * count(Role::Pickup)}}};
}

Guide Explorer::aim(const Simulation& game) const {
    std::vector<Vec2> points;
    std::ranges::transform(legs_, std::back_inserter(points), &Leg::target);
    Guide guide{Guide::Kind::Aim, pathThrough(static_cast<const Game&>(game).world(), points, groundLayer).points};
    guide.points.insert(guide.points.begin(), game.spot().at);
    return guide;
}

} // namespace triptych::iso

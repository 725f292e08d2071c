#include "runtime/modes/race/collisions.h"

namespace triptych::race {
namespace {

constexpr double bounce = 1.25;
constexpr double yawInertia = 9;
constexpr double boatReach = Boat::hullReach + Boat::hullRadius;

/// A blow off the middle also swings the boat, so that it glances off.
void knock(Boat& boat, Vec2 where, Vec2 change) {
    boat.velocity += change;
    boat.yawRate += cross(where - boat.pose.at, change) / yawInertia;
}

/// Off something that does not move.
double rebound(Boat& boat, Vec2 where, Vec2 outward, double overlap) {
    if (overlap <= 0)
        return 0;
    boat.pose.at += outward * overlap;
    const double impact = std::max(0.0, -glm::dot(boat.velocity, outward));
    knock(boat, where, outward * (impact * bounce));
    return impact;
}

double hitPost(Boat& boat, Vec2 post) {
    const Vec2 where = boat.keel().nearest(post);
    return rebound(boat, where, unit(where - post), Boat::hullRadius + Gate::postRadius - glm::length(where - post));
}

double runAground(Boat& boat, const Island& island) {
    // Only an edit or a start on land puts the keel itself ashore.
    for (const Vec2 point : {boat.pose.at, boat.keel().from, boat.keel().to}) {
        if (!island.contains(point))
            continue;
        const Segment way = island.bridgeFrom({point, point});
        return rebound(boat, point, unit(way.to - way.from), way.length() + Boat::hullRadius);
    }
    const Segment gap = island.bridgeFrom(boat.keel());
    const Vec2 outward = gap.length() > 1e-6 ? gap.from - gap.to : gap.from - island.at();
    return rebound(boat, gap.from, unit(outward), Boat::hullRadius - gap.length());
}

} // namespace

double collide(Boat& first, Boat& second) {
    if (squared(first.pose.at - second.pose.at) > 4 * boatReach * boatReach)
        return 0;
    const Segment gap = first.keel().bridgeTo(second.keel());
    const double overlap = 2 * Boat::hullRadius - gap.length();
    if (overlap <= 0)
        return 0;
    const Vec2 apart = unit(gap.length() > 1e-6 ? gap.to - gap.from : second.pose.at - first.pose.at);
    const double firstGives = second.mass() / (first.mass() + second.mass());
    const double impact = std::max(0.0, glm::dot(first.velocity - second.velocity, apart));
    first.pose.at -= apart * (overlap * firstGives);
    second.pose.at += apart * (overlap * (1 - firstGives));
    knock(first, gap.from, -apart * (impact * bounce * firstGives));
    knock(second, gap.to, apart * (impact * bounce * (1 - firstGives)));
    return impact;
}

double collide(Boat& boat, const Course& course) {
    const auto within = [&](Vec2 centre, double radius) {
        return squared(boat.pose.at - centre) < (radius + boatReach) * (radius + boatReach);
    };
    double impact = 0;
    for (const Gate& gate : course.gates)
        if (within(gate.at(), gate.source.width / 2 + Gate::postRadius))
            for (const Vec2 post : {gate.posts().from, gate.posts().to})
                impact = std::max(impact, hitPost(boat, post));
    for (const Island& island : course.islands)
        if (within(island.at(), island.source.radius))
            impact = std::max(impact, runAground(boat, island));
    return impact;
}

} // namespace triptych::race

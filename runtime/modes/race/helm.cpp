#include "runtime/modes/race/helm.h"

#include "runtime/modes/race/game.h"
#include "runtime/modes/race/pilotage.h"

namespace triptych::race {
namespace {

constexpr int ticksUntilStalled = toTicks(1.5);

double sideOf(double value) {
    return value < 0 ? -1 : 1;
}

/// The sine of the angle to steer through, held at 1 for anything abaft the beam.
double errorOf(Vec2 bearing) {
    return bearing.x > 0 ? bearing.y : sideOf(bearing.y);
}

/// A push away from something in the way, which grows as it comes nearer and more directly ahead.
double nudgeFrom(Vec2 relative, double lookAhead, double berth) {
    if (relative.x < -2 || relative.x > lookAhead || std::abs(relative.y) > berth)
        return 0;
    return -sideOf(relative.y) * (1 - std::max(0.0, relative.x) / lookAhead) *
           std::min(1.0, 2 * (1 - std::abs(relative.y) / berth));
}

/// It is small beside the pull of the racing line, so the boat keeps racing and slips past.
double nudge(const Game& game, int racer) {
    const Boat& boat = game.racer(racer).boat;
    const auto relative = [&](Vec2 point) { return relativeTo(point - boat.pose.at, boat.pose.forward); };
    double fromBoats = 0;
    for (const Racer& other : game.racers())
        if (&other.boat != &boat)
            fromBoats +=
                nudgeFrom(relative(other.boat.pose.at), 12 + 2 * std::max(0.0, boat.speed() - other.boat.speed()), 4.2);
    double fromPosts = 0;
    for (const Gate& gate : game.course().gates)
        if (squared(gate.at() - boat.pose.at) < 90 * 90)
            for (const Vec2 post : {gate.posts().from, gate.posts().to})
                fromPosts += nudgeFrom(relative(post), 12, 2.6);
    return 0.28 * std::clamp(fromBoats, -1.0, 1.0) + 0.35 * fromPosts;
}

} // namespace

Vec2 Helm::aimAtGate(const Game& game, int racer) {
    const Racer& me = game.racer(racer);
    const Gate& gate = game.course().gate(me.passed);
    const Vec2 where = gate.locate(me.boat.pose.at);
    const double halfWidth = gate.source.width / 2;
    const double runUp = std::clamp(1.3 * game.level().boat.turningRadius(), 14.0, 40.0);
    const auto nearGate = [&](Vec2 offset) {
        return shortOfLand(game.course(), gate.at(), gate.at() + turnedBy(offset, gate.facing));
    };
    returning_ = returning_ || where.x > 0;
    if (returning_) {
        const Vec2 turningPoint = nearGate({-1.6 * runUp, sideOf(where.y) * (halfWidth + 6)});
        returning_ = where.x > gate.locate(turningPoint).x / 1.6;
        if (returning_)
            return turningPoint;
    }

    // The inside of the coming turn draws the aim more and more as the gate comes closer.
    const double closeness = std::clamp(1.25 - glm::length(where) / 90, 0.0, 1.0);
    const double inside =
        std::clamp(2.5 * cross(gate.facing, unit(game.course().gate(me.passed + 1).at() - gate.at())), -1.0, 1.0);
    const double room = std::max(0.0, halfWidth - 4.5);
    const double shift =
        room * std::clamp(inside * closeness * blend(0.35, 0.95, skill_) + wander_ * (1 - 0.8 * skill_), -1.0, 1.0);
    // From far to one side it comes round to meet the gate more squarely, and at the last it looks through.
    const double aside = std::abs(where.y - shift);
    const double lead = std::clamp(0.8 * aside + 0.45 * where.x, 0.0, 1.5 * runUp) - std::max(0.0, 4 - aside);
    return nearGate({-lead, shift});
}

double Helm::throttle(const Game& game, int racer, Vec2 bearing) const {
    const Racer& me = game.racer(racer);
    const Handling& handling = game.level().boat;
    const Gate& gate = game.course().gate(me.passed);
    const double speed = std::max(0.0, me.boat.speed());
    // The circle that leads to the aim must be one that the boat can hold, slide and all.
    const double distance = glm::length(aim_ - me.boat.pose.at) + 4;
    const double turnRate = 1 / (1 / (handling.turnRate * degree) + 1 / handling.grip);
    const double toHoldCircle = turnRate * distance / std::max(0.05, 2 * std::abs(errorOf(bearing)));
    const double bend = 1 - glm::dot(me.boat.pose.forward, unit(game.course().gate(me.passed + 1).at() - gate.at()));
    const bool cornering = glm::length(gate.at() - me.boat.pose.at) < 1.2 * speed || bearing.x < 0.8;
    const double lift = cornering ? std::min(1.0, std::max(bend, 2 * (1 - bearing.x))) * blend(0.5, 0.3, skill_) : 0;
    // With land ahead it takes off way, which tightens its turn.
    const Vec2 at = me.boat.pose.at;
    if (speed > 3 && !offshore(game.course(), {at, at + me.boat.velocity * (0.3 + 0.9 / turnRate)}, Boat::hullRadius))
        return speed > 6 ? -0.6 : 0.1;
    return std::clamp(std::min(blend(0.8, 1.0, skill_) - lift, 1 + 0.5 * (toHoldCircle - speed)),
                      speed > 4 ? 0.0 : 0.45, 1.0);
}

bool Helm::wantsToFire(const Game& game, int racer) {
    constexpr double range = 70;
    const double aggression = game.level().rules.aggression;
    const Racer& me = game.racer(racer);
    if (!gunner_ || me.reloading > 0 || me.passed == 0 || me.finished())
        return false;
    for (const Racer& other : game.racers()) {
        const Vec2 offset = other.boat.pose.at - me.boat.pose.at;
        if (&other == &me || other.finished() || squared(offset) > range * range)
            continue;
        const Vec2 drift =
            (other.boat.velocity - me.boat.velocity) * (glm::length(offset) / game.level().cannon.shellSpeed);
        const Vec2 mark = relativeTo(offset + drift, me.boat.pose.forward);
        if (mark.x > 5 && std::abs(mark.y) < blend(4.0, 1.3, skill_))
            return random_.chance(0.05 * aggression * aggression * aggression);
    }
    return false;
}

Input Helm::next(const Game& game, int racer) {
    const Boat& boat = game.racer(racer).boat;
    wander_ = std::clamp(wander_ * 0.998 + random_.between(-0.04, 0.04), -1.0, 1.0);
    aim_ = roundLand(game.course(), {boat.pose.at, aimAtGate(game, racer)}, boat.pose.forward, detour_);
    // It steers where the boat is going, which in a slide is not where it points.
    const Vec2 track = unit(boat.pose.forward * 6.0 + (boat.speed() > 0 ? boat.velocity * 0.5 : Vec2(0)));
    const Vec2 bearing = relativeTo(unit(aim_ - boat.pose.at), track);
    const auto stick = [](double value) { return roundToInt(std::clamp(value, -1.0, 1.0) * Input::full); };

    stalled_ = game.started() && backing_ == 0 && squared(boat.velocity) < 0.7 ? stalled_ + 1 : 0;
    if (stalled_ > ticksUntilStalled)
        backing_ = toTicks(random_.between(1.5, 3.5));
    if (backing_ > 0) {
        --backing_;
        return {stick(-3 * errorOf(bearing) + 2 * wander_), Input::full};
    }
    const double rudder = 3.2 * (errorOf(bearing) + nudge(game, racer)) - 0.9 * boat.yawRate;
    const int power = stick(throttle(game, racer, bearing));
    return {stick(rudder), -power, wantsToFire(game, racer)};
}

} // namespace triptych::race

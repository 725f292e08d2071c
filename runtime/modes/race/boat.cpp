#include "runtime/modes/race/boat.h"

namespace triptych::race {
namespace {

/// Where the hull is buoyed up: along the boat and to starboard, the two at the stern first.
constexpr std::array floats{Vec2(-1.9, -0.8), Vec2(-1.9, 0.8), Vec2(1.9, -0.8), Vec2(1.9, 0.8)};
constexpr double draught = 0.36;
constexpr double hullDepth = 1.3;
constexpr double heaveDamping = 4.2; ///< 1/s
/// The squares of the radii of gyration.
constexpr double pitchInertia = 3.1;
constexpr double rollInertia = 0.85;
constexpr double steepestTilt = 0.9;
constexpr double asternThrust = 0.45;

/// Moves toward a target at a rate, for one tick.
void ease(double& value, double target, double rate) {
    value += (target - value) * rate * tickSeconds;
}

/// What the water does to the hull in one tick.
struct Buoyancy {
    double lift = 0;    ///< m/s² for a dry boat
    Vec2 torque{0};     ///< in pitch and in roll
    Vec2 slope{0};      ///< of the sea, along and across
    double wetness = 0; ///< 1 for a dry boat at rest
    double propellerDepth = 0;
    double churn = 0; ///< the mean square of the speed at which hull and water meet
};

Buoyancy feelWater(Boat& boat, const Surface& surface) {
    constexpr double each = 1.0 / floats.size();
    Buoyancy sum;
    boat.slam = 0;
    for (std::size_t index = 0; index < floats.size(); ++index) {
        const Vec2 arm = floats[index];
        const double sea = surface.heightAt(boat.pose.placeOf(arm), boat.sway[index]);
        // The limit is for an edit that changes the sea at a stroke.
        const double seaClimb =
            std::clamp((sea - std::exchange(boat.seaBefore[index], sea)) * ticksPerSecond, -8.0, 8.0);
        const double depth = std::clamp(sea - boat.pose.heightAt(arm) + draught, 0.0, hullDepth) / draught;
        const double closing = seaClimb - (boat.climb + arm.x * boat.pitchRate + arm.y * boat.rollRate);
        const double contact = std::min(1.0, 2 * depth);
        const double lift = each * std::max(0.0, gravity * depth + heaveDamping * closing * contact);
        sum.lift += lift;
        sum.torque += arm * lift;
        sum.slope += each * sea / arm;
        sum.wetness += each * depth;
        sum.churn += each * closing * closing * contact;
        if (arm.x < 0)
            sum.propellerDepth += (sea - boat.pose.heightAt(arm) + 2.4 * draught) / draught / 2;
        else
            boat.slam = std::max(boat.slam, closing * contact);
    }
    return sum;
}

void tilt(double& angle, double& rate, double acceleration) {
    rate += (acceleration - 0.8 * rate) * tickSeconds;
    angle += rate * tickSeconds;
    if (std::abs(angle) > steepestTilt) {
        angle = std::copysign(steepestTilt, angle);
        rate = 0;
    }
}

} // namespace

Pose Pose::toward(const Pose& other, double share) const {
    return {blend(at, other.at, share), unit(blend(forward, other.forward, share)), blend(height, other.height, share),
            blend(pitch, other.pitch, share), blend(roll, other.roll, share)};
}

void Boat::launch(Vec2 at, Vec2 forward, const Surface& surface) {
    *this = {.pose = {at, forward, surface.heightAt(at)}, .water = water};
    for (std::size_t index = 0; index < floats.size(); ++index)
        seaBefore[index] = surface.heightAt(pose.placeOf(floats[index]), sway[index], Surface::stepsFromAfar);
}

void Boat::advance(Input input, const Handling& handling, const Surface& surface) {
    ease(rudder, static_cast<double>(input.x) / Input::full, 7);
    ease(revs, static_cast<double>(-input.y) / Input::full, 3);
    const Buoyancy sea = feelWater(*this, surface);
    const double lightness = dryMass / mass();
    const double bite = std::clamp(sea.propellerDepth, 0.0, 1.0);
    const Vec2 motion = relativeTo(velocity, pose.forward);
    const double pace = motion.x / handling.topSpeed;

    const double thrust = revs * (revs < 0 ? asternThrust : 1) * bite;
    // It equals full thrust at top speed, and grows with how deep the hull sits and how hard it meets the waves.
    const double depthDrag = sea.wetness * (0.6 + 0.4 * sea.wetness);
    const double drag =
        depthDrag * pace * (0.15 + 0.85 * std::abs(pace)) * (pace < 0 ? 2.5 : 1) + 0.3 * sea.churn * pace;
    const double slide = -motion.y * handling.grip * std::min(1.0, 2 * sea.wetness);
    const Vec2 push = Vec2((thrust - drag) * handling.acceleration, slide) - sea.slope * (0.5 * sea.lift);
    velocity += turnedBy(push, pose.forward) * (lightness * tickSeconds);
    pose.at += velocity * tickSeconds;
    ease(load, std::abs(thrust) * std::clamp(0.5 + 0.5 * drag + 2 * sea.slope.x, 0.0, 2.0), 10);

    // The propeller's wash steers a boat that is barely moving.
    const double authority = std::clamp(1.6 * pace + 0.55 * revs, -0.7, 1.0) * bite;
    ease(yawRate, rudder * authority * handling.turnRate * degree, 3.5 * lightness);
    pose.forward = unit(pose.forward + rightOf(pose.forward) * (yawRate * tickSeconds));

    climb += (sea.lift * lightness - gravity) * tickSeconds;
    pose.height += climb * tickSeconds;
    // Thrust lifts the bow, and a planing hull leans into its turn.
    tilt(pose.pitch, pitchRate,
         (sea.torque.x + 5 * thrust * std::min(1.0, 0.4 + std::abs(pace))) * lightness / pitchInertia);
    tilt(pose.roll, rollRate, (sea.torque.y - 0.5 * std::clamp(slide, -7.0, 7.0)) * lightness / rollInertia);
}

Segment3 Boat::hull() const {
    constexpr double aboveWaterline = 0.45;
    const auto end = [&](Vec2 onBoard) {
        return raised(pose.placeOf(onBoard), pose.heightAt(onBoard) + aboveWaterline);
    };
    return {end({-hullReach, 0}), end({hullReach, 0})};
}

} // namespace triptych::race

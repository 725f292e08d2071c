#pragma once

#include "runtime/modes/race/geometry.h"
#include "runtime/modes/race/sea.h"
#include "runtime/sim/simulation.h"

namespace triptych::race {

/// Where a boat is and how it lies.
struct Pose {
    Vec2 at{0};
    Vec2 forward{0, -1};
    double height = 0; ///< of the line that a dry boat floats at
    double pitch = 0;  ///< metres of rise for each metre toward the bow
    double roll = 0;   ///< and toward starboard

    /// The height of that line at a point given along the boat and to its starboard.
    [[nodiscard]] double heightAt(Vec2 onBoard) const { return height + onBoard.x * pitch + onBoard.y * roll; }
    [[nodiscard]] Vec2 placeOf(Vec2 onBoard) const { return at + turnedBy(onBoard, forward); }
    [[nodiscard]] Pose toward(const Pose& other, double share) const;
};

/// A hull on the water. It knows nothing of the race.
struct Boat {
    static constexpr double dryMass = 1200;
    static constexpr double mostWater = 700;
    /// The one capsule that collides and is hit.
    static constexpr double hullRadius = 2.35 / 2;
    static constexpr double hullReach = 2; ///< from the middle to the centre of either end

    Pose pose;
    Vec2 velocity{0};
    double climb = 0;
    double yawRate = 0;
    double pitchRate = 0;
    double rollRate = 0;
    double rudder = 0;
    double revs = 0; ///< negative astern
    double load = 0; ///< how hard the engine works: 0 in the air, 1 at speed on flat water
    double water = 0;
    /// How fast the bow is being driven into a wave, or 0.
    double slam = 0;
    /// The height of the sea under each float at the last tick, and how far sideways its water was.
    std::array<double, 4> seaBefore{};
    std::array<Vec2, 4> sway{};

    /// At rest on the surface.
    void launch(Vec2 at, Vec2 forward, const Surface& surface);
    void advance(Input input, const Handling& handling, const Surface& surface);

    [[nodiscard]] double mass() const { return dryMass + water; }
    [[nodiscard]] double speed() const { return glm::dot(velocity, pose.forward); }
    [[nodiscard]] Segment keel() const { return {pose.placeOf({-hullReach, 0}), pose.placeOf({hullReach, 0})}; }
    [[nodiscard]] Segment3 hull() const;
};

} // namespace triptych::race

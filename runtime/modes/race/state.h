#pragma once

#include "runtime/modes/race/helm.h"

namespace triptych::race {

/// A spot that a boat's stern has passed.
struct WakePoint {
    Vec2 at{0};
    double strength = 0;
};

/// A boat and how its race is going. Times are in ticks from the start signal.
struct Racer {
    static constexpr int wakeTicks = 10;

    Boat boat;
    Pose before; ///< at the tick before
    Helm helm;   ///< unused by the player's boat
    /// How many gates it has passed, the start included, and so the number of its next gate.
    int passed = 0;
    int passedAt = 0;
    /// How long after the leader it passed its last gate.
    int behind = 0;
    int lapStart = 0;
    int lastLap = 0;
    int bestLap = 0;
    int finishTime = 0;
    int reloading = 0;
    int hitsGiven = 0;
    int hitsTaken = 0;
    int wrongWayTicks = 0;
    bool missedGate = false;
    /// The newest first, one for every `wakeTicks`.
    std::array<WakePoint, 30> wake{};

    [[nodiscard]] bool finished() const { return finishTime > 0; }
    [[nodiscard]] bool wrongWay() const { return wrongWayTicks > toTicks(1.5); }
};

/// How the player's race has gone, for reports.
struct Log {
    /// Each leg's number, and the ticks that it took.
    std::vector<std::pair<int, int>> legs;
    int place = 0;
    int overtakes = 0;
    int missedGates = 0;
    double mostWater = 0;
};

/// What the log needs of the player's boat before a tick.
struct Standing {
    int passed;
    int passedAt;
    int hitsTaken;
    bool missedGate;
};

struct Shell {
    Vec3 at{0};
    Vec3 velocity{0};
    int owner = 0;
};

/// Something for the picture to show for a moment.
struct Burst {
    enum class Kind { Muzzle, Splash, Hit, Spray };
    static constexpr int lifeTicks = 60;

    Kind kind = Kind::Splash;
    Vec3 at{0};
    Vec3 velocity{0};
    int tick = 0;
};

} // namespace triptych::race

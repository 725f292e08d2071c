#pragma once

#include "runtime/modes/galaga/formation.h"
#include "runtime/modes/galaga/schedule.h"

namespace triptych::galaga {

/// Half the width of an enemy, as a shot finds it.
constexpr double enemyRadius = 7;
constexpr double shipRadius = 5;
/// Between the two ships of a pair.
constexpr double dualGap = 15;
constexpr double beamLength = 84;
constexpr double beamRadius = 20; ///< at its foot

/// Something that moves, with where it was a tick ago for the picture to blend from.
struct Body {
    Vec2 position{0};
    Vec2 previous{0};

    void jumpTo(Vec2 to) { position = previous = to; }
    [[nodiscard]] Vec2 velocity() const { return position - previous; }
    /// Also true if they passed each other within the tick, as fast things do.
    [[nodiscard]] bool meets(const Body& other, double reach) const {
        const Vec2 gap = position - other.position;
        return std::abs(gap.x) < reach && (std::abs(gap.y) < reach || gap.y * (previous.y - other.previous.y) < 0);
    }
    [[nodiscard]] Vec2 shown(double fraction) const { return blend(previous, position, fraction); }
};

struct Enemy : Body {
    enum class Doing { Waiting, Entering, Joining, Sitting, Diving, Beaming, Leaving, Gone };

    /// Its slot is its name: an edit to the level finds it by that.
    IVec2 place{0};
    Vec2 home{0};
    Arrival arrival;
    Doing doing = Doing::Waiting;
    int ticksAtIt = 0;
    int hitsTaken = 0;
    Vec2 heading{0, 1};
    std::shared_ptr<const Curve> route;
    Vec2 routeOffset{0}; ///< an escort flies its leader's route, beside it
    double flown = 0;
    double pace = 0;
    bool meansToBeam = false;
    int escorts = 0;
    int volleysLeft = 0;
    int burstLeft = 0;
    int reload = 0;

    [[nodiscard]] const EnemyType& type() const { return *arrival.type; }
    [[nodiscard]] bool present() const { return doing != Doing::Waiting && doing != Doing::Gone; }
    [[nodiscard]] bool attacking() const {
        return doing == Doing::Diving || doing == Doing::Beaming || doing == Doing::Leaving;
    }
    /// How far its beam is out, from 0 to 1.
    [[nodiscard]] double beam() const;
    void begin(Doing next) {
        doing = next;
        ticksAtIt = 0;
    }
};

struct Shot : Body {
    Vec2 step{0};
    int firedAt = 0; ///< the two shots of a pair share this
};

struct Ship : Body {
    enum class Doing { Flying, BeingCaptured, Lost };

    Doing doing = Doing::Flying;
    int ticksAtIt = 0;
    bool dual = false;
    int shield = 0; ///< ticks of safety left
    int reload = 0;
    bool triggerHeld = false;

    /// The middle of each of its hulls; the second counts only with dual fire.
    [[nodiscard]] double hullX(int hull) const { return position.x + (dual ? (hull - 0.5) * dualGap : 0); }
    [[nodiscard]] int hulls() const { return dual ? 2 : 1; }
};

/// The player's ship in the enemy's hands.
struct Captive : Body {
    IVec2 captor{0}; ///< the slot of the enemy that took it
    Vec2 home{0};
    bool freed = false; ///< on its way back to the player
};

struct Blast {
    static constexpr int ticks = 50;
    Vec2 position{0};
    int startedAt = 0;
    Colour colour;
    bool large = false;
    int points = 0; ///< shown if above 0
};

struct Tally {
    std::int64_t score = 0;
    int lives = 0; ///< with the ship in play
    int shotsFired = 0;
    int hits = 0;
    int stageKills = 0;
    int captures = 0;
    int rescues = 0;
};

} // namespace triptych::galaga

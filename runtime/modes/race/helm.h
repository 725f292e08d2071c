#pragma once

#include "runtime/core/random.h"
#include "runtime/modes/race/boat.h"

namespace triptych::race {

class Game;

/// Drives a boat with the player's controls and nothing else. The rivals and the player's bot each have one.
class Helm {
public:
    Helm() = default;
    /// Skill is from 0 to 1.
    Helm(Seed seed, double skill, bool gunner) : random_(seed), skill_(skill), gunner_(gunner) {}

    Input next(const Game& game, int racer);
    void retrain(double skill, bool gunner) {
        skill_ = skill;
        gunner_ = gunner;
    }
    /// The point that it last steered for.
    [[nodiscard]] Vec2 aim() const { return aim_; }
    void addTo(Hasher& hasher) const { hasher.add(random_.state(), wander_, stalled_, backing_, returning_, detour_); }

private:
    Vec2 aimAtGate(const Game& game, int racer);
    [[nodiscard]] double throttle(const Game& game, int racer, Vec2 bearing) const;
    bool wantsToFire(const Game& game, int racer);

    Random random_{Seed{}};
    double skill_ = 1;
    bool gunner_ = false;
    Vec2 aim_{0};
    double wander_ = 0;
    int stalled_ = 0; ///< ticks
    int backing_ = 0; ///< ticks still to go astern
    /// It has missed its gate, and is on its way back behind it.
    bool returning_ = false;
    /// The side on which it is going round land, or 0.
    int detour_ = 0;
};

} // namespace triptych::race

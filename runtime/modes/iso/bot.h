#pragma once

#include "runtime/core/random.h"
#include "runtime/modes/iso/game.h"
#include "runtime/modes/iso/solver.h"

#include <deque>

namespace triptych::iso {

/// Follows the solver's way through the level, picks up what lies near it, and waits for patrols to pass.
class Explorer final : public Bot {
public:
    Explorer(Seed seed, Skill skill) : seed_(seed), random_(seed), skill_(skill) {}

    Input next(const Simulation& simulation) override;
    [[nodiscard]] Guide aim(const Simulation& game) const override;
    [[nodiscard]] bool gaveUp() const override { return gaveUp_; }

private:
    void planNextVisit(const Game& game);
    bool planForExtra(const Game& game, Search& search);
    bool follow(Search& search, const Visit& visit);
    /// The first tick from now at which a patrol would strike, if the bot waited so long and then went on.
    [[nodiscard]] int ticksUntilHarm(const Game& game, int wait) const;
    struct Wait {
        int ticks = 0;
        bool safe = false;
    };
    /// The shortest wait that is safe, or else the one after which the bot gets farthest.
    [[nodiscard]] Wait waitForPatrols(const Game& game) const;
    /// Makes one jump of the next few legs if that is safer, and gives the time to wait first.
    int dodgePatrols(const Game& game);

    Seed seed_;
    Random random_;
    Skill skill_;
    /// Keeps alive the objects that the visits point at.
    std::optional<World> planned_;
    std::deque<Visit> visits_;
    std::deque<Leg> legs_;
    /// Where the last leg is meant to end.
    Walker expected_;
    int ticksInLeg_ = 0;
    int pause_ = 0;
    bool lookedOut_ = false;
    int deaths_ = 0;
    int setbacks_ = 0;
    Touched passedOver_;
    bool gaveUp_ = false;
};

} // namespace triptych::iso

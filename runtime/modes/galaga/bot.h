#pragma once

#include "runtime/modes/galaga/game.h"

namespace triptych::galaga {

/// Dodges and aims. It sees a danger only after its reaction time, and misjudges where things will be.
class Pilot final : public Bot {
public:
    Pilot(Seed seed, Skill skill);
    Input next(const Simulation& simulation) override;
    [[nodiscard]] Guide aim(const Simulation& game) const override;

private:
    /// Where and when something will cross the ship's row.
    struct Danger {
        double x;
        double drift; ///< sideways, each tick
        double arrives;
        double leaves;
        double reach;
    };

    void decide(const Game& game);
    void watch(const Game& game);
    /// Where a shot fired now would have to be, for each thing worth shooting.
    template <class Visit>
    void forEachTarget(const Game& game, Visit visit) const;
    [[nodiscard]] double riskOfGoingTo(const Game& game, double x) const;

    Random random_;
    int reactionTicks_;
    double aimError_;
    std::vector<Danger> dangers_;
    double goal_ = 0;
    double misjudged_ = 0;
    int untilDecision_ = 0;
    bool fired_ = false;
};

} // namespace triptych::galaga

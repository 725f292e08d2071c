#pragma once

#include "runtime/core/cancel.h"
#include "runtime/modes/race/game.h"

namespace triptych::race {

/// Drives the player's boat as a rival would, and gives up when it has made no gate for far too long.
class Skipper final : public Bot {
public:
    Skipper(Seed seed, Skill skill);

    Input next(const Simulation& simulation) override;
    [[nodiscard]] Guide aim(const Simulation& game) const override;
    [[nodiscard]] bool gaveUp() const override { return gaveUp_; }

private:
    Helm helm_;
    bool gaveUp_ = false;
};

/// One lap by a lone AI boat.
struct Trial {
    struct Sample {
        Vec2 at;
        double speed;
    };

    std::vector<Sample> line;
    /// 0 if it did not get round. Then the line ends where it came nearest to the gate that it could not pass.
    int lapTicks = 0;
    int failedGate = 0;
};

Trial driveTrial(const RaceLevel& level, const Cancellation& cancellation = {});

/// How long a boat may take over a leg before it counts as stuck.
int patienceFor(double legLength, const Handling& handling);

} // namespace triptych::race

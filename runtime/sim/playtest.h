#pragma once

#include "runtime/sim/replay.h"

namespace triptych {

/// A game that a bot is playing.
class BotRun {
public:
    BotRun(const LevelPtr& level, Seed seed, Skill skill = Skill::Regular);

    /// Plays on to `tick`, or to the end of the run if that comes first.
    void playTo(int tick, Recording* recording = nullptr);
    RunResult finish(Recording* recording = nullptr);
    [[nodiscard]] const Simulation& game() const { return *game_; }

private:
    std::unique_ptr<Simulation> game_;
    std::unique_ptr<Bot> bot_;
    int limit_;
};

Replay recordBotRun(const LevelPtr& level, Seed seed, Skill skill = Skill::Regular);

/// Runs with consecutive seeds, on all cores. The results do not depend on the number of threads.
std::vector<RunResult> playtest(const LevelPtr& level, Seed first, int runs, Skill skill = Skill::Regular);

} // namespace triptych

#pragma once

#include "runtime/sim/replay.h"

namespace triptych {

/// A game with its past, so that it can be taken back to any tick and played on from there.
class Run {
public:
    struct Mark {
        int tick;
        Mishap mishap;
    };

    Run(LevelPtr level, PlayOptions options);
    /// At its start, with all of the replay ahead of it.
    explicit Run(const Replay& replay);

    [[nodiscard]] const Simulation& game() const { return *game_; }
    [[nodiscard]] const LevelPtr& level() const { return level_; }
    [[nodiscard]] const PlayOptions& options() const { return options_; }
    [[nodiscard]] int now() const { return game_->ticks(); }
    [[nodiscard]] int length() const { return countOf(inputs_); }
    /// For each tick from 0 to the length.
    [[nodiscard]] const std::vector<Spot>& trail() const { return trail_; }
    [[nodiscard]] const std::vector<Mark>& marks() const { return marks_; }

    /// What had followed this moment is forgotten.
    void step(Input input);
    /// One tick along what has happened already.
    void forward() { seek(now() + 1); }
    /// The game is as it was then, and the level as it is now.
    void seek(int tick);
    void adopt(LevelPtr level);

    /// Why it makes no replay. Empty if it does.
    [[nodiscard]] Text objectionToSaving() const;
    [[nodiscard]] Replay replay() const;

private:
    static constexpr int snapshotTicks = 5 * ticksPerSecond;

    /// There is one wherever the level was edited, so the ticks after it play out again on its level.
    struct Snapshot {
        LevelPtr level;
        std::unique_ptr<Simulation> game;
    };

    void begin();

    LevelPtr level_;
    PlayOptions options_;
    std::unique_ptr<Simulation> game_;
    std::vector<Snapshot> snapshots_;
    std::vector<Input> inputs_;
    std::vector<Spot> trail_;
    std::vector<Mark> marks_;
    /// The game has adopted a level since it last followed its history.
    bool edited_ = false;
};

} // namespace triptych

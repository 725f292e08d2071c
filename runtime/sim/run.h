#pragma once

#include "runtime/sim/replay.h"

#include <deque>

namespace triptych {

/// A game with its past, so that it can be taken back to any tick and played on from there.
class Run {
public:
    struct Mark {
        int tick;
        Mishap mishap;
        /// At the tick before, since a mishap may send the player back at once.
        Spot spot;
    };

    Run(LevelPtr level, PlayOptions options);
    /// At its start, with all of the replay ahead of it.
    explicit Run(const Replay& replay);

    [[nodiscard]] const Simulation& game() const { return *game_; }
    [[nodiscard]] const LevelPtr& level() const { return level_; }
    [[nodiscard]] const PlayOptions& options() const { return options_; }
    [[nodiscard]] int now() const { return game_->ticks(); }
    [[nodiscard]] int length() const { return countOf(inputs_); }
    /// For each tick up to the length, from 0 or from some ten minutes before.
    [[nodiscard]] const std::deque<Spot>& trail() const { return trail_; }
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
    /// A longer run keeps its snapshots further apart, and only the end of its trail.
    static constexpr int mostSnapshots = 120;
    static constexpr int longestTrail = mostSnapshots * snapshotTicks + 1;

    struct PackedInput {
        std::int8_t x = 0;
        std::int8_t y = 0;
        bool action : 1 = false;
        bool second : 1 = false;

        [[nodiscard]] Input unpacked() const { return {x, y, action, second}; }
    };

    /// There is one wherever the level was edited, so the ticks after it play out again on its level.
    struct Snapshot {
        LevelPtr level;
        std::unique_ptr<Simulation> game;
    };

    void begin();
    void thinSnapshots();

    LevelPtr level_;
    PlayOptions options_;
    std::unique_ptr<Simulation> game_;
    std::vector<Snapshot> snapshots_;
    std::deque<PackedInput> inputs_;
    std::deque<Spot> trail_;
    std::vector<Mark> marks_;
    /// The game has adopted a level since it last followed its history.
    bool edited_ = false;
};

} // namespace triptych

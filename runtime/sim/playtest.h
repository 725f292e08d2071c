#pragma once

#include "runtime/sim/replay.h"

#include <map>

namespace triptych {

/// Where runs went, in squares of the mode's grain.
class Heatmap {
public:
    struct Square {
        std::int64_t visits = 0;
        std::int64_t mishaps = 0;
        double height = 1e9; ///< the lowest, since players jump
        bool operator==(const Square&) const = default;
    };
    /// The level's part, and the square's column and row.
    using Key = std::tuple<int, int, int>;

    explicit Heatmap(double grain = 1) : grain_(grain) {}

    void observe(const Simulation& game);
    void add(const Heatmap& other);
    [[nodiscard]] double grain() const { return grain_; }
    [[nodiscard]] const std::map<Key, Square>& squares() const { return squares_; }

private:
    double grain_;
    std::map<Key, Square> squares_;
};

/// A game that a bot is playing.
class BotRun {
public:
    using AfterTick = std::function<void(Input, const Simulation&)>;

    BotRun(const LevelPtr& level, Seed seed, Skill skill = Skill::Regular, Cancellation cancellation = {});

    /// Plays on to `tick`, or to the end of the run if that comes first.
    void playTo(int tick, const AfterTick& afterTick = {});
    RunResult finish(const AfterTick& afterTick = {});
    [[nodiscard]] const Simulation& game() const { return *game_; }

private:
    std::unique_ptr<Simulation> game_;
    std::unique_ptr<Bot> bot_;
    int limit_;
    Cancellation cancellation_;
};

Replay recordBotRun(const LevelPtr& level, Seed seed, Skill skill = Skill::Regular);

struct PlaytestPlan {
    Seed first{};
    /// At each skill, with consecutive seeds.
    int runs = 1;
    std::vector<Skill> skills{Skill::Regular};
    /// 0 is one for each core. The results do not depend on it.
    int threads = 0;
};

struct PlayedRun : RunResult {
    Skill skill = Skill::Regular;
    Seed seed{};
    std::vector<Measure> measures{};
};

struct Playtest {
    LevelPtr level;
    PlaytestPlan plan;
    /// By skill, then by seed.
    std::vector<PlayedRun> runs;
    Heatmap heat;

    [[nodiscard]] std::span<const PlayedRun> runsAt(Skill skill) const;
};

/// `afterRun` is called on any of the threads. What a cancelled one returns means nothing.
Playtest playtest(const LevelPtr& level, const PlaytestPlan& plan, const Cancellation& cancellation = {},
                  const std::function<void()>& afterRun = {});

} // namespace triptych

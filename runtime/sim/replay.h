#pragma once

#include "runtime/sim/mode.h"

namespace triptych {

enum class Ending { Won, Lost, Timeout };
std::vector<Option> options(Type<Ending>);
std::string_view keyOf(Ending ending);

/// How a run ended.
struct RunResult {
    Ending outcome = Ending::Timeout;
    int ticks = 0;
    std::string hash;

    static RunResult of(const Simulation& game);
    bool operator==(const RunResult&) const = default;
};

/// The inputs of one run, and what they are claimed to lead to.
struct Recording {
    static constexpr int checkpointTicks = 300;
    static constexpr int longestTicks = 4 * 60 * 60 * ticksPerSecond;

    int rules = 0;
    Seed seed;
    Ending outcome = Ending::Timeout;
    int ticks = 0;
    std::string hash;
    /// Runs of equal input, each as [ticks, x, y, buttons].
    List<List<int>> inputs;
    /// The hash after every `checkpointTicks` ticks.
    List<std::string> checkpoints;
    UnknownKeys unknown;

    /// Notes the input that `game` has just been stepped with.
    void add(Input input, const Simulation& game);
    void forEachInput(const std::function<void(Input)>& visit) const;
    void finish(const Simulation& game);
    bool operator==(const Recording&) const = default;
};

struct Replay {
    LevelPtr level;
    Recording recording;
};

std::string writeReplay(const Replay& replay, const std::string& folder);
bool isReplay(const Node& root);
Result<Replay> readReplay(const Node& root, const std::string& folder, Modes modes);
Result<Replay> readReplay(std::string_view text, const std::string& folder, Modes modes);

struct Verdict {
    RunResult result; ///< what the inputs really lead to
    Text objection;   ///< empty if the replay is true
};

/// Plays the inputs again. `afterTick` sees the game after each tick.
Verdict verify(const Replay& replay, const std::function<void(const Simulation&)>& afterTick = {});

} // namespace triptych

#pragma once

#include "runtime/sim/playtest.h"

namespace triptych {

/// A mean, and the range that the true mean is in with 95% confidence.
struct Estimate {
    double mean = 0;
    double low = 0;
    double high = 0;
    int count = 0;
};

/// What one measure came to over many runs.
struct Summary {
    std::string_view key;
    Text label;
    Text along;
    std::vector<Estimate> estimates;
};

/// The share that was won, in percent, then the time of those runs, then the mode's own measures.
std::vector<Summary> summarize(std::span<const PlayedRun> runs);
/// Wilson's interval, in percent, which holds also where all or none were won.
Estimate winRate(std::span<const PlayedRun> runs);

Node::Object membersOf(const RunResult& result);
std::string playtestJson(const Playtest& playtest);
/// A row for each run.
std::string playtestCsv(const Playtest& playtest);

} // namespace triptych

#include "runtime/sim/statistics.h"

#include "runtime/schema/json.h"

namespace triptych {
namespace {

constexpr double z95 = 1.96;

Estimate estimateOf(const std::vector<double>& values) {
    const int count = countOf(values);
    double sum = 0;
    for (const double value : values)
        sum += value;
    const double mean = sum / std::max(1, count);
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    const double margin = count > 1 ? z95 * std::sqrt(squares / (count - 1) / count) : 0;
    return {mean, std::max(0.0, mean - margin), mean + margin, count};
}

Node rounded(double value) {
    return {std::floor(value * 1000 + 0.5) / 1000};
}

Node nodeOf(const Estimate& estimate) {
    return {Node::Object{{"mean", rounded(estimate.mean)},
                         {"low", rounded(estimate.low)},
                         {"high", rounded(estimate.high)},
                         {"runs", {std::int64_t{estimate.count}}}}};
}

template <class Value, class Convert>
Node oneOrSeries(const Text& along, const std::vector<Value>& values, Convert convert) {
    Node::Array items;
    std::ranges::transform(values, std::back_inserter(items), convert);
    return along.empty() && items.size() == 1 ? items[0] : Node{std::move(items)};
}

/// How many values each measure has at most.
std::vector<std::size_t> widthsOf(std::span<const PlayedRun> runs) {
    std::vector<std::size_t> widths(runs.empty() ? 0 : runs[0].measures.size());
    for (const PlayedRun& run : runs)
        for (std::size_t index = 0; index < widths.size(); ++index)
            widths[index] = std::max(widths[index], run.measures[index].values.size());
    return widths;
}

} // namespace

Estimate winRate(std::span<const PlayedRun> runs) {
    const double count = std::max(1, countOf(runs));
    const double share = static_cast<double>(std::ranges::count(runs, Ending::Won, &RunResult::outcome)) / count;
    const double weight = z95 * z95 / count;
    const double middle = (share + weight / 2) / (1 + weight);
    const double margin = z95 * std::sqrt(share * (1 - share) / count + weight / (4 * count)) / (1 + weight);
    return {100 * share, 100 * std::max(0.0, middle - margin), 100 * std::min(1.0, middle + margin), countOf(runs)};
}

std::vector<Summary> summarize(std::span<const PlayedRun> runs) {
    std::vector<double> seconds;
    for (const PlayedRun& run : runs)
        if (run.outcome == Ending::Won)
            seconds.push_back(run.ticks * tickSeconds);
    std::vector<Summary> all{{"winPercent", tr("Won, %"), {}, {winRate(runs)}},
                             {"secondsToWin", tr("Time to win, s"), {}, {estimateOf(seconds)}}};
    const std::vector<std::size_t> widths = widthsOf(runs);
    for (std::size_t index = 0; index < widths.size(); ++index) {
        std::vector<std::vector<double>> columns(widths[index]);
        for (const PlayedRun& run : runs)
            for (std::size_t column = 0; const double value : run.measures[index].values)
                columns[column++].push_back(value);
        const Measure& measure = runs[0].measures[index];
        std::ranges::transform(
            columns,
            std::back_inserter(all.emplace_back(Summary{measure.key, measure.label, measure.along, {}}).estimates),
            estimateOf);
    }
    return all;
}

Node::Object membersOf(const RunResult& result) {
    return {{"outcome", {std::string(keyOf(result.outcome))}},
            {"ticks", {std::int64_t{result.ticks}}},
            {"hash", {result.hash}}};
}

std::string playtestJson(const Playtest& playtest) {
    Node::Array runs;
    for (const PlayedRun& run : playtest.runs) {
        Node::Object members = membersOf(run);
        members.insert(members.begin(), {"seed", {std::to_string(run.seed.value)}});
        members.push_back({"skill", {std::string(keyOf(run.skill))}});
        for (const Measure& measure : run.measures)
            members.push_back({std::string(measure.key), oneOrSeries(measure.along, measure.values, rounded)});
        runs.push_back({std::move(members)});
    }
    Node::Object skills;
    for (const Skill skill : playtest.plan.skills) {
        Node::Object members;
        for (const Summary& summary : summarize(playtest.runsAt(skill)))
            members.push_back({std::string(summary.key), oneOrSeries(summary.along, summary.estimates, nodeOf)});
        skills.push_back({std::string(keyOf(skill)), {std::move(members)}});
    }
    Node::Object all;
    all.push_back({"summary", {std::move(skills)}});
    all.push_back({"runs", {std::move(runs)}});
    return writeIndented({std::move(all)});
}

std::string playtestCsv(const Playtest& playtest) {
    const std::vector<std::size_t> widths = widthsOf(playtest.runs);
    std::string csv = "skill,seed,outcome,ticks,hash";
    for (std::size_t index = 0; index < widths.size(); ++index) {
        const Measure& measure = playtest.runs[0].measures[index];
        for (std::size_t column = 1; column <= widths[index]; ++column)
            csv.append(",").append(measure.key).append(measure.along.empty() ? "" : std::to_string(column));
    }
    for (const PlayedRun& run : playtest.runs) {
        csv.append("\n").append(join({std::string(keyOf(run.skill)), std::to_string(run.seed.value),
                                      std::string(keyOf(run.outcome)), std::to_string(run.ticks), run.hash},
                                     ","));
        for (std::size_t index = 0; index < widths.size(); ++index) {
            for (std::size_t column = 0; column < widths[index]; ++column) {
                csv += ',';
                if (const std::vector<double>& values = run.measures[index].values; column < values.size())
                    appendNode(csv, rounded(values[column]));
            }
        }
    }
    return csv + '\n';
}

} // namespace triptych

#include "app/command.h"
#include "editor/document/files.h"
#include "runtime/core/parallel.h"

#include <iostream>

namespace triptych::app {
namespace {

struct SeedReport {
    std::string text;
    bool sound = true;
};

SeedReport reportOn(const Level& level, Seed seed, bool json) {
    const std::shared_ptr<Level> reseeded = level.clone();
    reseeded->seed = seed;
    Generated made = level.mode().generated(*reseeded).value_or(Generated{});
    SeedReport report{{}, made.sound};
    if (json) {
        made.members.insert(made.members.begin(), {"seed", {std::to_string(seed.value)}});
        appendNode(report.text, {std::move(made.members)});
    } else {
        report.text =
            (made.sound ? tr("seed %1: %2") : tr("seed %1: %2 (has problems)")).arg(seed.value).arg(made.summary).str();
    }
    return report;
}

Result<Exit> listSeeds(const Arguments& arguments) {
    const Result<int> count = arguments.wholeNumber("count", 1, 10'000'000);
    if (!count)
        return fail(count.error());
    const Result<LevelPtr> level = levelAt(arguments.operand(0));
    if (!level)
        return fail(level.error());
    const Result<Seed> first = arguments.has("from") ? arguments.seed("from") : (*level)->seed;
    if (!first)
        return fail(first.error());
    if (!(*level)->mode().generated(**level))
        return failIn(
            arguments.operand(0).toStdString(),
            {tr("the seed of a level of the mode \"%1\" gives no course").arg((*level)->mode().id()), "mode"});

    // In batches, so that any number of seeds takes little memory.
    constexpr int batchSize = 512;
    const bool json = arguments.has("json");
    int unsound = 0;
    print(json ? "{\n  \"courses\": [\n    " : "");
    for (int done = 0; done < *count && std::cout; done += batchSize) {
        std::vector<SeedReport> batch(toIndex(std::min(batchSize, *count - done)));
        parallelFor(countOf(batch), [&](int index) {
            batch[toIndex(index)] = reportOn(**level, {first->value + toIndex(done + index)}, json);
        });
        std::string text;
        for (const SeedReport& report : batch) {
            text.append(done == 0 && text.empty() ? "" : json ? ",\n    " : "\n").append(report.text);
            unsound += !report.sound;
        }
        print(text);
    }
    print(json ? "\n  ]\n}\n" : "\n");
    if (unsound > 0)
        tell(tr("%1: %2 of the %3 courses have problems; \"triptych check\" names those of one seed")
                 .arg(arguments.operand(0).toStdString())
                 .arg(unsound)
                 .arg(*count)
                 .str());
    return unsound > 0 ? Exit::Faulty : Exit::Fine;
}

} // namespace

Command seedsCommand() {
    return {"seeds",
            "LEVEL",
            tr("List the race courses that consecutive seeds give with a level's settings."),
            1,
            1,
            {option("from", tr("The first seed. The default is the level's own."), "S"),
             option("count", tr("How many seeds. The default is 1."), "N", "1"), jsonOption()},
            listSeeds};
}

} // namespace triptych::app

#include "runtime/sim/playtest.h"

#include "app/command.h"
#include "editor/document/files.h"
#include "runtime/schema/json.h"

namespace triptych::app {
namespace {

std::string playtestReport(const std::vector<RunResult>& results, Seed first, bool json) {
    Node::Array runs;
    std::string lines;
    for (std::uint64_t seed = first.value; const RunResult& result : results) {
        Node::Object run = resultMembers(result);
        run.insert(run.begin(), {"seed", {std::to_string(seed)}});
        runs.push_back({std::move(run)});
        lines += tr("seed %1: %2 after %3 ticks").arg(seed++).arg(keyOf(result.outcome)).arg(result.ticks).str() + '\n';
    }
    const auto won = std::ranges::count(results, Ending::Won, &RunResult::outcome);
    return json ? writeIndented({Node::Object{{"runs", {std::move(runs)}}}})
                : lines + tr("The bot won %1 of %2.").arg(won).arg(results.size()).str() + '\n';
}

Result<Exit> runBots(const Arguments& arguments) {
    const Result<int> runs = arguments.wholeNumber("runs", 1, 1'000'000);
    if (!runs)
        return fail(runs.error());
    const Result<Seed> seed = arguments.seed("seed");
    if (!seed)
        return fail(seed.error());
    const QStringList skills{"novice", "regular", "expert"};
    const auto skill = static_cast<Skill>(skills.indexOf(arguments.text("skill").toLower()));
    if (!skills.contains(arguments.text("skill"), Qt::CaseInsensitive))
        return fail(tr("expected one of %1").arg(skills.join(", ").toStdString()), "--skill");
    const Result<LevelPtr> level = levelAt(arguments.operand(0));
    const Result<> safe =
        level ? refuseToOverwrite(arguments, {"record"}, {arguments.operand(0)}) : fail(level.error());
    if (!safe)
        return fail(safe.error());

    if (const QString path = arguments.text("record"); arguments.has("record"))
        if (const Result<> written = writeFile(path, writeReplay(recordBotRun(*level, *seed, skill), folderOf(path)));
            !written)
            return fail(written.error());
    print(playtestReport(playtest(*level, *seed, *runs, skill), *seed, arguments.has("json")));
    return reportErrors(checkLevelAndFiles(**level).problems, arguments.operand(0));
}

} // namespace

Command playtestCommand() {
    return {"playtest",
            "LEVEL",
            tr("Let a bot play a level."),
            1,
            1,
            {option("runs", tr("How many runs. The default is 1."), "N", "1"),
             option("seed", tr("Varies the play, not the level. Each further run adds 1. The default is 1."), "S", "1"),
             option("skill", tr("novice, regular or expert. The default is regular."), "NAME", "regular"), jsonOption(),
             option("record", tr("Write the first run's replay."), "FILE")},
            runBots};
}

} // namespace triptych::app

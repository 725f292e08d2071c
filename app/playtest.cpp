#include "app/command.h"
#include "editor/document/files.h"
#include "runtime/sim/statistics.h"

namespace triptych::app {
namespace {

std::string inWords(const Playtest& playtest) {
    std::string lines;
    for (const Skill skill : playtest.plan.skills) {
        const std::span<const PlayedRun> runs = playtest.runsAt(skill);
        if (playtest.plan.skills.size() > 1)
            lines.append(keyOf(skill)).append(":\n");
        for (const PlayedRun& run : runs)
            lines += tr("seed %1: %2 after %3 ticks").arg(run.seed.value).arg(keyOf(run.outcome)).arg(run.ticks).str() +
                     '\n';
        lines += tr("The bot won %1 of %2.")
                     .arg(std::ranges::count(runs, Ending::Won, &RunResult::outcome))
                     .arg(runs.size())
                     .str() +
                 '\n';
    }
    return lines;
}

Result<PlaytestPlan> planOf(const Arguments& arguments) {
    const Result<int> runs = arguments.wholeNumber("runs", 1, 1'000'000);
    const Result<int> threads = arguments.wholeNumber("threads", 0, 1024);
    const Result<Seed> seed = arguments.seed("seed");
    if (!runs || !threads || !seed)
        return fail(!runs ? runs.error() : !threads ? threads.error() : seed.error());
    PlaytestPlan plan{*seed, *runs, {}, *threads};
    const std::string wanted = arguments.text("skill").toLower().toStdString();
    std::ranges::copy_if(allSkills, std::back_inserter(plan.skills),
                         [&](Skill skill) { return wanted == "all" || wanted == keyOf(skill); });
    if (plan.skills.empty())
        return fail(tr("expected one of %1").arg("novice, regular, expert, all"), "--skill");
    return plan;
}

Result<Exit> runBots(const Arguments& arguments) {
    const Result<PlaytestPlan> plan = planOf(arguments);
    const Result<double> leastWon = arguments.number("min-wins", 0, 100);
    if (!plan || !leastWon)
        return fail(plan ? leastWon.error() : plan.error());
    const Result<LevelPtr> level = levelAt(arguments.operand(0));
    const Result<> safe =
        level ? refuseToOverwrite(arguments, {"record", "csv"}, {arguments.operand(0)}) : fail(level.error());
    if (!safe)
        return fail(safe.error());

    const Playtest played = playtest(*level, *plan);
    std::vector<OutputFile> outputs;
    if (const QString path = arguments.text("record"); arguments.has("record"))
        outputs.push_back({path, writeReplay(recordBotRun(*level, plan->first, plan->skills[0]), folderOf(path))});
    if (arguments.has("csv"))
        outputs.push_back({arguments.text("csv"), playtestCsv(played)});
    if (const Result<> written = writeFiles(outputs); !written)
        return fail(written.error());
    print(arguments.has("json") ? playtestJson(played) : inWords(played));

    Exit exit = reportErrors(checkLevelAndFiles(**level).problems, arguments.operand(0));
    for (const Skill skill : plan->skills) {
        if (const double won = winRate(played.runsAt(skill)).mean; won + 1e-9 < *leastWon) {
            tell(tr("%1: the %2 bot won %3% of its runs, and --min-wins asks for %4%")
                     .arg(arguments.operand(0).toStdString())
                     .arg(keyOf(skill))
                     .arg(std::floor(won * 10) / 10)
                     .arg(*leastWon)
                     .str());
            exit = Exit::Faulty;
        }
    }
    return exit;
}

} // namespace

Command playtestCommand() {
    return {
        "playtest",
        "LEVEL",
        tr("Let a bot play a level."),
        1,
        1,
        {option("runs", tr("How many runs. The default is 1."), "N", "1"),
         option("seed", tr("Varies the play, not the level. Each further run adds 1. The default is 1."), "S", "1"),
         option("skill", tr("novice, regular, expert or all. The default is regular."), "NAME", "regular"),
         option("threads", tr("The default is one for each core. The results are the same with any number."), "N", "0"),
         option("min-wins", tr("Fail if a bot wins less than this share of its runs."), "PERCENT", "0"), jsonOption(),
         option("csv", tr("Write a row for each run."), "FILE"),
         option("record", tr("Write the first run's replay."), "FILE")},
        runBots};
}

} // namespace triptych::app

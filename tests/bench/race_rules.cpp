#include "runtime/modes/race/edits.h"
#include "runtime/modes/race/trial.h"
#include "runtime/sim/level_file.h"
#include "tests/bench/bench.h"

#include <QProcess>

#include <fstream>

namespace triptych::bench {
namespace {

void timeCourses() {
    constexpr int courses = 10'000;
    race::RaceLevel level;
    const auto generate = [&] {
        for (int count = 0; count < courses; ++count, ++level.seed.value)
            if (race::Course(level).islands.empty())
                throw std::runtime_error("a course has no islands");
    };
    compare("Race: 10,000 courses on one core", timed(generate), "the target", [] { return 1000.0; }, 5);
}

void timeRacingLine() {
    const auto target = [] { return 250.0; };
    race::RaceLevel level;
    const race::Gate gate = race::Course(level).gate(3);
    double drag = 0;
    const auto editAndDrive = [&] {
        race::moveThing(level, gate.source.id, gate.at() + gate.facing * (drag += 0.5));
        if (race::driveTrial(level).lapTicks == 0)
            throw std::runtime_error("the AI did not finish the edited course");
    };
    compare("Race: a new racing line after an edit", timed(editAndDrive), "the target", target);

    // The waves are transformed once in a process, so only a new one has that still to do.
    const QString file = scratchFile("race_line.json");
    std::ofstream(file.toStdString()) << writeLevel(level, {});
    const auto checkAfresh = [&] {
        QProcess check;
        check.start(TRIPTYCH_PROGRAM, {"check", file});
        if (!check.waitForFinished() || check.exitCode() != 0)
            throw std::runtime_error("triptych check failed on the edited course");
    };
    compare("Race: the first racing line, with the program's start", timed(checkAfresh), "the target", target, 5);
}

void raceRulesRows() {
    timeCourses();
    timeRacingLine();
    compareBotWithRealTime("Race: six boats, headless", std::make_shared<race::RaceLevel>());
}

TRIPTYCH_BENCH("race-rules", raceRulesRows)

} // namespace
} // namespace triptych::bench

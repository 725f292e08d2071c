#include "runtime/modes/race/faults.h"
#include "runtime/modes/race/mending.h"
#include "tests/runtime/race_regatta.h"

namespace triptych::race::tests {

class RaceChecksTest : public QObject {
    Q_OBJECT

    static std::optional<Problem> problemAbout(const RaceLevel& level, std::string_view words) {
        for (const Problem& problem : checkLevel(level))
            if (mentions(problem.message.str(), words))
                return problem;
        return std::nullopt;
    }

    static void applyFix(const Problem& problem, RaceLevel& level) {
        if (!problem.fix)
            throw std::runtime_error("no fix for: " + problem.message.str());
        problem.fix->apply(level);
    }

    /// On many courses, the problem is found and blamed on a hand edit, and its fix leaves none at all.
    static void verifyFoundAndFixed(std::string_view words, Severity severity,
                                    void (*spoil)(RaceLevel&, const Course&)) {
        for (int seed = 0; seed < 12; ++seed) {
            RaceLevel level = seeded(seed);
            spoil(level, Course(level));
            const std::optional<Problem> found = problemAbout(level, words);
            QVERIFY2(found, listed(checkLevel(level)).c_str());
            const Problem problem = found.value_or(Problem{});
            QCOMPARE(problem.severity, severity);
            QVERIFY2(mentions(problem.where, "Edits["), problem.where.c_str());
            QVERIFY(problem.place.point && !problem.place.thing.empty());
            applyFix(problem, level);
            QCOMPARE(listed(checkLevel(level)), "");
        }
    }

private Q_SLOTS:
    void generatedCoursesHaveNoProblems() {
        for (int seed = 0; seed < 30; ++seed)
            QCOMPARE(listed(checkLevel(seeded(seed))), "");
    }

    void aGateTooNearLand() {
        verifyFoundAndFixed("m from land, and should be 60 m", Severity::Warning,
                            [](RaceLevel& level, const Course& course) {
                                dropIsland(level, course.gate(3).at() + unit(course.gate(3).at()) * 60.0, 15);
                            });
    }

    void aGateOnLand() {
        verifyFoundAndFixed("Gate 4 is on land", Severity::Error, [](RaceLevel& level, const Course& course) {
            moveThing(level, gateId(level, 3), course.islands[0].at());
        });
    }

    void aBlockedLeg() {
        verifyFoundAndFixed(
            "blocks the leg from gate 8 to gate 1", Severity::Error,
            [](RaceLevel& level, const Course& course) { dropIsland(level, course.leg(7).at(0.5), 15); });
    }

    void aCrossing() {
        verifyFoundAndFixed("crosses", Severity::Error, [](RaceLevel& level, const Course& course) {
            moveThing(level, gateId(level, 1), course.leg(5).at(0.5) * 12.0);
        });
    }

    void aTurnTooTight() {
        verifyFoundAndFixed(
            "The turn at gate 4 is too tight", Severity::Warning, [](RaceLevel& level, const Course& course) {
                moveThing(level, gateId(level, 3), course.gate(2).at() + rightOf(course.gate(2).facing) * 3.0);
            });
    }

    void aGateThatFacesAway() {
        verifyFoundAndFixed("faces away", Severity::Warning, [](RaceLevel& level, const Course& course) {
            editGate(level, gateId(level, 3), [&](GateEdit& gate) {
                gate.turned = true;
                gate.heading = headingOf(-course.gate(3).facing);
            });
        });
    }

    void aStartOnLand() {
        verifyFoundAndFixed("starts on land", Severity::Error, [](RaceLevel& level, const Course& course) {
            dropIsland(level, startingPose(course, Game::player, 6).at, 8);
        });
    }

    void aCourseThatTheAiCannotFinish() {
        verifyFoundAndFixed("does not get through gate 4", Severity::Error, [](RaceLevel& level, const Course& course) {
            moveThing(level, gateId(level, 3), course.islands[0].at());
        });
    }

    void theTrialGivesALineAndATimeOrWhereItFailed() {
        RaceLevel level = millpond();
        const Course course(level);
        const Trial lap = driveTrial(level);
        VERIFY_BETWEEN(course.length() / (lap.lapTicks * tickSeconds), 8.5, 9.8);
        for (const Gate& gate : course.gates)
            QVERIFY(std::ranges::any_of(lap.line, [&](const Trial::Sample& sample) {
                return glm::length(sample.at - gate.at()) < 10 && sample.speed > 5;
            }));
        dropIsland(level, course.gate(5).at(), 40);
        const Trial failed = driveTrial(level);
        QCOMPARE(failed.lapTicks, 0);
        QCOMPARE(failed.failedGate, 5);
        VERIFY_BETWEEN(glm::length(failed.line.back().at - course.gate(5).at()), 15, 50);
    }

    void aCancelledCheckBlamesNoCourse() {
        const Cancellation cancellation;
        cancellation.request();
        QCOMPARE(listed(checkLevel(RaceLevel(), cancellation)), "");
        QVERIFY(driveTrial(RaceLevel(), cancellation).line.empty());
    }

    void impossibleSettingsSaySoAndCanBeMended_data() {
        QTest::addColumn<QString>("settings");
        for (const char* settings :
             {"course.islands=40 course.islandSize=150", "course.clearance=300 course.islandSize=10",
              "course.gates=3 course.radius=60 boat.topSpeed=30",
              "course.gates=24 course.radius=60 course.islands=40 course.clearance=300",
              "boat.topSpeed=30 boat.turnRate=15", "boat.topSpeed=30 boat.turnRate=15 course.gates=24 course.jitter=1"})
            QTest::newRow(settings) << settings;
    }
    void impossibleSettingsSaySoAndCanBeMended() {
        QFETCH(QString, settings);
        RaceLevel level;
        for (const QString& setting : settings.split(' '))
            level = asRace(*valueOf(withSettings(level, {setting.toStdString()}, {})));
        QVERIFY(problemAbout(level, "These settings cannot be met"));
        // One fix for the loop and one for the islands, which may then need each other once more.
        for (int fixes = 0; fixes < 3; ++fixes)
            if (const std::optional<Problem> problem = problemAbout(level, "These settings cannot be met"))
                applyFix(*problem, level);
        QCOMPARE(listed(checkLevel(level)), "");
    }

    void aHandEditElsewhereDoesNotHideThatTheSettingsAreAtFault() {
        RaceLevel level;
        level.boat = {.topSpeed = 30, .turnRate = 15};
        dropIsland(level, {4000, 4000}, 20);
        applyFix(problemAbout(level, "These settings cannot be met").value_or(Problem{}), level);
        QCOMPARE(listed(checkLevel(level)), "");
    }

    void aFixMovesOneThingAndNoFartherThanItMust() {
        RaceLevel level = millpond();
        const Vec2 place = Course(level).gate(2).at() * (265.0 / 190);
        dropIsland(level, place, 10);
        const std::uint64_t before = shapeOf(level, {"rock0"});
        moveClear(level, {{"rock0"}});
        QVERIFY(faultsOf(level, Course(level)).empty());
        QCOMPARE(shapeOf(level, {"rock0"}), before);
        VERIFY_BETWEEN(glm::length(level.islandEdits[0].at - place), 1, 10);
    }

    void aFixOutlivesWhatItWasFor() {
        RaceLevel spoilt;
        dropIsland(spoilt, Course(spoilt).gate(0).at(), 40);
        const Problems problems = checkLevel(spoilt);
        QVERIFY(problems.size() >= 4);
        for (const Problem& problem : problems) {
            RaceLevel later = seeded(77);
            applyFix(problem, later);
            QVERIFY(later == seeded(77));
        }
    }
};

TRIPTYCH_SUITE(RaceChecksTest)

} // namespace triptych::race::tests

#include "race_checks_test.moc"

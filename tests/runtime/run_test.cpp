#include "runtime/audio/mixer.h"
#include "runtime/sim/run.h"
#include "runtime/sim/seed_search.h"
#include "runtime/sim/statistics.h"
#include "tests/runtime/helpers.h"
#include "tests/support/heap.h"

namespace triptych::test {

/// Rewinding, bots' reports and a level's sounds, in each mode.
class RunTest : public QObject {
    Q_OBJECT

    LevelPtr level_;

    /// Gives the hash at each tick.
    std::vector<std::uint64_t> playOn(Run& run, int ticks) const {
        const std::unique_ptr<Bot> bot = level_->mode().bot({3}, Skill::Novice);
        std::vector<std::uint64_t> hashes{run.game().hash()};
        for (int tick = 0; tick < ticks && !run.game().over(); ++tick) {
            run.step(bot->next(run.game()));
            hashes.push_back(run.game().hash());
        }
        return hashes;
    }

    [[nodiscard]] LevelPtr faster() const {
        const std::map<std::string_view, std::string> speeds{
            {"iso", "player.speed=7"}, {"galaga", "ship.speed=200"}, {"race", "boat.topSpeed=30"}};
        return valueOf(starterLevel(level_->mode(), {speeds.at(level_->mode().id())}));
    }

private Q_SLOTS:
    static void initTestCase_data() {
        QTest::addColumn<QByteArray>("modeId");
        for (const Mode* mode : allModes())
            QTest::newRow(std::string(mode->id()).c_str()) << QByteArray::fromStdString(std::string(mode->id()));
    }

    void init() {
        QFETCH_GLOBAL(QByteArray, modeId);
        level_ = valueOf(starterLevel(*valueOf(findMode(allModes(), modeId.toStdString()))));
    }

    void anHourOfPlayKeepsLittleMoreThanItsInputs() {
        if (heapInUse() == 0)
            QSKIP("The size of the heap is not known here.");
        // Such that nothing ends the game.
        const std::map<std::string_view, std::vector<std::string>> endless{
            {"iso", {"collectAll=true"}},
            {"galaga", {"stages.0.diveRate=0", "stages.0.fireRate=0", "formation.motion=breathe"}},
            {"race", {}}};
        Run run(valueOf(starterLevel(level_->mode(), endless.at(level_->mode().id()))), {{5}});
        const auto playUntil = [&](int minutes) {
            while (run.now() < toTicks(60 * minutes) && !run.game().over())
                run.step({run.now() / 20 % 2 == 0 ? Input::full : -Input::full, 0});
            return heapInUse();
        };
        const std::int64_t early = playUntil(11);
        const std::uint64_t hash = run.game().hash();
        const std::int64_t growth = playUntil(71) - early;
        QVERIFY(!run.game().over());
        QVERIFY2(growth < 1'000'000, qPrintable(QString::number(growth)));
        run.seek(toTicks(60 * 11));
        QCOMPARE(run.game().hash(), hash);
        run.step({});
        QCOMPARE(run.trail().back(), run.game().spot());
    }

    void anyMomentIsAsItWas() {
        Run run(level_, {{5}});
        const std::vector<std::uint64_t> hashes = playOn(run, 1500);
        Random random{Seed{1}};
        for (int jump = 0; jump < 40; ++jump) {
            const int tick = random.below(countOf(hashes) - 1);
            run.seek(tick);
            QCOMPARE(run.game().hash(), hashes[toIndex(tick)]);
            run.forward();
            QCOMPARE(run.game().hash(), hashes[toIndex(tick + 1)]);
            QCOMPARE(run.game().spot(), run.trail()[toIndex(tick + 1)]);
        }
    }

    void takingOverForgetsWhatFollowedAndStillMakesAReplay() {
        Run run(level_, {{5}});
        playOn(run, 700);
        run.seek(310);
        for (int tick = 0; tick < 50; ++tick)
            run.step({-Input::full, 0, true});
        QCOMPARE(run.length(), 360);
        QVERIFY(run.objectionToSaving().empty());
        const Verdict verdict = verify(run.replay());
        QVERIFY(verdict.objection.empty());
        QCOMPARE(verdict.result, RunResult::of(run.game()));
    }

    void theGameGoesBackAndAnEditStays() {
        Run run(level_, {{5}});
        playOn(run, 200);
        Run unedited(run.replay());
        const LevelPtr edited = faster();
        run.adopt(edited);
        playOn(run, 200);
        QVERIFY(!run.objectionToSaving().empty());
        run.seek(100);
        unedited.seek(100);
        QVERIFY(run.level() == edited && run.game().spot() == unedited.game().spot());
        for (int tick = 0; tick < 400; ++tick)
            for (Run* each : {&run, &unedited})
                each->step({tick % 80 < 40 ? Input::full : -Input::full, -Input::full});
        QVERIFY(run.trail() != unedited.trail());
    }

    void aReportDoesNotDependOnThreads() {
        PlaytestPlan plan{{1}, 3, {Skill::Novice, Skill::Expert}, 1};
        const Playtest alone = playtest(level_, plan);
        plan.threads = 5;
        const Playtest together = playtest(level_, plan);
        QCOMPARE(playtestJson(together), playtestJson(alone));
        QVERIFY(together.heat.squares() == alone.heat.squares() && alone.heat.squares().size() > 10);
        const QStringList rows = QString::fromStdString(playtestCsv(alone)).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 7);
        for (const QString& row : rows)
            QCOMPARE(row.count(','), rows[0].count(','));
        const PlayedRun& last = alone.runs.back();
        QCOMPARE(recordBotRun(level_, last.seed, last.skill).recording.hash, last.hash);
    }

    void theWinRateHasWilsonsInterval() {
        std::vector<PlayedRun> runs(10);
        for (PlayedRun& run : std::span(runs).first(8))
            run.outcome = Ending::Won;
        const Estimate rate = winRate(runs);
        QVERIFY(rate.mean == 80 && std::abs(rate.low - 49.0) < 0.1 && std::abs(rate.high - 94.3) < 0.1);
    }

    void eachSoundCanBeChangedAndIsStored() {
        const std::shared_ptr<Level> own = level_->clone();
        const std::vector<Cue> cues = level_->mode().cues();
        for (std::uint64_t seed = 0; const Cue& cue : cues)
            own->sounds.append(mutated(LevelSound::of(cue.id, *cue.usual), {++seed}));
        const LevelPtr read = valueOf(readLevel(writeLevel(*own, "/"), "/", allModes()));
        QVERIFY(read->sameAs(*own) && playFingerprint(*own) == playFingerprint(*level_));
        const SoundBank bank = soundsOf(*read);
        for (const Cue& cue : cues) {
            QVERIFY(LevelSound::of(cue.id, *cue.usual).recipe() == *cue.usual);
            QVERIFY(cue.lasting ? samplesOf(bank.voiced(std::vector{cue.lasting(0.5, 0.5)})[0], 0.1) !=
                                      samplesOf(cue.lasting(0.5, 0.5), 0.1)
                                : samplesOf(*bank.voiced(SoundEvent{cue.usual}).sound) != samplesOf(*cue.usual));
        }
        BotRun(level_, {1}, Skill::Novice).finish([&](Input /*input*/, const Simulation& game) {
            for (const SoundEvent& event : game.sounds())
                QVERIFY(bank.voiced(event).sound != event.sound);
            for (const Drone& drone : game.drones())
                QVERIFY(std::ranges::count(cues, drone.cue, &Cue::usual) == 1);
        });
    }

    void theSeedsThatAreFoundMeetTheWishes() {
        const std::vector<Trait> traits = level_->mode().traits();
        if (traits.empty())
            QSKIP("this mode has nothing to search for");
        const std::vector<double> present = level_->mode().traitsOf(*level_, false);
        SeedSearch search(level_, {{0, 0.9 * present[0], 0.95 * present[0]}, {2, present[2], present[2]}}, 5);
        search.tryConsecutive({1}, 600);
        QVERIFY(countOf(search.best()) == 5 && std::ranges::is_sorted(search.best(), {}, &FoundSeed::miss));
        const std::shared_ptr<Level> adopted = level_->clone();
        adopted->seed = search.best()[0].seed;
        const std::vector<double> got = level_->mode().traitsOf(*adopted, false);
        QVERIFY(got[0] >= 0.9 * present[0] && got[0] <= 0.95 * present[0] && got[2] == present[2]);
    }
};

TRIPTYCH_SUITE(RunTest)

} // namespace triptych::test

#include "run_test.moc"

#include "runtime/sim/playtest.h"
#include "tests/runtime/helpers.h"

#include <set>

namespace triptych::test {

/// What every mode must do. Each test runs once for each mode.
class ConformanceTest : public QObject {
    Q_OBJECT

    const Mode* mode_ = nullptr;
    LevelPtr starter_;

    static Replay throughAFile(const Replay& replay) {
        return valueOf(readReplay(writeReplay(replay, "/replays"), "/replays", allModes()));
    }

private Q_SLOTS:
    static void initTestCase_data() {
        QTest::addColumn<QByteArray>("modeId");
        for (const Mode* mode : allModes())
            QTest::newRow(std::string(mode->id()).c_str()) << QByteArray::fromStdString(std::string(mode->id()));
    }

    void init() {
        QFETCH_GLOBAL(QByteArray, modeId);
        mode_ = valueOf(findMode(allModes(), modeId.toStdString()));
        starter_ = valueOf(starterLevel(*mode_));
    }

    void levelsComeBackFromTheirFiles() {
        for (const LevelPtr& level : {starter_, LevelPtr(mode_->blank())}) {
            const std::string text = writeLevel(*level, "/levels");
            const LevelPtr read = valueOf(readLevel(text, "/levels", allModes()));
            QVERIFY(read->sameAs(*level));
            QCOMPARE(writeLevel(*read, "/levels"), text);
        }
    }

    void theStarterDependsOnItsSeedAlone() {
        QVERIFY(valueOf(starterLevel(*mode_))->sameAs(*starter_));
        QVERIFY(!valueOf(starterLevel(*mode_, {"seed=2"}))->sameAs(*starter_));
    }

    void everyFieldIsExplained() {
        std::vector<std::string> unexplained;
        forEachRecord(starter_->type(), starter_->record(), [&](const TypeInfo& type, const void*, const Path& path) {
            for (const Field& field : type.fields)
                if (field.description.empty() || field.label.empty())
                    unexplained.push_back((path / field.key).text());
        });
        QVERIFY2(unexplained.empty(), join(unexplained, ", ").c_str());
    }

    void theStarterHasNoProblemsAndIsWon() {
        QVERIFY2(checkLevel(*starter_).empty(), listed(checkLevel(*starter_)).c_str());
        QCOMPARE(BotRun(starter_, {1}, Skill::Regular).finish().outcome, Ending::Won);
        QCOMPARE(BotRun(starter_, {1}, Skill::Expert).finish().outcome, Ending::Won);
    }

    void aBlankLevelPlaysAndReplays() {
        QVERIFY(verify(throughAFile(recordBotRun(mode_->blank(), {1}))).objection.empty());
    }

    void aCloneContinuesIdentically() {
        BotRun run(starter_, {1});
        run.playTo(100);
        const std::uint64_t hashAtFork = run.game().hash();
        const auto first = run.game().clone();
        const auto second = first->clone();
        second->adopt(starter_->clone());
        Random random({1});
        for (int tick = 0; tick < 600; ++tick) {
            const Input input = randomInput(random);
            first->step(input);
            second->step(input);
            QCOMPARE(first->hash(), second->hash());
        }
        QVERIFY(first->hash() != hashAtFork);
        QCOMPARE(run.game().hash(), hashAtFork);
    }

    void aReplayVerifiesToTheSameHash() {
        const Replay replay = recordBotRun(starter_, {5});
        int ticksSeen = 0;
        const Verdict verdict = verify(throughAFile(replay), [&](const Simulation& /*game*/) { ++ticksSeen; });
        QCOMPARE(verdict.objection.str(), "");
        QCOMPARE(verdict.result, BotRun(starter_, {5}).finish());
        QCOMPARE(ticksSeen, replay.recording.ticks);
        QCOMPARE(writeReplay(throughAFile(replay), {}), writeReplay(replay, {}));
    }

    void tamperedReplaysAreRefused() {
        const Replay honest = recordBotRun(starter_, {5});
        QVERIFY(!honest.recording.checkpoints.empty());
        const std::vector<std::pair<const char*, std::function<void(Recording&)>>> changes{
            {"checkpoint 0", [](Recording& claim) { claim.inputs.insert(0, {30, -Input::full, 0, 1}); }},
            {"after the game has ended", [](Recording& claim) { claim.inputs.append({1, 0, 0, 0}); }},
            {"its inputs lead to", [](Recording& claim) { claim.inputs.remove(claim.inputs.size() - 1); }},
            {"final hash", [](Recording& claim) { claim.hash = toHex(1, 16); }},
            {"claims \"timeout\"", [](Recording& claim) { claim.outcome = Ending::Timeout; }},
            {"its inputs lead to", [](Recording& claim) { --claim.ticks; }},
            {"checkpoint 0", [](Recording& claim) { claim.checkpoints.edit(0) = toHex(1, 16); }},
            {"0 checkpoints", [](Recording& claim) { claim.checkpoints = {}; }},
            {"of the rules", [](Recording& claim) { ++claim.rules; }},
        };
        for (const auto& [reason, change] : changes) {
            Replay forged = honest;
            change(forged.recording);
            QVERIFY2(mentions(verify(throughAFile(forged)).objection.str(), reason), reason);
        }
        QVERIFY(!verify({valueOf(starterLevel(*mode_, {"seed=2"})), honest.recording}).objection.empty());
    }

    void impossibleInputsAreNotRead() {
        for (const List<int>& run :
             {List<int>{1, 128, 0, 0}, {0, 0, 0, 0}, {1, 0, 0, 4}, {1, 0}, {999'999'999, 0, 0, 0}}) {
            Replay replay{starter_, {}};
            replay.recording.inputs = {run};
            const Result<Replay> read = readReplay(writeReplay(replay, {}), {}, allModes());
            QVERIFY(!read && read.error().place.starts_with("inputs"));
        }
    }

    void playtestSeedsVaryThePlayAndRepeat() {
        const std::vector<PlayedRun> runs = playtest(starter_, {{10}, 6}).runs;
        std::set<std::string> hashes;
        for (std::size_t run = 0; run < runs.size(); ++run) {
            QCOMPARE(static_cast<const RunResult&>(runs[run]), BotRun(starter_, {10 + run}).finish());
            hashes.insert(runs[run].hash);
        }
        QCOMPARE(countOf(hashes), 6);
    }
};

TRIPTYCH_SUITE(ConformanceTest)

} // namespace triptych::test

#include "conformance_test.moc"

#include "editor/document/background.h"
#include "editor/document/checker.h"
#include "editor/ui/progress.h"
#include "runtime/audio/device/speaker.h"
#include "runtime/audio/mixer.h"
#include "runtime/modes/iso/level.h"
#include "runtime/sim/playtest.h"
#include "runtime/sim/statistics.h"
#include "tests/runtime/helpers.h"

#include <QTemporaryDir>

namespace triptych::test {

/// All that runs beside the GUI thread, kept busy. `./dev soak threads` runs this under ThreadSanitizer.
class Threads : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void theMixerIsFedWhileItRenders() {
        const std::vector<Cue> cues = valueOf(findMode(allModes(), "race"))->cues();
        Mixer mixer;
        Speaker speaker;
        const Speaker::Lease lease = speaker.open();
        std::atomic<int> loudBlocks = 0;
        const std::jthread device([&](const std::stop_token& stop) {
            for (std::array<std::int16_t, 256> block{}; !stop.stop_requested();) {
                mixer.render(block);
                loudBlocks += std::ranges::max(block) > 100 ? 1 : 0;
            }
        });
        for (int round = 0; round < 400; ++round) {
            const Cue& cue = cues[toIndex(round % countOf(cues))];
            const std::vector<Drone> drones =
                cue.lasting ? std::vector{cue.lasting(round / 400.0, 0.5)} : std::vector<Drone>();
            mixer.play({cue.usual});
            speaker.play({cue.usual});
            mixer.hold(drones);
            speaker.hold(drones);
            QTest::qWait(2);
        }
        QVERIFY(loudBlocks > 0);
    }

    static void aSpeakerMayEndWhileItPlays() {
        for (int round = 0; round < 20; ++round) {
            Speaker::Lease lease;
            {
                Speaker speaker;
                lease = speaker.open();
                QTest::qWait(30);
                for (int change = 0; change < round; ++change)
                    lease = speaker.open();
            }
            QCOMPARE(lease.use_count(), 1);
        }
    }

    static void imagesAreConvertedWhileEveryBackgroundThreadIsBusy() {
        std::atomic<bool> converted = false;
        for (int job = 0; job < backgroundPool()->maxThreadCount(); ++job)
            static_cast<void>(inBackground([&] { converted.wait(false); }));
        QImage image(1024, 1024, QImage::Format_RGB32);
        image.fill(Qt::red);
        const QColor colour = image.convertToFormat(QImage::Format_RGB555).pixelColor(1000, 1000);
        converted = true;
        converted.notify_all();
        backgroundPool()->waitForDone();
        QCOMPARE(colour, QColor(Qt::red));
    }

    static void botsOnManyThreadsPlayAsOnOne() {
        for (const Mode* mode : allModes()) {
            const LevelPtr level = valueOf(starterLevel(*mode));
            PlaytestPlan plan;
            plan.runs = 4;
            plan.threads = 4;
            const std::string many = playtestJson(playtest(level, plan));
            plan.threads = 1;
            QCOMPARE(playtestJson(playtest(level, plan)), many);
        }
    }

    static void editsGoOnWhileItIsSavedJournalledAndChecked() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("level.json");
        OpenFile file(valueOf(starterLevel(*allModes()[0], {"width=200", "height=200"})), {}, Digest::None);
        const Checker checker(file.document);
        int edits = 0;
        QTimer hand;
        connect(&hand, &QTimer::timeout, [&] {
            file.document.edit<iso::IsoLevel>("Raise", {}, [&](iso::IsoLevel& level) {
                level.elevation.set({edits % 200, edits / 200 % 200}, 9);
                level.objects.edit(0).name = std::to_string(++edits);
            });
        });
        for (int round = 0; round < 8; ++round) {
            hand.start(1);
            QVERIFY(valueOf(file.saveAs(path, waiter(nullptr, "Saving"))));
            QVERIFY(valueOf(loadLevel(path))->sameAs(*file.document.savedLevel()));
            QTest::qWait(250);
            hand.stop();
            QTest::qWait(160);
        }
        QVERIFY(file.document.modified() && file.standing() == OpenFile::Standing::InStep && file.journalling());
        QVERIFY(QTest::qWaitFor([&] { return checker.current(); }, 120'000));
    }
};

TRIPTYCH_SUITE(Threads)

} // namespace triptych::test

#include "threads_test.moc"

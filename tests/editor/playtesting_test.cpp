#include "editor/document/files.h"
#include "editor/modes/editor_modes.h"
#include "editor/ui/playtesting/plot.h"
#include "runtime/modes/iso/level.h"
#include "runtime/sim/level_file.h"
#include "tests/editor/driver.h"

#include <QAbstractButton>
#include <QLabel>
#include <QListView>

namespace triptych::test {

/// Rewinding, editing in play, replays and bots, through the window and in each mode.
class Playtesting : public QObject {
    Q_OBJECT

    static void start(Driver& ui) {
        QFETCH_GLOBAL(QString, mode);
        ui.newLevel(mode);
    }
    static PlaySession& session(const Driver& ui) { return *ui.viewport().session(); }
    static void letTheBotPlay(Driver& ui, int ticks) {
        for (const char* key : {"F5", "F7", "=", "=", "="})
            ui.press(key);
        QVERIFY(ui.waitTicks(ticks));
        ui.press("P");
    }
    static void changeTheSpeed(Driver& ui) {
        QFETCH_GLOBAL(QString, mode);
        ui.setField(mode == "iso"      ? "player.speed"
                    : mode == "galaga" ? "ship.speed"
                                       : "boat.topSpeed",
                    mode == "iso" ? "7" : "30");
    }
    static void runBots(Driver& ui, const char* count) {
        if (!ui.action("dock.playtests").isChecked())
            ui.choose("dock.playtests");
        const auto before = ui.tab().trials.report;
        ui.setField("runCount", count);
        ui.click(ui.find("playtest"));
        QVERIFY(waitUntil([&] { return ui.tab().trials.report != before; }));
    }

private Q_SLOTS:
    static void initTestCase_data() {
        QTest::addColumn<QString>("mode");
        for (const EditorMode& mode : allEditorModes())
            QTest::newRow(std::string(mode.rules->id()).c_str()) << toQt(mode.rules->id());
    }

    void aRunIsSteppedRewoundAndTakenOver() {
        Driver ui;
        start(ui);
        const QSize view = ui.viewport().size();
        letTheBotPlay(ui, 300);
        QVERIFY(session(ui).speed() == 8 && session(ui).steering() == PlaySession::Steering::Bot &&
                ui.viewport().size() == view);
        const int paused = ui.simulation().ticks();
        const std::uint64_t hash = ui.simulation().hash();
        ui.press(".");
        QCOMPARE(ui.simulation().ticks(), paused + 1);
        ui.click(ui.find("stepBack"));
        QVERIFY(ui.simulation().hash() == hash && session(ui).paused());

        const QImage plain = ui.pixels();
        ui.press("F3");
        QVERIFY(pixelsDiffering(plain, ui.pixels(), plain.rect().adjusted(0, 0, 0, -60)) > 60);

        ui.click(ui.find("scrubber"));
        QVERIFY(std::abs(ui.simulation().ticks() - paused / 2) < paused / 20);
        for (const char* key : {"-", "-", "-", "-", "-", "Left", "P"})
            ui.press(key);
        QVERIFY(ui.waitTicks(2));
        QVERIFY(session(ui).steering() == PlaySession::Steering::Player && session(ui).speed() == 0.25);
        QCOMPARE(session(ui).run()->length(), ui.simulation().ticks());
    }

    void theToolsWorkWhileTheGameIsHeld() {
        Driver ui;
        start(ui);
        letTheBotPlay(ui, 200);
        const int held = ui.simulation().ticks();
        const std::string before = ui.bytes();
        ui.press("F4");
        QFETCH_GLOBAL(QString, mode);
        ui.choose(mode == "iso" ? "tool.raise" : mode == "galaga" ? "tool.eraser" : "tool.island");
        const View view = ui.viewport().view();
        for (double y = 0.2; ui.undoSteps() == 0 && y < 0.7; y += 0.03)
            ui.clickAt(view.toLevel(view.size * Vec2(0.49, y)));
        QCOMPARE(ui.undoSteps(), 1);
        QVERIFY(ui.simulation().ticks() == held && session(ui).run()->level() == ui.document().level());
        ui.press("F4");
        QVERIFY(ui.waitTicks(5) && ui.simulation().ticks() > held);
        ui.onMessage(QMessageBox::Ok);
        ui.choose("saveReplay");
        QVERIFY(ui.lastMessage().contains("edited during this run"));
        ui.press("Esc");
        ui.press("Ctrl+Z");
        QCOMPARE(ui.bytes(), before);
    }

    void aMarkOfTheLastRunResumesJustBeforeIt() {
        Driver ui;
        start(ui);
        if (ui.document().level()->mode().id() == "iso")
            ui.document().edit<iso::IsoLevel>("Spikes", {}, [&](iso::IsoLevel& level) {
                level.objects.append(
                    {{"spikes"}, {"spikes"}, flat(Run(ui.document().level(), {}).game().spot().at) - 1.0});
            });
        const int edits = ui.undoSteps();
        // Blind steering comes to grief in every mode.
        std::shared_ptr<Run> run;
        for (std::uint64_t seed = 1; seed < 40 && (!run || run->marks().empty()); ++seed) {
            run = std::make_shared<Run>(ui.document().level(), PlayOptions{{seed}});
            Random random{Seed{seed}};
            for (Input input; run->marks().empty() && run->length() < 6000 && !run->game().over(); run->step(input))
                if (run->length() % 50 == 0)
                    input = {(random.below(3) - 1) * Input::full, (random.below(3) - 1) * Input::full};
        }
        QVERIFY(!run->marks().empty());
        QVERIFY(writeFile(ui.path("grief.json"), writeReplay(run->replay(), folderOf(ui.path("grief.json")))));
        ui.drop(ui.path("grief.json"));
        QVERIFY(waitUntil([&] { return ui.playing(); }));
        ui.press("Esc");
        const Run::Mark mark = ui.tab().trials.lastRun->marks().back();
        ui.choose("showTrail");
        const QImage clean = ui.pixels();
        ui.choose("showTrail");
        QVERIFY(pixelsDiffering(clean, ui.pixels()) > 200);

        ui.viewport().lookAt(ui.tab().editor->picture().pointOf(mark.spot.at));
        int resumedAt = -1;
        connect(
            &ui.viewport(), &Viewport::playChanged, &ui.viewport(), [&] { resumedAt = ui.simulation().ticks(); },
            Qt::SingleShotConnection);
        const Vec2 head = ui.viewport().runOverlay().headOf(ui.viewport().view(), mark).value_or(Vec2(0));
        ui.click(ui.viewport(), QPoint(roundToInt(head.x), roundToInt(head.y)));
        QCOMPARE(resumedAt, std::max(0, mark.tick - 2 * ticksPerSecond));
        QVERIFY(session(ui).moving() && ui.undoSteps() == edits);
    }

    void aRunIsSavedWatchedAndRacedAgainst() {
        Driver ui;
        start(ui);
        letTheBotPlay(ui, 330);
        const RunResult result = RunResult::of(ui.simulation());
        const LevelTab* tab = &ui.tab();
        ui.press("Esc");
        ui.onFileDialog(ui.path("run.json"));
        ui.choose("saveReplay");
        ui.onFileDialog(ui.path("run.json"));
        ui.press("Ctrl+O");
        QVERIFY(&ui.tab() == tab && session(ui).steering() == PlaySession::Steering::Replay);
        for (const char* key : {"=", "=", "="})
            ui.press(key);
        QVERIFY(waitUntil([&] { return session(ui).paused(); }));
        QCOMPARE(RunResult::of(ui.simulation()), result);

        // The ghost sets off, and the player does not.
        ui.press("Shift+F5");
        ui.press("P");
        while (ui.simulation().ticks() < 60 ||
               (ui.document().level()->mode().id() != "iso" && ui.simulation().ticks() < 290))
            session(ui).stepOnce();
        const QImage haunted = ui.pixels();
        session(ui).setGhost({});
        QVERIFY(pixelsDiffering(haunted, ui.pixels()) > 20);
        ui.press("Esc");

        changeTheSpeed(ui);
        ui.drop(ui.path("run.json"));
        QVERIFY(waitUntil([&] { return &ui.tab() != tab && ui.playing(); }));
        QVERIFY(writeFile(ui.path("false.json"),
                          viewOf(bytesOfFile(ui.path("run.json")).replace(result.hash.c_str(), "0123456789abcdef"))));
        ui.onMessage(QMessageBox::Ok);
        ui.drop(ui.path("false.json"));
        QVERIFY(waitUntil([&] { return ui.allAnswered(); }) && ui.lastMessage().contains("false.json"));
    }

    void botsReportBesideTheReportBeforeAnEdit() {
        Driver ui;
        start(ui);
        runBots(ui, "2");
        QCOMPARE(countOf(ui.find<Plot>("plot.winPercent").series()), 3);
        const QImage heated = ui.pixels();
        ui.find("heat").setFocus();
        ui.press("Home");
        QVERIFY(pixelsDiffering(heated, ui.pixels()) > 200);

        ui.onFileDialog(ui.path("report.csv"));
        ui.click(ui.find("exportReport"));
        QCOMPARE(bytesOfFile(ui.path("report.csv")).toStdString(),
                 playtestCsv(playtest(ui.document().level(), {{1}, 2, {allSkills.begin(), allSkills.end()}, 1})));
        ui.clickRow(ui.find<QListView>("playedRuns"), 1);
        QVERIFY(ui.playing());
        QCOMPARE(session(ui).run()->length(), ui.tab().trials.report->runs[1].ticks);
        ui.press("Esc");

        ui.setField("runCount", "10000");
        ui.press("F8");
        changeTheSpeed(ui);
        QVERIFY(ui.find<QLabel>("playtestState").text().contains("has changed"));
        QCOMPARE(ui.find<QAbstractButton>("runBots").text(), "Cancel");
        ui.click(ui.find("runBots"));
        runBots(ui, "1");
        QCOMPARE(countOf(ui.find<Plot>("plot.winPercent").series()), 6);
        QCOMPARE(ui.tab().trials.earlierReport->plan.runs, 2);
    }
};

TRIPTYCH_SUITE(Playtesting)

} // namespace triptych::test

#include "playtesting_test.moc"

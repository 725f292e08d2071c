#include "editor/modes/galaga/difficulty_plot.h"
#include "tests/editor/galaga_driver.h"
#include "tests/editor/recording.h"

#include <QPainter>

namespace triptych::test {

/// Stages, waves and time, through the real window.
class GalagaJob : public QObject {
    Q_OBJECT

    static std::vector<Vec2> positionsIn(const galaga::Game& game) {
        std::vector<Vec2> positions;
        for (const galaga::Enemy& enemy : game.enemies())
            if (enemy.present())
                positions.push_back(enemy.position);
        return positions;
    }

private Q_SLOTS:
    static void twoStagesAreBuiltSavedReopenedAndWon() {
        GalagaDriver ui;
        for (int stage = 0; stage < 5; ++stage)
            ui.choose("removeStage");
        QVERIFY(ui.level().stages.empty());
        ui.setField("formation.speed", "0");
        for (const int type : {0, 1}) {
            ui.choose("addStage");
            ui.setField("diveRate", "0");
            ui.setField("fireRate", "0");
            ui.pickRow("enemyTypes", type);
            ui.drag({ui.seat({5, 0}), ui.seat({5, 1})});
            QCOMPARE(ui.stage().slots.size(), 2);
            ui.click(ui.timeline(), ui.timeline().barOf(0).center().toPoint());
            ui.setField("start", "0.5");
        }
        ui.choose("drawPath");
        ui.drag({{4, 60}, {40, 60}});
        ui.drag({{60, 180}, {90, 190}});
        ui.clickAt({100, 110});
        const galaga::FlightPath drawn = ui.flightPath();
        QCOMPARE(drawn.points.size(), 3);
        QVERIFY(glm::distance(drawn.points[1].at, Vec2(60, 180)) < 2 &&
                glm::distance(drawn.points[1].handle, Vec2(30, 10)) < 3);
        QCOMPARE(ui.stage().waves[0].path, drawn.id);
        QVERIFY(ui.problems().empty());

        const std::string built = ui.bytes();
        ui.onFileDialog(ui.path("two.json"));
        ui.press("Ctrl+S");
        ui.choose("close");
        ui.onFileDialog(ui.path("two.json"));
        ui.press("Ctrl+O");
        QCOMPARE(ui.bytes(), built);

        const Recording sound;
        ui.press("F5");
        ui.hold(Qt::Key_Space);
        QVERIFY(waitUntil([&] { return ui.game().stageIndex() == 1 && ui.game().enemies()[0].flown > 20; }));
        const galaga::Enemy flyer = ui.game().enemies()[0];
        QCOMPARE(flyer.route->points(), galaga::Curve::of(&drawn)->points());
        QVERIFY(waitUntil([&] { return ui.game().over(); }));
        ui.hold(Qt::Key_Space, false);
        QCOMPARE(ui.game().outcome(), Outcome::Won);
        QCOMPARE(ui.game().tally().hits, 4);
        QVERIFY(sound.peak() > 0.05);
        ui.press("Esc");
        QCOMPARE(ui.bytes(), built);
    }

    static void thePlayheadShowsTheSimulationAndFollowsEdits() {
        GalagaDriver ui;
        ui.pickRow("stages", 1);
        const QImage atRest = ui.pixels();
        ui.movePlayhead(3);
        const int tick = ui.editor().playhead();
        QVERIFY(std::abs(tick - 180) <= 3);
        // The same as a game of that stage in which nothing is pressed.
        galaga::Game played(ui.document().level(), {{7}, Place{ui.stage().id}});
        while (played.ticks() < tick)
            played.step({});
        const std::vector<Vec2> shown = positionsIn(*ui.editor().picture().moment());
        QVERIFY(!shown.empty());
        QCOMPARE(shown, positionsIn(played));
        const QImage during = ui.pixels();
        const QRect leader = ui.pixelsOf(Rect::around(shown.front(), Vec2(12)));
        QVERIFY(pixelsDiffering(atRest, during, leader) > leader.width() * leader.height() / 3);

        ui.setField("speed", "2");
        QVERIFY(positionsIn(*ui.editor().picture().moment()) != shown);
        QVERIFY(pixelsDiffering(during, ui.pixels(), leader) > 0);

        ui.press("F6");
        QCOMPARE(ui.game().stageIndex(), 1);
        QCOMPARE(ui.game().stageTicks() - ui.game().ticks(), tick);
        ui.press("Esc");
        ui.press("Home");
        QVERIFY(!ui.editor().picture().moment());
    }

    static void barsRetimeAndSpaceTheirWaves() {
        GalagaDriver ui;
        ui.pickRow("stages", 1);
        galaga::Timeline& timeline = ui.timeline();
        const auto dragBar = [&](double seconds, Qt::KeyboardModifiers modifiers) {
            const QPointF grip = timeline.barOf(1).center();
            ui.dragIn(timeline, grip, grip + QPointF(timeline.xOf(seconds) - timeline.xOf(0), 0), modifiers);
        };
        QCOMPARE(ui.stage().waves[1].start, 4.5);
        dragBar(1.06, {});
        QCOMPARE(ui.stage().waves[1].start, 5.5);
        QCOMPARE(ui.undoSteps(), 1);
        dragBar(0.62, Qt::ControlModifier);
        QVERIFY(std::abs(ui.stage().waves[1].start - 6.12) < 0.06);

        const QPointF end(timeline.barOf(1).right() - 1, timeline.barOf(1).center().y());
        ui.dragIn(timeline, end, end + QPointF(timeline.xOf(1.8) - timeline.xOf(0), 0));
        QVERIFY(std::abs(ui.stage().waves[1].spacing - 0.34) < 0.021);

        const std::string before = ui.bytes();
        ui.mouse(QTest::MousePress, timeline, timeline.barOf(0).center().toPoint());
        ui.mouse(QTest::MouseMove, timeline, timeline.barOf(0).center().toPoint() + QPoint(60, 0));
        QVERIFY(ui.bytes() != before);
        ui.press("Esc");
        ui.mouse(QTest::MouseRelease, timeline, timeline.barOf(0).center().toPoint());
        QCOMPARE(ui.bytes(), before);
    }

    static void slotsEnterInTheOrderInWhichTheyAreClicked() {
        GalagaDriver ui;
        ui.choose("symmetry");
        ui.choose("addWave");
        const std::vector<IVec2> clicked{{7, 1}, {3, 0}, {5, 1}};
        for (const IVec2 place : clicked)
            ui.clickAt(ui.seat(place));
        std::vector<IVec2> entering;
        for (const galaga::Arrival& arrival : galaga::scheduleOf(ui.level(), ui.stage()))
            if (arrival.wave == 1)
                entering.push_back(arrival.slot->place);
        QCOMPARE(entering, clicked);
        ui.choose("removeWave");
        QCOMPARE(countOf(galaga::scheduleOf(ui.level(), ui.stage())), 10);
    }

    static void stagesAreDuplicatedReorderedAndPastedIntoAnotherLevel() {
        GalagaDriver ui;
        ui.pickRow("stages", 3);
        const galaga::Stage original = ui.stage();
        ui.press("Ctrl+D");
        QCOMPARE(ui.level().stages.indexOf(ui.stage().id), 4);
        QVERIFY(ui.stage().id != original.id && ui.stage().slots == original.slots);
        ui.choose("earlierStage");
        QCOMPARE(ui.level().stages[4].id, original.id);
        const auto thumbnail = [&](int row) {
            QListWidget& list = ui.find<QListWidget>("stages");
            QImage image(list.iconSize(), QImage::Format_RGB32);
            QPainter painter(&image);
            list.item(row)->icon().paint(&painter, image.rect());
            return image.copy();
        };
        QCOMPARE(pixelsDiffering(thumbnail(3), thumbnail(4)), 0);
        QVERIFY(pixelsDiffering(thumbnail(0), thumbnail(4)) > 50);

        ui.pickRow("enemyTypes", 2);
        ui.setField("hitPoints", "5");
        ui.press("Ctrl+C");
        ui.choose("new.galaga");
        ui.press("Ctrl+V");
        QCOMPARE(ui.level().stages.indexOf(ui.stage().id), 1);
        QCOMPARE(ui.stage().slots.size(), original.slots.size());
        QCOMPARE(ui.level().enemyTypes.find(ui.stage().slots[0].type)->hitPoints, 5);
        QCOMPARE(ui.level().enemyTypes.find({"boss"})->hitPoints, 2);
        QVERIFY(ui.problems().empty());
    }

    static void thePlotOpensAStageAndChangesItsRates() {
        GalagaDriver ui;
        auto& plot = ui.find<galaga::DifficultyPlot>();
        QVERIFY(plot.pointOf(2, 4).y() < plot.pointOf(2, 0).y());
        const double before = ui.level().stages[4].fireRate;
        ui.dragIn(plot, plot.pointOf(2, 4), {plot.pointOf(2, 4).x(), plot.pointOf(2, 0).y()});
        QCOMPARE(ui.stage().id, ui.level().stages[4].id);
        QVERIFY(ui.stage().fireRate < before && std::abs(ui.stage().fireRate - ui.level().stages[0].fireRate) < 0.11);
        QCOMPARE(ui.undoSteps(), 1);
    }

    static void theArcadePresetIsOneUndoStep() {
        GalagaDriver ui;
        ui.choose("arcadeRules");
        QCOMPARE(ui.level().attack.rescue, galaga::Rescue::ShootCaptor);
        ui.press("Ctrl+Z");
        QCOMPARE(ui.level().attack.rescue, galaga::Rescue::ShootShip);
    }
};

TRIPTYCH_SUITE(GalagaJob)

} // namespace triptych::test

#include "galaga_job_test.moc"

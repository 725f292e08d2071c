#include "runtime/modes/race/picture/models.h"
#include "tests/editor/race_driver.h"

#include <QSlider>

namespace triptych::test {

/// Choosing a course, looking at it, proving it and driving it.
class RaceJob : public QObject {
    Q_OBJECT

    static void pull(RaceDriver& ui, Qt::MouseButton button, QPoint from, QPoint to) {
        ui.mouse(QTest::MousePress, ui.viewport(), from, button);
        ui.mouse(QTest::MouseMove, ui.viewport(), to);
        ui.mouse(QTest::MouseRelease, ui.viewport(), to, button);
    }

private Q_SLOTS:
    void rollDragSaveReopenAndDriveThroughAGate() {
        RaceDriver ui;
        const Seed first = ui.level().seed;
        ui.press("D");
        const Seed rolled = ui.level().seed;
        QVERIFY(rolled != first);
        const Vec2 from = ui.gate(0).at();
        ui.drag({from, from + ui.gate(0).facing * 15.0});
        const Vec2 moved = ui.gate(0).at();
        QVERIFY(glm::length(moved - from) > 10);
        ui.setField("rules.rivals", "0");
        ui.onFileDialog(ui.path("race.json"));
        ui.press("Ctrl+S");

        ui.relaunch({ui.path("race.json")});
        QVERIFY(ui.level().seed == rolled && ui.gate(0).at() == moved);
        ui.press("F5");
        const race::Racer& me = ui.game().racer(race::Game::player);
        ui.hold(Qt::Key_Up);
        QVERIFY(waitUntil([&] { return me.passed == 1; }));
        QVERIFY(glm::length(me.boat.pose.at - moved) < 12);
        ui.hold(Qt::Key_Right);
        QVERIFY(waitUntil([&] { return race::cross(ui.gate(0).facing, me.boat.pose.forward) > 0.5; }));
        ui.press("Space");
        QVERIFY(waitUntil([&] { return me.reloading > 0; }));
        ui.hold(Qt::Key_Up, false);
        ui.press("X");
        QVERIFY(waitUntil([&] { return glm::length(me.boat.pose.at - moved) < 2; }));
        QCOMPARE(me.passed, 1);
    }

    void aSeedIsTypedOrPickedFromTheGallery() {
        RaceDriver ui;
        ui.setField("seed", "4000");
        const Vec2 typed = ui.gate(1).at();
        auto& gallery = ui.find<QListView>("gallery");
        QVERIFY(waitUntil([&] { return gallery.currentIndex().row() == 0; }));
        const auto thumbnail = [&](int row) {
            return gallery.model()->index(row, 0).data(Qt::DecorationRole).value<QIcon>().pixmap(92).toImage();
        };
        const QImage third = thumbnail(2);
        QVERIFY(pixelsDiffering(thumbnail(1), third) > 500);
        ui.clickRow(gallery, 2);
        QCOMPARE(ui.fieldText("seed"), "4002");
        QVERIFY(ui.gate(1).at() != typed);
        ui.press("Ctrl+Z");
        QVERIFY(ui.gate(1).at() == typed);
        QCOMPARE(gallery.currentIndex().row(), 0);
        ui.setField("course.islands", "0");
        QVERIFY(waitUntil([&] { return pixelsDiffering(third, thumbnail(2)) > 300; }));
    }

    void theViewFollowsASliderAndTheEditStays() {
        RaceDriver ui;
        const Id moved = ui.gate(2).source.id;
        ui.drag({ui.gate(2).at(), ui.gate(2).at() * 0.9});
        const Vec2 place = ui.gate(2).at();
        ui.press("Esc");
        auto& slider = ui.find<QSlider>({}, &ui.find("course.gates"));
        const auto along = [&](double gates) {
            return QPoint(7 + roundToInt((slider.width() - 14) * (gates - 3) / 21), slider.height() / 2);
        };
        QImage last = ui.pixels();
        ui.mouse(QTest::MousePress, slider, along(8));
        for (const int gates : {12, 4}) {
            ui.mouse(QTest::MouseMove, slider, along(gates));
            QVERIFY(std::abs(countOf(ui.course().gates) - gates) <= 1);
            QVERIFY(ui.editor().gate(moved) && ui.editor().gate(moved)->at() == place);
            const QImage before = std::exchange(last, ui.pixels());
            QVERIFY(pixelsDiffering(before, last) > 1000);
        }
        ui.mouse(QTest::MouseRelease, slider, along(4));
        QCOMPARE(ui.undoSteps(), 2);
    }

    void theRacingLineFollowsEditsAndCanBeHidden() {
        RaceDriver ui;
        const int lap = ui.trial().lapTicks;
        ui.setField("boat.topSpeed", "14");
        QVERIFY(ui.trial().lapTicks > 0 && ui.trial().lapTicks < 0.85 * lap);
        const Vec2 onLine = ui.trial().line[ui.trial().line.size() / 3].at;
        const QImage shown = ui.pixels();
        ui.press("L");
        QVERIFY(pixelsDiffering(shown, ui.pixels(), QRect(ui.onScreen(onLine) - QPoint(4, 4), QSize(9, 9))) > 10);
    }

    void aGateOnLandIsShownAndMended() {
        RaceDriver ui;
        const Vec2 land = std::ranges::max(ui.course().islands, {}, [](const race::Island& island) {
                              return island.source.radius;
                          }).at();
        const Id gate = ui.gate(2).source.id;
        ui.drag({ui.gate(2).at(), land});
        QCOMPARE(ui.trial().lapTicks, 0);
        QCOMPARE(ui.trial().failedGate, 2);
        ui.press("Esc");
        const auto onLand = std::ranges::find(ui.problems(), "Gate 3 is on land.",
                                              [](const Problem& problem) { return problem.message.str(); });
        QVERIFY(onLand != ui.problems().end());
        auto& list = ui.find<QAbstractItemView>("problems");
        const int row = static_cast<int>(onLand - ui.problems().begin());
        ui.clickRow(list, row);
        QCOMPARE(ui.editor().selection(), gate);
        ui.click(*list.indexWidget(list.model()->index(row, 2)));
        QVERIFY(ui.problems().empty() && ui.trial().lapTicks > 0);
    }

    void theSeaViewOrbitsPansAndZooms() {
        RaceDriver ui;
        ui.press("3");
        const Orbit first = *ui.editor().orbit();
        pull(ui, Qt::LeftButton, {300, 12}, {340, 32});
        const Orbit second = *ui.editor().orbit();
        QVERIFY(second.turn > first.turn && second.tilt > first.tilt);
        ui.press("G");
        pull(ui, Qt::RightButton, {300, 200}, {340, 540});
        QVERIFY(ui.editor().orbit()->turn > second.turn && ui.editor().orbit()->tilt < 90 * degree);
        pull(ui, Qt::RightButton, {300, 300}, {300, 150});

        const Vec2 point = ui.viewport().view().toLevel({250, 300});
        pull(ui, Qt::MiddleButton, {250, 300}, {300, 260});
        QVERIFY((ui.onScreen(point) - QPoint(300, 260)).manhattanLength() <= 2);
        const double zoom = ui.viewport().view().camera.zoom;
        ui.wheel(point, 3);
        QVERIFY(ui.viewport().view().camera.zoom > 2 * zoom);
        QVERIFY((ui.onScreen(point) - QPoint(300, 260)).manhattanLength() <= 4);

        const Orbit left = *ui.editor().orbit();
        ui.press("3");
        QVERIFY(!ui.viewport().view().camera.orbit);
        ui.press("3");
        QVERIFY(ui.editor().orbit() == left);
        QCOMPARE(ui.undoSteps(), 0);
    }

    void fitShowsEveryGateFromAnyAngle() {
        RaceDriver ui;
        ui.press("3");
        for (const char* key : {"Shift+Down", "Shift+Left", "Shift+Left", "Shift+Down", "Shift+Left"}) {
            ui.press(key);
            ui.press("F");
            for (const race::Gate& gate : ui.course().gates)
                QVERIFY(ui.viewport().rect().contains(ui.onScreen(gate.at())));
        }
    }

    void eachSeedIsFittedToTheView() {
        RaceDriver ui;
        for (int seed = 2; seed < 8; ++seed) {
            ui.clickRow(ui.find<QListView>("gallery"), seed - 1);
            QVERIFY(ui.viewport().view().camera.centre == ui.course().bounds().centre());
        }
    }

    void theCameraStaysAboveARisingSea() {
        RaceDriver ui;
        ui.press("3");
        pull(ui, Qt::RightButton, {300, 300}, {300, 100});
        ui.wheel(ui.viewport().view().camera.centre, 14);
        QVERIFY(ui.viewport().view().eye().at.y < 4);
        ui.setField("sea.wind", "24");
        ui.setField("sea.waves", "2");
        QVERIFY(ui.viewport().view().eye().at.y > 4);
    }

    void aGateIsPickedByItsBanner() {
        RaceDriver ui;
        ui.press("3");
        ui.wheel(ui.gate(2).at(), 7);
        const IVec2 banner = roundToInt(ui.viewport().view().project(raised(ui.gate(2).at(), race::gateHeight - 1)));
        QVERIFY(ui.onScreen(ui.gate(2).at()).y() - banner.y > 25);
        ui.click(ui.viewport(), QPoint(banner.x, banner.y));
        QCOMPARE(ui.editor().selection(), ui.gate(2).source.id);
    }

    void theMenuChoosesTheQuality() {
        RaceDriver ui;
        ui.press("3");
        QVERIFY(ui.trial().lapTicks > 0);
        QImage last = ui.pixels();
        for (const char* quality : {"quality.low", "quality.medium", "quality.high", "quality.low"}) {
            ui.choose(quality);
            QVERIFY(ui.action(quality).isChecked());
            const QImage before = std::exchange(last, ui.pixels());
            QVERIFY(before != last);
        }
        QVERIFY(!ui.action("quality.automatic").isChecked());
        QCOMPARE(ui.undoSteps(), 0);
    }
};

TRIPTYCH_SUITE(RaceJob)

} // namespace triptych::test

#include "race_job_test.moc"

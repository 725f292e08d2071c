#include "tests/editor/galaga_driver.h"

#include <QMenu>
#include <QPushButton>

namespace triptych::test {

/// The tools of the field. The first stage has two rows of bees, in columns 3 to 7 of 11.
class GalagaTools : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void paintingIsMirroredLiveAndJoinsAWave() {
        GalagaDriver ui;
        ui.pickRow("enemyTypes", 1);
        const QImage before = ui.pixels();
        ui.hover(ui.seat({1, 4}));
        QVERIFY(pixelsDiffering(before, ui.pixels(), ui.pixelsOf(ui.editor().frameOf({9, 4}))) > 100);
        ui.drag({ui.seat({0, 4}), ui.seat({3, 4})});
        for (const int column : {0, 1, 2, 3, 7, 8, 9, 10})
            QCOMPARE(ui.typeAt({column, 4}), "butterfly");
        QCOMPARE(ui.undoSteps(), 1);
        QCOMPARE(countOf(galaga::scheduleOf(ui.level(), ui.stage())), 18);

        ui.press("M");
        ui.press("E");
        ui.clickAt(ui.seat({0, 4}));
        QCOMPARE(ui.typeAt({0, 4}), "");
        QCOMPARE(ui.typeAt({10, 4}), "butterfly");
        ui.clickAt(ui.seat({5, 0}), {}, Qt::RightButton);
        QCOMPARE(ui.editor().enemyType().text, "bee");
    }

    static void theGridFollowsTheFormationAtThePlayhead() {
        GalagaDriver ui;
        ui.setField("diveRate", "0");
        ui.movePlayhead(9);
        const galaga::Enemy sitter = ui.editor().picture().moment()->enemies()[0];
        QVERIFY(glm::distance(sitter.position, sitter.home) > 16);
        ui.press("E");
        ui.clickAt(sitter.position);
        QCOMPARE(ui.typeAt(sitter.place), "");
    }

    static void aMarqueeSelectsSlotsToMoveFlipAndDelete() {
        GalagaDriver ui;
        ui.pickRow("enemyTypes", 2);
        ui.press("M");
        ui.clickAt(ui.seat({3, 0}));
        ui.press("V");
        ui.drag({ui.seat({2, -1}), ui.seat({4, 1}) + 5.0});
        QCOMPARE(countOf(ui.editor().selection()), 4);
        // Over other slots and on: those that were passed over are still there.
        ui.drag({ui.seat({3, 0}), ui.seat({6, 0}), ui.seat({1, 5})});
        QCOMPARE(ui.stage().slots.size(), 10);
        QCOMPARE(ui.typeAt({1, 5}), "boss");
        QCOMPARE(ui.typeAt({3, 0}), "");
        ui.press("X");
        QCOMPARE(ui.typeAt({2, 5}), "boss");
        ui.press("Y");
        QCOMPARE(ui.typeAt({2, 6}), "boss");
        ui.press("Esc");
        ui.press("X");
        QCOMPARE(ui.typeAt({8, 6}), "boss");
        ui.clickAt(ui.seat({8, 6}));
        ui.press("Del");
        QCOMPARE(ui.stage().slots.size(), 9);
    }

    static void pathsAreShapedByPointsAndHandles() {
        GalagaDriver ui;
        ui.choose("preset.swoop");
        const galaga::FlightPath preset = ui.flightPath();
        const auto closeTo = [](Vec2 a, Vec2 b) { return glm::distance(a, b) < 2.5; };
        const PathPoint point = preset.points[1];
        ui.drag({point.at, point.at + Vec2(20, -10)});
        QVERIFY(closeTo(ui.flightPath().points[1].at, point.at + Vec2(20, -10)));
        const Vec2 at = ui.flightPath().points[1].at;
        ui.drag({at - point.handle, at + Vec2(-30, 0)});
        QVERIFY(closeTo(ui.flightPath().points[1].handle, {30, 0}));

        const Vec2 onCurve = bezier(ui.flightPath().points[0], ui.flightPath().points[1], 0.5);
        ui.clickAt(onCurve);
        QCOMPARE(ui.flightPath().points.size(), preset.points.size() + 1);
        QVERIFY(closeTo(ui.flightPath().points[1].at, onCurve));
        ui.press("Del");
        QCOMPARE(ui.flightPath().points.size(), preset.points.size());
        ui.drag({{200, 250}, {210, 240}}, Qt::ShiftModifier);
        QVERIFY(closeTo(ui.flightPath().points[0].at, preset.points[0].at + Vec2(10, -10)));

        ui.setField("name", "Corkscrew");
        const galaga::FlightPath shaped = ui.flightPath();
        ui.choose("mirrorPath");
        QCOMPARE(ui.flightPath().name, "Corkscrew mirrored");
        QCOMPARE(ui.flightPath().points[2].at, Vec2(224 - shaped.points[2].at.x, shaped.points[2].at.y));
    }

    static void aDroppedImageBecomesAnEnemyType() {
        GalagaDriver ui;
        QImage art(32, 32, QImage::Format_ARGB32);
        art.fill(0xff20f0a0);
        QVERIFY(art.save(ui.path("slime.png")));
        ui.drop(ui.path("slime.png"));
        QVERIFY(waitUntil([&] { return ui.level().enemyTypes.size() == 4; }));
        ui.clickAt(ui.seat({5, 4}));
        ui.leaveViewport();
        const QPoint middle = ui.pixelsOf(ui.editor().frameOf({5, 4})).center() + QPoint(4, 0);
        QCOMPARE(ui.pixels().pixel(middle), 0xff20f0a0);
        ui.click(ui.find("image.reset"));
        QVERIFY(ui.pixels().pixel(middle) != 0xff20f0a0);
    }

    static void fieldsWithoutEffectAreDisabled() {
        GalagaDriver ui;
        ui.pickRow("enemyTypes", 0);
        QVERIFY(!ui.find("shots").isEnabled());
        ui.pickRow("enemyTypes", 2);
        QVERIFY(ui.find("shots").isEnabled());
        ui.choose("arcadeRules");
        QVERIFY(!ui.find("formation.drop").isEnabled());
    }

    static void theTimelineComesAndGoesWithItsTab() {
        GalagaDriver ui;
        const QWidget& dock = ui.find("dock.timeline");
        ui.choose("new.iso");
        QVERIFY(dock.isHidden());
        ui.choose("previousTab");
        QVERIFY(!dock.isHidden());
        ui.choose("dock.timeline");
        ui.choose("nextTab");
        ui.choose("previousTab");
        QVERIFY(dock.isHidden());
    }

    static void divePathsAreTickedInTheInspector() {
        GalagaDriver ui;
        ui.pickRow("enemyTypes", 1);
        QPushButton& button = ui.find<QPushButton>("divePaths");
        QTimer::singleShot(0, button.menu(), [&] {
            QVERIFY(waitUntil([&] { return button.menu()->isVisible(); }));
            QTest::mouseClick(button.menu(), Qt::LeftButton, {},
                              button.menu()->actionGeometry(button.menu()->actions().back()).center());
        });
        button.showMenu();
        QVERIFY(waitUntil([&] { return ui.level().enemyTypes[1].divePaths.size() == 2; }));
        QCOMPARE(ui.level().enemyTypes[1].divePaths[1].text, "loopingDive");
    }

    static void aProblemShowsItsStageAndIsFixed() {
        GalagaDriver ui;
        ui.pickRow("stages", 4);
        ui.setField("formation.spacing", "36");
        ui.pickRow("stages", 0);
        QVERIFY(hasErrors(ui.problems()));
        ui.choose("dock.timeline");
        auto& problems = ui.find<QAbstractItemView>("problems");
        ui.clickRow(problems, 0);
        QCOMPARE(ui.stage().id, ui.problems()[0].place.thing);
        QCOMPARE(countOf(ui.editor().selection()), 1);
        const std::size_t count = ui.problems().size();
        ui.click(ui.find<QPushButton>({}, &problems));
        QVERIFY(ui.problems().size() < count);
    }
};

TRIPTYCH_SUITE(GalagaTools)

} // namespace triptych::test

#include "galaga_tools_test.moc"

#include "runtime/modes/iso/builtin.h"
#include "runtime/modes/iso/edits.h"
#include "tests/editor/iso_objects_driver.h"

namespace triptych::test {

class IsoViewAids : public QObject {
    Q_OBJECT

    /// A tower at 6, 6 with a gem on it, which hides a barrel at 4, 4.
    static iso::IsoLevel withTower() {
        iso::IsoLevel level = lawn();
        level.elevation.set({6, 6}, 6);
        addToLawn(level, "barrel", "barrel", {4, 4});
        addToLawn(level, "gem", "gem", {6, 6});
        return level;
    }
    /// A wall along x = 5 that is too high to jump, with a gap at y = 3.
    static iso::IsoLevel divided() {
        iso::IsoLevel level = lawn();
        for (int y = 0; y < level.height; ++y)
            level.elevation.set({5, y}, y == 3 ? 0 : 4);
        return level;
    }
    static QImage cellPicture(IsoDriver& ui, IVec2 cell) {
        ui.leaveViewport();
        return ui.pixels().copy(ui.pixelsOf(Rect::around(ui.top(cell), {24, 12})));
    }

private Q_SLOTS:
    void whatIsCutAwayIsNeitherSeenNorPicked() {
        ObjectsDriver ui(withTower());
        const QImage whole = ui.pixels();
        const Vec2 barrel = ui.top({4, 4}) - Vec2(0, 8);
        const Vec2 gem = ui.body("gem");
        const QColor hidden = ui.colourAt(barrel);
        ui.clickAt(barrel);
        QCOMPARE(ui.selected(), "");
        ui.press("Shift+C");
        for (const char* key : {"PgDown", "PgDown", "PgDown", "PgUp"})
            ui.press(key);
        QCOMPARE(ui.editor().aids().cut(), 1);
        QVERIFY(ui.colourAt(barrel) != hidden);
        ui.clickAt(barrel);
        QCOMPARE(ui.selected(), "barrel");
        ui.clickAt(gem);
        QCOMPARE(ui.selected(), "");
        ui.drag({ui.top({0, 9}) - Vec2(20, 170), ui.top({9, 0}) + Vec2(20, 170)});
        QCOMPARE(ui.selected(), "barrel goal start");
        ui.press("Esc");
        ui.press("Shift+C");
        ui.leaveViewport();
        QCOMPARE(pixelsDiffering(whole, ui.pixels()), 0);
        QCOMPARE(ui.undoSteps(), 0);
    }

    void seeingThroughAFloorReachesTheGroundUnderIt() {
        iso::IsoLevel level = lawn();
        addPlankFloor(level, IRect::at({4, 4}, {4, 4}), 4);
        ObjectsDriver ui(level);
        const Vec2 under = ui.top({3, 3});
        const auto greenness = [&] {
            ui.hover(under);
            const QColor colour = ui.pixels().pixelColor(ui.pixelsOf(Rect::around(under, Vec2(2))).center());
            return colour.green() - colour.red();
        };
        QVERIFY(greenness() < 0);
        ui.press("Shift+S");
        QVERIFY(greenness() > 0);
        ui.pickObjectType("gem");
        ui.clickAt(under);
        QCOMPARE(ui.newest().object->position, Vec2(3.5));
        QCOMPARE(ui.newest().layer, iso::groundLayer);
    }

    void theTintTellsHeightsApart() {
        iso::IsoLevel level = lawn();
        level.elevation.set({2, 2}, 6);
        ObjectsDriver ui(level);
        const auto gap = [&] {
            return qGray(ui.colourAt(ui.top({2, 2})).rgb()) - qGray(ui.colourAt(ui.top({6, 5})).rgb());
        };
        QVERIFY(std::abs(gap()) < 30);
        ui.press("Shift+H");
        QVERIFY(gap() > 60);
        ui.press("Shift+H");
        QVERIFY(std::abs(gap()) < 30);
    }

    void theReachFollowsEditsKeysAndTheJump() {
        iso::IsoLevel level = divided();
        addToLawn(level, "door", "door", {5, 3});
        addToLawn(level, "key", "key", {8, 1});
        ObjectsDriver ui(level);
        const QImage plain = cellPicture(ui, {8, 5});
        const auto beyond = [&] {
            waitUntil([&] { return ui.editor().aids().reachIsCurrent(); });
            return cellPicture(ui, {8, 5});
        };
        ui.press("Shift+G");
        const QImage reached = beyond();
        QVERIFY(reached != plain);
        ui.press("Shift+L");
        ui.drag({ui.body("key"), ui.body("door")});
        ui.press("Esc");
        const QImage shutOut = beyond();
        QVERIFY(shutOut != reached && shutOut != plain);
        ui.setField("player.jumpHeight", "5");
        QCOMPARE(beyond(), reached);
        ui.press("Ctrl+Z");
        QCOMPARE(beyond(), shutOut);
        ui.press("V");
        ui.drag({ui.body("key"), ui.body("key") + ui.top({1, 1}) - ui.top({8, 1})});
        QCOMPARE(beyond(), reached);
        ui.press("Shift+G");
        QCOMPARE(cellPicture(ui, {8, 5}), plain);
    }

    void aClickShowsTheGoalThatCannotBeReached() {
        iso::IsoLevel level = divided();
        level.elevation.set({5, 3}, 4);
        ObjectsDriver ui(level);
        QCOMPARE(ui.problems().size(), 1U);
        auto& panel = ui.find<QAbstractItemView>("problems");
        QCOMPARE(panel.model()->index(0, 0).data().toString(), "Goal cannot be reached from the start.");
        ui.clickRow(panel, 0);
        QCOMPARE(ui.selected(), "goal");
        QVERIFY(glm::distance(ui.viewport().view().camera.centre, ui.top({8, 8})) < 2);
        ui.click(ui.find<QAbstractButton>({}, &panel));
        QVERIFY(ui.problems().empty() && ui.positionOf("goal").x < 5);
    }

    void onlyAnAnimatedTileInViewKeepsTheEditorDrawing() {
        iso::IsoLevel level = lawn();
        level.width = level.height = 40;
        level.ground.set({2, 2}, numberFor(level, iso::meadow::tile(iso::meadow::lava)));
        ObjectsDriver ui(level);
        int frames = 0;
        const QObject counting;
        connect(&ui.viewport(), &QOpenGLWidget::frameSwapped, &counting, [&] { ++frames; });
        const auto comesToRest = [&] {
            return waitUntil([&] {
                QTest::qWait(500); // longer than a frame of the lava
                return std::exchange(frames, 0) == 0;
            });
        };
        ui.viewport().lookAt(ui.top({2, 2}));
        const QImage first = cellPicture(ui, {2, 2});
        QVERIFY(waitUntil([&] { return cellPicture(ui, {2, 2}) != first; }));
        ui.viewport().lookAt(ui.top({35, 35}));
        QVERIFY(comesToRest());
        ui.viewport().lookAt(ui.top({2, 2}));
        QVERIFY(waitUntil([&] { return frames > 4; }));
        ui.choose("animate");
        QVERIFY(comesToRest());
    }
};

TRIPTYCH_SUITE(IsoViewAids)

} // namespace triptych::test

#include "iso_view_aids_test.moc"

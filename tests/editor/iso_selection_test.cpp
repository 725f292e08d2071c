#include "runtime/modes/iso/builtin.h"
#include "runtime/modes/iso/edits.h"
#include "tests/editor/iso_driver.h"

#include <QClipboard>

namespace triptych::test {

class IsoCellSelection : public QObject {
    Q_OBJECT

    const iso::TileRef sand_ = iso::meadow::tile(iso::meadow::sand);
    const iso::TileRef grass_ = iso::meadow::tile(iso::meadow::grass);

    /// Sand from 2, 2 to 4, 3. At 2, 2 is a step with a gem on it, at 3, 2 a ramp up it, and at 4, 3 a slime that
    /// goes one cell along -x.
    [[nodiscard]] iso::IsoLevel terrace() const {
        iso::IsoLevel level = lawn();
        Region(IRect{{2, 2}, {5, 4}}).fill(level.ground, numberFor(level, sand_));
        level.elevation.set({2, 2}, 1);
        level.shapes.set({3, 2}, iso::Slope::rising(3, false).code);
        addToLawn(level, "gem", "gem", {2, 2});
        addToLawn(level, "slime", "slime", {4, 3});
        level.objects.edit(Id{"slime"})->path = {{Vec2(0)}, {Vec2(-1, 0)}};
        return level;
    }
    /// Whether the step is on this cell, with all that belongs to it lying the way that x now points.
    static bool terraceAt(const IsoDriver& ui, IVec2 step, IVec2 x = {1, 0}) {
        const iso::IsoLevel& level = ui.level();
        const iso::Slope ramp{level.shapes.at(step + x)};
        return level.elevation.at(step) == 1 && !ramp.flat() && iso::compass[toIndex(ramp.direction())] == -x &&
               level.objects.indexWhere([&](const iso::Object& object) {
                   return object.type == Id{"gem"} && object.position == Vec2(step) + 0.5;
               }) >= 0 &&
               level.objects.find({"slime"})->path[1].at == Vec2(-x);
    }

private Q_SLOTS:
    static void theMarqueeAddsSubtractsAndGivesWayToEscape() {
        IsoDriver ui(lawn());
        const Region& selected = ui.editor().selectedCells();
        const QImage bare = ui.pixels();
        ui.selectBox({4, 4}, {1, 2});
        QVERIFY(selected == Region(IRect{{1, 2}, {5, 5}}));
        ui.drag({ui.top({6, 1}), ui.top({7, 1})}, Qt::ShiftModifier);
        ui.clickAt(ui.top({2, 3}), Qt::ControlModifier);
        QCOMPARE(selected.count(), 13);
        for (const IVec2 from : {IVec2(7, 5), IVec2(4, 4)}) {
            ui.pressAt(ui.top(from));
            ui.press("Esc");
            ui.releaseAt(ui.top({9, 7}));
            QCOMPARE(selected.count(), 13);
        }
        ui.press("Ctrl+I");
        QCOMPARE(selected.count(), 87);
        ui.leaveViewport();
        QVERIFY(pixelsDiffering(bare, ui.pixels()) > 2000);
        ui.press("Esc");
        QCOMPARE(pixelsDiffering(bare, ui.pixels()), 0);
        QCOMPARE(ui.undoSteps(), 0);
    }

    void theWandTakesWhatIsJoinedAndSameTileTakesAll() {
        iso::IsoLevel level = terrace();
        level.ground.set({7, 2}, numberFor(level, sand_));
        IsoDriver ui(level);
        const QImage bare = ui.pixels();
        for (const auto& [key, count] : {std::pair("W", 5), {"Shift+W", 7}}) {
            ui.press(key);
            ui.hover(ui.top({3, 3}));
            const QRect apart = ui.pixelsOf(Rect::around(ui.top({7, 2}), {32, 16}));
            QVERIFY(pixelsDiffering(bare, ui.pixels()) > 200);
            QCOMPARE(pixelsDiffering(bare, ui.pixels(), apart) > 0, count == 7);
            ui.clickAt(ui.top({3, 3}));
            QCOMPARE(ui.editor().selectedCells().count(), count);
            ui.press("Esc");
        }
    }

    void aMovedSelectionCarriesAllAndFloats() {
        IsoDriver ui(terrace());
        ui.selectBox({2, 2}, {4, 3});
        QCOMPARE(ui.stroke({{3, 3}, {4, 4}, {7, 3}}), "");
        QVERIFY(terraceAt(ui, {6, 2}));
        QVERIFY(!ui.level().hasGround({2, 2}));
        QCOMPARE(ui.stroke({{7, 3}, {7, 6}}), "");
        QVERIFY(terraceAt(ui, {6, 5}));
        QCOMPARE(ui.tileAt({6, 2}), grass_);

        ui.press("Ctrl+Z");
        QVERIFY(ui.editor().selectedCells() == Region(IRect{{6, 2}, {9, 4}}));
        ui.drag({ui.top({7, 3}), ui.top({3, 3})});
        QCOMPARE(ui.cellsWith(grass_), 94);
        QVERIFY(terraceAt(ui, {2, 2}));
    }

    void cutCopyAndPasteCarryHeightAndObjects() {
        IsoDriver ui(terrace());
        ui.selectBox({2, 2}, {4, 3});
        ui.press("Ctrl+C");
        ui.hover(ui.top({6, 6}));
        ui.press("Ctrl+V");
        QVERIFY(terraceAt(ui, {2, 2}) && terraceAt(ui, {5, 5}));
        QCOMPARE(ui.level().objects.size(), 6);
        QCOMPARE(ui.undoSteps(), 1);
        QCOMPARE(ui.stroke({{6, 6}, {7, 2}}), "");
        QCOMPARE(ui.tileAt({5, 5}), grass_);
        ui.press("Ctrl+X");
        QVERIFY(!ui.level().hasGround({6, 1}));
        QCOMPARE(ui.level().objects.size(), 4);
        QCOMPARE(ui.undoSteps(), 3);
    }

    void aPasteBringsItsArtIntoAnotherLevel() {
        IsoDriver ui(terrace());
        ui.selectBox({2, 2}, {4, 3});
        ui.press("Ctrl+C");
        iso::IsoLevel bare;
        bare.width = bare.height = 10;
        ui.openLevel(bare, "bare.json");
        // The second time it comes as text, as it does from another running editor.
        for (int time = 0; time < 2; ++time) {
            ui.hover(ui.top({6, 6}));
            ui.press("Ctrl+V");
            QVERIFY(terraceAt(ui, {5, 5}));
            QCOMPARE(ui.cellsWith(sand_), 6);
            QVERIFY(ui.level().objectTypes.find({"gem"}) && ui.level().tilesets.find({"props"}));
            ui.press("Ctrl+Z");
            QApplication::clipboard()->setText(QApplication::clipboard()->text());
        }
        QApplication::clipboard()->setText("milk, eggs");
        ui.onMessage(QMessageBox::Ok);
        ui.press("Ctrl+V");
        QCOMPARE(ui.undoSteps(), 0);
    }

    void aSelectionTurnsWithItsRampsObjectsAndPaths() {
        IsoDriver ui(terrace());
        ui.selectBox({2, 2}, {4, 3});
        ui.press("Z");
        QVERIFY(terraceAt(ui, {3, 2}, {0, 1}));
        ui.press("Shift+Z");
        QVERIFY(terraceAt(ui, {2, 2}));
        QCOMPARE(ui.cellsWith(grass_), 94);
        ui.press("X");
        QVERIFY(terraceAt(ui, {2, 2}, {0, 1}));
        ui.press("Y");
        QVERIFY(terraceAt(ui, {4, 3}, {-1, 0}));
        QCOMPARE(ui.undoSteps(), 4);
    }

    void theMapTurnsWithItsRampsObjectsAndPaths() {
        iso::IsoLevel level = terrace();
        level.width = 12;
        IsoDriver ui(level);
        for (const auto& [action, step, x] : {std::tuple("rotateMapRight", IVec2(7, 2), IVec2(0, 1)),
                                              {"rotateMapLeft", {2, 9}, {0, -1}},
                                              {"mirrorMapAcross", {2, 2}, {0, 1}},
                                              {"mirrorMapDown", {7, 9}, {0, -1}}}) {
            ui.choose(action);
            QCOMPARE(ui.level().gridSize(), IVec2(10, 12));
            QVERIFY2(terraceAt(ui, step, x), action);
            ui.press("Ctrl+Z");
            QCOMPARE(ui.undoSteps(), 0);
        }
    }

    void resizingShowsAtOnceAndIsOneStepOrNone() {
        IsoDriver ui(terrace());
        for (const bool accepts : {false, true}) {
            ui.onDialog([&](QDialog& /*dialog*/) {
                ui.typeInField("size", "14", 0);
                ui.typeInField("size", "12", 1);
                QCOMPARE(ui.level().width, 14);
                accepts ? ui.click(ui.find("accept")) : ui.press("Esc");
            });
            ui.choose("resizeMap");
            QCOMPARE(ui.level().gridSize(), accepts ? IVec2(14, 12) : IVec2(10));
            QCOMPARE(ui.undoSteps(), accepts ? 1 : 0);
        }
        QVERIFY(terraceAt(ui, {4, 3}));
    }

    void whatIsCroppedStaysInView() {
        IsoDriver ui(terrace());
        ui.selectBox({2, 2}, {4, 3});
        ui.wheel(ui.top({9, 9}), 4);
        ui.choose("crop");
        QCOMPARE(ui.level().gridSize(), IVec2(3, 2));
        QVERIFY(terraceAt(ui, {0, 0}));
        QCOMPARE(ui.level().objects.size(), 2);
        QVERIFY(ui.viewport().rect().contains(ui.onScreen(ui.top({0, 0}))));
    }

    static void theMinimapShowsWhenZoomedInAndMovesTheView() {
        IsoDriver ui(lawn());
        ui.press("R");
        ui.wheel(ui.top({5, 5}), 3);
        ui.leaveViewport();
        const QImage with = ui.pixels();
        ui.press("Shift+M");
        QVERIFY(pixelsDiffering(with, ui.pixels()) > 5000);
        ui.press("Shift+M");
        const QPoint middle(ui.viewport().width() - 100, 60);
        ui.mouse(QTest::MousePress, ui.viewport(), middle - QPoint(60, 0));
        QVERIFY(ui.viewport().view().camera.centre.x < -150);
        ui.mouse(QTest::MouseRelease, ui.viewport(), middle + QPoint(60, 0));
        QVERIFY(ui.viewport().view().camera.centre.x > 150);
        QCOMPARE(ui.undoSteps(), 0);
    }

    void theLargestMapIsFilledCopiedPastedAndUndone() {
        iso::IsoLevel level = lawn();
        level.width = level.height = 2048;
        level.elevation.set({2000, 2000}, 3);
        IsoDriver ui(level);
        const auto allAre = [&](const iso::TileRef& tile) {
            return ui.tileAt({0, 0}) == tile &&
                   sameTile(ui.level(), iso::groundLayer, {0, 0}, false).count() == 2048 * 2048;
        };
        const auto fill = [&](const iso::TileRef& tile) {
            ui.pickTile(tile.place);
            ui.press("K");
            ui.clickAt(ui.top({1000, 1000}), Qt::ShiftModifier);
        };
        fill(sand_);
        ui.press("Ctrl+A");
        ui.press("Ctrl+C");
        ui.press("Del");
        QVERIFY(allAre({}) && ui.level().objects.empty());
        fill(grass_);
        ui.press("Ctrl+V");
        QVERIFY(allAre(sand_));
        QCOMPARE(ui.level().elevation.at({2000, 2000}), 3);
        QCOMPARE(ui.positionOf("goal"), Vec2(8.5));
        ui.press("Ctrl+Z");
        QVERIFY(allAre(grass_));
    }
};

TRIPTYCH_SUITE(IsoCellSelection)

} // namespace triptych::test

#include "iso_selection_test.moc"

#include "runtime/modes/iso/builtin.h"
#include "runtime/modes/iso/slope.h"
#include "tests/editor/iso_driver.h"

#include <QSlider>
#include <QTableView>

namespace triptych::test {

class IsoTerrain : public QObject {
    Q_OBJECT

    const iso::TileRef sand_ = iso::meadow::tile(iso::meadow::sand);
    const iso::TileRef grass_ = iso::meadow::tile(iso::meadow::grass);

    static iso::IsoLevel lawnWithTower() {
        iso::IsoLevel level = lawn();
        level.elevation.set({5, 5}, 6);
        return level;
    }

private Q_SLOTS:
    static void anIslandIsGrownFromTheSeed() {
        IsoDriver ui;
        ui.newLevel("iso");
        const Grid first = ui.level().elevation;
        ui.setField("seed", "9");
        ui.choose("growIsland");
        QVERIFY(ui.level().elevation != first);
        QVERIFY(ui.problems().empty());
        ui.press("Ctrl+Z");
        QVERIFY(ui.level().elevation == first);
    }

    void theBrushPaintsTheCellUnderThePointer() {
        IsoDriver ui(lawn());
        ui.pickTile(sand_.place);
        QCOMPARE(ui.toolId(), "brush");
        // Just inside each corner of the diamond.
        for (const Vec2 offset : {Vec2(-27, 0), Vec2(27, 0), Vec2(0, -13), Vec2(0, 13)}) {
            ui.clickAt(ui.top({3, 4}) + offset);
            QCOMPARE(ui.tileAt({3, 4}), sand_);
            QCOMPARE(ui.cellsWith(sand_), 1);
        }
        QCOMPARE(ui.undoSteps(), 1);
        const QColor seen = ui.colourAt(ui.top({3, 4}));
        QVERIFY(seen.red() > seen.green() && seen.green() > seen.blue());
    }

    void theBrushIsRoundAndHasASize() {
        IsoDriver ui(lawn());
        ui.pickTile(sand_.place);
        for (const int cells : {4, 9, 12, 21}) {
            ui.press("]");
            ui.clickAt(ui.top({5, 5}));
            QCOMPARE(ui.cellsWith(sand_), cells);
            ui.press("Ctrl+Z");
        }
        ui.press("[");
        QCOMPARE(ui.fieldText("brushSize"), "4");
        QCOMPARE(ui.find<QSlider>("brushSizeSlider").value(), 4);
        ui.setField("brushSize", "2");
        QCOMPARE(ui.editor().brushSize(), 2);
        QVERIFY(ui.viewport().hasFocus());
    }

    void aFastDragLeavesNoGapsAndIsOneStep() {
        IsoDriver ui(lawn());
        ui.pickTile(sand_.place);
        ui.drag({ui.top({0, 2}), ui.top({9, 2}), ui.top({9, 9})});
        for (int i = 2; i < 10; ++i)
            QVERIFY(ui.tileAt({i, 2}) == sand_ && ui.tileAt({9, i}) == sand_);
        QCOMPARE(ui.cellsWith(sand_), 17);
        QCOMPARE(ui.undoSteps(), 1);
        ui.press("Ctrl+Z");
        QCOMPARE(ui.cellsWith(sand_), 0);
        ui.press("Ctrl+Shift+Z");
        QCOMPARE(ui.cellsWith(sand_), 17);
    }

    void escapeCancelsADragAndKeepsWhatCouldBeRedone() {
        IsoDriver ui(lawn());
        ui.pickTile(sand_.place);
        ui.clickAt(ui.top({0, 0}));
        ui.press("Ctrl+Z");
        const std::string before = ui.bytes();
        ui.pressAt(ui.top({1, 2}));
        ui.hover(ui.top({5, 2}));
        QCOMPARE(ui.cellsWith(sand_), 5);
        ui.press("Esc");
        ui.hover(ui.top({5, 5}));
        ui.releaseAt(ui.top({5, 6}));
        QCOMPARE(ui.bytes(), before);
        QVERIFY(!ui.window().isWindowModified());
        ui.press("Ctrl+Shift+Z");
        QCOMPARE(ui.tileAt({0, 0}), sand_);
    }

    void theEraserLeavesAHoleThatCanBePaintedAgain() {
        IsoDriver ui(lawnWithTower());
        ui.press("E");
        ui.clickAt(ui.top({5, 5}));
        QVERIFY(!ui.level().hasGround({5, 5}));
        QCOMPARE(ui.colourAt(ui.top({5, 5})), QColor(0x1c2536));
        ui.press("B");
        ui.clickAt(ui.top({5, 5}));
        QCOMPARE(ui.tileAt({5, 5}), grass_);
    }

    void tilesAndObjectsAreTakenFromTheMap() {
        IsoDriver ui(lawn());
        ui.pickTile(sand_.place);
        ui.clickAt(ui.top({2, 2}));
        ui.press("I");
        ui.clickAt(ui.top({4, 2}));
        QCOMPARE(ui.editor().tile(), grass_);
        QCOMPARE(ui.toolId(), "brush");
        ui.clickAt(ui.top({2, 2}), Qt::AltModifier);
        QCOMPARE(ui.editor().tile(), sand_);
        const auto& sheet = ui.find<QTableView>("tiles");
        QVERIFY(sheet.selectionModel()->selectedIndexes() == QModelIndexList{sheet.model()->index(1, 0)});
        ui.clickAt(ui.top({8, 8}), {}, Qt::RightButton);
        QCOMPARE(ui.editor().objectType().text, "goal");
        QCOMPARE(ui.toolId(), "object");
        QCOMPARE(ui.undoSteps(), 1);
    }

    void aStrokeRaisesOrLowersEachCellOnce() {
        IsoDriver ui(lawn());
        ui.press("R");
        ui.drag({ui.top({2, 3}), ui.top({6, 3}), ui.top({2, 3})});
        ui.level().cells().forEach([&](IVec2 cell) {
            QCOMPARE(ui.level().elevation.at(cell), cell.y == 3 && cell.x >= 2 && cell.x <= 6 ? 1 : 0);
        });
        ui.clickAt(ui.top({2, 3}), Qt::ShiftModifier);
        QCOMPARE(ui.level().elevation.at({2, 3}), 0);
        ui.press("L");
        ui.clickAt(ui.top({4, 3}));
        QCOMPARE(ui.level().elevation.at({4, 3}), 0);
        ui.clickAt(ui.top({0, 0}));
        QCOMPARE(ui.undoSteps(), 3);
    }

    void aClickPicksTheCliffOrTopThatIsSeen() {
        IsoDriver ui(lawnWithTower());
        const Vec2 face = ui.top({5, 5}) + Vec2(14, 60);
        ui.hover(face);
        QCOMPARE(ui.find<QLabel>("place").text(), "Cliff · Cell 5, 5 · height 6");
        QCOMPARE(ui.top({5, 5}), ui.top({2, 2}));
        ui.pickTile(sand_.place);
        ui.clickAt(ui.top({5, 5}));
        QCOMPARE(ui.tileAt({5, 5}), sand_);
        QCOMPARE(ui.cellsWith(sand_), 1);
        ui.press("R");
        ui.clickAt(face);
        QCOMPARE(ui.level().elevation.at({5, 5}), 7);
    }

    void aRampRisesTowardTheLedge() {
        iso::IsoLevel level = lawn();
        level.elevation.set({4, 4}, 1);
        IsoDriver ui(level);
        ui.press("M");
        ui.clickAt(ui.top({4, 5}));
        QCOMPARE(ui.level().shapes.at({4, 5}), iso::Slope::rising(0, false).code);
        ui.clickAt(ui.top({4, 5}), Qt::ShiftModifier);
        QCOMPARE(ui.level().shapes.at({4, 5}), iso::Slope::rising(0, true).code);
        ui.clickAt(ui.top({4, 5}), Qt::ShiftModifier);
        QCOMPARE(ui.level().shapes.at({4, 5}), 0);
        ui.clickAt(ui.top({8, 1}));
        QCOMPARE(ui.undoSteps(), 3);
    }

    void theCliffBrushPaintsAColumnOrOneStep() {
        IsoDriver ui(lawnWithTower());
        const Vec2 upper = ui.top({5, 5}) + Vec2(16, 32);
        const Vec2 lower = upper + Vec2(0, 48);
        const QImage bare = ui.pixels();
        const auto changedAt = [&](Vec2 point) {
            ui.leaveViewport();
            return pixelsDiffering(bare, ui.pixels(), ui.pixelsOf(Rect::around(point, Vec2(6)))) > 0;
        };
        ui.press("C");
        ui.pickTile(20);
        QCOMPARE(ui.toolId(), "cliff");
        ui.clickAt(upper);
        QVERIFY(changedAt(upper) && changedAt(lower) && !changedAt(ui.top({5, 5})));
        ui.clickAt(upper, Qt::ControlModifier);
        QVERIFY(!changedAt(upper) && !changedAt(lower));
        ui.clickAt(lower, Qt::ShiftModifier);
        QVERIFY(!changedAt(upper) && changedAt(lower));
    }

    void theTileInHandCanBeFlipped() {
        IsoDriver ui(lawn());
        ui.pickTile(10);
        ui.clickAt(ui.top({2, 2}));
        ui.leaveViewport();
        const QImage upright = ui.pixels();
        ui.press("X");
        ui.clickAt(ui.top({2, 2}));
        ui.leaveViewport();
        QVERIFY(pixelsDiffering(upright, ui.pixels()) > 50);
        ui.press("X");
        ui.press("Y");
        ui.clickAt(ui.top({4, 4}));
        QVERIFY(ui.tileAt({2, 2}).flipX && !ui.tileAt({2, 2}).flipY);
        QVERIFY(!ui.tileAt({4, 4}).flipX && ui.tileAt({4, 4}).flipY);
    }

    void hoveringPreviewsAndChangesNothing() {
        IsoDriver ui(lawn());
        ui.pickObjectType("oak");
        const QImage bare = ui.pixels();
        const QRect nearby = ui.pixelsOf(Rect::around(ui.top({4, 4}), {80, 180}));
        for (const char* key : {"O", "B", "E", "I", "R", "L", "M", "C"}) {
            ui.press(key);
            ui.hover(ui.top({4, 4}));
            const QImage hovered = ui.pixels();
            QVERIFY2(pixelsDiffering(bare, hovered, nearby) > 100, key);
            QCOMPARE(pixelsDiffering(bare, hovered), pixelsDiffering(bare, hovered, nearby));
            ui.leaveViewport();
            QCOMPARE(pixelsDiffering(bare, ui.pixels()), 0);
        }
        QCOMPARE(ui.undoSteps(), 0);
    }

    void theGridShowsAndHides() {
        IsoDriver ui(lawn());
        const QImage bare = ui.pixels();
        ui.press("G");
        QVERIFY(ui.action("grid").isChecked());
        QVERIFY(pixelsDiffering(bare, ui.pixels()) > 2000);
        ui.press("G");
        QCOMPARE(pixelsDiffering(bare, ui.pixels()), 0);
    }
};

TRIPTYCH_SUITE(IsoTerrain)

} // namespace triptych::test

#include "iso_terrain_test.moc"

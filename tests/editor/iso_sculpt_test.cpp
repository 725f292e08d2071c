#include "runtime/modes/iso/builtin.h"
#include "tests/editor/iso_driver.h"

namespace triptych::test {

class IsoSculptTools : public QObject {
    Q_OBJECT

    static int cellsAtHeight(const IsoDriver& ui, int height) {
        int count = 0;
        ui.level().cells().forEach([&](IVec2 cell) { count += ui.level().elevation.at(cell) == height ? 1 : 0; });
        return count;
    }

private Q_SLOTS:
    static void flattenSpreadsTheFirstHeight() {
        iso::IsoLevel level = lawn();
        level.elevation.set({2, 2}, 2);
        IsoDriver ui(level);
        ui.press("T");
        ui.press("]");
        ui.press("]");
        QCOMPARE(ui.stroke({{2, 2}, {6, 2}}), "");
        for (int x = 1; x <= 7; ++x)
            QCOMPARE(ui.level().elevation.at({x, 2}), 2);
        QCOMPARE(cellsAtHeight(ui, 2) + cellsAtHeight(ui, 0), 100);
    }

    static void theHeightToSetIsTypedOrTakenFromTheMap() {
        IsoDriver ui(lawn());
        ui.press("H");
        ui.setField("setHeight", "5");
        QCOMPARE(ui.stroke({{4, 4}, {7, 4}}), "");
        QCOMPARE(cellsAtHeight(ui, 5), 4);
        ui.clickAt(ui.top({4, 7}), {}, Qt::RightButton);
        QCOMPARE(ui.fieldText("setHeight"), "0");
        QCOMPARE(ui.stroke({{7, 4}}), "");
        QCOMPARE(cellsAtHeight(ui, 5), 3);
    }

    static void smoothingWearsATowerDown() {
        iso::IsoLevel level = lawn();
        level.elevation.set({5, 5}, 9);
        IsoDriver ui(level);
        ui.press("J");
        ui.setField("brushSize", "5");
        QCOMPARE(ui.stroke({{5, 5}}), "");
        QCOMPARE(cellsAtHeight(ui, 1), 9);
        QCOMPARE(cellsAtHeight(ui, 0), 91);
    }

    static void rougheningMovesCellsOneStepEitherWay() {
        iso::IsoLevel level = lawn();
        Region(level.cells()).fill(level.elevation, 2);
        IsoDriver ui(level);
        ui.press("Shift+J");
        ui.setField("brushSize", "7");
        QCOMPARE(ui.stroke({{4, 4}, {5, 5}}), "");
        QVERIFY(cellsAtHeight(ui, 1) > 5 && cellsAtHeight(ui, 3) > 5);
        QCOMPARE(cellsAtHeight(ui, 1) + cellsAtHeight(ui, 2) + cellsAtHeight(ui, 3), 100);
    }

    static void stairsTurnWhenTheirLedgeGoes() {
        iso::IsoLevel level = lawn();
        level.elevation.set({4, 4}, 1);
        IsoDriver ui(level);
        ui.press("M");
        QCOMPARE(ui.stroke({{4, 5}}, Qt::ShiftModifier), "");
        ui.press("R");
        QCOMPARE(ui.stroke({{3, 5}}), "");
        ui.press("L");
        QCOMPARE(ui.stroke({{4, 4}}), "");
        QCOMPARE(ui.level().shapes.at({4, 5}), iso::Slope::rising(3, true).code);
        QCOMPARE(ui.stroke({{3, 5}}), "");
        QCOMPARE(ui.level().shapes.at({4, 5}), 0);
    }

    static void waterCoversWhatIsLower() {
        iso::IsoLevel level = lawn();
        level.elevation.set({2, 2}, 3);
        IsoDriver ui(level);
        ui.setField("water.level", "2");
        const QColor low = ui.colourAt(ui.top({5, 5}));
        const QColor high = ui.colourAt(ui.top({2, 2}));
        QVERIFY(low.blue() > low.red() + 40 && high.blue() < high.red());
    }

    static void aLandscapeInASelectionLeavesTheRestDry() {
        IsoDriver ui(lawn());
        ui.selectBox({0, 0}, {6, 6});
        ui.onDialog([&](QDialog& /*dialog*/) { ui.click(ui.find("accept")); });
        ui.choose("growLandscape");
        QVERIFY(ui.level().elevation.at({3, 3}) > 0);
        QVERIFY(cellsAtHeight(ui, 0) >= 51);
        QCOMPARE(ui.level().water.level, 0);
    }
};

TRIPTYCH_SUITE(IsoSculptTools)

} // namespace triptych::test

#include "iso_sculpt_test.moc"

#include "runtime/modes/iso/builtin.h"
#include "runtime/modes/iso/edits.h"
#include "tests/editor/iso_driver.h"

namespace triptych::test {

class IsoPaintTools : public QObject {
    Q_OBJECT

    const iso::TileRef sand_ = iso::meadow::tile(iso::meadow::sand);
    const iso::TileRef grass_ = iso::meadow::tile(iso::meadow::grass);
    const iso::TileRef cobbles_ = iso::meadow::tile(iso::meadow::cobbles);
    const iso::TileRef paving_ = iso::meadow::tile(iso::meadow::paving);

    [[nodiscard]] Region sandy(const IsoDriver& ui) const {
        std::vector<IVec2> cells;
        ui.level().cells().forEach([&](IVec2 cell) {
            if (ui.tileAt(cell) == sand_)
                cells.push_back(cell);
        });
        return Region::of(cells);
    }
    [[nodiscard]] iso::IsoLevel lawnWithSand(const IRect& cells) const {
        iso::IsoLevel level = lawn();
        Region(cells).fill(level.ground, numberFor(level, sand_));
        return level;
    }
    static iso::Marks roadsAt(const IsoDriver& ui, IVec2 cell) {
        return ui.level().tilesets[0].terrainSets[1].marksOf(ui.tileAt(cell).place);
    }
    static void rightDrag(IsoDriver& ui, QTest::MouseAction what, Vec2 point) {
        ui.mouse(what, ui.viewport(), ui.onScreen(point), Qt::RightButton);
    }

private Q_SLOTS:
    static void aStampFromThePaletteTilesAsItIsDragged() {
        IsoDriver ui(lawn());
        ui.pickTiles({2, 0}, {3, 1});
        QCOMPARE(ui.stroke({{2, 2}, {5, 2}}), "");
        IRect{{2, 2}, {7, 4}}.forEach([&](IVec2 cell) { QCOMPARE(ui.tileAt(cell).place, cell % 2 + IVec2(2, 0)); });
        QCOMPARE(ui.cellsWith(iso::meadow::tile(iso::meadow::grass)), 90);
    }

    void aRightDragShowsItsBoxAndTakesAStamp() {
        IsoDriver ui(lawnWithSand({{1, 1}, {2, 3}}));
        const QImage bare = ui.pixels();
        rightDrag(ui, QTest::MousePress, ui.top({1, 1}));
        rightDrag(ui, QTest::MouseMove, ui.top({3, 3}));
        const auto changedAt = [&](IVec2 cell) {
            return pixelsDiffering(bare, ui.pixels(), ui.pixelsOf(Rect::around(ui.top(cell), Vec2(6)))) > 0;
        };
        QVERIFY(changedAt({1, 1}) && !changedAt({2, 4}));
        rightDrag(ui, QTest::MouseRelease, ui.top({3, 3}));
        QCOMPARE(ui.undoSteps(), 0);
        QCOMPARE(ui.stroke({{6, 6}}), "");
        QVERIFY(sandy(ui) == Region(IRect{{1, 1}, {2, 3}}).united(Region(IRect{{5, 5}, {6, 7}})));
    }

    static void aRightClickThatSlipsIsStillAClick() {
        IsoDriver ui(lawn());
        for (const auto& [key, cell, tool] : {std::tuple("H", IVec2(4), "set-height"), {"B", IVec2(8), "object"}}) {
            ui.pickTiles({2, 0}, {3, 1});
            ui.press(key);
            rightDrag(ui, QTest::MousePress, ui.top(cell));
            rightDrag(ui, QTest::MouseRelease, ui.top(cell) + Vec2(3, 0));
            QCOMPARE(ui.toolId(), tool);
        }
    }

    void aStampIsSavedWithTheLevelAndUsedAgain() {
        IsoDriver ui(lawn());
        ui.pickTiles(cobbles_.place, paving_.place);
        ui.press("Ctrl+B");
        ui.setField("name", "Street");
        ui.press("Ctrl+S");
        ui.relaunch({ui.path("level.json")});
        QCOMPARE(ui.level().stamps[0].name, "Street");
        ui.clickRow(ui.find<QListView>("stamps"), 0);
        QCOMPARE(ui.stroke({{4, 4}}), "");
        QVERIFY(ui.tileAt({4, 4}) == cobbles_ && ui.tileAt({5, 4}) == paving_);
        ui.choose("removeStamp");
        ui.selectBox({3, 4}, {5, 5});
        ui.press("Ctrl+B");
        QCOMPARE(ui.level().stamps.size(), 1);
        QCOMPARE(ui.level().stamps[0].size(), IVec2(3, 2));
    }

    void withAPaintingToolTheStampIsTurnedAndNotTheSelection() {
        IsoDriver ui(lawn());
        ui.pickTiles(cobbles_.place, paving_.place);
        ui.press("Ctrl+A");
        ui.press("Z");
        QCOMPARE(ui.undoSteps(), 0);
        ui.clickAt(ui.top({2, 2}));
        QVERIFY(ui.tileAt({2, 2}) == cobbles_ && ui.tileAt({2, 3}) == paving_);
        ui.press("X");
        ui.clickAt(ui.top({5, 5}));
        QVERIFY(ui.tileAt({6, 5}).place == paving_.place && ui.tileAt({6, 5}).flipX);
        ui.press("S");
        ui.press("X");
        QCOMPARE(ui.positionOf("start"), Vec2(8.5, 1.5));
    }

    static void aRoadInAStampStillJoinsWhenItIsTurned() {
        IsoDriver ui(lawn());
        ui.clickRow(ui.find<QListView>("terrains"), 4);
        ui.drag({ui.top({1, 1}), ui.top({2, 1})});
        ui.press("I");
        ui.drag({ui.top({1, 1}), ui.top({2, 1})});
        ui.press("Z");
        ui.clickAt(ui.top({5, 5}));
        QVERIFY(roadsAt(ui, {5, 5}) == (iso::Marks{0, 0, 1, 0}));
        QVERIFY(roadsAt(ui, {5, 6}) == (iso::Marks{1, 0, 0, 0}));
    }

    void aLineCanBeWalkedAndShiftKeepsItStraight() {
        IsoDriver ui(lawn());
        ui.pickTile(sand_.place);
        ui.press("N");
        QCOMPARE(ui.stroke({{1, 1}, {1, 7}, {6, 3}}), "");
        QCOMPARE(sandy(ui).bounds(), (IRect{{1, 1}, {7, 4}}));
        QCOMPARE(sandy(ui).count(), 8);
        ui.press("Ctrl+Z");
        QCOMPARE(ui.stroke({{1, 1}, {6, 3}}, Qt::ShiftModifier), "");
        QVERIFY(sandy(ui) == Region(IRect{{1, 1}, {7, 2}}));
    }

    void rectanglesAndEllipsesAreFilledOrRimmed() {
        IsoDriver ui(lawn());
        ui.pickTile(sand_.place);
        const IRect box{{1, 2}, {8, 7}};
        for (const auto& [key, modifier, cells] :
             {std::tuple("U", Qt::NoModifier, Region(box)),
              {"U", Qt::ControlModifier, Region(box).without(Region(box.grown(-1)))},
              {"U", Qt::ShiftModifier, Region(IRect::at(box.min, IVec2(5)))},
              {"Shift+U", Qt::NoModifier, Region::ellipse(box)}}) {
            ui.press(key);
            QCOMPARE(ui.stroke({box.min, {9, 9}, box.max - 1}, modifier), "");
            QVERIFY2(sandy(ui) == cells, key);
            ui.press("Ctrl+Z");
        }
    }

    void theBucketStopsAtOtherTilesLedgesAndTheSelection() {
        iso::IsoLevel level = lawnWithSand({{3, 0}, {4, 10}});
        level.elevation.set({0, 0}, 1);
        IsoDriver ui(level);
        ui.pickTile(cobbles_.place);
        ui.press("K");
        QCOMPARE(ui.stroke({{1, 4}}), "");
        QCOMPARE(ui.cellsWith(cobbles_), 29);
        ui.selectBox({2, 2}, {5, 3});
        ui.press("K");
        ui.pickTile(paving_.place);
        QCOMPARE(ui.stroke({{5, 2}}), "");
        QCOMPARE(ui.cellsWith(paving_), 4);
        QCOMPARE(ui.stroke({{5, 2}}, Qt::ShiftModifier), "");
        QCOMPARE(ui.cellsWith(paving_), 8);
    }

    void scatterGoesByWeightAndDensity() {
        iso::IsoLevel level = lawn();
        level.width = level.height = 40;
        IsoDriver ui(level);
        ui.pickTile(sand_.place);
        ui.setField("weight", "4");
        ui.pickTile(paving_.place, Qt::ControlModifier);
        ui.press("D");
        ui.setField("density", "50");
        ui.press("K");
        QCOMPARE(ui.stroke({{20, 20}}, Qt::ShiftModifier), "");
        QVERIFY(std::abs(ui.cellsWith(sand_) - 640) < 80);
        QVERIFY(std::abs(ui.cellsWith(paving_) - 160) < 50);
        QCOMPARE(ui.cellsWith(cobbles_), 0);
    }

    void bordersAreTheSameInEitherOrder() {
        IsoDriver ui(lawn());
        ui.clickRow(ui.find<QListView>("terrains"), 2);
        const auto tiles = [&] {
            std::vector<IVec2> places;
            ui.level().cells().forEach([&](IVec2 cell) { places.push_back(ui.tileAt(cell).place); });
            return places;
        };
        QCOMPARE(ui.stroke({{2, 2}, {6, 2}, {6, 5}}), "");
        const std::vector<IVec2> first = tiles();
        const iso::TerrainSet& land = ui.level().tilesets[0].terrainSets[0];
        QVERIFY(land.marksOf(ui.tileAt({4, 2}).place) == (iso::Marks{3, 3, 3, 3}));
        QVERIFY(land.marksOf(ui.tileAt({5, 3}).place) == (iso::Marks{3, 3, 3, 1}));
        QCOMPARE(ui.tileAt({4, 4}), grass_);
        ui.press("Ctrl+Z");
        for (const IVec2 cell : {IVec2(6, 4), {3, 2}, {6, 2}, {5, 2}, {6, 5}, {2, 2}, {6, 3}, {4, 2}})
            ui.clickAt(ui.top(cell));
        QVERIFY(tiles() == first);
    }

    static void roadsJoinAndPart() {
        IsoDriver ui(lawn());
        ui.clickRow(ui.find<QListView>("terrains"), 4);
        QCOMPARE(ui.stroke({{1, 4}, {7, 4}}), "");
        QCOMPARE(ui.stroke({{4, 1}, {4, 4}}), "");
        QVERIFY(roadsAt(ui, {1, 4}) == (iso::Marks{0, 1, 0, 0}));
        QVERIFY(roadsAt(ui, {4, 4}) == (iso::Marks{1, 1, 0, 1}));
        ui.press("E");
        QCOMPARE(ui.stroke({{4, 3}}), "");
        QVERIFY(roadsAt(ui, {4, 4}) == (iso::Marks{0, 1, 0, 1}));

        // Across the screen, from corner to corner of the cells.
        ui.press("B");
        QCOMPARE(ui.stroke({{3, 9}, {6, 6}}), "");
        for (const IVec2 cell : {IVec2(4, 8), IVec2(5, 7)})
            QCOMPARE(std::ranges::count(roadsAt(ui, cell), 1), 2);
    }
};

TRIPTYCH_SUITE(IsoPaintTools)

} // namespace triptych::test

#include "iso_paint_test.moc"

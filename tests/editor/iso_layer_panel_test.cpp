#include "runtime/modes/iso/builtin.h"
#include "runtime/modes/iso/edits.h"
#include "tests/editor/iso_driver.h"

#include <QTreeWidget>

namespace triptych::test {

class IsoLayerPanel : public QObject {
    Q_OBJECT

    const iso::TileRef sand_ = iso::meadow::tile(iso::meadow::sand);
    const iso::TileRef water_ = iso::meadow::tile(iso::meadow::deepWater);

    static void addPaintedLayer(IsoDriver& ui, const iso::TileRef& tile) {
        ui.choose("addLayer");
        ui.pickTile(tile.place);
        QCOMPARE(ui.stroke({{4, 4}}), "");
    }
    static void rename(IsoDriver& ui, const QString& name) {
        auto& list = ui.find<QTreeWidget>("layerList");
        ui.mouse(QTest::MouseDClick, *list.viewport(), list.visualRect(list.currentIndex()).center());
        ui.type(name);
        ui.press("Return");
        QCoreApplication::processEvents();
    }

private Q_SLOTS:
    void layersAreAddedRenamedReorderedHiddenAndRemoved() {
        IsoDriver ui(lawn());
        const auto seen = [&] { return ui.colourAt(ui.top({4, 4})); };
        const QColor grass = seen();
        addPaintedLayer(ui, sand_);
        const QColor sand = seen();
        addPaintedLayer(ui, water_);
        const QColor water = seen();
        QVERIFY(grass != sand && sand != water);

        rename(ui, "Sea");
        QCOMPARE(ui.level().layers[1].name, "Sea");
        QVERIFY(ui.viewport().hasFocus());
        rename(ui, " ");
        QCOMPARE(ui.find<QTreeWidget>("layerList").currentItem()->text(iso::LayersPanel::Name), "Sea");
        ui.choose("lowerLayer");
        QCOMPARE(seen(), sand);
        ui.clickLayer(1, iso::LayersPanel::Eye);
        QCOMPARE(seen(), water);
        QCOMPARE(ui.editor().layer(), 0);
        ui.choose("removeLayer");
        QCOMPARE(seen(), grass);
        QCOMPARE(ui.undoSteps(), 8);
    }

    void aLockStopsEveryTool() {
        iso::IsoLevel level = lawn();
        level.elevation.set({4, 3}, 1);
        addToLawn(level, "oak", "oak", {4, 4});
        IsoDriver ui(level);
        ui.pickTile(sand_.place);
        ui.press("Ctrl+Shift+A");
        ui.press("Ctrl+C");
        ui.clickLayer(iso::groundLayer, iso::LayersPanel::Padlock);
        QVERIFY(ui.level().groundLocked && ui.editor().selection().empty());
        for (const std::unique_ptr<Tool>& tool : ui.editor().tools()) {
            ui.press("Ctrl+A");
            ui.press(tool->info().key.toString());
            ui.drag({ui.top({4, 4}), ui.top({6, 4})});
            QVERIFY2(ui.undoSteps() == 1, qPrintable(tool->info().id));
        }
        for (const char* key : {"Ctrl+V", "Z", "Ctrl+D", "Del", "Ctrl+X"}) {
            ui.press("Esc");
            ui.selectBox({3, 3}, {5, 5});
            ui.press(key);
            QVERIFY2(ui.undoSteps() == 1, key);
        }
    }

    void aLayerFadesShiftsAndBlocks() {
        IsoDriver ui(lawn());
        const QColor grass = ui.colourAt(ui.top({4, 4}));
        addPaintedLayer(ui, sand_);
        const QColor sand = ui.colourAt(ui.top({4, 4}));
        ui.clickLayer(0);
        ui.setField("opacity", "0.5");
        QVERIFY(std::abs(ui.colourAt(ui.top({4, 4})).red() - (grass.red() + sand.red()) / 2) < 6);
        ui.press("Ctrl+Z");

        const Vec2 offset(64, 0);
        ui.setField("offset", "64", 0);
        QCOMPARE(ui.colourAt(ui.top({4, 4}) + offset), sand);
        QCOMPARE(ui.colourAt(ui.top({4, 4})), grass);
        ui.press("E");
        const QImage bare = ui.pixels();
        ui.hover(ui.top({4, 4}) + offset);
        const QRect shifted = ui.pixelsOf(Rect::around(ui.top({4, 4}) + offset, {76, 44}));
        QCOMPARE(pixelsDiffering(bare, ui.pixels(), shifted), pixelsDiffering(bare, ui.pixels()));
        ui.clickAt(ui.top({4, 4}) + offset);
        QCOMPARE(ui.cellsWith(sand_, 0), 0);

        ui.press("N");
        ui.drag({ui.top({5, 0}) + offset, ui.top({5, 9}) + offset});
        QVERIFY(ui.problems().empty());
        ui.click(ui.find<QAbstractButton>({}, &ui.find("collision")), QPoint(6, 7));
        QVERIFY2(!ui.problems().empty(), "the goal is cut off");
    }

    void aBridgeTakesTheHeightUnderThePointer() {
        iso::IsoLevel level = lawn();
        for (const IVec2 pier : {IVec2(2, 5), IVec2(7, 5)})
            level.elevation.set(pier, 4);
        IsoDriver ui(level);
        ui.hover(ui.top({2, 5}));
        ui.press("Shift+B");
        QVERIFY(ui.level().aloft(0) && ui.level().layers[0].height == 4);
        ui.pickTile(sand_.place);
        QCOMPARE(ui.stroke({{2, 5}, {7, 5}}), "");
        QCOMPARE(ui.cellsWith(sand_, 0), 6);
        QCOMPARE(ui.tileAt({4, 5}, 0), sand_);
        QVERIFY(ui.level().ground == level.ground);
    }
};

TRIPTYCH_SUITE(IsoLayerPanel)

} // namespace triptych::test

#include "iso_layer_panel_test.moc"

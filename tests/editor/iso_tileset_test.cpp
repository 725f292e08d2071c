#include "tests/editor/iso_driver.h"

#include <QCheckBox>
#include <QTableView>

namespace triptych::test {

class IsoTilesets : public QObject {
    Q_OBJECT

    /// 4 × 3 cubes of 32 × 32 pixels.
    static QString writeCubes(const Driver& ui, int margin = 0, int spacing = 0, QColor top = Qt::red) {
        QImage sheet(margin + 4 * (32 + spacing), margin + 3 * (32 + spacing), QImage::Format_ARGB32);
        sheet.fill(Qt::transparent);
        IRect{IVec2(0), {4, 3}}.forEach([&](IVec2 place) {
            IRect{IVec2(0), IVec2(32)}.forEach([&](IVec2 pixel) {
                const double half = 8 - std::abs(pixel.x - 15.5) / 2;
                const double y = pixel.y + 0.5;
                const IVec2 at = margin + place * (32 + spacing) + pixel;
                if (y >= 8 - half && y <= 24 + half)
                    sheet.setPixelColor(at.x, at.y, y <= 8 + half ? top : QColor(Qt::blue));
            });
        });
        return sheet.save(ui.path("cubes.png")) ? ui.path("cubes.png") : QString();
    }
    static IVec2 tilesShown(const Driver& ui) {
        const QAbstractItemModel& model = *ui.find<QTableView>("tiles").model();
        return {model.columnCount(), model.rowCount()};
    }
    static void addCubes(IsoDriver& ui) {
        ui.choose("clearMap");
        ui.onDialog([&](QDialog& /*dialog*/) { ui.click(ui.find("accept")); });
        ui.drop(writeCubes(ui));
    }

private Q_SLOTS:
    void cubesAreRecognizedAndStacked() {
        IsoDriver ui(lawn());
        addCubes(ui);
        const iso::Tileset& added = *ui.level().tilesets.find(ui.editor().tile().tileset);
        QCOMPARE(added.tileSize, IVec2(32));
        QCOMPARE(added.anchor, IVec2(16, 8));
        QVERIFY(added.blocks);
        const iso::Look look = ui.level().look;
        QVERIFY(look.cellWidth == 32 && look.cellHeight == 16 && look.elevationStep == 16);
        QCOMPARE(tilesShown(ui), IVec2(4, 3));

        ui.clickAt(ui.top({5, 5}));
        ui.press("R");
        for (int step = 0; step < 3; ++step)
            ui.clickAt(ui.top({5, 5}));
        QCOMPARE(ui.colourAt(ui.top({5, 5})), QColor(Qt::red));
        for (int step = 1; step <= 3; ++step) {
            const QColor side = ui.colourAt(ui.top({5, 5}) + Vec2(8, 16 * step - 4));
            QVERIFY(side.blue() > 128 && side.red() < 64);
        }
    }

    void theCutIsTypedInTheDialog() {
        IsoDriver ui(lawn());
        ui.onFileDialog(writeCubes(ui, 3, 2));
        ui.onDialog([&](QDialog& dialog) {
            const QImage guessed = ui.find("sheet").grab().toImage();
            ui.setField("tileSize", "999", 0);
            QVERIFY(dialog.isVisible() && !ui.find("accept").isEnabled());
            ui.setField("tileSize", "32", 0);
            ui.setField("tileSize", "32", 1);
            ui.setField("margin", "3");
            ui.setField("spacing", "2");
            ui.setField("anchor", "16", 0);
            QVERIFY(pixelsDiffering(guessed, ui.find("sheet").grab().toImage()) > 100);
            QVERIFY2(!ui.find<QCheckBox>("fitCells").isChecked(), "a painted map keeps its cells");
            ui.typeInField("anchor", "9", 1);
            ui.click(ui.find("accept"));
        });
        ui.choose("addTileset");
        const iso::Tileset& added = *ui.level().tilesets.find(ui.editor().tile().tileset);
        QCOMPARE(added.tileRect({1, 1}), IRect::at(IVec2(37), IVec2(32)));
        QCOMPARE(added.anchor, IVec2(16, 9));
        QCOMPARE(ui.level().look.cellWidth, 64);
        QCOMPARE(tilesShown(ui), IVec2(4, 3));
        QCOMPARE(ui.undoSteps(), 1);
    }

    void cancellingOrABrokenImageChangesNothing() {
        IsoDriver ui(lawn());
        ui.onDialog([&](QDialog& /*dialog*/) { ui.press("Esc"); });
        ui.drop(writeCubes(ui));
        QVERIFY(QFile::resize(ui.path("cubes.png"), 60));
        ui.onFileDialog(ui.path("cubes.png"));
        ui.onMessage(QMessageBox::Ok);
        ui.press("Ctrl+T");
        QVERIFY(ui.lastMessage().contains("cubes.png"));
        QCOMPARE(ui.undoSteps(), 0);
    }

    void anImageThatIsSavedElsewhereShowsAtOnce() {
        IsoDriver ui(lawn());
        addCubes(ui);
        ui.clickAt(ui.top({5, 5}));
        QVERIFY(!hasErrors(ui.problems()));
        writeCubes(ui, 0, 0, Qt::green);
        QVERIFY(waitUntil([&] { return ui.colourAt(ui.top({5, 5})) == QColor(Qt::green); }));
    }
};

TRIPTYCH_SUITE(IsoTilesets)

} // namespace triptych::test

#include "iso_tileset_test.moc"

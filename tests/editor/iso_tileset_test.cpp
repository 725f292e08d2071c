#include "tests/editor/iso_driver.h"

#include <QCheckBox>
#include <QPushButton>
#include <QTableView>

namespace triptych::test {

class IsoTilesets : public QObject {
    Q_OBJECT

    /// 4 × 3 cubes of 32 × 32 pixels.
    static QString writeCubes(const Driver& ui, int margin = 0, int spacing = 0, QColor top = Qt::red) {
        return write(ui, "cubes.png", cubes({4, 3}, [&](IVec2 /*place*/) { return top; }, margin, spacing));
    }
    static QString write(const Driver& ui, const QString& name, const QImage& image) {
        return image.save(ui.path(name)) ? ui.path(name) : QString();
    }
    static QColor topOfItsOwn(IVec2 place) { return {40 + 40 * place.x, 60 + 60 * place.y, 0}; }
    static QImage cubes(IVec2 count, const std::function<QColor(IVec2)>& top, int margin = 0, int spacing = 0) {
        QImage sheet(margin + count.x * (32 + spacing), margin + count.y * (32 + spacing), QImage::Format_ARGB32);
        sheet.fill(Qt::transparent);
        IRect{IVec2(0), count}.forEach([&](IVec2 place) {
            IRect{IVec2(0), IVec2(32)}.forEach([&](IVec2 pixel) {
                const double half = 8 - std::abs(pixel.x - 15.5) / 2;
                const double y = pixel.y + 0.5;
                const IVec2 at = margin + place * (32 + spacing) + pixel;
                if (y >= 8 - half && y <= 24 + half)
                    sheet.setPixelColor(at.x, at.y, y <= 8 + half ? top(place) : QColor(Qt::blue));
            });
        });
        return sheet;
    }
    static IVec2 tilesShown(const Driver& ui) {
        const QAbstractItemModel& model = *ui.find<QTableView>("tiles").model();
        return {model.columnCount(), model.rowCount()};
    }
    static void addCubes(IsoDriver& ui, bool allAlike = true) {
        ui.choose("clearMap");
        ui.onDialog([&](QDialog& /*dialog*/) { ui.click(ui.find("accept")); });
        ui.drop(allAlike ? writeCubes(ui) : write(ui, "cubes.png", cubes({4, 3}, topOfItsOwn)));
    }
    static iso::TileTraits traitsInHand(const IsoDriver& ui) {
        return iso::TraitTables(ui.level()).at(ui.editor().tile());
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
        const auto ghost = [&] {
            ui.hover(ui.top({2, 2}));
            return ui.pixels().pixelColor(ui.pixelsOf(Rect::around(ui.top({2, 2}), Vec2(2))).center());
        };
        QVERIFY(ghost().red() > 150);
        writeCubes(ui, 0, 0, Qt::green);
        QVERIFY(waitUntil([&] { return ui.colourAt(ui.top({5, 5})) == QColor(Qt::green); }));
        QVERIFY(ghost().green() > 150);
    }

    void aWiderSheetLeavesEveryCellItsPicture() {
        IsoDriver ui(lawn());
        addCubes(ui, false);
        ui.pickTiles({0, 0}, {3, 2});
        ui.clickAt(ui.top({5, 5}));
        QCOMPARE(ui.colourAt(ui.top({7, 6})), topOfItsOwn({3, 2}));
        ui.press("Ctrl+S");
        const auto picture = [&] {
            ui.leaveViewport();
            return *iso::IsoPicture(ui.document().level()).still(1);
        };
        const QImage painted = picture();
        write(ui, "cubes.png", cubes({5, 3}, topOfItsOwn));
        QVERIFY(waitUntil([&] { return tilesShown(ui) == IVec2(5, 3); }));
        QCOMPARE(picture(), painted);

        ui.press("Ctrl+W");
        write(ui, "cubes.png", cubes({6, 3}, topOfItsOwn));
        ui.drop(ui.path("level.json"));
        ui.clickAt(ui.top({7, 6}), {}, Qt::RightButton);
        QVERIFY(waitUntil([&] { return tilesShown(ui) == IVec2(6, 3); }));
        QCOMPARE(picture(), painted);
    }

    void separateImagesMakeATilesetAndAreReloaded() {
        iso::IsoLevel level = lawn();
        level.look = {32, 16, 16};
        level.tilesets.editEach([](iso::Tileset& tileset) { tileset.scale = 0.5; });
        IsoDriver ui(level);
        const auto cube = [&](const char* name, QColor top) {
            return write(ui, name, cubes({1, 1}, [&](IVec2 /*place*/) { return top; }));
        };
        ui.onFileDialog(QString(R"("%1" "%2")").arg(cube("a.png", Qt::red), cube("b.png", Qt::yellow)));
        ui.press("Ctrl+Shift+T");
        ui.pickTile({1, 0});
        QCOMPARE(ui.stroke({{5, 5}}), "");
        QCOMPARE(ui.colourAt(ui.top({5, 5})), QColor(Qt::yellow));
        ui.onFileDialog(cube("c.png", Qt::cyan));
        ui.choose("addImages");
        ui.clickAt(ui.top({2, 2}));
        QCOMPARE(ui.colourAt(ui.top({2, 2})), QColor(Qt::cyan));
        QVERIFY(ui.problems().empty());
        cube("b.png", Qt::magenta);
        QVERIFY(waitUntil([&] { return ui.colourAt(ui.top({5, 5})) == QColor(Qt::magenta); }));
    }

    void aTileIsMadeSolidAnchoredAndAnimated() {
        IsoDriver ui(lawn());
        addCubes(ui, false);
        ui.pickTile({2, 1});
        ui.clickAt(ui.top({5, 5}));
        auto& footing = ui.find<QComboBox>({}, &ui.find("footing"));
        ui.click(footing);
        QTest::keyClicks(footing.view(), "So");
        QTest::keyClick(footing.view(), Qt::Key_Return);
        QVERIFY(!ui.editor().scene().world().groundAt({5, 5})->passable());
        ui.setField("shift", "-32", 0);
        QCOMPARE(ui.colourAt(ui.top({5, 5}) + Vec2(32, 0)), topOfItsOwn({2, 1}));
        ui.press("Ctrl+Z");

        ui.pickTile({0, 0}, Qt::ControlModifier);
        ui.click(ui.find("animateTiles"));
        ui.setField("frameDuration", "300");
        QVERIFY(traitsInHand(ui).animation == (List<iso::AnimationFrame>{{{2, 1}, 300}, {{0, 0}, 300}}));
        for (const IVec2 frame : {IVec2(0, 0), IVec2(2, 1)})
            QVERIFY(waitUntil([&] { return ui.colourAt(ui.top({5, 5})) == topOfItsOwn(frame); }));
    }

    void artThatDoesNotFitIsAProblemWithAFix() {
        IsoDriver ui(lawn());
        ui.onDialog([&](QDialog& /*dialog*/) { ui.click(ui.find("accept")); });
        ui.drop(writeCubes(ui));
        ui.clickAt(ui.top({5, 2}));
        const auto fix = [&](const char* words) {
            QCOMPARE(ui.problems().size(), 1U);
            QVERIFY(toQt(ui.problems()[0].message).contains(words));
            ui.click(ui.find<QPushButton>({}, &ui.find("problems")));
            QVERIFY(ui.problems().empty());
            for (const double side : {-22, 22})
                QCOMPARE(ui.colourAt(ui.top({5, 2}) + Vec2(side, 0)), QColor(Qt::red));
        };
        fix("32 px wide");
        ui.setField("anchor", "24", 1);
        fix("anchor");
    }

    void aLandscapeTakesTheTilesInTheOrderThatTheyWereClicked() {
        IsoDriver ui(lawn());
        addCubes(ui, false);
        ui.pickTile({3, 2});
        ui.pickTile({1, 0}, Qt::ControlModifier);
        const int steps = ui.undoSteps();
        ui.onDialog([&](QDialog& /*dialog*/) {
            const Grid first = ui.level().elevation;
            ui.typeInField("seed", "77");
            ui.typeInField("height", "12");
            QVERIFY(ui.level().elevation != first);
            ui.click(ui.find("accept"));
        });
        ui.choose("growLandscape");
        QCOMPARE(ui.undoSteps(), steps + 1);
        QCOMPARE(ui.tileAt({0, 0}).place, IVec2(3, 2));
        QCOMPARE(ui.colourAt(ui.top({5, 5})), topOfItsOwn({1, 0}));
    }

    void terrainsAreMarkedOnASheetAndThenPainted() {
        IsoDriver ui(lawn());
        addCubes(ui);
        ui.choose("markTerrains");
        auto& sheet = ui.find<QTableView>("terrainSheet");
        const auto point = [&](QTest::MouseAction what, IVec2 place, Vec2 corner, Qt::KeyboardModifiers keys = {}) {
            const QRect frame = sheet.visualRect(sheet.model()->index(place.y, place.x));
            const IVec2 at = roundToInt((Vec2(16, 8) + corner * Vec2(11, 5)) * (frame.width() / 32.0));
            ui.mouse(what, *sheet.viewport(), frame.topLeft() + QPoint(at.x, at.y), Qt::LeftButton, keys);
        };
        const auto marksOf = [&](IVec2 place) {
            return ui.level().tilesets.find(ui.editor().tile().tileset)->terrainSets[0].marksOf(place);
        };
        ui.click(ui.find("addCornerSet"));
        point(QTest::MousePress, {0, 0}, {0, 0}, Qt::ShiftModifier);
        point(QTest::MouseRelease, {0, 0}, {0, 0}, Qt::ShiftModifier);
        point(QTest::MouseClick, {2, 0}, {0, 0}, Qt::ShiftModifier);
        ui.click(ui.find("addTerrain"));
        point(QTest::MouseClick, {1, 0}, {0, 0}, Qt::ShiftModifier);
        const QImage bare = sheet.grab().toImage();
        point(QTest::MouseMove, {2, 0}, {0, -1});
        QVERIFY(pixelsDiffering(bare, sheet.grab().toImage()) > 50);
        const int steps = ui.undoSteps();
        for (const bool cancels : {true, false}) {
            point(QTest::MousePress, {2, 0}, {0, -1});
            point(QTest::MouseMove, {2, 0}, {1, 0});
            if (cancels)
                QTest::keyClick(sheet.window()->windowHandle(), Qt::Key_Escape);
            point(QTest::MouseRelease, {2, 0}, {1, 0});
            QVERIFY(marksOf({2, 0}) == (cancels ? iso::Marks{1, 1, 1, 1} : iso::Marks{2, 2, 1, 1}));
        }
        QCOMPARE(ui.undoSteps(), steps + 1);
        sheet.window()->close();

        ui.clickRow(ui.find<QListView>("terrains"), 0);
        ui.press("K");
        ui.clickAt(ui.top({5, 5}));
        ui.clickRow(ui.find<QListView>("terrains"), 1);
        ui.press("U");
        QCOMPARE(ui.stroke({{0, 0}, {9, 3}}), "");
        for (const auto& [y, column] : {std::pair(3, 1), {4, 2}, {5, 0}})
            QCOMPARE(ui.tileAt({5, y}).place, IVec2(column, 0));
    }
};

TRIPTYCH_SUITE(IsoTilesets)

} // namespace triptych::test

#include "iso_tileset_test.moc"

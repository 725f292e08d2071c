#include "editor/document/files.h"
#include "editor/ui/window/problems_panel.h"
#include "runtime/modes/iso/builtin.h"
#include "tests/editor/iso_driver.h"

#include <QFileDialog>

namespace triptych::test {

using namespace iso;

class TiledInTheEditor : public QObject {
    Q_OBJECT

    static constexpr const char* meadowSet =
        R"(<tileset name="Meadow" tilewidth="64" tileheight="48"><tileoffset x="0" y="16"/>
<image source="meadow.png"/><wangsets><wangset name="Land" type="corner"><wangcolor name="Sand" color="#ffff00"/>
<wangtile tileid="8" wangid="0,1,0,1,0,1,0,1"/></wangset></wangsets></tileset>)";

    /// 8 × 8 cells of grass. At 4, 4 an oak stands on one layer, and a hidden layer makes that cell solid.
    static QString writeMap(const Driver& ui) {
        const auto layer = [](const char* attributes, int everywhere, int underTheOak) {
            QStringList tiles(64, QString::number(everywhere));
            tiles[4 * 8 + 4] = QString::number(underTheOak);
            return QString("<layer %1 width='8' height='8'><data encoding='csv'>%2</data></layer>")
                .arg(attributes, tiles.join(','));
        };
        QFile::copy(":/iso/meadow.png", ui.path("meadow.png"));
        QFile::copy(":/iso/props.png", ui.path("props.png"));
        const QString map = "<map orientation='isometric' width='8' height='8' tilewidth='64' tileheight='32'><tileset "
                            "firstgid='1' source='meadow.tsx'/>"
                            "<tileset firstgid='1000' name='Props' tilewidth='64' tileheight='96'><image "
                            "source='props.png'/></tileset>" +
                            layer("name='background'", 1, 1) + layer("name='object' parallaxx='2'", 0, 1000) +
                            layer("name='collision' visible='0'", 0, 1) + "</map>";
        return writeFile(ui.path("meadow.tsx"), meadowSet) && writeFile(ui.path("farm.tmx"), map.toStdString())
                   ? ui.path("farm.tmx")
                   : QString();
    }

private Q_SLOTS:
    void aDroppedMapIsWalkedAtOnce() {
        IsoDriver ui;
        ui.drop(writeMap(ui));
        const QString report = ui.find<QLabel>("reportText").text();
        QVERIFY2(report.contains("farm.tmx") && report.contains("\"collision\" blocks") &&
                     report.contains("parallax (1)"),
                 qPrintable(report));
        ui.hover(ui.top({5, 5}));
        ui.press("F6");
        QVERIFY(ui.waitTicks(2));
        QCOMPARE(ui.hero(), IsoDriver::Seen::Plainly);
        ui.hold(Qt::Key_Up);
        QVERIFY(ui.waitTicks(20));
        ui.hold(Qt::Key_Up, false);
        QVERIFY(floorToInt(ui.game().walker().position) != IVec2(4, 4));
        ui.press("Esc");
        ui.hover(ui.top({1, 3}));
        ui.press("F6");
        QVERIFY(ui.walkTo({3.2, 3.2}));
        QVERIFY(ui.hero() == IsoDriver::Seen::AsSilhouette || ui.hero() == IsoDriver::Seen::Partly);
        ui.press("Esc");
        QWidget& banner = ui.find("report");
        ui.click(ui.find("closeReport"));
        QVERIFY(!banner.isVisible());
    }

    void itIsEditedSavedBesideTheOriginalAndExported() {
        IsoDriver ui;
        const QString map = writeMap(ui);
        const QByteArray original = bytesOfFile(map);
        ui.onFileDialog(map);
        ui.press("Ctrl+O");
        ui.choose("tool.raise");
        ui.clickAt(ui.top({1, 1}));
        QCOMPARE(ui.level().elevation.at({1, 1}), 1);
        ui.clickRow(ui.find<QAbstractItemView>("terrains"), 0);
        ui.clickAt(ui.top({6, 1}));
        QCOMPARE(ui.tileAt({6, 1}).place, meadow::sand);
        ui.choose("trueDepth");
        QVERIFY(ui.level().layers[0].order == LayerOrder::Depth && !ui.action("trueDepth").isEnabled());

        ui.onDialog([&](QDialog& dialog) {
            QCOMPARE(static_cast<QFileDialog&>(dialog).selectedFiles().value(0), ui.path("farm.json"));
            ui.press("Return");
        });
        ui.press("Ctrl+S");
        QCOMPARE(ui.document().title(), "farm.json");
        const std::string saved = ui.bytes();
        ui.onFileDialog(ui.path("back.tmj"));
        ui.press("Ctrl+E");
        QVERIFY(ui.find<QLabel>("reportText").text().contains("Exported to back.tmj"));
        QCOMPARE(bytesOfFile(map), original);
        ui.drop(ui.path("back.tmj"));
        QVERIFY(ui.document().path().isEmpty());
        QCOMPARE(ui.bytes(), saved);
    }

    void oneLocatedFileFindsTheOthers() {
        IsoDriver ui;
        const QString map = writeMap(ui);
        QDir folder(ui.path({}));
        folder.mkdir("art");
        for (const QString name : {"meadow.tsx", "meadow.png", "props.png"})
            QVERIFY(folder.rename(name, "art/" + name));
        ui.onMessage(QMessageBox::Open);
        ui.onFileDialog(ui.path("art/meadow.tsx"));
        ui.drop(map);
        QVERIFY(waitUntil([&] { return ui.window().currentTab() != nullptr; }));
        QVERIFY(ui.lastMessage().contains("meadow.tsx") && !hasErrors(ui.problems()));

        // Later on, from the list of problems.
        QVERIFY(folder.rename("art", "pictures"));
        ui.setField("name", "Moved");
        QVERIFY(hasErrors(ui.problems()));
        ui.onFileDialog(ui.path("pictures/meadow.png"));
        ui.click(*ui.find<ProblemsPanel>().itemWidget(ui.find<ProblemsPanel>().topLevelItem(0), 2));
        QVERIFY(waitUntil([&] { return ui.undoSteps() == 2; }));
        QVERIFY(!hasErrors(ui.problems()));
    }

    void aTilesetFileJoinsAnyLevel() {
        IsoDriver ui(lawn());
        writeMap(ui);
        const int before = ui.level().tilesets.size();
        ui.drop(ui.path("meadow.tsx"));
        ui.clickAt(ui.top({2, 2}));
        const Tileset& added = ui.level().tilesets[before];
        QVERIFY(ui.tileAt({2, 2}).tileset == added.id && added.anchor == ui.level().tilesets[0].anchor &&
                added.terrainSets.size() == 1);
        ui.onFileDialog(ui.path("meadow.tsx"));
        ui.press("Ctrl+T");
        QCOMPARE(ui.level().tilesets.size(), before + 2);
    }

    void anOrthogonalMapIsRefusedWithThatReason() {
        Driver ui;
        QVERIFY(writeFile(ui.path("square.tmx"),
                          "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'/>"));
        ui.onMessage(QMessageBox::Ok);
        ui.drop(ui.path("square.tmx"));
        QVERIFY(waitUntil([&] { return ui.allAnswered(); }));
        QVERIFY(ui.lastMessage().contains("orthogonal") && !ui.window().currentTab());
    }
};

TRIPTYCH_SUITE(TiledInTheEditor)

} // namespace triptych::test

#include "tiled_test.moc"

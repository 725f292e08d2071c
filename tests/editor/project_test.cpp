#include "editor/document/files.h"
#include "tests/editor/iso_driver.h"
#include "tests/runtime/helpers.h"

#include <QCheckBox>
#include <QSettings>
#include <QTreeWidget>

namespace triptych::test {

/// Folders, exports, and the designer's own game.
class Project : public QObject {
    Q_OBJECT

    static iso::IsoLevel leadingTo(const QString& path) {
        iso::IsoLevel level = lawn();
        level.objects.edit(Id{"goal"})->type = {"exit"};
        level.objects.edit(Id{"goal"})->level = {path.toStdString()};
        return level;
    }
    static QString exitOf(const Level& level) { return toQt(iso::asIso(level).objects.find({"goal"})->level.path); }

    /// town leads to caves/deep, which leads to a level that is not there.
    static void openFolder(Driver& ui) {
        QVERIFY(QDir(ui.path({})).mkdir("caves"));
        iso::IsoLevel deep = leadingTo(ui.path("gone.json"));
        deep.objects.edit(Id{"start"})->values.setMember("password", {std::string("Swordfish")});
        QVERIFY(saveLevel(leadingTo(ui.path("caves/deep.json")), ui.path("town.json")) &&
                saveLevel(deep, ui.path("caves/deep.json")));
        QVERIFY(writeFile(ui.path("package.json"), "{}") &&
                writeFile(ui.path("torn.JSON"), R"({"format": "triptych-level", )"));
        ui.onFileDialog(ui.path({}));
        ui.press("Ctrl+Shift+O");
        QVERIFY(waitUntil([&] { return ui.find<QLabel>("folderSummary").text().startsWith("Levels: 3"); }));
    }

private Q_SLOTS:
    static void aFolderShowsItsLevelsWithPicturesProblemsAndLinks() {
        Driver ui;
        openFolder(ui);
        QWidget& town = ui.find(ui.path("town.json"));
        const QWidget& deep = ui.find(ui.path("caves/deep.json"));
        QVERIFY(town.accessibleDescription().isEmpty() && deep.accessibleDescription() == "2" &&
                deep.toolTip().contains("gone.json"));
        QCOMPARE(ui.find(ui.path("torn.JSON")).accessibleDescription(), "1");
        const QImage board = town.parentWidget()->grab().toImage();
        const QColor grass = board.pixelColor(town.pos() + QPoint(118, 50));
        QVERIFY(grass.green() > grass.blue() + 30);
        QVERIFY(deep.y() == town.y() && deep.x() > town.x());
        QCOMPARE(board.pixelColor(deep.x() - 8, deep.y() + deep.height() / 2 - 14), town.palette().highlight().color());

        QVERIFY(saveLevel(lawn(), ui.path("gone.json")));
        QVERIFY(waitUntil([&] { return ui.find(ui.path("caves/deep.json")).accessibleDescription() == "1"; }));
        ui.click(ui.find(ui.path("gone.json")));
        QVERIFY(waitUntil([&] { return ui.window().currentTab() != nullptr; }));
        QCOMPARE(ui.document().path(), ui.path("gone.json"));
    }

    static void searchFindsNamesObjectsAndFields() {
        IsoDriver ui;
        openFolder(ui);
        const auto search = [&](const QString& words, int levels) {
            ui.click(ui.find("folderSearch"));
            ui.press("Ctrl+A");
            ui.type(words);
            auto& matches = ui.find<QTreeWidget>("folderMatches");
            QVERIFY2(waitUntil([&] {
                         return matches.topLevelItemCount() == levels && matches.topLevelItem(0)->childCount() > 0;
                     }),
                     qPrintable(words));
        };
        search("lawn", 2);
        search("password", 1);
        search("exit", 2);
        search("swordFISH", 1);
        auto& matches = ui.find<QTreeWidget>("folderMatches");
        QTest::qWait(100);
        ui.click(*matches.viewport(), matches.visualItemRect(matches.topLevelItem(0)->child(0)).center());
        QVERIFY(waitUntil([&] { return ui.window().currentTab() != nullptr; }));
        QVERIFY(ui.document().path().endsWith("deep.json") && ui.fieldText("position") == "1.5");
    }

    static void renamingMendsLinksOnDiskAndInOpenLevels() {
        IsoDriver ui;
        openFolder(ui);
        QVERIFY(saveLevel(leadingTo(ui.path("caves/deep.json")), ui.path("closed.json")));
        ui.drop(ui.path("caves/deep.json"));
        const Document& renamed = ui.document();
        ui.drop(ui.path("town.json"));
        ui.setField("name", "Unsaved");
        const Document& town = ui.document();
        ui.choose("showFolder");
        const auto rename = [&](const char* path, const QString& name, bool refused = false) {
            ui.find(ui.path(path)).setFocus();
            ui.onDialog([&ui, name](QDialog& /*dialog*/) {
                ui.type(name);
                ui.press("Return");
            });
            if (refused)
                ui.onMessage(QMessageBox::Ok);
            ui.press("F2");
        };
        QVERIFY(ui.find(ui.path("closed.json")).isVisible());
        rename("caves/deep.json", "mine");
        QVERIFY(ui.find(ui.path("caves/mine.json")).isVisible() && !QFile::exists(ui.path("caves/deep.json")));
        for (const LevelPtr& level : {valueOf(loadLevel(ui.path("closed.json"))),
                                      valueOf(loadLevel(ui.path("town.json"))), town.level(), town.steps()[0].level})
            QCOMPARE(exitOf(*level), ui.path("caves/mine.json"));
        QVERIFY(renamed.path() == ui.path("caves/mine.json") && !renamed.modified());
        QVERIFY(town.level()->name == "Unsaved" && valueOf(loadLevel(ui.path("town.json")))->name == "Lawn");

        rename("closed.json", "town", true);
        QVERIFY(waitUntil([&] { return ui.allAnswered() && ui.lastMessage().contains("town.json"); }));
        ui.drop(ui.path("town.json"));
        ui.press("Ctrl+S");
        QVERIFY(!ui.window().isWindowModified());
    }

    static void exportsAreRememberedAndRepeatedOnSave() {
        IsoDriver ui(lawn());
        QVERIFY(QDir(ui.path({})).mkdir("game"));
        ui.onFileDialog(ui.path("game"));
        ui.choose("exportGame");
        ui.onFileDialog(ui.path("map.tmx"));
        ui.press("Ctrl+E");
        ui.onDialog([&](QDialog& dialog) {
            for (QCheckBox* box : dialog.findChildren<QCheckBox*>())
                ui.click(*box, QPoint(8, box->height() / 2));
            ui.press("Esc");
        });
        ui.choose("exports");
        ui.press("Ctrl+S");
        ui.relaunch({ui.path("level.json")});
        const QByteArray map = bytesOfFile(ui.path("map.tmx"));
        ui.setField("name", "Again");
        ui.press("Ctrl+S");
        QVERIFY(bytesOfFile(ui.path("game/level.json")).contains("Again") && bytesOfFile(ui.path("map.tmx")) != map);
    }

    static void aLevelFromElsewhereWritesNowhereUnasked() {
        IsoDriver ui;
        iso::IsoLevel level = lawn();
        level.exports.append({{ui.path("precious.tmx").toStdString()}, "tmx", "", true});
        QVERIFY(writeFile(ui.path("precious.tmx"), "precious"));
        ui.openLevel(level);
        ui.onMessage(QMessageBox::Cancel);
        ui.press("Ctrl+S");
        QVERIFY(ui.lastMessage().contains("precious.tmx") && bytesOfFile(ui.path("precious.tmx")) == "precious");
        ui.onMessage(QMessageBox::Yes);
        ui.press("Ctrl+S");
        ui.press("Ctrl+S");
        QVERIFY(bytesOfFile(ui.path("precious.tmx")).contains("<map"));
    }

    static void theGameStartsOnTheSavedLevelAndItsNameStaysOneWord() {
#ifdef Q_OS_UNIX
        IsoDriver ui;
        const QString name = "a b; touch x $(y) %name.json";
        ui.openLevel(lawn(), name);
        ui.setField("name", "Latest");
        ui.onDialog([&](QDialog& /*dialog*/) {
            ui.find<QLineEdit>("game/folder").setText(ui.path({}));
            ui.type("cp %level played");
            ui.press("Return");
        });
        ui.press("Ctrl+F5");
        QVERIFY(waitUntil([&] { return bytesOfFile(ui.path("played")).contains("Latest"); }));
        QCOMPARE(QDir(ui.path({})).entryList(QDir::Files), QStringList({name, "played"}));
        QSettings().setValue("game/command", "no-such-game %level");
        ui.onMessage(QMessageBox::Ok);
        ui.press("Ctrl+F5");
        QVERIFY(ui.lastMessage().contains("no-such-game"));
#else
        QSKIP("It uses cp as the game.");
#endif
    }
};

TRIPTYCH_SUITE(Project)

} // namespace triptych::test

#include "project_test.moc"

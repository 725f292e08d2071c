#include "editor/document/files.h"
#include "runtime/modes/iso/field_edits.h"
#include "runtime/sim/library.h"
#include "tests/editor/iso_driver.h"
#include "tests/runtime/helpers.h"

#include <QTabBar>
#include <QTreeWidget>

namespace triptych::test {

class Libraries : public QObject {
    Q_OBJECT

    static void pick(Driver& ui, const QString& name) {
        auto& list = ui.find<QTreeWidget>("definitions");
        QTreeWidgetItem* item = list.findItems(name, Qt::MatchExactly | Qt::MatchRecursive).value(0);
        QVERIFY2(item, qPrintable(name));
        list.scrollToItem(item);
        ui.click(*list.viewport(), list.visualItemRect(item).center());
    }
    static void showTab(Driver& ui, const QString& name) {
        auto& tabs = ui.find<QTabBar>("tabs");
        QVERIFY2(waitUntil([&] {
                     for (int index = 0; index < tabs.count(); ++index)
                         if (tabs.tabText(index).startsWith(name))
                             tabs.setCurrentIndex(index);
                     return ui.document().title() == name;
                 }),
                 qPrintable(name));
    }
    static iso::IsoLevel onDisk(const Driver& ui, const char* name) {
        return iso::asIso(*valueOf(loadLevel(ui.path(name))));
    }
    static const iso::ObjectType& chestOf(const Level& level) { return *iso::asIso(level).objectTypes.find({"chest"}); }

    /// a.json and b.json are open, and closed.json is not. Each has a chest with gold, whose type is in shared.json.
    static void share(IsoDriver& ui) {
        iso::IsoLevel level = lawn();
        level.objectTypes.remove(Id{"chest"});
        level.objectTypes.append(
            {.id = {"chest"}, .name = "Strongbox", .tileset = {"props"}, .customFields = {{"gold"}}});
        addToLawn(level, "box", "chest", {4, 4});
        level.objects.edit(Id{"box"})->values.setMember("gold", {std::int64_t{5}});
        ui.openLevel(level, "a.json");
        ui.choose("libraries");
        pick(ui, "Strongbox");
        ui.onFileDialog(ui.path("shared"));
        ui.click(ui.find("moveToLibrary"));
        ui.press("Ctrl+S");
        QVERIFY(QFile::copy(ui.path("a.json"), ui.path("closed.json")));
        ui.openLevel(level, "b.json");
        ui.onFileDialog(ui.path("shared.json"));
        ui.click(ui.find("useLibrary"));
        ui.press("Ctrl+S");
    }
    static void inspectChest(IsoDriver& ui) {
        ui.choose("dock.libraries");
        ui.pickObjectType("chest");
    }

private Q_SLOTS:
    static void aDefinitionMovesWithWhatItNeeds() {
        IsoDriver ui;
        share(ui);
        for (const char* name : {"a.json", "b.json"}) {
            QVERIFY(!bytesOfFile(ui.path(name)).contains("Strongbox") &&
                    !bytesOfFile(ui.path(name)).contains("builtin:iso/props"));
            QCOMPARE(listed(checkLevelAndFiles(onDisk(ui, name)).problems), "");
            QCOMPARE(chestOf(onDisk(ui, name)).name, "Strongbox");
        }
        const iso::IsoLevel library = onDisk(ui, "shared.json");
        QVERIFY(library.isLibrary && library.objectTypes.size() == 1 && library.tilesets.size() == 1);
        QVERIFY(onDisk(ui, "b.json").sameAs(ui.level()));
    }

    static void everyKindOfDefinitionCanMove() {
        for (const Mode* mode : allModes()) {
            Driver ui;
            const std::shared_ptr<Level> level = valueOf(starterLevel(*mode))->clone();
            level->sounds.append(LevelSound::of(mode->cues()[0].id, *mode->cues()[1].usual));
            ui.openLevel(*level);
            ui.choose("libraries");
            ui.find<QTreeWidget>("definitions").selectAll();
            ui.onFileDialog(ui.path("shared"));
            ui.click(ui.find("moveToLibrary"));
            ui.press("Ctrl+S");
            QVERIFY(
                definitionsOf(*valueOf(readLevel(valueOf(readFile(ui.path("level.json"))), {}, allModes()))).empty());
            const LevelPtr whole = valueOf(loadLevel(ui.path("level.json")));
            QVERIFY(std::ranges::is_permutation(definitionsOf(*whole), definitionsOf(*level)) &&
                    whole->sounds == level->sounds);
            QVERIFY(whole->sameAs(*ui.document().level()) && ui.problems().empty());
        }
    }

    static void aChangeInTheLibraryReachesEveryLevelAndNoHistory() {
        IsoDriver ui;
        share(ui);
        const int steps = ui.undoSteps();
        ui.setField("name", "Mine");
        const Document& level = ui.document();
        showTab(ui, "shared.json");
        pick(ui, "Strongbox");
        QVERIFY(waitUntil([&] { return ui.find<QLabel>("usedBy").text().contains("closed.json (1)"); }));
        ui.setField("height", "9");
        QCOMPARE(chestOf(*level.level()).height, 9);
        ui.press("Ctrl+S");
        QCOMPARE(chestOf(onDisk(ui, "closed.json")).height, 9);
        showTab(ui, "b.json");
        ui.press("Ctrl+Z");
        QVERIFY(ui.undoSteps() == steps && chestOf(ui.level()).height == 9 && !ui.window().isWindowModified());

        iso::IsoLevel outside = onDisk(ui, "shared.json");
        outside.objectTypes.edit(0).height = 2;
        QVERIFY(saveLevel(outside, ui.path("shared.json")));
        QVERIFY(waitUntil([&] { return chestOf(ui.level()).height == 2; }));
        QVERIFY(!ui.window().isWindowModified());
    }

    static void aChangeInALevelGoesToTheLibraryAndIsUndoneThere() {
        IsoDriver ui;
        share(ui);
        showTab(ui, "a.json");
        const Document& other = ui.document();
        showTab(ui, "shared.json");
        const Document& library = ui.document();
        showTab(ui, "b.json");
        inspectChest(ui);
        ui.setField("radius", "0.4");
        QVERIFY(chestOf(*other.level()).radius == 0.4 && library.modified() && !other.modified());
        ui.press("Ctrl+Z");
        QVERIFY(chestOf(*other.level()).radius == 0 && !library.modified());
        ui.press("Ctrl+Shift+Z");
        ui.relaunch();
        ui.click(ui.find("recover"));
        showTab(ui, "b.json");
        QCOMPARE(chestOf(ui.level()).radius, 0.4);
        showTab(ui, "shared.json");
        ui.onMessage(QMessageBox::Discard);
        ui.press("Ctrl+W");
        QCOMPARE(chestOf(ui.level()).radius, 0);
    }

    static void anOwnCopyGoesItsOwnWayAndCanReturn() {
        IsoDriver ui;
        share(ui);
        pick(ui, "Strongbox");
        ui.click(ui.find("keepOwn"));
        inspectChest(ui);
        ui.setField("radius", "0.4");
        ui.press("Ctrl+S");
        QVERIFY(chestOf(onDisk(ui, "b.json")).radius == 0.4 && chestOf(onDisk(ui, "a.json")).radius == 0);
        ui.choose("libraries");
        pick(ui, "Strongbox");
        ui.click(ui.find("takeFromLibrary"));
        QVERIFY(chestOf(ui.level()).radius == 0 && lenderOf(ui.level(), {"objectTypes", {"chest"}}));
        ui.click(ui.find("leaveLibrary"));
        QVERIFY(ui.level().libraries.empty() && ui.problems().empty() && mentions(ui.bytes(), "Strongbox"));
    }

    static void renamingAFieldShowsItsUsesAndMovesEveryValue() {
        IsoDriver ui;
        share(ui);
        showTab(ui, "a.json");
        const Document& other = ui.document();
        showTab(ui, "b.json");
        const auto has = [](const Level& level, const char* key) {
            return iso::asIso(level).objects.find({"box"})->values.member(key) != nullptr;
        };
        ui.document().edit<iso::IsoLevel>("Rename", {}, [](iso::IsoLevel& level) {
            iso::redefineField(level, {iso::FieldOwner::Kind::Objects, {"chest"}}, 0, {"coins"});
        });
        QVERIFY(ui.find<QLabel>("reportText").text().contains("closed.json (1)"));
        QVERIFY(has(*other.level(), "coins") && !has(*other.level(), "gold"));
        ui.press("Ctrl+Z");
        QVERIFY(has(*other.level(), "gold"));
        ui.press("Ctrl+Shift+Z");
        ui.press("Ctrl+S");
        QVERIFY(has(onDisk(ui, "closed.json"), "coins"));
    }

    static void removingWhatIsUsedAsksAndLosesNoValue() {
        IsoDriver ui;
        share(ui);
        const auto removeField = [&] {
            ui.document().edit<iso::IsoLevel>("Remove", {}, [](iso::IsoLevel& level) {
                iso::removeField(level, {iso::FieldOwner::Kind::Objects, {"chest"}}, 0);
            });
        };
        ui.onMessage(QMessageBox::Cancel);
        removeField();
        QVERIFY(ui.lastMessage().contains("“gold”") && ui.lastMessage().contains("a.json (1)") &&
                !ui.document().modified());
        showTab(ui, "shared.json");
        pick(ui, "Strongbox");
        ui.onMessage(QMessageBox::Yes);
        ui.click(ui.find("removeDefinition"));
        QVERIFY(ui.lastMessage().contains("closed.json (1)"));
        showTab(ui, "a.json");
        QVERIFY(mentions(listed(ui.problems()), "chest") && mentions(ui.bytes(), "gold") && !ui.document().modified());
    }

    static void aMissingLibraryIsAProblemAndLosesNothing() {
        IsoDriver ui;
        share(ui);
        const QByteArray before = bytesOfFile(ui.path("a.json"));
        ui.relaunch();
        QVERIFY(QFile::rename(ui.path("shared.json"), ui.path("away")));
        ui.drop(ui.path("a.json"));
        QVERIFY(mentions(listed(ui.problems()), "libraries[0]: "));
        ui.press("Ctrl+S");
        QCOMPARE(bytesOfFile(ui.path("a.json")), before);
        QVERIFY(QFile::rename(ui.path("away"), ui.path("shared.json")));
        ui.onMessage(QMessageBox::Ok);
        ui.choose("about");
        QVERIFY(waitUntil([&] { return ui.problems().empty(); }));
    }
};

TRIPTYCH_SUITE(Libraries)

} // namespace triptych::test

#include "libraries_test.moc"

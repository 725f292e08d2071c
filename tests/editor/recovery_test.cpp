#include "editor/document/files.h"
#include "editor/ui/progress.h"
#include "tests/editor/iso_driver.h"
#include "tests/faults/faults.h"

#include <QProgressDialog>
#include <QPushButton>
#include <QSettings>
#include <QTabBar>

namespace triptych::test {

/// `relaunch` ends the window without closing it, as a crash does.
class Recovery : public QObject {
    Q_OBJECT

    static QString nameIn(const QString& path) { return toQt((*loadLevel(path))->name); }
    static bool offered(const Driver& ui) { return ui.window().findChild<QWidget*>("recovery")->isVisible(); }
    static QString notice(const Driver& ui) { return ui.find("fileNotice").findChildren<QLabel*>().last()->text(); }
    static void changeOutside(const Driver& ui, const std::function<void(iso::IsoLevel&)>& change) {
        iso::IsoLevel level = iso::asIso(**loadLevel(ui.path("level.json")));
        change(level);
        QVERIFY(saveLevel(level, ui.path("level.json")));
    }

private Q_SLOTS:
    static void everyUnsavedLevelIsOfferedBackUntilItIsSavedOrDiscarded() {
        IsoDriver ui(lawn());
        ui.press("R");
        ui.clickAt(ui.top({2, 2}));
        const std::string edited = ui.bytes();
        const QByteArray onDisk = bytesOfFile(ui.path("level.json"));
        ui.choose("new.race");
        ui.setField("name", "<b>Never saved");
        ui.choose("new.galaga");
        for (int crash = 0; crash < 2; ++crash) {
            ui.relaunch();
            QVERIFY(offered(ui));
            ui.relaunch({ui.path("level.json")});
            ui.click(ui.find("recover"));
            QVERIFY(!offered(ui));
            auto& tabs = ui.find<QTabBar>("tabs");
            QCOMPARE(tabs.count(), 3);
            QCOMPARE(tabs.tabText(2), "<b>Never saved •");
            tabs.setCurrentIndex(1);
            QCOMPARE(ui.bytes(), edited);
            QCOMPARE(bytesOfFile(ui.path("level.json")), onDisk);
        }
        ui.press("Ctrl+Z");
        QVERIFY(!ui.window().isWindowModified());
        ui.press("Ctrl+Shift+Z");
        ui.onMessage(QMessageBox::Save);
        ui.onMessage(QMessageBox::Discard);
        ui.press("Ctrl+Q");
        ui.relaunch();
        QVERIFY(!offered(ui) && QDir(journalFolder()).isEmpty());
        QCOMPARE(bytesOfFile(ui.path("level.json")).toStdString(), edited);
    }

    static void anotherWindowsWorkIsNotOfferedAndDiscardingAsks() {
        IsoDriver ui(lawn());
        ui.setField("name", "Busy");
        QVERIFY(waitUntil([] { return !QDir(journalFolder(), "*.journal").isEmpty(QDir::Files); }));
        QVERIFY(abandonedJournals().empty());
        ui.relaunch();
        ui.onMessage(QMessageBox::Cancel);
        ui.click(ui.find("discardRecovery"));
        QVERIFY(offered(ui));
        ui.onMessage(QMessageBox::Yes);
        ui.click(ui.find("discardRecovery"));
        QVERIFY(!offered(ui) && QDir(journalFolder()).isEmpty());
    }

    static void aJournalThatIsCutShortGivesItsLastWholeState() {
        IsoDriver ui(lawn());
        const auto journal = [] { return QDir(journalFolder(), "*.journal").entryInfoList(QDir::Files).value(0); };
        ui.setField("name", "First");
        QVERIFY(waitUntil([&] { return journal().size() > 0; }));
        ui.setField("name", "Second");
        ui.relaunch();
        QVERIFY(QFile::resize(journal().filePath(), journal().size() - 3));
        ui.click(ui.find("recover"));
        QCOMPARE(ui.level().name, "First");
    }

    static void recoveryOntoAFileThatHasChangedOrGoneLosesNeitherSide() {
        IsoDriver ui(lawn());
        ui.setField("name", "Mine");
        ui.relaunch();
        changeOutside(ui, [](iso::IsoLevel& level) { level.name = "Theirs"; });
        ui.click(ui.find("recover"));
        ui.onMessage(QMessageBox::Ok);
        ui.press("Ctrl+S");
        QVERIFY(notice(ui).contains("changed on disk") && ui.level().name == "Mine" &&
                nameIn(ui.path("level.json")) == "Theirs");
        ui.relaunch();
        QVERIFY(QFile::remove(ui.path("level.json")));
        ui.click(ui.find("recover"));
        ui.click(ui.find("saveAgain"));
        QCOMPARE(nameIn(ui.path("level.json")), "Mine");
    }

    static void aJournalThatCannotBeWrittenIsReported() {
        IsoDriver ui(lawn());
        QVERIFY(QDir().mkpath(QFileInfo(journalFolder()).path()) && writeFile(journalFolder(), "in the way"));
        ui.setField("name", "Edited");
        QVERIFY(notice(ui).contains("save often"));
        QVERIFY(QFile::remove(journalFolder()));
        QVERIFY(waitUntil([&] { return ui.tab().file->journalling().has_value(); }));
    }

    static void anOutsideChangeIsAnUndoStep() {
        IsoDriver ui(lawn());
        for (const char* name : {"Once", "Twice"}) {
            changeOutside(ui, [&](iso::IsoLevel& level) { level.name = name; });
            QVERIFY(waitUntil([&] { return ui.level().name == name; }));
            QVERIFY(!ui.window().isWindowModified());
        }
        ui.press("Ctrl+Z");
        QVERIFY(ui.level().name == "Once" && ui.window().isWindowModified());
        ui.press("Ctrl+S");
        QCOMPARE(nameIn(ui.path("level.json")), "Once");
    }

    static void withLocalEditsTheDesignerChooses_data() {
        QTest::addColumn<QString>("answer");
        for (const char* answer : {"mergeBoth", "takeTheirs", "keepMine"})
            QTest::newRow(answer) << answer;
    }
    static void withLocalEditsTheDesignerChooses() {
        QFETCH(QString, answer);
        IsoDriver ui(lawn());
        ui.typeInField("name", "Mine");
        changeOutside(ui, [](iso::IsoLevel& level) { level.player.speed = 9; });
        const QByteArray theirs = bytesOfFile(ui.path("level.json"));
        ui.onMessage(QMessageBox::Ok);
        ui.press("Ctrl+S");
        QVERIFY(ui.lastMessage().contains("another program") && bytesOfFile(ui.path("level.json")) == theirs);
        ui.click(ui.find(answer));
        QCOMPARE(ui.level().name == "Mine", answer != "takeTheirs");
        QCOMPARE(ui.level().player.speed == 9, answer != "keepMine");
        std::set<std::pair<bool, bool>> versions;
        for (const Document::Step& step : ui.document().steps())
            versions.emplace(step.level->name == "Mine", iso::asIso(*step.level).player.speed == 9);
        QVERIFY(versions.contains({true, false}) && versions.contains({false, true}));
        ui.press("Ctrl+S");
        QCOMPARE(bytesOfFile(ui.path("level.json")).toStdString(), ui.bytes());
    }

    static void aFileThatTurnsBadOrVanishesLeavesTheLevel() {
        IsoDriver ui(lawn());
        const QByteArray good = bytesOfFile(ui.path("level.json"));
        QVERIFY(writeFile(ui.path("level.json"), "{\n<<<<<<< HEAD\n"));
        QVERIFY(notice(ui).contains("line 2") && ui.window().isWindowModified());
        QVERIFY(QFile::remove(ui.path("level.json")));
        QVERIFY(ui.find("saveAgain").isVisible() && ui.level().name == "Lawn");
        QVERIFY(writeFile(ui.path("level.json"), viewOf("\xef\xbb\xbf" + good)));
        QVERIFY(waitUntil([&] { return !ui.window().isWindowModified(); }));
        QCOMPARE(ui.undoSteps(), 0);
        QVERIFY(writeFile(ui.path("level.json"), "{"));
        ui.click(ui.find("overwrite"));
        QCOMPARE(bytesOfFile(ui.path("level.json")), good);
    }

    static void aLongSaveShowsProgressAndCanBeCancelled() {
        IsoDriver ui(lawn());
        ui.setField("name", "Edited");
        QTimer impatient;
        connect(&impatient, &QTimer::timeout, [&] {
            if (const auto* dialog = ui.window().findChild<QProgressDialog*>(); dialog && dialog->isVisible())
                QTest::mouseClick(dialog->findChild<QPushButton*>(), Qt::LeftButton);
        });
        impatient.start(20);
        const Waiter slowDisk = [&](const std::function<void(const Cancellation&)>& work) {
            waiter(&ui.window(), "Saving")([&](const Cancellation& cancellation) {
                while (!cancellation.requested())
                    std::this_thread::yield();
                work(cancellation);
            });
        };
        QVERIFY(ui.tab().file->saveAs(ui.path("level.json"), slowDisk) == false);
        QVERIFY(ui.document().modified() && nameIn(ui.path("level.json")) == "Lawn");
    }

    static void damagedSettingsAreIgnored() {
        Driver ui;
        ui.newLevel("race");
        ui.choose("lightTheme");
        ui.press("Ctrl+Q");
        const QStringList keys = QSettings().allKeys()
                                 << "recentFiles" << "lastFolder" << "language" << "allowedExports"
                                 << "ASDFHGZXCV BQWERYT             OU IP LJ K    NM" << "play/keys" << "race/quality"
                                 << "window/minimap";
        for (const QVariant& rubbish : {QVariant(QByteArray(300, '\xff')), QVariant(-7),
                                        QVariant(QStringList{"a", "", "1e99"}), QVariant("nan")}) {
            for (const QString& key : keys)
                QSettings().setValue(key, rubbish);
            ui.relaunch();
            ui.newLevel("race");
            ui.press("F5");
            QVERIFY(ui.waitTicks(2));
        }
    }

#ifdef Q_OS_LINUX
    static void aRenameThatFailsIsRetriedOrReported() {
        IsoDriver ui(lawn());
        ui.setField("name", "Held");
        faults().failingRenames = 99;
        ui.onMessage(QMessageBox::Ok);
        ui.press("Ctrl+S");
        faults().failingRenames = 1;
        QVERIFY(ui.lastMessage().contains("busy") && ui.window().isWindowModified() &&
                nameIn(ui.path("level.json")) == "Lawn");
        ui.press("Ctrl+S");
        QVERIFY(faults().failingRenames <= 0 && !ui.window().isWindowModified() &&
                nameIn(ui.path("level.json")) == "Held");
    }

    static void aLevelStaysUnsavedIfItCannotReplaceItsDamagedFile() {
        IsoDriver ui(lawn());
        QVERIFY(writeFile(ui.path("level.json"), "{"));
        QWidget& overwrite = ui.find("overwrite");
        faults().failingRenames = 99;
        ui.onMessage(QMessageBox::Ok);
        ui.click(overwrite);
        faults().failingRenames = 0;
        QVERIFY(waitUntil([&] { return ui.tab().file->standing() == OpenFile::Standing::InStep; }));
        QVERIFY(ui.window().isWindowModified());
    }

    static void aResetOfTheGraphicsDriverLosesNothing() {
        IsoDriver ui(lawn());
        ui.setField("name", "Edited");
        ui.leaveViewport();
        const QImage before = ui.pixels();
        const QPointer old = &ui.viewport();
        ++faults().graphicsResets;
        ui.viewport().update();
        QVERIFY(waitUntil([&] { return !old; }));
        QVERIFY(waitUntil([&] { return ui.viewport().isValid() && ui.pixels().size() == before.size(); }));
        QCOMPARE(pixelsDiffering(before, ui.pixels()), 0);
        ui.press("Ctrl+Z");
        QCOMPARE(ui.level().name, "Lawn");
    }
#endif
};

TRIPTYCH_SUITE(Recovery)

} // namespace triptych::test

#include "recovery_test.moc"

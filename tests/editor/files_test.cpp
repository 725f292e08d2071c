#include "editor/document/files.h"
#include "tests/editor/iso_driver.h"

#include <QTabBar>

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

#include <QFileDialog>

namespace triptych::test {

class LevelFiles : public QObject {
    Q_OBJECT

    static QString nameIn(const QString& path) { return toQt((*loadLevel(path))->name); }

private Q_SLOTS:
    static void aLevelThatCouldNotBeReadBackIsNotSaved() {
        Driver ui;
        ui.newLevel("galaga");
        ui.openLevel(*ui.document().level());
        const QByteArray before = bytesOfFile(ui.path("level.json"));
        const Field& stages = *ui.document().level()->type().field("stages");
        ui.document().edit("Fill", {}, [&](Level& level) {
            while (stages.type->size(stages.of(level.record())) < stages.maxItems)
                stages.type->append(stages.of(level.record()));
        });
        ui.choose("addStage");
        ui.onMessage(QMessageBox::Ok);
        ui.press("Ctrl+S");
        QVERIFY(ui.lastMessage().contains("stages: this list has 1001 items"));
        QCOMPARE(bytesOfFile(ui.path("level.json")), before);
        QVERIFY(ui.document().modified());
    }

    static void aFileThatIsOpenInAnotherTabIsNotOverwritten() {
        Driver ui;
        ui.newLevel("iso");
        ui.openLevel(*ui.document().level(), "first.json");
        const QByteArray first = bytesOfFile(ui.path("first.json"));
        ui.choose("new.iso");
        ui.onDialog([&](QDialog& dialog) {
            auto& files = static_cast<QFileDialog&>(dialog);
            files.setOption(QFileDialog::DontConfirmOverwrite);
            ui.type(ui.path("first.json"));
            ui.press("Return");
        });
        ui.onMessage(QMessageBox::Ok);
        ui.press("Ctrl+S");
        QVERIFY(ui.lastMessage().contains("another tab"));
        QCOMPARE(bytesOfFile(ui.path("first.json")), first);
    }

    void eachTabKeepsItsOwnToolCameraAndHistory() {
        IsoDriver ui(lawn());
        ui.press("R");
        ui.clickAt(ui.top({2, 2}));
        ui.wheel(ui.top({2, 2}), 2);
        const Camera camera = ui.viewport().view().camera;
        ui.openLevel(lawn(), "second.json");
        auto& tabs = ui.find<QTabBar>("tabs");
        QCOMPARE(tabs.tabText(1), "level.json •");
        QCOMPARE(tabs.tabText(2), "second.json");
        QCOMPARE(ui.toolId(), "select");
        QVERIFY(!ui.action("undo").isEnabled());
        ui.typeInField("name", "Second");
        ui.click(tabs, tabs.tabRect(1).center());
        QCOMPARE(ui.fieldText("name"), "Lawn");
        QCOMPARE(ui.toolId(), "raise");
        QVERIFY(ui.viewport().view().camera == camera);
        ui.press("F5");
        ui.press("Ctrl+Tab");
        QVERIFY(!ui.playing());
        QCOMPARE(ui.level().name, "Second");
        ui.drop(ui.path("level.json"));
        QCOMPARE(tabs.count(), 3);
        QCOMPARE(tabs.currentIndex(), 1);
    }

    void savedFilesAreOfferedOnTheWelcomePage() {
        Driver ui;
        ui.press("Ctrl+N");
        ui.onFileDialog(ui.path("first"));
        ui.press("Ctrl+S");
        const QString path = ui.document().path();
        QVERIFY(path.endsWith("/first.json"));
        ui.relaunch();
        QWidget& card = ui.find(path);
        QVERIFY2(waitUntil([&] { return card.grab().toImage().pixelColor(10, 10) == QColor(0x1c2536); }),
                 "it gets a picture");
        ui.click(card);
        QCOMPARE(ui.document().path(), path);
        QVERIFY(QFile::remove(path));
        ui.relaunch();
        QVERIFY(!ui.window().findChild<QWidget*>(path));
    }

    void saveAsLeavesTheFirstFile() {
        IsoDriver ui(lawn());
        ui.setField("name", "Copy");
        ui.onDialog([&](QDialog& /*dialog*/) { ui.press("Esc"); });
        ui.choose("saveAs");
        QVERIFY(ui.window().isWindowModified());
        ui.onFileDialog(ui.path("copy.json"));
        ui.press("Ctrl+Shift+S");
        QVERIFY(!ui.window().isWindowModified());
        QCOMPARE(nameIn(ui.path("level.json")), "Lawn");
        QCOMPARE(nameIn(ui.path("copy.json")), "Copy");
    }

    void aFullDiskKeepsTheOldFileAndTheEdits() {
#ifdef Q_OS_UNIX
        IsoDriver ui(lawn());
        const QByteArray before = bytesOfFile(ui.path("level.json"));
        ui.setField("name", "Edited");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{1000, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        ui.onMessage(QMessageBox::Save);
        ui.onMessage(QMessageBox::Ok);
        setrlimit(RLIMIT_FSIZE, &tight);
        ui.press("Ctrl+W");
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(ui.lastMessage().contains("could not be saved") && ui.lastMessage().contains("level.json"));
        QCOMPARE(bytesOfFile(ui.path("level.json")), before);
        QCOMPARE(QDir(ui.path({})).entryList(QDir::Files | QDir::Hidden), QStringList{"level.json"});
        QVERIFY(ui.window().currentTab() && ui.window().isWindowModified());
        ui.press("Ctrl+S");
        QCOMPARE(nameIn(ui.path("level.json")), "Edited");
#else
        QSKIP("There is no limit on file size to stand in for a full disk.");
#endif
    }

    void closingATabAsksAboutUnsavedWork() {
        IsoDriver ui(lawn());
        ui.typeInField("name", "Dropped");
        QWidget& cross = *ui.find<QTabBar>("tabs").tabButton(1, QTabBar::RightSide);
        ui.onMessage(QMessageBox::Cancel);
        ui.click(cross);
        QVERIFY(ui.lastMessage().contains("level.json"));
        QCOMPARE(ui.level().name, "Dropped");
        ui.onMessage(QMessageBox::Discard);
        ui.click(cross);
        QVERIFY(!ui.window().currentTab());
        QCOMPARE(nameIn(ui.path("level.json")), "Lawn");

        ui.drop(ui.path("level.json"));
        ui.setField("name", "Kept");
        ui.onMessage(QMessageBox::Save);
        ui.press("Ctrl+W");
        QVERIFY(!ui.window().currentTab());
        QCOMPARE(nameIn(ui.path("level.json")), "Kept");
    }

    void quittingAsksAboutEachUnsavedLevel() {
        IsoDriver ui(lawn());
        ui.setField("name", "Kept");
        ui.openLevel(lawn(), "untouched.json");
        ui.press("Ctrl+N");
        ui.setField("name", "Never saved");
        ui.onMessage(QMessageBox::Discard);
        ui.onMessage(QMessageBox::Save);
        ui.onDialog([&](QDialog& /*dialog*/) { ui.press("Esc"); });
        ui.press("Ctrl+Q");
        QVERIFY2(ui.window().isVisible(), "a cancelled file dialog cancels the quit");
        ui.onMessage(QMessageBox::Cancel);
        ui.press("Ctrl+Q");
        QVERIFY(ui.window().isVisible());
        ui.onMessage(QMessageBox::Save);
        ui.onMessage(QMessageBox::Discard);
        ui.press("Ctrl+Q");
        QVERIFY(!ui.window().isVisible());
        QCOMPARE(nameIn(ui.path("level.json")), "Kept");
    }

    void aFileThatIsNoLevelIsRefusedWithItsNameAndLine() {
        Driver ui;
        QVERIFY(writeFile(ui.path("notes.json"), "{\n\"format\": \"triptych-level\",\n<b>oops"));
        ui.onFileDialog(ui.path("notes.json"));
        ui.onMessage(QMessageBox::Ok);
        ui.press("Ctrl+O");
        QVERIFY2(ui.lastMessage().contains(QRegularExpression("notes.json\\D+3")), qPrintable(ui.lastMessage()));
        QVERIFY(!ui.window().currentTab());
    }

    void namesAreNeverReadAsMarkup() {
        const QString name = "<b>x</b> & y";
        iso::IsoLevel level = lawn();
        level.objectTypes.edit(Id{"goal"})->name = "<b>x</b> &";
        IsoDriver ui(level);
        ui.hover(ui.top({8, 8}));
        const auto& place = ui.find<QLabel>("place");
        QVERIFY(place.text().startsWith("<b>x</b> &") && place.textFormat() == Qt::PlainText);
        const QString tip = ui.find<QListView>("objectTypes").model()->index(1, 0).data(Qt::ToolTipRole).toString();
        QVERIFY(tip.contains("&lt;b&gt;x&lt;/b&gt; &amp;"));

        ui.press("Ctrl+N");
        ui.setField("name", name);
        QCOMPARE(ui.find<QTabBar>("tabs").tabText(2), "<b>x</b> && y •");
        ui.onDialog([&](QDialog& dialog) {
            const auto& box = static_cast<QMessageBox&>(dialog);
            QVERIFY(box.text().contains(name) && box.textFormat() == Qt::PlainText);
            ui.press("Esc");
        });
        ui.press("Ctrl+W");
    }
};

TRIPTYCH_SUITE(LevelFiles)

} // namespace triptych::test

#include "files_test.moc"

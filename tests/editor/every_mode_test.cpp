#include "editor/modes/editor_modes.h"
#include "runtime/gl/qt_types.h"
#include "runtime/sim/mode.h"
#include "tests/editor/driver.h"
#include "tests/support/heap.h"

#include <QMenuBar>

namespace triptych::test {

/// What holds for each mode's editor.
class EveryMode : public QObject {
    Q_OBJECT

    class PaintCounter : public QObject {
    public:
        int paints = 0;
        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            paints += event->type() == QEvent::Paint ? 1 : 0;
            return false;
        }
    };

    static void start(Driver& ui) {
        QFETCH_GLOBAL(QString, mode);
        ui.newLevel(mode);
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("mode");
        for (const EditorMode& mode : allEditorModes())
            QTest::newRow(std::string(mode.rules->id()).c_str()) << toQt(mode.rules->id());
    }

    void aNewLevelPlaysAtOnce() {
        Driver ui;
        start(ui);
        QVERIFY(ui.problems().empty());
        const QImage editing = ui.pixels();
        ui.press("F5");
        QVERIFY(ui.playing() && ui.waitTicks(5));
        QVERIFY(pixelsDiffering(editing, ui.pixels()) > 0);
        ui.press("Esc");
        QCOMPARE(pixelsDiffering(editing, ui.pixels()), 0);
        ui.press("Ctrl+W");
        QVERIFY(!ui.window().currentTab());
    }

    void eachSampleOpensAsACopy() {
        QFETCH_GLOBAL(QString, mode);
        Driver ui;
        for (const QFileInfo& sample : QDir(":/" + mode + "/samples").entryInfoList()) {
            ui.click(ui.find(sample.filePath()));
            QVERIFY(ui.window().currentTab() && ui.document().path().isEmpty());
            ui.press("Ctrl+W");
        }
    }

    void openingAndSavingKeepsTheBytes() {
        Driver ui;
        start(ui);
        ui.onFileDialog(ui.path("level.json"));
        ui.press("Ctrl+S");
        const QByteArray first = bytesOfFile(ui.path("level.json"));
        ui.relaunch();
        ui.drop(ui.path("level.json"));
        QVERIFY(QFile::remove(ui.path("level.json")));
        ui.press("Ctrl+S");
        QVERIFY(!first.isEmpty());
        QCOMPARE(bytesOfFile(ui.path("level.json")), first);
    }

    void playingAgainAndAgainKeepsNoMemory() {
        if (heapInUse() == 0)
            QSKIP("The size of the heap is not known here.");
        Driver ui;
        start(ui);
        ui.window().setUpdatesEnabled(false);
        ui.viewport().setFixedSize(200, 150);
        const auto cycles = [&](int count) {
            for (int cycle = 0; cycle < count; ++cycle) {
                ui.press("F5");
                ui.viewport().session()->stepOnce();
                if (cycle % 25 == 0)
                    ui.viewport().grabFramebuffer();
                ui.press("Esc");
            }
            return heapInUse();
        };
        const std::int64_t warm = cycles(100);
        const std::int64_t growth = cycles(1000) - warm;
        QVERIFY2(growth < 500'000, qPrintable(QString::number(growth)));
    }

    void theWheelZoomsAboutThePointerAndFitGoesBack() {
        Driver ui;
        start(ui);
        const Camera fitted = ui.viewport().view().camera;
        const Vec2 point = ui.viewport().view().toLevel({250, 200});
        ui.wheel(point, 3);
        QVERIFY(ui.viewport().view().camera.zoom > 2 * fitted.zoom);
        QVERIFY((ui.onScreen(point) - QPoint(250, 200)).manhattanLength() <= 4);
        ui.press("Ctrl+0");
        QCOMPARE(ui.viewport().view().camera.zoom, 1);
        ui.press("Ctrl+=");
        QCOMPARE(ui.viewport().view().camera.zoom, 1.5);
        ui.press("Ctrl+-");
        QCOMPARE(ui.viewport().view().camera.zoom, 1);
        ui.press("F");
        QVERIFY(ui.viewport().view().camera == fitted);
    }

    void theViewPansWithSpaceTheMiddleButtonAndArrows() {
        Driver ui;
        start(ui);
        const Vec2 point = ui.viewport().view().toLevel({200, 200});
        const auto pull = [&](Qt::MouseButton button) {
            ui.mouse(QTest::MousePress, ui.viewport(), {300, 300}, button);
            ui.mouse(QTest::MouseMove, ui.viewport(), {340, 320});
            ui.mouse(QTest::MouseRelease, ui.viewport(), {340, 320}, button);
            ui.mouse(QTest::MouseMove, ui.viewport(), {100, 100});
        };
        pull(Qt::MiddleButton);
        QCOMPARE(ui.onScreen(point), QPoint(240, 220));
        ui.hold(Qt::Key_Space);
        pull(Qt::LeftButton);
        ui.hold(Qt::Key_Space, false);
        QCOMPARE(ui.onScreen(point), QPoint(280, 240));
        ui.press("Right");
        QVERIFY(ui.onScreen(point).x() < 280);
        QCOMPARE(ui.undoSteps(), 0);
    }

    void noTwoShortcutsCollide() {
        Driver ui;
        start(ui);
        // The mode's commands are off while a game runs, so those that work only then may have the same keys.
        ui.press("F5");
        QList<QAction*> onlyInPlay = ui.actions();
        onlyInPlay.removeIf([](const QAction* action) { return !action->isEnabled(); });
        ui.press("F4");
        onlyInPlay.removeIf([](const QAction* action) { return action->isEnabled(); });
        QHash<QString, QString> owners;
        const auto claim = [&](const QString& scope, const QKeySequence& key, const QAction* action) {
            const QString name = scope + key.toString();
            QVERIFY2(key.isEmpty() || !owners.contains(name),
                     qPrintable(name + ": " + owners.value(name) + " and " + action->text()));
            owners[name] = action->text();
        };
        for (const QAction* title : ui.window().menuBar()->actions()) {
            claim({}, QKeySequence::mnemonic(title->text()), title);
            for (const QAction* action : title->menu()->actions()) {
                claim(title->text(), QKeySequence::mnemonic(action->text()), action);
                for (const QKeySequence& key : action->shortcuts()) {
                    if (!onlyInPlay.contains(action))
                        claim({}, key, action);
                    if (action->parent() != &ui.tab().editor->actions())
                        claim("In play: ", key, action);
                }
            }
        }
    }

    void everyActionIsInAMenuAndExplainsItself() {
        Driver ui;
        start(ui);
        const QList<QAction*> inMenus = ui.actions();
        for (const QAction* action : inMenus)
            QVERIFY2(action->toolTip().contains(QRegularExpression("<br>[^<]{8}")), qPrintable(action->text()));
        for (const ActionSet::Entry& entry : ui.tab().editor->actions().entries()) {
            QVERIFY2(inMenus.contains(entry.qt), qPrintable(entry.action.id));
            QVERIFY2(entry.action.icon.isEmpty() || QFile::exists(":/icons/" + entry.action.icon + ".png"),
                     qPrintable(entry.action.icon));
        }
        for (const QToolButton* button : ui.window().findChildren<QToolButton*>())
            if (button->isVisible() && button->defaultAction())
                QVERIFY2(inMenus.contains(button->defaultAction()), qPrintable(button->text()));
    }

    void theWindowFitsASmallScreen() {
        Driver ui;
        start(ui);
        QCOMPARE(ui.window().size(), QSize(1280, 720));
        QVERIFY(ui.viewport().width() >= 640 && ui.viewport().height() >= 360);
    }

    void anIdleWindowIsNotRedrawn() {
        Driver ui;
        start(ui);
        ui.press("F5");
        ui.press("Esc");
        ui.hover(ui.viewport().view().camera.centre);
        QVERIFY(ui.problems().empty());
        PaintCounter counter;
        qApp->installEventFilter(&counter);
        QVERIFY(waitUntil([&] {
            QTest::qWait(1200); // longer than a cursor's blink
            return std::exchange(counter.paints, 0) == 0;
        }));
    }
};

TRIPTYCH_SUITE(EveryMode)

} // namespace triptych::test

#include "every_mode_test.moc"

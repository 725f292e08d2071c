#include "editor/modes/editor_modes.h"
#include "runtime/core/random.h"
#include "runtime/gl/qt_types.h"
#include "runtime/modes/modes.h"
#include "runtime/sim/level_file.h"
#include "tests/editor/driver.h"

#include <QTabBar>

namespace triptych::test {
namespace {

/// Turns down every dialog and menu as soon as it opens.
class DialogCloser : public QObject {
public:
    DialogCloser() { qApp->installEventFilter(this); }
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (auto* window = event->type() == QEvent::Show ? qobject_cast<QWidget*>(watched) : nullptr;
            window && window->isWindow() && window->parent())
            QMetaObject::invokeMethod(window, &QWidget::close, Qt::QueuedConnection);
        return false;
    }
};

/// Does whatever the window allows, except to quit or to close a level.
class Hand {
public:
    Hand(Driver& ui, Seed seed) : ui_(ui), random_(seed) {}

    void act() {
        const int choice = random_.below(100);
        if (!ui_.window().currentTab() || choice < 3)
            ui_.press(random_.chance(0.5) ? "Ctrl+PgDown" : "Ctrl+PgUp");
        else if (ui_.viewport().playing() && choice < 85)
            play();
        else if (choice < 50)
            stroke();
        else if (choice < 66)
            pick(ui_.tab().editor->actions().entries()).qt->trigger();
        else if (choice < 78)
            ui_.press(pick(std::array{"Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z", "Del", "Return", "Esc", "Left", "Up", "Space",
                                      "Tab", "Backspace", "F", "Ctrl+="}));
        else if (choice < 82)
            ui_.press(pick(std::array{"F5", "F6", "F4", "Shift+F5"}));
        else
            workAPanel();
        QCoreApplication::processEvents();
        for (QWidget* window : QApplication::topLevelWidgets())
            if (window != &ui_.window() && window->isVisible())
                window->close();
        // Whole frames are seldom drawn, since they would take most of the time.
        if (ui_.window().currentTab() && random_.chance(0.03))
            ui_.viewport().grabFramebuffer();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private:
    template <class Items>
    typename Items::value_type pick(const Items& items) {
        return *(items.begin() + random_.below(countOf(items)));
    }
    QPoint somewhereIn(const QWidget& widget) {
        const int x = random_.below(widget.width());
        return {x, random_.below(widget.height())};
    }

    void play() {
        ui_.press(pick(
            std::array{"Left", "Right", "Up", "Down", "Space", "P", "R", "F7", "F3", ",", ".", "F4", "Esc", "Esc"}));
        for (int tick = random_.below(30); tick > 0 && ui_.viewport().playing(); --tick)
            ui_.viewport().session()->stepOnce();
    }

    void stroke() {
        ModeEditor& editor = *ui_.tab().editor;
        Viewport& view = ui_.viewport();
        view.setFocus();
        if (random_.chance(0.6))
            ui_.press(editor.tools()[toIndex(random_.below(countOf(editor.tools())))]->info().key.toString());
        const Qt::KeyboardModifier modifier = pick(std::array{Qt::NoModifier, Qt::NoModifier, Qt::NoModifier,
                                                              Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier});
        const Qt::MouseButton button = random_.chance(0.9) ? Qt::LeftButton : Qt::RightButton;
        QPoint at = somewhereIn(view);
        ui_.mouse(QTest::MousePress, view, at, button, modifier);
        if (random_.chance(0.7))
            ui_.mouse(QTest::MouseMove, view, at = somewhereIn(view), button, modifier);
        DrawList overlays(view.view());
        editor.drawSelection(overlays);
        if (const std::optional<Pointer> pointer = editor.pointer())
            editor.tool().preview(overlays, *pointer);
        if (random_.chance(0.2))
            ui_.press(pick(std::array{"Esc", "Ctrl+Z", "Del", "Ctrl+PgDown", "F5"}));
        ui_.mouse(QTest::MouseRelease, view, at, button, modifier);
    }

    void workAPanel() {
        QList<QWidget*> controls = ui_.window().centralWidget()->findChildren<QWidget*>();
        controls.removeIf([](const QWidget* widget) {
            const bool usable = widget->inherits("QAbstractSpinBox") || widget->inherits("QCheckBox") ||
                                widget->inherits("QAbstractItemView") || widget->inherits("QComboBox") ||
                                widget->inherits("QPushButton");
            return !usable || !widget->isVisible() || !widget->isEnabled();
        });
        QWidget* control = pick(controls);
        if (auto* list = qobject_cast<QAbstractItemView*>(control)) {
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, somewhereIn(*list->viewport()));
        } else if (control->inherits("QAbstractButton")) {
            QTest::keyClick(control, Qt::Key_Space);
        } else {
            control->setFocus();
            QTest::keyClick(control, pick(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}));
        }
    }

    Driver& ui_;
    Random random_;
};

} // namespace

/// TRIPTYCH_MONKEY_ACTIONS says for how long, and TRIPTYCH_MONKEY_SEED which round comes first.
class Monkey : public QObject {
    Q_OBJECT

    static constexpr int actionsInARound = 500;

    static void checkHistory(Driver& ui, const std::string& first) {
        ui.viewport().stop();
        while (ui.document().canRedo())
            ui.action("redo").trigger();
        const std::string last = ui.bytes();
        const int steps = ui.undoSteps();
        for (int step = 0; step < steps; ++step) {
            if (step % 16 == 0) {
                const Result<LevelPtr> read = readLevel(ui.bytes(), folderOf(ui.path("any")), allModes());
                QVERIFY2(read, read ? "" : read.error().message().c_str());
                QCOMPARE(writeLevel(**read, folderOf(ui.path("any"))), ui.bytes());
            }
            ui.action("undo").trigger();
        }
        QCOMPARE(ui.bytes(), first);
        QVERIFY(!ui.window().isWindowModified());
        for (int step = 0; step < steps; ++step)
            ui.action("redo").trigger();
        QCOMPARE(ui.bytes(), last);
    }

private Q_SLOTS:
    static void allThatItDoesCanBeUndoneAndRedone_data() {
        QTest::addColumn<int>("seed");
        const int rounds = std::max(3, qEnvironmentVariableIntValue("TRIPTYCH_MONKEY_ACTIONS") / actionsInARound);
        for (int round = 0, seed = std::max(1, qEnvironmentVariableIntValue("TRIPTYCH_MONKEY_SEED")); round < rounds;
             ++round, ++seed)
            QTest::addRow("%d", seed) << seed;
    }
    static void allThatItDoesCanBeUndoneAndRedone() {
        QFETCH(int, seed);
        Driver ui;
        const DialogCloser closer;
        ui.window().setUpdatesEnabled(false);
        ui.viewport().setFixedSize(400, 300);
        std::vector<std::string> first;
        for (const EditorMode& mode : allEditorModes()) {
            ui.window().newLevel(mode);
            first.push_back(ui.bytes());
        }
        auto& tabs = ui.find<QTabBar>("tabs");
        tabs.setCurrentIndex(1 + seed % countOf(first));
        Hand hand(ui, Seed{static_cast<std::uint64_t>(seed)});
        for (int action = 0; action < actionsInARound; ++action)
            hand.act();
        int steps = 0;
        for (int index = 0; index < countOf(first); ++index) {
            tabs.setCurrentIndex(index + 1);
            checkHistory(ui, first[toIndex(index)]);
            steps += ui.undoSteps();
        }
        QVERIFY(steps > 0);
    }
};

TRIPTYCH_SUITE(Monkey)

} // namespace triptych::test

#include "monkey_test.moc"

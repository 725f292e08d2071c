#pragma once

#include "editor/ui/window/main_window.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPointer>
#include <QTemporaryDir>
#include <QToolButton>

#include <deque>

namespace triptych::test {

/// Runs the event loop until `done`. The limit is there only to end a test that has failed.
bool waitUntil(const std::function<bool()>& done);
QByteArray bytesOfFile(const QString& path);
/// How many pixels of `area`, or else of the whole images, differ visibly.
int pixelsDiffering(const QImage& a, const QImage& b, QRect area = {});

/// A real window, worked with the mouse and keys. Events go to the window, so they reach only what a user could.
class Driver {
public:
    using Modifiers = Qt::KeyboardModifiers;

    /// A window of 1280 × 720 on the welcome page, with empty settings.
    Driver();
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;
    ~Driver();

    /// Starts the program again, with the settings that it left and these files on its command line.
    void relaunch(const QStringList& files = {});
    [[nodiscard]] MainWindow& window() const { return *window_; }
    [[nodiscard]] Viewport& viewport() const { return window_->viewport(); }
    [[nodiscard]] LevelTab& tab() const { return *window_->currentTab(); }
    [[nodiscard]] Document& document() const { return tab().document; }
    [[nodiscard]] QString toolId() const { return tab().editor->tool().info().id; }
    [[nodiscard]] int undoSteps() const { return document().position(); }
    /// The level as it would be saved.
    [[nodiscard]] std::string bytes() const;
    /// In a folder that lasts as long as the driver.
    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }

    /// Clicks the mode's card on the welcome page.
    void newLevel(const QString& modeId);
    /// Writes the level to `path(name)` and opens it.
    void openLevel(const Level& level, const QString& name = "level.json");
    void drop(const QString& file);

    /// The topmost visible one, in the open dialog or else the window. Ends the run if none appears.
    template <class Widget = QWidget>
    [[nodiscard]] Widget& find(const QString& name = {}, QWidget* within = nullptr) const {
        return static_cast<Widget&>(findWidget(Widget::staticMetaObject, name, within));
    }
    /// All that the menus hold.
    [[nodiscard]] QList<QAction*> actions() const;
    [[nodiscard]] QAction& action(const QString& id) const;
    /// Opens the action's menu and clicks it.
    void choose(const QString& actionId);

    /// As in "Ctrl+Z". It goes to whatever has the focus.
    void press(const QString& keys);
    void type(const QString& text);
    void hold(Qt::Key key, bool down = true);
    void click(QWidget& widget, std::optional<QPoint> at = {});
    void clickRow(QAbstractItemView& list, int row);
    void mouse(QTest::MouseAction what, QWidget& widget, QPoint at, Qt::MouseButton button = Qt::LeftButton,
               Modifiers modifiers = {});

    // An inspector's field goes by its path, as in "player.speed". `index` tells the two boxes of a point apart.
    void typeInField(const QString& path, const QString& text, int index = 0);
    /// Types, and presses Enter.
    void setField(const QString& path, const QString& text, int index = 0);
    [[nodiscard]] QString fieldText(const QString& path, int index = 0) const;

    // Points are in the level's coordinates.
    [[nodiscard]] QPoint onScreen(Vec2 point) const;
    void hover(Vec2 point, Modifiers modifiers = {});
    void clickAt(Vec2 point, Modifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void pressAt(Vec2 point, Modifiers modifiers = {});
    void releaseAt(Vec2 point, Modifiers modifiers = {});
    /// One mouse event for each point, as when the hand is fast.
    void drag(const std::vector<Vec2>& points, Modifiers modifiers = {});
    void wheel(Vec2 point, int notches);
    void leaveViewport();

    /// Answers are given in order, to the dialogs that open next. A dialog that has none fails the test.
    void onDialog(std::function<void(QDialog&)> answer);
    void onFileDialog(const QString& path);
    void onMessage(QMessageBox::StandardButton button);
    [[nodiscard]] bool allAnswered() const { return answers_.empty(); }
    [[nodiscard]] const QString& lastMessage() const { return lastMessage_; }

    /// The viewport in device pixels, once all of the level is drawn.
    [[nodiscard]] QImage pixels() const;
    /// The device pixels that show this part of the level.
    [[nodiscard]] QRect pixelsOf(const Rect& area) const;
    /// The problems, once the check has caught up.
    [[nodiscard]] const Problems& problems() const;

    [[nodiscard]] bool playing() const { return viewport().session() != nullptr; }
    [[nodiscard]] const Simulation& simulation() const { return viewport().session()->game(); }
    /// Until the game has gone on by this much, or is over.
    bool waitTicks(int ticks) const;

private:
    [[nodiscard]] QWidget& findWidget(const QMetaObject& type, const QString& name, QWidget* within) const;
    [[nodiscard]] QLineEdit& fieldLine(const QString& path, int index) const;
    void answerDialog();

    QTemporaryDir folder_;
    std::unique_ptr<MainWindow> window_;
    std::deque<std::function<void(QDialog&)>> answers_;
    QList<QPointer<QDialog>> answered_;
    QString lastMessage_;
    QTimer dialogWatch_;
};

} // namespace triptych::test

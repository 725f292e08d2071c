#include "tests/editor/driver.h"

#include "editor/document/files.h"
#include "editor/modes/editor_modes.h"
#include "editor/ui/theme.h"
#include "runtime/sim/level_file.h"

#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>

namespace triptych::test {
namespace {

void waitUntilActive(QWidget& window) {
    if (!waitUntil([&] { return QApplication::activeWindow() == &window && window.windowHandle()->isExposed(); }))
        qFatal("The window never became active. These tests need a window manager: see tests/on_screen.sh.");
}

} // namespace

bool waitUntil(const std::function<bool()>& done) {
    return QTest::qWaitFor(done, 30'000);
}

QByteArray bytesOfFile(const QString& path) {
    return QByteArray::fromStdString(readFile(path).value_or(""));
}

int pixelsDiffering(const QImage& a, const QImage& b, QRect area) {
    area = (area.isNull() ? a.rect() : area) & a.rect() & b.rect();
    int count = 0;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const auto gap = [&](int (*channel)(QRgb)) {
                return std::abs(channel(a.pixel(x, y)) - channel(b.pixel(x, y)));
            };
            count += gap(qRed) + gap(qGreen) + gap(qBlue) > 9 ? 1 : 0;
        }
    }
    return count;
}

Driver::Driver() {
    if (chosenTheme() != Theme::Dark)
        applyTheme(Theme::Dark);
    QSettings().clear();
    QDir(journalFolder()).removeRecursively();
    // The real pointer would send events of its own.
    QCursor::setPos(QGuiApplication::primaryScreen()->geometry().bottomRight());
    // Queued, so that the watch goes on while an answer opens another dialog.
    QObject::connect(&dialogWatch_, &QTimer::timeout, &dialogWatch_, [this] { answerDialog(); }, Qt::QueuedConnection);
    dialogWatch_.start(20);
    relaunch();
}

Driver::~Driver() {
    const QString folder = qEnvironmentVariable("TRIPTYCH_SCREENSHOTS");
    if (!folder.isEmpty())
        window_->grab().save(folder + '/' + QTest::currentTestFunction() + ".png");
    if (!answers_.empty() && !QTest::currentTestFailed())
        QTest::qFail("A dialog was expected, and never opened.", __FILE__, __LINE__);
}

void Driver::relaunch(const QStringList& files) {
    window_.reset();
    window_ = std::make_unique<MainWindow>(allEditorModes());
    window_->resize(1280, 720);
    for (const QString& file : files)
        window_->open(file);
    window_->show();
    waitUntilActive(*window_);
}

std::string Driver::bytes() const {
    return writeLevel(*document().level(), folderOf(path("any")));
}

void Driver::newLevel(const QString& modeId) {
    if (window_->currentTab())
        choose("welcome");
    click(find<QAbstractButton>("new." + modeId));
}

void Driver::openLevel(const Level& level, const QString& name) {
    QVERIFY(saveLevel(level, path(name)));
    window_->open(path(name));
    QCoreApplication::processEvents();
}

void Driver::drop(const QString& file) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(file)});
    QDragEnterEvent enter(window_->rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent release(window_->rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window_->windowHandle(), &enter);
    QVERIFY(enter.isAccepted());
    QCoreApplication::sendEvent(window_->windowHandle(), &release);
    bool handled = false;
    QTimer::singleShot(0, window_.get(), [&] { handled = true; });
    waitUntil([&] { return handled; });
}

QWidget& Driver::findWidget(const QMetaObject& type, const QString& name, QWidget* within) const {
    QWidget* found = nullptr;
    waitUntil([&] {
        QWidget* modal = QApplication::activeModalWidget();
        for (QWidget* widget : (within ? within : modal ? modal : window_.get())->findChildren<QWidget*>(name))
            if (widget->isVisible() && widget->metaObject()->inherits(&type) &&
                (!found || widget->mapToGlobal(QPoint()).y() < found->mapToGlobal(QPoint()).y()))
                found = widget;
        return found != nullptr;
    });
    if (!found)
        qFatal("No %s named \"%s\" is visible.", type.className(), qPrintable(name));
    return *found;
}

QList<QAction*> Driver::actions() const {
    QList<QAction*> all;
    for (const QAction* title : window_->menuBar()->actions())
        all += title->menu()->actions();
    all.removeIf([](const QAction* action) { return action->isSeparator(); });
    return all;
}

QAction& Driver::action(const QString& id) const {
    for (QAction* action : actions())
        if (action->objectName() == id)
            return *action;
    qFatal("No menu holds \"%s\".", qPrintable(id));
}

void Driver::choose(const QString& actionId) {
    QAction* wanted = &action(actionId);
    waitUntilActive(*window_);
    for (QAction* title : window_->menuBar()->actions()) {
        QMenu* menu = title->menu();
        if (!menu->actions().contains(wanted))
            continue;
        window_->menuBar()->setActiveAction(title);
        QVERIFY(waitUntil([&] { return menu->isVisible(); }));
        const bool enabled = wanted->isEnabled();
        enabled ? QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(wanted).center()) : menu->hide();
        QCoreApplication::processEvents();
        QVERIFY2(enabled, qPrintable(actionId));
        return;
    }
}

void Driver::press(const QString& keys) {
    QWidget* modal = QApplication::activeModalWidget();
    QWidget& target = modal ? *modal : *window_;
    if (!QApplication::activePopupWidget())
        waitUntilActive(target);
    const QKeyCombination key = QKeySequence(keys)[0];
    QTest::keyClick(target.windowHandle(), key.key(), key.keyboardModifiers());
}

void Driver::type(const QString& text) {
    QVERIFY(waitUntil([] { return QApplication::focusWidget() != nullptr; }));
    QTest::keyClicks(QApplication::focusWidget(), text);
}

void Driver::hold(Qt::Key key, bool down) {
    QVERIFY(QApplication::focusWidget());
    QTest::keyEvent(down ? QTest::Press : QTest::Release, QApplication::focusWidget(), key);
}

void Driver::mouse(QTest::MouseAction what, QWidget& widget, QPoint at, Qt::MouseButton button, Modifiers modifiers) {
    waitUntilActive(*widget.window());
    QTest::mouseEvent(what, widget.window()->windowHandle(), what == QTest::MouseMove ? Qt::NoButton : button,
                      modifiers, widget.mapTo(widget.window(), at));
}

void Driver::click(QWidget& widget, std::optional<QPoint> at) {
    // A layout takes one round for each level of nesting.
    for (int round = 0; round < 4; ++round)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    for (QWidget* parent = widget.parentWidget(); parent; parent = parent->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(parent))
            area->ensureWidgetVisible(&widget, 0, 20);
        // A list puts off laying out the buttons in its rows.
        if (auto* list = qobject_cast<QAbstractItemView*>(parent); list && list->viewport() != &widget)
            list->doItemsLayout();
    }
    mouse(QTest::MouseClick, widget, at.value_or(widget.rect().center()));
}

void Driver::clickRow(QAbstractItemView& list, int row) {
    const QModelIndex index = list.model()->index(row, 0);
    QVERIFY(index.isValid());
    list.scrollTo(index);
    click(*list.viewport(), list.visualRect(index).center());
}

QLineEdit& Driver::fieldLine(const QString& path, int index) const {
    return *find(path).findChildren<QLineEdit*>().at(index);
}

void Driver::typeInField(const QString& path, const QString& text, int index) {
    click(fieldLine(path, index));
    press("Ctrl+A");
    type(text);
}

void Driver::setField(const QString& path, const QString& text, int index) {
    typeInField(path, text, index);
    press("Return");
}

QString Driver::fieldText(const QString& path, int index) const {
    const QLineEdit& line = fieldLine(path, index);
    return line.text().isEmpty() ? line.placeholderText() : line.text();
}

void Driver::onDialog(std::function<void(QDialog&)> answer) {
    answers_.push_back(std::move(answer));
}

void Driver::onFileDialog(const QString& path) {
    onDialog([this, path](QDialog& /*dialog*/) {
        // Set rather than typed, since the list of completions would take the Enter.
        find<QLineEdit>("fileNameEdit").setText(path);
        press("Return");
    });
}

void Driver::onMessage(QMessageBox::StandardButton button) {
    onDialog([this, button](QDialog& dialog) {
        const auto* box = qobject_cast<QMessageBox*>(&dialog);
        QVERIFY(box && box->button(button));
        lastMessage_ = box->text();
        click(*box->button(button));
    });
}

void Driver::answerDialog() {
    const QPointer dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || dialog->inherits("QProgressDialog") || !dialog->isActiveWindow() || answered_.contains(dialog))
        return;
    answered_.append(dialog);
    if (!answers_.empty()) {
        const auto answer = std::move(answers_.front());
        answers_.pop_front();
        answer(*dialog);
    }
    if (dialog && dialog->isVisible()) {
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        QTest::qFail(qPrintable("A dialog was left open: " + (box ? box->text() : dialog->windowTitle())), __FILE__,
                     __LINE__);
        dialog->reject();
    }
}

const Problems& Driver::problems() const {
    waitUntil([&] { return tab().checker.current(); });
    return tab().checker.problems();
}

} // namespace triptych::test

#include "tests/bench/window.h"

#include "editor/document/files.h"
#include "editor/modes/editor_modes.h"
#include "tests/bench/bench.h"

#include <QDateTime>
#include <QMenuBar>
#include <QTest>

#include <iostream>

namespace triptych::bench {
namespace {

void drawAll(MainWindow& window) {
    for (bool done = false; !done;) {
        DrawList list(window.viewport().view());
        done = window.currentTab()->editor->picture().drawLevel(list);
    }
}

} // namespace

Window::Window(const Level& level) : window(allEditorModes()) {
    static int count = 0;
    const QString path = scratchFile(QString("window-%1.json").arg(++count));
    required(saveLevel(level, path));
    window.resize(1280, 720);
    window.show();
    if (!QTest::qWaitForWindowActive(&window))
        throw std::runtime_error("the window never became active");
    QTest::qWait(1000); // for the welcome page's pictures
    opening = longestStall([&] { window.open(path); });
    settle();
}

double Window::longestStall(const std::function<void()>& work) {
    QElapsedTimer sinceTurn;
    double longest = 0;
    const auto turn = [&] {
        longest = std::max(longest, static_cast<double>(sinceTurn.nsecsElapsed()) / 1e6);
        sinceTurn.start();
    };
    QTimer pulse;
    QObject::connect(&pulse, &QTimer::timeout, turn);
    pulse.start(2);
    sinceTurn.start();
    work();
    QCoreApplication::sendPostedEvents();
    turn();
    QCoreApplication::processEvents();
    turn();
    return longest;
}

void Window::settle() {
    if (!QTest::qWaitFor([&] { return tab().checker.current(); }, 120'000))
        throw std::runtime_error("the checks did not end");
    drawAll(window);
    QTest::qWait(20);
}

void Window::stroke(QPoint from, QPoint to) {
    const auto at = [&](QPoint point) { return window.viewport().mapTo(&window, point); };
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, at(from));
    if (to != from)
        QTest::mouseMove(window.windowHandle(), at(to));
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, at(to));
}

QList<QAction*> Window::actions() const {
    QList<QAction*> all;
    for (const QAction* title : window.menuBar()->actions())
        all += title->menu()->actions();
    all.removeIf([](const QAction* action) { return action->isSeparator(); });
    return all;
}

void Window::run(const QString& actionId) const {
    for (QAction* action : actions())
        if (action->objectName() == actionId)
            action->trigger();
}

int showFirstFrame(const QString& path) {
    MainWindow window(allEditorModes());
    window.open(path);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        return 1;
    drawAll(window);
    QEventLoop loop;
    QObject::connect(&window.viewport(), &QOpenGLWidget::frameSwapped, &loop, &QEventLoop::quit, Qt::QueuedConnection);
    window.viewport().update();
    loop.exec();
    std::cout << QDateTime::currentMSecsSinceEpoch() << std::flush;
    return 0;
}

} // namespace triptych::bench

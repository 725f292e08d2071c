#include "editor/ui/progress.h"

#include "editor/ui/theme.h"

#include <QApplication>
#include <QLabel>
#include <QProgressDialog>
#include <QThreadPool>

#include <future>

namespace triptych {
namespace {

/// Not the background one, where it would queue behind checks and thumbnails.
QThreadPool& pool() {
    static QThreadPool* const threads = [] {
        auto* made = new QThreadPool(qApp);
        made->setMaxThreadCount(8);
        return made;
    }();
    return *threads;
}

bool run(QWidget* parent, const QString& text, std::function<void(const Cancellation&)> work, bool mustFinish) {
    constexpr int unnoticedMilliseconds = 60;
    constexpr int patienceMilliseconds = 300;
    const Cancellation cancellation;
    const auto task = std::make_shared<std::packaged_task<void(const Cancellation&)>>(std::move(work));
    std::future<void> result = task->get_future();
    const auto finishes = [&](int milliseconds) {
        return result.wait_for(std::chrono::milliseconds(milliseconds)) == std::future_status::ready;
    };
    pool().start([task, cancellation] { (*task)(cancellation); });

    finishes(unnoticedMilliseconds);
    QEventLoop loop;
    QTimer poll;
    const auto over = [&] { return finishes(0) || (cancellation.requested() && !mustFinish); };
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] { over() ? loop.quit() : void(); });
    poll.start(5);
    const auto wait = [&](QEventLoop::ProcessEventsFlags flags) {
        if (!over())
            loop.exec(flags);
    };
    {
        QTimer patience;
        QObject::connect(&patience, &QTimer::timeout, &loop, &QEventLoop::quit);
        patience.start(patienceMilliseconds);
        wait(QEventLoop::ExcludeUserInputEvents);
    }
    if (!over()) {
        QProgressDialog dialog({}, toQt(tr("Cancel")), 0, 0, parent);
        dialog.setLabel(plainLabel(text));
        dialog.setWindowTitle(QApplication::applicationName());
        dialog.setWindowModality(Qt::ApplicationModal);
        dialog.setMinimumWidth(360);
        QObject::connect(&dialog, &QProgressDialog::canceled, &loop, &QEventLoop::quit);
        QObject::connect(&dialog, &QDialog::rejected, &loop, &QEventLoop::quit);
        dialog.show();
        wait({});
        if (!over())
            cancellation.request();
        wait(QEventLoop::ExcludeUserInputEvents);
    }
    if (mustFinish || !cancellation.requested())
        result.get();
    return !cancellation.requested();
}

} // namespace

Waiter waiter(QWidget* parent, const QString& text) {
    return [parent, text](const std::function<void(const Cancellation&)>& work) { run(parent, text, work, true); };
}

bool runUnlessCancelled(QWidget* parent, const QString& text, std::function<void(const Cancellation&)> work) {
    return run(parent, text, std::move(work), false);
}

} // namespace triptych

#pragma once

#include <QCoreApplication>
#include <QThreadPool>
#include <QtConcurrentRun>

namespace triptych {

/// Never Qt's global pool. Qt 6.4 converts and scales images there and waits for that, so a long job in it would hold
/// up the window, for good if the job in turn waits for the image.
inline QThreadPool* backgroundPool() {
    static auto* const pool = [] {
        // Its jobs end before the application begins to take down what they use.
        qAddPostRoutine([] { backgroundPool()->waitForDone(); });
        return new QThreadPool(QCoreApplication::instance());
    }();
    return pool;
}

template <class... Call>
auto inBackground(Call&&... call) {
    return QtConcurrent::run(backgroundPool(), std::forward<Call>(call)...);
}

} // namespace triptych

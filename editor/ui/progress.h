#pragma once

#include "editor/document/open_file.h"

#include <QWidget>

// Work that may take long runs on another thread. The window goes on drawing but takes no input, and after a moment
// shows that it is busy, with a button to cancel.

namespace triptych {

/// For work that writes: it is asked to stop if the designer cancels, and is waited for even then.
Waiter waiter(QWidget* parent, const QString& text);

/// False if the designer cancelled. The work may then still be running, so it must own all that it uses.
bool runUnlessCancelled(QWidget* parent, const QString& text, std::function<void(const Cancellation&)> work);

template <class Work>
// NOLINTNEXTLINE(performance-unnecessary-value-param)
auto unlessCancelled(QWidget* parent, const QString& text, Work work) {
    using Answer = std::optional<std::invoke_result_t<Work, const Cancellation&>>;
    const auto answer = std::make_shared<Answer>();
    const bool done = runUnlessCancelled(
        parent, text, [answer, work](const Cancellation& cancellation) { *answer = work(cancellation); });
    return done ? std::move(*answer) : Answer();
}

} // namespace triptych

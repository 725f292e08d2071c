#include "editor/document/checker.h"

#include "editor/document/background.h"

namespace triptych {

Checker::Checker(Document& document) : document_(document) {
    constexpr int lullMilliseconds = 150;
    lull_.setSingleShot(true);
    lull_.setInterval(lullMilliseconds);
    connect(&lull_, &QTimer::timeout, this, &Checker::start);
    connect(&document, &Document::changed, this, &Checker::recheck);
    connect(&running_, &QFutureWatcherBase::finished, this, [this] {
        if (cancellation_.requested())
            return;
        findings_ = running_.result();
        current_ = true;
        Q_EMIT checked();
    });
    start();
}

Checker::~Checker() {
    cancellation_.request();
}

void Checker::recheck() {
    current_ = false;
    cancellation_.request();
    lull_.start();
}

void Checker::start() {
    cancellation_ = {};
    running_.setFuture(inBackground([level = document_.level(), cancellation = cancellation_] {
        return checkLevelAndFiles(*level, cancellation);
    }));
}

} // namespace triptych

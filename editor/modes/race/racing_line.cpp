#include "editor/modes/race/racing_line.h"

#include "editor/document/background.h"

namespace triptych::race {

RacingLine::RacingLine(Document& document) : document_(document) {
    connect(&document, &Document::changed, this, &RacingLine::drive);
    connect(&running_, &QFutureWatcherBase::finished, this, [this] {
        trial_ = running_.result();
        shown_ = std::exchange(driving_, nullptr);
        drive();
        Q_EMIT driven();
    });
    drive();
}

RacingLine::~RacingLine() {
    cancellation_.request();
}

void RacingLine::drive() {
    // A lap that is under way is let finish, so that the line keeps up with a drag.
    if (driving_ || current())
        return;
    driving_ = document_.level();
    running_.setFuture(inBackground(
        [level = driving_, cancellation = cancellation_] { return driveTrial(asRace(*level), cancellation); }));
}

} // namespace triptych::race

#pragma once

#include "editor/document/document.h"
#include "runtime/modes/race/trial.h"

#include <QFutureWatcher>

namespace triptych::race {

/// Has an AI boat drive the document's course in the background after every edit.
class RacingLine : public QObject {
    Q_OBJECT

public:
    explicit RacingLine(Document& document);
    ~RacingLine() override;

    [[nodiscard]] const Trial& trial() const { return trial_; }
    /// False while the line is that of an earlier version.
    [[nodiscard]] bool current() const { return shown_ == document_.level(); }

Q_SIGNALS:
    void driven();

private:
    void drive();

    Document& document_;
    Trial trial_;
    LevelPtr shown_;
    LevelPtr driving_;
    QFutureWatcher<Trial> running_;
    Cancellation cancellation_;
};

} // namespace triptych::race

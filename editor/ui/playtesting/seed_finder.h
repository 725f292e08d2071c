#pragma once

#include "runtime/sim/seed_search.h"

#include <QFutureWatcher>
#include <QWidget>

class QCheckBox;
class QDoubleSpinBox;
class QLabel;

namespace triptych {

/// Asks for ranges of a mode's traits, and searches for seeds in the background while any is asked for.
class SeedFinder : public QWidget {
    Q_OBJECT

public:
    explicit SeedFinder(LevelPtr level);
    ~SeedFinder() override;

    /// Begins again, with this level's settings.
    void search(LevelPtr level);
    [[nodiscard]] bool wanted() const { return !wishes().empty(); }
    /// The best first.
    [[nodiscard]] const std::vector<FoundSeed>& found() const { return found_; }
    void clear();

Q_SIGNALS:
    void foundChanged();

private:
    struct Row {
        QCheckBox* wished;
        QDoubleSpinBox* least;
        QDoubleSpinBox* most;
    };

    [[nodiscard]] std::vector<Wish> wishes() const;
    void restart();
    void tryMore();
    void collect();

    LevelPtr level_;
    std::vector<Row> rows_;
    QLabel* state_;
    /// The running batch alone touches it.
    std::shared_ptr<SeedSearch> search_;
    QFutureWatcher<void> running_;
    Cancellation cancellation_;
    int tried_ = 0;
    std::vector<FoundSeed> found_;
};

} // namespace triptych

#pragma once

#include "runtime/sim/statistics.h"

#include <QWidget>

namespace triptych {

QColor colourOf(Skill skill);

/// One measure of a playtest: a bar for each skill, with a whisker for its uncertainty.
class Plot : public QWidget {
    Q_OBJECT

public:
    struct Series {
        Skill skill;
        /// From the report before an edit. It is drawn hollow.
        bool earlier;
        Summary summary;
    };

    explicit Plot(std::vector<Series> series);

    [[nodiscard]] const std::vector<Series>& series() const { return series_; }

private:
    void paintEvent(QPaintEvent* event) override;
    [[nodiscard]] QString inWords() const;

    std::vector<Series> series_;
    /// The stages, laps or places. 1 for a single value.
    int groups_ = 1;
};

} // namespace triptych

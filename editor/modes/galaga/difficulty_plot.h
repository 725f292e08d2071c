#pragma once

#include "editor/modes/galaga/editor.h"

#include <QWidget>

namespace triptych::galaga {

/// Dive rate, speed and fire rate across all stages, on one scale. Their points can be dragged.
class DifficultyPlot : public QWidget {
    Q_OBJECT

public:
    explicit DifficultyPlot(GalagaEditor& editor);

    /// The series are dive rate, speed and fire rate.
    [[nodiscard]] QPointF pointOf(int series, int stage) const;

private:
    [[nodiscard]] QRectF frame() const;
    void rescale();

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    GalagaEditor& editor_;
    double top_ = 1;
    int dragged_ = -1; ///< the series
    Gesture gesture_;
};

} // namespace triptych::galaga

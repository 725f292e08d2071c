#pragma once

#include "editor/modes/galaga/editor.h"

#include <QWidget>

namespace triptych::galaga {

/// The stage's waves as bars under a ruler with the playhead.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(GalagaEditor& editor);

    [[nodiscard]] double xOf(double seconds) const;
    /// From the wave's first departure to its last.
    [[nodiscard]] QRectF barOf(int wave) const;

private:
    struct Bar {
        double start = 0;
        double lastDeparture = 0;
        double allFlown = 0;
        int count = 0;
        int gaps = 0; ///< how many times its spacing lies between the first departure and the last
        int lane = 0;
    };
    enum class Drag { None, Playhead, Start, Spacing };

    void measure();
    [[nodiscard]] double secondsAt(double x) const;
    [[nodiscard]] std::pair<Drag, int> gripAt(QPointF point) const;
    [[nodiscard]] double snapped(double seconds) const;
    void paintRuler(QPainter& painter) const;
    void paintBar(QPainter& painter, int wave) const;

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    GalagaEditor& editor_;
    std::vector<Bar> bars_;
    int lanes_ = 1;
    double span_ = 1; ///< seconds across; it holds still during a drag
    Drag drag_ = Drag::None;
    int dragged_ = 0;
    double grabbedAt_ = 0; ///< seconds from the bar's start
    double pressedX_ = 0;
    Gesture gesture_;
};

/// The timeline with its buttons, and the plot of all stages beside it.
QWidget* makeTimelinePanel(GalagaEditor& editor);

} // namespace triptych::galaga

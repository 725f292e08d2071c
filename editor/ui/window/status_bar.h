#pragma once

#include "editor/ui/window/viewport.h"

#include <QStatusBar>

class QLabel;

namespace triptych {

/// What the current tool does, what is under the pointer, and the zoom.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar();

    /// It shows itself in place of the hint. The bar keeps its height, so that play never resizes the view.
    void setPlayBar(QWidget* bar);
    void describe(const LevelTab* tab, const Viewport& viewport);

private:
    void resizeEvent(QResizeEvent* event) override;
    void showHint();

    QString hintText_;
    QLabel* hint_;
    QLabel* place_;
    QLabel* zoom_;
};

} // namespace triptych

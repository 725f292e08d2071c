#pragma once

#include "editor/ui/actions.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;

namespace triptych {

class Scrubber;
class Viewport;

/// The controls of a game that is being played: time, speed and who steers.
class PlayBar : public QWidget {
    Q_OBJECT

public:
    PlayBar(Viewport& viewport, ActionSet& actions);

private:
    void follow();
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    Viewport& viewport_;
    ActionSet& actions_;
    Scrubber* scrubber_;
    QLabel* time_;
    QComboBox* speed_;
    QTimer following_;
};

} // namespace triptych

#pragma once

#include "runtime/audio/device/speaker.h"
#include "runtime/gl/controls.h"

#include <QDialog>

class QPushButton;

namespace triptych {

/// The games' keys, the volume and the output device. Each change counts at once.
class ControlsDialog : public QDialog {
    Q_OBJECT

public:
    ControlsDialog(QWidget* parent, Speaker& speaker);

private:
    [[nodiscard]] QLayout* keys();
    [[nodiscard]] QLayout* sound();
    void bind(std::size_t slot, int key);
    void showKeys();
    void hear();
    bool eventFilter(QObject* watched, QEvent* event) override;

    Speaker& speaker_;
    Speaker::Lease lease_;
    /// Two for each control. The one that is checked waits for a key.
    std::vector<QPushButton*> buttons_;
};

} // namespace triptych

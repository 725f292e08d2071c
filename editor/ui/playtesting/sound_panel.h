#pragma once

#include "editor/document/document.h"
#include "runtime/audio/device/speaker.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QSlider;
class QToolButton;

namespace triptych {

class Form;
class Waveform;
struct Subject;

/// The level's sounds, one at a time. Each change is heard, and is an undo step.
class SoundPanel : public QWidget {
    Q_OBJECT

public:
    SoundPanel(Document& document, Speaker& speaker);

private:
    /// When it is first shown, so that a closed panel costs nothing.
    void showEvent(QShowEvent* event) override;
    void build();
    [[nodiscard]] QLayout* buttons();
    [[nodiscard]] QWidget* engineSliders();
    [[nodiscard]] const Cue& cue() const;
    [[nodiscard]] Subject subject() const;
    [[nodiscard]] Drone drone() const;
    [[nodiscard]] std::vector<std::int16_t> samples() const;
    void replace(const QString& text, const LevelSound& sound);
    void follow();
    void showSound();
    void auditionSoon();
    void audition();
    void exportWav();

    Document& document_;
    Speaker& speaker_;
    std::vector<Cue> cues_;
    LevelSound shown_;
    QComboBox* choice_ = nullptr;
    Waveform* waveform_ = nullptr;
    Form* form_ = nullptr;
    QToolButton* presets_ = nullptr;
    QToolButton* reset_ = nullptr;
    QWidget* engine_ = nullptr;
    QSlider* revs_ = nullptr;
    QSlider* load_ = nullptr;
    Speaker::Lease lease_;
    /// So that a drag does not pile sounds on each other.
    QTimer soon_;
    QTimer silence_;
};

} // namespace triptych

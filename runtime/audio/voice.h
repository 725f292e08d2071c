#pragma once

#include "runtime/audio/sound.h"
#include "runtime/core/random.h"

#include <span>

namespace triptych {

/// One sound while it plays.
class Voice {
public:
    Voice() = default;
    Voice(const Sound& sound, double pan, double gain = 1);

    /// Adds the next frames to interleaved stereo samples.
    void addTo(std::span<float> stereo);
    /// Ends the sound within a few milliseconds, without a click.
    void fadeOut() { fading_ = true; }

    [[nodiscard]] bool playing() const { return playing_; }
    [[nodiscard]] bool fading() const { return fading_; }
    [[nodiscard]] int age() const { return frame_; }

private:
    void updateControls();
    [[nodiscard]] double envelope(double time) const;
    /// Frames between two updates of the controls.
    template <Wave Shape>
    void addSteadily(std::span<float> stereo);

    Sound sound_;
    std::uint32_t noise_ = 1;
    Vec2 shares_{0};
    double phase_ = 0;
    double phaseStep_ = 0;
    double level_ = 0;
    double levelStep_ = 0;
    double filterGain_ = 0;
    std::array<float, 2> filter_{};
    int frame_ = 0;
    bool playing_ = false;
    bool fading_ = false;
};

} // namespace triptych

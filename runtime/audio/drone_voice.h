#pragma once

#include "runtime/audio/sound.h"
#include "runtime/core/random.h"

#include <span>

namespace triptych {

/// Plays a drone, gliding to each new setting so that no step is heard.
class DroneVoice {
public:
    /// How far apart the two saws are. Their beat is what makes a machine of a test tone.
    static constexpr double detuneCents = 9;

    /// Voices with different seeds hiss differently, and so sound apart in stereo.
    explicit DroneVoice(Seed seed = {}) : noise_(seed) {}

    void aimAt(const Drone& drone) { target_ = drone; }
    /// Adds the next frames to interleaved stereo samples.
    void addTo(std::span<float> stereo);
    [[nodiscard]] bool playing() const;

private:
    Drone target_;
    Random noise_;
    double step_ = 0;
    double filterGain_ = 0;
    std::array<double, 2> level_{};
    std::array<double, 3> phases_{};
    std::array<double, 2> filter_{};
};

} // namespace triptych

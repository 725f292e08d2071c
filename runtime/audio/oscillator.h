#pragma once

#include "runtime/audio/sound.h"
#include "runtime/core/maths.h"

// What voices are made of. A phase is from 0 to 1, and `step` is how far it moves in one frame.

namespace triptych {

/// Rounds off a jump of the waveform at phase 0, which would otherwise alias.
inline double polyBlep(double phase, double step) {
    if (phase < step)
        return -(1 - phase / step) * (1 - phase / step);
    if (phase > 1 - step)
        return (1 + (phase - 1) / step) * (1 + (phase - 1) / step);
    return 0;
}

inline double sawWave(double phase, double step) {
    return 2 * phase - 1 - polyBlep(phase, step);
}

inline double squareWave(double phase, double step) {
    return phase < 0.5 ? 1 + polyBlep(phase, step) - polyBlep(phase + 0.5, step)
                       : -1 + polyBlep(phase, step) - polyBlep(phase - 0.5, step);
}

inline void advancePhase(double& phase, double step) {
    phase += step;
    phase -= phase >= 1 ? 1 : 0;
}

/// The share of the way to its input that a one-pole filter goes in each frame.
inline double lowPassGain(double cutoff) {
    return 1 - std::exp(-2 * pi * cutoff / sampleRate);
}

/// Left and right, with the same power wherever the sound is.
inline Vec2 stereoShares(double pan) {
    const double angle = (std::clamp(pan, -1.0, 1.0) + 1) * pi / 4;
    return {std::cos(angle), std::sin(angle)};
}

} // namespace triptych

#pragma once

#include <array>
#include <cstdint>

namespace triptych {

constexpr int sampleRate = 48'000;

enum class Wave { Sine, Triangle, Square, Saw };

/// A recipe for one sound. It is plain data, so that it can be handed to the audio thread.
struct Sound {
    Wave wave = Wave::Square;
    double pitch = 440;     ///< Hz
    double slide = 0;       ///< octaves a second
    double vibrato = 0;     ///< semitones
    double vibratoRate = 6; ///< Hz
    double noise = 0;       ///< share of noise in place of the tone
    double cutoff = 9000;   ///< Hz, of a low-pass filter
    double cutoffSlide = 0; ///< octaves a second
    double attack = 0.004;  ///< s
    double hold = 0.04;     ///< s, after the last note begins
    double decay = 0.12;    ///< s
    double volume = 0.3;
    /// A tune, in semitones above `pitch`.
    std::array<std::int8_t, 16> notes{};
    int noteCount = 1;
    double noteLength = 0.08; ///< s

    [[nodiscard]] constexpr double lastNoteTime() const { return (noteCount - 1) * noteLength; }
    [[nodiscard]] constexpr double duration() const { return lastNoteTime() + attack + hold + decay; }
    bool operator==(const Sound&) const = default;
};

struct SoundEvent {
    const Sound* sound = nullptr;
    double pan = 0; ///< -1 is left, 1 is right
    double gain = 1;
};

/// A sound that lasts, and follows the game from tick to tick. It is an engine, of two saws a few cents apart and a
/// square an octave up, or else noise.
struct Drone {
    bool noise = false;
    double pitch = 100;   ///< Hz
    double cutoff = 9000; ///< Hz, of a low-pass filter
    double volume = 0;
    double pan = 0;
    /// What a level may have changed it by.
    const Sound* cue = nullptr;
};

} // namespace triptych

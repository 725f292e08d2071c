#pragma once

#include "runtime/audio/voice.h"

#include <atomic>
#include <string>

namespace triptych {

/// One thread calls `play` and one calls `render`. Neither locks or allocates.
class Mixer {
public:
    static constexpr int maxVoices = 64;

    /// Dropped if nobody is rendering and the queue has filled up.
    void play(const SoundEvent& event);
    /// Fills interleaved stereo samples.
    void render(std::span<std::int16_t> stereo);
    /// For the rendering thread: forgets what was queued while there was no device.
    void discardQueued() { taken_ = queued_.load(); }
    [[nodiscard]] bool silent() const;

private:
    void startQueued();

    std::array<Voice, 128> queue_;
    std::atomic<std::size_t> queued_ = 0;
    std::atomic<std::size_t> taken_ = 0;
    /// The spare ones let a stolen voice fade out while its successor begins.
    std::array<Voice, maxVoices + 16> voices_;
};

/// A WAV file of 16-bit stereo samples.
std::string encodeWav(std::span<const std::int16_t> stereo);

} // namespace triptych

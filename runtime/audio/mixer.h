#pragma once

#include "runtime/audio/drone_voice.h"
#include "runtime/audio/voice.h"

#include <atomic>
#include <string>

namespace triptych {

/// One thread calls `play` and `hold`, and one calls `render`. Neither locks or allocates.
class Mixer {
public:
    static constexpr int maxVoices = 64;
    static constexpr std::size_t maxDrones = 16;

    Mixer();

    /// Dropped if nobody is rendering and the queue has filled up.
    void play(const SoundEvent& event);
    /// These drones sound until the next call, each on the voice of its position. With none, all fade out.
    void hold(std::span<const Drone> drones);
    /// Fills interleaved stereo samples.
    void render(std::span<std::int16_t> stereo);
    /// For the rendering thread: forgets what was queued while there was no device.
    void discardQueued() { taken_ = queued_.load(); }
    [[nodiscard]] bool silent() const;

private:
    using Drones = std::array<Drone, maxDrones>;
    static constexpr std::size_t unread = 4;

    void startQueued();

    std::array<Voice, 128> queue_;
    std::atomic<std::size_t> queued_ = 0;
    std::atomic<std::size_t> taken_ = 0;
    /// The spare ones let a stolen voice fade out while its successor begins.
    std::array<Voice, maxVoices + 16> voices_;
    std::array<DroneVoice, maxDrones> droneVoices_;
    Drones held_{};
    /// A triple buffer: each thread owns one, and swaps it for the one in the middle, so the latest is never lost.
    std::array<Drones, 3> drones_{};
    std::size_t writing_ = 0;
    std::atomic<std::size_t> middle_ = 1; ///< plus `unread` while it is new
    std::size_t reading_ = 2;
};

/// A WAV file of 16-bit stereo samples.
std::string encodeWav(std::span<const std::int16_t> stereo);

} // namespace triptych

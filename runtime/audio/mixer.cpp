#include "runtime/audio/mixer.h"

#include <functional>

namespace triptych {
namespace {

/// Leaves quiet sound alone and bends loud sound so that it never clips.
float limit(float sample) {
    constexpr float knee = 0.6F;
    constexpr float room = 0.38F;
    const float over = std::abs(sample) - knee;
    return over <= 0 ? sample : std::copysign(knee + room * over / (room + over), sample);
}

void appendLittleEndian(std::string& out, std::size_t value, int bytes) {
    for (int i = 0; i < bytes; ++i)
        out += static_cast<char>(value >> (8 * i));
}

} // namespace

Mixer::Mixer() {
    for (std::size_t index = 0; index < maxDrones; ++index)
        droneVoices_[index] = DroneVoice({index});
}

void Mixer::hold(std::span<const Drone> drones) {
    // A voice that is let go keeps its other settings, so that it only fades.
    for (std::size_t index = 0; index < maxDrones; ++index) {
        held_[index].volume = 0;
        if (index < drones.size())
            held_[index] = drones[index];
    }
    drones_[writing_] = held_;
    writing_ = middle_.exchange(writing_ + unread) % unread;
}

void Mixer::play(const SoundEvent& event) {
    if (queued_ - taken_ == queue_.size())
        return;
    queue_[queued_ % queue_.size()] = Voice(*event.sound, event.pan, event.gain);
    ++queued_;
}

void Mixer::startQueued() {
    if (middle_ >= unread)
        reading_ = middle_.exchange(reading_) % unread;
    for (std::size_t index = 0; index < maxDrones; ++index)
        droneVoices_[index].aimAt(drones_[reading_][index]);
    const auto lasting = [](const Voice& voice) { return voice.playing() && !voice.fading(); };
    for (; taken_ != queued_; ++taken_) {
        const auto free = std::ranges::find_if_not(voices_, &Voice::playing);
        if (free == voices_.end())
            continue;
        if (std::count_if(voices_.begin(), voices_.end(), lasting) >= maxVoices) {
            const auto age = [&](const Voice& voice) { return lasting(voice) ? voice.age() : -1; };
            std::ranges::max_element(voices_, {}, age)->fadeOut();
        }
        *free = queue_[taken_ % queue_.size()];
    }
}

void Mixer::render(std::span<std::int16_t> stereo) {
    startQueued();
    std::array<float, 512> buffer{};
    for (std::size_t done = 0; done < stereo.size(); done += buffer.size()) {
        const std::span<float> sum(buffer.data(), std::min(buffer.size(), stereo.size() - done));
        std::fill(sum.begin(), sum.end(), 0.0F);
        for (Voice& voice : voices_)
            voice.addTo(sum);
        for (DroneVoice& voice : droneVoices_)
            voice.addTo(sum);
        for (std::size_t i = 0; i < sum.size(); ++i)
            stereo[done + i] = static_cast<std::int16_t>(limit(sum[i]) * INT16_MAX);
    }
}

bool Mixer::silent() const {
    return taken_ == queued_ && std::none_of(voices_.begin(), voices_.end(), std::mem_fn(&Voice::playing)) &&
           std::ranges::none_of(droneVoices_, &DroneVoice::playing);
}

std::string encodeWav(std::span<const std::int16_t> stereo) {
    constexpr std::size_t frameBytes = 4;
    std::string out = "RIFF";
    appendLittleEndian(out, 36 + stereo.size_bytes(), 4);
    out += "WAVEfmt ";
    appendLittleEndian(out, 16, 4); // the size of this chunk
    appendLittleEndian(out, 1, 2);  // PCM
    appendLittleEndian(out, 2, 2);  // channels
    appendLittleEndian(out, sampleRate, 4);
    appendLittleEndian(out, sampleRate * frameBytes, 4);
    appendLittleEndian(out, frameBytes, 2);
    appendLittleEndian(out, 16, 2); // bits a sample
    out += "data";
    appendLittleEndian(out, stereo.size_bytes(), 4);
    for (const std::int16_t sample : stereo)
        appendLittleEndian(out, static_cast<std::uint16_t>(sample), 2);
    return out;
}

} // namespace triptych

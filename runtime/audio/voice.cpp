#include "runtime/audio/voice.h"

#include "runtime/audio/oscillator.h"

namespace triptych {
namespace {

/// Pitch, filter and envelope are worked out once in this many frames; the level glides in between.
constexpr int controlFrames = 48;
constexpr double silence = 1e-4;

} // namespace

Voice::Voice(const Sound& sound, double pan, double gain)
    : sound_(sound), shares_(stereoShares(pan) * gain), playing_(true) {
    // Each is divided by, and a shorter one than this would click.
    for (double* seconds : {&sound_.attack, &sound_.decay, &sound_.noteLength})
        *seconds = std::max(*seconds, static_cast<double>(controlFrames) / sampleRate);
}

double Voice::envelope(double time) const {
    const double rise = std::min(1.0, time / sound_.attack);
    const double fall = std::clamp((sound_.duration() - time) / sound_.decay, 0.0, 1.0);
    // Each note of a tune sinks a little, so that repeated notes are heard as two.
    const double inNote = time < sound_.lastNoteTime() ? std::fmod(time / sound_.noteLength, 1.0) : 0;
    return sound_.volume * rise * fall * fall * (1 - 0.7 * inNote * inNote);
}

void Voice::updateControls() {
    const double time = static_cast<double>(frame_) / sampleRate;
    const int note = std::min(sound_.noteCount - 1, static_cast<int>(time / sound_.noteLength));
    const double semitones =
        sound_.notes[toIndex(note)] + sound_.vibrato * std::sin(2 * pi * sound_.vibratoRate * time);
    phaseStep_ = std::min(0.45, sound_.pitch * std::exp2(semitones / 12 + sound_.slide * time) / sampleRate);
    filterGain_ = lowPassGain(sound_.cutoff * std::exp2(sound_.cutoffSlide * time));
    const double target = fading_ ? level_ / 2 : envelope(time + static_cast<double>(controlFrames) / sampleRate);
    levelStep_ = (target - level_) / controlFrames;
    playing_ = level_ > silence || (!fading_ && time < sound_.duration());
}

double Voice::tone() const {
    switch (sound_.wave) {
    case Wave::Sine:
        return std::sin(2 * pi * phase_);
    case Wave::Triangle:
        return 1 - 4 * std::abs(phase_ - 0.5);
    case Wave::Square:
        return squareWave(phase_, phaseStep_);
    case Wave::Saw:
        return sawWave(phase_, phaseStep_);
    }
    return 0;
}

void Voice::addTo(std::span<float> stereo) {
    for (std::size_t i = 0; i + 1 < stereo.size() && playing_; i += 2, ++frame_) {
        if (frame_ % controlFrames == 0)
            updateControls();
        const double source = sound_.noise > 0 ? blend(tone(), noise_.between(-1, 1), sound_.noise) : tone();
        filter_[0] += (source - filter_[0]) * filterGain_;
        filter_[1] += (filter_[0] - filter_[1]) * filterGain_;
        advancePhase(phase_, phaseStep_);
        level_ += levelStep_;
        stereo[i] += static_cast<float>(filter_[1] * level_ * shares_.x);
        stereo[i + 1] += static_cast<float>(filter_[1] * level_ * shares_.y);
    }
}

} // namespace triptych

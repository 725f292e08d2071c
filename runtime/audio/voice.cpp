#include "runtime/audio/voice.h"

#include "runtime/audio/oscillator.h"

namespace triptych {
namespace {

/// Pitch, filter and envelope are worked out once in this many frames; the level glides in between.
constexpr int controlFrames = 48;
constexpr double silence = 1e-4;

template <Wave Shape>
double toneAt(double phase, double step) {
    if constexpr (Shape == Wave::Sine) {
        // Taylor's series over the quarter turn, which is within 4 millionths.
        const double away = std::abs(phase - 0.25);
        const double angle = pi / 2 * (1 - 4 * std::min(away, 1 - away));
        const double square = angle * angle;
        return angle *
               (1 + square * (-1.0 / 6 + square * (1.0 / 120 + square * (-1.0 / 5040 + square * (1.0 / 362880)))));
    } else if constexpr (Shape == Wave::Triangle) {
        return 1 - 4 * std::abs(phase - 0.5);
    } else if constexpr (Shape == Wave::Square) {
        return squareWave(phase, step);
    } else {
        return sawWave(phase, step);
    }
}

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
    const double cycles = sound_.vibratoRate * time;
    const double semitones =
        sound_.notes[toIndex(note)] + sound_.vibrato * toneAt<Wave::Sine>(cycles - static_cast<int>(cycles), 0);
    phaseStep_ = std::min(0.45, sound_.pitch * std::exp2(semitones / 12 + sound_.slide * time) / sampleRate);
    if (frame_ == 0 || sound_.cutoffSlide != 0)
        filterGain_ = lowPassGain(sound_.cutoff * std::exp2(sound_.cutoffSlide * time));
    const double target = fading_ ? level_ / 2 : envelope(time + static_cast<double>(controlFrames) / sampleRate);
    levelStep_ = (target - level_) / controlFrames;
    playing_ = level_ > silence || (!fading_ && time < sound_.duration());
}

template <Wave Shape>
void Voice::addSteadily(std::span<float> stereo) {
    const std::size_t frames = stereo.size() / 2;
    const auto gain = static_cast<float>(filterGain_);
    const auto toneGain = static_cast<float>(1 - sound_.noise) * gain;
    const auto noiseGain = static_cast<float>(sound_.noise * 0x1p-31) * gain;
    // Copies, which stay in registers.
    double phase = phase_;
    std::uint32_t noise = noise_;
    auto [first, second] = filter_;
    std::array<float, controlFrames> samples{};
    for (std::size_t frame = 0; frame < frames; ++frame) {
        noise = noise * 1664525 + 1013904223;
        const float source = static_cast<float>(toneAt<Shape>(phase, phaseStep_)) * toneGain +
                             static_cast<float>(static_cast<std::int32_t>(noise)) * noiseGain;
        first = first * (1 - gain) + source;
        samples[frame] = second = second * (1 - gain) + first * gain;
        advancePhase(phase, phaseStep_);
    }
    phase_ = phase;
    noise_ = noise;
    filter_ = {first, second};

    const glm::vec2 start(shares_ * level_);
    const glm::vec2 step(shares_ * levelStep_);
    for (int frame = 0; frame < static_cast<int>(frames); ++frame) {
        stereo[toIndex(2 * frame)] += samples[toIndex(frame)] * (start.x + step.x * static_cast<float>(frame + 1));
        stereo[toIndex(2 * frame + 1)] += samples[toIndex(frame)] * (start.y + step.y * static_cast<float>(frame + 1));
    }
    level_ += levelStep_ * static_cast<double>(frames);
}

void Voice::addTo(std::span<float> stereo) {
    constexpr std::array byWave{&Voice::addSteadily<Wave::Sine>, &Voice::addSteadily<Wave::Triangle>,
                                &Voice::addSteadily<Wave::Square>, &Voice::addSteadily<Wave::Saw>};
    while (stereo.size() >= 2 && playing_) {
        if (frame_ % controlFrames == 0)
            updateControls();
        const std::size_t frames = std::min(stereo.size() / 2, toIndex(controlFrames - frame_ % controlFrames));
        if (playing_)
            (this->*byWave[static_cast<std::size_t>(sound_.wave)])(stereo.first(2 * frames));
        stereo = stereo.subspan(2 * frames);
        frame_ += static_cast<int>(frames);
    }
}

} // namespace triptych

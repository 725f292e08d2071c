#include "runtime/audio/drone_voice.h"

#include "runtime/audio/oscillator.h"

namespace triptych {

bool DroneVoice::playing() const {
    constexpr double inaudible = 1e-5;
    return target_.volume > inaudible || level_[0] + level_[1] > inaudible;
}

void DroneVoice::addTo(std::span<float> stereo) {
    if (!playing())
        return;
    constexpr double glide = 1 / (0.02 * sampleRate);
    const double detune = std::exp2(detuneCents / 2 / 1200);
    const double step = std::min(0.2, target_.pitch / sampleRate);
    const double filterGain = lowPassGain(target_.cutoff);
    const Vec2 level = stereoShares(target_.pan) * target_.volume;
    if (level_[0] + level_[1] < 1e-4)
        step_ = step;
    for (std::size_t i = 0; i + 1 < stereo.size(); i += 2) {
        step_ = blend(step_, step, glide);
        filterGain_ = blend(filterGain_, filterGain, glide);
        level_ = {blend(level_[0], level.x, glide), blend(level_[1], level.y, glide)};
        const std::array steps{step_ / detune, step_ * detune, 2 * step_};
        const double source = target_.noise ? 2 * noise_.between(-1, 1)
                                            : sawWave(phases_[0], steps[0]) + sawWave(phases_[1], steps[1]) +
                                                  0.5 * squareWave(phases_[2], steps[2]);
        for (std::size_t which = 0; which < phases_.size(); ++which)
            advancePhase(phases_[which], steps[which]);
        filter_[0] += (source - filter_[0]) * filterGain_;
        filter_[1] += (filter_[0] - filter_[1]) * filterGain_;
        stereo[i] += static_cast<float>(filter_[1] * level_[0]);
        stereo[i + 1] += static_cast<float>(filter_[1] * level_[1]);
    }
}

} // namespace triptych

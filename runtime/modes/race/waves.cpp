#include "runtime/modes/race/waves.h"

#include "runtime/core/random.h"
#include "runtime/modes/race/fft.h"
#include "runtime/modes/race/geometry.h"

#include <memory>
#include <mutex>

namespace triptych::race::waves {
namespace {

struct Component {
    IVec2 cycles;   ///< across the patch
    Vec2 amplitude; ///< complex
    int beats;      ///< in the loop
};

/// The share of the energy that travels at this angle to the wind, for each radian: cos^12 of half the angle.
double spreading(double cosine) {
    const double half = (1 + cosine) / 2;
    const double cubed = half * half * half;
    return cubed * cubed / (2 * pi * 231 / 1024);
}

std::vector<Component> drawComponents() {
    constexpr double step = 1.0 / wavelengths;
    constexpr int most = side / 4;
    std::vector<Component> all;
    Random random({0x5ea});
    IRect{IVec2(-most), IVec2(most + 1)}.forEach([&](IVec2 cycles) {
        const double waveNumber = glm::length(Vec2(cycles)) * step;
        if (waveNumber == 0 || waveNumber > highestWaveNumber)
            return;
        const double frequency = std::sqrt(waveNumber);
        const double density = jonswap(frequency) / (2 * frequency) * spreading(unit(Vec2(cycles)).x) / waveNumber;
        all.push_back({cycles, onCircle(random.between(0, 2 * pi)) * (std::sqrt(2 * density) * step),
                       roundToInt(frequency * periods)});
    });
    return all;
}

std::unique_ptr<Frame> transform(int number) {
    static const std::vector<Component> components = drawComponents();
    std::array<Vec2, toIndex(2 * periods)> advance{};
    for (int beats = 0; beats < countOf(advance); ++beats)
        advance[toIndex(beats)] = onCircle(-2 * pi * (beats * number % frames) / frames);
    ComplexSquare height(side);
    // Both sideways motions come from one transform, as its real and imaginary parts.
    ComplexSquare sideways(side);
    for (const Component& component : components) {
        const Vec2 now = turnedBy(component.amplitude, advance[toIndex(component.beats)]);
        const Vec2 way = unit(Vec2(component.cycles));
        // A quarter turn ahead of the height, which draws the water toward the crests.
        const Vec2 half = rightOf(now) / 2.0;
        height.add(component.cycles, now);
        sideways.add(component.cycles, turnedBy(half, way));
        sideways.add(-component.cycles, turnedBy({half.x, -half.y}, way));
    }
    height.synthesize();
    sideways.synthesize();
    const auto packed = [](float value) {
        return static_cast<std::int16_t>(value * static_cast<float>(1 / motionUnit));
    };
    auto result = std::make_unique<Frame>();
    for (std::size_t index = 0; index < result->size(); ++index)
        (*result)[index] = {packed(sideways.real[index]), packed(height.real[index]),
                            packed(sideways.imaginary[index])};
    return result;
}

} // namespace

double jonswap(double frequency) {
    constexpr double peakEnhancement = 3.3;
    const double fourth = frequency * frequency * frequency * frequency;
    const double offPeak = (frequency - 1) / (frequency <= 1 ? 0.07 : 0.09);
    return portableExp(-1.25 / fourth) / (fourth * frequency) *
           portablePow(peakEnhancement, portableExp(-offPeak * offPeak / 2));
}

const Frame& frame(int number) {
    struct Slot {
        std::once_flag made;
        std::unique_ptr<Frame> frame;
    };
    static std::array<Slot, frames> slots;
    const int wrapped = number - floorDiv(number, frames) * frames;
    Slot& slot = slots[toIndex(wrapped)];
    std::call_once(slot.made, [&] { slot.frame = transform(wrapped); });
    return *slot.frame;
}

} // namespace triptych::race::waves

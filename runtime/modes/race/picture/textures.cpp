#include "runtime/modes/race/picture/textures.h"

#include "runtime/core/random.h"
#include "runtime/modes/race/fft.h"
#include "runtime/modes/race/geometry.h"

namespace triptych::race {
namespace {

constexpr int noiseSide = 256;

std::uint8_t toByte(double share) {
    return static_cast<std::uint8_t>(std::clamp(share * 255 + 0.5, 0.0, 255.0));
}

/// Noise that repeats, with a standard deviation of 1, of waves from `longest` cycles across and shorter.
std::vector<float> spectralNoise(Seed seed, double longest, double falloff) {
    constexpr int most = noiseSide / 4;
    ComplexSquare square(noiseSide);
    Random random(seed);
    double power = 0;
    IRect{IVec2(0, -most), IVec2(most)}.forEach([&](IVec2 cycles) {
        const double count = glm::length(Vec2(cycles));
        const double strength = count < longest || count > most ? 0 : std::pow(count, -falloff);
        square.add(cycles, onCircle(random.between(0, 2 * pi)) * strength);
        power += strength * strength / 2;
    });
    square.synthesize();
    for (float& value : square.real)
        value /= static_cast<float>(std::sqrt(power));
    return square.real;
}

} // namespace

Texels halved(const Texels& texels) {
    Texels half{texels.side / 2, {}};
    IRect{IVec2(0), IVec2(half.side)}.forEach([&](IVec2 point) {
        const Colour* upper = &texels.values[toIndex(2 * (point.y * texels.side + point.x))];
        const Colour* lower = upper + texels.side;
        // Halves are rounded up and down in turn, so that slopes do not drift from level to level.
        const int rounding = 1 + (point.x + point.y) % 2;
        const auto mean = [&](std::uint8_t Colour::* part) {
            return static_cast<std::uint8_t>(
                (upper[0].*part + upper[1].*part + lower[0].*part + lower[1].*part + rounding) / 4);
        };
        half.values.push_back({mean(&Colour::red), mean(&Colour::green), mean(&Colour::blue), mean(&Colour::alpha)});
    });
    return half;
}

Texels slopesOf(const Surface& surface) {
    constexpr int side = waves::side;
    constexpr auto perDifference = static_cast<float>(side / (2 * pi * waves::wavelengths) / 2);
    const IRect patch{IVec2(0), IVec2(side)};
    std::vector<glm::vec3> motion;
    motion.reserve(toIndex(side * side));
    patch.forEach([&](IVec2 point) { motion.push_back(surface.patchMotion(point)); });
    const auto at = [&](IVec2 point) {
        return motion[toIndex((point.y & (side - 1)) * side + (point.x & (side - 1)))];
    };
    const auto packed = [](float value) { return toByte(0.5 + value / texelRange); };
    Texels texels{side, {}};
    texels.values.reserve(motion.size());
    patch.forEach([&](IVec2 point) {
        const glm::vec3 along = (at(point + IVec2(1, 0)) - at(point - IVec2(1, 0))) * perDifference;
        const glm::vec3 across = (at(point + IVec2(0, 1)) - at(point - IVec2(0, 1))) * perDifference;
        texels.values.push_back({packed(along.y), packed(across.y), packed(along.x + across.z), packed(at(point).y)});
    });
    return texels;
}

const Texels& noiseTexels() {
    static const Texels texels = [] {
        const std::vector<float> clouds = spectralNoise({1}, 2, 1.75);
        const std::vector<float> veins = spectralNoise({2}, 7, 1.5);
        const std::vector<float> bubbles = spectralNoise({3}, 4, 0.7);
        Texels made{noiseSide, {}};
        for (std::size_t index = 0; index < clouds.size(); ++index)
            made.values.push_back({toByte(0.5 + 0.17 * clouds[index]),
                                   toByte(0.72 - 0.27 * std::abs(veins[index]) + 0.11 * bubbles[index])});
        return made;
    }();
    return texels;
}

} // namespace triptych::race

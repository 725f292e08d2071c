#include "runtime/modes/race/picture/light.h"

#include <array>

namespace triptych::race {
namespace {

struct Mood {
    double sunHeight; ///< the sine of its angle
    Vec3 sun, ambient, zenith, horizon, glow;
};

const std::array moods{
    Mood{-0.3, {0.4, 0.46, 0.6}, {0.27, 0.33, 0.47}, {0.03, 0.05, 0.14}, {0.12, 0.18, 0.32}, {0.07, 0.09, 0.14}},
    Mood{-0.06, {0.02, 0.02, 0.03}, {0.33, 0.32, 0.46}, {0.1, 0.14, 0.34}, {0.55, 0.38, 0.45}, {0.3, 0.1, 0.02}},
    Mood{0.04, {1.0, 0.55, 0.26}, {0.46, 0.42, 0.52}, {0.2, 0.3, 0.56}, {0.95, 0.64, 0.48}, {0.55, 0.24, 0.04}},
    Mood{0.25, {0.9, 0.76, 0.55}, {0.5, 0.53, 0.62}, {0.2, 0.43, 0.78}, {0.82, 0.82, 0.82}, {0.34, 0.24, 0.1}},
    Mood{0.55, {0.7, 0.67, 0.58}, {0.53, 0.58, 0.66}, {0.17, 0.43, 0.84}, {0.7, 0.83, 0.93}, {0.2, 0.18, 0.12}},
};

} // namespace

Light lightOf(const SeaSettings& settings) {
    constexpr double latitude = 35 * degree;
    const double hour = (settings.timeOfDay - 6) / 12 * pi;
    const Vec3 toSun(std::cos(hour), std::sin(hour) * std::cos(latitude), std::sin(hour) * std::sin(latitude));
    const auto later =
        std::clamp(std::ranges::lower_bound(moods, toSun.y, {}, &Mood::sunHeight), moods.begin() + 1, moods.end() - 1);
    const Mood& earlier = *(later - 1);
    const double share = std::clamp((toSun.y - earlier.sunHeight) / (later->sunHeight - earlier.sunHeight), 0.0, 1.0);
    // A gale brings a grey sky with it.
    const double storm = std::clamp((settings.wind - 11) / 10, 0.0, 1.0);
    const auto colour = [&](Vec3 Mood::* part, double dimmed) {
        const Vec3 clear = blend(earlier.*part, (*later).*part, share);
        const Vec3 grey = Vec3(0.92, 1, 1.08) * (glm::dot(clear, Vec3(0.3, 0.55, 0.15)) * dimmed);
        return glm::vec3(blend(clear, grey, 0.85 * storm));
    };
    const bool night = toSun.y < moods[1].sunHeight;
    return {night ? -toSun : toSun,
            colour(&Mood::sun, 0.45),
            colour(&Mood::ambient, 0.92),
            colour(&Mood::zenith, 0.8),
            colour(&Mood::horizon, 0.74),
            colour(&Mood::glow, 0.3),
            static_cast<float>(0.3 + 0.012 * settings.wind + 0.35 * storm),
            static_cast<float>(0.00042 + 0.0009 * storm),
            static_cast<float>(std::clamp(-5 * toSun.y - 0.2, 0.0, 1.0) * (1 - storm))};
}

} // namespace triptych::race

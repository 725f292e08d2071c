#include "runtime/modes/race/sea.h"

#include "runtime/modes/race/geometry.h"

namespace triptych::race {
namespace {

double peakFrequencyOf(const SeaSettings& settings) {
    const double growing = 22 * portablePow(gravity * gravity / (settings.wind * settings.fetch * 1000), 1.0 / 3);
    // However long the fetch, waves stop growing when they are about as fast as the wind.
    return std::max(growing, 0.877 * gravity / settings.wind);
}

} // namespace

Sea::Sea(const SeaSettings& settings)
    : peakFrequency(peakFrequencyOf(settings)),
      phillips(std::max(0.0081,
                        0.076 * portablePow(settings.wind * settings.wind / (settings.fetch * 1000 * gravity), 0.22))),
      layers{Layer{wayOf(settings.windHeading - 11.3), Vec2(0)},
             Layer{wayOf(settings.windHeading + 12.4), Vec2(0.37, 0.61)}} {
    // Beyond this the crests would fold over, and a point would have more than one height.
    constexpr double steepestChop = 0.3;
    const double waveNumber = peakFrequency * peakFrequency / gravity;
    const double steepness = std::sqrt(phillips) * settings.waves;
    // Each layer has half of the energy.
    const double metres = 1 / (waveNumber * std::sqrt(2.0));
    patchLength = 2 * pi * waves::wavelengths / waveNumber;
    heightScale = steepness * metres;
    chopScale = std::min(steepestChop, steepness * settings.choppiness) * metres;
}

Surface::Surface(const Sea& sea, double phase)
    : sea_(sea), earlier_(&waves::frame(floorToInt(phase))), later_(&waves::frame(floorToInt(phase) + 1)),
      share_(static_cast<float>(phase - std::floor(phase))) {}

glm::vec3 Surface::patchMotion(IVec2 point) const {
    const std::size_t index = toIndex((point.y & (waves::side - 1)) * waves::side + (point.x & (waves::side - 1)));
    const auto unpacked = [index](const waves::Frame& frame) {
        return glm::vec3(frame[index][0], frame[index][1], frame[index][2]);
    };
    const glm::vec3 earlier = unpacked(*earlier_);
    return (earlier + (unpacked(*later_) - earlier) * share_) * static_cast<float>(waves::motionUnit);
}

Vec3 Surface::displaced(Vec2 rest) const {
    // Far enough that the sum is never negative, so that truncation rounds down.
    constexpr double wholePatches = 1 << 16;
    Vec3 result = raised(rest, 0);
    for (const Sea::Layer& layer : sea_.layers) {
        const Vec2 grid =
            (relativeTo(rest, layer.axis) * (1 / sea_.patchLength) + layer.offset + wholePatches) * double{waves::side};
        const IVec2 corner(grid);
        const glm::vec2 within(grid - Vec2(corner));
        const auto row = [&](int down) {
            const glm::vec3 left = patchMotion(corner + IVec2(0, down));
            return left + (patchMotion(corner + IVec2(1, down)) - left) * within.x;
        };
        const glm::vec3 upper = row(0);
        const Vec3 motion(upper + (row(1) - upper) * within.y);
        result += raised(turnedBy(flat(motion), layer.axis) * sea_.chopScale, motion.y * sea_.heightScale);
    }
    return result;
}

double Surface::heightAt(Vec2 point) const {
    Vec2 sway(0);
    return heightAt(point, sway, stepsFromAfar);
}

double Surface::heightAt(Vec2 point, Vec2& sway, int steps) const {
    // The water that is here now rests somewhere else. Each step comes several times closer to that place.
    Vec3 water(0);
    for (int step = 0; step < steps; ++step) {
        const Vec2 rest = point - sway;
        water = displaced(rest);
        sway = flat(water) - rest;
    }
    return water.y;
}

} // namespace triptych::race

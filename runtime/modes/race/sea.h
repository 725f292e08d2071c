#pragma once

#include "runtime/modes/race/level.h"
#include "runtime/modes/race/waves.h"

namespace triptych::race {

constexpr double gravity = 9.81;

/// The patch of waves, scaled to a level's weather. It is laid down twice at an odd angle, so the sum never repeats.
struct Sea {
    struct Layer {
        Vec2 axis;
        Vec2 offset; ///< in patches
    };

    double peakFrequency; ///< rad/s
    double phillips;
    double patchLength;
    /// Metres for one unit of the patch's motion, in each layer.
    double heightScale;
    double chopScale;
    std::array<Layer, 2> layers;

    explicit Sea(const SeaSettings& settings);

    /// How many frames of the patch go by in a second.
    [[nodiscard]] double frameRate() const { return peakFrequency / (2 * pi) * waves::frames / waves::periods; }
};

/// The sea at one moment. The boats float on this, and the picture's mesh is made from it.
class Surface {
public:
    static constexpr int stepsFromAfar = 4;

    /// `phase` is in frames of the patch.
    Surface(const Sea& sea, double phase);

    /// Where the water that rests at a point is now.
    [[nodiscard]] Vec3 displaced(Vec2 rest) const;
    [[nodiscard]] double heightAt(Vec2 point) const;
    /// Twice as quick, for a point that is followed from tick to tick. `sway` keeps how far sideways its water is.
    [[nodiscard]] double heightAt(Vec2 point, Vec2& sway, int steps = 2) const;
    /// The motion at a point of the patch's grid, in the patch's own units.
    [[nodiscard]] glm::vec3 patchMotion(IVec2 point) const;

private:
    Sea sea_;
    const waves::Frame* earlier_;
    const waves::Frame* later_;
    float share_;
};

} // namespace triptych::race

#pragma once

#include "runtime/core/maths.h"
#include "runtime/core/text.h"

// What a game says about itself, for trails, overlays and reports. None of it affects play.

namespace triptych {

/// Where the player is. `at` is in the level's own units, with y for the height.
struct Spot {
    Vec3 at{0};
    /// For a level of several parts that lie in the same place, such as stages.
    int part = 0;
    bool operator==(const Spot&) const = default;
};

enum class Mishap { Death, Fall, Hit, MissedGate };
Text nameOf(Mishap mishap);

/// A line that shows how the game works.
struct Guide {
    enum class Kind { Collision, Path, Aim };

    Kind kind = Kind::Path;
    std::vector<Vec3> points;

    static Guide circle(Vec3 centre, double radius);
    static Guide box(const Rect& rect, double height = 0);
};

/// One thing that is measured of a run.
struct Measure {
    std::string_view key;
    Text label;
    /// A series has one for each stage, lap or place, as far as the run got.
    std::vector<double> values;
    /// What a series counts along. Empty for a single value.
    Text along{};
};

} // namespace triptych

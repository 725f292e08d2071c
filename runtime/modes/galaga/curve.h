#pragma once

#include "runtime/modes/galaga/level.h"

namespace triptych::galaga {

/// A point of the Bézier curve between two points of a path, for `t` from 0 to 1.
Vec2 bezier(const PathPoint& from, const PathPoint& to, double t);

/// A path as many short lines of known length, so that it can be flown at an even speed.
class Curve {
public:
    struct Point {
        Vec2 position;
        Vec2 heading;
    };

    /// `points` must not be empty.
    explicit Curve(std::vector<Vec2> points);
    /// A path of fewer than two points gives none.
    static std::optional<Curve> of(const FlightPath* path);

    [[nodiscard]] const std::vector<Vec2>& points() const { return points_; }
    [[nodiscard]] double length() const { return distances_.back(); }
    [[nodiscard]] Point at(double distance) const;

    [[nodiscard]] Curve mirrored(double fieldWidth) const;
    /// Moved to begin at `from` and leaned so that, where it was drawn to reach `drawnRow`, it passes `through`.
    [[nodiscard]] Curve aimed(Vec2 from, Vec2 through, double drawnRow) const;
    /// As far as the first time that it comes down to `row`.
    [[nodiscard]] Curve downTo(double row) const;

private:
    std::vector<Vec2> points_;
    std::vector<double> distances_;
};

} // namespace triptych::galaga

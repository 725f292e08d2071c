#pragma once

#include "runtime/core/maths.h"

#include <vector>

namespace triptych {

/// Many short lines of known length, so that they can be followed at an even speed.
class Polyline {
public:
    struct Point {
        Vec2 position;
        Vec2 heading;
    };

    /// `points` must not be empty.
    explicit Polyline(std::vector<Vec2> points);

    [[nodiscard]] const std::vector<Vec2>& points() const { return points_; }
    [[nodiscard]] double length() const { return distances_.back(); }
    [[nodiscard]] Point at(double distance) const;

protected:
    std::vector<Vec2> points_;

private:
    std::vector<double> distances_;
};

} // namespace triptych

#pragma once

#include "runtime/core/polyline.h"
#include "runtime/modes/galaga/level.h"

namespace triptych::galaga {

/// A path as it is flown.
class Curve : public Polyline {
public:
    using Polyline::Polyline;
    /// A path of fewer than two points gives none.
    static std::optional<Curve> of(const FlightPath* path);

    [[nodiscard]] Curve mirrored(double fieldWidth) const;
    /// Moved to begin at `from` and leaned so that, where it was drawn to reach `drawnRow`, it passes `through`.
    [[nodiscard]] Curve aimed(Vec2 from, Vec2 through, double drawnRow) const;
    /// As far as the first time that it comes down to `row`.
    [[nodiscard]] Curve downTo(double row) const;
};

} // namespace triptych::galaga

#pragma once

#include "runtime/modes/galaga/level.h"

namespace triptych::galaga {

/// How the whole formation is displaced from where it was painted.
struct Formation {
    Vec2 offset{0};
    int direction = 1;
    int breathTicks = 0;
    double spread = 1; ///< above 1 while it breathes in

    /// `extent` holds the resting places of the enemies that are left.
    void step(const GalagaLevel& level, const Rect& extent, bool allEntered);
    [[nodiscard]] Vec2 placeOf(const GalagaLevel& level, Vec2 home) const {
        const Vec2 anchor(level.fieldSize.x / 2.0, level.formation.top);
        return anchor + (home - anchor) * spread + offset;
    }
};

} // namespace triptych::galaga

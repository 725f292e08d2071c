#pragma once

#include "runtime/modes/galaga/curve.h"

namespace triptych::galaga {

/// When and how one slot's enemy enters.
struct Arrival {
    const Slot* slot = nullptr;
    const EnemyType* type = nullptr;
    int wave = 0;
    int rank = 0; ///< its place in the wave's order
    int tick = 0;
    double pace = 0; ///< pixels a tick
    /// Null if the wave's path is missing; the enemy then comes straight from above.
    std::shared_ptr<const Curve> route;
    bool mirrored = false;
};

/// The enemies of a stage, wave by wave and in order. A slot that lacks its wave or its type is left out.
std::vector<Arrival> scheduleOf(const GalagaLevel& level, const Stage& stage);
/// The tick at which the enemy has flown its path.
int endOfEntry(const Arrival& arrival);

} // namespace triptych::galaga

#pragma once

#include "runtime/modes/race/course.h"

namespace triptych::race {

/// Something wrong with the shape of a course.
struct Fault {
    enum class Kind { NearLand, BlockedLeg, Crossing, TightTurn, Askew, StartOnLand };

    Kind kind;
    int gate;      ///< or the leg that starts there
    int other = 0; ///< an island, or for a crossing the other leg
    Vec2 at{0};
    double measure = 0; ///< metres
};

std::vector<Fault> faultsOf(const RaceLevel& level, const Course& course);
/// Whether the course would have no fault without its hand edits.
bool settingsAreMet(RaceLevel level);

// How many faults there are among those that moving one thing could change.
int faultsOfIsland(const RaceLevel& level, const Course& course, int index);
int faultsAroundGate(const RaceLevel& level, const Course& course, int number);

} // namespace triptych::race

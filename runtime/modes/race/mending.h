#pragma once

#include "runtime/modes/race/level.h"

// The edits that fixes make. Each looks at the level afresh, since it may have changed after it was checked.

namespace triptych::race {

/// Moves one of these gates or islands a short way, to where it leaves the course with the fewest faults.
void moveClear(RaceLevel& level, const std::vector<Id>& things);
/// Makes a gate easy to pass: at least as wide as usual, facing along the course, and out in open water.
void easeGate(RaceLevel& level, const Id& gate);
/// Asks for no more islands than fit.
void askForFewerIslands(RaceLevel& level);
/// Grows the course until the generator can meet its settings. At the largest size, it takes gates away instead.
void enlargeCourse(RaceLevel& level);

} // namespace triptych::race

#pragma once

#include "runtime/modes/race/level.h"
#include "runtime/sim/mode.h"

// What a designer can ask of a course.

namespace triptych::race {

std::vector<Trait> courseTraits();
std::vector<double> measureCourse(const RaceLevel& level, bool withLapTime);

} // namespace triptych::race

#pragma once

#include "runtime/modes/race/boat.h"
#include "runtime/modes/race/course.h"

// Each moves hulls out of what they overlap, and gives the speed of the impact, or 0.

namespace triptych::race {

double collide(Boat& first, Boat& second);
double collide(Boat& boat, const Course& course);

} // namespace triptych::race

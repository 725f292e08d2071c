#pragma once

#include "runtime/modes/race/course.h"

// How an AI boat keeps off the land.

namespace triptych::race {

/// Whether a track stays at least `berth` from every shore.
bool offshore(const Course& course, const Segment& track, double berth);

/// `to`, drawn in toward `from` until no land is between them.
Vec2 shortOfLand(const Course& course, Vec2 from, Vec2 to);

/// Where to steer for, to get to a target: the target itself, or a point that leads round the land in between.
/// `side` is 1 to starboard, -1 to port, or 0 in open water. Keep it between calls, or the boat dithers in a bay.
Vec2 roundLand(const Course& course, const Segment& wanted, Vec2 forward, int& side);

} // namespace triptych::race

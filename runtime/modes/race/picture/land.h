#pragma once

#include "runtime/modes/race/course.h"
#include "runtime/modes/race/picture/mesh.h"

namespace triptych::race {

constexpr Colour sand = Colour::rgb(0xe9d7a3);

/// Beaches, hills, rocks and trees. Each island's ground comes before what stands on it.
Mesh landOf(const Course& course);

/// How far the shallows reach from an island's shore.
double shallowsOf(const Island& island);
/// A corner of the shore, moved out to sea.
Vec2 offshore(const Island& island, int corner, double distance);

} // namespace triptych::race

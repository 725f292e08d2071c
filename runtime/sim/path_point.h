#pragma once

#include "runtime/schema/field.h"

namespace triptych {

/// A point that a smooth path goes through.
struct PathPoint {
    Vec2 at{0};
    Vec2 handle{0}; ///< the curve leaves toward at + handle, and arrives from at - handle
    UnknownKeys unknown{};
    bool operator==(const PathPoint&) const = default;
};

Fields fields(Type<PathPoint>);

/// A point of the Bézier curve between two points of a path, for `t` from 0 to 1.
Vec2 bezier(const PathPoint& from, const PathPoint& to, double t);
/// Points close together along the path, which must not be empty.
std::vector<Vec2> traced(const List<PathPoint>& path, bool closed = false);

} // namespace triptych

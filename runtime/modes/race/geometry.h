#pragma once

#include "runtime/core/maths.h"

namespace triptych::race {

/// Positive if `b` points to the right of `a`, as seen from above.
inline double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

inline Vec2 rightOf(Vec2 way) {
    return {-way.y, way.x};
}

/// `way`, turned as the x axis must be to lie along the unit vector `axis`.
inline Vec2 turnedBy(Vec2 way, Vec2 axis) {
    return axis * way.x + rightOf(axis) * way.y;
}

/// The reverse: how far `way` goes along `axis`, and how far to its right.
inline Vec2 relativeTo(Vec2 way, Vec2 axis) {
    return {glm::dot(way, axis), cross(axis, way)};
}

/// North, if there is no direction to keep.
inline Vec2 unit(Vec2 way) {
    const double length = glm::length(way);
    return length > 1e-9 ? way / length : Vec2(0, -1);
}

inline Vec2 onCircle(double radians) {
    return {portableCos(radians), portableSin(radians)};
}

/// From degrees clockwise from north.
inline Vec2 wayOf(double heading) {
    return onCircle((heading - 90) * degree);
}

template <class Point>
double squared(Point way) {
    return glm::dot(way, way);
}

template <class Point>
struct SegmentOf {
    Point from;
    Point to;

    [[nodiscard]] Point at(double share) const { return blend(from, to, share); }
    [[nodiscard]] double shareNearest(Point point) const {
        const double length = squared(to - from);
        return length > 0 ? std::clamp(glm::dot(point - from, to - from) / length, 0.0, 1.0) : 0;
    }
    [[nodiscard]] Point nearest(Point point) const { return at(shareNearest(point)); }
    [[nodiscard]] double distanceTo(Point point) const { return glm::length(point - nearest(point)); }

    /// The point of this segment and the point of the other that are nearest to each other.
    [[nodiscard]] SegmentOf bridgeTo(const SegmentOf& other) const {
        const Point mine = to - from;
        const Point theirs = other.to - other.from;
        const Point gap = from - other.from;
        const double alike = glm::dot(mine, theirs);
        const double skew = squared(mine) * squared(theirs) - alike * alike;
        const double share =
            skew > 1e-12 ? (alike * glm::dot(theirs, gap) - glm::dot(mine, gap) * squared(theirs)) / skew : 0.5;
        const Point there = other.nearest(at(std::clamp(share, 0.0, 1.0)));
        return {nearest(there), there};
    }
    [[nodiscard]] double length() const { return glm::length(to - from); }
};

using Segment = SegmentOf<Vec2>;
using Segment3 = SegmentOf<Vec3>;

/// How far along `a` it meets `b`, or a negative number if it does not.
inline double meeting(const Segment& a, const Segment& b) {
    const double skew = cross(a.to - a.from, b.to - b.from);
    if (skew == 0)
        return -1;
    const double alongA = cross(b.from - a.from, b.to - b.from) / skew;
    const double alongB = cross(b.from - a.from, a.to - a.from) / skew;
    return alongA <= 1 && alongB >= 0 && alongB <= 1 ? alongA : -1;
}

} // namespace triptych::race

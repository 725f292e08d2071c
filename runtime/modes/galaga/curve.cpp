#include "runtime/modes/galaga/curve.h"

namespace triptych::galaga {

std::optional<Curve> Curve::of(const FlightPath* path) {
    if (!path || path->points.size() < 2)
        return std::nullopt;
    return Curve(traced(path->points));
}

Curve Curve::mirrored(double fieldWidth) const {
    Curve flipped = *this;
    for (Vec2& point : flipped.points_)
        point.x = fieldWidth - point.x;
    return flipped;
}

Curve Curve::downTo(double row) const {
    std::vector<Vec2> kept{points_.front()};
    for (std::size_t i = 1; i < points_.size() && kept.back().y < row; ++i) {
        const Vec2 from = points_[i - 1];
        const Vec2 to = points_[i];
        kept.push_back(to.y <= row ? to : Vec2(blend(from.x, to.x, (row - from.y) / (to.y - from.y)), row));
    }
    return Curve(std::move(kept));
}

Curve Curve::aimed(Vec2 from, Vec2 through, double drawnRow) const {
    constexpr double shortestFall = 16;
    // A shear and a stretch, under which a Bézier curve stays one.
    const Vec2 drawn = downTo(drawnRow).points_.back() - points_.front();
    const Vec2 lean = drawn.y >= shortestFall && through.y > from.y ? (through - from - drawn) / drawn.y : Vec2(0);
    std::vector<Vec2> moved;
    moved.reserve(points_.size());
    for (const Vec2 point : points_)
        moved.push_back(from + (point - points_.front()) + lean * (point.y - points_.front().y));
    return Curve(std::move(moved));
}

} // namespace triptych::galaga

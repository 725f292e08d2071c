#include "runtime/modes/galaga/curve.h"

namespace triptych::galaga {

Vec2 bezier(const PathPoint& from, const PathPoint& to, double t) {
    const double u = 1 - t;
    return from.at * (u * u * u) + (from.at + from.handle) * (3 * u * u * t) + (to.at - to.handle) * (3 * u * t * t) +
           to.at * (t * t * t);
}

Curve::Curve(std::vector<Vec2> points) : points_(std::move(points)) {
    const auto together = [](Vec2 a, Vec2 b) { return glm::distance(a, b) < 1e-6; };
    points_.erase(std::unique(points_.begin(), points_.end(), together), points_.end());
    distances_.reserve(points_.size());
    for (std::size_t i = 0; i < points_.size(); ++i)
        distances_.push_back(i == 0 ? 0 : distances_.back() + glm::distance(points_[i - 1], points_[i]));
}

std::optional<Curve> Curve::of(const FlightPath* path) {
    constexpr int linesPerSegment = 24;
    if (!path || path->points.size() < 2)
        return std::nullopt;
    std::vector<Vec2> points{path->points[0].at};
    for (int index = 1; index < path->points.size(); ++index) {
        const PathPoint& from = path->points[index - 1];
        const PathPoint& to = path->points[index];
        for (int line = 1; line <= linesPerSegment; ++line)
            points.push_back(bezier(from, to, static_cast<double>(line) / linesPerSegment));
    }
    return Curve(std::move(points));
}

Curve::Point Curve::at(double distance) const {
    if (points_.size() < 2)
        return {points_.front(), {0, 1}};
    const auto end = static_cast<std::size_t>(std::upper_bound(distances_.begin() + 1, distances_.end() - 1, distance) -
                                              distances_.begin());
    const Vec2 heading = (points_[end] - points_[end - 1]) / (distances_[end] - distances_[end - 1]);
    return {points_[end - 1] + heading * (distance - distances_[end - 1]), heading};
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

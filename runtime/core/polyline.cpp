#include "runtime/core/polyline.h"

namespace triptych {

Polyline::Polyline(std::vector<Vec2> points) : points_(std::move(points)) {
    const auto together = [](Vec2 a, Vec2 b) { return glm::distance(a, b) < 1e-6; };
    points_.erase(std::unique(points_.begin(), points_.end(), together), points_.end());
    distances_.reserve(points_.size());
    for (std::size_t i = 0; i < points_.size(); ++i)
        distances_.push_back(i == 0 ? 0 : distances_.back() + glm::distance(points_[i - 1], points_[i]));
}

Polyline::Point Polyline::at(double distance) const {
    if (points_.size() < 2)
        return {points_.front(), {0, 1}};
    const auto end = static_cast<std::size_t>(std::upper_bound(distances_.begin() + 1, distances_.end() - 1, distance) -
                                              distances_.begin());
    const Vec2 heading = (points_[end] - points_[end - 1]) / (distances_[end] - distances_[end - 1]);
    return {points_[end - 1] + heading * (distance - distances_[end - 1]), heading};
}

} // namespace triptych

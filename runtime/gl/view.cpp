#include "runtime/gl/view.h"

namespace triptych {

Orbit Orbit::dragged(Vec2 by) const {
    constexpr double perUnit = 0.3 * degree;
    return {turn + by.x * perUnit, std::clamp(tilt + by.y * perUnit, 5 * degree, 85 * degree), lift, headroom};
}

Eye View::eye() const {
    const Orbit orbit = camera.orbit.value_or(Orbit{});
    const Vec2 ahead(std::sin(orbit.turn), -std::cos(orbit.turn));
    const double distance = Eye::focalLength * size.y / camera.zoom;
    const double tilt =
        std::max(orbit.tilt, std::asin(std::clamp((orbit.headroom - orbit.lift) / distance, 0.0, 0.99)));
    const Vec3 forward = raised(ahead * std::cos(tilt), -std::sin(tilt));
    const Vec3 right(-ahead.y, 0, ahead.x);
    return {raised(camera.centre, orbit.lift) - forward * distance, right, glm::cross(right, forward), forward};
}

double View::depthOf(Vec3 point) const {
    const Eye from = eye();
    return glm::dot(point - from.at, from.forward);
}

Vec2 View::project(Vec3 point) const {
    const Eye from = eye();
    const Vec3 ray = point - from.at;
    const double depth = std::max(Eye::nearest, glm::dot(ray, from.forward));
    return size / 2.0 + Vec2(glm::dot(ray, from.right), -glm::dot(ray, from.up)) * (Eye::focalLength * size.y / depth);
}

Vec2 View::groundUnder(Vec2 point) const {
    constexpr double shallowest = 0.02;
    const Eye from = eye();
    const Vec2 across = (point - size / 2.0) / (Eye::focalLength * size.y);
    const Vec3 ray = from.forward + from.right * across.x - from.up * across.y;
    return flat(from.at + ray * (from.at.y / std::max(shallowest, -ray.y)));
}

Vec2 View::offsetOf(Vec2 point) const {
    if (!camera.orbit)
        return (point - size / 2.0) / camera.zoom;
    const Vec2 offset = groundUnder(point) - camera.centre;
    return offset / std::max(1.0, glm::length(offset) * camera.zoom / (2 * size.y));
}

double View::zoomToShow(Vec2 area, double margin) const {
    const Vec2 room = size - 2 * margin;
    if (!camera.orbit)
        return std::min(room.x / area.x, room.y / area.y);
    // The distances at which a circle on the plane touches the sides of the view, and its lower edge.
    const double radius = std::max(area.x, area.y) / 2;
    const Vec2 slope = room / (2 * Eye::focalLength * size.y);
    const double level = std::cos(camera.orbit->tilt);
    const double distance =
        radius * std::max(std::hypot(1 / slope.x, level), level + std::sin(camera.orbit->tilt) / slope.y);
    return Eye::focalLength * size.y / distance;
}

double View::pixelAt(Vec2 point) const {
    return camera.orbit ? std::max(Eye::nearest, depthOf(raised(point, 0))) / (Eye::focalLength * size.y)
                        : 1 / camera.zoom;
}

} // namespace triptych

#include "editor/modes/iso/tiled/shapes.h"

namespace triptych::iso::tiled {

std::vector<Vec2> cornersOf(const Element& object, double dot) {
    constexpr int mostCorners = 10'000; // as a level file may hold
    constexpr int roundCorners = 16;
    std::vector<Vec2> corners;
    for (const char* key : {"polygon", "polyline"})
        for (const Element& point : object.items(key))
            corners.push_back(point.point("x", "y"));
    if (countOf(corners) > mostCorners)
        object.refuse(tr("this list has %1 items; the limit is %2").arg(corners.size()).arg(mostCorners));
    if (!corners.empty())
        return corners;
    const Vec2 size = object.point("width", "height");
    if (object.flag("point") || size == Vec2(0))
        return {Vec2(-dot / 2), Vec2(dot, -dot) / 2.0, Vec2(dot / 2), Vec2(-dot, dot) / 2.0};
    if (!object.flag("ellipse") && !object.flag("capsule"))
        return {Vec2(0), {size.x, 0}, size, {0, size.y}};
    const Vec2 radii = object.flag("capsule") ? Vec2(std::min(size.x, size.y) / 2) : size / 2.0;
    for (int corner = 0; corner < roundCorners; ++corner) {
        const Vec2 way = turnedBy(360 * (corner + 0.5) / roundCorners, {1, 0});
        corners.push_back(size / 2.0 + way * radii + glm::sign(way) * (size / 2.0 - radii));
    }
    return corners;
}

Vec2 turnedBy(double degrees, Vec2 point) {
    if (degrees == 0)
        return point;
    const double sine = portableSin(degrees * degree);
    const double cosine = portableCos(degrees * degree);
    return {point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

} // namespace triptych::iso::tiled

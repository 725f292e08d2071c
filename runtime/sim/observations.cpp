#include "runtime/sim/observations.h"

#include <array>

namespace triptych {

Text nameOf(Mishap mishap) {
    return std::array{tr("Death"), tr("Fall"), tr("Hit", "taken"), tr("Missed gate")}[static_cast<std::size_t>(mishap)];
}

Guide Guide::circle(Vec3 centre, double radius) {
    constexpr int sides = 20;
    Guide guide{Kind::Collision, {}};
    for (int corner = 0; corner <= sides; ++corner)
        guide.points.push_back(
            centre + radius * Vec3(portableCos(2 * pi * corner / sides), 0, portableSin(2 * pi * corner / sides)));
    return guide;
}

Guide Guide::box(const Rect& rect, double height) {
    Guide guide{Kind::Collision, {}};
    for (const Vec2 corner : {rect.min, Vec2(rect.max.x, rect.min.y), rect.max, Vec2(rect.min.x, rect.max.y), rect.min})
        guide.points.push_back(raised(corner, height));
    return guide;
}

} // namespace triptych

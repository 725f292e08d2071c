#include "runtime/sim/path_point.h"

namespace triptych {

Fields fields(Type<PathPoint> /*type*/) {
    return {
        field("at", &PathPoint::at, tr("Position")).range(-4096, 4096).help(tr("A point that the path goes through.")),
        field("handle", &PathPoint::handle, tr("Handle"))
            .range(-4096, 4096)
            .help(tr("The Bézier handle, from the point. The path leaves along it and arrives along its opposite.")),
    };
}

Vec2 bezier(const PathPoint& from, const PathPoint& to, double t) {
    const double u = 1 - t;
    return from.at * (u * u * u) + (from.at + from.handle) * (3 * u * u * t) + (to.at - to.handle) * (3 * u * t * t) +
           to.at * (t * t * t);
}

std::vector<Vec2> traced(const List<PathPoint>& path, bool closed) {
    constexpr int linesPerSegment = 24;
    std::vector<Vec2> points{path[0].at};
    for (int index = 1; index < path.size() + (closed ? 1 : 0); ++index)
        for (int line = 1; line <= linesPerSegment; ++line)
            points.push_back(
                bezier(path[index - 1], path[index % path.size()], static_cast<double>(line) / linesPerSegment));
    return points;
}

} // namespace triptych

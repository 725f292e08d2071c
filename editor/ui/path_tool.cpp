#include "editor/ui/path_tool.h"

#include "editor/ui/theme.h"

namespace triptych {
namespace {

constexpr double grabDistance = 7; ///< screen units

} // namespace

void PathTool::press(const Pointer& pointer, Gesture gesture) {
    std::optional<List<PathPoint>> path = points();
    if (!path)
        return;
    pressed_ = pointer;
    grip_ = gripAt(pointer);
    if (grip_.part == Part::Point && pointer.control() && path->size() > 1) {
        path->remove(grip_.index);
        setPoints(tr("Delete point"), gesture, *path);
        return;
    }
    if (grip_.part == Part::Curve || grip_.part == Part::Nothing) {
        if (path->size() >= mostPoints_)
            return;
        addPoint(*path);
        setPoints(tr("Add point"), gesture, *path);
        grip_.part = grip_.part == Part::Curve ? Part::Point : Part::NewHandle;
    }
    atPress_ = *path;
    hold(grip_.part == Part::All ? -1 : grip_.index);
}

void PathTool::drag(const Pointer& pointer, Gesture gesture) {
    dragged_ = dragged_ || glm::distance(pointer.point, pressed_.point) > 3 * pointer.pixel;
    if (!dragged_ || atPress_.empty())
        return;
    const Vec2 moved = pointed(pointer, {}) - pointed(pressed_, {});
    List<PathPoint> path = atPress_;
    PathPoint& point = path.edit(grip_.index);
    if (grip_.part == Part::All)
        path.editEach([&](PathPoint& each) { each.at = tidy(each.at + moved); });
    else if (grip_.part == Part::Point)
        point.at = tidy(point.at + moved);
    else
        point.handle = tidy((pointed(pointer, point.at) - point.at) * (grip_.part == Part::BackHandle ? -1.0 : 1.0));
    setPoints(tr("Shape path"), gesture, path);
}

void PathTool::release() {
    atPress_ = {};
    dragged_ = false;
}

void PathTool::preview(DrawList& list, const Pointer& pointer) {
    const std::optional<List<PathPoint>> path = points();
    if (!path || !atPress_.empty())
        return;
    const Grip grip = gripAt(pointer);
    if (const Vec2 last = path->empty() ? grip.at : (*path)[path->size() - 1].at; grip.part == Part::Nothing)
        list.line(shown(last, last), pointer.point, overlay::hover.faded(0.4), 1);
    list.outline(ellipse(grip.seenAt, Vec2(grabDistance * pointer.pixel)),
                 grip.part == Part::Point && pointer.control() ? overlay::removing : overlay::selected);
}

PathTool::Grip PathTool::gripAt(const Pointer& pointer) const {
    constexpr int samples = 64;
    const List<PathPoint> path = points().value_or(List<PathPoint>());
    if (pointer.shift() && !path.empty())
        return {Part::All, 0, {}, pointer.point};
    Grip best{Part::Nothing, path.size(), pointed(pointer, {}), pointer.point};
    double nearest = grabDistance * pointer.pixel;
    const auto consider = [&](Part part, int index, Vec2 at, Vec2 anchor, double t = 0) {
        if (const double distance = glm::distance(shown(at, anchor), pointer.point); distance < nearest) {
            nearest = distance;
            best = {part, index, at, shown(at, anchor), t};
        }
    };
    for (int index = 0; index < path.size(); ++index) {
        const auto [at, handle, unknown] = path[index];
        consider(Part::Point, index, at, at);
        consider(Part::Handle, index, at + handle, at);
        consider(Part::BackHandle, index, at - handle, at);
    }
    const bool onKnob = best.part != Part::Nothing;
    for (int index = 1; index < path.size() && !onKnob; ++index) {
        for (int sample = 1; sample < samples; ++sample) {
            const Vec2 at = bezier(path[index - 1], path[index], 1.0 * sample / samples);
            consider(Part::Curve, index, at, at, 1.0 * sample / samples);
        }
    }
    return best;
}

void PathTool::addPoint(List<PathPoint>& path) const {
    if (grip_.part == Part::Curve) {
        // The neighbours' handles stay, since each also shapes the segment on its other side.
        constexpr double nudge = 1e-3;
        const Vec2 slope = (bezier(path[grip_.index - 1], path[grip_.index], grip_.t + nudge) - grip_.at) / nudge;
        path.insert(grip_.index, {tidy(grip_.at), tidy(slope * std::min(grip_.t, 1 - grip_.t) / 3.0)});
        return;
    }
    // Clicks alone give a smooth curve: a handle that was never dragged follows its neighbours.
    const int last = path.size() - 1;
    const auto usual = [&](int index, Vec2 next) { return tidy((next - path[std::max(0, index - 1)].at) / 4.0); };
    if (last >= 0 && path[last].handle == usual(last, path[last].at))
        path.edit(last).handle = usual(last, tidy(grip_.at));
    path.append({tidy(grip_.at), last >= 0 ? usual(last + 1, tidy(grip_.at)) : Vec2(0)});
}

} // namespace triptych

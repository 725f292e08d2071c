#include "editor/modes/galaga/path_tool.h"

#include "editor/ui/theme.h"

namespace triptych::galaga {
namespace {

constexpr double grabDistance = 7; ///< screen units

/// On whole pixels, and within what a level can hold.
Vec2 tidy(Vec2 point) {
    const double limit = typeOf<PathPoint>().field("at")->maximum;
    return glm::clamp(glm::round(point), -limit, limit);
}

class PathTool final : public Tool {
public:
    explicit PathTool(GalagaEditor& editor)
        : Tool({"path", GalagaEditor::tr("Path"), Qt::Key_A,
                GalagaEditor::tr("Drag points and handles. Click the curve to insert a point, or elsewhere to extend "
                                 "it. Shift moves it all.")}),
          editor_(editor) {}

    void press(const Pointer& pointer, Gesture gesture) override {
        if (!path())
            return;
        pressed_ = pointer.point;
        grip_ = gripAt(pointer);
        if (grip_.part == Part::Curve || grip_.part == Part::Nothing) {
            if (path()->points.size() >= typeOf<FlightPath>().field("points")->maxItems)
                return;
            change(GalagaEditor::tr("Add point"), gesture,
                   [&](List<PathPoint>& points) { addPoint(points, pointer.point); });
            grip_.part = grip_.part == Part::Curve ? Part::Point : Part::NewHandle;
        }
        atPress_ = path()->points;
        editor_.choosePath(editor_.path(), grip_.part == Part::All ? -1 : grip_.index);
    }

    void drag(const Pointer& pointer, Gesture gesture) override {
        const Vec2 moved = pointer.point - pressed_;
        dragged_ = dragged_ || glm::length(moved) > 3 * pointer.pixel;
        if (!dragged_ || atPress_.empty())
            return;
        change(GalagaEditor::tr("Shape path"), gesture, [&](List<PathPoint>& points) {
            points = atPress_;
            PathPoint& point = points.edit(grip_.index);
            if (grip_.part == Part::All)
                points.editEach([&](PathPoint& each) { each.at = tidy(each.at + moved); });
            else if (grip_.part == Part::Point)
                point.at = tidy(point.at + moved);
            else
                point.handle = tidy((pointer.point - point.at) * (grip_.part == Part::BackHandle ? -1.0 : 1.0));
        });
    }

    void release() override {
        atPress_ = {};
        dragged_ = false;
    }

    void preview(DrawList& list, const Pointer& pointer) override {
        if (!path() || !atPress_.empty())
            return;
        const Grip grip = gripAt(pointer);
        if (grip.part == Part::Nothing && !path()->points.empty())
            list.line(path()->points[grip.index - 1].at, pointer.point, overlay::hover.faded(0.4), 1);
        list.outline(ellipse(grip.at, Vec2(grabDistance * pointer.pixel)), overlay::selected);
    }

private:
    enum class Part { Nothing, Curve, Point, Handle, BackHandle, NewHandle, All };
    struct Grip {
        Part part = Part::Nothing;
        int index = 0; ///< of the point that is held, or that a click would add
        Vec2 at{0};
        double t = 0; ///< how far along its segment, on the curve
    };

    [[nodiscard]] const FlightPath* path() const { return editor_.level().paths.find(editor_.path()); }

    void change(const QString& text, Gesture gesture, const std::function<void(List<PathPoint>&)>& how) {
        editor_.edit(text, gesture, [&](GalagaLevel& level) { how(level.paths.edit(editor_.path())->points); });
    }

    [[nodiscard]] Grip gripAt(const Pointer& pointer) const {
        constexpr int samples = 64;
        const List<PathPoint>& points = path()->points;
        if (pointer.shift() && !points.empty())
            return {Part::All, 0, pointer.point};
        Grip best{Part::Nothing, points.size(), pointer.point};
        double nearest = grabDistance * pointer.pixel;
        const auto consider = [&](const Grip& grip) {
            if (const double distance = glm::distance(grip.at, pointer.point); distance < nearest) {
                nearest = distance;
                best = grip;
            }
        };
        for (int index = 0; index < points.size(); ++index) {
            consider({Part::Point, index, points[index].at});
            consider({Part::Handle, index, points[index].at + points[index].handle});
            consider({Part::BackHandle, index, points[index].at - points[index].handle});
        }
        const bool onKnob = best.part != Part::Nothing;
        for (int index = 1; index < points.size() && !onKnob; ++index)
            for (int sample = 1; sample < samples; ++sample)
                consider({Part::Curve, index, bezier(points[index - 1], points[index], 1.0 * sample / samples),
                          1.0 * sample / samples});
        return best;
    }

    void addPoint(List<PathPoint>& points, Vec2 at) const {
        if (grip_.part == Part::Curve) {
            // The neighbours' handles stay, since each also shapes the segment on its other side.
            constexpr double nudge = 1e-3;
            const Vec2 slope =
                (bezier(points[grip_.index - 1], points[grip_.index], grip_.t + nudge) - grip_.at) / nudge;
            points.insert(grip_.index, {tidy(grip_.at), tidy(slope * std::min(grip_.t, 1 - grip_.t) / 3.0)});
            return;
        }
        // Clicks alone give a smooth curve: a handle that was never dragged follows its neighbours.
        const int last = points.size() - 1;
        const auto usual = [&](int index, Vec2 next) { return tidy((next - points[std::max(0, index - 1)].at) / 4.0); };
        if (last >= 0 && points[last].handle == usual(last, points[last].at))
            points.edit(last).handle = usual(last, tidy(at));
        points.append({tidy(at), last >= 0 ? usual(last + 1, tidy(at)) : Vec2(0)});
    }

    GalagaEditor& editor_;
    Grip grip_;
    Vec2 pressed_{0};
    List<PathPoint> atPress_;
    bool dragged_ = false;
};

} // namespace

std::unique_ptr<Tool> makePathTool(GalagaEditor& editor) {
    return std::make_unique<PathTool>(editor);
}

} // namespace triptych::galaga

#pragma once

#include "editor/ui/tool.h"
#include "runtime/sim/path_point.h"

#include <QCoreApplication>

namespace triptych {

/// Draws and shapes a smooth path by its points and handles.
class PathTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(triptych::PathTool)

public:
    PathTool(Info info, int mostPoints) : Tool(std::move(info)), mostPoints_(mostPoints) {}

    void press(const Pointer& pointer, Gesture gesture) override;
    void drag(const Pointer& pointer, Gesture gesture) override;
    void release() override;
    void preview(DrawList& list, const Pointer& pointer) override;

protected:
    /// None while there is no path in hand.
    [[nodiscard]] virtual std::optional<List<PathPoint>> points() const = 0;
    virtual void setPoints(const QString& text, Gesture gesture, const List<PathPoint>& points) = 0;
    /// Rounds a point or a handle to what is worth storing.
    [[nodiscard]] virtual Vec2 tidy(Vec2 point) const = 0;
    /// Says which point the designer has taken hold of, or -1 for the whole path.
    virtual void hold(int /*index*/) {}

    // For a path that does not lie in the plane of the view. A handle is at the height of its `anchor`.
    [[nodiscard]] virtual Vec2 shown(Vec2 point, Vec2 /*anchor*/) const { return point; }
    [[nodiscard]] virtual Vec2 pointed(const Pointer& pointer, std::optional<Vec2> /*anchor*/) const {
        return pointer.point;
    }

    /// True if a press here would take hold of the path, and not extend it.
    [[nodiscard]] bool grips(const Pointer& pointer) const { return points() && gripAt(pointer).part != Part::Nothing; }

private:
    enum class Part { Nothing, Curve, Point, Handle, BackHandle, NewHandle, All };
    struct Grip {
        Part part = Part::Nothing;
        int index = 0; ///< of the point that is held, or that a click would add
        Vec2 at{0};
        Vec2 seenAt{0};
        double t = 0; ///< how far along its segment, on the curve
    };

    [[nodiscard]] Grip gripAt(const Pointer& pointer) const;
    void addPoint(List<PathPoint>& path) const;

    int mostPoints_;
    Grip grip_;
    Pointer pressed_;
    List<PathPoint> atPress_;
    bool dragged_ = false;
};

} // namespace triptych

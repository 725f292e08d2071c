#pragma once

#include "editor/document/document.h"
#include "runtime/gl/draw_list.h"

#include <QKeySequence>

namespace triptych {

/// The pointer, in the level's coordinates.
struct Pointer {
    Vec2 point{0};
    Qt::KeyboardModifiers modifiers{};
    double pixel = 1; ///< how much of the level one screen unit covers
    Vec2 screen{0};
    /// In a 3D view, what is under the pointer at a height stands over `point + slant * height`.
    Vec2 slant{0};

    [[nodiscard]] bool shift() const { return modifiers.testFlag(Qt::ShiftModifier); }
    [[nodiscard]] bool alt() const { return modifiers.testFlag(Qt::AltModifier); }
    [[nodiscard]] bool control() const { return modifiers.testFlag(Qt::ControlModifier); }
};

/// Turns the pointer into edits. It knows no widget and no OpenGL.
class Tool {
public:
    struct Info {
        QString id; ///< also its icon's name
        QString text;
        QKeySequence key;
        QString hint; ///< what it does, and its modifiers
    };

    explicit Tool(Info info) : info_(std::move(info)) {}
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    [[nodiscard]] const Info& info() const { return info_; }

    /// Edits from here to the release carry `gesture`, so they are one undo step and Esc can take them back.
    virtual void press(const Pointer& pointer, Gesture gesture) = 0;
    virtual void drag(const Pointer& /*pointer*/, Gesture /*gesture*/) {}
    /// Also after a drag was cancelled.
    virtual void release() {}
    /// Gives up what takes several clicks, if it is in the middle of that, and says whether it was.
    virtual bool abandon() { return false; }
    /// Shows what a click would do, or what the drag is doing.
    virtual void preview(DrawList& list, const Pointer& pointer) = 0;

private:
    Info info_;
};

} // namespace triptych

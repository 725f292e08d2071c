#pragma once

#include "runtime/gl/picture.h"

#include <QTimer>

namespace triptych {

/// A small picture of the whole level in a corner of the view, with a frame around what is in view. It is there only
/// while much of the level is out of sight.
class Minimap : public QObject {
    Q_OBJECT

public:
    Minimap();

    [[nodiscard]] bool wanted() const { return wanted_; }
    void setWanted(bool wanted);
    /// The picture is made again after a pause in the edits.
    void invalidate();
    /// For another level.
    void clear();
    void draw(DrawList& list, Picture& picture);
    /// True if it was drawn there in the last frame.
    [[nodiscard]] bool covers(Vec2 screenPoint) const { return frame_.contains(screenPoint); }
    /// The point of the level that it shows at a point of the screen, or nearest to that.
    [[nodiscard]] Vec2 toLevel(Vec2 screenPoint) const;

Q_SIGNALS:
    void changed();

private:
    bool wanted_;
    bool stale_ = true;
    QTimer lull_;
    QImage image_;
    Rect bounds_;
    Rect frame_;
};

} // namespace triptych

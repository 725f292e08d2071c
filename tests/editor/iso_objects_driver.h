#pragma once

#include "editor/modes/iso/overlays.h"
#include "tests/editor/iso_driver.h"

namespace triptych::test {

/// A layer of planks at its own height, whose id is "floor".
void addPlankFloor(iso::IsoLevel& level, const IRect& cells, int height);

class ObjectsDriver : public IsoDriver {
public:
    using IsoDriver::IsoDriver;

    [[nodiscard]] const iso::Placed& placed(const char* id) const {
        return *editor().scene().world().index().find({id});
    }
    [[nodiscard]] const iso::Object& object(const char* id) const { return *placed(id).object; }
    [[nodiscard]] const iso::Placed& newest() const { return editor().scene().world().objects().back(); }
    /// A point at which the object's picture is seen.
    [[nodiscard]] Vec2 body(const char* id) const;
    /// Where a position of the map is on the ground.
    [[nodiscard]] Vec2 ground(Vec2 position) const { return onSurface(editor().scene(), position, iso::groundLayer); }
    /// The ids of the selected objects.
    [[nodiscard]] QString selected() const;

    /// Picks from a field's drop-down list.
    void pickFromField(const QString& path, const QString& text, QWidget* within = nullptr) const;
    void tickField(const QString& path, QWidget* within = nullptr);
    /// Brings the panel to the front.
    QListView& objectList();
    [[nodiscard]] bool previewsAt(Vec2 point);
    /// Drags, and says whether Esc took that back and the drag then was one undo step.
    [[nodiscard]] bool dragsAsOneStep(Vec2 from, Vec2 to, Modifiers modifiers = {});
};

} // namespace triptych::test

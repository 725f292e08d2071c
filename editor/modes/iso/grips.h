#pragma once

#include "editor/modes/iso/editor.h"

namespace triptych::iso {

/// A point of an object that can be dragged: a corner of its zone, or one of its custom points.
struct Grip {
    Vec2 position;
    /// Changes the object as it was before the drag.
    std::function<void(Object&, Vec2)> move;
    /// Empty if the point must stay.
    std::function<void(Object&)> remove{};
    /// Halfway along a side, where a drag adds a corner.
    bool adds = false;
    /// A zone's corners go to the corners of cells, and other points to their middles.
    bool onCorners = false;
};

std::vector<Grip> gripsOf(const Placed& placed);

/// Moves a zone's position to the middle of its outline, which stays where it is.
void centreZone(const IsoLevel& level, Object& zone);

/// The object that a click picks: a picture, or else a zone by its outline. With `inside`, anywhere in a zone counts.
/// What is hidden or locked is not picked.
const Placed* objectUnder(const Scene& scene, const Pointer& pointer, bool inside = false);

} // namespace triptych::iso

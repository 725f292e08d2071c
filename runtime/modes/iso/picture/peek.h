#pragma once

#include "runtime/gl/draw_list.h"
#include "runtime/modes/iso/picture/picking.h"

namespace triptych::iso {

/// Draws a soft round window at `point`, through all that stands in front of `target` and above it.
void drawPeek(DrawList& list, const Scene& scene, const Staging& staging, Vec2 point, const Hit& target);

} // namespace triptych::iso

#pragma once

#include "editor/modes/iso/editor.h"

namespace triptych::iso {

std::unique_ptr<Tool> makeSelectTool(IsoEditor& editor);
std::unique_ptr<Tool> makePlaceTool(IsoEditor& editor);
std::unique_ptr<Tool> makeEyedropper(IsoEditor& editor);

/// Draws a frame around an object's sprite.
void markObject(DrawList& list, const Scene& scene, const Placed& placed, Colour colour);
/// The nearest position that is on the map, to a sixty-fourth of a cell so that files stay tidy.
Vec2 keptOnMap(const IsoLevel& level, Vec2 position);

} // namespace triptych::iso

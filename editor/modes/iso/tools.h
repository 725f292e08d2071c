#pragma once

#include "editor/modes/iso/editor.h"

namespace triptych::iso {

using Tools = std::vector<std::unique_ptr<Tool>>;

// Each is in the file of its name.
void addSelectTool(Tools& tools, IsoEditor& editor);
void addCellTools(Tools& tools, IsoEditor& editor);
void addPaintTools(Tools& tools, IsoEditor& editor);
void addSculptTools(Tools& tools, IsoEditor& editor);
void addObjectTools(Tools& tools, IsoEditor& editor);
void addWiringTools(Tools& tools, IsoEditor& editor);

/// Hands each click to `picked` for as long as that returns true, then goes back to the Select tool.
std::unique_ptr<Tool> makePickTool(IsoEditor& editor, const QString& hint, bool objects,
                                   std::function<bool(const Hit&)> picked);

/// On the map, and no more exact than is worth storing.
Vec2 keptOnMap(const IsoLevel& level, Vec2 position);

} // namespace triptych::iso

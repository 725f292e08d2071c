#pragma once

#include "editor/modes/iso/editor.h"

namespace triptych::iso {

std::unique_ptr<Tool> makeBrush(IsoEditor& editor);
std::unique_ptr<Tool> makeEraser(IsoEditor& editor);
std::unique_ptr<Tool> makeRaiseTool(IsoEditor& editor);
std::unique_ptr<Tool> makeLowerTool(IsoEditor& editor);
std::unique_ptr<Tool> makeRampTool(IsoEditor& editor);
std::unique_ptr<Tool> makeCliffBrush(IsoEditor& editor);

} // namespace triptych::iso

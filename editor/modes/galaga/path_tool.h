#pragma once

#include "editor/modes/galaga/editor.h"

namespace triptych::galaga {

std::unique_ptr<Tool> makePathTool(GalagaEditor& editor);

} // namespace triptych::galaga

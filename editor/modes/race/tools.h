#pragma once

#include "editor/modes/race/editor.h"

namespace triptych::race {

std::unique_ptr<Tool> makeSelectTool(RaceEditor& editor);
std::unique_ptr<Tool> makeGateTool(RaceEditor& editor);
std::unique_ptr<Tool> makeIslandTool(RaceEditor& editor);
std::unique_ptr<Tool> makeEraser(RaceEditor& editor);

} // namespace triptych::race

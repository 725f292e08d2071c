#pragma once

#include "editor/modes/galaga/editor.h"

namespace triptych::galaga {

std::unique_ptr<Tool> makeSelectTool(GalagaEditor& editor);
std::unique_ptr<Tool> makeBrush(GalagaEditor& editor);
std::unique_ptr<Tool> makeEraser(GalagaEditor& editor);
std::unique_ptr<Tool> makeWaveTool(GalagaEditor& editor);

Places placesOf(const Stage& stage);
IRect boxAround(const Places& places);

} // namespace triptych::galaga

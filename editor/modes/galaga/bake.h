#pragma once

#include "editor/document/game_export.h"

namespace triptych::galaga {

Node::Object bakeForGame(Level& level, ExportFolder& folder);

} // namespace triptych::galaga

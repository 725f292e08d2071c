#pragma once

#include "editor/document/game_export.h"

namespace triptych::race {

Node::Object bakeForGame(Level& level, ExportFolder& folder);

} // namespace triptych::race

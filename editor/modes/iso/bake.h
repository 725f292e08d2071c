#pragma once

#include "editor/document/game_export.h"

namespace triptych::iso {

Node::Object bakeForGame(Level& level, ExportFolder& folder);

} // namespace triptych::iso

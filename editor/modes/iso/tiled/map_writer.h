#pragma once

#include "editor/document/exchange.h"
#include "editor/modes/iso/tiled/nodes.h"
#include "runtime/modes/iso/level.h"

namespace triptych::iso::tiled {

/// The map that looks like the level. The images that it needs are saved beside `path`, and the map itself is not.
Node writeMap(const IsoLevel& level, const QString& path, const std::string& compression, Report& report);

} // namespace triptych::iso::tiled

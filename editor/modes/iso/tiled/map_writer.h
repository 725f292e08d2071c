#pragma once

#include "editor/document/exchange.h"
#include "editor/modes/iso/tiled/images.h"
#include "runtime/modes/iso/level.h"

namespace triptych::iso::tiled {

/// The map that looks like the level.
Node writeMap(const IsoLevel& level, ImageWriter& images, const std::string& compression, Report& report);

} // namespace triptych::iso::tiled

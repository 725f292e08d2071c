#pragma once

#include "runtime/modes/iso/level.h"

#include <QString>

namespace triptych::bench {

/// Rolling hills of eight levels, made of 64 × 48 blocks on 64 × 32 cells.
std::shared_ptr<iso::IsoLevel> hills(int side);
/// Writes the same map as Tiled's JSON, with a layer for each level, and returns the file's path.
QString writeForTiled(const iso::IsoLevel& level, bool zlib);

} // namespace triptych::bench

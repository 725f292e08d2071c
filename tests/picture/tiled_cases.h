#pragma once

#include "tests/picture/tiled_peer.h"

namespace triptych::test {

/// Maps that between them use every way in which Tiled draws, by name. They use the peer's art.
std::map<QString, QByteArray> drawingCases();
/// Hills of stacked layers in which the tile differs from step to step, and the heights that they have.
QByteArray stackedHills(bool hiddenBlocksLeftOut);
int hillAt(IVec2 cell);

} // namespace triptych::test

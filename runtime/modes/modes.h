#pragma once

#include "runtime/sim/mode.h"

namespace triptych {

/// The modes in TRIPTYCH_MODES, the one list of them, which is in the top CMakeLists.txt.
Modes allModes();

} // namespace triptych

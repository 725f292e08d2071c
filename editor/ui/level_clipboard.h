#pragma once

#include "runtime/sim/mode.h"

// Parts of levels travel as small levels, so they can be pasted into any level, in any window, or into a text editor.

namespace triptych {

/// Its text is made only if another program asks for it.
void copyToClipboard(LevelPtr level);
Result<LevelPtr> levelOnClipboard(const Mode& mode);

} // namespace triptych

#pragma once

#include "runtime/sim/level.h"

namespace triptych {

/// Both sides' changes in one level. What they disagree on is added to its `conflicts`. Fails, and loses nothing, if
/// the sides cannot be laid over each other at all.
Result<std::shared_ptr<Level>> mergeLevels(const Level& base, const Level& ours, const Level& theirs);

} // namespace triptych

#pragma once

#include "runtime/schema/path.h"

namespace triptych {

/// Makes in `ours` the changes that lead from `base` to `theirs`, all three being records of `type`. It goes by field,
/// by the ids in a list, and by cell. Where both sides have changed one thing, theirs counts.
void applyChanges(const TypeInfo& type, const void* base, const void* theirs, void* ours);

} // namespace triptych

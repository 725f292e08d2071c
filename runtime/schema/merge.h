#pragma once

#include "runtime/schema/conflict.h"
#include "runtime/schema/path.h"

// Three-way merging of records, by field, by the ids in a list, and by cell.

namespace triptych {

/// Makes in `ours` the changes that lead from `base` to `theirs`. Where both sides have changed one thing, theirs
/// counts.
void applyChanges(const TypeInfo& type, const void* base, const void* theirs, void* ours);

/// The same, but where both have changed one thing ours stays, and a thing that only one side has removed stays if
/// the other has changed it.
List<Conflict> merge(const TypeInfo& type, const void* base, const void* theirs, void* ours);

} // namespace triptych

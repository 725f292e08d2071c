#pragma once

#include "runtime/schema/field.h"

// What has changed in a record, as bytes. A patch costs as much as the change, whatever the size of the record, and
// names fields by key, so a later version of the program can apply it. It is for one machine, not for exchange.

namespace triptych {

std::string makePatch(const TypeInfo& type, const void* before, const void* after);
/// `record` must be as it was before. False if the patch is damaged, which may leave it half applied.
bool applyPatch(std::string_view patch, const TypeInfo& type, void* record);

} // namespace triptych

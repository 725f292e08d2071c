#pragma once

#include "runtime/schema/path.h"

#include <map>

namespace triptych {

/// A thing in one of a level's lists.
struct Reference {
    std::string_view list;
    Id id;

    bool operator==(const Reference&) const = default;
    bool operator<(const Reference& other) const { return std::tie(list, id) < std::tie(other.list, other.id); }
    /// Null if the level does not have it.
    [[nodiscard]] const void* find(const TypeInfo& type, const void* level) const;
    [[nodiscard]] void* edit(const TypeInfo& type, void* level) const;
};

/// What a record, and those inside it, refer to, and how often.
std::map<Reference, int> referencesIn(const TypeInfo& type, const void* record);

/// Maps each number that counts in a list to a new one. The index is the old number.
using Renumbering = std::vector<int>;
void renumber(const TypeInfo& type, void* level, std::string_view list, const Renumbering& numbers, IVec2 gridSize);
/// Whether each number that counts in a list is used.
std::vector<bool> numbersInUse(const TypeInfo& type, const void* level, std::string_view list, IVec2 gridSize);

} // namespace triptych

#pragma once

#include "runtime/schema/field.h"

namespace triptych {

enum class Branch { Ours, Theirs };

/// A place that two sides of a merge changed differently. The record holds one side's version, and this the other's.
struct Conflict {
    /// Keys of fields, and for an item of a list its id, or whatever else tells it apart.
    List<std::string> where{};
    Branch otherSide = Branch::Theirs;
    /// Empty if that side removed the thing. For a grid, runs of cells as [x, y, value, value…].
    AnyValue other{};
    UnknownKeys unknown{};

    [[nodiscard]] std::string path() const;
    [[nodiscard]] Text describe() const;
    bool operator==(const Conflict&) const = default;
};

std::vector<Option> options(Type<Branch>);
Fields fields(Type<Conflict>);

/// The field that tells the items of a list apart. Null if there is none.
const Field* identityOf(const TypeInfo& list);
/// As `Conflict::where` names an item.
std::string nameOfItem(const Field& identity, const void* item);
/// A value as `Conflict::other` holds it.
AnyValue asOtherSide(const TypeInfo& type, const void* value);
/// Puts the other side's version in its place. False if the place is gone, or cannot hold it.
bool takeOtherSide(const Conflict& conflict, const TypeInfo& type, void* record);

} // namespace triptych

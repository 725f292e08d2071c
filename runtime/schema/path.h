#pragma once

#include "runtime/schema/field.h"

namespace triptych {

/// The way from a record to a value in it: keys of fields and indices of lists.
class Path {
public:
    using Step = std::variant<std::string_view, int>;

    void push(Step step) { steps_.push_back(step); }
    void pop() { steps_.pop_back(); }
    [[nodiscard]] Path operator/(Step step) const;
    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
    /// As in `objects[3].position`.
    [[nodiscard]] std::string text() const;

    /// Null if a list has become too short. The second unshares the lists on the way.
    [[nodiscard]] const void* find(const TypeInfo& type, const void* record) const;
    [[nodiscard]] void* edit(const TypeInfo& type, void* record) const;

private:
    std::vector<Step> steps_;
};

/// Calls `visit` for the record and for every record inside it.
void forEachRecord(const TypeInfo& type, const void* record,
                   const std::function<void(const TypeInfo&, const void*, const Path&)>& visit);

/// Replaces the path of each file that a record names: images, links, and those among custom values.
void changeFiles(const TypeInfo& type, void* record, const std::function<std::string(const std::string&)>& change);

/// The stretch of a list outside which two versions of it are the same.
struct Splice {
    int at = 0;
    int removed = 0;
    int added = 0;
};
/// A null `before` is an empty list.
Splice spliceBetween(const TypeInfo& type, const void* before, const void* after);

} // namespace triptych

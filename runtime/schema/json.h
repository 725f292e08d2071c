#pragma once

#include "runtime/schema/path.h"

namespace triptych {

/// What reading and writing need to know beyond the value itself.
struct JsonContext {
    /// The folder that paths are relative to.
    std::string folder;
    /// The size of every grid. It is asked for after the plain fields of the outermost record are read.
    std::function<IVec2()> gridSize = [] { return IVec2(0); };
    /// Leaves out cosmetic fields and unknown keys.
    bool playOnly = false;
};

/// Binds a JSON object to a record. A key that is missing keeps the value that the record has. Keys in `reserved`
/// are the caller's, and are not kept as unknown.
Result<> readRecord(const Node& node, const TypeInfo& type, void* record, const JsonContext& context,
                    const std::vector<std::string_view>& reserved = {});

/// `field` gives the limits; `type` is its own type, or that of its items.
Result<> readValue(const Node& node, const TypeInfo& type, const Field& field, void* value, const JsonContext& context);

/// Applies PATH=VALUE, where PATH is dotted keys, with an index or an id for an item of a list.
Result<> assign(std::string_view assignment, const TypeInfo& type, void* record, const JsonContext& context);

/// A member whose value is JSON already.
struct RawMember {
    std::string_view key;
    std::string json;
};

/// The canonical text of a record: one line for each field, each item of a list and each row of a grid.
std::string writeRecord(const TypeInfo& type, const void* record, const JsonContext& context,
                        const std::vector<RawMember>& leading = {}, int depth = 0);
std::string writeValue(const TypeInfo& type, const void* value, const JsonContext& context);

/// The JSON Schema of a record.
Node schemaOf(const TypeInfo& type);
/// The same as Markdown: a table for the record, and one for each record inside it.
std::string referenceOf(const TypeInfo& type, const std::string& title);
/// A tree of plain JSON, with a line for each member of its outer objects.
std::string writeIndented(const Node& node);

} // namespace triptych

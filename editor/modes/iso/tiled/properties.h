#pragma once

#include "editor/modes/iso/tiled/nodes.h"
#include "runtime/modes/iso/custom_fields.h"

// Tiled's properties are our custom fields.

namespace triptych::iso::tiled {

/// Properties with this in front of their name are our own notes in an export, and no custom fields.
constexpr std::string_view tagPrefix = "triptych.";

struct Property {
    std::string name;
    std::string type;
    Node value;
    /// As the file has it.
    Node whole;
};

/// In the present form, also from old JSON files, which have an object for the values and another for their types.
std::vector<Property> propertiesOf(const Element& holder);
/// The value of one of our notes. Null if there is none.
Node tagOf(const Element& holder, std::string_view name);
/// None unless it is from 0 to `most`.
std::optional<int> wholeTagOf(const Element& holder, std::string_view name, int most);
Node tag(std::string_view name, Node value);

/// From an object's id on one side to its id on the other.
struct References {
    std::function<std::string(int)> toOurs = [](int /*id*/) { return std::string(); };
    std::function<int(const std::string&)> toTheirs = [](const std::string& /*id*/) { return 0; };
};

/// Defines the fields that are missing. What no field can hold is added to `kept`.
AnyValue readValues(const std::vector<Property>& properties, const std::string& folder, const References& references,
                    CustomFields& definitions, Record& kept);
/// Adds them to the record's properties, which are at first those that were kept.
void writeValues(const CustomFields& definitions, const AnyValue& values, const std::string& folder,
                 const References& references, Record& record);

} // namespace triptych::iso::tiled

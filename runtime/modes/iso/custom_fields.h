#pragma once

#include "runtime/schema/field.h"

// Fields that the designer defines, for their own game to read. A thing's values are one JSON object by key, which
// holds only those that were set.

namespace triptych::iso {

enum class ValueKind { Number, Integer, Text, Flag, Choice, Colour, Point, Path, File, Reference };

struct CustomField {
    std::string key;
    ValueKind kind = ValueKind::Number;
    bool list = false;
    List<std::string> choices{};
    AnyValue initial{};
    List<std::string> formerKeys{};
    UnknownKeys unknown{};

    /// What a new item of a list is, and a single value that has no default.
    [[nodiscard]] Node blankItem() const;
    /// As it was set, or else the default.
    [[nodiscard]] Node valueIn(const AnyValue& values) const;
    [[nodiscard]] bool accepts(const Node& value) const;
    bool operator==(const CustomField&) const = default;
};

using CustomFields = List<CustomField>;

std::vector<Option> options(Type<ValueKind>);
Fields fields(Type<CustomField>);

template <class Record>
Field definitionsField(std::string_view key, CustomFields Record::* member, Text help) {
    return field(key, member, tr("Custom fields")).atMost(200).hidden().cosmetic().sparse().help(std::move(help));
}

template <class Record>
Field valuesField() {
    return field("values", &Record::values, tr("Custom values"))
        .hidden()
        .cosmetic()
        .sparse()
        .help(tr("The values of its custom fields, by key. A field that is left out has its default."));
}

template <class Record>
Field tiledField() {
    return field("tiled", &Record::tiled, tr("From Tiled"))
        .hidden()
        .cosmetic()
        .sparse()
        .help(tr("What a Tiled file said of it that has no meaning here. Export gives it back."));
}

/// Empty if the node is no array.
Node::Array itemsOf(const Node& node);
std::optional<double> numberOf(const Node& node);
std::optional<Vec2> pointOf(const Node& node);
Node nodeOf(Vec2 point);

/// Changes every point, those of paths and lists too, that is set for these fields.
void changePoints(const CustomFields& definitions, AnyValue& values, const std::function<Vec2(Vec2)>& change);
void changeReferences(const CustomFields& definitions, AnyValue& values, const std::function<Id(const Id&)>& change);

} // namespace triptych::iso

#include "runtime/modes/iso/custom_fields.h"

namespace triptych::iso {
namespace {

bool isListOf(const Node& node, const std::function<bool(const Node&)>& fits) {
    return node.itemCount() >= 0 && std::ranges::all_of(itemsOf(node), fits);
}

bool acceptsItem(const CustomField& field, const Node& item) {
    const auto* text = item.as<std::string>();
    const auto* members = item.as<Node::Object>();
    switch (field.kind) {
    case ValueKind::Number:
        return numberOf(item).has_value();
    case ValueKind::Integer:
        return numberOf(item) && std::fmod(numberOf(item).value_or(0), 1) == 0;
    case ValueKind::Flag:
        return item.as<bool>() != nullptr;
    case ValueKind::Choice:
        return text && (text->empty() || std::ranges::count(field.choices, *text) > 0);
    case ValueKind::Colour:
        return text && Colour::parse(*text);
    case ValueKind::Point:
        return pointOf(item).has_value();
    case ValueKind::Path:
        return isListOf(item, [](const Node& point) { return pointOf(point).has_value(); });
    case ValueKind::File:
        // Only in exactly this form does it follow the level to another folder.
        return members && members->size() == 1 && members->front().key == AnyValue::fileKey &&
               members->front().value.as<std::string>();
    default:
        return text != nullptr;
    }
}

/// Applies `change` to what lies `depth` lists deep.
Node changedAt(int depth, const Node& node, const std::function<Node(const Node&)>& change) {
    if (depth == 0)
        return change(node);
    Node::Array items = itemsOf(node);
    for (Node& item : items)
        item = changedAt(depth - 1, item, change);
    return {std::move(items)};
}

void changeKind(const CustomFields& definitions, AnyValue& values, ValueKind kind,
                const std::function<Node(const Node&)>& change) {
    for (const CustomField& field : definitions)
        if (const Node* value = values.member(field.key); value && field.kind == kind && field.accepts(*value))
            values.setMember(field.key, changedAt(int{field.list} + int{kind == ValueKind::Path}, *value, change));
}

} // namespace

Node::Array itemsOf(const Node& node) {
    Node::Array scratch;
    const Node::Array* items = node.items(scratch);
    return items ? *items : Node::Array();
}

std::optional<double> numberOf(const Node& node) {
    if (const auto* whole = node.as<std::int64_t>())
        return static_cast<double>(*whole);
    return node.as<double>() ? std::optional(*node.as<double>()) : std::nullopt;
}

std::optional<Vec2> pointOf(const Node& node) {
    const Node::Array parts = itemsOf(node);
    if (parts.size() != 2 || !numberOf(parts[0]) || !numberOf(parts[1]))
        return std::nullopt;
    return Vec2(numberOf(parts[0]).value_or(0), numberOf(parts[1]).value_or(0));
}

Node nodeOf(Vec2 point) {
    return {Node::Array{{point.x}, {point.y}}};
}

Node CustomField::blankItem() const {
    switch (kind) {
    case ValueKind::Number:
    case ValueKind::Integer:
        return {0.0};
    case ValueKind::Flag:
        return {false};
    case ValueKind::Choice:
        return {choices.empty() ? std::string() : choices[0]};
    case ValueKind::Colour:
        return {Colour::rgb(0xffffff).text()};
    case ValueKind::Point:
        return nodeOf(Vec2(0));
    case ValueKind::Path:
        return {Node::Array()};
    case ValueKind::File:
        return {Node::Object{{std::string(AnyValue::fileKey), {std::string()}}}};
    default:
        return {std::string()};
    }
}

bool CustomField::accepts(const Node& value) const {
    return list ? isListOf(value, [&](const Node& item) { return acceptsItem(*this, item); })
                : acceptsItem(*this, value);
}

Node CustomField::valueIn(const AnyValue& values) const {
    for (const Node* value : {values.member(key), &initial.node()})
        if (value && accepts(*value))
            return *value;
    return list ? Node{Node::Array()} : blankItem();
}

void changePoints(const CustomFields& definitions, AnyValue& values, const std::function<Vec2(Vec2)>& change) {
    for (const ValueKind kind : {ValueKind::Point, ValueKind::Path})
        changeKind(definitions, values, kind,
                   [&](const Node& point) { return nodeOf(change(pointOf(point).value_or(Vec2(0)))); });
}

void changeReferences(const CustomFields& definitions, AnyValue& values, const std::function<Id(const Id&)>& change) {
    changeKind(definitions, values, ValueKind::Reference,
               [&](const Node& id) { return Node{change({*id.as<std::string>()}).text}; });
}

std::vector<Option> options(Type<ValueKind> /*type*/) {
    return {
        {"number", tr("Number")}, {"integer", tr("Whole number")}, {"text", tr("Text")},   {"flag", tr("Yes or no")},
        {"choice", tr("Choice")}, {"colour", tr("Colour")},        {"point", tr("Point")}, {"path", tr("Path")},
        {"file", tr("File")},     {"reference", tr("Reference")}};
}

Fields fields(Type<CustomField> /*type*/) {
    return {
        field("key", &CustomField::key, tr("Name")).identity().help(tr("The key under which things hold their value.")),
        field("kind", &CustomField::kind, tr("Kind"))
            .help(tr("What the value is. A point is in cells, and a reference is an object's id.")),
        field("list", &CustomField::list, tr("List")).sparse().help(tr("It holds any number of such values.")),
        field("choices", &CustomField::choices, tr("Choices")).atMost(1000).hidden().help(tr("What a choice may be.")),
        field("default", &CustomField::initial, tr("Default"))
            .hidden()
            .sparse()
            .help(tr("The value of a thing that has not set one.")),
        field("formerKeys", &CustomField::formerKeys, tr("Former names"))
            .atMost(1000)
            .hidden()
            .sparse()
            .help(tr("What a library called it before. A level's values move to the new name when it is opened.")),
    };
}

} // namespace triptych::iso

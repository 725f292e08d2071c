#include "runtime/schema/json.h"

namespace triptych {
namespace {

Node word(std::string_view text) {
    return {std::string(text)};
}

Node::Object numberSchema(const char* type, const Field& field) {
    return {{"type", word(type)}, {"minimum", {field.minimum}}, {"maximum", {field.maximum}}};
}

Node::Object arraySchema(Node::Object item, int fewest, int most) {
    return {{"type", word("array")},
            {"minItems", {std::int64_t{fewest}}},
            {"maxItems", {std::int64_t{most}}},
            {"items", {std::move(item)}}};
}

Node::Object recordSchema(const TypeInfo& type, const void* defaults);

Node::Object valueSchema(const TypeInfo& type, const Field& field, const void* defaults) {
    switch (type.kind) {
    case Kind::Flag:
        return {{"type", word("boolean")}};
    case Kind::Integer:
        return numberSchema("integer", field);
    case Kind::Number:
        return numberSchema("number", field);
    case Kind::Seed:
        return {{"type", {Node::Array{word("string"), word("integer")}}},
                {"pattern", word("^[0-9]{1,20}$")},
                {"minimum", {0.0}}};
    case Kind::Colour:
        return {{"type", word("string")}, {"pattern", word("^#[0-9a-fA-F]{6}$")}};
    case Kind::IntPoint:
        return arraySchema(numberSchema("integer", field), 2, 2);
    case Kind::Point:
        return arraySchema(numberSchema("number", field), 2, 2);
    case Kind::Choice: {
        Node::Array keys;
        for (const Option& option : type.options)
            keys.push_back(word(option.key));
        return {{"enum", {std::move(keys)}}};
    }
    case Kind::Any:
        return {};
    case Kind::Record:
        return recordSchema(type, defaults);
    case Kind::List:
        return arraySchema(valueSchema(*type.item, field, type.item->defaults), 0, field.maxItems);
    case Kind::Grid:
        return arraySchema(arraySchema(numberSchema("integer", field), 1, Grid::maxSide), 1, Grid::maxSide);
    default:
        return {{"type", word("string")}};
    }
}

Node::Object recordSchema(const TypeInfo& type, const void* defaults) {
    Node::Object properties;
    for (const Field& field : type.fields) {
        if (!field.stored)
            continue;
        Node::Object schema = valueSchema(*field.type, field, field.of(defaults));
        schema.insert(schema.begin(), {{"title", {field.label.str()}}, {"description", {field.description.str()}}});
        if (field.type->scalar())
            schema.push_back({"default", *parseJson(writeValue(*field.type, field.of(defaults), {}))});
        properties.push_back({std::string(field.key), {std::move(schema)}});
    }
    return {{"type", word("object")}, {"properties", {std::move(properties)}}};
}

} // namespace

Node schemaOf(const TypeInfo& type) {
    return {recordSchema(type, type.defaults)};
}

} // namespace triptych

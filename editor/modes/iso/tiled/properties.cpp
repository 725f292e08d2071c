#include "editor/modes/iso/tiled/properties.h"

#include <map>

namespace triptych::iso::tiled {
namespace {

constexpr int mostFields = 200; // as a level file may hold
constexpr std::array<std::pair<std::string_view, ValueKind>, 7> kinds{{{"string", ValueKind::Text},
                                                                       {"int", ValueKind::Integer},
                                                                       {"float", ValueKind::Number},
                                                                       {"bool", ValueKind::Flag},
                                                                       {"color", ValueKind::Colour},
                                                                       {"file", ValueKind::File},
                                                                       {"object", ValueKind::Reference}}};

/// Tiled has no lists, points or paths, so those travel as JSON in a string.
bool travelsAsJson(const CustomField& field) {
    return field.list || field.kind == ValueKind::Point || field.kind == ValueKind::Path;
}

std::string_view typeFor(const CustomField& field) {
    const auto found = std::ranges::find(kinds, field.kind, &std::pair<std::string_view, ValueKind>::second);
    return found == kinds.end() || travelsAsJson(field) ? "string" : found->first;
}

std::string_view typeOfValue(const Node& value) {
    return value.as<bool>() ? "bool" : value.as<double>() ? "float" : numberOf(value) ? "int" : "string";
}

Node ourValue(const Property& property, const CustomField& field, const std::string& folder,
              const References& references) {
    const std::string text = property.value.as<std::string>() ? *property.value.as<std::string>() : "";
    const auto resolved = [&](const std::string& path) { return ImageFile::resolved(path, folder).path; };
    if (travelsAsJson(field))
        return AnyValue(parseJson(text).value_or(Node{})).withPaths(resolved).node();
    if (field.kind == ValueKind::Colour && text.size() == 9 && equalIgnoringCase(text.substr(0, 3), "#ff"))
        return {'#' + text.substr(3)};
    if (field.kind == ValueKind::File)
        return Record().text(AnyValue::fileKey, resolved(text)).take();
    if (field.kind == ValueKind::Reference)
        return {references.toOurs(static_cast<int>(std::clamp(numberOf(property.value).value_or(0), 0.0, 1e9)))};
    return property.value;
}

Node theirValue(const CustomField& field, const Node& value, const std::string& folder, const References& references) {
    const AnyValue local =
        AnyValue(value).withPaths([&](const std::string& path) { return ImageFile{path}.relativeTo(folder); });
    if (travelsAsJson(field))
        return {local.text()};
    if (field.kind == ValueKind::Colour)
        return {"#ff" + value.as<std::string>()->substr(1)};
    if (field.kind == ValueKind::File)
        return *local.member(AnyValue::fileKey);
    return field.kind == ValueKind::Reference ? nodeFrom(references.toTheirs(*value.as<std::string>())) : value;
}

} // namespace

std::vector<Property> propertiesOf(const Element& holder) {
    std::vector<Property> all;
    if (const auto* old = holder["properties"].node().as<Node::Object>()) {
        for (const auto& [name, value] : *old) {
            const std::string type = holder["propertytypes"].text(name, typeOfValue(value));
            all.push_back(
                {name, type, value, Record().text("name", name).text("type", type).set("value", value).take()});
        }
        return all;
    }
    for (const Element& property : holder.items("properties"))
        all.push_back({property.text("name"), property.text("type", "string"), property["value"].node(),
                       withoutLines(property.node())});
    return all;
}

Node tagOf(const Element& holder, std::string_view name) {
    const auto* all = holder["properties"].node().as<Node::Array>();
    for (const Node& property : all ? std::span(*all) : std::span<const Node>())
        if (const Node* key = property.find("name"); key && key->as<std::string>() && property.find("value") &&
                                                     *key->as<std::string>() == std::string(tagPrefix).append(name))
            return *property.find("value");
    return {};
}

std::optional<int> wholeTagOf(const Element& holder, std::string_view name, int most) {
    const double value = numberOf(tagOf(holder, name)).value_or(-1);
    return value >= 0 && value <= most ? std::optional(static_cast<int>(value)) : std::nullopt;
}

Node tag(std::string_view name, Node value) {
    const std::string_view type = typeOfValue(value);
    return Record()
        .text("name", std::string(tagPrefix).append(name))
        .text("type", type)
        .set("value", std::move(value))
        .take();
}

AnyValue readValues(const std::vector<Property>& properties, const std::string& folder, const References& references,
                    CustomFields& definitions, Record& kept) {
    std::vector<const Property*> sorted;
    for (const Property& property : properties)
        if (!property.name.starts_with(tagPrefix))
            sorted.push_back(&property);
    std::ranges::stable_sort(sorted, {}, &Property::name);
    AnyValue values;
    for (const Property* property : sorted) {
        const auto kind = std::ranges::find(kinds, property->type, &std::pair<std::string_view, ValueKind>::first);
        const auto known = std::ranges::find(definitions, property->name, &CustomField::key);
        const bool isNew = known == definitions.end();
        const CustomField field =
            isNew ? CustomField{property->name, kind == kinds.end() ? ValueKind::Text : kind->second} : *known;
        const Node value = ourValue(*property, field, folder, references);
        const bool fits = typeFor(field) == property->type && field.accepts(value) && !field.key.empty() &&
                          field.key != AnyValue::fileKey && (!isNew || definitions.size() < mostFields);
        if (fits && isNew)
            definitions.append(field);
        if (fits)
            values.setMember(field.key, value);
        // The value of an enum can be edited, and only the name of its type need be kept.
        if (!fits || property->whole.find("propertytype"))
            kept.append("properties", fits ? Record(property->whole).remove({"value"}).take() : property->whole);
    }
    return values;
}

void writeValues(const CustomFields& definitions, const AnyValue& values, const std::string& folder,
                 const References& references, Record& record) {
    std::map<std::string, Record> byName;
    for (const Node& kept : record.find("properties") ? itemsOf(*record.find("properties")) : Node::Array())
        if (const Node* name = kept.find("name"); name && name->as<std::string>())
            byName.emplace(*name->as<std::string>(), kept);
    for (const CustomField& field : definitions)
        if (values.member(field.key) || !field.initial.empty())
            byName[field.key]
                .text("name", field.key)
                .text("type", typeFor(field))
                .set("value", theirValue(field, field.valueIn(values), folder, references));
    Node::Array all;
    for (auto& [name, property] : byName)
        if (property.find("value"))
            all.push_back(property.take());
    record.list("properties", std::move(all));
}

} // namespace triptych::iso::tiled

#include "runtime/modes/iso/field_edits.h"

#include "runtime/sim/library.h"

namespace triptych::iso {
namespace {

/// Numbers and flags become text, and text that spells one becomes it again.
Node convertedItem(const Node& item, ValueKind kind) {
    if (kind == ValueKind::Text && (numberOf(item) || item.as<bool>()))
        return {AnyValue(item).text()};
    const auto* text = item.as<std::string>();
    if (!text || (kind != ValueKind::Number && kind != ValueKind::Integer && kind != ValueKind::Flag))
        return item;
    const Result<Node> parsed = parseJson(*text);
    return parsed && AnyValue(*parsed).text() == *text ? *parsed : item;
}

Node converted(const Node& value, const CustomField& before, const CustomField& after) {
    if (value.as<std::nullptr_t>() || after.accepts(value))
        return value;
    Node::Array items = before.list ? itemsOf(value) : Node::Array{value};
    for (Node& item : items)
        item = convertedItem(item, after.kind);
    const Node result = after.list || items.size() != 1 ? Node{items} : items[0];
    return after.accepts(result) ? result : value;
}

} // namespace

CustomFields FieldOwner::definitions(const IsoLevel& level) const {
    const Tileset* tileset = kind == Kind::Tiles ? level.tilesets.find(id) : nullptr;
    const ObjectType* type = kind == Kind::Objects ? level.objectTypes.find(id) : nullptr;
    return tileset                ? tileset->customFields
           : type                 ? type->customFields
           : kind == Kind::Level  ? level.customFields
           : kind == Kind::Layers ? level.layerFields
                                  : CustomFields();
}

void FieldOwner::editDefinitions(IsoLevel& level, const std::function<void(CustomFields&)>& change) const {
    if (Tileset* tileset = kind == Kind::Tiles ? level.tilesets.edit(id) : nullptr)
        change(tileset->customFields);
    else if (ObjectType* type = kind == Kind::Objects ? level.objectTypes.edit(id) : nullptr)
        change(type->customFields);
    else if (kind == Kind::Level || kind == Kind::Layers)
        change(kind == Kind::Level ? level.customFields : level.layerFields);
}

void FieldOwner::editValues(IsoLevel& level, const std::function<void(AnyValue&)>& change) const {
    const auto hasValues = [](const auto& thing) { return !thing.values.empty(); };
    const auto edit = [&](auto& thing) { change(thing.values); };
    if (kind == Kind::Level)
        edit(level);
    else if (kind == Kind::Layers)
        level.layers.editIf(hasValues, edit);
    else if (kind == Kind::Objects)
        level.objects.editIf([&](const Object& object) { return hasValues(object) && object.type == id; }, edit);
    else if (Tileset* tileset = level.tilesets.edit(id))
        tileset->tiles.editIf(hasValues, edit);
}

void redefineField(IsoLevel& level, const FieldOwner& owner, int index, CustomField field) {
    const CustomFields all = owner.definitions(level);
    if (index < 0 || index >= all.size())
        return;
    const CustomField& before = all[index];
    if (field.key.empty() || std::ranges::count(all, field.key, &CustomField::key) > 0)
        field.key = before.key;
    // A lone text under this key would be taken for a path, and be changed by a save.
    if (field.key == AnyValue::fileKey && field.kind != ValueKind::File) {
        field.key = "File";
        while (field.key != before.key && std::ranges::count(all, field.key, &CustomField::key) > 0)
            field.key += '_';
    }
    if (field.key != before.key && owner.kind == FieldOwner::Kind::Objects &&
        lenderOf(level, {"objectTypes", owner.id})) {
        field.formerKeys.removeIf([&](const std::string& key) { return key == field.key; });
        field.formerKeys.append(before.key);
    }
    const Node initial = converted(field.initial.node(), before, field);
    field.initial = AnyValue(field.accepts(initial) ? initial : Node{});
    owner.editDefinitions(level, [&](CustomFields& definitions) { definitions.edit(index) = field; });
    owner.editValues(level, [&](AnyValue& values) {
        if (const Node* old = values.member(before.key)) {
            Node value = converted(*old, before, field);
            values.setMember(before.key, {});
            values.setMember(field.key, std::move(value));
        }
    });
}

void removeField(IsoLevel& level, const FieldOwner& owner, int index) {
    const CustomFields all = owner.definitions(level);
    if (index < 0 || index >= all.size())
        return;
    owner.editValues(level, [&](AnyValue& values) { values.setMember(all[index].key, {}); });
    owner.editDefinitions(level, [&](CustomFields& definitions) { definitions.remove(index); });
}

void followRenamedFields(IsoLevel& level, const IsoLevel* earlier) {
    for (const ObjectType& type : List(level.objectTypes)) {
        const auto move = [&](const std::string& from, const std::string& to) {
            const auto defined = [&](const std::string& key) {
                return std::ranges::contains(type.customFields, key, &CustomField::key);
            };
            if (defined(from) || !defined(to))
                return;
            level.objects.editIf(
                [&](const Object& object) {
                    return object.values.member(from) && !object.values.member(to) && object.type == type.id;
                },
                [&](Object& object) {
                    object.values.setMember(to, *object.values.member(from));
                    object.values.setMember(from, {});
                });
        };
        for (const CustomField& field : type.customFields)
            for (const std::string& former : field.formerKeys)
                move(former, field.key);
        if (const ObjectType* old = earlier ? earlier->objectTypes.find(type.id) : nullptr)
            for (const CustomField& field : old->customFields)
                for (const std::string& former : field.formerKeys)
                    move(field.key, former);
    }
}

} // namespace triptych::iso

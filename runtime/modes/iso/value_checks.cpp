#include "runtime/modes/iso/checks.h"
#include "runtime/modes/iso/field_edits.h"

namespace triptych::iso {
namespace {

class ValueChecks {
public:
    ValueChecks(const IsoLevel& level, Problems& problems) : level_(level), problems_(problems) {}

    void run() {
        check({}, level_.values, "values", {});
        for (int index = 0; const Layer& layer : level_.layers)
            check({FieldOwner::Kind::Layers}, layer.values, itemPath("layers", index++) + ".values", Place{layer.id});
        for (int index = 0; const Object& object : level_.objects) {
            if (!object.values.empty())
                check({FieldOwner::Kind::Objects, object.type}, object.values, itemPath("objects", index) + ".values",
                      Place{object.id, object.position});
            ++index;
        }
        for (int set = 0; set < level_.tilesets.size(); ++set)
            for (int index = 0; const TileTraits& traits : level_.tilesets[set].tiles)
                check({FieldOwner::Kind::Tiles, level_.tilesets[set].id}, traits.values,
                      itemPath(itemPath("tilesets", set) + ".tiles", index++) + ".values",
                      Place{level_.tilesets[set].id});
    }

private:
    /// From each thing of that owner that has this very value.
    static Fix removeValue(const FieldOwner& owner, const Node::Member& member) {
        return fixWith<IsoLevel>(tr("Remove the value"),
                                 [owner, key = member.key, wrong = AnyValue(member.value)](IsoLevel& level) {
                                     owner.editValues(level, [&](AnyValue& values) {
                                         if (const Node* value = values.member(key); value && AnyValue(*value) == wrong)
                                             values.setMember(key, {});
                                     });
                                 });
    }

    void check(const FieldOwner& owner, const AnyValue& values, const std::string& where, const Place& place) {
        const auto* members = values.node().as<Node::Object>();
        if (!members && !values.empty())
            problems_.push_back({Severity::Warning, where,
                                 tr("Custom values should be an object, not %1.").arg(values.node().describe()),
                                 place});
        if (!members)
            return;
        const CustomFields definitions = owner.definitions(level_);
        for (const Node::Member& member : *members) {
            const auto field = std::ranges::find(definitions, member.key, &CustomField::key);
            const auto report = [&](const Text& message) {
                problems_.push_back(
                    {Severity::Warning, where + "." + member.key, message, place, removeValue(owner, member)});
            };
            if (field == definitions.end())
                report(tr("There is a value for \"%1\", but no such custom field.").arg(member.key));
            else if (!field->accepts(member.value))
                report(tr("The custom field \"%1\" cannot hold %2.").arg(member.key).arg(member.value.describe()));
            else if (field->kind == ValueKind::Reference)
                for (const Node& item : field->list ? itemsOf(member.value) : Node::Array{member.value})
                    if (const std::string& id = *item.as<std::string>(); !id.empty() && !objectIds().contains({id}))
                        report(tr("%1 refers to \"%2\", which is not in the level.").arg(member.key).arg(id));
        }
    }

    const std::set<Id>& objectIds() {
        if (ids_.empty())
            for (const Object& object : level_.objects)
                ids_.insert(object.id);
        return ids_;
    }

    const IsoLevel& level_;
    Problems& problems_;
    std::set<Id> ids_;
};

} // namespace

void checkCustomValues(const IsoLevel& level, Problems& problems) {
    ValueChecks(level, problems).run();
}

} // namespace triptych::iso

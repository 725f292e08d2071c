#include "runtime/schema/conflict.h"

#include "runtime/schema/json.h"

#include <format>

namespace triptych {
namespace {

bool namesAFile(const TypeInfo& type) {
    return type.kind == Kind::Image || type.kind == Kind::File;
}

bool takeRuns(const Node& runs, const Field& field, Grid& cells) {
    if (!runs.as<Node::Array>())
        return false;
    for (const Node& node : *runs.as<Node::Array>()) {
        const auto* run = node.as<Node::Row>();
        if (!run || run->size() < 3 || (*run)[0] + countOf(*run) - 2 > Grid::maxSide || (*run)[1] >= Grid::maxSide ||
            std::ranges::max(std::span(*run).subspan(2)) > field.maximum)
            return false;
        cells.setRow((*run)[1], std::span(*run).subspan(2), (*run)[0]);
    }
    return true;
}

int indexOfItem(const TypeInfo& type, const void* list, const std::string& name) {
    const Field* identity = identityOf(type);
    for (int index = 0; identity && index < type.size(list); ++index)
        if (nameOfItem(*identity, type.at(list, index)) == name)
            return index;
    return -1;
}

bool takeUnknownKey(const std::string& key, const Node& other, const TypeInfo& type, void* record) {
    AnyValue members({type.unknownKeysOf(record)});
    members.setMember(key, other);
    type.unknownKeys(record) = {
        members.empty() ? nullptr : std::make_shared<const Node::Object>(*members.node().as<Node::Object>())};
    return true;
}

bool take(const Conflict& conflict, int step, const TypeInfo& type, const Field* field, void* value) {
    const int left = conflict.where.size() - step;
    const Node& other = conflict.other.node();
    if (left == 0 && type.kind == Kind::Grid)
        return takeRuns(other, *field, detail::cast<Grid>(value));
    if (left == 0) {
        const Node* given = namesAFile(type) ? other.find(AnyValue::fileKey) : &other;
        return field && given && readValue(*given, type, *field, value, {});
    }
    const std::string& name = conflict.where[step];
    if (const Field* next = type.field(name))
        return take(conflict, step + 1, *next->type, next, next->of(value));
    if (type.kind == Kind::List) {
        const int index = indexOfItem(type, value, name);
        if (index >= 0 && left > 1)
            return take(conflict, step + 1, *type.item, field, type.edit(value, index));
        if (index >= 0)
            type.remove(value, index);
        return left == 1;
    }
    if (left == 1 && type.kind == Kind::Any) {
        detail::cast<AnyValue>(value).setMember(name, other);
        return true;
    }
    return left == 1 && type.kind == Kind::Record && takeUnknownKey(name, other, type, value);
}

} // namespace

std::vector<Option> options(Type<Branch> /*type*/) {
    return {{"ours", tr("Ours")}, {"theirs", tr("Theirs")}};
}

Fields fields(Type<Conflict> /*type*/) {
    return {
        field("where", &Conflict::where, tr("Place"))
            .atMost(limits::nesting)
            .help(tr("The keys and ids that lead to it.")),
        field("otherSide", &Conflict::otherSide, tr("Other side"))
            .help(tr("The side whose version is not in the level.")),
        field("other", &Conflict::other, tr("Other version"))
            .help(tr("Null if that side removed the thing. For a grid, runs of cells as [x, y, value, value…].")),
    };
}

std::string Conflict::path() const {
    return join({where.begin(), where.end()}, ".");
}

Text Conflict::describe() const {
    if (other.empty())
        return otherSide == Branch::Ours ? tr("Merge conflict: we removed this, and they changed or used it.")
                                         : tr("Merge conflict: they removed this, and we changed or used it.");
    const auto* runs = other.node().as<Node::Array>();
    if (const auto* first = runs && !runs->empty() ? runs->front().as<Node::Row>() : nullptr;
        first && first->size() > 2) {
        int cells = 0;
        for (const Node& run : *runs)
            cells += run.itemCount() - 2;
        return tr("Merge conflict: both sides changed the same cells (%1, from %2, %3 on).")
            .arg(cells)
            .arg((*first)[0])
            .arg((*first)[1]);
    }
    return tr("Merge conflict: both sides changed this. The other side has %1.").arg(other.node().describe());
}

const Field* identityOf(const TypeInfo& list) {
    const auto found = std::ranges::find_if(list.item->fields, &Field::isIdentity);
    return found == list.item->fields.end() ? nullptr : &*found;
}

std::string nameOfItem(const Field& identity, const void* item) {
    const void* value = identity.of(item);
    return identity.type->kind == Kind::Id       ? detail::cast<Id>(value).text
           : identity.type->kind == Kind::String ? detail::cast<std::string>(value)
                                                 : writeValue(*identity.type, value, {});
}

AnyValue asOtherSide(const TypeInfo& type, const void* value) {
    const std::string text = writeValue(type, value, {});
    // In this shape a path stays right wherever the level is saved.
    return AnyValue(
        parseJson(namesAFile(type) ? std::format(R"({{"{}": {}}})", AnyValue::fileKey, text) : text).value_or(Node{}));
}

bool takeOtherSide(const Conflict& conflict, const TypeInfo& type, void* record) {
    return take(conflict, 0, type, nullptr, record);
}

} // namespace triptych

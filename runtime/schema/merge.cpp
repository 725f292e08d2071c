#include "runtime/schema/merge.h"

#include "runtime/schema/json.h"

#include <map>

namespace triptych {
namespace {

/// The items of a list, by the field that tells them apart.
class Items {
public:
    Items(const TypeInfo& type, const Field& identity, const void* list) {
        for (int index = 0; index < type.size(list); ++index) {
            const void* item = type.at(list, index);
            order_.push_back(writeScalar(*identity.type, identity.of(item), {}));
            byName_.emplace(order_.back(), item);
        }
    }

    [[nodiscard]] const std::vector<std::string>& order() const { return order_; }
    [[nodiscard]] bool allDiffer() const { return byName_.size() == order_.size(); }
    [[nodiscard]] const void* find(const std::string& name) const {
        const auto found = byName_.find(name);
        return found == byName_.end() ? nullptr : found->second;
    }
    [[nodiscard]] std::vector<std::string> orderOfThoseIn(const Items& other) const {
        std::vector<std::string> shared = order_;
        std::erase_if(shared, [&](const std::string& name) { return !other.find(name); });
        return shared;
    }

private:
    std::vector<std::string> order_;
    std::map<std::string, const void*> byName_;
};

/// All of `leading`, with each item that only `other` has after the one that it follows there.
std::vector<std::string> interleaved(const Items& leading, const Items& other) {
    std::map<std::string, std::vector<std::string>> followers;
    for (std::string before; const std::string& name : other.order()) {
        if (leading.find(name))
            before = name;
        else
            followers[before].push_back(name);
    }
    std::vector<std::string> all = followers[""];
    for (const std::string& name : leading.order()) {
        all.push_back(name);
        all.insert(all.end(), followers[name].begin(), followers[name].end());
    }
    return all;
}

/// False if the items cannot be told apart.
bool applyToItems(const TypeInfo& type, const void* baseList, const void* theirList, void* ourList) {
    const auto identity = std::ranges::find_if(type.item->fields, &Field::isIdentity);
    if (identity == type.item->fields.end())
        return false;
    const std::shared_ptr<const void> before = type.copy(ourList);
    const Items base(type, *identity, baseList);
    const Items theirs(type, *identity, theirList);
    const Items ours(type, *identity, before.get());
    if (!base.allDiffer() || !theirs.allDiffer() || !ours.allDiffer())
        return false;
    const bool reordered = base.orderOfThoseIn(theirs) != theirs.orderOfThoseIn(base);
    type.clear(ourList);
    for (const std::string& name : reordered ? interleaved(theirs, ours) : interleaved(ours, theirs)) {
        const void* was = base.find(name);
        const void* their = theirs.find(name);
        const void* our = ours.find(name);
        if (was && (!their || (!our && type.item->equal(was, their))))
            continue;
        void* item = type.append(ourList);
        type.item->assign(item, our ? our : their);
        if (our && their)
            applyChanges(*type.item, was ? was : type.item->defaults, their, item);
    }
    return true;
}

void applyToMembers(const AnyValue& base, const AnyValue& theirs, AnyValue& ours) {
    for (const AnyValue* side : {&base, &theirs}) {
        for (const Node::Member& member : side->empty() ? Node::Object() : *side->node().as<Node::Object>()) {
            const auto valueIn = [&](const AnyValue& all) {
                return all.member(member.key) ? *all.member(member.key) : Node{};
            };
            if (AnyValue(valueIn(base)) != AnyValue(valueIn(theirs)))
                ours.setMember(member.key, valueIn(theirs));
        }
    }
}

bool holdsMembers(const void* any) {
    const auto& value = *static_cast<const AnyValue*>(any);
    return value.empty() || value.node().as<Node::Object>();
}

} // namespace

void applyChanges(const TypeInfo& type, const void* base, const void* theirs, void* ours) {
    if (type.equal(base, theirs))
        return;
    const bool oursChanged = !type.equal(base, ours);
    if (oursChanged && type.kind == Kind::Record) {
        for (const Field& field : type.fields)
            applyChanges(*field.type, field.of(base), field.of(theirs), field.of(ours));
    } else if (oursChanged && type.kind == Kind::Grid) {
        const auto& was = *static_cast<const Grid*>(base);
        const auto& now = *static_cast<const Grid*>(theirs);
        Grid::forEachDifference(was, now, [&](const IRect& cells) {
            cells.forEach([&](IVec2 cell) {
                if (was.at(cell) != now.at(cell))
                    static_cast<Grid*>(ours)->set(cell, now.at(cell));
            });
        });
    } else if (oursChanged && type.kind == Kind::Any && holdsMembers(base) && holdsMembers(theirs) &&
               holdsMembers(ours)) {
        applyToMembers(*static_cast<const AnyValue*>(base), *static_cast<const AnyValue*>(theirs),
                       *static_cast<AnyValue*>(ours));
    } else if (!oursChanged || type.kind != Kind::List || !applyToItems(type, base, theirs, ours)) {
        type.assign(ours, theirs);
    }
}

} // namespace triptych

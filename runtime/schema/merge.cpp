#include "runtime/schema/merge.h"

#include <map>
#include <set>

namespace triptych {
namespace {

/// The items of a list, by the field that tells them apart.
class Items {
public:
    Items(const TypeInfo& type, const Field& identity, const void* list) {
        for (int index = 0; index < type.size(list); ++index) {
            const void* item = type.at(list, index);
            order_.push_back(nameOfItem(identity, item));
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
    std::unordered_map<std::string, const void*> byName_;
};

/// All of `leading`, with each item that only `other` has after the one that it follows there.
std::vector<std::string> interleaved(const Items& leading, const Items& other) {
    std::map<std::string, std::vector<std::string>> followers;
    std::vector<std::string> all;
    for (std::vector<std::string>* after = &all; const std::string& name : other.order()) {
        if (leading.find(name))
            after = &followers[name];
        else
            after->push_back(name);
    }
    for (const std::string& name : leading.order()) {
        all.push_back(name);
        all.append_range(followers[name]);
    }
    return all;
}

bool holdsMembers(const void* any) {
    const auto& value = detail::cast<AnyValue>(any);
    return value.empty() || value.node().as<Node::Object>();
}

class Merger {
public:
    /// Without a list for the conflicts, they win each.
    explicit Merger(List<Conflict>* conflicts) : conflicts_(conflicts) {}

    void value(const TypeInfo& type, const void* base, const void* theirs, void* ours) {
        if (type.equal(base, theirs) || type.equal(ours, theirs))
            return;
        // A record goes by field even so, since `type` may list only some of them.
        if (type.kind == Kind::Record)
            record(type, base, theirs, ours);
        else if (type.equal(base, ours))
            type.assign(ours, theirs);
        else if (type.kind == Kind::Grid)
            cells(detail::cast<Grid>(base), detail::cast<Grid>(theirs), detail::cast<Grid>(ours));
        else if (type.kind == Kind::Any && holdsMembers(base) && holdsMembers(theirs) && holdsMembers(ours))
            members(detail::cast<AnyValue>(base), detail::cast<AnyValue>(theirs), detail::cast<AnyValue>(ours));
        else if (type.kind != Kind::List || !list(type, base, theirs, ours))
            conflicts_ ? note(Branch::Theirs, asOtherSide(type, theirs)) : type.assign(ours, theirs);
    }

private:
    void note(Branch side, AnyValue other) { conflicts_->append({where_, side, std::move(other)}); }
    template <class Work>
    void under(std::string_view step, const Work& work) {
        where_.append(std::string(step));
        work();
        where_.remove(where_.size() - 1);
    }

    void record(const TypeInfo& type, const void* base, const void* theirs, void* ours) {
        for (const Field& field : type.fields)
            under(field.key, [&] { value(*field.type, field.of(base), field.of(theirs), field.of(ours)); });
        const auto unknown = [&](const void* side) { return AnyValue({type.unknownKeysOf(side)}); };
        if (unknown(base) == unknown(theirs))
            return;
        AnyValue merged = unknown(ours);
        members(unknown(base), unknown(theirs), merged);
        type.unknownKeys(ours) = {
            merged.empty() ? nullptr : std::make_shared<const Node::Object>(*merged.node().as<Node::Object>())};
    }

    void members(const AnyValue& base, const AnyValue& theirs, AnyValue& ours) {
        std::set<std::string> keys;
        for (const AnyValue* side : {&base, &theirs})
            for (const Node::Member& member : side->empty() ? Node::Object() : *side->node().as<Node::Object>())
                keys.insert(member.key);
        for (const std::string& key : keys) {
            const auto in = [&](const AnyValue& all) { return all.member(key) ? *all.member(key) : Node{}; };
            const AnyValue their(in(theirs));
            const AnyValue our(in(ours));
            if (AnyValue(in(base)) == their || our == their)
                continue;
            if (conflicts_ && our != AnyValue(in(base)))
                under(key, [&] { note(Branch::Theirs, their); });
            else
                ours.setMember(key, in(theirs));
        }
    }

    void cells(const Grid& base, const Grid& theirs, Grid& ours) {
        Node::Array runs;
        Node::Row* run = nullptr;
        Grid::forEachDifference(base, theirs, [&](const IRect& area) {
            area.forEach([&](IVec2 cell) {
                const Grid::Value their = theirs.at(cell);
                if (their == base.at(cell) || their == ours.at(cell))
                    return;
                if (!conflicts_ || ours.at(cell) == base.at(cell)) {
                    ours.set(cell, their);
                    return;
                }
                if (!run || IVec2((*run)[0] + countOf(*run) - 2, (*run)[1]) != cell)
                    run = &runs.emplace_back().value.emplace<Node::Row>(
                        {static_cast<Grid::Value>(cell.x), static_cast<Grid::Value>(cell.y)});
                run->push_back(their);
            });
        });
        if (!runs.empty())
            note(Branch::Theirs, AnyValue({std::move(runs)}));
    }

    /// False if the two sides' changes cannot be told apart.
    bool list(const TypeInfo& type, const void* base, const void* theirs, void* ours) {
        if (type.item->kind == Kind::Id) {
            references(detail::cast<List<Id>>(base), detail::cast<List<Id>>(theirs), detail::cast<List<Id>>(ours));
            return true;
        }
        return (identityOf(type) && items(type, base, theirs, ours)) || sequence(type, base, theirs, ours);
    }

    static void references(const List<Id>& base, const List<Id>& theirs, List<Id>& ours) {
        const auto has = [](const List<Id>& ids, const Id& id) { return std::ranges::contains(ids, id); };
        ours.removeIf([&](const Id& id) { return has(base, id) && !has(theirs, id); });
        for (const Id& id : theirs)
            if (!has(base, id) && !has(ours, id))
                ours.append(id);
    }

    /// For items that only their order tells apart, such as the points of a path.
    static bool sequence(const TypeInfo& type, const void* base, const void* theirs, void* ours) {
        const Splice our = spliceBetween(type, base, ours);
        const Splice their = spliceBetween(type, base, theirs);
        const bool oursFirst = our.at < their.at;
        const Splice& first = oursFirst ? our : their;
        if (our.at == their.at || first.at + first.removed > std::max(our.at, their.at))
            return false;
        const int at = their.at + (oursFirst ? our.added - our.removed : 0);
        for (int index = 0; index < their.removed; ++index)
            type.remove(ours, at);
        for (int index = 0; index < their.added; ++index)
            type.item->assign(type.insert(ours, at + index), type.at(theirs, their.at + index));
        return true;
    }

    bool items(const TypeInfo& type, const void* baseList, const void* theirList, void* ourList) {
        const std::shared_ptr<const void> before = type.copy(ourList);
        const Items base(type, *identityOf(type), baseList);
        const Items theirs(type, *identityOf(type), theirList);
        const Items ours(type, *identityOf(type), before.get());
        if (!base.allDiffer() || !theirs.allDiffer() || !ours.allDiffer())
            return false;
        const bool reordered = base.orderOfThoseIn(theirs) != theirs.orderOfThoseIn(base);
        type.clear(ourList);
        for (const std::string& name : reordered ? interleaved(theirs, ours) : interleaved(ours, theirs)) {
            const void* was = base.find(name);
            const void* their = theirs.find(name);
            const void* our = ours.find(name);
            const void* kept = our ? our : their;
            const bool removed = was && (!our || !their);
            if (removed && (type.item->equal(was, kept) || (!conflicts_ && !their)))
                continue;
            void* item = type.append(ourList);
            type.item->assign(item, kept);
            if (removed && conflicts_)
                under(name, [&] { note(our ? Branch::Theirs : Branch::Ours, {}); });
            else if (our && their)
                under(name, [&] { value(*type.item, was ? was : type.item->defaults, their, item); });
        }
        return true;
    }

    List<Conflict>* conflicts_;
    List<std::string> where_;
};

} // namespace

void applyChanges(const TypeInfo& type, const void* base, const void* theirs, void* ours) {
    Merger(nullptr).value(type, base, theirs, ours);
}

List<Conflict> merge(const TypeInfo& type, const void* base, const void* theirs, void* ours) {
    List<Conflict> conflicts;
    Merger(&conflicts).value(type, base, theirs, ours);
    return conflicts;
}

} // namespace triptych

#include "runtime/sim/level_merge.h"

#include "runtime/schema/json.h"
#include "runtime/schema/merge.h"
#include "runtime/schema/references.h"

#include <ranges>
#include <set>

namespace triptych {
namespace {

/// A list that numbers count in, such as the tiles. Two branches give the same new number to different things, so
/// all three versions are brought to one numbering before they are compared.
class Table {
public:
    explicit Table(const Field& field) : field_(field), type_(*field.type) {}

    /// Fails if there are not numbers enough.
    bool align(Level& base, Level& theirs, Level& ours) {
        void* all = field_.of(ours.record());
        for (int index = 0; index < type_.size(all); ++index) {
            numbers_.try_emplace(writeValue(*type_.item, type_.at(all, index), {}), index + 1);
        }
        const int ownCount = type_.size(all);
        const Renumbering their = adopt(theirs, all);
        const Renumbering old = adopt(base, all);
        const std::set<int> inTheirs(std::from_range, their);
        const std::set<int> inBase(std::from_range, old);
        for (int number = 1; number <= type_.size(all); ++number) {
            const bool our = number <= ownCount;
            const bool wanted =
                inBase.contains(number) ? our && inTheirs.contains(number) : our || inTheirs.contains(number);
            if (!wanted)
                removed_.insert(number);
        }
        type_.assign(field_.of(theirs.record()), all);
        type_.assign(field_.of(base.record()), all);
        return type_.size(all) <= field_.maxItems;
    }

    /// Takes out what either side has removed, unless the result still uses it.
    void prune(Level& merged) const {
        if (removed_.empty())
            return;
        const std::vector<bool> used = numbersInUse(merged.type(), merged.record(), field_.key, merged.gridSize());
        void* all = field_.of(merged.record());
        Renumbering numbers(toIndex(type_.size(all) + 1));
        for (int number = 1, kept = 0; number < countOf(numbers); ++number) {
            if (used[toIndex(number)] || !removed_.contains(number))
                numbers[toIndex(number)] = ++kept;
            else
                type_.remove(all, kept);
        }
        renumber(merged.type(), merged.record(), field_.key, numbers, merged.gridSize());
    }

private:
    /// Renumbers a side, adding to `all` what only it has.
    Renumbering adopt(Level& side, void* all) {
        const void* own = field_.of(side.record());
        Renumbering numbers{0};
        bool same = true;
        for (int index = 0; index < type_.size(own); ++index) {
            const void* item = type_.at(own, index);
            const bool inPlace = index < type_.size(all) && type_.item->equal(item, type_.at(all, index));
            const auto [entry, isNew] = numbers_.try_emplace(writeValue(*type_.item, item, {}), type_.size(all) + 1);
            if (isNew)
                type_.item->assign(type_.append(all), item);
            numbers.push_back(inPlace ? index + 1 : entry->second);
            same = same && numbers.back() == index + 1;
        }
        if (!same)
            renumber(side.type(), side.record(), field_.key, numbers, side.gridSize());
        return numbers;
    }

    const Field& field_;
    const TypeInfo& type_;
    std::map<std::string, int> numbers_;
    std::set<int> removed_;
};

/// In the level's order, since one table's items may count in an earlier one.
std::vector<Table> tablesOf(const TypeInfo& type) {
    std::vector<Table> tables;
    for (const Field& field : type.fields)
        if (std::ranges::contains(type.fields, field.key, &Field::numbering))
            tables.emplace_back(field);
    return tables;
}

/// Whether the cells of `base` are no longer where they were, or no longer all there.
bool displaces(const Level& base, const Level& side) {
    if (side.gridSize() == base.gridSize())
        return false;
    const IRect old{IVec2(0), base.gridSize()};
    bool moved = glm::min(side.gridSize(), base.gridSize()) != base.gridSize();
    for (const Field& field : base.type().fields)
        if (field.type->kind == Kind::Grid)
            Grid::forEachDifference(detail::cast<Grid>(field.of(base.record())),
                                    detail::cast<Grid>(field.of(side.record())),
                                    [&](const IRect& cells) { moved = moved || !cells.intersected(old).empty(); });
    return moved;
}

/// Whether a side has changed a grid, or any list but those of definitions: anything that may have a place.
bool placesAnything(const Level& base, const Level& side) {
    return std::ranges::any_of(base.type().fields, [&](const Field& field) {
        return (field.type->kind == Kind::Grid || (field.type->kind == Kind::List && !field.holdsDefinitions)) &&
               !field.type->equal(field.of(base.record()), field.of(side.record()));
    });
}

std::set<Reference> danglingIn(const Level& level) {
    std::set<Reference> dangling(std::from_range, referencesIn(level.type(), level.record()) | std::views::keys);
    for (const Field& list : level.type().fields)
        for (int index = 0; list.type->kind == Kind::List && index < list.type->size(list.of(level.record())); ++index)
            dangling.erase({list.key, idOf(*list.type->item, list.type->at(list.of(level.record()), index))});
    return dangling;
}

/// One side may remove a thing that the other has begun to use. What a side itself lacks and uses is in a library.
void restoreWhatIsUsed(const Level& ours, const Level& theirs, Level& merged) {
    std::set<Reference> settled = danglingIn(ours);
    settled.merge(danglingIn(theirs));
    for (bool again = true; std::exchange(again, false);) {
        for (const Reference& reference : danglingIn(merged)) {
            const void* our = reference.find(ours.type(), ours.record());
            const void* item = our ? our : reference.find(theirs.type(), theirs.record());
            if (!settled.insert(reference).second || !item)
                continue;
            const Field& list = *merged.type().field(reference.list);
            list.type->item->assign(list.type->append(list.of(merged.record())), item);
            merged.conflicts.append({{std::string(list.key), reference.id.text}, our ? Branch::Theirs : Branch::Ours});
            again = true;
        }
    }
}

} // namespace

Result<std::shared_ptr<Level>> mergeLevels(const Level& base, const Level& ours, const Level& theirs) {
    for (const Level* other : {&base, &theirs})
        if (&other->mode() != &ours.mode() || other->isLibrary != ours.isLibrary)
            return fail(tr("the two sides are not the same kind of level"), "mode");
    if (base.sameAs(ours) || ours.sameAs(theirs))
        return theirs.clone();
    if (base.sameAs(theirs))
        return ours.clone();
    if ((displaces(base, ours) && placesAnything(base, theirs)) ||
        (displaces(base, theirs) && placesAnything(base, ours)))
        return fail(
            tr("one side has resized or turned the map and the other has edited it, so their cells do not match"),
            "width");
    const std::shared_ptr<Level> old = base.clone();
    const std::shared_ptr<Level> their = theirs.clone();
    std::shared_ptr<Level> merged = ours.clone();
    std::vector<Table> tables = tablesOf(ours.type());
    for (Table& table : tables)
        if (!table.align(*old, *their, *merged))
            return fail(tr("the two sides together use more tiles than a level can hold"));
    // Conflicts that are left from earlier merges have no ids to go by.
    List<Conflict> earlier = ours.conflicts;
    earlier.removeIf([&](const Conflict& one) {
        return std::ranges::contains(base.conflicts, one) && !std::ranges::contains(theirs.conflicts, one);
    });
    for (const Conflict& one : theirs.conflicts)
        if (!std::ranges::contains(base.conflicts, one) && !std::ranges::contains(earlier, one))
            earlier.append(one);
    old->conflicts = their->conflicts = merged->conflicts = earlier;
    for (const Conflict& conflict : merge(ours.type(), old->record(), their->record(), merged->record()))
        merged->conflicts.append(conflict);
    // A conflict may hold numbers, which must keep their meaning.
    if (merged->conflicts.empty())
        for (const Table& table : tables | std::views::reverse)
            table.prune(*merged);
    restoreWhatIsUsed(ours, theirs, *merged);
    return merged;
}

} // namespace triptych

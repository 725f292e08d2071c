#include "runtime/schema/references.h"

namespace triptych {
namespace {

/// The grids and lists of numbers that count in `list`.
std::vector<std::pair<Path, Kind>> holdersOfNumbers(const TypeInfo& type, const void* level, std::string_view list) {
    std::vector<std::pair<Path, Kind>> holders;
    forEachRecord(type, level, [&](const TypeInfo& holder, const void* /*record*/, const Path& path) {
        for (const Field& field : holder.fields)
            if (field.numbering == list)
                holders.emplace_back(path / field.key, field.type->kind);
    });
    return holders;
}

} // namespace

const void* Reference::find(const TypeInfo& type, const void* level) const {
    const Field& field = *type.field(list);
    const int index = field.type->indexOf(field.of(level), id);
    return index < 0 ? nullptr : field.type->at(field.of(level), index);
}

void* Reference::edit(const TypeInfo& type, void* level) const {
    const Field& field = *type.field(list);
    const int index = field.type->indexOf(field.of(level), id);
    return index < 0 ? nullptr : field.type->edit(field.of(level), index);
}

std::map<Reference, int> referencesIn(const TypeInfo& type, const void* record) {
    std::map<Reference, int> counts;
    forEachRecord(type, record, [&](const TypeInfo& holder, const void* held, const Path& /*path*/) {
        for (const Field& field : holder.fields) {
            if (field.target.empty())
                continue;
            if (field.type->kind == Kind::List)
                for (const Id& id : detail::cast<List<Id>>(field.of(held)))
                    ++counts[{field.target, id}];
            else if (const auto& id = detail::cast<Id>(field.of(held)); !id.empty())
                ++counts[{field.target, id}];
        }
    });
    return counts;
}

void renumber(const TypeInfo& type, void* level, std::string_view list, const Renumbering& numbers, IVec2 gridSize) {
    const auto change = [&]<class Number>(Number& number) {
        if (number < countOf(numbers))
            number = static_cast<Number>(numbers[toIndex(number)]);
    };
    std::vector<Grid::Value> row(toIndex(gridSize.x));
    for (const auto& [path, kind] : holdersOfNumbers(type, level, list)) {
        void* holder = path.edit(type, level);
        if (kind == Kind::List)
            detail::cast<List<int>>(holder).editEach(change);
        for (int y = 0; kind == Kind::Grid && y < gridSize.y; ++y) {
            detail::cast<Grid>(holder).copyRow(y, row);
            std::ranges::for_each(row, change);
            detail::cast<Grid>(holder).setRow(y, row);
        }
    }
}

std::vector<bool> numbersInUse(const TypeInfo& type, const void* level, std::string_view list, IVec2 gridSize) {
    std::vector<bool> used(std::size_t{UINT16_MAX} + 1);
    const auto use = [&](int number) { used[toIndex(number)] = true; };
    std::vector<Grid::Value> row(toIndex(gridSize.x));
    for (const auto& [path, kind] : holdersOfNumbers(type, level, list)) {
        const void* holder = path.find(type, level);
        if (kind == Kind::List)
            std::ranges::for_each(detail::cast<List<int>>(holder), use);
        for (int y = 0; kind == Kind::Grid && y < gridSize.y; ++y) {
            detail::cast<Grid>(holder).copyRow(y, row);
            std::ranges::for_each(row, use);
        }
    }
    return used;
}

} // namespace triptych

#include "tests/fuzz/wild.h"

#include "runtime/schema/path.h"

namespace triptych::test {
namespace {

class Wild {
public:
    Wild(Level& level, Random& random) : level_(level), random_(random) {}

    void run() {
        // By type first, or the many objects of a level would get all the attention.
        std::vector<std::pair<const TypeInfo*, std::vector<Path>>> records;
        forEachRecord(level_.storedType(), level_.record(),
                      [&](const TypeInfo& type, const void* record, const Path& path) {
                          auto known = std::ranges::find(records, &type, [](const auto& entry) { return entry.first; });
                          if (known == records.end())
                              known = records.insert(known, {&type, {}});
                          known->second.push_back(path);
                          ids_.push_back(idOf(type, record));
                      });
        const auto& [type, paths] = random_.chance(0.2) ? records.front() : pick(records);
        const Field& field = pick(type->fields);
        if (field.stored && field.key != "libraries")
            change(*field.type, field, field.of(pick(paths).edit(level_.type(), level_.record())));
    }

private:
    template <class Items>
    const typename Items::value_type& pick(const Items& items) {
        return items[toIndex(random_.below(countOf(items)))];
    }

    double number(const Field& field) {
        const double anywhere = random_.between(field.minimum, field.maximum);
        const double usual = random_.between(-3, 20);
        const double value =
            pick(std::array{field.minimum, field.maximum, anywhere, usual, usual, 0.0, 1.0, 1e-300, -1e-9, 0.5});
        return std::clamp(value, field.minimum, field.maximum);
    }
    int whole(const Field& field) { return roundToInt(number(field)); }

    Scalar scalar(const TypeInfo& type, const Field& field) {
        switch (type.kind) {
        case Kind::Flag:
            return random_.chance(0.5);
        case Kind::Integer:
            return whole(field);
        case Kind::Number:
            return number(field);
        case Kind::String:
            return std::string(pick(std::array{"", "<b>x</b>", "=1+1", "../../x", "0 4 7 999", "섬\n%1", "file"}));
        case Kind::Id:
            return pick(ids_);
        case Kind::Seed:
            return Seed{random_.bits()};
        case Kind::Colour:
            return Colour::rgb(static_cast<std::uint32_t>(random_.bits()));
        case Kind::Image:
            return ImageFile{pick(std::array{"", "builtin:iso/hero", "builtin:iso/props", "builtin:icons/app",
                                             "builtin:x", "/gone.png"})};
        case Kind::IntPoint: {
            const int x = whole(field);
            return IVec2(x, whole(field));
        }
        case Kind::Point: {
            const double x = number(field);
            return Vec2(x, number(field));
        }
        case Kind::File:
            return LinkedFile{pick(std::array{"", "/gone.json"})};
        case Kind::Any:
            return AnyValue(*parseJson(pick(std::array{"null", "7", "[[1e9, 2], [3]]", R"({"a": [1, 2], "file": 3})",
                                                       R"({"a": {"file": "/x"}})"})));
        default:
            return random_.below(countOf(type.options));
        }
    }

    void list(const TypeInfo& type, const Field& field, void* items) {
        const int size = type.size(items);
        const int index = random_.below(size);
        const int way = size == 0 ? 0 : random_.below(8);
        if (way == 0 && size < field.maxItems) {
            void* added = type.append(items);
            if (const Field* id = type.item->field("id"))
                id->type->set(id->of(added), Id::fromBits(random_.bits()));
        } else if (way <= 2 && size < field.maxItems) {
            const std::shared_ptr<const void> before = type.copy(items);
            void* copy = type.insert(items, index);
            type.item->assign(copy, type.at(before.get(), index));
            if (const Field* id = way == 1 ? type.item->field("id") : nullptr)
                id->type->set(id->of(copy), Id::fromBits(random_.bits()));
        } else if (way == 3) {
            type.clear(items);
        } else if (way > 5 && type.item->kind != Kind::Record) {
            change(*type.item, field, type.edit(items, index));
        } else {
            type.remove(items, index);
        }
    }

    void change(const TypeInfo& type, const Field& field, void* value) {
        if (type.scalar()) {
            type.set(value, scalar(type, field));
        } else if (type.kind == Kind::List) {
            list(type, field, value);
        } else if (type.kind == Kind::Grid) {
            const int x = random_.below(level_.gridSize().x);
            const IVec2 corner(x, random_.below(level_.gridSize().y));
            const auto fill = static_cast<Grid::Value>(whole(field));
            IRect::at(corner, IVec2(1 + random_.below(6)))
                .intersected({IVec2(0), level_.gridSize()})
                .forEach([&](IVec2 cell) { detail::cast<Grid>(value).set(cell, fill); });
        }
    }

    Level& level_;
    Random& random_;
    std::vector<Id> ids_;
};

} // namespace

void changeWildly(Level& level, Random& random) {
    Wild(level, random).run();
}

} // namespace triptych::test

#pragma once

#include "runtime/core/grid.h"
#include "runtime/core/list.h"
#include "runtime/core/values.h"
#include "runtime/schema/any_value.h"

#include <functional>
#include <memory>
#include <optional>

// A field is declared once, in a `fields(Type<T>)` function beside its struct. The templates here only erase its
// type: reading, writing, checking, the schema and the inspector are ordinary code that walks a TypeInfo.

namespace triptych {

template <class T>
struct Type {};

/// The keys of a record that no field describes. They are kept, so that a save loses nothing.
struct UnknownKeys {
    std::shared_ptr<const Node::Object> members;
    bool operator==(const UnknownKeys& other) const { return members == other.members || text() == other.text(); }

private:
    [[nodiscard]] std::string text() const;
};

/// The value of a field that has no parts to be visited. An enumerator is its index.
using Scalar =
    std::variant<bool, int, double, std::string, Id, Seed, Colour, ImageFile, IVec2, Vec2, LinkedFile, AnyValue>;

/// The first twelve are in the order of Scalar's alternatives.
enum class Kind {
    Flag,
    Integer,
    Number,
    String,
    Id,
    Seed,
    Colour,
    Image,
    IntPoint,
    Point,
    File,
    Any,
    Choice,
    Record,
    List,
    Grid
};

/// One enumerator: `options(Type<Enum>)` lists them in order.
struct Option {
    std::string_view key;
    Text label;
};

struct TypeInfo;

struct Field {
    std::string_view key;
    Text label;
    const TypeInfo* type = nullptr;
    std::function<void*(void*)> locate;
    Text description{};
    Text unitName{};
    Text unitNameForOne{};
    /// For numbers, points, grids and the numbers in lists.
    double minimum = -1e9;
    double maximum = 1e9;
    /// The part of the range that a slider covers. No slider if it is empty.
    double sliderMinimum = 0;
    double sliderMaximum = 0;
    int maxItems = 10'000;
    /// The key of the level's list in which this id is found.
    std::string_view target{};
    /// The key of the level's list that these numbers count in, from 1. 0 is none.
    std::string_view numbering{};
    /// Says from its record whether the field has any effect at present.
    std::function<bool(const void*)> applies{};
    bool mayBeEmpty = false;
    bool inInspector = true;
    bool affectsPlay = true;
    bool alwaysWritten = true;
    bool isIdentity = false;
    bool stored = true;
    bool holdsDefinitions = false;

    [[nodiscard]] void* of(void* record) const { return locate(record); }
    [[nodiscard]] const void* of(const void* record) const { return locate(const_cast<void*>(record)); }

    Field help(Text text) && { return set(description, std::move(text)); }
    Field unit(Text several, Text one = {}) && {
        unitNameForOne = one.empty() ? several : std::move(one);
        return set(unitName, std::move(several));
    }
    Field range(double low, double high) && {
        minimum = low;
        maximum = high;
        return std::move(*this).slider(low, high);
    }
    Field slider(double low, double high) && {
        sliderMinimum = low;
        return set(sliderMaximum, high);
    }
    Field noSlider() && { return std::move(*this).slider(0, 0); }
    Field atMost(int items) && { return set(maxItems, items); }
    Field refersTo(std::string_view list) && { return set(target, list); }
    Field countsIn(std::string_view list) && { return set(numbering, list); }
    Field optional() && { return set(mayBeEmpty, true); }
    template <class Record>
    Field onlyIf(bool (*condition)(const Record&)) && {
        applies = [condition](const void* record) { return condition(*static_cast<const Record*>(record)); };
        return std::move(*this);
    }
    /// Edited by tools and panels, not by the inspector.
    Field hidden() && { return set(inInspector, false); }
    /// Left out of the file while it has its default, as it does in most records.
    Field sparse() && { return set(alwaysWritten, false); }
    /// Changes the picture only, so a replay still verifies after it is edited.
    Field cosmetic() && { return set(affectsPlay, false); }

    /// Tells the items of a list apart.
    Field identity() && { return set(isIdentity, true); }
    /// Known only while the level is open: files and the schema do not have it.
    Field transient() && { return set(stored, false).sparse(); }
    /// A list of the level whose items may live in a library.
    Field definitions() && { return set(holdsDefinitions, true); }

private:
    template <class T>
    Field set(T& setting, T value) {
        setting = std::move(value);
        return std::move(*this);
    }
};

using Fields = std::vector<Field>;

struct TypeInfo {
    Kind kind = Kind::Flag;
    bool (*equal)(const void*, const void*) = nullptr;

    void (*assign)(void*, const void*) = nullptr;

    // Scalars
    Scalar (*get)(const void*) = nullptr;
    void (*set)(void*, const Scalar&) = nullptr;
    std::vector<Option> options;

    // Records
    Fields fields;
    const void* defaults = nullptr;
    UnknownKeys& (*unknownKeys)(void*) = nullptr;

    // Lists
    const TypeInfo* item = nullptr;
    int (*size)(const void*) = nullptr;
    const void* (*at)(const void*, int) = nullptr;
    void* (*edit)(void*, int) = nullptr;
    void* (*append)(void*) = nullptr;
    void* (*insert)(void*, int) = nullptr;
    void (*remove)(void*, int) = nullptr;
    void (*clear)(void*) = nullptr;
    std::shared_ptr<const void> (*copy)(const void*) = nullptr;

    [[nodiscard]] bool scalar() const { return get != nullptr; }
    /// Whatever the case of the key's letters.
    [[nodiscard]] const Field* field(std::string_view key) const;
    [[nodiscard]] const Node::Object& unknownKeysOf(const void* record) const;
    /// In a list of records: the index of the one with this id, or -1.
    [[nodiscard]] int indexOf(const void* list, const Id& id) const;
};

template <class T>
const TypeInfo& typeOf();

namespace detail {

template <class T>
const T& cast(const void* value) {
    return *static_cast<const T*>(value);
}

template <class T>
T& cast(void* value) {
    return *static_cast<T*>(value);
}

template <class Item>
void describeList(TypeInfo& type, Type<List<Item>> /*list*/) {
    type.kind = Kind::List;
    type.item = &typeOf<Item>();
    type.size = [](const void* list) { return cast<List<Item>>(list).size(); };
    type.at = [](const void* list, int index) -> const void* { return &cast<List<Item>>(list)[index]; };
    type.edit = [](void* list, int index) -> void* { return &cast<List<Item>>(list).edit(index); };
    type.append = [](void* list) -> void* { return &cast<List<Item>>(list).append(Item{}); };
    type.insert = [](void* list, int index) -> void* {
        cast<List<Item>>(list).insert(index, Item{});
        return &cast<List<Item>>(list).edit(index);
    };
    type.remove = [](void* list, int index) { cast<List<Item>>(list).remove(index); };
    type.copy = [](const void* list) -> std::shared_ptr<const void> {
        return std::make_shared<List<Item>>(cast<List<Item>>(list));
    };
    type.clear = [](void* list) { cast<List<Item>>(list) = {}; };
}

template <class T>
TypeInfo describe() {
    TypeInfo type;
    type.equal = [](const void* a, const void* b) { return cast<T>(a) == cast<T>(b); };
    type.assign = [](void* to, const void* from) { cast<T>(to) = cast<T>(from); };
    if constexpr (std::is_same_v<T, Grid>) {
        type.kind = Kind::Grid;
    } else if constexpr (std::is_enum_v<T>) {
        type.kind = Kind::Choice;
        type.options = options(Type<T>{});
        type.get = [](const void* value) { return Scalar(static_cast<int>(cast<T>(value))); };
        type.set = [](void* value, const Scalar& index) { cast<T>(value) = static_cast<T>(std::get<int>(index)); };
    } else if constexpr (requires(T record) { record.unknown; }) {
        static const T defaults{};
        type.kind = Kind::Record;
        type.fields = fields(Type<T>{});
        type.defaults = &defaults;
        type.unknownKeys = [](void* record) -> UnknownKeys& { return cast<T>(record).unknown; };
    } else if constexpr (requires(T list) {
                             list.begin();
                             list.edit(0);
                         }) {
        describeList(type, Type<T>{});
    } else {
        type.kind = static_cast<Kind>(Scalar(std::in_place_type<T>).index());
        type.get = [](const void* value) { return Scalar(std::in_place_type<T>, cast<T>(value)); };
        type.set = [](void* value, const Scalar& scalar) { cast<T>(value) = std::get<T>(scalar); };
    }
    return type;
}

} // namespace detail

template <class T>
const TypeInfo& typeOf() {
    static const TypeInfo type = detail::describe<T>();
    return type;
}

template <class Record, class Member>
Field field(std::string_view key, Member Record::* member, Text label) {
    return {key, std::move(label), &typeOf<Member>(),
            [member](void* record) -> void* { return &(detail::cast<Record>(record).*member); }};
}

/// The `id` of a thing in a list. Checks report one that is missing or used twice.
template <class Record>
Field idField() {
    return field("id", &Record::id, tr("Id"))
        .identity()
        .hidden()
        .help(tr("Unique in its list. Other things refer to it."));
}

template <class Record>
Field nameField() {
    return field("name", &Record::name, tr("Name")).cosmetic().help(tr("What the editor calls it."));
}

/// Empty if such records have none.
Id idOf(const TypeInfo& type, const void* record);

/// The scalar under `key` in a record, if the record has such a field.
template <class T>
std::optional<T> scalarOf(const TypeInfo& type, const void* record, std::string_view key) {
    const Field* found = type.field(key);
    return found ? std::optional(std::get<T>(found->type->get(found->of(record)))) : std::nullopt;
}

} // namespace triptych

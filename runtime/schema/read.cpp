#include "runtime/schema/json.h"

#include <charconv>

namespace triptych {
namespace {

constexpr std::size_t longestText = 10'000;

class Reader {
public:
    Reader(const JsonContext& context, Path path) : context_(context), path_(std::move(path)) {}

    Result<> read(const Node& node, const TypeInfo& type, const Field& field, void* value) {
        switch (type.kind) {
        case Kind::Record:
            return record(node, type, value, {});
        case Kind::List:
            return list(node, type, field, value);
        case Kind::Grid:
            return grid(node, field, *static_cast<Grid*>(value));
        default:
            return scalar(node, type, field).transform([&](const Scalar& read) { type.set(value, read); });
        }
    }

    Result<> record(const Node& node, const TypeInfo& type, void* value,
                    const std::vector<std::string_view>& reserved) {
        const auto* members = node.as<Node::Object>();
        if (!members)
            return expected(tr("an object"), node);
        std::vector<const Node*> given(type.fields.size());
        std::vector<const Node*> givenReserved(reserved.size());
        Node::Object unknown;
        for (const Node::Member& member : *members) {
            const auto named = [&](std::string_view key) { return equalIgnoringCase(key, member.key); };
            const Node** slot = nullptr;
            if (const Field* field = type.field(member.key); field && field->stored)
                slot = &given[static_cast<std::size_t>(field - type.fields.data())];
            else if (const auto key = std::ranges::find_if(reserved, named); key != reserved.end())
                slot = &givenReserved[static_cast<std::size_t>(key - reserved.begin())];
            if (!slot)
                unknown.push_back(member);
            else if (std::exchange(*slot, &member.value))
                return fail(tr("this key is given twice"), (path_ / member.key).text());
        }
        if (!unknown.empty())
            type.unknownKeys(value).members = std::make_shared<const Node::Object>(std::move(unknown));
        // Plain fields first, since a grid's size is among them.
        for (const bool plain : {true, false}) {
            for (std::size_t i = 0; i < given.size(); ++i) {
                const Field& field = type.fields[i];
                if (!given[i] || field.type->scalar() != plain)
                    continue;
                path_.push(field.key);
                if (auto done = read(*given[i], *field.type, field, field.of(value)); !done)
                    return done;
                path_.pop();
            }
        }
        return {};
    }

private:
    [[nodiscard]] std::unexpected<Error> refuse(Text cause) const { return fail(std::move(cause), path_.text()); }
    [[nodiscard]] std::unexpected<Error> expected(const Text& what, const Node& found) const {
        return refuse(tr("expected %1, found %2").arg(what).arg(found.describe()));
    }

    [[nodiscard]] Result<double> number(const Node& node, const Field& field, bool whole) const {
        const auto* integer = node.as<std::int64_t>();
        const auto* real = whole ? nullptr : node.as<double>();
        const double value = integer ? static_cast<double>(*integer) : real ? *real : NAN;
        if (value >= field.minimum && value <= field.maximum)
            return value;
        const Text what = whole ? tr("a whole number from %1 to %2") : tr("a number from %1 to %2");
        return expected(what.arg(field.minimum).arg(field.maximum), node);
    }

    [[nodiscard]] Result<Vec2> point(const Node& node, const Field& field, bool whole) const {
        Node::Array scratch;
        const Node::Array* parts = node.itemCount() == 2 ? node.items(scratch) : nullptr;
        if (!parts)
            return expected(tr("a point, as [x, y]"), node);
        return number((*parts)[0], field, whole).and_then([&](double x) {
            return number((*parts)[1], field, whole).transform([&](double y) { return Vec2(x, y); });
        });
    }

    [[nodiscard]] Result<Scalar> choice(const Node& node, const TypeInfo& type) const {
        std::vector<std::string> keys;
        for (const Option& option : type.options) {
            if (const auto* text = node.as<std::string>(); text && equalIgnoringCase(*text, option.key))
                return Scalar(countOf(keys));
            keys.emplace_back(option.key);
        }
        return expected(tr("one of %1").arg(join(keys, ", ")), node);
    }

    [[nodiscard]] Result<Scalar> seed(const Node& node) const {
        std::string digits;
        if (const auto* text = node.as<std::string>())
            digits = *text;
        else if (node.as<std::int64_t>() || node.as<std::uint64_t>())
            appendNode(digits, node);
        if (const auto parsed = Seed::parse(digits))
            return Scalar(*parsed);
        return expected(tr("a whole number from %1 to %2").arg(0).arg(UINT64_MAX), node);
    }

    [[nodiscard]] Result<Scalar> words(const Node& node, Kind kind) const {
        const auto* text = node.as<std::string>();
        if (kind == Kind::Colour) {
            const auto colour = text ? Colour::parse(*text) : std::nullopt;
            return colour ? Result<Scalar>(*colour) : expected(tr("a colour, as \"#rrggbb\""), node);
        }
        if (!text)
            return expected(tr("text in quotes"), node);
        if (text->size() > longestText)
            return refuse(tr("this text is longer than %1 bytes").arg(longestText));
        if (kind == Kind::Image)
            return Scalar(ImageFile::resolved(*text, context_.folder));
        if (kind == Kind::File)
            return Scalar(LinkedFile{ImageFile::resolved(*text, context_.folder).path});
        return kind == Kind::Id ? Scalar(Id{*text}) : Scalar(*text);
    }

    [[nodiscard]] Result<Scalar> scalar(const Node& node, const TypeInfo& type, const Field& field) const {
        switch (type.kind) {
        case Kind::Flag:
            return node.as<bool>() ? Result<Scalar>(*node.as<bool>()) : expected(tr("true or false"), node);
        case Kind::Integer:
            return number(node, field, true).transform([](double value) { return Scalar(static_cast<int>(value)); });
        case Kind::Number:
            return number(node, field, false).transform([](double value) { return Scalar(value); });
        case Kind::IntPoint:
            return point(node, field, true).transform([](Vec2 value) { return Scalar(IVec2(value)); });
        case Kind::Point:
            return point(node, field, false).transform([](Vec2 value) { return Scalar(value); });
        case Kind::Choice:
            return choice(node, type);
        case Kind::Any:
            return Scalar(AnyValue(node).withPaths(
                [&](const std::string& path) { return ImageFile::resolved(path, context_.folder).path; }));
        case Kind::Seed:
            return seed(node);
        default:
            return words(node, type.kind);
        }
    }

    Result<> list(const Node& node, const TypeInfo& type, const Field& field, void* value) {
        const int count = node.itemCount();
        if (count < 0)
            return expected(tr("a list"), node);
        if (count > field.maxItems)
            return refuse(tr("this list has %1 items; the limit is %2").arg(count).arg(field.maxItems));
        Node::Array scratch;
        type.clear(value);
        for (const Node& item : *node.items(scratch)) {
            path_.push(type.size(value));
            if (auto done = read(item, *type.item, field, type.append(value)); !done)
                return done;
            path_.pop();
        }
        return {};
    }

    Result<> gridRow(const Node& node, const Field& field, int width) {
        if (node.itemCount() < 0)
            return expected(tr("a row of numbers"), node);
        if (node.itemCount() != width)
            return refuse(tr("this row has %1 numbers, but the width is %2").arg(node.itemCount()).arg(width));
        const auto* row = node.as<Node::Row>();
        if (row && *std::max_element(row->begin(), row->end()) <= field.maximum)
            return {};
        // Only now look for the one that is wrong. A row is packed unless it holds one.
        Node::Array scratch;
        for (int x = 0; const Node& cell : *node.items(scratch)) {
            path_.push(x++);
            if (auto checked = number(cell, field, true); !checked)
                return fail(checked.error());
            path_.pop();
        }
        return expected(tr("a row of numbers"), node);
    }

    Result<> grid(const Node& node, const Field& field, Grid& cells) {
        const IVec2 size = context_.gridSize();
        const auto* rows = node.as<Node::Array>();
        if (!rows && node.itemCount() != 0)
            return expected(tr("a list of rows"), node);
        if (node.itemCount() != size.y)
            return refuse(tr("this grid has %1 rows, but the height is %2").arg(node.itemCount()).arg(size.y));
        cells = {};
        for (int y = 0; y < size.y; ++y) {
            path_.push(y);
            if (auto checked = gridRow((*rows)[toIndex(y)], field, size.x); !checked)
                return checked;
            cells.setRow(y, *(*rows)[toIndex(y)].as<Node::Row>());
            path_.pop();
        }
        return {};
    }

    const JsonContext& context_;
    Path path_;
};

/// -1 if `step` is neither the id of an item nor an index.
int itemNamed(std::string_view step, const TypeInfo& type, const void* list) {
    if (const int found = type.item->field("id") ? type.indexOf(list, {std::string(step)}) : -1; found >= 0)
        return found;
    int index = -1;
    const char* const last = step.data() + step.size();
    return std::from_chars(step.data(), last, index).ptr == last && index < type.size(list) ? index : -1;
}

/// On a command line, text needs no quotes.
Node typedValue(std::string_view text, Kind kind) {
    const bool isText = kind == Kind::String || kind == Kind::Id || kind == Kind::Image || kind == Kind::File;
    return isText ? Node{std::string(text)} : parseJson(text).value_or(Node{std::string(text)});
}

} // namespace

Result<> readRecord(const Node& node, const TypeInfo& type, void* record, const JsonContext& context,
                    const std::vector<std::string_view>& reserved) {
    return Reader(context, {}).record(node, type, record, reserved);
}

Result<> readValue(const Node& node, const TypeInfo& type, const Field& field, void* value,
                   const JsonContext& context) {
    return Reader(context, {}).read(node, type, field, value);
}

Result<> assign(std::string_view assignment, const TypeInfo& type, void* record, const JsonContext& context) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos)
        return fail(tr("expected PATH=VALUE, found \"%1\"").arg(assignment));
    const TypeInfo* current = &type;
    const Field* field = nullptr;
    void* value = record;
    Path path;
    for (std::size_t begin = 0, end = 0; begin <= equals; begin = end + 1) {
        end = std::min(assignment.find('.', begin), equals);
        const std::string_view step = assignment.substr(begin, end - begin);
        if (current->kind == Kind::List) {
            const int index = itemNamed(step, *current, value);
            if (index < 0)
                return fail(tr("this list has no item \"%1\"").arg(step), path.text());
            path.push(index);
            value = current->edit(value, index);
            current = current->item;
            continue;
        }
        field = current->field(step);
        if (!field || !field->stored) {
            std::vector<std::string> keys;
            for (const Field& known : current->fields)
                if (known.stored)
                    keys.emplace_back(known.key);
            const Text cause =
                keys.empty() ? tr("there is no key \"%1\" here") : tr("there is no key \"%1\" here; the keys are %2");
            return fail(cause.arg(step).arg(join(keys, ", ")), path.text());
        }
        path.push(field->key);
        value = field->of(value);
        current = field->type;
    }
    return Reader(context, path)
        .read(typedValue(assignment.substr(equals + 1), current->kind), *current, *field, value);
}

} // namespace triptych

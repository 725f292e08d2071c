#include "runtime/schema/json.h"

namespace triptych {
namespace {

/// Lays out the members of an object or the items of an array, on one line or on a line each.
class Brackets {
public:
    Brackets(std::string& out, std::string_view pair, int depth, bool oneLine)
        : out_(out), closing_(pair[1]), depth_(depth), oneLine_(oneLine) {
        out_ += pair[0];
    }
    Brackets(const Brackets&) = delete;
    Brackets& operator=(const Brackets&) = delete;
    ~Brackets() {
        if (!oneLine_ && !first_)
            newLine(depth_);
        out_ += closing_;
    }

    void next() {
        if (!std::exchange(first_, false))
            out_ += oneLine_ ? ", " : ",";
        if (!oneLine_)
            newLine(depth_ + 1);
    }
    void next(std::string_view key) {
        next();
        appendQuoted(out_, key);
        out_ += ": ";
    }

private:
    void newLine(int depth) { out_.append("\n").append(toIndex(2 * depth), ' '); }

    std::string& out_;
    char closing_;
    int depth_;
    bool oneLine_;
    bool first_ = true;
};

bool isPlain(const TypeInfo& type) {
    return type.scalar() || (type.kind == Kind::List && type.item->scalar());
}

class Writer {
public:
    explicit Writer(const JsonContext& context) : context_(context) {}

    std::string take() { return std::move(out_); }

    void record(const TypeInfo& type, const void* value, int depth, bool isItem,
                const std::vector<RawMember>& leading = {}) {
        const auto left = [&](const Field& field) {
            return !field.stored || (context_.playOnly && !field.affectsPlay) || isBlank(field, value, type.defaults);
        };
        const auto plain = [&](const Field& field) {
            return isPlain(*field.type) || (!field.alwaysWritten && left(field));
        };
        Brackets object(out_, "{}", depth, isItem && std::all_of(type.fields.begin(), type.fields.end(), plain));
        for (const RawMember& member : leading) {
            object.next(member.key);
            out_ += member.json;
        }
        for (const Field& field : type.fields) {
            if (left(field))
                continue;
            object.next(field.key);
            write(*field.type, field.of(value), depth + 1, false);
        }
        if (context_.playOnly)
            return;
        for (const Node::Member& member : type.unknownKeysOf(value)) {
            object.next(member.key);
            appendNode(out_, member.value);
        }
    }

    void scalar(const TypeInfo& type, const void* value) {
        std::visit(
            [&]<class T>(const T& held) {
                if constexpr (std::is_same_v<T, bool>)
                    out_ += held ? "true" : "false";
                else if constexpr (std::is_same_v<T, int>)
                    type.kind == Kind::Choice ? appendQuoted(out_, type.options[toIndex(held)].key)
                                              : void(out_ += std::to_string(held));
                else if constexpr (std::is_same_v<T, double>)
                    out_ += formatNumber(held);
                else if constexpr (std::is_same_v<T, std::string>)
                    appendQuoted(out_, held);
                else if constexpr (std::is_same_v<T, Id>)
                    appendQuoted(out_, held.text);
                else if constexpr (std::is_same_v<T, Seed>)
                    appendQuoted(out_, std::to_string(held.value));
                else if constexpr (std::is_same_v<T, Colour>)
                    appendQuoted(out_, held.text());
                else if constexpr (std::is_same_v<T, ImageFile>)
                    appendQuoted(out_, held.relativeTo(context_.folder));
                else if constexpr (std::is_same_v<T, LinkedFile>)
                    appendQuoted(out_, relative(held.path));
                else if constexpr (std::is_same_v<T, AnyValue>)
                    out_ += held.withPaths([&](const std::string& path) { return relative(path); }).text();
                else
                    out_.append("[").append(formatNumber(held.x)).append(", ").append(formatNumber(held.y)).append("]");
            },
            type.get(value));
    }

    void write(const TypeInfo& type, const void* value, int depth, bool isItem) {
        if (type.scalar()) {
            scalar(type, value);
        } else if (type.kind == Kind::Record) {
            record(type, value, depth, isItem);
        } else if (type.kind == Kind::List) {
            Brackets array(out_, "[]", depth, isPlain(type));
            for (int index = 0; index < type.size(value); ++index) {
                array.next();
                write(*type.item, type.at(value, index), depth + 1, true);
            }
        } else {
            grid(*static_cast<const Grid*>(value), depth);
        }
    }

private:
    [[nodiscard]] std::string relative(const std::string& path) const {
        return ImageFile{path}.relativeTo(context_.folder);
    }

    /// A grid of zeros, an empty list that is empty by default, and a sparse field with its default are left out.
    [[nodiscard]] bool isBlank(const Field& field, const void* record, const void* defaults) const {
        const TypeInfo& type = *field.type;
        if (!field.alwaysWritten)
            return type.equal(field.of(record), field.of(defaults));
        if (type.kind == Kind::Grid)
            return static_cast<const Grid*>(field.of(record))->maximum({IVec2(0), context_.gridSize()}) == 0;
        return type.kind == Kind::List && type.size(field.of(record)) == 0 && type.size(field.of(defaults)) == 0;
    }

    void grid(const Grid& cells, int depth) {
        const IVec2 size = context_.gridSize();
        Node::Row row(toIndex(size.x));
        Brackets rows(out_, "[]", depth, false);
        for (int y = 0; y < size.y; ++y) {
            rows.next();
            cells.copyRow(y, row);
            appendRow(out_, row);
        }
    }

    const JsonContext& context_;
    std::string out_;
};

bool holdsObjects(const Node& node) {
    const auto nested = [](const Node& part) { return part.as<Node::Object>() || holdsObjects(part); };
    if (const auto* items = node.as<Node::Array>())
        return std::any_of(items->begin(), items->end(), nested);
    const auto* members = node.as<Node::Object>();
    return members &&
           std::any_of(members->begin(), members->end(), [&](const Node::Member& part) { return nested(part.value); });
}

void appendIndented(std::string& out, const Node& node, int depth) {
    if (!holdsObjects(node)) {
        appendNode(out, node);
    } else if (const auto* items = node.as<Node::Array>()) {
        Brackets array(out, "[]", depth, false);
        for (const Node& item : *items) {
            array.next();
            appendIndented(out, item, depth + 1);
        }
    } else {
        Brackets object(out, "{}", depth, false);
        for (const Node::Member& member : *node.as<Node::Object>()) {
            object.next(member.key);
            appendIndented(out, member.value, depth + 1);
        }
    }
}

} // namespace

std::string writeRecord(const TypeInfo& type, const void* record, const JsonContext& context,
                        const std::vector<RawMember>& leading, int depth) {
    Writer writer(context);
    writer.record(type, record, depth, false, leading);
    return writer.take();
}

std::string writeValue(const TypeInfo& type, const void* value, const JsonContext& context) {
    Writer writer(context);
    writer.write(type, value, 0, true);
    return writer.take();
}

std::string writeIndented(const Node& node) {
    std::string out;
    appendIndented(out, node, 0);
    return out + "\n";
}

} // namespace triptych

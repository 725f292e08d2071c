#include "runtime/schema/patch.h"

#include "runtime/schema/json.h"

#include <cstring>

namespace triptych {
namespace {

constexpr std::string_view unknownKeysMark = "?";
constexpr int endMark = -1;

class PatchWriter {
public:
    std::string take() { return std::move(out_); }

    /// `before` is null for an item that is new.
    void change(const TypeInfo& type, const void* before, const void* after) {
        if (type.kind == Kind::Record)
            record(type, before ? before : type.defaults, after);
        else if (type.kind == Kind::List)
            list(type, before, after);
        else if (type.kind == Kind::Grid)
            grid(detail::cast<Grid>(before), detail::cast<Grid>(after));
        else
            text(writeValue(type, after, {}));
    }

private:
    template <class T>
    void raw(std::span<const T> items) {
        out_.append(reinterpret_cast<const char*>(items.data()), items.size_bytes());
    }
    void numbers(std::initializer_list<int> values) { raw(std::span<const int>(values)); }
    void text(std::string_view value) {
        numbers({countOf(value)});
        out_ += value;
    }

    void record(const TypeInfo& type, const void* before, const void* after) {
        for (const Field& field : type.fields) {
            if (field.type->equal(field.of(before), field.of(after)))
                continue;
            text(field.key);
            change(*field.type, field.of(before), field.of(after));
        }
        if (&type.unknownKeysOf(before) != &type.unknownKeysOf(after)) {
            text(unknownKeysMark);
            text(AnyValue({type.unknownKeysOf(after)}).text());
        }
        text({});
    }

    void list(const TypeInfo& type, const void* before, const void* after) {
        const Splice splice = spliceBetween(type, before, after);
        const bool inPlace = splice.removed == splice.added;
        numbers({splice.at, inPlace ? 0 : splice.removed, inPlace ? 0 : splice.added});
        for (int index = splice.at; index < splice.at + splice.added; ++index) {
            const void* old = inPlace ? type.at(before, index) : nullptr;
            if (old && type.item->equal(old, type.at(after, index)))
                continue;
            numbers({index});
            change(*type.item, old, type.at(after, index));
        }
        numbers({endMark});
    }

    void grid(const Grid& before, const Grid& after) {
        Grid::forEachDifference(before, after, [&](const IRect& cells) {
            numbers({cells.min.x, cells.min.y, cells.size().x, cells.size().y});
            std::array<Grid::Value, Grid::chunkSide> buffer{};
            const auto row = std::span(buffer).first(toIndex(cells.size().x));
            for (int y = cells.min.y; y < cells.max.y; ++y) {
                after.copyRow(y, row, cells.min.x);
                raw<Grid::Value>(row);
            }
        });
        numbers({endMark});
    }

    std::string out_;
};

class PatchReader {
public:
    explicit PatchReader(std::string_view patch) : rest_(patch) {}

    [[nodiscard]] bool finished() const { return sound_ && rest_.empty(); }

    void change(const TypeInfo& type, void* value) {
        // What the editor held comes back, even if a file would not be allowed to say it.
        static const Field unlimited = field("", &Id::text, {}).range(INT32_MIN, INT32_MAX);
        if (type.kind == Kind::Record)
            record(type, value);
        else if (type.kind == Kind::List)
            list(type, value);
        else if (type.kind == Kind::Grid)
            grid(detail::cast<Grid>(value));
        else
            require(readValue(json(), type, unlimited, value, {}).has_value());
    }

private:
    bool require(bool condition) { return sound_ = sound_ && condition; }
    std::string_view take(std::size_t size) {
        const std::string_view taken = rest_.substr(0, require(size <= rest_.size()) ? size : 0);
        rest_.remove_prefix(taken.size());
        return taken;
    }
    template <class T>
    void raw(std::span<T> items) {
        if (const std::string_view bytes = take(items.size_bytes()); sound_)
            std::memcpy(items.data(), bytes.data(), bytes.size());
    }
    /// Gives `low` once the patch is known to be damaged, which ends every loop.
    int number(int low, int high) {
        int value = endMark;
        raw(std::span(&value, 1));
        return require(value >= low && value <= high) ? value : low;
    }
    std::string_view text() { return take(toIndex(number(0, INT32_MAX))); }
    Node json() { return parseJson(text()).value_or(Node{}); }

    void record(const TypeInfo& type, void* value) {
        for (std::string_view key = text(); !key.empty(); key = text()) {
            if (const Field* field = type.field(key)) {
                change(*field->type, field->of(value));
            } else if (require(key == unknownKeysMark)) {
                const Node members = json();
                type.unknownKeys(value) = {members.as<Node::Object>()
                                               ? std::make_shared<const Node::Object>(*members.as<Node::Object>())
                                               : nullptr};
            }
        }
    }

    void list(const TypeInfo& type, void* value) {
        const int at = number(0, type.size(value));
        for (int removed = number(0, type.size(value) - at); removed > 0; --removed)
            type.remove(value, at + removed - 1);
        const int added = number(0, countOf(rest_));
        for (int index = at; index < at + added; ++index)
            type.insert(value, index);
        for (int index = 0; (index = number(endMark, type.size(value) - 1)) != endMark;)
            change(*type.item, type.edit(value, index));
    }

    void grid(Grid& cells) {
        for (int left = 0; (left = number(endMark, Grid::maxSide - 1)) != endMark;) {
            const int top = number(0, Grid::maxSide - 1);
            std::vector<Grid::Value> row(toIndex(number(1, Grid::maxSide - left)));
            const int bottom = top + number(1, Grid::maxSide - top);
            for (int y = top; y < bottom && sound_; ++y) {
                raw(std::span(row));
                cells.setRow(y, row, left);
            }
        }
    }

    std::string_view rest_;
    bool sound_ = true;
};

} // namespace

std::string makePatch(const TypeInfo& type, const void* before, const void* after) {
    PatchWriter writer;
    writer.change(type, before, after);
    return writer.take();
}

bool applyPatch(std::string_view patch, const TypeInfo& type, void* record) {
    PatchReader reader(patch);
    reader.change(type, record);
    return reader.finished();
}

} // namespace triptych

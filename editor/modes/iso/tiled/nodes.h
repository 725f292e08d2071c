#pragma once

#include "runtime/core/maths.h"
#include "runtime/core/values.h"
#include "runtime/schema/any_value.h"

#include <optional>

// Both of Tiled's formats are read into, and written from, one tree in the shape of its JSON format.

namespace triptych::iso::tiled {

/// Thrown wherever a file cannot be used, and turned into a Result where the exchange is entered.
struct Refusal : std::exception {
    explicit Refusal(Error why) : error(std::move(why)) {}
    Error error;
};

template <class T>
T orRefuse(Result<T> result) {
    if (!result)
        throw Refusal(result.error());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// The member in which an element that was read from XML has its line.
constexpr std::string_view lineKey = "@line";
using Keys = std::initializer_list<std::string_view>;

/// A value of a file, which knows its place there. A member that is missing gives the default that is asked for.
class Element {
public:
    Element(const Node& node, std::string file, std::string path = {});

    [[nodiscard]] const Node& node() const { return *node_; }
    [[nodiscard]] const std::string& file() const { return file_; }
    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] bool has(std::string_view key) const { return !(*this)[key].node().as<std::nullptr_t>(); }
    Element operator[](std::string_view key) const;
    [[nodiscard]] std::vector<Element> items(std::string_view key) const;

    [[nodiscard]] std::string text(std::string_view key, std::string_view fallback = {}) const;
    [[nodiscard]] bool flag(std::string_view key, bool fallback = false) const;
    [[nodiscard]] double number(std::string_view key, double fallback = 0, double low = -1e8, double high = 1e8) const;
    [[nodiscard]] int whole(std::string_view key, int fallback = 0, int low = -100'000'000,
                            int high = 100'000'000) const;
    /// It must be there.
    [[nodiscard]] int size(std::string_view key, int low, int high) const;
    [[nodiscard]] Vec2 point(std::string_view x, std::string_view y) const { return {number(x), number(y)}; }
    /// "#rrggbb" or "#aarrggbb", with or without the sign.
    [[nodiscard]] std::optional<Colour> colour(std::string_view key) const;

    [[noreturn]] void refuse(Text cause) const;

private:
    [[noreturn]] void expected(std::string_view key, const Text& what) const;

    const Node* node_;
    std::string file_;
    std::string path_;
    std::int64_t line_ = 0;
};

inline Node nodeFrom(std::string_view text) {
    return {std::string(text)};
}

inline Node nodeFrom(int number) {
    return {std::int64_t{number}};
}

/// An object that is being made.
class Record {
public:
    Record() = default;
    /// It starts with what was kept of an import.
    explicit Record(Node kept);

    Record& set(std::string_view key, Node value);
    Record& text(std::string_view key, std::string_view value) { return set(key, nodeFrom(value)); }
    Record& number(std::string_view key, double value) { return set(key, {value}); }
    Record& flag(std::string_view key, bool value) { return set(key, {value}); }
    /// An empty list is left out.
    Record& list(std::string_view key, Node::Array items);
    /// Appends to a list, which is made if need be.
    Record& append(std::string_view key, Node item);
    Record& remove(Keys keys);
    [[nodiscard]] const Node* find(std::string_view key) const;
    [[nodiscard]] const Node::Object& members() const { return members_; }
    [[nodiscard]] Node take() { return {std::move(members_)}; }

private:
    Node::Object members_;
};

/// Rounded as Tiled rounds when it saves, so that saving there changes nothing.
double asTiledSaves(double number);
/// A copy without the lines.
Node withoutLines(const Node& node);

} // namespace triptych::iso::tiled

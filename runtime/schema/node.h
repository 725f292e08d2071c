#pragma once

#include "runtime/core/result.h"

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace triptych {

/// A JSON value as it was read. Arrays of small whole numbers, which is what grids are made of, are packed.
struct Node {
    struct Member;
    using Row = std::vector<std::uint16_t>;
    /// For the few that a Row cannot hold, such as Tiled's flipped tiles.
    using WideRow = std::vector<std::uint32_t>;
    using Array = std::vector<Node>;
    using Object = std::vector<Member>;

    std::variant<std::nullptr_t, bool, std::int64_t, std::uint64_t, double, std::string, Row, WideRow, Array, Object>
        value;

    template <class T>
    [[nodiscard]] const T* as() const {
        return std::get_if<T>(&value);
    }
    /// An object's member, whatever the case of its letters.
    [[nodiscard]] const Node* find(std::string_view key) const;
    /// -1 if this is no array. Ask before a packed row is unpacked, which takes twenty times its memory.
    [[nodiscard]] int itemCount() const;
    /// The items of an array. Those of a packed row are unpacked into `scratch`. Null if this is no array.
    const Array* items(Array& scratch) const;
    /// How to name this value in a message: `"abc"`, `7`, `a list`.
    [[nodiscard]] Text describe() const;
};

struct Node::Member {
    std::string key;
    Node value;
};

namespace limits {
constexpr int nesting = 64;
constexpr std::size_t fileBytes = std::size_t{1} << 30;
/// Values outside packed rows. Each costs 40 bytes of memory, against as little as two in the file.
constexpr std::size_t looseValues = 8'000'000;
} // namespace limits

/// Accepts a byte order mark and comments. An error gives the line and column.
Result<Node> parseJson(std::string_view text);

/// Appends a JSON string.
void appendQuoted(std::string& out, std::string_view text);
/// Appends the node on one line.
void appendNode(std::string& out, const Node& node);
void appendRow(std::string& out, const Node::Row& row);

} // namespace triptych

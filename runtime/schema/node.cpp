#include "runtime/schema/node.h"

#include <algorithm>
#include <charconv>
#include <limits>

namespace triptych {

const Node* Node::find(std::string_view key) const {
    if (const auto* members = as<Object>())
        for (const Member& member : *members)
            if (equalIgnoringCase(member.key, key))
                return &member.value;
    return nullptr;
}

const Node::Array* Node::items(Array& scratch) const {
    const auto unpack = [&](const auto& row) {
        scratch.assign(row.size(), {});
        for (std::size_t i = 0; i < row.size(); ++i)
            scratch[i].value = std::int64_t{row[i]};
        return &scratch;
    };
    return as<Row>() ? unpack(*as<Row>()) : as<WideRow>() ? unpack(*as<WideRow>()) : as<Array>();
}

int Node::itemCount() const {
    const auto count = [](const auto* items) { return items ? static_cast<int>(items->size()) : -1; };
    return std::max({count(as<Row>()), count(as<WideRow>()), count(as<Array>())});
}

Text Node::describe() const {
    constexpr std::size_t longest = 60;
    if (as<Object>())
        return tr("an object");
    if (itemCount() >= 0)
        return tr("a list");
    if (const auto* text = as<std::string>(); text && text->size() > longest)
        return tr("a long text");
    std::string written;
    appendNode(written, *this);
    return Text::verbatim(written);
}

template <class Number>
static void appendNumbers(std::string& out, const std::vector<Number>& row) {
    constexpr std::size_t widest = std::numeric_limits<Number>::digits10 + sizeof(", ");
    const std::size_t start = out.size();
    out.resize(start + 2 + row.size() * widest);
    char* cursor = out.data() + start;
    *cursor++ = '[';
    for (const Number number : row) {
        cursor = std::to_chars(cursor, cursor + widest, number).ptr;
        *cursor++ = ',';
        *cursor++ = ' ';
    }
    cursor -= row.empty() ? 0 : 2;
    *cursor++ = ']';
    out.resize(static_cast<std::size_t>(cursor - out.data()));
}

void appendRow(std::string& out, const Node::Row& row) {
    appendNumbers(out, row);
}

void appendNode(std::string& out, const Node& node) {
    std::visit(
        [&]<class T>(const T& value) {
            if constexpr (std::is_same_v<T, std::nullptr_t>) {
                out += "null";
            } else if constexpr (std::is_same_v<T, bool>) {
                out += value ? "true" : "false";
            } else if constexpr (std::is_integral_v<T>) {
                out += std::to_string(value);
            } else if constexpr (std::is_same_v<T, double>) {
                out += formatNumber(value);
            } else if constexpr (std::is_same_v<T, std::string>) {
                appendQuoted(out, value);
            } else if constexpr (std::is_same_v<T, Node::Row> || std::is_same_v<T, Node::WideRow>) {
                appendNumbers(out, value);
            } else if constexpr (std::is_same_v<T, Node::Array>) {
                out += '[';
                for (const Node& item : value)
                    appendNode(out.append(&item == value.data() ? "" : ", "), item);
                out += ']';
            } else {
                out += '{';
                for (const Node::Member& member : value) {
                    appendQuoted(out.append(&member == value.data() ? "" : ", "), member.key);
                    appendNode(out.append(": "), member.value);
                }
                out += '}';
            }
        },
        node.value);
}

} // namespace triptych

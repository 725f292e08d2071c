// The one file that includes the JSON library.
#include "runtime/schema/node.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace triptych {
namespace {

using Json = nlohmann::json;

/// Receives nlohmann's SAX events, whose names it has to keep.
class TreeBuilder {
public:
    explicit TreeBuilder(std::string_view text) : text_(text) {}

    Result<Node> take() {
        if (!error_.cause.empty())
            return fail(error_);
        // The library takes a zero byte for the end of the text, which would drop what follows it.
        if (const std::size_t zero = text_.find('\0'); zero != std::string_view::npos)
            return fail(zeroByte(), placeOf(zero));
        return std::move(root_);
    }

    // NOLINTBEGIN(readability-identifier-naming)
    bool null() { return add({nullptr}); }
    bool boolean(bool value) { return add({value}); }
    bool number_integer(std::int64_t value) { return value == 0 ? number_unsigned(0) : add({value}); }
    bool number_unsigned(std::uint64_t value) {
        if (row_ && value <= UINT16_MAX) {
            row_->push_back(static_cast<std::uint16_t>(value));
            return true;
        }
        if (row_ && value <= UINT32_MAX)
            wideRow_ = &open_.back()->value.emplace<Node::WideRow>(widened(*std::exchange(row_, nullptr)));
        if (wideRow_ && value <= UINT32_MAX) {
            wideRow_->push_back(static_cast<std::uint32_t>(value));
            return true;
        }
        return value <= INT64_MAX ? add({static_cast<std::int64_t>(value)}) : add({value});
    }
    bool number_float(double value, const std::string& /*digits*/) {
        if (value != std::floor(value) || std::abs(value) > 0x1p53)
            return add({value});
        return value < 0 ? number_integer(static_cast<std::int64_t>(value))
                         : number_unsigned(static_cast<std::uint64_t>(value));
    }
    bool string(std::string& value) { return add({std::move(value)}); }
    static bool binary(Json::binary_t& /*bytes*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open({Node::Object{}}); }
    bool key(std::string& name) {
        std::get<Node::Object>(open_.back()->value).push_back({std::move(name), {}});
        return true;
    }
    bool end_object() { return close(); }
    bool start_array(std::size_t /*size*/) { return open({Node::Row{}}); }
    bool end_array() {
        if (row_)
            row_->shrink_to_fit();
        return close();
    }
    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& exception) {
        const std::size_t offset = std::min(position > 0 ? position - 1 : 0, text_.size());
        error_ = {explain(offset, exception), placeOf(offset)};
        return false;
    }
    // NOLINTEND(readability-identifier-naming)

private:
    static Node::WideRow widened(const Node::Row& row) { return {row.begin(), row.end()}; }
    static Text zeroByte() { return tr("there is a zero byte here; the file is damaged, or is not text"); }
    [[nodiscard]] std::size_t lineStart(std::size_t offset) const { return text_.substr(0, offset).rfind('\n') + 1; }

    [[nodiscard]] std::string placeOf(std::size_t offset) const {
        const auto line = std::ranges::count(text_.substr(0, offset), '\n') + 1;
        return tr("line %1, column %2").arg(line).arg(offset - lineStart(offset) + 1).str();
    }

    [[nodiscard]] Text explain(std::size_t offset, const Json::exception& exception) const {
        constexpr std::string_view blanks = " \t\r\n";
        if (text_.starts_with("\xff\xfe") || text_.starts_with("\xfe\xff"))
            return tr("the file is in UTF-16; save it as UTF-8");
        if (text_.find_first_not_of(blanks) == std::string_view::npos)
            return tr("the file is empty");
        if (text_.substr(lineStart(offset)).starts_with("<<<<<<<"))
            return tr("git has left a conflict marker here; resolve the conflict first");
        if (offset == text_.size())
            return tr("the file ends in the middle of a value; it may have been cut short");
        if (text_[offset] == '\0')
            return zeroByte();
        const std::size_t previous = text_.substr(0, offset).find_last_not_of(blanks);
        if ((text_[offset] == '}' || text_[offset] == ']') && previous < offset && text_[previous] == ',')
            return tr("JSON allows no comma before a closing bracket");
        // The library's words, less its own prefix and the raw bytes that it quotes.
        std::string_view words = exception.what();
        const std::size_t dash = words.find(" - ");
        words.remove_prefix(dash == std::string_view::npos ? words.find("] ") + 2 : dash + 3);
        return tr("this is not valid JSON (%1)").arg(words.substr(0, std::min(words.find("; last read"), size_t{200})));
    }

    bool refuse(Text cause) {
        constexpr std::size_t deepestNamed = 6;
        std::string path;
        for (std::size_t depth = 0; depth < std::min(open_.size(), deepestNamed); ++depth) {
            if (const auto* members = open_[depth]->as<Node::Object>(); members && !members->empty())
                path += (path.empty() ? "" : ".") + members->back().key;
            else if (const auto* items = open_[depth]->as<Node::Array>(); items && !items->empty())
                path.append("[").append(std::to_string(items->size() - 1)).append("]");
        }
        error_ = {std::move(cause), path};
        return false;
    }

    Node* place(Node node) {
        looseValues_ += 1 + (row_ ? row_->size() : wideRow_ ? wideRow_->size() : 0);
        if (looseValues_ > limits::looseValues) {
            refuse(tr("the file holds more than %1 values outside its grids").arg(limits::looseValues));
            return nullptr;
        }
        if (open_.empty())
            return &(root_ = std::move(node));
        Node& parent = *open_.back();
        if (auto* members = std::get_if<Node::Object>(&parent.value))
            return &(members->back().value = std::move(node));
        if (row_ || wideRow_) {
            Node::Array unpacked;
            parent.items(unpacked);
            parent.value = std::move(unpacked);
            row_ = nullptr;
            wideRow_ = nullptr;
        }
        return &std::get<Node::Array>(parent.value).emplace_back(std::move(node));
    }

    bool add(Node node) { return place(std::move(node)) != nullptr; }

    bool open(Node container) {
        if (open_.size() >= limits::nesting)
            return refuse(tr("values are nested more than %1 deep").arg(limits::nesting));
        Node* placed = place(std::move(container));
        if (!placed)
            return false;
        open_.push_back(placed);
        row_ = std::get_if<Node::Row>(&placed->value);
        return true;
    }

    bool close() {
        open_.pop_back();
        row_ = nullptr;
        wideRow_ = nullptr;
        return true;
    }

    std::string_view text_;
    Node root_;
    std::vector<Node*> open_;
    Node::Row* row_ = nullptr; ///< the innermost open value, while it is still packed
    Node::WideRow* wideRow_ = nullptr;
    std::size_t looseValues_ = 0;
    Error error_;
};

} // namespace

Result<Node> parseJson(std::string_view text) {
    TreeBuilder builder(text);
    Json::sax_parse(text.data(), text.data() + text.size(), &builder, Json::input_format_t::json, true, true);
    return builder.take();
}

void appendQuoted(std::string& out, std::string_view text) {
    out += Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace triptych

#include "editor/modes/iso/tiled/nodes.h"

#include "runtime/modes/iso/custom_fields.h"

#include <QColor>

namespace triptych::iso::tiled {

Element::Element(const Node& node, std::string file, std::string path)
    : node_(&node), file_(std::move(file)), path_(std::move(path)) {
    if (const Node* line = node.find(lineKey); line && line->as<std::int64_t>())
        line_ = *line->as<std::int64_t>();
}

Element Element::operator[](std::string_view key) const {
    static const Node nothing;
    const Node* found = node_->find(key);
    Element member(found ? *found : nothing, file_, path_.empty() ? std::string(key) : path_ + '.' + std::string(key));
    member.line_ = member.line_ > 0 ? member.line_ : line_;
    return member;
}

std::vector<Element> Element::items(std::string_view key) const {
    const Element list = (*this)[key];
    const auto* nodes = list.node().as<Node::Array>();
    if (!nodes && has(key) && list.node().itemCount() != 0)
        expected(key, tr("a list"));
    std::vector<Element> all;
    for (const Node& item : nodes ? std::span(*nodes) : std::span<const Node>()) {
        const Element& added = all.emplace_back(item, file_, list.path_ + '[' + std::to_string(all.size()) + ']');
        if (!item.as<Node::Object>())
            added.refuse(tr("expected %1, found %2").arg(tr("an object")).arg(item.describe()));
    }
    return all;
}

std::string Element::text(std::string_view key, std::string_view fallback) const {
    constexpr std::size_t longest = 10'000; // as a level file may hold
    const Node* found = node_->find(key);
    if (!found || found->as<std::nullptr_t>())
        return std::string(fallback);
    if (!found->as<std::string>())
        expected(key, tr("text in quotes"));
    if (found->as<std::string>()->size() > longest)
        (*this)[key].refuse(tr("this text is longer than %1 bytes").arg(longest));
    return *found->as<std::string>();
}

bool Element::flag(std::string_view key, bool fallback) const {
    const Node* found = node_->find(key);
    if (found && !found->as<bool>() && !numberOf(*found))
        expected(key, tr("true or false"));
    return !found ? fallback : found->as<bool>() ? *found->as<bool>() : numberOf(*found) != 0;
}

double Element::number(std::string_view key, double fallback, double low, double high) const {
    const Node* found = node_->find(key);
    const double value = found ? numberOf(*found).value_or(NAN) : fallback;
    if (!(value >= low && value <= high))
        expected(key, tr("a number from %1 to %2").arg(low).arg(high));
    return value;
}

int Element::whole(std::string_view key, int fallback, int low, int high) const {
    const Node* found = node_->find(key);
    const double value = found ? numberOf(*found).value_or(NAN) : fallback;
    if (!(value >= low && value <= high) || value != std::floor(value))
        expected(key, tr("a whole number from %1 to %2").arg(low).arg(high));
    return static_cast<int>(value);
}

int Element::size(std::string_view key, int low, int high) const {
    return whole(key, low - 1, low, high);
}

std::optional<Colour> Element::colour(std::string_view key) const {
    const QString written = QString::fromStdString(text(key));
    const QColor read = QColor::fromString(written.startsWith('#') ? written : '#' + written);
    if (!written.isEmpty() && !read.isValid())
        expected(key, tr("a colour, as \"#rrggbb\""));
    return read.isValid() ? std::optional(Colour::rgb(read.rgb(), static_cast<std::uint8_t>(read.alpha())))
                          : std::nullopt;
}

void Element::refuse(Text cause) const {
    const std::string last = path_.substr(path_.rfind('.') + 1);
    const bool attribute = !last.empty() && !node_->as<Node::Object>();
    const std::string line = tr("line %1").arg(line_).str() + (attribute ? ", " + last : "");
    throw Refusal({std::move(cause), line_ > 0 ? line : path_, file_});
}

void Element::expected(std::string_view key, const Text& what) const {
    const Element member = (*this)[key];
    member.refuse(tr("expected %1, found %2").arg(what).arg(has(key) ? member.node().describe() : tr("nothing")));
}

Record::Record(Node kept) {
    if (auto* members = std::get_if<Node::Object>(&kept.value))
        members_ = std::move(*members);
}

Record& Record::set(std::string_view key, Node value) {
    if (const auto found = std::ranges::find(members_, key, &Node::Member::key); found != members_.end())
        found->value = std::move(value);
    else
        members_.push_back({std::string(key), std::move(value)});
    return *this;
}

Record& Record::list(std::string_view key, Node::Array items) {
    return items.empty() ? remove({key}) : set(key, {std::move(items)});
}

Record& Record::append(std::string_view key, Node item) {
    if (const Node* list = find(key); !list || !list->as<Node::Array>())
        set(key, {Node::Array()});
    std::get<Node::Array>(std::ranges::find(members_, key, &Node::Member::key)->value.value).push_back(std::move(item));
    return *this;
}

Record& Record::remove(Keys keys) {
    std::erase_if(members_, [&](const Node::Member& member) {
        return std::ranges::any_of(keys, [&](std::string_view key) { return equalIgnoringCase(key, member.key); });
    });
    return *this;
}

const Node* Record::find(std::string_view key) const {
    const auto found = std::ranges::find(members_, key, &Node::Member::key);
    return found == members_.end() ? nullptr : &found->value;
}

double asTiledSaves(double number) {
    return QString::number(std::abs(number) < 1e-3 ? 0 : number, 'g', 6).toDouble();
}

Node withoutLines(const Node& node) {
    if (const auto* items = node.as<Node::Array>()) {
        Node::Array copy;
        std::ranges::transform(*items, std::back_inserter(copy), withoutLines);
        return {std::move(copy)};
    }
    if (!node.as<Node::Object>())
        return node;
    Node::Object copy;
    for (const Node::Member& member : *node.as<Node::Object>())
        if (member.key != lineKey)
            copy.push_back({member.key, withoutLines(member.value)});
    // So that the same map gives the same level, in whichever order its file has them.
    std::ranges::stable_sort(copy, {}, &Node::Member::key);
    return {std::move(copy)};
}

} // namespace triptych::iso::tiled

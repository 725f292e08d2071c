#include "runtime/schema/any_value.h"

#include <algorithm>

namespace triptych {
namespace {

void changePaths(Node& node, const std::function<std::string(const std::string&)>& change) {
    if (auto* items = std::get_if<Node::Array>(&node.value))
        for (Node& item : *items)
            changePaths(item, change);
    auto* members = std::get_if<Node::Object>(&node.value);
    if (!members)
        return;
    for (Node::Member& member : *members) {
        if (const auto* path = member.value.as<std::string>();
            path && members->size() == 1 && member.key == AnyValue::fileKey)
            member.value = {change(*path)};
        changePaths(member.value, change);
    }
}

} // namespace

AnyValue::AnyValue(Node node) {
    const auto* members = node.as<Node::Object>();
    if (!node.as<std::nullptr_t>() && !(members && members->empty()))
        node_ = std::make_shared<const Node>(std::move(node));
}

const Node& AnyValue::node() const {
    static const Node nothing;
    return node_ ? *node_ : nothing;
}

const Node* AnyValue::member(std::string_view key) const {
    const auto* members = node().as<Node::Object>();
    if (!members)
        return nullptr;
    const auto found = std::ranges::find(*members, key, &Node::Member::key);
    return found == members->end() ? nullptr : &found->value;
}

void AnyValue::setMember(const std::string& key, Node value) {
    Node::Object members = node().as<Node::Object>() ? *node().as<Node::Object>() : Node::Object();
    std::erase_if(members, [&](const Node::Member& other) { return other.key == key; });
    // In order of their keys, so that the same values give the same file whichever was set first.
    if (!value.as<std::nullptr_t>())
        members.insert(std::ranges::find_if(members, [&](const Node::Member& other) { return key < other.key; }),
                       {key, std::move(value)});
    *this = AnyValue({std::move(members)});
}

AnyValue AnyValue::withPaths(const std::function<std::string(const std::string&)>& change) const {
    Node copy = node();
    changePaths(copy, change);
    return AnyValue(std::move(copy));
}

std::string AnyValue::text() const {
    std::string out;
    appendNode(out, node());
    return out;
}

} // namespace triptych

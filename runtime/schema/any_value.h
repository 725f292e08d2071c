#pragma once

#include "runtime/schema/node.h"

#include <functional>
#include <memory>

namespace triptych {

/// JSON whose shape the designer decides. Anywhere in it, `{"file": PATH}` names a file: as with an image, the path
/// is absolute in memory and relative to the level on disk.
class AnyValue {
public:
    static constexpr std::string_view fileKey = "file";

    AnyValue() = default;
    explicit AnyValue(Node node);

    [[nodiscard]] const Node& node() const;
    [[nodiscard]] bool empty() const { return !node_; }
    /// Null if it has no member of exactly this key.
    [[nodiscard]] const Node* member(std::string_view key) const;
    /// A null value removes the member.
    void setMember(const std::string& key, Node value);
    [[nodiscard]] AnyValue withPaths(const std::function<std::string(const std::string&)>& change) const;
    [[nodiscard]] std::string text() const;

    bool operator==(const AnyValue& other) const { return node_ == other.node_ || text() == other.text(); }

private:
    std::shared_ptr<const Node> node_;
};

} // namespace triptych

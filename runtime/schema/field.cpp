#include "runtime/schema/field.h"

namespace triptych {

std::string UnknownKeys::text() const {
    std::string json;
    appendNode(json, {members ? *members : Node::Object{}});
    return json;
}

const Field* TypeInfo::field(std::string_view key) const {
    const auto found = std::find_if(fields.begin(), fields.end(),
                                    [&](const Field& candidate) { return equalIgnoringCase(candidate.key, key); });
    return found == fields.end() ? nullptr : &*found;
}

const Node::Object& TypeInfo::unknownKeysOf(const void* record) const {
    static const Node::Object none;
    const UnknownKeys& keys = unknownKeys(const_cast<void*>(record));
    return keys.members ? *keys.members : none;
}

int TypeInfo::indexOf(const void* list, const Id& id) const {
    const Field& identity = *item->field("id");
    for (int index = 0; index < size(list); ++index)
        if (detail::cast<Id>(identity.of(at(list, index))) == id)
            return index;
    return -1;
}

Id idOf(const TypeInfo& type, const void* record) {
    return scalarOf<Id>(type, record, "id").value_or(Id{});
}

} // namespace triptych

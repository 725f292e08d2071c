#include "editor/modes/iso/value_scalars.h"

namespace triptych::iso {
namespace {

template <class T>
Field describedAs() {
    return {{}, {}, &typeOf<T>(), {}};
}

} // namespace

const Field& editedAs(ValueKind kind) {
    static const std::array all{describedAs<double>(),
                                describedAs<int>(),
                                describedAs<std::string>(),
                                describedAs<bool>(),
                                describedAs<std::string>(),
                                describedAs<Colour>(),
                                describedAs<Vec2>().range(-Grid::maxSide, Grid::maxSide),
                                describedAs<std::string>(),
                                describedAs<LinkedFile>(),
                                describedAs<std::string>()};
    return all[static_cast<std::size_t>(kind)];
}

Scalar toScalar(ValueKind kind, const Node& value) {
    switch (kind) {
    case ValueKind::Number:
        return numberOf(value).value_or(0);
    case ValueKind::Integer:
        return static_cast<int>(std::clamp(numberOf(value).value_or(0), -1e9, 1e9));
    case ValueKind::Flag:
        return *value.as<bool>();
    case ValueKind::Colour:
        return Colour::parse(*value.as<std::string>()).value_or(Colour{});
    case ValueKind::Point:
        return pointOf(value).value_or(Vec2(0));
    case ValueKind::Path:
        return countOf(itemsOf(value));
    case ValueKind::File:
        return LinkedFile{*value.find(AnyValue::fileKey)->as<std::string>()};
    default:
        return *value.as<std::string>();
    }
}

Node toNode(const Scalar& value) {
    return std::visit(
        []<class T>(const T& held) -> Node {
            if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, double> || std::is_same_v<T, std::string>)
                return {held};
            else if constexpr (std::is_same_v<T, int>)
                return {std::int64_t{held}};
            else if constexpr (std::is_same_v<T, Colour>)
                return {held.text()};
            else if constexpr (std::is_same_v<T, Vec2>)
                return nodeOf(held);
            else if constexpr (std::is_same_v<T, LinkedFile>)
                return {Node::Object{{std::string(AnyValue::fileKey), {held.path}}}};
            else
                return {};
        },
        value);
}

} // namespace triptych::iso

#pragma once

#include "runtime/modes/iso/custom_fields.h"

// Custom values as the inspector's ordinary editors take them.

namespace triptych::iso {

/// A description that gives a kind of value its editor. A path has none.
const Field& editedAs(ValueKind kind);
/// The value must be one that a field of this kind accepts.
Scalar toScalar(ValueKind kind, const Node& value);
Node toNode(const Scalar& value);

} // namespace triptych::iso

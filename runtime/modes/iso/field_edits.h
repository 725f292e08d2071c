#pragma once

#include "runtime/modes/iso/level.h"

namespace triptych::iso {

/// Names one list of custom fields, and with it the things that have them.
struct FieldOwner {
    enum class Kind { Level, Layers, Tiles, Objects };

    Kind kind = Kind::Level;
    Id id{}; ///< of the tileset or the object type

    /// Empty if the tileset or type is gone.
    [[nodiscard]] CustomFields definitions(const IsoLevel& level) const;
    void editDefinitions(IsoLevel& level, const std::function<void(CustomFields&)>& change) const;
    /// For each thing that has set any value.
    void editValues(IsoLevel& level, const std::function<void(AnyValue&)>& change) const;
    bool operator==(const FieldOwner&) const = default;
};

/// Values follow a new name, and are converted to a new kind or to a list where that loses nothing. Any others stay
/// as they are, for the checks to report. A name that is empty or taken is not accepted.
void redefineField(IsoLevel& level, const FieldOwner& owner, int index, CustomField field);
void removeField(IsoLevel& level, const FieldOwner& owner, int index);
/// Moves objects' values from a field's former name to its present one, and back if the renaming has been undone
/// since `earlier`.
void followRenamedFields(IsoLevel& level, const IsoLevel* earlier);

} // namespace triptych::iso

#pragma once

#include "editor/document/document.h"
#include "runtime/modes/iso/clip.h"
#include "runtime/modes/iso/transform.h"

namespace triptych::iso {

class IsoEditor;

/// Moves, turns and pastes the selection. Until something else is done it floats: what it covered comes back when it
/// moves on.
class Mover {
public:
    explicit Mover(IsoEditor& editor) : editor_(editor) {}

    /// Returns the cell at which the selection's box begins.
    IVec2 pickUp();
    void moveTo(IVec2 corner, Gesture gesture);
    void turn(Turn how);
    void paste(const IsoLevel& clip, IVec2 corner, const QString& text);
    /// True if the selection is still as this last put it down.
    [[nodiscard]] bool holding() const;

private:
    /// Buildings are not put where they would overlap, unless they come with their ground.
    bool put(const QString& text, Gesture gesture, const IsoLevel& clip, IVec2 corner);

    IsoEditor& editor_;
    IsoLevel under_;
    IsoLevel clip_;
    IVec2 corner_{0};
    LevelPtr result_;
    Part selected_;
};

} // namespace triptych::iso

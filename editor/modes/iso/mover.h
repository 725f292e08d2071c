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
    /// Undo and Esc take the selection back with what was moved, and it floats there again.
    void follow(const LevelPtr& before, const LevelPtr& after);

private:
    struct Held {
        IsoLevel under;
        IsoLevel clip;
        IVec2 corner{0};
        std::weak_ptr<const Level> result{};
        Part selected{};
    };

    /// Buildings are not put where they would overlap, unless they come with their ground or are `pasted`.
    void put(const QString& text, Gesture gesture, Held held, bool pasted);
    void hold(Held held);

    IsoEditor& editor_;
    Held held_;
    /// All that it has been since it was picked up.
    std::vector<Held> trail_;
};

} // namespace triptych::iso

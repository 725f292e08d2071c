#include "editor/modes/iso/mover.h"

#include "editor/modes/iso/editor.h"
#include "runtime/modes/iso/edits.h"

namespace triptych::iso {

bool Mover::holding() const {
    return result_ == editor_.document().level() && selected_ == editor_.selectedPart();
}

IVec2 Mover::pickUp() {
    if (holding())
        return corner_;
    selected_ = editor_.selectedPart();
    result_ = editor_.document().level();
    const Clip clip = copyOf(editor_.level(), selected_);
    clip_ = clip.content;
    under_ = editor_.level();
    lift(under_, selected_);
    return corner_ = clip.origin;
}

bool Mover::put(const QString& text, Gesture gesture, const IsoLevel& clip, IVec2 corner) {
    // All of it stays on the map if it can, so that nothing is lost over the edge.
    const IVec2 room = under_.gridSize() - clip.gridSize();
    corner = glm::clamp(corner, glm::min(room, 0), glm::max(room, 0));
    IsoLevel after = under_;
    Part pasted = iso::paste(after, clip, corner, editor_.layer());
    if (pasted.cells.empty() && result_ && anyOverlap(after, pasted.objects))
        return false;
    editor_.edit(text, gesture, [&](IsoLevel& level) { level = after; });
    pasted.cells.empty() ? editor_.select(std::move(pasted.objects)) : editor_.selectCells(std::move(pasted.cells));
    clip_ = clip;
    corner_ = corner;
    result_ = editor_.document().level();
    selected_ = editor_.selectedPart();
    return true;
}

void Mover::moveTo(IVec2 corner, Gesture gesture) {
    if (corner != corner_)
        put(IsoEditor::tr("Move selection"), gesture, clip_, corner);
}

void Mover::turn(Turn how) {
    pickUp();
    IsoLevel turned = clip_;
    turnMap(turned, how);
    // Truncation, unlike rounding down, brings it back to the same place after two turns.
    put(how == Turn::Right || how == Turn::Left ? IsoEditor::tr("Rotate selection") : IsoEditor::tr("Mirror selection"),
        {}, turned, corner_ + (clip_.gridSize() - turned.gridSize()) / 2);
}

void Mover::paste(const IsoLevel& clip, IVec2 corner, const QString& text) {
    under_ = editor_.level();
    result_ = nullptr;
    put(text, {}, clip, corner);
}

} // namespace triptych::iso

#include "editor/modes/iso/mover.h"

#include "editor/modes/iso/editor.h"
#include "runtime/modes/iso/edits.h"

namespace triptych::iso {
namespace {

void selectPart(IsoEditor& editor, const Part& part) {
    part.cells.empty() ? editor.select(part.objects) : editor.selectCells(part.cells);
}

} // namespace

IVec2 Mover::pickUp() {
    const Part selected = editor_.selectedPart();
    if (held_.result.lock() == editor_.document().level() && held_.selected == selected)
        return held_.corner;
    const Clip clip = copyOf(editor_.level(), selected);
    IsoLevel under = editor_.level();
    lift(under, selected);
    trail_.clear();
    hold({under, clip.content, clip.origin});
    return held_.corner;
}

void Mover::hold(Held held) {
    held_ = std::move(held);
    held_.result = editor_.document().level();
    held_.selected = editor_.selectedPart();
    std::erase_if(trail_, [&](const Held& old) {
        return old.result.expired() || old.result.lock() == editor_.document().level();
    });
    trail_.push_back(held_);
}

void Mover::follow(const LevelPtr& before, const LevelPtr& after) {
    const auto found = std::ranges::find(trail_, after, [](const Held& held) { return held.result.lock(); });
    if (held_.result.lock() == before && found != trail_.end()) {
        held_ = *found;
        selectPart(editor_, held_.selected);
    }
}

void Mover::put(const QString& text, Gesture gesture, Held held, bool pasted) {
    // All of it stays on the map if it can, so that nothing is lost over the edge.
    const IVec2 room = held.under.gridSize() - held.clip.gridSize();
    held.corner = glm::clamp(held.corner, glm::min(room, 0), glm::max(room, 0));
    IsoLevel after = held.under;
    // Objects are selected on any layer, and stay on it.
    const int layer = pasted || !held_.selected.cells.empty() ? editor_.layer() : groundLayer;
    const Part placed = iso::paste(after, held.clip, held.corner, layer);
    if (placed.empty() || (placed.cells.empty() && !pasted && anyOverlap(after, placed.objects)))
        return;
    editor_.edit(text, gesture, [&](IsoLevel& level) { level = after; });
    selectPart(editor_, placed);
    hold(std::move(held));
}

void Mover::moveTo(IVec2 corner, Gesture gesture) {
    if (corner != held_.corner)
        put(IsoEditor::tr("Move selection"), gesture, {held_.under, held_.clip, corner}, false);
}

void Mover::turn(Turn how) {
    pickUp();
    IsoLevel turned = held_.clip;
    turnMap(turned, how);
    // Truncation, unlike rounding down, brings it back to the same place after two turns.
    put(how == Turn::Right || how == Turn::Left ? IsoEditor::tr("Rotate selection") : IsoEditor::tr("Mirror selection"),
        {}, {held_.under, turned, held_.corner + (held_.clip.gridSize() - turned.gridSize()) / 2}, false);
}

void Mover::paste(const IsoLevel& clip, IVec2 corner, const QString& text) {
    trail_.clear();
    put(text, {}, {editor_.level(), clip, corner}, true);
}

} // namespace triptych::iso

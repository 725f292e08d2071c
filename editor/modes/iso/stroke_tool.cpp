#include "editor/modes/iso/stroke_tool.h"

#include "editor/modes/iso/overlays.h"
#include "editor/ui/theme.h"
#include "runtime/core/random.h"

namespace triptych::iso {

StrokeTool::StrokeTool(IsoEditor& editor, Info info, QString undoText, bool layered)
    : Tool(std::move(info)), editor_(editor), undoText_(std::move(undoText)), layered_(layered) {}

Colour StrokeTool::outlineColour() const {
    return overlay::hover;
}

std::optional<Hit> StrokeTool::hitAt(Vec2 point) const {
    const Scene& scene = atPress_ ? *atPress_ : editor_.scene();
    return layered_ ? editor_.target(scene, point) : pickTerrain(scene, point);
}

Seed seedForEdit(const Document& document, int position) {
    return {Hasher().add(document.level()->seed.value, position).value()};
}

Seed StrokeTool::strokeSeed() const {
    return seedForEdit(editor_.document(), stroking() ? positionAtPress_ : editor_.document().position());
}

Region StrokeTool::cellsUnder(const Hit& hit) const {
    const int size = editor_.brushSize();
    // An odd brush is centred on the cell, and an even one on its nearest corner.
    return Region::ellipse(
        IRect::at(size % 2 == 1 ? hit.cell - size / 2 : roundToInt(hit.position) - size / 2, IVec2(size)));
}

void StrokeTool::press(const Pointer& pointer, Gesture gesture) {
    if (pointer.alt()) {
        editor_.sample(pointer);
        return;
    }
    if (editor_.level().locked(layer()))
        return;
    first_ = hitAt(pointer.point).value_or(editor_.nearestTarget(editor_.scene(), pointer.point));
    positionAtPress_ = editor_.document().position();
    atPress_ = editor_.scene();
    touched_ = {};
    last_ = pointer.point;
    drag(pointer, gesture);
}

void StrokeTool::drag(const Pointer& pointer, Gesture gesture) {
    if (!atPress_)
        return;
    const Vec2 from = std::exchange(last_, pointer.point);
    const Vec2 cellsCrossed = glm::abs(pointer.point - from) / atPress_->projection().half;
    const int samples = 1 + floorToInt(4 * std::max(cellsCrossed.x, cellsCrossed.y));
    editor_.edit(undoText_, gesture, [&](IsoLevel& level) {
        IVec2 lastCentre(-1);
        for (int sample = 1; sample <= samples; ++sample) {
            const std::optional<Hit> hit = hitAt(blend(from, pointer.point, static_cast<double>(sample) / samples));
            if (!hit)
                continue;
            const IVec2 centre = editor_.brushSize() % 2 == 1 ? hit->cell : roundToInt(hit->position);
            if (std::exchange(lastCentre, centre) == centre)
                continue;
            const Region cells = editor_.editable(cellsUnder(*hit)).without(touched_);
            touched_ = touched_.united(cells);
            if (layered_)
                editor_.showLayer(level);
            if (!cells.empty())
                apply(level, cells, *hit, pointer);
        }
    });
}

std::array<Vec2, 4> StrokeTool::topOf(IVec2 cell, double z) const {
    return topOnLayer(editor_.scene(), cell, layer(), z);
}

void StrokeTool::preview(DrawList& list, const Pointer& pointer) {
    const std::optional<Hit> hit = hitAt(pointer.point);
    if (!hit || refuseIfLocked(list, editor_.level(), layer(), pointer))
        return;
    const IsoLevel& level = editor_.level();
    if (!stroking())
        first_ = *hit;
    const Region cells = pointer.alt() ? Region(IRect::at(hit->cell, IVec2(1))) : editor_.editable(cellsUnder(*hit));
    if (!pointer.alt() && !stroking())
        cells.forEach([&](IVec2 cell) {
            previewCell(list, cell, level.aloft(layer()) ? level.layers[layer()].height : level.elevation.at(cell),
                        pointer);
        });
    drawCells(list, editor_.scene(), cells, layer(), outlineColour());
}

} // namespace triptych::iso

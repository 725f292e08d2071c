#include "editor/modes/iso/stroke_tool.h"

#include "editor/ui/theme.h"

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

std::vector<IVec2> StrokeTool::cellsUnder(const Hit& hit) const {
    const int size = editor_.brushSize();
    // An odd brush is centred on the cell, and an even one on its nearest corner.
    const IVec2 corner = size % 2 == 1 ? hit.cell - size / 2 : roundToInt(hit.position) - size / 2;
    std::vector<IVec2> cells;
    IRect::at(corner, IVec2(size)).intersected(editor_.level().cells()).forEach([&](IVec2 cell) {
        if (glm::length(Vec2(cell - corner) + 0.5 - size / 2.0) <= size / 2.0)
            cells.push_back(cell);
    });
    return cells;
}

void StrokeTool::press(const Pointer& pointer, Gesture gesture) {
    if (pointer.alt()) {
        editor_.sample(pointer);
        return;
    }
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
            std::vector<IVec2> cells = cellsUnder(*hit);
            std::erase_if(cells, [&](IVec2 cell) { return touched_.at(cell) != 0; });
            for (const IVec2 cell : cells)
                touched_.set(cell, 1);
            if (layered_)
                editor_.showLayer(level);
            if (!cells.empty())
                apply(level, cells, *hit, pointer);
        }
    });
}

std::array<Vec2, 4> StrokeTool::topOf(IVec2 cell, double z) const {
    return editor_.scene().projection().diamond(cell, z);
}

void StrokeTool::preview(DrawList& list, const Pointer& pointer) {
    const std::optional<Hit> hit = hitAt(pointer.point);
    if (!hit)
        return;
    const IsoLevel& level = editor_.level();
    const int layer = layered_ ? editor_.layer() : groundLayer;
    const auto heightOf = [&](IVec2 cell) {
        return layer == groundLayer || level.layers[layer].followsGround ? level.elevation.at(cell)
                                                                         : level.layers[layer].height;
    };
    const std::vector<IVec2> cells = pointer.alt() ? std::vector{hit->cell} : cellsUnder(*hit);
    if (!pointer.alt() && !stroking())
        for (const IVec2 cell : cells)
            previewCell(list, cell, heightOf(cell), pointer);
    const auto rowOrder = [](IVec2 cell) { return std::pair(cell.y, cell.x); };
    for (const bool under : {true, false}) {
        for (const IVec2 cell : cells) {
            const std::array<Vec2, 4> top = topOf(cell, heightOf(cell));
            for (std::size_t side = 0; side < 4; ++side) {
                const IVec2 next = cell + compass[side];
                if (!std::ranges::binary_search(cells, rowOrder(next), {}, rowOrder) || heightOf(next) < heightOf(cell))
                    list.line(top[side], top[(side + 1) % 4], under ? overlay::contrast : outlineColour(),
                              under ? 3.5 : 1.5);
            }
        }
    }
}

} // namespace triptych::iso

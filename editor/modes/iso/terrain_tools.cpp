#include "editor/modes/iso/terrain_tools.h"

#include "editor/modes/iso/stroke_tool.h"
#include "editor/modes/iso/thumbnails.h"
#include "editor/ui/theme.h"
#include "runtime/modes/iso/edits.h"

namespace triptych::iso {
namespace {

using Cells = std::span<const IVec2>;

/// The number of the tile in hand, or 0 if the level has no tileset.
TileNumber numberInHand(IsoLevel& level, const IsoEditor& editor) {
    return editor.tile().tileset.empty() ? 0 : numberFor(level, editor.tile());
}

class Brush final : public StrokeTool {
public:
    explicit Brush(IsoEditor& editor)
        : StrokeTool(editor,
                     {"brush", tr("Brush"), Qt::Key_B,
                      tr("Drag to paint the tile. Right-click or Alt-click takes a tile from the map. [ and ] change "
                         "the size.")},
                     tr("Paint"), true) {}

    void preview(DrawList& list, const Pointer& pointer) override {
        const Tileset* tileset = editor().level().tilesets.find(editor().tile().tileset);
        ghost_ = tileset ? tilePicture(*tileset, editor().tile()) : QImage();
        ghostRect_ = tileset ? Rect::of(IRect::at(-tileset->anchor, tileset->tileSize)) : Rect{};
        StrokeTool::preview(list, pointer);
    }

private:
    void apply(IsoLevel& level, Cells cells, const Hit& /*hit*/, const Pointer& /*pointer*/) override {
        const TileNumber number = numberInHand(level, editor());
        for (const IVec2 cell : number == 0 ? Cells() : cells)
            tilesOf(level, editor().layer()).set(cell, number);
    }
    void previewCell(DrawList& list, IVec2 cell, double z, const Pointer& /*pointer*/) override {
        const Vec2 middle = editor().scene().projection().toPicture(Vec2(cell) + 0.5, z);
        if (!ghost_.isNull())
            list.image(ghost_, {middle + ghostRect_.min, middle + ghostRect_.max}, {white.faded(0.8)});
    }

    QImage ghost_;
    Rect ghostRect_;
};

class Eraser final : public StrokeTool {
public:
    explicit Eraser(IsoEditor& editor)
        : StrokeTool(editor,
                     {"eraser", tr("Eraser"), Qt::Key_E,
                      tr("Drag to clear the current layer. On the ground this leaves a hole.")},
                     tr("Erase"), true) {}

private:
    void apply(IsoLevel& level, Cells cells, const Hit& /*hit*/, const Pointer& /*pointer*/) override {
        for (const IVec2 cell : cells)
            erase(level, editor().layer(), cell);
    }
    void previewCell(DrawList& list, IVec2 cell, double z, const Pointer& /*pointer*/) override {
        list.fill(topOf(cell, z), overlay::removing.faded(0.45));
    }
    [[nodiscard]] Colour outlineColour() const override { return overlay::removing; }
};

class HeightTool final : public StrokeTool {
public:
    HeightTool(IsoEditor& editor, Info info, QString undoText, int steps)
        : StrokeTool(editor, std::move(info), std::move(undoText), false), steps_(steps) {}

private:
    [[nodiscard]] int stepsFor(const Pointer& pointer) const { return pointer.shift() ? -steps_ : steps_; }
    void apply(IsoLevel& level, Cells cells, const Hit& /*hit*/, const Pointer& pointer) override {
        for (const IVec2 cell : cells)
            raise(level, cell, stepsFor(pointer));
    }
    void previewCell(DrawList& list, IVec2 cell, double z, const Pointer& pointer) override {
        const double next = std::clamp<double>(z + stepsFor(pointer), 0, maxElevation);
        list.fill(topOf(cell, next),
                  next < z ? overlay::contrast.faded(0.7) : overlay::hover.faded(next > z ? 0.4 : 0));
    }

    int steps_;
};

class RampTool final : public StrokeTool {
public:
    explicit RampTool(IsoEditor& editor)
        : StrokeTool(
              editor,
              {"ramp", tr("Ramp"), Qt::Key_M,
               tr("Click at the foot of a ledge to build a ramp up it, and again to remove it. Shift builds stairs.")},
              tr("Build ramp"), false) {}

private:
    static Slope slopeFor(const IsoLevel& level, IVec2 cell, const Pointer& pointer) {
        const Slope fitting = level.hasGround(cell) ? fittingSlope(level, cell, pointer.shift()) : Slope{};
        return fitting.code == level.shapes.at(cell) ? Slope{} : fitting;
    }
    void apply(IsoLevel& level, Cells cells, const Hit& /*hit*/, const Pointer& pointer) override {
        for (const IVec2 cell : cells)
            level.shapes.set(cell, slopeFor(level, cell, pointer).code);
    }
    void previewCell(DrawList& list, IVec2 cell, double z, const Pointer& pointer) override {
        const Slope slope = slopeFor(editor().level(), cell, pointer);
        std::array<Vec2, 4> corners = topOf(cell, z);
        if (slope.flat()) {
            list.fill(corners, overlay::removing.faded(editor().level().shapes.at(cell) == 0 ? 0 : 0.45));
            return;
        }
        for (const int corner : {slope.direction(), (slope.direction() + 1) % 4})
            corners[toIndex(corner)] = topOf(cell, z + 1)[toIndex(corner)];
        list.fill(corners, overlay::hover.faded(0.5));
    }
};

class CliffBrush final : public StrokeTool {
public:
    explicit CliffBrush(IsoEditor& editor)
        : StrokeTool(editor,
                     {"cliff", tr("Cliff Brush"), Qt::Key_C,
                      tr("Drag to make cliffs of the tile. Shift paints only the step under the pointer. Ctrl gives "
                         "back their own.")},
                     tr("Paint cliff"), false) {}

private:
    static SideMaterial withStep(const IsoLevel& level, IVec2 cell, int down, int tile) {
        const int old = level.sides.at(cell);
        const List<int> before =
            old > 0 && old <= level.sideMaterials.size() ? level.sideMaterials[old - 1].tiles : List<int>();
        SideMaterial material;
        // One beyond the painted step, since the last tile repeats.
        for (int step = 0; step < std::max(before.size(), down + 2); ++step)
            material.tiles.append(step == down ? tile : before.empty() ? 0 : before[std::min(step, before.size() - 1)]);
        return material;
    }
    void apply(IsoLevel& level, Cells cells, const Hit& hit, const Pointer& pointer) override {
        const TileNumber tile = pointer.control() ? 0 : numberInHand(level, editor());
        for (const IVec2 cell : cells) {
            const int down = level.elevation.at(cell) + floorToInt(-hit.z);
            if (!level.hasGround(cell) || (pointer.shift() && down < 0))
                continue;
            level.sides.set(cell, pointer.shift() ? numberFor(level, withStep(level, cell, down, tile))
                                  : tile == 0     ? Grid::Value{0}
                                                  : numberFor(level, SideMaterial{{tile}}));
        }
    }
    void previewCell(DrawList& list, IVec2 cell, double z, const Pointer& /*pointer*/) override {
        const IsoLevel& level = editor().level();
        const std::array<Vec2, 4> top = topOf(cell, z);
        for (const std::size_t side : {1U, 2U}) {
            const IVec2 front = cell + compass[side];
            const std::array<Vec2, 4> foot = topOf(
                cell, std::min<double>(z, level.hasGround(front) ? level.elevation.at(front) : -level.look.baseSteps));
            list.fill(std::array{top[side], top[side + 1], foot[side + 1], foot[side]}, overlay::hover.faded(0.4));
        }
    }
};

} // namespace

std::unique_ptr<Tool> makeBrush(IsoEditor& editor) {
    return std::make_unique<Brush>(editor);
}

std::unique_ptr<Tool> makeEraser(IsoEditor& editor) {
    return std::make_unique<Eraser>(editor);
}

std::unique_ptr<Tool> makeRaiseTool(IsoEditor& editor) {
    return std::make_unique<HeightTool>(
        editor,
        Tool::Info{"raise", StrokeTool::tr("Raise"), Qt::Key_R,
                   StrokeTool::tr("Drag to raise the ground by one step. Shift lowers it. [ and ] change the size.")},
        StrokeTool::tr("Raise ground"), +1);
}

std::unique_ptr<Tool> makeLowerTool(IsoEditor& editor) {
    return std::make_unique<HeightTool>(
        editor,
        Tool::Info{"lower", StrokeTool::tr("Lower"), Qt::Key_L,
                   StrokeTool::tr("Drag to lower the ground by one step. Shift raises it. [ and ] change the size.")},
        StrokeTool::tr("Lower ground"), -1);
}

std::unique_ptr<Tool> makeRampTool(IsoEditor& editor) {
    return std::make_unique<RampTool>(editor);
}

std::unique_ptr<Tool> makeCliffBrush(IsoEditor& editor) {
    return std::make_unique<CliffBrush>(editor);
}

} // namespace triptych::iso

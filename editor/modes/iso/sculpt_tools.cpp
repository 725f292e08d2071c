// The tools that shape the ground.
#include "editor/modes/iso/stroke_tool.h"
#include "editor/modes/iso/tools.h"
#include "editor/ui/theme.h"
#include "runtime/core/random.h"
#include "runtime/modes/iso/edits.h"

namespace triptych::iso {
namespace {

/// What a height tool goes by.
struct Dab {
    const IsoLevel& before; ///< the stroke
    IVec2 cell;
    int height;
    int firstHeight; ///< where the stroke began
    bool reversed;
    double luck;
};

class HeightTool final : public StrokeTool {
public:
    HeightTool(IsoEditor& editor, Info info, QString undoText, std::function<int(const Dab&)> heightFor)
        : StrokeTool(editor, std::move(info), std::move(undoText), false), heightFor_(std::move(heightFor)) {}

private:
    [[nodiscard]] int heightFor(IVec2 cell, const Pointer& pointer) const {
        const IsoLevel& before = levelAtPress();
        return std::clamp(heightFor_({before, cell, before.elevation.at(cell), before.elevation.at(firstHit().cell),
                                      pointer.shift(), latticeNoise(strokeSeed(), cell)}),
                          0, maxElevation);
    }
    void apply(IsoLevel& level, const Region& cells, const Hit& /*hit*/, const Pointer& pointer) override {
        reshape(level, cells, [&](IVec2 cell, int /*height*/) { return heightFor(cell, pointer); });
    }
    void previewCell(DrawList& list, IVec2 cell, double z, const Pointer& pointer) override {
        const double next = heightFor(cell, pointer);
        list.fill(topOf(cell, next),
                  next < z ? overlay::contrast.faded(0.7) : overlay::hover.faded(next > z ? 0.4 : 0));
    }

    std::function<int(const Dab&)> heightFor_;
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
    void apply(IsoLevel& level, const Region& cells, const Hit& /*hit*/, const Pointer& pointer) override {
        cells.forEach([&](IVec2 cell) { level.shapes.set(cell, slopeFor(level, cell, pointer).code); });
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
    void apply(IsoLevel& level, const Region& cells, const Hit& hit, const Pointer& pointer) override {
        const TileNumber tile =
            pointer.control() || editor().tile().tileset.empty() ? 0 : numberFor(level, editor().tile());
        cells.forEach([&](IVec2 cell) {
            const int down = level.elevation.at(cell) + floorToInt(-hit.z);
            if (!level.hasGround(cell) || (pointer.shift() && down < 0))
                return;
            level.sides.set(cell, pointer.shift() ? numberFor(level, withStep(level, cell, down, tile))
                                  : tile == 0     ? Grid::Value{0}
                                                  : numberFor(level, SideMaterial{{tile}}));
        });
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

void addSculptTools(Tools& tools, IsoEditor& editor) {
    const auto add = [&](const char* id, const QString& text, const char* key, const QString& undoText,
                         const QString& hint, std::function<int(const Dab&)> heightFor) {
        tools.push_back(std::make_unique<HeightTool>(editor, Tool::Info{id, text, QKeySequence(key), hint}, undoText,
                                                     std::move(heightFor)));
    };
    add("raise", IsoEditor::tr("Raise"), "R", IsoEditor::tr("Raise ground"),
        IsoEditor::tr("Drag to raise the ground by one step. Shift lowers it. [ and ] change the size."),
        [](const Dab& dab) { return dab.height + (dab.reversed ? -1 : 1); });
    add("lower", IsoEditor::tr("Lower"), "L", IsoEditor::tr("Lower ground"),
        IsoEditor::tr("Drag to lower the ground by one step. Shift raises it. [ and ] change the size."),
        [](const Dab& dab) { return dab.height + (dab.reversed ? 1 : -1); });
    add("flatten", IsoEditor::tr("Flatten"), "T", IsoEditor::tr("Flatten ground"),
        IsoEditor::tr("Drag to bring the ground to the height at which you began."),
        [](const Dab& dab) { return dab.before.hasGround(dab.cell) ? dab.firstHeight : 0; });
    add("set-height", IsoEditor::tr("Set Height"), "H", IsoEditor::tr("Set height"),
        IsoEditor::tr("Drag to bring the ground to the height in the palette. Right-click or Alt-click takes a height "
                      "from the map."),
        [&editor](const Dab& /*dab*/) { return editor.height(); });
    add("smooth", IsoEditor::tr("Smooth"), "J", IsoEditor::tr("Smooth ground"),
        IsoEditor::tr("Drag to even each cell out among its neighbours. Stroke again for gentler slopes."),
        [](const Dab& dab) { return smoothedHeight(dab.before, dab.cell); });
    add("roughen", IsoEditor::tr("Roughen"), "Shift+J", IsoEditor::tr("Roughen ground"),
        IsoEditor::tr("Drag to move cells up or down a step at random."), [](const Dab& dab) {
            return dab.height + (dab.before.hasGround(dab.cell) ? floorToInt(dab.luck * 3) - 1 : 0);
        });
    tools.push_back(std::make_unique<RampTool>(editor));
    tools.push_back(std::make_unique<CliffBrush>(editor));
}

} // namespace triptych::iso

// The tools that select cells, and move what is selected.
#include "editor/modes/iso/overlays.h"
#include "editor/modes/iso/tools.h"
#include "editor/ui/theme.h"

namespace triptych::iso {
namespace {

class CellTool final : public Tool {
public:
    enum class Kind { Box, Joined, All };

    CellTool(IsoEditor& editor, Info info, Kind kind) : Tool(std::move(info)), editor_(editor), kind_(kind) {}

    void press(const Pointer& pointer, Gesture gesture) override {
        pressed_ = pointer;
        first_ = editor_.nearestTarget(editor_.scene(), pointer.point);
        before_ = editor_.selectedCells();
        state_ = grabs(pointer) ? State::Holding : State::Selecting;
        drag(pointer, gesture);
    }

    void drag(const Pointer& pointer, Gesture gesture) override {
        if (state_ == State::Selecting) {
            const Region cells = cellsFor(first_.cell, editor_.nearestTarget(editor_.scene(), pointer.point).cell);
            const Region now = pressed_.shift()     ? before_.united(cells)
                               : pressed_.control() ? before_.without(cells)
                                                    : cells;
            if (now != editor_.selectedCells() || !editor_.selection().empty())
                editor_.selectCells(now);
            return;
        }
        const IVec2 by = roundToInt(editor_.scene().projection().toMap(pointer.point - pressed_.point));
        if (state_ == State::Holding && by != IVec2(0)) {
            origin_ = editor_.mover().pickUp();
            state_ = State::Moving;
        }
        if (state_ == State::Moving && !editor_.level().locked(editor_.layer()))
            editor_.mover().moveTo(origin_ + by, gesture);
    }

    void release() override {
        // A click in the selection selects afresh.
        if (state_ == State::Holding)
            editor_.selectCells(cellsFor(first_.cell, first_.cell));
        state_ = State::Idle;
    }

    bool abandon() override {
        const State state = std::exchange(state_, State::Idle);
        if (state == State::Selecting)
            editor_.selectCells(before_);
        return state != State::Idle;
    }

    void preview(DrawList& list, const Pointer& pointer) override {
        const std::optional<Hit> hit = editor_.target(editor_.scene(), pointer.point);
        const IVec2 size = editor_.selectedCells().bounds().size();
        if (state_ == State::Selecting && kind_ == Kind::Box)
            drawNote(list, pointer, IsoEditor::tr("%1 × %2").arg(size.x).arg(size.y));
        else if (state_ == State::Idle && grabs(pointer) &&
                 !refuseIfLocked(list, editor_.level(), editor_.layer(), pointer))
            drawNote(list, pointer, IsoEditor::tr("Drag to move"));
        else if (state_ == State::Idle && hit && !grabs(pointer))
            drawCells(list, editor_.scene(), cellsFor(hit->cell, hit->cell), editor_.layer(),
                      pointer.control() ? overlay::removing : overlay::hover, 0.15);
    }

private:
    enum class State { Idle, Selecting, Holding, Moving };

    [[nodiscard]] bool grabs(const Pointer& pointer) const {
        const std::optional<Hit> hit = editor_.target(editor_.scene(), pointer.point);
        return hit && !pointer.shift() && !pointer.control() && editor_.selectedCells().contains(hit->cell);
    }
    Region cellsFor(IVec2 first, IVec2 last) {
        return kind_ == Kind::Box ? Region(spanning(first, last))
                                  : flood_.around(editor_.level(), editor_.layer(), first, kind_ == Kind::Joined);
    }

    IsoEditor& editor_;
    Kind kind_;
    State state_ = State::Idle;
    Pointer pressed_;
    Hit first_;
    Region before_;
    IVec2 origin_{0};
    SameTileCache flood_;
};

} // namespace

void addCellTools(Tools& tools, IsoEditor& editor) {
    const auto add = [&](const char* id, const QString& text, const char* key, const QString& hint,
                         CellTool::Kind kind) {
        const QString rest =
            IsoEditor::tr("Shift adds, Ctrl subtracts. Drag the selection to move it with its height and objects.");
        tools.push_back(
            std::make_unique<CellTool>(editor, Tool::Info{id, text, QKeySequence(key), hint + ' ' + rest}, kind));
    };
    add("marquee", IsoEditor::tr("Select Cells"), "S", IsoEditor::tr("Drag to select a rectangle."),
        CellTool::Kind::Box);
    add("wand", IsoEditor::tr("Wand"), "W", IsoEditor::tr("Click to select the joined cells of one tile and height."),
        CellTool::Kind::Joined);
    add("same-tile", IsoEditor::tr("Select Same Tile"), "Shift+W",
        IsoEditor::tr("Click to select every cell with that tile."), CellTool::Kind::All);
}

} // namespace triptych::iso

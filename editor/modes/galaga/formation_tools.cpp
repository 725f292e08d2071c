#include "editor/modes/galaga/formation_tools.h"

#include "editor/modes/galaga/overlays.h"
#include "editor/ui/theme.h"
#include "runtime/modes/galaga/edits.h"

namespace triptych::galaga {
namespace {

/// A tool that is dragged over the grid. With symmetry on, it also works on each place's mirror image.
class GridTool : public Tool {
public:
    GridTool(GalagaEditor& editor, Info info, QString undoText)
        : Tool(std::move(info)), editor_(editor), undoText_(std::move(undoText)) {}

    void press(const Pointer& pointer, Gesture gesture) override {
        last_ = pointer.point;
        touched_.clear();
        editor_.holdGrid(true);
        pointer.alt() ? editor_.sample(pointer) : drag(pointer, gesture);
    }
    void drag(const Pointer& pointer, Gesture gesture) override {
        const Vec2 from = std::exchange(last_, pointer.point);
        const int samples = 1 + floorToInt(4 * glm::distance(from, pointer.point) / editor_.level().formation.spacing);
        editor_.editStage(undoText_, gesture, [&](GalagaLevel& level, Stage& stage) {
            for (int sample = 1; sample <= samples && !pointer.alt(); ++sample)
                for (const IVec2 place : placesAt(blend(from, pointer.point, static_cast<double>(sample) / samples)))
                    if (touched_.insert(place).second)
                        apply(level, stage, place);
        });
    }
    void release() override { editor_.holdGrid(false); }
    void preview(DrawList& list, const Pointer& pointer) override {
        for (const IVec2 place : placesAt(pointer.point))
            previewPlace(list, editor_.frameOf(place));
    }

protected:
    virtual void apply(GalagaLevel& level, Stage& stage, IVec2 place) = 0;
    virtual void previewPlace(DrawList& list, const Rect& frame) = 0;
    [[nodiscard]] GalagaEditor& editor() const { return editor_; }

private:
    [[nodiscard]] std::vector<IVec2> placesAt(Vec2 point) const {
        const Stage& stage = editor_.stage();
        std::vector<IVec2> places{editor_.placeUnder(point)};
        if (editor_.symmetric() && stage.mirrored(places[0]) != places[0])
            places.push_back(stage.mirrored(places[0]));
        std::erase_if(places, [&](IVec2 place) {
            return !gridOf(editor_.level(), stage).contains(place) && stage.slotAt(place) < 0;
        });
        return places;
    }

    GalagaEditor& editor_;
    QString undoText_;
    Vec2 last_{0};
    Places touched_;
};

class Brush final : public GridTool {
public:
    explicit Brush(GalagaEditor& editor)
        : GridTool(editor,
                   {"brush", GalagaEditor::tr("Brush"), Qt::Key_B,
                    GalagaEditor::tr("Drag to paint enemies, who join a wave by themselves. Right-click takes a type. "
                                     "M turns symmetry on or off.")},
                   GalagaEditor::tr("Paint formation")) {}

private:
    void apply(GalagaLevel& level, Stage& stage, IVec2 place) override {
        if (!editor().enemyType().empty())
            paintSlot(level, stage, place, editor().enemyType());
    }
    void previewPlace(DrawList& list, const Rect& frame) override {
        list.outline(frame, overlay::hover);
        if (const EnemyType* type = editor().level().enemyTypes.find(editor().enemyType())) {
            Sprites& sprites = editor().picture().sprites();
            const IRect part = sprites.find(Look::of(*type));
            list.sprite(sprites.atlas(), part, Rect::around(frame.centre(), Vec2(spriteSide)), 0, {white.faded(0.7)});
        }
    }
};

class Eraser final : public GridTool {
public:
    explicit Eraser(GalagaEditor& editor)
        : GridTool(editor,
                   {"eraser", GalagaEditor::tr("Eraser"), Qt::Key_E,
                    GalagaEditor::tr("Drag to remove enemies. M turns symmetry on or off.")},
                   GalagaEditor::tr("Erase formation")) {}

private:
    void apply(GalagaLevel& /*level*/, Stage& stage, IVec2 place) override {
        stage.slots.removeIf([&](const Slot& slot) { return slot.place == place; });
    }
    void previewPlace(DrawList& list, const Rect& frame) override {
        list.fill(frame, overlay::removing.faded(0.35));
        list.outline(frame, overlay::removing);
    }
};

class WaveTool final : public GridTool {
public:
    explicit WaveTool(GalagaEditor& editor)
        : GridTool(editor,
                   {"wave", GalagaEditor::tr("Wave Slots"), Qt::Key_W,
                    GalagaEditor::tr("Click slots in the order in which they should enter with the selected wave. "
                                     "Right-click takes a slot's wave.")},
                   GalagaEditor::tr("Choose wave's slots")) {}

private:
    void apply(GalagaLevel& /*level*/, Stage& stage, IVec2 place) override {
        if (Wave* wave = stage.slotAt(place) >= 0 ? stage.waves.edit(editor().wave()) : nullptr) {
            wave->order = Order::AsChosen;
            putInWave(stage, place, editor().wave());
        }
    }
    void previewPlace(DrawList& list, const Rect& frame) override {
        list.outline(frame, waveColour(std::max(0, editor().stage().waves.indexOf(editor().wave()))), 2.5);
    }
};

class SelectTool final : public Tool {
public:
    explicit SelectTool(GalagaEditor& editor)
        : Tool({"select", GalagaEditor::tr("Select"), Qt::Key_V,
                GalagaEditor::tr("Click or drag a box to select slots, and drag them to move. Shift adds. X and Y "
                                 "flip. Space-drag pans.")}),
          editor_(editor) {}

    void press(const Pointer& pointer, Gesture /*gesture*/) override {
        const IVec2 place = editor_.placeUnder(pointer.point);
        pressed_ = pointer.point;
        editor_.holdGrid(true);
        atPress_ = editor_.stage().slots;
        moving_ = editor_.stage().slotAt(place) >= 0 && !pointer.shift();
        boxing_ = !moving_;
        held_ = pointer.shift() || editor_.selection().contains(place) ? editor_.selection() : Places();
        if (editor_.stage().slotAt(place) >= 0 && !held_.insert(place).second && pointer.shift())
            held_.erase(place);
        editor_.select(held_);
    }

    void drag(const Pointer& pointer, Gesture gesture) override {
        Places now = moving_ ? move(editor_.placeUnder(pointer.point) - editor_.placeUnder(pressed_), gesture) : held_;
        for (const Slot& slot : boxing_ ? atPress_ : List<Slot>())
            if (Rect::spanning(pressed_, pointer.point).contains(editor_.frameOf(slot.place).centre()))
                now.insert(slot.place);
        if (now != editor_.selection())
            editor_.select(std::move(now));
    }

    void release() override {
        moving_ = boxing_ = false;
        editor_.holdGrid(false);
    }

    void preview(DrawList& list, const Pointer& pointer) override {
        if (boxing_) {
            list.fill(Rect::spanning(pressed_, pointer.point), overlay::selected.faded(0.15));
            list.outline(Rect::spanning(pressed_, pointer.point), overlay::selected, 1);
        } else if (const IVec2 place = editor_.placeUnder(pointer.point);
                   !moving_ && editor_.stage().slotAt(place) >= 0) {
            list.outline(editor_.frameOf(place), overlay::hover, 1);
        }
    }

private:
    Places move(IVec2 by, Gesture gesture) {
        const IRect box = boxAround(held_);
        const IRect room = gridOf(editor_.level(), editor_.stage()).united(box);
        by = glm::clamp(by, room.min - box.min, room.max - box.max);
        // From the formation as it was, so that slots which the selection passes over come back.
        editor_.editStage(GalagaEditor::tr("Move slots"), gesture, [&](GalagaLevel& /*level*/, Stage& stage) {
            stage.slots = atPress_;
            moveSlots(stage,
                      [&](IVec2 place) { return held_.contains(place) ? std::optional(place + by) : std::nullopt; });
        });
        Places moved;
        for (const IVec2 place : held_)
            moved.insert(place + by);
        return moved;
    }

    GalagaEditor& editor_;
    Vec2 pressed_{0};
    List<Slot> atPress_;
    Places held_;
    bool moving_ = false;
    bool boxing_ = false;
};

} // namespace

Places placesOf(const Stage& stage) {
    Places places;
    for (const Slot& slot : stage.slots)
        places.insert(slot.place);
    return places;
}

IRect boxAround(const Places& places) {
    IRect box;
    for (const IVec2 place : places)
        box = box.united(IRect::at(place, IVec2(1)));
    return box;
}

std::unique_ptr<Tool> makeSelectTool(GalagaEditor& editor) {
    return std::make_unique<SelectTool>(editor);
}

std::unique_ptr<Tool> makeBrush(GalagaEditor& editor) {
    return std::make_unique<Brush>(editor);
}

std::unique_ptr<Tool> makeEraser(GalagaEditor& editor) {
    return std::make_unique<Eraser>(editor);
}

std::unique_ptr<Tool> makeWaveTool(GalagaEditor& editor) {
    return std::make_unique<WaveTool>(editor);
}

} // namespace triptych::galaga

#include "editor/modes/race/tools.h"

#include "editor/modes/race/overlays.h"
#include "runtime/modes/race/edits.h"
#include "runtime/modes/race/picture/chart.h"

namespace triptych::race {
namespace {

constexpr double handleReach = 8; ///< screen units

void resize(IslandEdit& island, double radius) {
    const double wanted = std::clamp(std::round(radius), IslandEdit::smallest, IslandEdit::largest);
    island.height = std::clamp(std::round(island.height * wanted / island.radius), 1.0, IslandEdit::highest);
    island.radius = wanted;
}

/// Tells a click from a drag, so that a click never pins anything.
class RaceTool : public Tool {
public:
    RaceTool(RaceEditor& editor, Info info) : Tool(std::move(info)), editor_(editor) {}

    void press(const Pointer& pointer, Gesture gesture) final {
        pressed_ = pointer;
        moved_ = false;
        begin(pointer, gesture);
    }
    void drag(const Pointer& pointer, Gesture gesture) final {
        moved_ = moved_ || glm::length(pointer.screen - pressed().screen) > 3;
        if (moved_)
            carryOn(pointer, gesture);
    }
    void release() final { pressed_.reset(); }
    void preview(DrawList& list, const Pointer& pointer) final {
        if (!pressed_)
            hover(list, pointer);
    }

protected:
    virtual void begin(const Pointer& pointer, Gesture gesture) = 0;
    virtual void carryOn(const Pointer& /*pointer*/, Gesture /*gesture*/) {}
    virtual void hover(DrawList& list, const Pointer& pointer) = 0;
    [[nodiscard]] Pointer pressed() const { return pressed_.value_or(Pointer{}); }
    [[nodiscard]] RaceEditor& editor() const { return editor_; }

private:
    RaceEditor& editor_;
    std::optional<Pointer> pressed_;
    bool moved_ = false;
};

class SelectTool final : public RaceTool {
public:
    explicit SelectTool(RaceEditor& editor)
        : RaceTool(editor, {"select", RaceEditor::tr("Select"), Qt::Key_V,
                            RaceEditor::tr("Drag a gate or an island to move it, and its handles to turn or resize it. "
                                           "Shift snaps. In 3D, drag the water to orbit.")}) {}

private:
    [[nodiscard]] std::optional<Handle> handleUnder(const Pointer& pointer) const {
        for (const Handle& handle : handlesOf(editor(), pointer.pixel))
            if (glm::length(handle.at - pointer.point) <
                handleReach * pointer.pixel * (1 + glm::length(pointer.slant) / 2))
                return handle;
        return std::nullopt;
    }

    void begin(const Pointer& pointer, Gesture /*gesture*/) override {
        handle_ = handleUnder(pointer);
        if (!handle_)
            editor().select(editor().thingUnder(pointer));
        const Gate* gate = editor().gate(editor().selection());
        const Island* island = editor().island(editor().selection());
        centre_ = editor().placeOf(editor().selection()).value_or(Vec2(0));
        width_ = gate ? gate->source.width : 0;
        island_ = island ? island->source : IslandEdit{};
        holding_ = gate || island;
        orbit_ = editor().orbit();
    }

    void carryOn(const Pointer& pointer, Gesture gesture) override {
        const Id id = editor().selection();
        if (!holding_ && orbit_)
            editor().setOrbit(orbit_->dragged(pointer.screen - pressed().screen));
        holding_ = holding_ && editor().mayPin(id);
        if (!holding_)
            return;
        const auto snapped = [&](auto value, double fine, double coarse) {
            const double step = pointer.shift() ? coarse : fine;
            return glm::round(value / step) * step;
        };
        const double outward = glm::length(pointer.point - centre_) - glm::length(pressed().point - centre_);
        if (!handle_) {
            editor().edit(editor().gate(id) ? RaceEditor::tr("Move gate") : RaceEditor::tr("Move island"), gesture,
                          [&](RaceLevel& level) {
                              moveThing(level, id, snapped(centre_ + pointer.point - pressed().point, 0.1, 10));
                          });
        } else if (handle_->kind == Handle::Kind::Width) {
            const double width =
                std::clamp(snapped(width_ + 2 * outward, 0.5, 5), GateEdit::narrowest, GateEdit::widest);
            editor().edit(RaceEditor::tr("Widen gate"), gesture,
                          [&](RaceLevel& level) { editGate(level, id, [&](GateEdit& gate) { gate.width = width; }); });
        } else if (handle_->kind == Handle::Kind::Heading) {
            editor().edit(RaceEditor::tr("Turn gate"), gesture, [&](RaceLevel& level) {
                editGate(level, id, [&](GateEdit& gate) {
                    gate.turned = true;
                    gate.heading = snapped(headingOf(pointer.point - centre_), 1, 15);
                });
            });
        } else {
            editor().edit(RaceEditor::tr("Resize island"), gesture, [&](RaceLevel& level) {
                editIsland(level, id, [&](IslandEdit& island) {
                    std::tie(island.radius, island.height) = std::pair(island_.radius, island_.height);
                    resize(island, snapped(island_.radius + outward, 1, 5));
                });
            });
        }
    }

    void hover(DrawList& list, const Pointer& pointer) override {
        if (const std::optional<Handle> handle = handleUnder(pointer))
            list.outline(ellipse(handle->at, Vec2(9 * pointer.pixel)), overlay::hover);
        else if (const Id thing = editor().thingUnder(pointer); thing != editor().selection())
            drawOutline(list, editor(), thing, overlay::hover);
    }

    // As they were at the press
    std::optional<Handle> handle_;
    Vec2 centre_{0};
    double width_ = 0;
    IslandEdit island_;
    std::optional<Orbit> orbit_;
    bool holding_ = false;
};

class GateTool final : public RaceTool {
public:
    explicit GateTool(RaceEditor& editor)
        : RaceTool(editor,
                   {"gate", RaceEditor::tr("Insert Gate"), Qt::Key_G,
                    RaceEditor::tr("Click to insert a gate into the nearest leg. Drag to pull it from there.")}) {}

private:
    void begin(const Pointer& pointer, Gesture gesture) override {
        id_ = Id::fresh();
        if (!editor().mayPin(id_))
            return;
        editor().edit(RaceEditor::tr("Insert gate"), gesture, [&](RaceLevel& level) {
            insertGate(level, id_, editor().course().legNearest(pointer.point), pointer.point);
        });
        editor().select(id_);
    }
    void carryOn(const Pointer& pointer, Gesture gesture) override {
        editor().edit(RaceEditor::tr("Insert gate"), gesture,
                      [&](RaceLevel& level) { moveThing(level, id_, pointer.point); });
    }
    void hover(DrawList& list, const Pointer& pointer) override {
        const Segment leg = editor().course().leg(editor().course().legNearest(pointer.point));
        const Gate gate{{.id = {}, .at = pointer.point, .width = editor().level().course.gateWidth},
                        false,
                        unit(leg.to - leg.from)};
        for (const Vec2 end : {leg.from, leg.to})
            chart::dashes(list, {end, pointer.point}, overlay::hover, 1.5);
        list.line(gate.posts().from, gate.posts().to, overlay::hover, 3);
    }

    Id id_;
};

class IslandTool final : public RaceTool {
public:
    explicit IslandTool(RaceEditor& editor)
        : RaceTool(editor, {"island", RaceEditor::tr("Add Island"), Qt::Key_I,
                            RaceEditor::tr("Click to add an island. Drag outward to set its size.")}) {}

private:
    void begin(const Pointer& pointer, Gesture gesture) override {
        added_ = std::exchange(next_, Id::fresh());
        if (!editor().mayPin(added_))
            return;
        editor().edit(RaceEditor::tr("Add island"), gesture,
                      [&](RaceLevel& level) { addIsland(level, added_, pointer.point); });
        editor().select(added_);
    }
    void carryOn(const Pointer& pointer, Gesture gesture) override {
        editor().edit(RaceEditor::tr("Add island"), gesture, [&](RaceLevel& level) {
            editIsland(level, added_, [&](IslandEdit& island) {
                const IslandEdit usual = newIsland(level, added_, island.at);
                std::tie(island.radius, island.height) = std::pair(usual.radius, usual.height);
                resize(island, glm::length(pointer.point - island.at));
            });
        });
    }
    void hover(DrawList& list, const Pointer& pointer) override {
        list.outline(Island(newIsland(editor().level(), next_, pointer.point)).outline, overlay::hover);
    }

    Id added_;
    /// Its shape follows from its id, so that the preview is the very island that a click adds.
    Id next_ = Id::fresh();
};

class Eraser final : public RaceTool {
public:
    explicit Eraser(RaceEditor& editor)
        : RaceTool(editor, {"eraser", RaceEditor::tr("Remove"), Qt::Key_E,
                            RaceEditor::tr("Click a gate or an island to remove it, or the mark of a removed one to "
                                           "bring it back. Three gates always stay.")}) {}

private:
    [[nodiscard]] bool stands(const Id& thing) const { return editor().gate(thing) || editor().island(thing); }

    void begin(const Pointer& pointer, Gesture gesture) override {
        const Id thing = editor().thingUnder(pointer);
        if (thing.empty() || !editor().mayPin(thing))
            return;
        const auto change = stands(thing) ? removeThing : restoreThing;
        editor().edit(stands(thing) ? RaceEditor::tr("Remove") : RaceEditor::tr("Bring back"), gesture,
                      [&](RaceLevel& level) { change(level, thing); });
    }
    void hover(DrawList& list, const Pointer& pointer) override {
        const Id thing = editor().thingUnder(pointer);
        drawOutline(list, editor(), thing, stands(thing) ? overlay::removing : overlay::hover);
    }
};

} // namespace

std::unique_ptr<Tool> makeSelectTool(RaceEditor& editor) {
    return std::make_unique<SelectTool>(editor);
}

std::unique_ptr<Tool> makeGateTool(RaceEditor& editor) {
    return std::make_unique<GateTool>(editor);
}

std::unique_ptr<Tool> makeIslandTool(RaceEditor& editor) {
    return std::make_unique<IslandTool>(editor);
}

std::unique_ptr<Tool> makeEraser(RaceEditor& editor) {
    return std::make_unique<Eraser>(editor);
}

} // namespace triptych::race

#include "editor/modes/iso/object_tools.h"

#include "editor/ui/theme.h"
#include "runtime/modes/iso/edits.h"

namespace triptych::iso {
namespace {

void markCell(DrawList& list, const Scene& scene, const Hit& hit) {
    const double z = scene.world().heightAt(Vec2(hit.cell) + 0.5, hit.layer);
    const std::array<Vec2, 4> corners = scene.projection().diamond(hit.cell, z);
    list.outline(corners, overlay::contrast, 3.5);
    list.outline(corners, overlay::hover);
}

class SelectTool final : public Tool {
public:
    explicit SelectTool(IsoEditor& editor)
        : Tool({"select", IsoEditor::tr("Select"), Qt::Key_V,
                IsoEditor::tr("Click or drag a box to select objects, and drag them to move. Shift adds. Ctrl moves "
                              "off the grid. Space-drag pans.")}),
          editor_(editor) {}

    void press(const Pointer& pointer, Gesture /*gesture*/) override {
        const std::optional<Hit> hit = pick(editor_.scene(), pointer.point);
        pressed_ = pointer.point;
        atPress_ = editor_.document().level();
        kept_ = pointer.shift() ? editor_.selection() : std::set<Id>();
        if (!hit || !hit->object) {
            state_ = State::Boxing;
            editor_.select(kept_);
            return;
        }
        held_ = *hit->object->object;
        feet_ = editor_.scene().pieceOf(*hit->object).anchor;
        state_ = State::Holding;
        if (kept_.erase(held_.id) > 0)
            state_ = State::Idle;
        else if (editor_.selection().contains(held_.id))
            return;
        else
            kept_.insert(held_.id);
        editor_.select(kept_);
    }

    void drag(const Pointer& pointer, Gesture gesture) override {
        constexpr double slack = 4;
        if (state_ == State::Holding && glm::distance(pointer.point, pressed_) > slack * pointer.pixel)
            state_ = State::Moving;
        if (state_ == State::Moving)
            move(pointer, gesture);
        else if (state_ == State::Boxing)
            selectIn(Rect::spanning(pressed_, pointer.point));
    }

    void release() override {
        // A press on one of several keeps them all, in case it is the start of a drag.
        if (std::exchange(state_, State::Idle) == State::Holding && kept_.empty())
            editor_.select({held_.id});
    }

    void preview(DrawList& list, const Pointer& pointer) override {
        if (state_ == State::Boxing) {
            list.fill(Rect::spanning(pressed_, pointer.point), overlay::selected.faded(0.15));
            list.outline(Rect::spanning(pressed_, pointer.point), overlay::selected, 1);
        } else if (const std::optional<Hit> hit = pick(editor_.scene(), pointer.point);
                   hit && hit->object && state_ == State::Idle &&
                   !editor_.selection().contains(hit->object->object->id)) {
            markObject(list, editor_.scene(), *hit->object, overlay::hover);
        }
    }

private:
    enum class State { Idle, Boxing, Holding, Moving };

    void selectIn(const Rect& box) {
        std::set<Id> ids = kept_;
        editor_.scene().objectsNear(box, [&](const Placed& placed) {
            const bool shown = placed.layer == groundLayer || editor_.level().layers[placed.layer].visible;
            if (shown && box.contains(Rect::of(editor_.scene().pieceOf(placed).rect()).centre()))
                ids.insert(placed.object->id);
        });
        if (ids != editor_.selection())
            editor_.select(std::move(ids));
    }

    /// As much of a move as leaves all of the selection on the map.
    [[nodiscard]] Vec2 keptTogether(Vec2 by) const {
        const IsoLevel& level = asIso(*atPress_);
        for (const Object& object : level.objects)
            if (editor_.selection().contains(object.id) && level.cells().contains(floorToInt(object.position)))
                by += glm::clamp(glm::floor(object.position + by), Vec2(0), Vec2(level.gridSize() - 1)) -
                      glm::floor(object.position + by);
        return by;
    }

    void move(const Pointer& pointer, Gesture gesture) {
        // The feet follow the ground under them, so the object climbs what it is dragged over.
        const Scene& scene = editor_.scene();
        const Vec2 feet = Vec2(feet_) + pointer.point - pressed_;
        const Layer* layer = editor_.level().layers.find(held_.layer);
        Vec2 target = scene.projection().toMap(feet, layer && !layer->followsGround ? layer->height : 0);
        if (const std::optional<Hit> hit = !layer || layer->followsGround ? pickTerrain(scene, feet) : std::nullopt)
            target = hit->side ? Vec2(hit->cell) + 0.5 : hit->position;
        const Vec2 by =
            keptTogether(pointer.control() ? target - held_.position : glm::floor(target) - glm::floor(held_.position));
        editor_.edit(IsoEditor::tr("Move objects"), gesture, [&](IsoLevel& level) {
            level.objects = asIso(*atPress_).objects;
            level.objects.editIf([&](const Object& object) { return editor_.selection().contains(object.id); },
                                 [&](Object& object) {
                                     object.position =
                                         by == Vec2(0) ? object.position : keptOnMap(level, object.position + by);
                                 });
        });
    }

    IsoEditor& editor_;
    State state_ = State::Idle;
    Vec2 pressed_{0};
    LevelPtr atPress_;
    std::set<Id> kept_;
    Object held_;
    IVec2 feet_{0};
};

class PlaceTool final : public Tool {
public:
    explicit PlaceTool(IsoEditor& editor)
        : Tool({"object", IsoEditor::tr("Place Object"), Qt::Key_O,
                IsoEditor::tr(
                    "Click to place the object, or drag to place one on each cell. Ctrl places off the grid.")}),
          editor_(editor) {}

    void press(const Pointer& pointer, Gesture gesture) override {
        last_ = pointer.point;
        if (pointer.alt())
            editor_.sample(pointer);
        else
            place(pointer, gesture);
    }

    void drag(const Pointer& pointer, Gesture gesture) override {
        const Vec2 from = std::exchange(last_, pointer.point);
        const int samples =
            1 + floorToInt(2 * glm::distance(from, pointer.point) / editor_.scene().projection().half.y);
        for (int sample = 1; sample <= samples && !pointer.control() && !pointer.alt(); ++sample)
            place({blend(from, pointer.point, static_cast<double>(sample) / samples)}, gesture);
    }

    void preview(DrawList& list, const Pointer& pointer) override {
        const std::optional<Hit> hit = editor_.target(editor_.scene(), pointer.point);
        const ObjectType* type = editor_.level().objectTypes.find(editor_.objectType());
        if (!hit || !type)
            return;
        markCell(list, editor_.scene(), *hit);
        const Object object = objectAt(*hit, pointer);
        const Piece piece =
            editor_.scene().pieceOf(Placed{&object, type, editor_.level().layers.indexOf(object.layer)});
        if (!piece.rect().empty())
            list.image(toImage(*piece.sprite), Rect::of(piece.rect()), {white.faded(0.7)});
    }

private:
    [[nodiscard]] Object objectAt(const Hit& hit, const Pointer& pointer) const {
        const int layer = hit.layer != groundLayer ? hit.layer : editor_.layer();
        return {{},
                editor_.objectType(),
                pointer.control() && !hit.side ? keptOnMap(editor_.level(), hit.position) : Vec2(hit.cell) + 0.5,
                layer == groundLayer ? Id{} : editor_.level().layers[layer].id};
    }

    void place(const Pointer& pointer, Gesture gesture) {
        const std::optional<Hit> hit = editor_.target(editor_.scene(), pointer.point);
        const ObjectType* type = editor_.level().objectTypes.find(editor_.objectType());
        if (!hit || !type)
            return;
        Object object = objectAt(*hit, pointer);
        bool there = false;
        editor_.scene().world().objectsIn(IRect::at(floorToInt(object.position), IVec2(1)), [&](const Placed& placed) {
            there = there || (placed.object->type == object.type && placed.object->position == object.position &&
                              placed.object->layer == object.layer);
        });
        object.id = Id::fresh();
        if (!there && editor_.level().objects.size() < editor_.level().type().field("objects")->maxItems)
            editor_.edit(IsoEditor::tr("Place %1").arg(toQt(type->name)), gesture, [&](IsoLevel& level) {
                editor_.showLayer(level);
                placeObject(level, object);
            });
    }

    IsoEditor& editor_;
    Vec2 last_{0};
};

class Eyedropper final : public Tool {
public:
    explicit Eyedropper(IsoEditor& editor)
        : Tool({"eyedropper", IsoEditor::tr("Eyedropper"), Qt::Key_I,
                IsoEditor::tr("Click to take a tile or an object from the map. A right click does this in any tool.")}),
          editor_(editor) {}

    void press(const Pointer& pointer, Gesture /*gesture*/) override { editor_.sample(pointer); }
    void preview(DrawList& list, const Pointer& pointer) override {
        if (const std::optional<Hit> hit = pick(editor_.scene(), pointer.point))
            hit->object ? markObject(list, editor_.scene(), *hit->object, overlay::hover)
                        : markCell(list, editor_.scene(), *hit);
    }

private:
    IsoEditor& editor_;
};

} // namespace

void markObject(DrawList& list, const Scene& scene, const Placed& placed, Colour colour) {
    const Rect frame = Rect::of(scene.pieceOf(placed).rect()).grown(2);
    if (frame.size().x * list.view().camera.zoom < 6) {
        list.fill(Rect::around(frame.centre(), Vec2(3 / list.view().camera.zoom)), colour);
        return;
    }
    list.outline(frame, overlay::contrast, 3.5);
    list.outline(frame, colour);
}

Vec2 keptOnMap(const IsoLevel& level, Vec2 position) {
    constexpr double fineness = 64;
    const Vec2 tidy = glm::round(position * fineness) / fineness;
    const Vec2 cell = glm::floor(tidy);
    return glm::clamp(cell, Vec2(0), Vec2(level.gridSize() - 1)) + tidy - cell;
}

std::unique_ptr<Tool> makeSelectTool(IsoEditor& editor) {
    return std::make_unique<SelectTool>(editor);
}

std::unique_ptr<Tool> makePlaceTool(IsoEditor& editor) {
    return std::make_unique<PlaceTool>(editor);
}

std::unique_ptr<Tool> makeEyedropper(IsoEditor& editor) {
    return std::make_unique<Eyedropper>(editor);
}

} // namespace triptych::iso

// The tool that selects objects, moves them, and drags their points.
#include "editor/modes/iso/grips.h"
#include "editor/modes/iso/overlays.h"
#include "editor/modes/iso/tools.h"
#include "editor/ui/theme.h"
#include "runtime/modes/iso/edits.h"
#include "runtime/modes/iso/transform.h"

namespace triptych::iso {
namespace {

class SelectTool final : public Tool {
public:
    explicit SelectTool(IsoEditor& editor)
        : Tool({"select", IsoEditor::tr("Select"), Qt::Key_V,
                IsoEditor::tr("Click or drag a box to select objects, and drag them to move. Shift adds. Ctrl moves "
                              "off the grid. Alt-click removes a zone's corner.")}),
          editor_(editor) {}

    void press(const Pointer& pointer, Gesture gesture) override {
        pressed_ = pointer.point;
        clicked_ = pointer;
        atPress_ = editor_.document().level();
        if ((grip_ = gripUnder(pointer))) {
            held_ = *editor_.selectedObject()->object;
            state_ = State::Gripping;
            if (pointer.alt() && grip_->remove)
                changeHeld(IsoEditor::tr("Delete point"), gesture, grip_->remove);
            state_ = pointer.alt() ? State::Idle : state_;
            return;
        }
        const Placed* object = holdable(pointer);
        kept_ = pointer.shift() ? editor_.selection() : std::set<Id>();
        if (!object) {
            state_ = State::Boxing;
            editor_.select(kept_);
            return;
        }
        held_ = *object->object;
        feet_ = editor_.scene().pieceOf(*object).anchor;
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
        if (glm::distance(pointer.point, pressed_) > slack * pointer.pixel)
            clicked_.reset();
        if (state_ == State::Gripping && !clicked_)
            moveGrip(pointer, gesture);
        else if (state_ == State::Moving)
            move(pointer, gesture);
        else if (state_ == State::Boxing)
            selectIn(Rect::spanning(pressed_, pointer.point));
    }

    void release() override {
        // A press on one of several keeps them all, in case it is the start of a drag.
        if (state_ == State::Holding && kept_.empty())
            editor_.select({held_.id});
        // A drag inside a zone makes a box, but a click there selects the zone.
        if (const Placed* zone =
                state_ == State::Boxing && clicked_ ? objectUnder(editor_.scene(), *clicked_, true) : nullptr) {
            kept_.insert(zone->object->id);
            editor_.select(kept_);
        }
        state_ = State::Idle;
        blocked_ = false;
    }

    void preview(DrawList& list, const Pointer& pointer) override {
        if (state_ == State::Boxing) {
            list.fill(Rect::spanning(pressed_, pointer.point), overlay::selected.faded(0.15));
            list.outline(Rect::spanning(pressed_, pointer.point), overlay::selected, 1);
        }
        if (blocked_)
            drawNote(list, pointer, IsoEditor::tr("Something is in the way"));
        if (state_ != State::Idle)
            return;
        if (const std::optional<Grip> grip = gripUnder(pointer))
            list.outline(ellipse(onSurface(editor_.scene(), grip->position, editor_.selectedObject()->layer),
                                 Vec2(8 * pointer.pixel)),
                         pointer.alt() && grip->remove ? overlay::removing : overlay::hover);
        else if (const Placed* object = objectUnder(editor_.scene(), pointer, true);
                 object && !editor_.selection().contains(object->object->id))
            markObject(list, editor_.scene(), *object, overlay::hover);
    }

private:
    enum class State { Idle, Boxing, Holding, Moving, Gripping };

    [[nodiscard]] const Placed* holdable(const Pointer& pointer) const {
        const Placed* zone = objectUnder(editor_.scene(), pointer, true);
        return zone && editor_.selection().contains(zone->object->id) ? zone : objectUnder(editor_.scene(), pointer);
    }

    [[nodiscard]] std::optional<Grip> gripUnder(const Pointer& pointer) const {
        const Placed* placed = editor_.selectedObject();
        for (const Grip& grip :
             placed && !editor_.level().locked(placed->layer) ? gripsOf(*placed) : std::vector<Grip>())
            if (glm::distance(onSurface(editor_.scene(), grip.position, placed->layer), pointer.point) <
                7 * pointer.pixel)
                return grip;
        return std::nullopt;
    }

    void changeHeld(const QString& text, Gesture gesture, const std::function<void(Object&)>& change) {
        editor_.edit(text, gesture, [&](IsoLevel& level) {
            Object* object = level.objects.edit(held_.id);
            if (object)
                change(*object = held_);
            if (object && object->outline != held_.outline)
                centreZone(level, *object);
        });
    }

    void moveGrip(const Pointer& pointer, Gesture gesture) {
        if (!grip_)
            return;
        const Vec2 free = pointedAt(editor_.scene(), pointer.point, editor_.level().layers.indexOf(held_.layer));
        const Vec2 to = pointer.control()  ? keptOnMap(editor_.level(), free)
                        : grip_->onCorners ? glm::round(free)
                                           : glm::floor(free) + 0.5;
        changeHeld(IsoEditor::tr("Move point"), gesture, [&](Object& object) { grip_->move(object, to); });
    }

    void selectIn(const Rect& box) {
        std::set<Id> ids = kept_;
        editor_.scene().objectsNear(box, [&](const Placed& placed) {
            const Scene& scene = editor_.scene();
            if (scene.shows(placed) && !scene.level().locked(placed.layer) &&
                box.contains(Rect::of(scene.pieceOf(placed).rect()).centre()))
                ids.insert(placed.object->id);
        });
        if (ids != editor_.selection())
            editor_.select(std::move(ids));
    }

    [[nodiscard]] bool moves(const IsoLevel& level, const Object& object) const {
        return editor_.selection().contains(object.id) && !level.locked(level.layers.indexOf(object.layer));
    }

    /// As much of a move as leaves all of the selection on the map, or no further off it than it was.
    [[nodiscard]] Vec2 keptTogether(Vec2 by) const {
        const IsoLevel& level = asIso(*atPress_);
        const Vec2 size(level.gridSize());
        for (const Object& object : level.objects) {
            if (!moves(level, object))
                continue;
            const Rect extent = Placed{&object, level.objectTypes.find(object.type)}.extent();
            if (extent.size() != Vec2(0))
                by = glm::clamp(by, glm::min(-extent.min, 0.0), glm::max(size - extent.max, 0.0));
            else if (level.cells().contains(floorToInt(object.position)))
                by += glm::clamp(glm::floor(object.position + by), Vec2(0), size - 1.0) -
                      glm::floor(object.position + by);
        }
        return by;
    }

    /// Where the held object would stand with its feet at a point. It climbs hills, but passes under other floors.
    [[nodiscard]] Vec2 standingAt(Vec2 feet) const {
        const Scene& scene = editor_.scene();
        const int layer = editor_.level().layers.indexOf(held_.layer);
        feet -= onLayer(scene, Vec2(0), layer, 0);
        if (editor_.level().aloft(layer))
            return scene.projection().toMap(feet, editor_.level().layers[layer].height);
        const std::optional<Hit> hit = pickTerrain(scene.withSight({scene.sight().cut, layer}), feet);
        return !hit ? scene.projection().toMap(feet) : hit->side ? Vec2(hit->cell) + 0.5 : hit->position;
    }

    void move(const Pointer& pointer, Gesture gesture) {
        const Vec2 target = standingAt(Vec2(feet_) + pointer.point - pressed_);
        // What takes cells stays on them. Its feet need not be on the ground, so it goes by how far they have moved.
        const ObjectType* type = editor_.level().objectTypes.find(held_.type);
        const bool onCells = type && (type->cellsTaken() != IVec2(0) || (type->zone && !pointer.control()));
        const Vec2 by = keptTogether(onCells             ? glm::round(target - standingAt(Vec2(feet_)))
                                     : pointer.control() ? glm::round((target - held_.position) * 64.0) / 64.0
                                                         : glm::floor(target) - glm::floor(held_.position));
        IsoLevel moved = asIso(*atPress_);
        moved.objects.editIf([&](const Object& object) { return moves(moved, object); },
                             [&](Object& object) { shiftObject(moved, object, by); });
        blocked_ = by != Vec2(0) && anyOverlap(moved, editor_.selection());
        if (!blocked_)
            editor_.edit(IsoEditor::tr("Move objects"), gesture,
                         [&](IsoLevel& level) { level.objects = moved.objects; });
    }

    IsoEditor& editor_;
    /// The press, for as long as it may yet be a click.
    std::optional<Pointer> clicked_;
    std::optional<Grip> grip_;
    State state_ = State::Idle;
    Vec2 pressed_{0};
    LevelPtr atPress_;
    std::set<Id> kept_;
    Object held_;
    IVec2 feet_{0};
    bool blocked_ = false;
};

} // namespace

void addSelectTool(Tools& tools, IsoEditor& editor) {
    tools.push_back(std::make_unique<SelectTool>(editor));
}

} // namespace triptych::iso

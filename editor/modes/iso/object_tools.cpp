// The tools that put objects and zones on the map.
#include "editor/modes/iso/grips.h"
#include "editor/modes/iso/overlays.h"
#include "editor/modes/iso/tools.h"
#include "editor/ui/theme.h"
#include "runtime/modes/iso/edits.h"

namespace triptych::iso {
namespace {

bool hasRoomForObject(const IsoLevel& level) {
    return level.objects.size() < level.type().field("objects")->maxItems;
}

class PlaceTool final : public Tool {
public:
    explicit PlaceTool(IsoEditor& editor)
        : Tool({"object", IsoEditor::tr("Place Object"), Qt::Key_O,
                IsoEditor::tr("Click to place the object, or drag to place one on each cell. Ctrl places off the grid. "
                              "Z turns it.")}),
          editor_(editor) {}

    void press(const Pointer& pointer, Gesture gesture) override {
        last_ = pointer.point;
        placed_ = {};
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

    void release() override {
        // These are of no use until they are given their text or their level, so the inspector opens on them.
        const Placed* last = editor_.scene().world().index().find(placed_);
        if (last && (last->role() == Role::Sign || last->role() == Role::Exit))
            editor_.select({placed_});
    }

    void preview(DrawList& list, const Pointer& pointer) override {
        const std::optional<Object> object = objectAt(pointer);
        if (!object || refuseIfLocked(list, editor_.level(), placedOf(*object).layer, pointer))
            return;
        const Placed placed = placedOf(*object);
        const QString objection = isThere(*object) ? QString() : objectionTo(placed);
        const Piece piece = editor_.scene().pieceOf(placed);
        const Colour colour = objection.isEmpty() ? overlay::hover : overlay::removing;
        const IRect cells = placed.cells().empty() ? IRect::at(floorToInt(object->position), IVec2(1)) : placed.cells();
        drawCells(list, editor_.scene(), Region(cells.intersected(editor_.level().cells())), placed.layer, colour,
                  objection.isEmpty() ? 0 : 0.4);
        if (!piece.rect().empty())
            list.image(toImage(*piece.sprite), Rect::of(piece.rect()), {colour.faded(0.7)});
        if (!objection.isEmpty())
            drawNote(list, pointer, objection);
    }

private:
    [[nodiscard]] Placed placedOf(const Object& object) const {
        return {&object, editor_.level().objectTypes.find(object.type), editor_.level().layers.indexOf(object.layer)};
    }

    [[nodiscard]] std::optional<Object> objectAt(const Pointer& pointer) const {
        const std::optional<Hit> hit = editor_.target(editor_.scene(), pointer.point);
        const ObjectType* type = editor_.level().objectTypes.find(editor_.objectType());
        if (!hit || !type)
            return std::nullopt;
        Object object{{},
                      type->id,
                      Vec2(hit->cell) + 0.5,
                      editor_.level().layerId(hit->layer != groundLayer ? hit->layer : editor_.layer()),
                      editor_.facing()};
        if (type->cellsTaken() != IVec2(0))
            object.position = snappedToCells(object, *type, hit->side ? object.position : hit->position);
        else if (pointer.control() && !hit->side)
            object.position = keptOnMap(editor_.level(), hit->position);
        if (type->zone)
            object.outline = rectangleOutline(Vec2(1));
        return object;
    }

    [[nodiscard]] QString objectionTo(const Placed& placed) const {
        if (!placed.cells().empty() && placed.cells().intersected(editor_.level().cells()) != placed.cells())
            return IsoEditor::tr("Over the edge of the map");
        // Placing a start moves the one that there is.
        const std::vector<const Placed*>& starts = editor_.scene().world().withRole(Role::Start);
        if (placed.role() == Role::Start && !starts.empty() && editor_.level().locked(starts.front()->layer))
            return IsoEditor::tr("The start is on a locked layer");
        const Placed* obstacle = obstacleTo(editor_.scene().world(), placed);
        return obstacle ? IsoEditor::tr("In the way: %1").arg(toQt(obstacle->name())) : QString();
    }

    [[nodiscard]] bool isThere(const Object& object) const {
        bool found = false;
        editor_.scene().world().index().forEachIn(
            IRect::at(floorToInt(object.position), IVec2(1)), [&](const Placed& other) {
                found = found || (other.object->type == object.type && other.object->position == object.position &&
                                  other.object->layer == object.layer);
            });
        return found;
    }

    void place(const Pointer& pointer, Gesture gesture) {
        std::optional<Object> object = objectAt(pointer);
        if (!object)
            return;
        const Placed placed = placedOf(*object);
        const bool refused = isThere(*object) || !objectionTo(placed).isEmpty() ||
                             editor_.level().locked(placed.layer) || !hasRoomForObject(editor_.level());
        object->id = Id::fresh();
        if (!refused)
            editor_.edit(IsoEditor::tr("Place %1").arg(toQt(placed.type->name)), gesture, [&](IsoLevel& level) {
                editor_.showLayer(level);
                placed_ = placeObject(level, *object);
            });
    }

    IsoEditor& editor_;
    Vec2 last_{0};
    Id placed_;
};

/// Makes zones of the type in hand, or of a plain one if that is no zone.
class ZoneMaker : public Tool {
public:
    ZoneMaker(IsoEditor& editor, Info info) : Tool(std::move(info)), editor_(editor) {}

protected:
    [[nodiscard]] IsoEditor& editor() const { return editor_; }

    /// Adds the zone, or changes it if it is there already.
    void put(const Id& id, const std::vector<Vec2>& corners, Gesture gesture) {
        if (editor_.level().locked(editor_.layer()) || !hasRoomForObject(editor_.level()))
            return;
        editor_.edit(IsoEditor::tr("Add zone"), gesture, [&](IsoLevel& level) {
            const ObjectType* inHand = level.objectTypes.find(editor_.objectType());
            Object zone{id, inHand && inHand->zone ? inHand->id : typeFor(level, Role::Scenery, true), Vec2(0),
                        level.layerId(editor_.layer())};
            for (const Vec2 corner : corners)
                zone.outline.append(corner);
            centreZone(level, zone);
            editor_.showLayer(level);
            level.objects.remove(id);
            level.objects.append(std::move(zone));
        });
        editor_.select({id});
    }

private:
    IsoEditor& editor_;
};

class BoxZoneTool final : public ZoneMaker {
public:
    explicit BoxZoneTool(IsoEditor& editor)
        : ZoneMaker(editor,
                    {"zone", IsoEditor::tr("Rectangle Zone"), Qt::Key_Q,
                     IsoEditor::tr(
                         "Drag over cells to make a zone. Choose a zone type in the palette to say what it does.")}) {}

    void press(const Pointer& pointer, Gesture gesture) override {
        id_ = Id::fresh();
        first_ = editor().nearestTarget(editor().scene(), pointer.point).cell;
        drag(pointer, gesture);
    }
    void drag(const Pointer& pointer, Gesture gesture) override {
        const Rect box = Rect::of(spanning(first_, editor().nearestTarget(editor().scene(), pointer.point).cell));
        put(id_, {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}, gesture);
    }
    void preview(DrawList& list, const Pointer& pointer) override {
        if (const std::optional<Hit> hit = editor().target(editor().scene(), pointer.point);
            hit && !refuseIfLocked(list, editor().level(), editor().layer(), pointer))
            drawCells(list, editor().scene(), Region(IRect::at(hit->cell, IVec2(1))), editor().layer(), overlay::hover,
                      0.2);
    }

private:
    Id id_;
    IVec2 first_{0};
};

class PolygonTool final : public ZoneMaker {
public:
    explicit PolygonTool(IsoEditor& editor)
        : ZoneMaker(editor, {"polygon", IsoEditor::tr("Polygon Zone"), QKeySequence("Shift+Q"),
                             IsoEditor::tr("Click each corner, then the first or the last again to close the zone. "
                                           "Ctrl places off the grid. Esc starts over.")}) {}

    void press(const Pointer& pointer, Gesture gesture) override {
        if (closes(pointer))
            put(Id::fresh(), std::exchange(corners_, {}), gesture);
        else if (std::ranges::count(corners_, cornerAt(pointer)) == 0)
            corners_.push_back(cornerAt(pointer));
    }
    bool abandon() override { return !std::exchange(corners_, {}).empty(); }
    void preview(DrawList& list, const Pointer& pointer) override {
        if (refuseIfLocked(list, editor().level(), editor().layer(), pointer))
            return;
        std::vector<Vec2> points = corners_;
        points.push_back(closes(pointer) ? corners_.front() : cornerAt(pointer));
        drawDraped(list, editor().scene(), points, editor().layer(), overlay::hover);
        for (const Vec2 point : points)
            drawKnob(list, onSurface(editor().scene(), point, editor().layer()), overlay::hover);
    }

private:
    [[nodiscard]] Vec2 cornerAt(const Pointer& pointer) const {
        const Vec2 at = pointedAt(editor().scene(), pointer.point, editor().layer());
        return pointer.control() ? keptOnMap(editor().level(), at) : glm::round(at);
    }
    [[nodiscard]] bool closes(const Pointer& pointer) const {
        const auto on = [&](Vec2 corner) {
            return corner == cornerAt(pointer) || glm::distance(onSurface(editor().scene(), corner, editor().layer()),
                                                                pointer.point) < 7 * pointer.pixel;
        };
        return corners_.size() >= 3 && (on(corners_.front()) || on(corners_.back()));
    }

    std::vector<Vec2> corners_;
};

} // namespace

Vec2 keptOnMap(const IsoLevel& level, Vec2 position) {
    constexpr double fineness = 64;
    const Vec2 tidy = glm::round(position * fineness) / fineness;
    const Vec2 cell = glm::floor(tidy);
    return glm::clamp(cell, Vec2(0), Vec2(level.gridSize() - 1)) + tidy - cell;
}

void addObjectTools(Tools& tools, IsoEditor& editor) {
    tools.push_back(std::make_unique<PlaceTool>(editor));
    tools.push_back(std::make_unique<BoxZoneTool>(editor));
    tools.push_back(std::make_unique<PolygonTool>(editor));
}

} // namespace triptych::iso

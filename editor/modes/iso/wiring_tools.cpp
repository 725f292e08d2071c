// The tools that say how objects move and what they do to each other.
#include "editor/modes/iso/grips.h"
#include "editor/modes/iso/overlays.h"
#include "editor/modes/iso/tools.h"
#include "editor/ui/path_tool.h"
#include "editor/ui/theme.h"
#include "runtime/modes/iso/edits.h"

namespace triptych::iso {
namespace {

class RouteTool final : public PathTool {
public:
    explicit RouteTool(IsoEditor& editor)
        : PathTool({"route", IsoEditor::tr("Patrol Path"), Qt::Key_A,
                    IsoEditor::tr("Click a patrol, or the ground for a new one, then click to extend its path. Drag "
                                  "points and handles. Ctrl-click removes a point. Esc lets go.")},
                   typeOf<Object>().field("path")->maxItems),
          editor_(editor) {}

    void press(const Pointer& pointer, Gesture gesture) override {
        const std::optional<Hit> hit = editor_.target(editor_.scene(), pointer.point);
        if (const Placed* other = otherPatrolUnder(pointer)) {
            editor_.select({other->object->id});
        } else if (patrol()) {
            PathTool::press(pointer, gesture);
        } else if (hit && !editor_.level().locked(layerFor(*hit))) {
            const Id id = Id::fresh();
            editor_.edit(IsoEditor::tr("Add patrol"), gesture, [&](IsoLevel& level) {
                const ObjectType* inHand = level.objectTypes.find(editor_.objectType());
                const Id type = inHand && inHand->role == Role::Patrol ? inHand->id : typeFor(level, Role::Patrol);
                editor_.showLayer(level);
                level.objects.append({id, type, Vec2(hit->cell) + 0.5, level.layerId(layerFor(*hit))});
            });
            editor_.select({id});
        }
    }

    void preview(DrawList& list, const Pointer& pointer) override {
        const std::optional<Hit> hit = editor_.target(editor_.scene(), pointer.point);
        if (const Placed* other = otherPatrolUnder(pointer)) {
            markObject(list, editor_.scene(), *other, overlay::hover);
        } else if (patrol()) {
            PathTool::preview(list, pointer);
        } else if (hit && !refuseIfLocked(list, editor_.level(), layerFor(*hit), pointer)) {
            drawCells(list, editor_.scene(), Region(IRect::at(hit->cell, IVec2(1))), hit->layer, overlay::hover, 0.2);
            drawNote(list, pointer, IsoEditor::tr("New patrol"));
        }
    }

private:
    [[nodiscard]] int layerFor(const Hit& hit) const { return hit.layer != groundLayer ? hit.layer : editor_.layer(); }
    [[nodiscard]] const Placed* patrol() const {
        const Placed* placed = editor_.selectedObject();
        return placed && placed->role() == Role::Patrol && !editor_.level().locked(placed->layer) ? placed : nullptr;
    }
    [[nodiscard]] const Placed* otherPatrolUnder(const Pointer& pointer) const {
        const Placed* placed = grips(pointer) ? nullptr : objectUnder(editor_.scene(), pointer);
        return placed && placed->role() == Role::Patrol && placed != patrol() ? placed : nullptr;
    }

    [[nodiscard]] std::optional<List<PathPoint>> points() const override {
        return patrol() ? std::optional(pathOnMap(*patrol()->object)) : std::nullopt;
    }
    void setPoints(const QString& text, Gesture gesture, const List<PathPoint>& points) override {
        // The patrol stands on its first point.
        editor_.edit(text, gesture, [&](IsoLevel& level) {
            Object& object = *level.objects.edit(*editor_.selection().begin());
            object.position = keptOnMap(level, points[0].at);
            object.path = points.size() > 1 ? points : List<PathPoint>();
            object.path.editEach([&](PathPoint& point) { point.at -= object.position; });
        });
    }
    [[nodiscard]] Vec2 tidy(Vec2 point) const override {
        return glm::clamp(glm::round(point * 8.0) / 8.0, -4096.0, 4096.0) + 0.0;
    }
    [[nodiscard]] Vec2 shown(Vec2 point, Vec2 anchor) const override {
        return editor_.scene().projection().toPicture(point - anchor) +
               onSurface(editor_.scene(), anchor, patrol()->layer);
    }
    [[nodiscard]] Vec2 pointed(const Pointer& pointer, std::optional<Vec2> anchor) const override {
        const Scene& scene = editor_.scene();
        return anchor ? *anchor + scene.projection().toMap(pointer.point - onSurface(scene, *anchor, patrol()->layer))
                      : pointedAt(scene, pointer.point, patrol()->layer);
    }

    IsoEditor& editor_;
};

/// What a drag from one object to another would do.
struct Wiring {
    QString text;
    std::function<void(IsoLevel&)> apply{};
};

const CustomField* referenceFieldOf(const Placed& placed) {
    const int index = placed.type ? placed.type->customFields.indexWhere(
                                        [](const CustomField& field) { return field.kind == ValueKind::Reference; })
                                  : -1;
    return index < 0 ? nullptr : &placed.type->customFields[index];
}

Wiring referring(const CustomField& field, const Placed& from, const Id& to) {
    const Node old = field.valueIn(from.object->values);
    Node::Array items = field.list ? itemsOf(old) : Node::Array{old};
    const bool had = std::erase_if(items, [&](const Node& item) { return *item.as<std::string>() == to.text; }) > 0;
    if (!had)
        items.push_back({to.text});
    const Node value = field.list ? Node{items} : Node{had ? std::string() : to.text};
    return {(had ? IsoEditor::tr("Remove from %1") : IsoEditor::tr("Set %1")).arg(toQt(field.key)),
            [value, key = field.key, id = from.object->id](IsoLevel& level) {
                level.objects.edit(id)->values.setMember(key, value);
            }};
}

Wiring wiringBetween(const Placed& first, const Placed& second) {
    // Either end may be dragged to the other.
    for (const auto& [from, to] : {std::pair(&first, &second), std::pair(&second, &first)})
        if (isTrigger(from->role()) && isLockable(to->role()))
            return {std::ranges::count(from->object->links, to->object->id) > 0 ? IsoEditor::tr("Unlink")
                                                                                : IsoEditor::tr("Link"),
                    [a = from->object->id, b = to->object->id](IsoLevel& level) { toggleLink(level, a, b); }};
    if (const CustomField* field = referenceFieldOf(first))
        return referring(*field, first, second.object->id);
    return {isTrigger(first.role()) ? IsoEditor::tr("Needs a door, a hazard or a patrol")
                                    : IsoEditor::tr("Needs a key, a switch or a pickup")};
}

class LinkTool final : public Tool {
public:
    explicit LinkTool(IsoEditor& editor)
        : Tool({"link", IsoEditor::tr("Link"), QKeySequence("Shift+L"),
                IsoEditor::tr("Drag from a key, switch or pickup to a door, hazard or patrol. Drag again to unlink. An "
                              "object with a reference field links to anything.")}),
          editor_(editor) {}

    void press(const Pointer& pointer, Gesture /*gesture*/) override {
        atPress_ = editor_.scene();
        from_ = sourceUnder(*atPress_, pointer);
        if (from_)
            editor_.select({from_->object->id});
    }

    void drag(const Pointer& pointer, Gesture gesture) override {
        if (!from_ || !atPress_)
            return;
        const Placed* to = objectUnder(*atPress_, pointer, true);
        wiring_ = to && to != from_ ? wiringBetween(*from_, *to) : Wiring{};
        editor_.edit(wiring_.text, gesture, [&](IsoLevel& level) {
            level.objects = atPress_->level().objects;
            if (wiring_.apply)
                wiring_.apply(level);
        });
    }

    void release() override {
        from_ = nullptr;
        wiring_ = {};
        atPress_.reset();
    }

    void preview(DrawList& list, const Pointer& pointer) override {
        if (!from_ || !atPress_) {
            if (const Placed* source = sourceUnder(editor_.scene(), pointer))
                markObject(list, editor_.scene(), *source, overlay::hover);
            return;
        }
        if (!wiring_.apply)
            drawArrow(list, linkPoint(*atPress_, *from_), pointer.point, overlay::hover);
        if (!wiring_.text.isEmpty())
            drawNote(list, pointer, wiring_.text);
    }

private:
    static const Placed* sourceUnder(const Scene& scene, const Pointer& pointer) {
        const Placed* placed = objectUnder(scene, pointer, true);
        return placed && (isTrigger(placed->role()) || isLockable(placed->role()) || referenceFieldOf(*placed))
                   ? placed
                   : nullptr;
    }

    IsoEditor& editor_;
    std::optional<Scene> atPress_;
    const Placed* from_ = nullptr;
    Wiring wiring_;
};

class PickTool final : public Tool {
public:
    PickTool(IsoEditor& editor, const QString& hint, bool objects, std::function<bool(const Hit&)> picked)
        : Tool({"pick", IsoEditor::tr("Pick"), {}, hint}), editor_(editor), objects_(objects),
          picked_(std::move(picked)) {
        // A pick that is under way gives back the tool that it took over from.
        editor.tool().abandon();
        before_ = editor.tool().info().id;
    }

    void press(const Pointer& pointer, Gesture /*gesture*/) override {
        if (const std::optional<Hit> hit = hitAt(pointer); hit && !picked_(*hit))
            abandon();
    }
    bool abandon() override {
        // Choosing a tool comes back here.
        if (!std::exchange(done_, true))
            editor_.useTool(before_);
        return true;
    }
    void preview(DrawList& list, const Pointer& pointer) override {
        if (const std::optional<Hit> hit = hitAt(pointer); hit && hit->object)
            markObject(list, editor_.scene(), *hit->object, overlay::hover);
        else if (hit)
            drawKnob(list, onSurface(editor_.scene(), hit->position, hit->layer), overlay::hover);
    }

private:
    [[nodiscard]] std::optional<Hit> hitAt(const Pointer& pointer) const {
        if (objects_) {
            const Placed* placed = objectUnder(editor_.scene(), pointer, true);
            return placed ? std::optional(Hit{.object = placed}) : std::nullopt;
        }
        std::optional<Hit> hit = pickTerrain(editor_.scene(), pointer.point);
        if (hit)
            hit->position = pointer.control() ? keptOnMap(editor_.level(), hit->position) : Vec2(hit->cell) + 0.5;
        return hit;
    }

    IsoEditor& editor_;
    bool objects_;
    std::function<bool(const Hit&)> picked_;
    QString before_;
    bool done_ = false;
};

} // namespace

void addWiringTools(Tools& tools, IsoEditor& editor) {
    tools.push_back(std::make_unique<RouteTool>(editor));
    tools.push_back(std::make_unique<LinkTool>(editor));
}

std::unique_ptr<Tool> makePickTool(IsoEditor& editor, const QString& hint, bool objects,
                                   std::function<bool(const Hit&)> picked) {
    return std::make_unique<PickTool>(editor, hint, objects, std::move(picked));
}

} // namespace triptych::iso

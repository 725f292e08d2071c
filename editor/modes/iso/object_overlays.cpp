// What the editor draws of objects beyond their pictures.
#include "editor/modes/iso/grips.h"
#include "editor/modes/iso/overlays.h"
#include "editor/ui/theme.h"

namespace triptych::iso {
namespace {

constexpr Colour linkColour = Colour::rgb(0x7fe3ff);
constexpr Colour pathColour = Colour::rgb(0xff9d6b);
constexpr Colour valueColour = Colour::rgb(0xd9a8ff);

bool inView(const DrawList& list, const Scene& scene, const Rect& extent) {
    const IRect seen = list.view().visible().enclosing();
    return scene.reachOf(extent.grown(0.5).enclosing()).intersects(seen);
}

std::vector<Vec2> closedOutline(const Object& zone) {
    std::vector<Vec2> corners;
    for (int index = 0; index <= zone.outline.size() - int{zone.open} && !zone.outline.empty(); ++index)
        corners.push_back(zone.position + zone.outline[index % zone.outline.size()]);
    return corners;
}

void drawLabel(DrawList& list, const std::string& text, Vec2 point) {
    for (const auto& [colour, shift] : {std::pair(Colour::rgb(0x10141f), 1.0), std::pair(white, 0.0)})
        list.text(toQt(text), point + shift / list.view().camera.zoom, {12, colour, true});
}

void drawZone(DrawList& list, const Scene& scene, const Placed& zone, const Rect& extent) {
    constexpr int mostWashed = 2500;
    const IRect cells = extent.enclosing().intersected(scene.level().cells());
    // In quarters of cells, which follow the ground and come near enough to the outline.
    IRect{cells.min * 2, cells.size().x * cells.size().y <= mostWashed ? cells.max * 2 : cells.min * 2}.forEach(
        [&](IVec2 quarter) {
            const Vec2 middle = (Vec2(quarter) + 0.5) / 2.0;
            if (!zone.object->encloses(middle))
                return;
            const Vec2 at = onSurface(scene, middle, zone.layer);
            const Vec2 half = scene.projection().half / 2.0;
            list.fill(
                std::array{at - Vec2(half.x, 0), at - Vec2(0, half.y), at + Vec2(half.x, 0), at + Vec2(0, half.y)},
                zone.type->colour.faded(0.22));
        });
    drawDraped(list, scene, closedOutline(*zone.object), zone.layer, zone.type->colour, 2);
    if (extent.size().x * scene.projection().half.x * list.view().camera.zoom > 24)
        drawLabel(list, zone.name(), onSurface(scene, extent.centre(), zone.layer));
}

Node::Array itemsSet(const CustomField& field, const AnyValue& values) {
    const Node* value = values.member(field.key);
    return !value || !field.accepts(*value) ? Node::Array() : field.list ? itemsOf(*value) : Node::Array{*value};
}

/// Points and paths, each with the name of its field. Those of an object are tied to it.
void drawPoints(DrawList& list, const Scene& scene, const CustomFields& definitions, const AnyValue& values, int layer,
                std::optional<Vec2> owner = {}) {
    for (const CustomField& field : definitions) {
        const bool path = field.kind == ValueKind::Path;
        for (const Node& item : path || field.kind == ValueKind::Point ? itemsSet(field, values) : Node::Array()) {
            std::vector<Vec2> points;
            const auto add = [&](const Node& point) { points.push_back(pointOf(point).value_or(Vec2(0))); };
            path ? void(std::ranges::for_each(itemsOf(item), add)) : add(item);
            if (points.empty())
                continue;
            if (owner)
                drawDraped(list, scene, std::array{*owner, points.front()}, layer, valueColour, 1);
            drawDraped(list, scene, points, layer, valueColour, 2);
            for (const Vec2 point : points)
                drawKnob(list, onSurface(scene, point, layer), valueColour, 3);
            drawLabel(list, field.key, onSurface(scene, points.back(), layer) - Vec2(0, 14 / list.view().camera.zoom));
        }
    }
}

void drawValues(DrawList& list, const Scene& scene, const Placed& placed) {
    if (!placed.type || !scene.shows(placed))
        return;
    const Object& object = *placed.object;
    drawPoints(list, scene, placed.type->customFields, object.values, placed.layer, object.position);
    for (const CustomField& field : placed.type->customFields)
        for (const Node& item : field.kind == ValueKind::Reference ? itemsSet(field, object.values) : Node::Array())
            if (const Placed* other = scene.world().index().find({*item.as<std::string>()}))
                drawArrow(list, linkPoint(scene, placed), linkPoint(scene, *other), valueColour);
}

void drawPathHandles(DrawList& list, const Scene& scene, const Placed& patrol) {
    for (const PathPoint& point : pathOnMap(*patrol.object)) {
        const Vec2 at = onSurface(scene, point.at, patrol.layer);
        const Vec2 handle = scene.projection().toPicture(point.handle);
        list.line(at - handle, at + handle, overlay::hover.faded(0.8), 1);
        for (const Vec2 end : {at - handle, at + handle})
            drawKnob(list, end, overlay::hover, 3);
        drawKnob(list, at, overlay::selected, 4.5);
    }
}

} // namespace

Vec2 linkPoint(const Scene& scene, const Placed& placed) {
    const Piece piece = scene.pieceOf(placed);
    return piece.sprite->rect.empty() ? Vec2(piece.anchor) : Rect::of(piece.rect()).centre();
}

List<PathPoint> pathOnMap(const Object& patrol) {
    List<PathPoint> points = patrol.path.empty() ? List<PathPoint>{PathPoint{}} : patrol.path;
    points.editEach([&](PathPoint& point) { point.at += patrol.position; });
    return points;
}

void markObject(DrawList& list, const Scene& scene, const Placed& placed, Colour colour) {
    if (placed.zone()) {
        drawDraped(list, scene, closedOutline(*placed.object), placed.layer, colour, 2.5);
        return;
    }
    const Rect frame = Rect::of(scene.pieceOf(placed).rect()).grown(2);
    if (frame.size().x * list.view().camera.zoom < 6) {
        list.fill(Rect::around(frame.centre(), Vec2(3 / list.view().camera.zoom)), colour);
        return;
    }
    if (const IRect cells = placed.cells().intersected(scene.level().cells()); !cells.empty())
        drawCells(list, scene, Region(cells), placed.layer, colour.faded(0.7));
    list.outline(frame, overlay::contrast, 3.5);
    list.outline(frame, colour);
}

void drawWiring(DrawList& list, const IsoEditor& editor) {
    const Scene& scene = editor.scene();
    const ObjectIndex& index = scene.world().index();
    for (const auto& [extent, zone] : index.zones())
        if (scene.shows(*zone) && inView(list, scene, extent))
            drawZone(list, scene, *zone, extent);
    for (const Patrol& patrol : index.patrols())
        if (const Vec2 at = patrol.placed->object->position;
            scene.shows(*patrol.placed) && inView(list, scene, Rect{at, at}.grown(patrol.path.length())))
            drawDraped(list, scene, patrol.path.points(), patrol.placed->layer, pathColour);
    const bool linking = editor.tool().info().id == "link";
    for (const Lock& lock : index.locks()) {
        for (const Placed* trigger : lock.triggers) {
            const bool chosen = linking || editor.selection().contains(trigger->object->id) ||
                                editor.selection().contains(lock.target->object->id);
            if ((scene.shows(*trigger) || scene.shows(*lock.target)) &&
                inView(list, scene, Rect::spanning(trigger->object->position, lock.target->object->position)))
                drawArrow(list, linkPoint(scene, *trigger), linkPoint(scene, *lock.target),
                          linkColour.faded(chosen ? 1 : 0.75));
        }
    }
    const IsoLevel& level = scene.level();
    drawPoints(list, scene, level.customFields, level.values, groundLayer);
    if (const int layer = editor.layer(); layer != groundLayer)
        drawPoints(list, scene, level.layerFields, level.layers[layer].values, layer);
    if (linking)
        scene.objectsNear(list.view().visible(), [&](const Placed& placed) { drawValues(list, scene, placed); });
}

void drawSelectedObjects(DrawList& list, const IsoEditor& editor) {
    const Scene& scene = editor.scene();
    if (editor.selection().empty())
        return;
    const auto mark = [&](const Placed& placed) {
        if (editor.selection().contains(placed.object->id))
            markObject(list, scene, placed, overlay::selected);
    };
    scene.objectsNear(list.view().visible(), [&](const Placed& placed) {
        if (!placed.zone())
            mark(placed);
    });
    for (const auto& [extent, zone] : scene.world().index().zones())
        mark(*zone);
    const Placed* only = editor.selectedObject();
    if (!only)
        return;
    drawValues(list, scene, *only);
    const QString& tool = editor.tool().info().id;
    if (only->role() == Role::Patrol && tool == "route")
        drawPathHandles(list, scene, *only);
    for (const Grip& grip :
         tool == "select" && !scene.level().locked(only->layer) ? gripsOf(*only) : std::vector<Grip>())
        drawKnob(list, onSurface(scene, grip.position, only->layer),
                 grip.adds        ? overlay::hover
                 : grip.onCorners ? overlay::selected
                                  : valueColour,
                 grip.adds ? 2.8 : 4.5);
}

} // namespace triptych::iso

#include "editor/modes/iso/editor.h"

#include "editor/modes/iso/layers_panel.h"
#include "editor/modes/iso/objects_panel.h"
#include "editor/modes/iso/overlays.h"
#include "editor/modes/iso/palette.h"
#include "editor/modes/iso/tileset_dialog.h"
#include "editor/modes/iso/tools.h"
#include "editor/ui/theme.h"
#include "runtime/modes/iso/edits.h"
#include "runtime/modes/iso/terrain.h"

namespace triptych::iso {
namespace {

Stamp stampOf(const TileRef& tile) {
    return {.tiles = {StampTile::of(IVec2(0), tile)}};
}

bool exists(const IsoLevel& level, const TerrainRef& terrain) {
    const Tileset* tileset = level.tilesets.find(terrain.tileset);
    const TerrainSet* set = tileset ? tileset->terrainSets.find(terrain.set) : nullptr;
    return set && terrain.number <= set->terrains.size();
}

} // namespace

IsoEditor::IsoEditor(Document& document)
    : ModeEditor(document), picture_(document.level()), aids_(*this), mover_(*this),
      landscape_{document.level()->seed} {
    Tools tools;
    for (const auto add : {addSelectTool, addCellTools, addPaintTools, addSculptTools, addObjectTools, addWiringTools})
        add(tools, *this);
    for (std::unique_ptr<Tool>& tool : tools)
        addTool(std::move(tool));
    for (const auto& group : {selectionCommands(), paletteCommands(), mapCommands(), aids_.commands()})
        actions().add(group);
    connect(&document, &Document::changed, this, &IsoEditor::follow);
    follow(document.level(), document.level());
}

void IsoEditor::follow(const LevelPtr& before, const LevelPtr& after) {
    picture_.show(after);
    const IsoLevel& old = asIso(*before);
    const IsoLevel& now = asIso(*after);
    // Let go of whatever the edit has removed.
    const auto held = [&] { return std::tuple(paint_, objectType_, layer_, selection_.size(), cells_.empty()); };
    const auto heldBefore = held();
    if (!now.tilesets.find(tile().tileset) || now.tilesets != old.tilesets)
        paint_.stamp.tiles.removeIf([&](const StampTile& tile) { return !now.tilesets.find(tile.tileset); });
    if (paint_.stamp.tiles.empty() && !now.tilesets.empty())
        // An imported map may list its collision tiles first, and begins its table with those of the ground.
        paint_.stamp = stampOf({!now.tiles.empty() && now.tilesets.find(now.tiles[0].tileset) ? now.tiles[0].tileset
                                                                                              : now.tilesets[0].id});
    if (paint_.terrain && !exists(now, *paint_.terrain))
        paint_.terrain.reset();
    if (!now.objectTypes.find(objectType_))
        objectType_ = now.objectTypes.empty() ? Id{} : now.objectTypes[0].id;
    if (!now.layers.find(layer_))
        layer_ = {};
    if (!selection_.empty() && now.objects != old.objects) {
        std::set<Id> kept;
        for (const Object& object : now.objects)
            kept.insert(selection_.extract(object.id));
        selection_ = std::move(kept);
    }
    if (now.gridSize() != old.gridSize())
        cells_ = {};
    mover_.follow(before, after);
    aids_.follow();
    const bool locksMayDiffer =
        !selection_.empty() && (now.groundLocked != old.groundLocked || now.layers != old.layers);
    if (held() != heldBefore || now.tilesets != old.tilesets || locksMayDiffer)
        Q_EMIT stateChanged();
}

void IsoEditor::focusOn(Focus focus) {
    focus_ = focus;
    if (focus != Focus::Objects)
        selection_.clear();
    Q_EMIT stateChanged();
}

bool IsoEditor::toolPaints() const {
    return QStringList{"brush", "line", "rectangle", "ellipse", "bucket", paint_.terrain ? "" : "cliff"}.contains(
        tool().info().id);
}

void IsoEditor::takeUpPaint() {
    if (!toolPaints())
        useTool("brush");
    focusOn(Focus::Tile);
}

void IsoEditor::chooseTile(const TileRef& tile) {
    chooseStamp(stampOf(tile));
}

void IsoEditor::chooseStamp(Stamp stamp) {
    if (stamp.tiles.empty())
        return;
    paint_.stamp = std::move(stamp);
    paint_.terrain.reset();
    takeUpPaint();
}

void IsoEditor::chooseTerrain(const TerrainRef& terrain) {
    if (!exists(level(), terrain))
        return;
    const TerrainSet& set = *level().tilesets.find(terrain.tileset)->terrainSets.find(terrain.set);
    paint_.stamp = stampOf({terrain.tileset, glm::max(emblemOf(set, terrain.number), 0)});
    paint_.terrain = terrain;
    takeUpPaint();
}

void IsoEditor::chooseObjectType(Id type) {
    if (type != objectType_)
        facing_ = Facing::DownLeft;
    objectType_ = std::move(type);
    const ObjectType* found = level().objectTypes.find(objectType_);
    useTool(!found || !found->zone ? "object" : tool().info().id == "polygon" ? "polygon" : "zone");
    focusOn(Focus::ObjectType);
}

void IsoEditor::chooseLayer(int layer) {
    layer_ = level().layerId(layer);
    aids_.follow();
    focusOn(Focus::Layer);
}

void IsoEditor::select(std::set<Id> objects) {
    selection_ = std::move(objects);
    cells_ = {};
    focusOn(Focus::Objects);
}

void IsoEditor::selectCells(Region cells) {
    cells_ = std::move(cells);
    focusOn(Focus::Nothing);
}

void IsoEditor::clearSelection() {
    if (!tool().abandon())
        select({});
    Q_EMIT overlayChanged();
}

Region IsoEditor::editable(const Region& cells) const {
    return cells.intersected(cells_.empty() ? Region(level().cells().intersected(cells.bounds())) : cells_);
}

void IsoEditor::setBrushSize(int size) {
    brushSize_ = std::clamp(size, 1, largestBrush);
    Q_EMIT stateChanged();
}

void IsoEditor::setHeight(int height) {
    height_ = std::clamp(height, 0, maxElevation);
    Q_EMIT stateChanged();
}

void IsoEditor::setScatter(bool scatter, double density) {
    paint_.scatter = scatter;
    paint_.density = density;
    Q_EMIT stateChanged();
}

void IsoEditor::toggleVisible(int layer) {
    edit(level().visible(layer) ? tr("Hide layer") : tr("Show layer"), {},
         [&](IsoLevel& edited) { visibilityOf(edited, layer) ^= true; });
}

void IsoEditor::toggleLocked(int layer) {
    edit(level().locked(layer) ? tr("Unlock layer") : tr("Lock layer"), {},
         [&](IsoLevel& edited) { lockOf(edited, layer) ^= true; });
    // Nothing more could be done with them.
    std::set<Id> free = selection_;
    for (const Id& id : selection_)
        if (const Placed* placed = scene().world().index().find(id); placed && level().locked(placed->layer))
            free.erase(id);
    if (free != selection_)
        select(std::move(free));
}

void IsoEditor::showLayer(IsoLevel& edited) const {
    if (!edited.visible(layer()))
        visibilityOf(edited, layer()) = true;
}

std::optional<Hit> IsoEditor::target(const Scene& scene, Vec2 point) const {
    const int index = layer();
    if (index != groundLayer)
        point -= Vec2(level().layers[index].offset);
    if (!level().aloft(index))
        return pickTerrain(scene, point);
    const double z = level().layers[index].height;
    const Vec2 position = scene.projection().toMap(point, z);
    if (!Rect::of(level().cells()).contains(position))
        return std::nullopt;
    return Hit{floorToInt(position), index, position, z};
}

Hit IsoEditor::nearestTarget(const Scene& scene, Vec2 point) const {
    const double z = level().aloft(layer()) ? level().layers[layer()].height : 0;
    const Vec2 position = glm::clamp(scene.projection().toMap(point, z), Vec2(0), Vec2(level().gridSize()) - 1e-6);
    return target(scene, point).value_or(Hit{floorToInt(position), layer(), position, z});
}

QWidget* IsoEditor::makeFinder() {
    return new ObjectsPanel(*this);
}

QWidget* IsoEditor::makePalette() {
    return new Palette(*this);
}

QWidget* IsoEditor::makeOutline() {
    return new LayersPanel(*this);
}

void IsoEditor::drawSelection(DrawList& list) {
    aids_.drawUnder(list);
    drawMapEdge(list, scene());
    drawWiring(list, *this);
    drawCells(list, scene(), cells_, layer(), overlay::selected, 0.22);
    drawSelectedObjects(list, *this);
    if (sampling_ && !sampling_->box.empty() && pointer() && pointer()->point == sampling_->pointer) {
        drawCells(list, scene(), Region(sampling_->box), layer(), overlay::hover, 0.2);
        drawNote(list, *pointer(), tr("%1 × %2").arg(sampling_->box.size().x).arg(sampling_->box.size().y));
    }
    aids_.drawOver(list);
}

void IsoEditor::sample(const Pointer& pointer) {
    const std::optional<Hit> hit = pick(scene(), pointer.point);
    sampling_ = Sampling{nearestTarget(scene(), pointer.point).cell};
    if (!hit)
        return;
    if (tool().info().id == "set-height") {
        sampling_.reset();
        setHeight(level().elevation.at(hit->cell));
    } else if (hit->object && hit->object->type) {
        chooseObjectType(hit->object->type->id);
        facing_ = hit->object->object->facing;
    } else if (!hit->object) {
        TileNumber number = tilesOf(level(), hit->layer).at(hit->cell);
        for (const Layer& layer : level().layers)
            if (hit->layer == groundLayer && layer.visible && layer.followsGround && layer.tiles.at(hit->cell) != 0)
                number = layer.tiles.at(hit->cell);
        if (number > 0 && number <= level().tiles.size())
            chooseTile(level().tiles[number - 1]);
    }
}

void IsoEditor::sampleOn(const Pointer& pointer) {
    const IVec2 cell = nearestTarget(scene(), pointer.point).cell;
    // A click that slips within its cell is still a click.
    if (!sampling_ || (sampling_->box.empty() && cell == sampling_->first))
        return;
    sampling_->pointer = pointer.point;
    if (const IRect box = spanning(cell, sampling_->first); std::exchange(sampling_->box, box) != box)
        chooseStamp(stampFrom(level(), layer(), Region(box)));
}

QString IsoEditor::describe(Vec2 point) const {
    const std::optional<Hit> hit = pick(scene(), point);
    if (!hit)
        return {};
    const int height = level().aloft(hit->layer) ? level().layers[hit->layer].height : level().elevation.at(hit->cell);
    const QString cell = tr("Cell %1, %2 · height %3").arg(hit->cell.x).arg(hit->cell.y).arg(height);
    const QString what = hit->object ? toQt(hit->object->name()) : hit->side ? tr("Cliff") : QString();
    return what.isEmpty() ? cell : tr("%1 · %2").arg(what, cell);
}

std::optional<Place> IsoEditor::placeAt(Vec2 point) const {
    const std::optional<Hit> hit = pickTerrain(scene(), point);
    if (!hit)
        return Place{{}, glm::clamp(scene().projection().toMap(point), Vec2(0.5), Vec2(level().gridSize()) - 0.5)};
    return Place{level().layerId(hit->layer), Vec2(hit->cell) + 0.5};
}

std::optional<Vec2> IsoEditor::reveal(const Place& place) {
    if (const int index = level().objects.indexOf(place.thing); index >= 0) {
        useTool("select");
        select({Id(place.thing)});
        return Vec2(scene().pieceOf(scene().world().objects()[toIndex(index)]).anchor);
    }
    if (level().tilesets.find(place.thing))
        chooseTile({place.thing});
    else if (level().objectTypes.find(place.thing))
        chooseObjectType(place.thing);
    else if (level().layers.find(place.thing))
        chooseLayer(level().layers.indexOf(place.thing));
    if (!place.point)
        return std::nullopt;
    return scene().projection().toPicture(*place.point, scene().world().heightAt(*place.point, groundLayer));
}

void IsoEditor::addImage(const QString& path) {
    if (const std::optional<Id> added = TilesetDialog::addTo(document(), path))
        chooseTile({*added});
}

} // namespace triptych::iso

#include "editor/modes/iso/editor.h"

#include "editor/modes/iso/layers_panel.h"
#include "editor/modes/iso/object_tools.h"
#include "editor/modes/iso/palette.h"
#include "editor/modes/iso/terrain_tools.h"
#include "editor/modes/iso/thumbnails.h"
#include "editor/modes/iso/tileset_dialog.h"
#include "editor/ui/theme.h"
#include "runtime/modes/iso/edits.h"

namespace triptych::iso {

IsoEditor::IsoEditor(Document& document) : ModeEditor(document), picture_(document.level()) {
    for (const auto make : {makeSelectTool, makeBrush, makeEraser, makeEyedropper, makeRaiseTool, makeLowerTool,
                            makeRampTool, makeCliffBrush, makePlaceTool})
        addTool(make(*this));
    for (const auto& group : {selectionActions(), brushActions(), paletteActions(), layerActions()})
        actions().add(group);
    connect(&document, &Document::changed, this, &IsoEditor::follow);
    follow(document.level(), document.level());
}

void IsoEditor::follow(const LevelPtr& before, const LevelPtr& after) {
    picture_.show(after);
    const IsoLevel& old = asIso(*before);
    const IsoLevel& now = asIso(*after);
    // Let go of whatever the edit has removed.
    const auto held = std::tuple(tile_, objectType_, layer_, selection_.size());
    if (!now.tilesets.find(tile_.tileset))
        tile_ = {now.tilesets.empty() ? Id{} : now.tilesets[0].id};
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
    if (held != std::tuple(tile_, objectType_, layer_, selection_.size()) || now.tilesets != old.tilesets)
        Q_EMIT stateChanged();
}

void IsoEditor::focusOn(Focus focus) {
    focus_ = focus;
    if (focus != Focus::Objects)
        selection_.clear();
    Q_EMIT stateChanged();
}

void IsoEditor::chooseTile(TileRef tile) {
    tile_ = std::move(tile);
    if (tool().info().id != "cliff")
        useTool("brush");
    focusOn(Focus::Tile);
}

void IsoEditor::chooseObjectType(Id type) {
    objectType_ = std::move(type);
    useTool("object");
    focusOn(Focus::ObjectType);
}

void IsoEditor::chooseLayer(int layer) {
    layer_ = layer == groundLayer ? Id{} : level().layers[layer].id;
    focusOn(Focus::Layer);
}

void IsoEditor::select(std::set<Id> objects) {
    selection_ = std::move(objects);
    focusOn(Focus::Objects);
}

void IsoEditor::setBrushSize(int size) {
    brushSize_ = std::clamp(size, 1, largestBrush);
    Q_EMIT stateChanged();
}

void IsoEditor::showLayer(IsoLevel& edited) const {
    if (layer() != groundLayer && !edited.layers[layer()].visible)
        edited.layers.edit(layer()).visible = true;
}

std::optional<Hit> IsoEditor::target(const Scene& scene, Vec2 point) const {
    const int index = layer();
    if (index == groundLayer || level().layers[index].followsGround)
        return pickTerrain(scene, point);
    const double z = level().layers[index].height;
    const Vec2 position = scene.projection().toMap(point, z);
    if (!Rect::of(level().cells()).contains(position))
        return std::nullopt;
    return Hit{floorToInt(position), index, position, z};
}

QWidget* IsoEditor::makePalette() {
    return new Palette(*this);
}

QWidget* IsoEditor::makeOutline() {
    return new LayersPanel(*this);
}

std::vector<Subject> IsoEditor::subjects() {
    if (focus_ == Focus::Objects && !selection_.empty()) {
        const int count = countOf(selection_);
        return {itemsSubject(count == 1 ? tr("Object") : tr("%1 objects").arg(count), &IsoLevel::objects, selection_)};
    }
    if (focus_ == Focus::Layer && !layer_.empty())
        return {itemsSubject(tr("Layer"), &IsoLevel::layers, {layer_})};
    if (focus_ == Focus::ObjectType && !objectType_.empty()) {
        Subject type = itemsSubject(tr("Object type"), &IsoLevel::objectTypes, {objectType_});
        type.choices = [id = objectType_](const Level& shown, const Field& field) {
            const ObjectType* found = field.key == "place" ? asIso(shown).objectTypes.find(id) : nullptr;
            return found ? tileChoices(asIso(shown).tilesets.find(found->tileset), {}) : std::vector<Choice>();
        };
        return {type};
    }
    if (focus_ != Focus::Tile || tile_.tileset.empty())
        return {};
    // A tile's traits are stored only while they differ from the default, so there may be no record to point at.
    Subject traits{tr("Tile %1, %2").arg(tile_.place.x).arg(tile_.place.y), &typeOf<TileTraits>(),
                   [tile = tile_](const Level& shown, const auto& visit) {
                       if (const Tileset* tileset = asIso(shown).tilesets.find(tile.tileset))
                           visit(&traitsOf(*tileset, tile.place));
                   },
                   [tile = tile_](Level& edited, const auto& change) {
                       if (Tileset* tileset = static_cast<IsoLevel&>(edited).tilesets.edit(tile.tileset))
                           editTraits(*tileset, tile.place, [&](TileTraits& record) { change(&record); });
                   },
                   [tile = tile_](const Level& shown, const Field& field) {
                       return field.key == "cliff" ? tileChoices(asIso(shown).tilesets.find(tile.tileset),
                                                                 Choice{TileTraits::noCliff, tr("From this tile")})
                                                   : std::vector<Choice>();
                   }};
    return {traits, itemsSubject(tr("Tileset"), &IsoLevel::tilesets, {tile_.tileset})};
}

void IsoEditor::drawSelection(DrawList& list) {
    // The edge of the map, where no ground shows it.
    const Vec2 size(level().gridSize());
    const std::array corners{Vec2(0), Vec2(size.x, 0), size, Vec2(0, size.y)};
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const Vec2 from = corners[side];
        const Vec2 along = corners[(side + 1) % 4] - from;
        const int length = roundToInt(glm::length(along));
        const auto at = [&](double cells) { return from + along * (cells / length); };
        const auto bare = [&](int cell) {
            return !level().hasGround(glm::min(IVec2(at(cell + 0.5)), level().gridSize() - 1));
        };
        for (int begin = 0, end = 0; begin < length; begin = ++end) {
            while (end < length && bare(end))
                ++end;
            if (end > begin)
                list.line(scene().projection().toPicture(at(begin)), scene().projection().toPicture(at(end)),
                          overlay::hover.faded(0.3), 1);
        }
    }
    if (selection_.empty())
        return;
    scene().objectsNear(list.view().visible(), [&](const Placed& placed) {
        if (selection_.contains(placed.object->id))
            markObject(list, scene(), placed, overlay::selected);
    });
}

void IsoEditor::sample(const Pointer& pointer) {
    const std::optional<Hit> hit = pick(scene(), pointer.point);
    if (!hit)
        return;
    if (hit->object) {
        if (hit->object->type)
            chooseObjectType(hit->object->type->id);
        return;
    }
    TileNumber number = tilesOf(level(), hit->layer).at(hit->cell);
    for (const Layer& layer : level().layers)
        if (hit->layer == groundLayer && layer.visible && layer.followsGround && layer.tiles.at(hit->cell) != 0)
            number = layer.tiles.at(hit->cell);
    if (number > 0 && number <= level().tiles.size())
        chooseTile(level().tiles[number - 1]);
}

QString IsoEditor::describe(Vec2 point) const {
    const std::optional<Hit> hit = pick(scene(), point);
    if (!hit)
        return {};
    const bool aloft = hit->layer != groundLayer && !level().layers[hit->layer].followsGround;
    const int height = aloft ? level().layers[hit->layer].height : level().elevation.at(hit->cell);
    const QString cell = tr("Cell %1, %2 · height %3").arg(hit->cell.x).arg(hit->cell.y).arg(height);
    const QString what = hit->object && hit->object->type ? toQt(hit->object->type->name)
                         : hit->side                      ? tr("Cliff")
                                                          : QString();
    return what.isEmpty() ? cell : tr("%1 · %2").arg(what, cell);
}

std::optional<Place> IsoEditor::placeAt(Vec2 point) const {
    const std::optional<Hit> hit = pickTerrain(scene(), point);
    if (!hit)
        return Place{{}, glm::clamp(scene().projection().toMap(point), Vec2(0.5), Vec2(level().gridSize()) - 0.5)};
    return Place{hit->layer == groundLayer ? Id{} : level().layers[hit->layer].id, Vec2(hit->cell) + 0.5};
}

std::optional<Vec2> IsoEditor::reveal(const Place& place) {
    if (const int index = level().objects.indexOf(place.thing); index >= 0) {
        useTool("select");
        select({place.thing});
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

// The isometric mode's commands.
#include "editor/modes/iso/editor.h"
#include "editor/modes/iso/object_tools.h"
#include "editor/ui/dialogs.h"
#include "runtime/modes/iso/builtin.h"
#include "runtime/modes/iso/edits.h"
#include "runtime/modes/iso/starter.h"

namespace triptych::iso {

std::vector<Action> IsoEditor::selectionActions() {
    const auto anySelected = [this] { return !selection_.empty(); };
    const auto remove = [this] {
        edit(tr("Delete objects"), {}, [&](IsoLevel& edited) {
            edited.objects.removeIf([&](const Object& object) { return selection_.contains(object.id); });
        });
    };
    const auto duplicate = [this] {
        std::set<Id> copies;
        edit(tr("Duplicate objects"), {}, [&](IsoLevel& edited) {
            for (Object copy : level().objects) {
                if (!selection_.contains(copy.id))
                    continue;
                copy.id = Id::fresh();
                copy.position = keptOnMap(edited, copy.position + Vec2(1, 0));
                copies.insert(edited.objects.append(copy).id);
            }
        });
        select(copies);
    };
    const auto selectAll = [this] {
        std::set<Id> all;
        for (const Object& object : level().objects)
            all.insert(object.id);
        useTool("select");
        select(all);
    };
    return {
        {"selectAll",
         Menu::Edit,
         1,
         tr("Select &All Objects"),
         tr("Select every object of the level."),
         {},
         {QKeySequence::SelectAll},
         selectAll},
        {"duplicate",
         Menu::Edit,
         1,
         tr("Du&plicate Objects"),
         tr("Copy the selected objects, one cell further on."),
         "duplicate",
         {QKeySequence("Ctrl+D")},
         duplicate,
         anySelected},
        {"delete",
         Menu::Edit,
         1,
         tr("&Delete Objects"),
         tr("Remove the selected objects."),
         "remove",
         {Qt::Key_Delete, Qt::Key_Backspace},
         remove,
         anySelected},
    };
}

std::vector<Action> IsoEditor::brushActions() {
    const auto resize = [this](int by) {
        return [this, by] { setBrushSize(brushSize_ + by * (1 + brushSize_ / 12)); };
    };
    const auto flip = [this](bool TileRef::*axis) {
        return [this, axis] {
            TileRef flipped = tile_;
            flipped.*axis = !(flipped.*axis);
            chooseTile(flipped);
        };
    };
    const auto toggleGrid = [this] {
        picture_.setGrid(!picture_.showsGrid());
        Q_EMIT stateChanged();
    };
    return {
        {"smallerBrush",
         Menu::Tools,
         1,
         tr("Smaller Brush"),
         tr("Make the brush narrower."),
         {},
         {Qt::Key_BracketLeft},
         resize(-1)},
        {"largerBrush",
         Menu::Tools,
         1,
         tr("Larger Brush"),
         tr("Make the brush wider."),
         {},
         {Qt::Key_BracketRight},
         resize(+1)},
        {"flipX",
         Menu::Tools,
         1,
         tr("Flip Tile Across"),
         tr("Swap left and right in the tile that the brush paints."),
         {},
         {Qt::Key_X},
         flip(&TileRef::flipX),
         {},
         [this] { return tile_.flipX; }},
        {"flipY",
         Menu::Tools,
         1,
         tr("Flip Tile Down"),
         tr("Swap top and bottom in the tile that the brush paints."),
         {},
         {Qt::Key_Y},
         flip(&TileRef::flipY),
         {},
         [this] { return tile_.flipY; }},
        {"grid",
         Menu::View,
         1,
         tr("&Grid"),
         tr("Show the edges of the cells."),
         "grid",
         {Qt::Key_G},
         toggleGrid,
         {},
         [this] { return picture_.showsGrid(); }},
    };
}

std::vector<Action> IsoEditor::paletteActions() {
    const auto hasTileset = [this] { return !tile_.tileset.empty(); };
    const auto chooseImage = [this] {
        if (const QString path = Dialogs::imageToOpen(Dialogs::mainWindow()); !path.isEmpty())
            addImage(path);
    };
    const auto makeType = [this] {
        const ObjectType type{Id::fresh(),
                              tr("Object %1").arg(level().objectTypes.size() + 1).toStdString(),
                              Role::Scenery,
                              tile_.tileset,
                              tile_.place,
                              1,
                              0.3};
        edit(tr("Add object type"), {}, [&](IsoLevel& edited) { edited.objectTypes.append(type); });
        chooseObjectType(type.id);
    };
    return {
        {"addTileset",
         Menu::Level,
         0,
         tr("&Add Tileset from Image…"),
         tr("Cut a PNG of your own into tiles."),
         "image",
         {QKeySequence("Ctrl+T")},
         chooseImage},
        {"addBuiltins",
         Menu::Level,
         0,
         tr("Add &Built-in Art"),
         tr("Add whichever of the built-in tilesets and object types the level lacks."),
         {},
         {},
         [this] { edit(tr("Add built-in art"), {}, addBuiltins); }},
        {"removeTileset",
         Menu::Level,
         0,
         tr("&Remove Tileset"),
         tr("Remove the tileset in the palette, with all that is made of it."),
         "remove",
         {},
         [this] { edit(tr("Remove tileset"), {}, [&](IsoLevel& edited) { removeTileset(edited, tile_.tileset); }); },
         hasTileset},
        {"addObjectType",
         Menu::Level,
         1,
         tr("Make &Object Type from Tile"),
         tr("Turn the tile in the palette into something to place."),
         "add",
         {},
         makeType,
         hasTileset},
        {"removeObjectType",
         Menu::Level,
         1,
         tr("Remove Object &Type"),
         tr("Remove the object type in the palette, with all objects of that type."),
         "remove",
         {},
         [this] {
             edit(tr("Remove object type"), {}, [&](IsoLevel& edited) { removeObjectType(edited, objectType_); });
         },
         [this] { return !objectType_.empty(); }},
    };
}

std::vector<Action> IsoEditor::layerActions() {
    const auto add = [this] {
        const int above = layer() + 1;
        edit(tr("Add layer"), {}, [&](IsoLevel& edited) {
            edited.layers.insert(above, {Id::fresh(), tr("Layer %1").arg(edited.layers.size() + 1).toStdString()});
        });
        chooseLayer(above);
    };
    const auto move = [this](int by) {
        return [this, by] {
            edit(tr("Reorder layers"), {}, [&](IsoLevel& edited) { edited.layers.move(layer(), layer() + by); });
        };
    };
    const auto clear = [this] { edit(tr("Clear map"), {}, clearMap); };
    const auto regrow = [this] {
        edit(tr("Grow island"), {}, [](IsoLevel& edited) {
            const std::string name = edited.name;
            clearMap(edited);
            growIsland(edited);
            edited.name = name;
        });
    };
    return {
        {"addLayer",
         Menu::Level,
         2,
         tr("Add &Layer"),
         tr("Add a layer above the current one, for details or a bridge."),
         "add",
         {},
         add,
         [this] { return level().layers.size() < level().type().field("layers")->maxItems; }},
        {"raiseLayer",
         Menu::Level,
         2,
         tr("Move Layer &Up"),
         tr("Draw the layer over the next one."),
         "up",
         {},
         move(+1),
         [this] { return layer() != groundLayer && layer() + 1 < level().layers.size(); }},
        {"lowerLayer",
         Menu::Level,
         2,
         tr("Move Layer &Down"),
         tr("Draw the layer under the one before."),
         "down",
         {},
         move(-1),
         [this] { return layer() > 0; }},
        {"removeLayer",
         Menu::Level,
         2,
         tr("Re&move Layer"),
         tr("Remove the layer, with the objects on it."),
         "remove",
         {},
         [this] { edit(tr("Remove layer"), {}, [&](IsoLevel& edited) { removeLayer(edited, layer_); }); },
         [this] { return layer() != groundLayer; }},
        {"growIsland",
         Menu::Level,
         3,
         tr("&Grow Island from Seed"),
         tr("Replace the map with the island that the level's seed and size give."),
         {},
         {},
         regrow},
        {"clearMap",
         Menu::Level,
         3,
         tr("&Clear Map"),
         tr("Remove all ground, layers and objects. The palette stays."),
         {},
         {},
         clear},
    };
}

} // namespace triptych::iso

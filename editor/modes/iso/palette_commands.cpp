// The commands that work on the brush, tilesets, stamps and object types.
#include "editor/modes/iso/editor.h"
#include "editor/modes/iso/terrain_window.h"
#include "editor/modes/iso/tiled/exchange.h"
#include "editor/modes/iso/tileset_dialog.h"
#include "editor/ui/dialogs.h"
#include "runtime/modes/iso/builtin.h"
#include "runtime/modes/iso/edits.h"

namespace triptych::iso {

void IsoEditor::addPart(const Source& source) {
    QWidget* window = Dialogs::mainWindow();
    auto read =
        tiled::readTilesetFile(source, {level().look.cellWidth, level().look.cellHeight}, Dialogs::locator(window));
    if (!read) {
        Dialogs::showError(window, tr("The tileset could not be added."), read.error());
        return;
    }
    const Tileset& tileset = read->first;
    edit(tr("Add tileset"), {}, [&](IsoLevel& edited) { edited.tilesets.append(tileset); });
    chooseTile({tileset.id, tileset.collection() && !tileset.tiles.empty() ? tileset.tiles[0].place : IVec2(0)});
    if (!read->second.caveats.empty())
        Q_EMIT reported(read->second);
}

std::vector<Action> IsoEditor::paletteCommands() {
    const auto hasTileset = [this] { return !tile().tileset.empty(); };
    const auto inCollection = [this] {
        const Tileset* tileset = level().tilesets.find(tile().tileset);
        return tileset && tileset->collection();
    };
    const auto resize = [this](int by) {
        return [this, by] { setBrushSize(brushSize_ + by * (1 + brushSize_ / 12)); };
    };
    const auto chooseImage = [this] {
        const QString path = Dialogs::tilesetToOpen(Dialogs::mainWindow());
        if (const Result<Source> source = readSource(path);
            source && tiled::exchange().recognise(*source) != Exchange::Holds::Nothing)
            addPart(*source);
        else if (!path.isEmpty())
            addImage(path);
    };
    const auto collect = [this](bool intoCurrent) {
        return [this, intoCurrent] {
            if (const std::optional<TileRef> first = addToCollection(document(), intoCurrent ? tile().tileset : Id{},
                                                                     Dialogs::imagesToOpen(Dialogs::mainWindow())))
                chooseTile(*first);
        };
    };
    const auto addType = [this](const ObjectType& type) {
        edit(tr("Add object type"), {}, [&](IsoLevel& edited) { edited.objectTypes.append(type); });
        chooseObjectType(type.id);
    };
    const auto nextName = [this](const QString& pattern) {
        return pattern.arg(level().objectTypes.size() + 1).toStdString();
    };
    const auto saveStamp = [this] {
        Stamp stamp = cells_.empty() ? paint_.stamp : stampFrom(level(), layer(), cells_);
        stamp.id = Id::fresh();
        stamp.name = tr("Stamp %1").arg(level().stamps.size() + 1).toStdString();
        if (stamp.tiles.empty())
            return;
        edit(tr("Save stamp"), {}, [&](IsoLevel& edited) { edited.stamps.append(stamp); });
        selectCells({});
        chooseStamp(stamp);
    };
    return {
        {"smallerBrush",
         Menu::Edit,
         4,
         tr("Smaller Brush"),
         tr("Make the brush narrower."),
         {},
         {Qt::Key_BracketLeft},
         resize(-1)},
        {"largerBrush",
         Menu::Edit,
         4,
         tr("Larger Brush"),
         tr("Make the brush wider."),
         {},
         {Qt::Key_BracketRight},
         resize(+1)},
        {"scatter",
         Menu::Edit,
         4,
         tr("Scatter"),
         tr("Paint the tiles in hand at random, each as often as its weight says."),
         "scatter",
         {Qt::Key_D},
         [this] { setScatter(!paint_.scatter, paint_.density); },
         {},
         [this] { return paint_.scatter; }},
        {"saveStamp",
         Menu::Edit,
         5,
         tr("Save Stamp"),
         tr("Keep the selected cells' tiles, or else the tiles in hand, in the palette."),
         "stamp",
         {QKeySequence("Ctrl+B")},
         saveStamp,
         hasTileset},
        {"removeStamp",
         Menu::Edit,
         5,
         tr("Remove Stamp"),
         tr("Remove the saved stamp that is in hand."),
         "remove",
         {},
         [this] { edit(tr("Remove stamp"), {}, [&](IsoLevel& edited) { edited.stamps.remove(paint_.stamp.id); }); },
         [this] { return level().stamps.find(paint_.stamp.id) != nullptr; }},
        {"addTileset",
         Menu::Level,
         0,
         tr("&Add Tileset…"),
         tr("Cut a PNG of your own into tiles, or add a tileset file of Tiled's."),
         "image",
         {QKeySequence("Ctrl+T")},
         chooseImage},
        {"addCollection",
         Menu::Level,
         0,
         tr("Add Tileset of Separate &Images…"),
         tr("Make a tileset in which each image is one tile."),
         "tileset",
         {QKeySequence("Ctrl+Shift+T")},
         collect(false)},
        {"addImages",
         Menu::Level,
         0,
         tr("Add Images to Tileset…"),
         tr("Add more tiles to the collection in the palette."),
         {},
         {},
         collect(true),
         inCollection},
        {"markTerrains",
         Menu::Level,
         0,
         tr("Mark T&errains…"),
         tr("Say which terrain lies where on the tileset's tiles, so that it borders itself."),
         "terrain",
         {},
         [this] { TerrainWindow::open(*this); },
         hasTileset},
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
         [this] { edit(tr("Remove tileset"), {}, [&](IsoLevel& edited) { removeTileset(edited, tile().tileset); }); },
         hasTileset},
        {"addObjectType",
         Menu::Level,
         1,
         tr("Make &Object Type from Tile"),
         tr("Turn the tile in the palette into something to place."),
         "add",
         {},
         [=, this] {
             addType({Id::fresh(), nextName(tr("Object %1")), Role::Scenery, tile().tileset, tile().place, 1, 0.3});
         },
         hasTileset},
        {"addZoneType",
         Menu::Level,
         1,
         tr("Add &Zone Type"),
         tr("Define a kind of area, with a role and fields of its own."),
         "zone",
         {},
         [=] { addType({.id = Id::fresh(), .name = nextName(tr("Zone %1")), .zone = true}); }},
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

} // namespace triptych::iso

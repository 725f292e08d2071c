// The commands that work on what is selected.
#include "editor/modes/iso/editor.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/level_clipboard.h"
#include "runtime/modes/iso/edits.h"
#include "runtime/modes/iso/terrain.h"

namespace triptych::iso {
namespace {

/// Roads and borders become those that face the new way, so that they still join.
Stamp rotatedWithBorders(const IsoLevel& level, const Stamp& stamp, bool clockwise) {
    const Marks from = clockwise ? Marks{3, 0, 1, 2} : Marks{1, 2, 3, 0};
    std::map<TileRef::Key, TileRef> known;
    Stamp result = rotated(stamp, clockwise);
    result.tiles.editEach([&](StampTile& tile) {
        const auto [entry, isNew] = known.try_emplace(tile.tile().key());
        TileRef& now = entry->second;
        if (isNew)
            now = withMarksMoved(level, tile.tile(), from, from).value_or(tile.tile());
        tile = StampTile::of(tile.at, now);
    });
    return result;
}

} // namespace

void IsoEditor::turn(Turn how) {
    const bool mirrors = how == Turn::MirrorAcross || how == Turn::MirrorDown;
    if (!selectedPart().empty() && tool().info().id != "object" && !toolPaints()) {
        mover_.turn(how);
    } else if (tool().info().id == "object") {
        facing_ = turned(facing_, how);
        Q_EMIT overlayChanged();
    } else if (!paint_.terrain) {
        chooseStamp(mirrors ? flipped(paint_.stamp, how == Turn::MirrorAcross)
                            : rotatedWithBorders(level(), paint_.stamp, how == Turn::Right));
    }
}

std::vector<Action> IsoEditor::selectionCommands() {
    const auto anySelected = [this] { return !selectedPart().empty(); };
    const auto remove = [this](const QString& text) {
        edit(text, {}, [&](IsoLevel& edited) {
            lift(edited, selectedPart());
            pruneLinks(edited);
        });
    };
    const auto copy = [this] {
        const Clip clip = copyOf(level(), selectedPart());
        copiedFrom_ = clip.origin;
        copyToClipboard(clip.content.clone());
    };
    const auto pasteAt = [this](const IsoLevel& clip, IVec2 corner, const QString& text) {
        mover_.paste(clip, corner, text);
        useTool(cells_.empty() ? "select" : "marquee");
    };
    const auto paste = [this, pasteAt] {
        const Result<LevelPtr> pasted = levelOnClipboard(level().mode());
        if (!pasted) {
            Dialogs::showError(Dialogs::mainWindow(), tr("The clipboard holds no part of an isometric level."),
                               pasted.error());
            return;
        }
        const IsoLevel& clip = asIso(**pasted);
        pasteAt(clip, pointer() ? nearestTarget(scene(), pointer()->point).cell - clip.gridSize() / 2 : copiedFrom_,
                tr("Paste"));
    };
    const auto duplicate = [this, pasteAt] {
        const Clip clip = copyOf(level(), selectedPart());
        const bool roomAfter = clip.origin.x + 2 * clip.content.width <= level().width;
        pasteAt(clip.content, clip.origin + IVec2(roomAfter ? clip.content.width : -clip.content.width, 0),
                tr("Duplicate"));
    };
    const auto selectObjects = [this] {
        std::set<Id> all;
        for (const Placed& placed : scene().world().objects())
            if (!level().locked(placed.layer))
                all.insert(placed.object->id);
        useTool("select");
        select(all);
    };
    const auto turning = [this](Turn how) { return [this, how] { turn(how); }; };
    return {
        {"cut",
         Menu::Edit,
         1,
         tr("Cu&t"),
         tr("Take the selection to the clipboard, with its height and objects."),
         {},
         {QKeySequence::Cut},
         [=] {
             copy();
             remove(tr("Cut"));
         },
         anySelected},
        {"copy",
         Menu::Edit,
         1,
         tr("&Copy"),
         tr("Copy the selection. With the ground as the current layer, all that is on it comes too."),
         {},
         {QKeySequence::Copy},
         copy,
         anySelected},
        {"paste",
         Menu::Edit,
         1,
         tr("&Paste"),
         tr("Paste at the pointer, also from another level. Drag it from there without harm to what it covers."),
         {},
         {QKeySequence::Paste},
         paste},
        {"duplicate",
         Menu::Edit,
         1,
         tr("Dup&licate"),
         tr("Put a copy of the selection beside it."),
         "duplicate",
         {QKeySequence("Ctrl+D")},
         duplicate,
         anySelected},
        {"delete",
         Menu::Edit,
         1,
         tr("&Delete"),
         tr("Remove what is selected."),
         "remove",
         {Qt::Key_Delete, Qt::Key_Backspace},
         [=] { remove(tr("Delete")); },
         anySelected},
        {"selectAll",
         Menu::Edit,
         2,
         tr("Select &All"),
         tr("Select every cell of the map."),
         {},
         {QKeySequence::SelectAll},
         [this] { selectCells(Region(level().cells())); }},
        {"selectObjects",
         Menu::Edit,
         2,
         tr("Select All &Objects"),
         tr("Select every object of the level."),
         {},
         {QKeySequence("Ctrl+Shift+A")},
         selectObjects},
        {"invertSelection",
         Menu::Edit,
         2,
         tr("&Invert Selection"),
         tr("Select the cells that are not selected."),
         {},
         {QKeySequence("Ctrl+I")},
         [this] { selectCells(Region(level().cells()).without(cells_)); }},
        {"rotateRight",
         Menu::Edit,
         3,
         tr("Rotate Ri&ght"),
         tr("Turn the selection, or else the stamp or object in hand, clockwise."),
         "rotate-right",
         {Qt::Key_Z},
         turning(Turn::Right)},
        {"rotateLeft",
         Menu::Edit,
         3,
         tr("Rotate L&eft"),
         tr("Turn the selection, or else the stamp or object in hand, anticlockwise."),
         "rotate-left",
         {QKeySequence("Shift+Z")},
         turning(Turn::Left)},
        {"flipX",
         Menu::Edit,
         3,
         tr("&Flip Across"),
         tr("Swap left and right in the selection, or else in what is in hand."),
         "flip-horizontal",
         {Qt::Key_X},
         turning(Turn::MirrorAcross)},
        {"flipY",
         Menu::Edit,
         3,
         tr("Flip Do&wn"),
         tr("Swap top and bottom in the selection, or else in what is in hand."),
         "flip-vertical",
         {Qt::Key_Y},
         turning(Turn::MirrorDown)},
    };
}

} // namespace triptych::iso

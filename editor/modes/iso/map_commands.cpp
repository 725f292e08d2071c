// The commands that work on layers and on the whole map.
#include "editor/modes/iso/editor.h"
#include "editor/ui/settings_dialog.h"
#include "runtime/modes/iso/edits.h"
#include "runtime/modes/iso/starter.h"

namespace triptych::iso {
namespace {

enum class Kept { Top, Right, Bottom, Left, Middle };

std::vector<Option> options(Type<Kept> /*type*/) {
    return {{"top", tr("Top corner")},
            {"right", tr("Right corner")},
            {"bottom", tr("Bottom corner")},
            {"left", tr("Left corner")},
            {"middle", tr("Middle")}};
}

struct Resizing {
    IVec2 size{1};
    Kept kept = Kept::Middle;
    UnknownKeys unknown{};

    [[nodiscard]] IRect frameIn(const IsoLevel& level) const {
        constexpr std::array halves{IVec2(0, 0), IVec2(2, 0), IVec2(2, 2), IVec2(0, 2), IVec2(1, 1)};
        return IRect::at((level.gridSize() - size) * halves[static_cast<std::size_t>(kept)] / 2, size);
    }
    bool operator==(const Resizing&) const = default;
};

Fields fields(Type<Resizing> /*type*/) {
    return {field("size", &Resizing::size, tr("Size"))
                .range(1, Grid::maxSide)
                .help(tr("The number of cells along x and along y.")),
            field("kept", &Resizing::kept, tr("Keep"))
                .help(tr("The part of the map that stays where it is. Cells are added or cut off elsewhere."))};
}

bool inOrder(const Layer& layer) {
    return layer.order != LayerOrder::Depth && layer.image.file.path.empty();
}

} // namespace

std::vector<Action> IsoEditor::mapCommands() {
    const auto add = [this](bool aloft) {
        return [this, aloft] {
            const int above = layer() + 1;
            Layer added{Id::fresh(),
                        (aloft ? tr("Floor %1") : tr("Layer %1")).arg(level().layers.size() + 1).toStdString(), true,
                        !aloft};
            if (const std::optional<Hit> hit =
                    aloft && pointer() ? pickTerrain(scene(), pointer()->point) : std::nullopt)
                added.height = roundToInt(hit->z);
            edit(tr("Add layer"), {}, [&](IsoLevel& edited) { edited.layers.insert(above, added); });
            chooseLayer(above);
        };
    };
    const auto roomForLayer = [this] { return level().layers.size() < level().type().field("layers")->maxItems; };
    const auto move = [this](int by) {
        return [this, by] {
            edit(tr("Reorder layers"), {}, [&](IsoLevel& edited) { edited.layers.move(layer(), layer() + by); });
        };
    };
    const auto regrow = [this] {
        edit(tr("Grow island"), {}, [](IsoLevel& edited) {
            const std::string name = edited.name;
            clearMap(edited);
            growIsland(edited);
            edited.name = name;
        });
    };
    const auto landscape = [this] {
        const Region cells = editable(Region(level().cells()));
        // The water is the whole level's, so hills in one corner must not flood the rest unasked.
        if (!cells_.empty() || level().water.level > 0)
            landscape_.water = level().water.level;
        SettingsDialog::edit<IsoLevel>(document(), tr("Grow Landscape"), landscape_, [&](IsoLevel& edited) {
            growLandscape(edited, cells, landscape_, paint_.stamp);
        });
    };
    const auto resize = [this] {
        Resizing settings{level().gridSize()};
        SettingsDialog::edit<IsoLevel>(document(), tr("Resize Map"), settings, [&](IsoLevel& edited) {
            if (settings.size != edited.gridSize())
                reframe(edited, settings.frameIn(edited));
        });
    };
    const auto turning = [this](Turn how, const QString& text) {
        return [this, how, text] {
            selectCells({});
            edit(text, {}, [&](IsoLevel& edited) { turnMap(edited, how); });
        };
    };
    return {
        {"addLayer",
         Menu::Level,
         2,
         tr("Add &Layer"),
         tr("Add a layer that lies on the ground, above the current one."),
         "add",
         {},
         add(false),
         roomForLayer},
        {"addFloor",
         Menu::Level,
         2,
         tr("Add Bridge or Upper &Floor"),
         tr("Add a layer that lies at its own height. By its key, it takes the height under the pointer."),
         "bridge",
         {QKeySequence("Shift+B")},
         add(true),
         roomForLayer},
        {"trueDepth",
         Menu::Level,
         2,
         tr("Draw All Layers by Depth"),
         tr("Imported layers cover each other in their order, as in Tiled. This lets what is nearer hide what is "
            "farther."),
         "layers",
         {},
         [this] {
             edit(tr("Draw by depth"), {}, [](IsoLevel& edited) {
                 edited.layers.editIf(inOrder, [](Layer& layer) { layer.order = LayerOrder::Depth; });
             });
         },
         [this] { return level().layers.indexWhere(inOrder) >= 0; }},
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
        {"hideLayer",
         Menu::Level,
         2,
         tr("&Hide Layer"),
         tr("Hide or show the current layer."),
         "hidden",
         {QKeySequence("Ctrl+Shift+H")},
         [this] { toggleVisible(layer()); },
         {},
         [this] { return !level().visible(layer()); }},
        {"lockLayer",
         Menu::Level,
         2,
         tr("Loc&k Layer"),
         tr("Keep the current layer and its objects from being changed."),
         "lock",
         {QKeySequence("Ctrl+Shift+L")},
         [this] { toggleLocked(layer()); },
         {},
         [this] { return level().locked(layer()); }},
        {"removeLayer",
         Menu::Level,
         2,
         tr("Re&move Layer"),
         tr("Remove the layer, with the objects on it."),
         "remove",
         {},
         [this] { edit(tr("Remove layer"), {}, [&](IsoLevel& edited) { removeLayer(edited, layer_); }); },
         [this] { return layer() != groundLayer && !level().locked(layer()); }},
        {"resizeMap",
         Menu::Level,
         3,
         tr("Re&size Map…"),
         tr("Add cells or cut them off, on any side."),
         {},
         {},
         resize},
        {"crop",
         Menu::Level,
         3,
         tr("Cro&p to Selection"),
         tr("Keep only the box around the selected cells."),
         "crop",
         {},
         [this] { edit(tr("Crop"), {}, [box = cells_.bounds()](IsoLevel& edited) { reframe(edited, box); }); },
         [this] { return !cells_.empty(); }},
        {"rotateMapRight",
         Menu::Level,
         3,
         tr("Rotate Map Right"),
         tr("Turn the whole map clockwise."),
         "rotate-right",
         {},
         turning(Turn::Right, tr("Rotate map"))},
        {"rotateMapLeft",
         Menu::Level,
         3,
         tr("Rotate Map Left"),
         tr("Turn the whole map anticlockwise."),
         "rotate-left",
         {},
         turning(Turn::Left, tr("Rotate map"))},
        {"mirrorMapAcross",
         Menu::Level,
         3,
         tr("Mirror Map Across"),
         tr("Swap left and right in the whole map."),
         "flip-horizontal",
         {},
         turning(Turn::MirrorAcross, tr("Mirror map"))},
        {"mirrorMapDown",
         Menu::Level,
         3,
         tr("Mirror Map Down"),
         tr("Swap top and bottom in the whole map."),
         "flip-vertical",
         {},
         turning(Turn::MirrorDown, tr("Mirror map"))},
        {"growLandscape",
         Menu::Level,
         4,
         tr("Grow La&ndscape…"),
         tr("Give the map, or the selection, seeded hills and water, with the tiles in hand."),
         "landscape",
         {},
         landscape,
         [this] { return !level().groundLocked; }},
        {"growIsland",
         Menu::Level,
         4,
         tr("&Grow Island from Seed"),
         tr("Replace the map with the playable island that the level's seed and size give."),
         {},
         {},
         regrow},
        {"clearMap",
         Menu::Level,
         4,
         tr("&Clear Map"),
         tr("Remove all ground, layers and objects. The palette stays."),
         {},
         {},
         [this] { edit(tr("Clear map"), {}, clearMap); }},
    };
}

} // namespace triptych::iso

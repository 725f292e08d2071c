#include "editor/modes/iso/palette.h"

#include "editor/modes/iso/sheet_view.h"
#include "editor/modes/iso/thumbnails.h"
#include "editor/modes/iso/tool_options.h"
#include "editor/ui/picture_list.h"
#include "editor/ui/theme.h"
#include "runtime/modes/iso/terrain.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace triptych::iso {
namespace {

constexpr QSize terrainCell{46, 32};
constexpr QSize stampCell{56, 42};

} // namespace

Palette::Palette(IsoEditor& editor)
    : editor_(editor), tilesets_(new QComboBox), tiles_(new SheetView(24)), terrains_(new PictureList(terrainCell, {})),
      stamps_(new PictureList(stampCell, {})),
      types_(new PictureList({38, 42}, tr("No object types yet. Choose a tile and press +."))) {
    for (const auto& [widget, id, name] : std::initializer_list<std::tuple<QWidget*, const char*, QString>>{
             {tilesets_, "tilesets", tr("Tileset")},
             {tiles_, "tiles", tr("Tiles")},
             {terrains_, "terrains", tr("Terrains")},
             {stamps_, "stamps", tr("Stamps")},
             {types_, "objectTypes", tr("Object types")}}) {
        widget->setObjectName(id);
        widget->setAccessibleName(name);
    }
    tilesets_->setFocusPolicy(Qt::TabFocus);
    tilesets_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    terrains_->setFixedHeight(terrainCell.height() + 4);
    stamps_->setFixedHeight(stampCell.height() + 4);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    const auto addHeading = [&](const QString& title, QWidget* wide, std::initializer_list<const char*> actions) {
        auto* row = new QHBoxLayout;
        row->setContentsMargins(8, 1, 4, 1);
        row->setSpacing(1);
        row->addWidget(plainLabel(title, "group"));
        wide ? row->addWidget(wide, 1) : row->addStretch();
        for (const char* id : actions)
            row->addWidget(editor.button(id));
        column->addLayout(row);
    };
    column->addWidget(new ToolOptions(editor));
    addHeading(tr("Tiles"), tilesets_, {"addTileset", "addCollection", "removeTileset"});
    column->addWidget(tiles_, 5);
    addHeading(tr("Terrains"), nullptr, {"markTerrains"});
    column->addWidget(terrains_);
    addHeading(tr("Stamps"), nullptr, {"saveStamp", "removeStamp"});
    column->addWidget(stamps_);
    addHeading(tr("Objects"), nullptr, {"addObjectType", "addZoneType", "removeObjectType"});
    column->addWidget(types_, 6);

    connect(tilesets_, &QComboBox::activated, this,
            [this](int index) { editor_.chooseTile({listedTilesets_[index].id}); });
    connect(tiles_, &SheetView::chosen, this, &Palette::chooseTiles);
    connect(terrains_, &PictureList::chosen, this,
            [this](int index) { editor_.chooseTerrain(TerrainRef(listedTerrains_[toIndex(index)])); });
    connect(stamps_, &PictureList::chosen, this, [this](int index) { editor_.chooseStamp(listedStamps_[index]); });
    connect(types_, &PictureList::chosen, this,
            [this](int index) { editor_.chooseObjectType(listedTypes_[index].id); });
    connect(&editor, &IsoEditor::stateChanged, this, &Palette::refresh);
    connect(&editor.document(), &Document::changed, this, &Palette::refresh);
    connect(&editor, &IsoEditor::imagesReloaded, this, [this] {
        listArt();
        refresh();
    });
    listArt();
    refresh();
}

void Palette::chooseTiles(const std::vector<IVec2>& places) {
    const IVec2 corner = Region::of(places).bounds().min;
    Stamp stamp;
    for (const IVec2 place : places)
        if (IRect{IVec2(0), IVec2(Stamp::widest)}.contains(place - corner))
            stamp.tiles.append({place - corner, listedTileset_, place});
    editor_.chooseStamp(std::move(stamp));
}

void Palette::listArt() {
    listedTilesets_ = editor_.level().tilesets;
    listedTypes_ = editor_.level().objectTypes;
    listedStamps_ = editor_.level().stamps;
    listedTileset_ = editor_.tile().tileset;
    tilesets_->clear();
    for (const Tileset& tileset : listedTilesets_)
        tilesets_->addItem(toQt(tileset.name));
    tilesets_->setCurrentIndex(listedTilesets_.indexOf(listedTileset_));

    const Tileset* tileset = listedTilesets_.find(listedTileset_);
    tiles_->showTileset(tileset);
    listedTerrains_.clear();
    for (const TerrainSet& set : tileset ? tileset->terrainSets : List<TerrainSet>())
        for (int number = 1; number <= set.terrains.size(); ++number)
            listedTerrains_.push_back({listedTileset_, set.id, number});
    const auto setOf = [this, tileset](int index) -> const TerrainSet& {
        return *tileset->terrainSets.find(listedTerrains_[toIndex(index)].set);
    };
    terrains_->setItems({countOf(listedTerrains_),
                         [=, this](int index) {
                             const IVec2 emblem = emblemOf(setOf(index), listedTerrains_[toIndex(index)].number);
                             return emblem == noTile ? icon("terrain") : tileIcon(*tileset, emblem);
                         },
                         [=, this](int index) {
                             return toQt(setOf(index).terrains[listedTerrains_[toIndex(index)].number - 1].name);
                         }});
    terrains_->setVisible(!listedTerrains_.empty());
    stamps_->setItems({listedStamps_.size(),
                       [this](int index) { return stampIcon(editor_.level(), listedStamps_[index]); },
                       [this](int index) { return toQt(listedStamps_[index].name); }});
    stamps_->setVisible(!listedStamps_.empty());
    types_->setItems({listedTypes_.size(), [this](int index) { return typeIcon(editor_.level(), listedTypes_[index]); },
                      [this](int index) { return toQt(listedTypes_[index].name); }});
}

void Palette::refresh() {
    constexpr int mostMarked = 1024;
    const IsoLevel& level = editor_.level();
    if (listedTilesets_ != level.tilesets || listedTypes_ != level.objectTypes || listedStamps_ != level.stamps ||
        listedTileset_ != editor_.tile().tileset)
        listArt();
    const bool placing = QStringList{"object", "zone", "polygon"}.contains(editor_.tool().info().id);
    const Paint& paint = editor_.paint();
    std::vector<IVec2> places;
    for (const StampTile& tile :
         placing || paint.terrain || paint.stamp.tiles.size() > mostMarked ? List<StampTile>() : paint.stamp.tiles)
        if (tile.tileset == listedTileset_)
            places.push_back(tile.place);
    tiles_->showChosen(places);
    const auto terrain =
        std::ranges::find(listedTerrains_, placing ? TerrainRef{} : paint.terrain.value_or(TerrainRef{}));
    terrains_->showChosen(terrain == listedTerrains_.end() ? -1 : static_cast<int>(terrain - listedTerrains_.begin()));
    stamps_->showChosen(placing ? -1 : listedStamps_.indexOf(paint.stamp.id));
    types_->showChosen(placing ? listedTypes_.indexOf(editor_.objectType()) : -1);
}

} // namespace triptych::iso

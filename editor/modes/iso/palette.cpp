#include "editor/modes/iso/palette.h"

#include "editor/modes/iso/thumbnails.h"
#include "editor/ui/picture_list.h"
#include "editor/ui/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

namespace triptych::iso {

Palette::Palette(IsoEditor& editor)
    : editor_(editor), sizeSlider_(new QSlider(Qt::Horizontal)), sizeBox_(new QSpinBox), tilesets_(new QComboBox),
      tiles_(new PictureList({50, 42}, tr("No tiles to show. Drop a PNG on the window to add a tileset."))),
      types_(new PictureList({40, 48}, tr("No object types yet. Choose a tile and press +."))) {
    for (const auto& [widget, id, name] : std::initializer_list<std::tuple<QWidget*, const char*, QString>>{
             {sizeSlider_, "brushSlider", tr("Brush size")},
             {sizeBox_, "brushSize", tr("Brush size")},
             {tilesets_, "tilesets", tr("Tileset")},
             {tiles_, "tiles", tr("Tiles")},
             {types_, "objectTypes", tr("Object types")}}) {
        widget->setObjectName(id);
        widget->setAccessibleName(name);
    }
    sizeSlider_->setRange(1, 16);
    sizeSlider_->setPageStep(2);
    sizeSlider_->setFocusPolicy(Qt::TabFocus);
    sizeBox_->setRange(1, IsoEditor::largestBrush);
    sizeBox_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    tilesets_->setFocusPolicy(Qt::TabFocus);
    tilesets_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    const auto addRow = [&](QWidget* first, QWidget* wide, std::initializer_list<QWidget*> others) {
        auto* row = new QHBoxLayout;
        row->setContentsMargins(8, 3, 4, 3);
        row->setSpacing(4);
        row->addWidget(first);
        wide ? row->addWidget(wide, 1) : row->addStretch();
        for (QWidget* other : others)
            row->addWidget(other);
        column->addLayout(row);
    };
    addRow(plainLabel(tr("Brush size")), sizeSlider_, {sizeBox_});
    addRow(plainLabel(tr("Tiles"), "group"), tilesets_, {editor.button("addTileset"), editor.button("removeTileset")});
    column->addWidget(tiles_, 5);
    addRow(plainLabel(tr("Objects"), "group"), nullptr,
           {editor.button("addObjectType"), editor.button("removeObjectType")});
    column->addWidget(types_, 4);

    connect(sizeSlider_, &QSlider::valueChanged, &editor, &IsoEditor::setBrushSize);
    connect(sizeBox_, &QSpinBox::valueChanged, &editor, &IsoEditor::setBrushSize);
    connect(tilesets_, &QComboBox::activated, this,
            [this](int index) { editor_.chooseTile({listedTilesets_[index].id}); });
    connect(tiles_, &PictureList::chosen, this, [this](int index) {
        editor_.chooseTile({listedTileset_, {index % columns_, index / columns_}});
    });
    connect(types_, &PictureList::chosen, this,
            [this](int index) { editor_.chooseObjectType(listedTypes_[index].id); });
    connect(&editor, &IsoEditor::stateChanged, this, &Palette::refresh);
    connect(&editor.document(), &Document::changed, this, &Palette::refresh);
    connect(&editor, &IsoEditor::imagesReloaded, this, [this] {
        listArt();
        refresh();
    });
    refresh();
}

void Palette::listArt() {
    listedTilesets_ = editor_.level().tilesets;
    listedTypes_ = editor_.level().objectTypes;
    listedTileset_ = editor_.tile().tileset;
    tilesets_->clear();
    for (const Tileset& tileset : listedTilesets_)
        tilesets_->addItem(toQt(tileset.name));
    tilesets_->setCurrentIndex(listedTilesets_.indexOf(listedTileset_));

    const Tileset* tileset = listedTilesets_.find(listedTileset_);
    const IVec2 count = tileset ? tileCountOf(*tileset) : IVec2(0);
    columns_ = count.x;
    tiles_->setItems({std::min(count.x * count.y, maxTileNumber),
                      [=](int index) {
                          return tileIcon(*tileset, {index % count.x, index / count.x});
                      },
                      [=](int index) { return tr("Tile %1, %2").arg(index % count.x).arg(index / count.x); }});
    types_->setItems({listedTypes_.size(),
                      [this](int index) {
                          const Tileset* sheet = listedTilesets_.find(listedTypes_[index].tileset);
                          return sheet ? tileIcon(*sheet, listedTypes_[index].place) : icon("error");
                      },
                      [this](int index) { return toQt(listedTypes_[index].name); }});
}

void Palette::refresh() {
    if (listedTilesets_ != editor_.level().tilesets || listedTypes_ != editor_.level().objectTypes ||
        listedTileset_ != editor_.tile().tileset)
        listArt();
    const bool placing = editor_.tool().info().id == "object";
    tiles_->showChosen(placing ? -1 : editor_.tile().place.y * columns_ + editor_.tile().place.x);
    types_->showChosen(placing ? listedTypes_.indexOf(editor_.objectType()) : -1);
    const QSignalBlocker quietSlider(sizeSlider_);
    const QSignalBlocker quietBox(sizeBox_);
    sizeSlider_->setValue(editor_.brushSize());
    if (sizeBox_->value() != editor_.brushSize())
        sizeBox_->setValue(editor_.brushSize());
}

} // namespace triptych::iso

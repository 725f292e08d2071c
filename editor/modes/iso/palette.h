#pragma once

#include "editor/modes/iso/editor.h"

#include <QWidget>

class QComboBox;
class QSlider;
class QSpinBox;

namespace triptych {
class PictureList;
}

namespace triptych::iso {

/// The brush size, the tiles of one tileset, and the object types.
class Palette : public QWidget {
    Q_OBJECT

public:
    explicit Palette(IsoEditor& editor);

private:
    void refresh();
    void listArt();

    IsoEditor& editor_;
    QSlider* sizeSlider_;
    QSpinBox* sizeBox_;
    QComboBox* tilesets_;
    PictureList* tiles_;
    PictureList* types_;
    // What the lists were last filled from
    List<Tileset> listedTilesets_;
    List<ObjectType> listedTypes_;
    Id listedTileset_;
    int columns_ = 0;
};

} // namespace triptych::iso

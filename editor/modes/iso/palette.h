#pragma once

#include "editor/modes/iso/editor.h"

#include <QWidget>

class QComboBox;

namespace triptych {
class PictureList;
}

namespace triptych::iso {

class SheetView;

/// The tool's settings, the tiles and terrains of one tileset, the saved stamps and the object types.
class Palette : public QWidget {
    Q_OBJECT

public:
    explicit Palette(IsoEditor& editor);

private:
    void refresh();
    void listArt();
    void chooseTiles(const std::vector<IVec2>& places);

    IsoEditor& editor_;
    QComboBox* tilesets_;
    SheetView* tiles_;
    PictureList* terrains_;
    PictureList* stamps_;
    PictureList* types_;
    // What the lists were last filled from
    List<Tileset> listedTilesets_;
    List<ObjectType> listedTypes_;
    List<Stamp> listedStamps_;
    Id listedTileset_;
    std::vector<TerrainRef> listedTerrains_;
};

} // namespace triptych::iso

#pragma once

#include "editor/document/document.h"
#include "runtime/modes/iso/level.h"

#include <QDialog>

class QCheckBox;
class QLabel;

namespace triptych::iso {

/// Shows an image with its grid of tiles, and a hill made of one of them, while the designer sets how it is cut.
class TilesetDialog : public QDialog {
    Q_OBJECT

public:
    /// Asks, then adds the image to the level as one undo step. Returns the new tileset's id.
    static std::optional<Id> addTo(Document& document, const QString& path);

private:
    class SheetView;

    TilesetDialog(const IsoLevel& level, const Tileset& tileset, QWidget* parent);
    [[nodiscard]] const Tileset& tileset() const { return asIso(*draft_.level()).tilesets[0]; }
    [[nodiscard]] Look look() const;
    void refresh();
    void keyPressEvent(QKeyEvent* event) override;

    /// A level that holds only the tileset, so that the ordinary form can edit it.
    Document draft_;
    Look levelLook_;
    IVec2 tried_{0};
    SheetView* sheet_;
    QLabel* sample_;
    QLabel* summary_;
    QCheckBox* fitCells_;
    QPushButton* accept_;
};

/// Adds images as tiles, to the collection with this id or else to a new one. Returns the first of them.
std::optional<TileRef> addToCollection(Document& document, const Id& collection, const QStringList& paths);

} // namespace triptych::iso

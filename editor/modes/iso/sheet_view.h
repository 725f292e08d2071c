#pragma once

#include "runtime/modes/iso/level.h"

#include <QTableView>

namespace triptych::iso {

/// A tileset's tiles as they lie in its sheet. Ctrl and the wheel zoom.
class SheetView : public QTableView {
    Q_OBJECT

public:
    /// Draws over one tile. The painter is in pixels of the tileset's frame for a tile.
    using Decoration = std::function<void(QPainter&, IVec2 place)>;

    /// Tiles are fitted to the width, but are no narrower than `leastWidth`.
    explicit SheetView(int leastWidth);

    /// With no tileset it says how to add one.
    void showTileset(const Tileset* tileset);
    void setDecoration(Decoration decoration);
    /// Selects them, without a signal.
    void showChosen(const std::vector<IVec2>& places);
    /// The tile under a point of the viewport, and where in its frame that point is.
    [[nodiscard]] std::optional<std::pair<IVec2, Vec2>> tileAt(QPointF point) const;

Q_SIGNALS:
    /// In the order in which they were clicked. A dragged box goes by rows.
    void chosen(const std::vector<triptych::IVec2>& places);

private:
    class Model;
    class Delegate;

    void fitTiles();
    void reportChoice();
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    Model* model_;
    Decoration decoration_;
    int leastWidth_;
    double zoom_ = 1;
};

} // namespace triptych::iso

#pragma once

#include "editor/modes/iso/editor.h"
#include "editor/ui/settings_dialog.h"

class QTreeWidget;

namespace triptych {
class Form;
}

namespace triptych::iso {

class SheetView;

/// Where the designer defines a tileset's terrains, and marks them on the corners or edges of its tiles.
class TerrainWindow : public ToolWindow {
    Q_OBJECT

public:
    explicit TerrainWindow(IsoEditor& editor);

private:
    [[nodiscard]] const TerrainSet* set() const;
    void editSet(const QString& text, Gesture gesture, const std::function<void(TerrainSet&)>& change);
    [[nodiscard]] Subject setSubject();
    [[nodiscard]] Subject terrainSubject();
    void addSet(TerrainKind kind);
    void addTerrain();
    void removeCurrent();
    void refresh();
    void drawMarks(QPainter& painter, IVec2 place) const;
    /// The middle of a tile's top and the ways to its right and bottom corners, in pixels of the tile's frame.
    [[nodiscard]] std::pair<Vec2, Vec2> diamond() const;
    bool eventFilter(QObject* watched, QEvent* event) override;

    IsoEditor& editor_;
    /// Number 0 while the set itself is chosen.
    TerrainRef current_;
    QTreeWidget* tree_;
    SheetView* sheet_;
    Form* setForm_ = nullptr;
    Form* terrainForm_ = nullptr;
    std::vector<QWidget*> needingSet_;
    Gesture gesture_;
};

} // namespace triptych::iso

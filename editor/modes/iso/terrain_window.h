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
    /// For the tileset in the palette, in place of any that is open.
    static void open(IsoEditor& editor);

private:
    /// A corner or edge of a tile.
    struct Spot {
        IVec2 place;
        std::size_t part;
        bool operator==(const Spot&) const = default;
    };

    explicit TerrainWindow(IsoEditor& editor);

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
    [[nodiscard]] std::optional<Spot> spotAt(QPointF point) const;
    /// Esc takes back a drag before it closes the window.
    void reject() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    IsoEditor& editor_;
    /// Number 0 while the set itself is chosen.
    TerrainRef current_;
    QTreeWidget* tree_;
    SheetView* sheet_;
    Form* setForm_ = nullptr;
    Form* terrainForm_ = nullptr;
    std::vector<QWidget*> needingSet_;
    std::optional<Gesture> drag_;
    std::optional<Spot> hovered_;
};

} // namespace triptych::iso

#pragma once

#include "editor/modes/iso/mover.h"
#include "editor/modes/iso/view_aids.h"
#include "editor/ui/mode_editor.h"
#include "runtime/modes/iso/painting.h"
#include "runtime/modes/iso/picture/picking.h"
#include "runtime/modes/iso/sculpting.h"

namespace triptych::iso {

/// What the designer has in hand for one isometric level. Its tools and panels all work through this.
class IsoEditor final : public ModeEditor {
    Q_OBJECT

public:
    static constexpr int largestBrush = 64;
    /// Which of the things in hand the inspector shows.
    enum class Focus { Nothing, Tile, ObjectType, Objects, Layer };

    explicit IsoEditor(Document& document);

    [[nodiscard]] const IsoLevel& level() const { return asIso(*document().level()); }
    [[nodiscard]] const Scene& scene() const { return picture_.scene(); }
    template <class Change>
    void edit(const QString& text, Gesture gesture, Change change) {
        document().edit<IsoLevel>(text, gesture, change);
    }
    [[nodiscard]] ViewAids& aids() { return aids_; }
    [[nodiscard]] Mover& mover() { return mover_; }

    [[nodiscard]] const Paint& paint() const { return paint_; }
    /// The first tile of the stamp, whose tileset the palette shows.
    [[nodiscard]] TileRef tile() const { return paint_.stamp.tiles.empty() ? TileRef{} : paint_.stamp.tiles[0].tile(); }
    [[nodiscard]] const Id& objectType() const { return objectType_; }
    /// Of the next object that is placed.
    [[nodiscard]] Facing facing() const { return facing_; }
    [[nodiscard]] int layer() const { return layer_.empty() ? groundLayer : level().layers.indexOf(layer_); }
    [[nodiscard]] int brushSize() const { return brushSize_; }
    /// What the Set Height tool sets.
    [[nodiscard]] int height() const { return height_; }
    // These also take up a tool that uses what was chosen.
    void chooseTile(const TileRef& tile);
    void chooseStamp(Stamp stamp);
    void chooseTerrain(const TerrainRef& terrain);
    void chooseObjectType(Id type);
    void chooseLayer(int layer);
    void setBrushSize(int size);
    void setHeight(int height);
    void setScatter(bool scatter, double density);

    /// Either objects or cells are selected, never both.
    [[nodiscard]] const std::set<Id>& selection() const { return selection_; }
    [[nodiscard]] const Region& selectedCells() const { return cells_; }
    [[nodiscard]] Part selectedPart() const { return {cells_, layer(), selection_}; }
    /// Null unless exactly one is selected.
    [[nodiscard]] const Placed* selectedObject() const {
        return selection_.size() == 1 ? scene().world().index().find(*selection_.begin()) : nullptr;
    }
    void select(std::set<Id> objects);
    void selectCells(Region cells);
    /// Those of these cells that a tool may change: on the map, and selected if any are.
    [[nodiscard]] Region editable(const Region& cells) const;

    void toggleVisible(int layer);
    void toggleLocked(int layer);
    /// For edits of the current layer, which would go unseen on a hidden one.
    void showLayer(IsoLevel& edited) const;
    /// Where something that is put at `point` lands on the current layer.
    [[nodiscard]] std::optional<Hit> target(const Scene& scene, Vec2 point) const;
    /// The same, but beyond the map's edge it is the nearest cell, so that a drag may overshoot.
    [[nodiscard]] Hit nearestTarget(const Scene& scene, Vec2 point) const;

    [[nodiscard]] IsoPicture& picture() override { return picture_; }
    [[nodiscard]] QWidget* makePalette() override;
    [[nodiscard]] QWidget* makeOutline() override;
    [[nodiscard]] QWidget* makeFinder() override;
    [[nodiscard]] QString outlineTitle() const override { return tr("Layers"); }
    void clearSelection() override;
    void drawSelection(DrawList& list) override;
    void sample(const Pointer& pointer) override;
    void sampleOn(const Pointer& pointer) override;
    [[nodiscard]] QString describe(Vec2 point) const override;
    [[nodiscard]] std::optional<Place> placeAt(Vec2 point) const override;
    std::optional<Vec2> reveal(const Place& place) override;
    void addImage(const QString& path) override;

    // In palette_commands.cpp
    void addPart(const Source& source) override;

    // In subjects.cpp
    [[nodiscard]] std::vector<Subject> subjects() override;
    [[nodiscard]] QWidget* makeLevelFooter() override;

private:
    void follow(const LevelPtr& before, const LevelPtr& after);
    void focusOn(Focus focus);
    [[nodiscard]] bool toolPaints() const;
    void takeUpPaint();

    // In the files of their names
    [[nodiscard]] std::vector<Action> selectionCommands();
    [[nodiscard]] std::vector<Action> paletteCommands();
    [[nodiscard]] std::vector<Action> mapCommands();
    /// What is in hand if the tool lays that down, and otherwise the selection.
    void turn(Turn how);

    IsoPicture picture_;
    ViewAids aids_;
    Mover mover_;
    Paint paint_;
    Id objectType_;
    Facing facing_ = Facing::DownLeft;
    Id layer_;
    std::set<Id> selection_;
    Region cells_;
    int brushSize_ = 1;
    int height_ = 2;
    Landscape landscape_;
    /// Where a paste goes if the pointer is not over the level.
    IVec2 copiedFrom_{0};
    /// A drag that picks up a stamp. Its box shows until the pointer moves on without it.
    struct Sampling {
        IVec2 first;
        IRect box{};
        Vec2 pointer{0};
    };
    std::optional<Sampling> sampling_;
    Focus focus_ = Focus::Nothing;
};

} // namespace triptych::iso

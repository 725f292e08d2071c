#pragma once

#include "editor/ui/mode_editor.h"
#include "runtime/modes/iso/picture/picking.h"
#include "runtime/modes/iso/picture/picture.h"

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

    [[nodiscard]] const TileRef& tile() const { return tile_; }
    [[nodiscard]] const Id& objectType() const { return objectType_; }
    [[nodiscard]] const std::set<Id>& selection() const { return selection_; }
    [[nodiscard]] int layer() const { return layer_.empty() ? groundLayer : level().layers.indexOf(layer_); }
    [[nodiscard]] int brushSize() const { return brushSize_; }
    /// These two also take up the tool that uses what was chosen.
    void chooseTile(TileRef tile);
    void chooseObjectType(Id type);
    void chooseLayer(int layer);
    void select(std::set<Id> objects);
    void setBrushSize(int size);

    /// For edits of the current layer, which would go unseen on a hidden one.
    void showLayer(IsoLevel& edited) const;
    /// Where something that is put at `point` lands on the current layer.
    [[nodiscard]] std::optional<Hit> target(const Scene& scene, Vec2 point) const;

    [[nodiscard]] Picture& picture() override { return picture_; }
    [[nodiscard]] QWidget* makePalette() override;
    [[nodiscard]] QWidget* makeOutline() override;
    [[nodiscard]] QString outlineTitle() const override { return tr("Layers"); }
    [[nodiscard]] std::vector<Subject> subjects() override;
    void clearSelection() override { select({}); }
    void drawSelection(DrawList& list) override;
    void sample(const Pointer& pointer) override;
    [[nodiscard]] QString describe(Vec2 point) const override;
    [[nodiscard]] std::optional<Place> placeAt(Vec2 point) const override;
    std::optional<Vec2> reveal(const Place& place) override;
    void addImage(const QString& path) override;

private:
    void follow(const LevelPtr& before, const LevelPtr& after);
    void focusOn(Focus focus);

    // In commands.cpp
    [[nodiscard]] std::vector<Action> selectionActions();
    [[nodiscard]] std::vector<Action> brushActions();
    [[nodiscard]] std::vector<Action> paletteActions();
    [[nodiscard]] std::vector<Action> layerActions();

    IsoPicture picture_;
    TileRef tile_;
    Id objectType_;
    Id layer_;
    std::set<Id> selection_;
    int brushSize_ = 1;
    Focus focus_ = Focus::Nothing;
};

} // namespace triptych::iso

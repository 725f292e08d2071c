#pragma once

#include "editor/modes/iso/editor.h"
#include "editor/modes/iso/layers_panel.h"
#include "runtime/modes/iso/game.h"
#include "tests/editor/driver.h"

namespace triptych::test {

/// 10 × 10 cells of flat grass, with a start at 1, 8 and a goal at 8, 8, whose ids are "start" and "goal".
iso::IsoLevel lawn();
void addToLawn(iso::IsoLevel& level, const char* id, const char* type, IVec2 cell);

class IsoDriver : public Driver {
public:
    enum class Seen { Plainly, AsSilhouette, Partly, NotAtAll };

    IsoDriver() = default;
    explicit IsoDriver(const iso::IsoLevel& level) { openLevel(level); }

    [[nodiscard]] iso::IsoEditor& editor() const { return static_cast<iso::IsoEditor&>(*tab().editor); }
    [[nodiscard]] const iso::IsoLevel& level() const { return editor().level(); }
    [[nodiscard]] const iso::Game& game() const { return static_cast<const iso::Game&>(simulation()); }
    /// The middle of the cell's top.
    [[nodiscard]] Vec2 top(IVec2 cell) const;
    [[nodiscard]] iso::TileRef tileAt(IVec2 cell, int layer = iso::groundLayer) const;
    [[nodiscard]] Vec2 positionOf(const char* objectId) const { return level().objects.find({objectId})->position; }

    /// Clicks it in the palette. An index counts by rows.
    void pickTile(int index);
    void pickTile(IVec2 place, Modifiers modifiers = {});
    /// Drags over them in the palette.
    void pickTiles(IVec2 first, IVec2 last);
    void pickObjectType(const char* id);
    void clickLayer(int layer, iso::LayersPanel::Column column = iso::LayersPanel::Name);
    [[nodiscard]] int cellsWith(const iso::TileRef& tile, int layer = iso::groundLayer) const;
    /// With the pointer out of the way.
    [[nodiscard]] QColor colourAt(Vec2 point);
    /// Selects the box between two cells with the marquee.
    void selectBox(IVec2 first, IVec2 last);
    /// Drags over the cells' tops. Empty if hovering showed a preview, Esc took the drag back, and the drag then was
    /// one undo step; otherwise it says what went wrong.
    [[nodiscard]] QString stroke(const std::vector<IVec2>& cells, Modifiers modifiers = {});

    /// Steers straight there with the arrow keys. True on arrival, or if the game ends on the way.
    bool walkTo(Vec2 position);
    /// How the viewport shows the player's body.
    [[nodiscard]] Seen hero() const;
};

} // namespace triptych::test

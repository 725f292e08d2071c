#pragma once

#include "editor/modes/iso/tiled/nodes.h"
#include "runtime/modes/iso/picture/projection.h"

namespace triptych::iso::tiled {

/// Where the cells and pixels of a Tiled map lie on our grid and in our picture.
class Placement {
public:
    /// Refuses a map that is neither isometric nor staggered.
    explicit Placement(const Element& map);

    [[nodiscard]] bool staggered() const { return staggered_; }
    [[nodiscard]] IVec2 cellSize() const { return cellSize_; }
    /// Makes this cell, as `cellOf` gives it so far, our first.
    void startAt(IVec2 cell) { first_ += cell; }

    [[nodiscard]] IVec2 cellOf(IVec2 theirs) const;
    /// Holds all of their cells in an area.
    [[nodiscard]] IRect cellsOf(const IRect& theirs) const;
    /// An object's x and y, in cells.
    [[nodiscard]] Vec2 positionOf(Vec2 object) const;
    /// The top left corner of Tiled's picture, which image layers are measured from.
    [[nodiscard]] Vec2 pictureCorner() const;
    [[nodiscard]] Projection projection() const { return Projection({cellSize_.x, cellSize_.y}); }

    /// Half of an odd cell size is no whole pixel. Which way Tiled rounds it depends on where it starts to draw a
    /// layer: `margin` left of and above the layer's cells. These are how far our even and our odd rows must move to
    /// match.
    [[nodiscard]] std::array<IVec2, 2> rounding(const IRect& theirCells, IVec2 margin) const;

private:
    [[nodiscard]] Vec2 cornerBeforeMoving() const;

    IVec2 cellSize_{0};
    int rows_ = 0;
    bool staggered_ = false;
    bool alongX_ = false;
    int evenShifted_ = 0;
    IVec2 first_{0};
};

} // namespace triptych::iso::tiled

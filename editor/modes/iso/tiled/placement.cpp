#include "editor/modes/iso/tiled/placement.h"

namespace triptych::iso::tiled {

Placement::Placement(const Element& map) {
    const std::string orientation = map.text("orientation");
    staggered_ = equalIgnoringCase(orientation, "staggered");
    if (!staggered_ && !equalIgnoringCase(orientation, "isometric"))
        map["orientation"].refuse(
            tr("the map's orientation is \"%1\"; Triptych opens isometric and staggered maps only").arg(orientation));
    cellSize_ = {map.size("tilewidth", 4, 1024), map.size("tileheight", 2, 1024)};
    if (staggered_)
        cellSize_ -= cellSize_ % 2;
    rows_ = map.whole("height", 0, 0, 100'000);
    alongX_ = equalIgnoringCase(map.text("staggeraxis"), "x");
    evenShifted_ = equalIgnoringCase(map.text("staggerindex"), "even") ? 1 : 0;
}

IVec2 Placement::cellOf(IVec2 theirs) const {
    if (!staggered_)
        return theirs - first_;
    // In half cells from the left and from the top.
    const int shifted = ((alongX_ ? theirs.x : theirs.y) & 1) ^ evenShifted_;
    const int across = (alongX_ ? theirs.x : 2 * theirs.x + shifted) - evenShifted_;
    const int down = alongX_ ? 2 * theirs.y + shifted : theirs.y;
    return IVec2(down + across, down - across) / 2 - first_;
}

IRect Placement::cellsOf(const IRect& theirs) const {
    IRect all;
    for (const IVec2 corner :
         {theirs.min, IVec2(theirs.min.x, theirs.max.y - 2), IVec2(theirs.max.x - 2, theirs.min.y), theirs.max - 2})
        IRect::at(corner, IVec2(2)).intersected(theirs).forEach([&](IVec2 cell) {
            all = all.united(IRect::at(cellOf(cell), IVec2(1)));
        });
    return all;
}

Vec2 Placement::cornerBeforeMoving() const {
    return {-((staggered_ ? 1 + evenShifted_ : rows_) * cellSize_.x / 2), 0};
}

Vec2 Placement::positionOf(Vec2 object) const {
    // On an isometric map both are measured along the grid, in heights of a cell.
    return (staggered_ ? projection().toMap(object + cornerBeforeMoving()) : object / double(cellSize_.y)) -
           Vec2(first_);
}

Vec2 Placement::pictureCorner() const {
    return cornerBeforeMoving() - projection().toPicture(first_);
}

std::array<IVec2, 2> Placement::rounding(const IRect& theirCells, IVec2 margin) const {
    std::array<IVec2, 2> moves{IVec2(0), IVec2(0)};
    if (staggered_ || cellSize_ % 2 == IVec2(0))
        return moves;
    const Projection grid = projection();
    const IVec2 half = cellSize_ / 2;
    const Vec2 corner = cornerBeforeMoving();
    const Vec2 start = glm::trunc(grid.around(theirCells).min) - Vec2(margin);
    IVec2 cell = floorToInt(grid.toMap(start));
    Vec2 bottomLeft = grid.toPicture(cell) + Vec2(-half.x, cellSize_.y);
    const bool left = start.x - bottomLeft.x < half.x;
    const bool upper = bottomLeft.y - start.y > half.y;
    if (upper) {
        cell -= left ? IVec2(1, 0) : IVec2(0, 1);
        bottomLeft += Vec2(left ? -half.x : half.x, -half.y);
    }
    for (int row = 0; row < 2; ++row) {
        const IVec2 ours = cell - first_;
        const Vec2 theirPlace =
            Vec2(std::trunc(bottomLeft.x - corner.x), std::ceil(bottomLeft.y)) + glm::floor(pictureCorner());
        moves[toIndex((ours.x + ours.y) & 1)] =
            roundToInt(theirPlace) - floorToInt(grid.toPicture(Vec2(ours) + 0.5)) - IVec2(-half.x, half.y);
        cell += upper == left ? IVec2(1, 0) : IVec2(0, 1);
        bottomLeft += Vec2(upper == left ? half.x : -half.x, grid.half.y);
    }
    return moves;
}

} // namespace triptych::iso::tiled

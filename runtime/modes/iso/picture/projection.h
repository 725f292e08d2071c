#pragma once

#include "runtime/modes/iso/level.h"

namespace triptych::iso {

/// Between the map, in cells and steps, and the picture, in pixels. The map's top corner is the picture's origin.
struct Projection {
    Vec2 half; ///< half a cell's diamond
    int step;

    explicit Projection(const Look& look)
        : half(Vec2(look.cellWidth, look.cellHeight) / 2.0), step(look.elevationStep) {}

    [[nodiscard]] Vec2 toPicture(Vec2 position, double z = 0) const {
        return {(position.x - position.y) * half.x, (position.x + position.y) * half.y - z * step};
    }
    /// The place at height `z` that is seen at `point`.
    [[nodiscard]] Vec2 toMap(Vec2 point, double z = 0) const {
        const Vec2 units = Vec2(point.x, point.y + z * step) / half;
        return Vec2(units.y + units.x, units.y - units.x) / 2.0;
    }
    /// Half the height of a cell's diamond, `x` pixels from its middle. Negative beside it.
    [[nodiscard]] double halfHeightAt(double x) const { return half.y - std::abs(x) * half.y / half.x; }
    /// The corners of a cell at height `z`, clockwise from the top.
    [[nodiscard]] std::array<Vec2, 4> diamond(IVec2 cell, double z) const {
        const auto corner = [&](int dx, int dy) { return toPicture(cell + IVec2(dx, dy), z); };
        return {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)};
    }
    /// The box around the cells that are seen in an area at elevation 0.
    [[nodiscard]] IRect cellsUnder(const Rect& area) const {
        return Rect{{toMap(area.min).x, toMap({area.max.x, area.min.y}).y},
                    {toMap(area.max).x, toMap({area.min.x, area.max.y}).y}}
            .enclosing();
    }
    /// The box around these cells at elevation 0.
    [[nodiscard]] Rect around(const IRect& cells) const {
        return {{toPicture({cells.min.x, cells.max.y}).x, toPicture(cells.min).y},
                {toPicture({cells.max.x, cells.min.y}).x, toPicture(cells.max).y}};
    }
};

} // namespace triptych::iso

#pragma once

#include "runtime/core/grid.h"

#include <vector>

namespace triptych {

/// A set of cells, held as runs along x, so that a million cells cost little more than their outline.
class Region {
public:
    struct Run {
        int y;
        int begin;
        int end;
        bool operator==(const Run&) const = default;
    };

    Region() = default;
    explicit Region(const IRect& rect);
    /// The runs may overlap, and be in any order.
    explicit Region(std::vector<Run> runs);
    static Region of(std::span<const IVec2> cells);
    /// The cells whose middles are in the ellipse that fills `box`.
    static Region ellipse(const IRect& box);
    /// Each cell shares a side with the next, so that a path of them can be walked.
    static Region line(IVec2 from, IVec2 to);

    /// Tests a whole row at a time: it sets each flag to whether the cell of that x belongs.
    using RowTest = std::function<void(int y, std::span<std::uint8_t> flags)>;
    /// Every cell of a map that passes.
    static Region where(IVec2 size, const RowTest& test);
    /// Those that are joined to `start` by sides.
    static Region flood(IVec2 size, IVec2 start, const RowTest& test);

    [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }
    [[nodiscard]] bool empty() const { return runs_.empty(); }
    [[nodiscard]] int count() const;
    [[nodiscard]] IRect bounds() const;
    [[nodiscard]] bool contains(IVec2 cell) const;

    [[nodiscard]] Region moved(IVec2 by) const;
    /// With every cell that touches it, at a corner too.
    [[nodiscard]] Region grown() const;
    [[nodiscard]] Region united(const Region& other) const;
    [[nodiscard]] Region without(const Region& other) const;
    [[nodiscard]] Region intersected(const Region& other) const { return without(without(other)); }

    template <class Visit>
    void forEach(Visit visit) const {
        for (const Run& run : runs_)
            for (int x = run.begin; x < run.end; ++x)
                visit(IVec2(x, run.y));
    }

    /// Sets each of these cells of a grid to `valueOf(cell, old)`. It is far quicker than setting them one by one.
    template <class ValueOf>
    void change(Grid& grid, ValueOf valueOf) const {
        std::vector<Grid::Value> values;
        for (const Run& run : runs_) {
            values.resize(toIndex(run.end - run.begin));
            grid.copyRow(run.y, values, run.begin);
            for (int x = run.begin; Grid::Value& value : values)
                value = static_cast<Grid::Value>(valueOf(IVec2(x++, run.y), value));
            grid.setRow(run.y, values, run.begin);
        }
    }
    void fill(Grid& grid, Grid::Value value) const {
        change(grid, [value](IVec2 /*cell*/, Grid::Value /*old*/) { return value; });
    }

    bool operator==(const Region&) const = default;

private:
    /// In order of y, then x. None is empty, and none touches another.
    std::vector<Run> runs_;
};

} // namespace triptych

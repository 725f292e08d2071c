#pragma once

#include "runtime/core/region.h"
#include "runtime/modes/iso/level.h"

namespace triptych::iso {

/// One terrain of a set, counted from 1. Number 0 takes terrain away.
struct TerrainRef {
    Id tileset;
    Id set;
    int number = 1;
    bool operator==(const TerrainRef&) const = default;
};

/// What the painting tools lay down.
struct Paint {
    Stamp stamp;
    /// If set, it is painted instead of the stamp.
    std::optional<TerrainRef> terrain{};
    /// Each cell takes one of the stamp's tiles at random, by their weights, and only a share of the cells take any.
    bool scatter = false;
    double density = 1;

    class Picker;
    bool operator==(const Paint&) const = default;
};

/// Says which of a stamp's tiles falls on each cell.
class Paint::Picker {
public:
    /// The stamp repeats in all directions from `origin`. Scatter falls as `seed` says.
    Picker(const IsoLevel& level, const Paint& paint, IVec2 origin, Seed seed);

    /// An index into the stamp's tiles, or -1.
    [[nodiscard]] int at(IVec2 cell) const;

private:
    IVec2 size_;
    IVec2 origin_;
    Seed seed_;
    double density_;
    std::vector<int> pattern_;
    /// Running totals; empty unless it scatters.
    std::vector<double> weights_;
};

/// The cells must be on the map.
void paint(IsoLevel& level, int layer, const Region& cells, const Paint& with, IVec2 origin, Seed seed);
/// With a terrain in hand, its borders close around the hole.
void erase(IsoLevel& level, int layer, const Region& cells, const Paint& with = {});

/// The tiles of some cells of one layer, less any empty margin.
Stamp stampFrom(const IsoLevel& level, int layer, const Region& cells);
/// Swaps left and right, or top and bottom, as it is seen on the screen.
Stamp flipped(Stamp stamp, bool across);
/// The tiles change places, and keep their pictures.
Stamp rotated(Stamp stamp, bool clockwise);

/// The cells of a layer that have the tile of `cell`: all of them, or those joined to it. On ground that is joined,
/// a change of height is an edge too. Variants of one terrain count as the same tile.
Region sameTile(const IsoLevel& level, int layer, IVec2 cell, bool joined);

/// Keeps the last answer of `sameTile`, since a preview asks again with every move of the pointer.
class SameTileCache {
public:
    const Region& around(const IsoLevel& level, int layer, IVec2 cell, bool joined);

private:
    Region cells_;
    std::tuple<Grid, Grid, IVec2, int, bool> askedOf_;
};

} // namespace triptych::iso

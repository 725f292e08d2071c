#pragma once

#include "runtime/core/region.h"
#include "runtime/modes/iso/level.h"
#include "runtime/modes/iso/slope.h"

namespace triptych::iso {

/// Gives cells new heights. A ramp that this leaves leading nowhere turns to fit, or goes.
void reshape(IsoLevel& level, const Region& cells, const std::function<int(IVec2 cell, int height)>& heightFor);
/// The height that evens a cell out among its neighbours.
int smoothedHeight(const IsoLevel& level, IVec2 cell);
/// The slope that joins a cell to a higher neighbour, or to an upper floor, if it has one.
Slope fittingSlope(const IsoLevel& level, IVec2 cell, bool stairs);

struct Landscape {
    Seed seed;
    int height = 8;
    double breadth = 14;
    double roughness = 0.35;
    bool island = true;
    int water = 2;
    bool repaint = false;
    UnknownKeys unknown{};
    bool operator==(const Landscape&) const = default;
};

Fields fields(Type<Landscape>);

/// Gives the cells seeded hills. Those with no tile, or with `repaint` all, take the stamp's tiles as bands from the
/// lowest ground to the highest.
void growLandscape(IsoLevel& level, const Region& cells, const Landscape& landscape, const Stamp& bands);

} // namespace triptych::iso

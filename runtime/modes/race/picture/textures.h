#pragma once

#include "runtime/core/values.h"
#include "runtime/modes/race/sea.h"

namespace triptych::race {

/// A square that repeats.
struct Texels {
    int side;
    std::vector<Colour> values;
};

/// The next level of a mipmap.
Texels halved(const Texels& texels);

/// A texel's channel, less a half, times this, is its value in the patch's units.
constexpr double texelRange = 6;

/// The patch's slope along and across the wind, the divergence of its sideways motion, and its height.
Texels slopesOf(const Surface& surface);
/// Clouds in red, and the lace of foam in green.
const Texels& noiseTexels();

} // namespace triptych::race

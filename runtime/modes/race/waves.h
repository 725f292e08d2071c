#pragma once

#include "runtime/core/maths.h"

#include <array>

/// One patch of sea that repeats in space and in time.
///
/// The JONSWAP spectrum has the same shape for every wind and fetch, so this one patch, scaled, is every sea. Here
/// the peak has a wave number and an angular frequency of 1, Phillips' constant is 1, and the wind blows along x.
namespace triptych::race::waves {

constexpr int side = 128;
/// How many waves of the peak fit across the patch, and into the loop.
constexpr int wavelengths = 10;
constexpr int periods = 12;
constexpr int frames = 16 * periods;
/// Shorter waves than this would not be smooth between the points of the grid. They only colour the picture.
constexpr double highestWaveNumber = 3.2;

/// How far the water that rests at one point has moved: along x, up, and along z.
using Motion = std::array<std::int16_t, 3>;
constexpr double motionUnit = 1.0 / 8192;
using Frame = std::array<Motion, toIndex(side* side)>;

/// The energy for each unit of angular frequency.
double jonswap(double frequency);

/// It is transformed when it is first asked for, by whichever thread, and kept.
const Frame& frame(int number);

} // namespace triptych::race::waves

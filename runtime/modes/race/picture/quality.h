#pragma once

#include "runtime/core/maths.h"

namespace triptych::race {

/// It changes the picture and never the physics.
enum class Quality { Automatic, Low, Medium, High };

/// As last chosen, in this run or an earlier one.
Quality chosenQuality();
void chooseQuality(Quality quality);

struct Detail {
    double resolution; ///< as a share of the screen's
    IVec2 grid;        ///< of the water's mesh
    int samples;
    bool fine; ///< smoother filtering, finer ripples, and lace in the foam

    bool operator==(const Detail&) const = default;
};

/// For a view of so many device pixels.
Detail detailOf(Quality quality, bool softwareOpenGL, double pixels);

} // namespace triptych::race

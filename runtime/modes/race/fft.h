#pragma once

#include "runtime/core/maths.h"

#include <vector>

namespace triptych::race {

/// A square of complex numbers whose side is a power of two. Libraries take their factors from the C library, and so
/// give other bits on other platforms; boats float on this transform, so it is our own.
struct ComplexSquare {
    int side;
    std::vector<float> real;
    std::vector<float> imaginary;

    explicit ComplexSquare(int length);
    /// Adds a wave of so many cycles across the square, with a complex amplitude.
    void add(IVec2 cycles, Vec2 amplitude);
    /// Turns amplitudes into values: each becomes the sum of all, times e^(2πi (k · x) / side).
    void synthesize();
};

} // namespace triptych::race

#include "runtime/modes/race/fft.h"

#include "runtime/modes/race/geometry.h"

namespace triptych::race {
namespace {

/// Transforms every column at once, so that the inner loop runs along a row and is vectorized.
void transformColumns(ComplexSquare& square, const std::vector<Vec2>& roots) {
    const std::size_t side = toIndex(square.side);
    for (std::size_t row = 1, mirror = 0; row < side; ++row) {
        std::size_t bit = side / 2;
        for (; mirror & bit; bit /= 2)
            mirror ^= bit;
        mirror ^= bit;
        if (row < mirror)
            for (float* part : {square.real.data(), square.imaginary.data()})
                std::swap_ranges(part + row * side, part + (row + 1) * side, part + mirror * side);
    }
    for (std::size_t span = 1; span < side; span *= 2) {
        for (std::size_t row = 0; row < side; ++row) {
            if (row & span)
                continue;
            const glm::vec2 root(roots[row % span * (side / span / 2)]);
            float* __restrict evenReal = &square.real[row * side];
            float* __restrict evenImaginary = &square.imaginary[row * side];
            float* __restrict oddReal = evenReal + span * side;
            float* __restrict oddImaginary = evenImaginary + span * side;
            for (std::size_t column = 0; column < side; ++column) {
                const float real = oddReal[column] * root.x - oddImaginary[column] * root.y;
                const float imaginary = oddReal[column] * root.y + oddImaginary[column] * root.x;
                oddReal[column] = evenReal[column] - real;
                oddImaginary[column] = evenImaginary[column] - imaginary;
                evenReal[column] += real;
                evenImaginary[column] += imaginary;
            }
        }
    }
}

void transpose(ComplexSquare& square) {
    const std::size_t side = toIndex(square.side);
    for (float* part : {square.real.data(), square.imaginary.data()})
        for (std::size_t row = 0; row < side; ++row)
            for (std::size_t column = 0; column < row; ++column)
                std::swap(part[row * side + column], part[column * side + row]);
}

} // namespace

ComplexSquare::ComplexSquare(int length) : side(length), real(toIndex(side * side)), imaginary(real) {}

void ComplexSquare::add(IVec2 cycles, Vec2 amplitude) {
    const std::size_t index = toIndex((cycles.y & (side - 1)) * side + (cycles.x & (side - 1)));
    real[index] += static_cast<float>(amplitude.x);
    imaginary[index] += static_cast<float>(amplitude.y);
}

void ComplexSquare::synthesize() {
    std::vector<Vec2> roots(toIndex(side / 2));
    for (int step = 0; step < side / 2; ++step)
        roots[toIndex(step)] = onCircle(2 * pi * step / side);
    for (int pass = 0; pass < 2; ++pass) {
        transformColumns(*this, roots);
        transpose(*this);
    }
}

} // namespace triptych::race

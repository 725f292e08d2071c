#pragma once

#include "runtime/core/maths.h"
#include "runtime/core/values.h"

#include <bit>
#include <type_traits>

namespace triptych {

/// Spreads every bit of the input over the whole output (SplitMix64's finalizer).
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

constexpr std::uint64_t goldenGamma = 0x9e3779b97f4a7c15;

/// Maps random bits to [0, 1).
constexpr double toUnit(std::uint64_t bits) {
    return static_cast<double>(bits >> 11) * 0x1p-53;
}

/// The same numbers on every platform. Never draw two in one argument list: compilers differ in which comes first.
class Random {
public:
    explicit Random(Seed seed) : state_(scramble(seed.value)) {}

    std::uint64_t bits() { return scramble(state_ += goldenGamma); }
    double unit() { return toUnit(bits()); }
    double between(double low, double high) { return low + (high - low) * unit(); }
    int below(int bound) { return static_cast<int>(unit() * bound); }
    bool chance(double probability) { return unit() < probability; }
    [[nodiscard]] std::uint64_t state() const { return state_; }

private:
    std::uint64_t state_;
};

/// A hash of values, not of memory, so padding and byte order do not matter.
class Hasher {
public:
    template <class... Values>
    Hasher& add(const Values&... values) {
        (addOne(values), ...);
        return *this;
    }
    [[nodiscard]] std::uint64_t value() const { return state_; }

private:
    template <class T>
    void addOne(const T& item) {
        if constexpr (std::is_floating_point_v<T>) {
            addOne(std::bit_cast<std::uint64_t>(static_cast<double>(item) + 0.0));
        } else if constexpr (std::is_same_v<T, Vec2> || std::is_same_v<T, IVec2>) {
            add(item.x, item.y);
        } else if constexpr (std::is_same_v<T, Id>) {
            addOne(item.text);
        } else if constexpr (std::is_same_v<T, std::string>) {
            addOne(item.size());
            for (const char letter : item)
                addOne(static_cast<unsigned char>(letter));
        } else {
            state_ = scramble((state_ + goldenGamma) ^ static_cast<std::uint64_t>(item));
        }
    }

    std::uint64_t state_ = 0;
};

/// A random number in [0, 1) that belongs to one point of a lattice.
inline double latticeNoise(Seed seed, IVec2 point) {
    return toUnit(Hasher().add(seed.value, point).value());
}

/// Smooth noise in [0, 1) with features about one unit wide.
inline double smoothNoise(Seed seed, Vec2 point) {
    const IVec2 corner = floorToInt(point);
    const Vec2 within = point - Vec2(corner);
    const Vec2 eased = within * within * (3.0 - 2.0 * within);
    const auto row = [&](int dy) {
        return blend(latticeNoise(seed, corner + IVec2(0, dy)), latticeNoise(seed, corner + IVec2(1, dy)), eased.x);
    };
    return blend(row(0), row(1), eased.y);
}

} // namespace triptych

#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdint>
#include <iterator>
#include <utility>

namespace triptych {

using Vec2 = glm::dvec2;
using IVec2 = glm::ivec2;
using Vec3 = glm::dvec3;

constexpr double pi = 3.14159265358979323846;
constexpr double degree = pi / 180;

/// In three dimensions y is up, and a level's plane is that of x and z.
inline Vec3 raised(Vec2 point, double height) {
    return {point.x, height, point.y};
}

inline Vec2 flat(Vec3 point) {
    return {point.x, point.z};
}

inline int floorToInt(double value) {
    return static_cast<int>(std::floor(value));
}

inline int roundToInt(double value) {
    return floorToInt(value + 0.5);
}

inline IVec2 floorToInt(Vec2 value) {
    return {floorToInt(value.x), floorToInt(value.y)};
}

inline IVec2 roundToInt(Vec2 value) {
    return floorToInt(value + 0.5);
}

/// Division that rounds down for negative numbers too.
constexpr int floorDiv(int value, int divisor) {
    return (value >= 0 ? value : value - divisor + 1) / divisor;
}

constexpr std::size_t toIndex(int value) {
    return static_cast<std::size_t>(value);
}

template <class Container>
constexpr int countOf(const Container& items) {
    return static_cast<int>(std::size(items));
}

/// Not std::lerp, whose rounding differs between standard libraries.
template <class T>
constexpr T blend(const T& from, const T& to, double share) {
    return from + (to - from) * share;
}

/// From `min` up to, and not including, `max`.
struct IRect {
    IVec2 min{0};
    IVec2 max{0};

    static IRect at(IVec2 corner, IVec2 size) { return {corner, corner + size}; }
    [[nodiscard]] IVec2 size() const { return max - min; }
    [[nodiscard]] bool empty() const { return max.x <= min.x || max.y <= min.y; }
    [[nodiscard]] bool contains(IVec2 p) const { return p.x >= min.x && p.y >= min.y && p.x < max.x && p.y < max.y; }
    [[nodiscard]] IRect intersected(const IRect& o) const { return {glm::max(min, o.min), glm::min(max, o.max)}; }
    [[nodiscard]] bool intersects(const IRect& o) const { return !intersected(o).empty(); }
    [[nodiscard]] IRect grown(int by) const { return {min - by, max + by}; }
    [[nodiscard]] IRect moved(IVec2 by) const { return {min + by, max + by}; }
    [[nodiscard]] IRect united(const IRect& o) const {
        return empty() ? o : o.empty() ? *this : IRect{glm::min(min, o.min), glm::max(max, o.max)};
    }
    template <class Visit>
    void forEach(Visit visit) const {
        for (int y = min.y; y < max.y; ++y)
            for (int x = min.x; x < max.x; ++x)
                visit(IVec2(x, y));
    }
    bool operator==(const IRect&) const = default;
};

/// The cells from one to another, both included.
inline IRect spanning(IVec2 a, IVec2 b) {
    return {glm::min(a, b), glm::max(a, b) + 1};
}

struct Rect {
    Vec2 min{0};
    Vec2 max{0};

    static Rect at(Vec2 corner, Vec2 size) { return {corner, corner + size}; }
    static Rect around(Vec2 centre, Vec2 size) { return {centre - size / 2.0, centre + size / 2.0}; }
    static Rect spanning(Vec2 a, Vec2 b) { return {glm::min(a, b), glm::max(a, b)}; }
    static Rect of(const IRect& rect) { return {Vec2(rect.min), Vec2(rect.max)}; }
    [[nodiscard]] Vec2 size() const { return max - min; }
    [[nodiscard]] Vec2 centre() const { return (min + max) / 2.0; }
    [[nodiscard]] Rect grown(double by) const { return {min - by, max + by}; }
    [[nodiscard]] bool contains(Vec2 p) const { return p.x >= min.x && p.y >= min.y && p.x < max.x && p.y < max.y; }
    /// 0 inside it.
    [[nodiscard]] double distanceTo(Vec2 p) const { return glm::distance(p, glm::clamp(p, min, max)); }
    [[nodiscard]] IRect enclosing() const { return {floorToInt(min), -floorToInt(-max)}; }
};

// These give the same bits on every platform, which the C library's do not.
double portableSin(double radians);
double portableCos(double radians);
double portableExp(double exponent);
/// For a positive base.
double portablePow(double base, double exponent);

} // namespace triptych

#pragma once

#include "runtime/core/values.h"
#include "runtime/modes/race/boat.h"

#include <span>

namespace triptych::race {

/// Triangles of one colour each, anticlockwise as seen from outside.
struct Mesh {
    struct Vertex {
        glm::vec3 at;
        glm::vec3 normal;
        Colour colour; ///< the less its alpha, the more it shines by itself

        bool operator==(const Vertex&) const = default;
    };
    using Ring = std::vector<Vec3>;

    std::vector<Vertex> vertices;

    /// It faces away from `inside`.
    void triangle(std::array<Vec3, 3> corners, Vec3 inside, Colour colour);
    /// The skin between two closed rings with the same number of points.
    void loft(const Ring& from, const Ring& to, Colour colour);
    /// A cone from a closed ring, or a lid if the tip lies in it.
    void cap(const Ring& ring, Vec3 tip, Vec3 inside, Colour colour);
    /// Upright, with a lid.
    void drum(Vec3 foot, double height, double lowerRadius, double upperRadius, int sides, Colour colour);
    void box(Vec3 least, Vec3 most, Colour colour);
    /// Eight faces: a drop, a puff or a stone.
    void gem(Vec3 centre, double radius, Colour colour, double spin = 0);
    /// A model whose x is forward and whose z is to starboard.
    void place(const Mesh& model, const Pose& pose);
};

/// Level, about a centre.
Mesh::Ring ringAround(Vec3 centre, double radius, int sides, double spin = 0);
Colour mixed(Colour from, Colour to, double share);

constexpr Colour glowing(Colour colour) {
    colour.alpha = 40;
    return colour;
}

} // namespace triptych::race

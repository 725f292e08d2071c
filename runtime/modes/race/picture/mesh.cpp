#include "runtime/modes/race/picture/mesh.h"

#include <numeric>

namespace triptych::race {
namespace {

Vec3 middleOf(const Mesh::Ring& ring) {
    return std::accumulate(ring.begin(), ring.end(), Vec3(0)) / static_cast<double>(ring.size());
}

} // namespace

Mesh::Ring ringAround(Vec3 centre, double radius, int sides, double spin) {
    Mesh::Ring ring(toIndex(sides));
    for (int side = 0; side < sides; ++side)
        ring[toIndex(side)] =
            centre + radius * Vec3(std::cos(spin + 2 * pi * side / sides), 0, std::sin(spin + 2 * pi * side / sides));
    return ring;
}

Colour mixed(Colour from, Colour to, double share) {
    const auto channel = [&](std::uint8_t Colour::* part) {
        return static_cast<std::uint8_t>(roundToInt(blend<double>(from.*part, to.*part, std::clamp(share, 0.0, 1.0))));
    };
    return {channel(&Colour::red), channel(&Colour::green), channel(&Colour::blue), channel(&Colour::alpha)};
}

void Mesh::triangle(std::array<Vec3, 3> corners, Vec3 inside, Colour colour) {
    Vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    if (squared(normal) < 1e-12)
        return;
    if (glm::dot(normal, corners[0] - inside) < 0) {
        std::swap(corners[1], corners[2]);
        normal = -normal;
    }
    for (const Vec3 corner : corners)
        vertices.push_back({corner, glm::normalize(normal), colour});
}

void Mesh::loft(const Ring& from, const Ring& to, Colour colour) {
    const Vec3 inside = (middleOf(from) + middleOf(to)) / 2.0;
    for (std::size_t index = 0; index < from.size(); ++index) {
        const std::size_t next = (index + 1) % from.size();
        triangle({from[index], from[next], to[next]}, inside, colour);
        triangle({from[index], to[next], to[index]}, inside, colour);
    }
}

void Mesh::cap(const Ring& ring, Vec3 tip, Vec3 inside, Colour colour) {
    for (std::size_t index = 0; index < ring.size(); ++index)
        triangle({ring[index], ring[(index + 1) % ring.size()], tip}, inside, colour);
}

void Mesh::drum(Vec3 foot, double height, double lowerRadius, double upperRadius, int sides, Colour colour) {
    const Vec3 top = foot + Vec3(0, height, 0);
    const Ring upper = ringAround(top, upperRadius, sides);
    loft(ringAround(foot, lowerRadius, sides), upper, colour);
    cap(upper, top, foot, colour);
}

void Mesh::box(Vec3 least, Vec3 most, Colour colour) {
    const auto level = [&](double y) {
        return Ring{{least.x, y, least.z}, {most.x, y, least.z}, {most.x, y, most.z}, {least.x, y, most.z}};
    };
    loft(level(least.y), level(most.y), colour);
    for (const Ring& lid : {level(least.y), level(most.y)})
        cap(lid, lid[0], (least + most) / 2.0, colour);
}

void Mesh::gem(Vec3 centre, double radius, Colour colour, double spin) {
    const Ring waist = ringAround(centre, radius, 4, spin);
    for (const double way : {-1.0, 1.0})
        cap(waist, centre + Vec3(0, way * radius, 0), centre, colour);
}

void Mesh::place(const Mesh& model, const Pose& pose) {
    const glm::vec3 along = glm::normalize(raised(pose.forward, pose.pitch));
    const glm::vec3 up = glm::normalize(glm::cross(glm::vec3(raised(rightOf(pose.forward), pose.roll)), along));
    const glm::vec3 across = glm::cross(along, up);
    const auto turned = [&](glm::vec3 way) { return along * way.x + up * way.y + across * way.z; };
    for (const Vertex& vertex : model.vertices)
        vertices.push_back(
            {glm::vec3(raised(pose.at, pose.height)) + turned(vertex.at), turned(vertex.normal), vertex.colour});
}

} // namespace triptych::race

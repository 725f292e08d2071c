#include "runtime/modes/race/picture/land.h"

#include "runtime/core/random.h"

namespace triptych::race {
namespace {

constexpr Colour wetSand = Colour::rgb(0xb9ad84);
constexpr Colour meadow = Colour::rgb(0x84b552);
constexpr Colour forest = Colour::rgb(0x4a8c45);
constexpr Colour rock = Colour::rgb(0x8d8677);
constexpr Colour trunk = Colour::rgb(0x8a6742);
constexpr double beachHeight = 1.7;

class IslandBuilder {
public:
    IslandBuilder(const Island& island, Mesh& mesh) : island_(island), mesh_(mesh), random_(island.source.shape) {}

    void build() {
        const double radius = island_.source.radius;
        const double beach = 1 - std::min(0.3, 6 / radius);
        std::vector<Mesh::Ring> rings{shore(1 + 7 / radius, -7), shore(1, 0), shore(beach, beachHeight)};
        constexpr int terraces = 6;
        for (int step = 1; step < terraces; ++step)
            rings.push_back(hillside(beach, 1 - static_cast<double>(step) / terraces));
        rings.emplace_back(Island::corners, groundAt(island_.at(), 0));
        for (std::size_t ring = 0; ring + 1 < rings.size(); ++ring) {
            for (std::size_t corner = 0; corner < Island::corners; ++corner) {
                const std::size_t next = (corner + 1) % Island::corners;
                face(ring, {rings[ring][corner], rings[ring][next], rings[ring + 1][next]});
                face(ring, {rings[ring][corner], rings[ring + 1][next], rings[ring + 1][corner]});
            }
        }
        const auto somewhereOn = [&](std::size_t ring) {
            const std::size_t corner = toIndex(random_.below(Island::corners));
            return blend(rings[ring][corner], rings[ring + 1][corner], random_.unit());
        };
        for (int count = std::min(40, roundToInt(radius * radius / 70)); count > 0; --count)
            pine(somewhereOn(3 + toIndex(random_.below(3))));
        for (int count = std::min(14, roundToInt(radius / 5)); count > 0; --count) {
            palm(somewhereOn(2));
            const Vec3 stone = somewhereOn(1);
            mesh_.gem(stone, random_.between(0.6, 1.5), rock, stone.y * 9);
        }
    }

private:
    [[nodiscard]] Mesh::Ring shore(double share, double height) const {
        Mesh::Ring ring;
        for (const Vec2 corner : island_.outline)
            ring.push_back(raised(blend(island_.at(), corner, share), height));
        return ring;
    }

    /// `outward` is 0 at the centre and 1 at the top of the beach.
    [[nodiscard]] Vec3 groundAt(Vec2 point, double outward) const {
        const Vec2 local = (point - island_.at()) / island_.source.radius;
        const double bumps = 0.3 + 0.85 * smoothNoise(island_.source.shape, local * 2.2 + 9.0) +
                             0.3 * smoothNoise(island_.source.shape, local * 6.0);
        return raised(point, beachHeight +
                                 island_.source.height * bumps * (0.5 + 0.5 * std::cos(pi * std::pow(outward, 1.25))));
    }

    Mesh::Ring hillside(double beach, double outward) {
        Mesh::Ring ring;
        for (const Vec2 corner : island_.outline) {
            const double uneven = outward + random_.between(-0.04, 0.04);
            ring.push_back(groundAt(blend(island_.at(), corner, beach * uneven), uneven));
        }
        return ring;
    }

    void face(std::size_t ring, const std::array<Vec3, 3>& corners) {
        const Vec3 middle = (corners[0] + corners[1] + corners[2]) / 3.0;
        const Vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        const bool steep = normal.y * normal.y < 0.5 * squared(normal);
        const Colour ground = ring == 0   ? wetSand
                              : ring == 1 ? sand
                              : steep ? rock
                                      : mixed(meadow, forest, 1.3 * (middle.y - beachHeight) / island_.source.height);
        mesh_.triangle(corners, middle - Vec3(0, 1, 0),
                       mixed(ground, Colour::rgb(0x30402a), random_.between(0, ring < 2 ? 0.05 : 0.12)));
    }

    void pine(Vec3 foot) {
        const double size = random_.between(1.5, 2.5);
        const Colour leaves = mixed(Colour::rgb(0x2c6b3c), Colour::rgb(0x4f9444), random_.unit());
        for (const double tier : {0.0, 1.0})
            mesh_.cap(ringAround(foot + Vec3(0, tier * size * 1.2, 0), size * (1 - 0.28 * tier), 5, size * 9 + tier),
                      foot + Vec3(0, size * (2.2 + tier), 0), foot, leaves);
    }

    void palm(Vec3 foot) {
        constexpr int fronds = 5;
        const double height = random_.between(4.5, 7);
        const Vec3 crown = foot + raised(unit(flat(foot) - island_.at()) * 1.6, height);
        mesh_.loft(ringAround(foot - Vec3(0, 0.5, 0), 0.32, 3), ringAround(crown, 0.18, 3), trunk);
        const Mesh::Ring tips = ringAround(crown - Vec3(0, 1.3, 0), 3.2, fronds, height * 9);
        for (const Vec3 tip : tips) {
            const Vec3 side = raised(rightOf(flat(tip - crown)) * 0.24, 0);
            const Vec3 arch = blend(crown, tip, 0.5) + Vec3(0, 0.95, 0);
            // A frond is seen from below too.
            for (const Vec3 inside : {arch - Vec3(0, 9, 0), arch + Vec3(0, 9, 0)})
                for (const Vec3 end : {crown, tip})
                    mesh_.triangle({end, arch + side, arch - side}, inside, Colour::rgb(0x58a544));
        }
    }

    const Island& island_;
    Mesh& mesh_;
    Random random_;
};

} // namespace

Mesh landOf(const Course& course) {
    Mesh mesh;
    for (const Island& island : course.islands)
        IslandBuilder(island, mesh).build();
    return mesh;
}

double shallowsOf(const Island& island) {
    return std::min(40.0, 12 + 0.4 * island.source.radius);
}

Vec2 offshore(const Island& island, int corner, double distance) {
    const Vec2 shore = island.edge(corner).from;
    return shore + unit(shore - island.at()) * distance;
}

} // namespace triptych::race

#include "runtime/modes/race/picture/models.h"

namespace triptych::race {
namespace {

constexpr int liveries = 12;
constexpr Colour enamel = Colour::rgb(0xf4f3ee);
constexpr Colour iron = Colour::rgb(0x2b2f38);
constexpr Colour foamWhite = Colour::rgb(0xf4fbff, 170);

/// The hull's outline at one height, round from the bow. `fullness` is 1 at the gunwale, which fills the capsule.
Mesh::Ring waterline(double height, double fullness, double sheer) {
    constexpr double length = Boat::hullReach + Boat::hullRadius;
    constexpr std::array half{Vec2(0.8, 0.48), Vec2(0.5, 0.86), Vec2(0.05, 1.0), Vec2(-0.55, 0.98), Vec2(-0.9, 0.86)};
    const auto point = [&](Vec2 share) {
        const double forward = std::max(0.0, share.x);
        return Vec3(length * (share.x - forward * (1 - fullness) * 0.55), height + sheer * forward * forward,
                    Boat::hullRadius * share.y * fullness);
    };
    Mesh::Ring ring{point({1.04, 0})};
    for (const Vec2 share : half)
        ring.push_back(point(share));
    std::transform(half.rbegin(), half.rend(), std::back_inserter(ring),
                   [&](Vec2 share) { return point({share.x, -share.y}); });
    return ring;
}

Mesh buildBoat(Colour paint) {
    constexpr double deck = 0.62;
    const Vec3 below(0, -9, 0);
    Mesh mesh;
    mesh.cap(waterline(-0.16, 0.72, 0.05), {-0.4, -0.48, 0}, -below, mixed(paint, iron, 0.6));
    mesh.loft(waterline(-0.16, 0.72, 0.05), waterline(0.3, 0.93, 0.22), enamel);
    mesh.loft(waterline(0.3, 0.93, 0.22), waterline(deck, 1, 0.3), paint);
    const Mesh::Ring outer = waterline(deck, 1, 0.3);
    const Mesh::Ring inner = waterline(deck + 0.05, 0.8, 0.26);
    for (std::size_t index = 0; index < outer.size(); ++index) {
        const std::size_t next = (index + 1) % outer.size();
        mesh.triangle({outer[index], outer[next], inner[next]}, below, enamel);
        mesh.triangle({outer[index], inner[next], inner[index]}, below, enamel);
    }
    mesh.cap(inner, {0.9, deck + 0.2, 0}, below, paint);

    // The cockpit, its screen and its driver
    mesh.box({-2.3, deck, -0.68}, {-0.1, deck + 0.19, 0.68}, Colour::rgb(0xb9824a));
    const auto screen = [](double height, double front, double width) {
        return Mesh::Ring{{front, height, -0.55 * width},
                          {front, height, 0.55 * width},
                          {-0.35, height, width},
                          {-0.35, height, -width}};
    };
    mesh.loft(screen(deck + 0.1, 0.7, 0.74), screen(deck + 0.66, -0.05, 0.6), Colour::rgb(0x2c5876));
    mesh.cap(screen(deck + 0.66, -0.05, 0.6), {-0.2, deck + 0.68, 0}, below, enamel);
    mesh.box({-1.55, deck, -0.4}, {-1.35, deck + 0.55, 0.4}, iron);
    mesh.drum({-1.05, deck, 0}, 0.78, 0.27, 0.33, 6, Colour::rgb(0xff8a2a));
    mesh.drum({-1.05, deck + 0.78, 0}, 0.2, 0.15, 0.22, 7, enamel);
    mesh.drum({-1.05, deck + 0.98, 0}, 0.2, 0.22, 0.12, 7, paint);

    // The engine, and a wing on two struts
    mesh.box({-3.2, 0.45, -0.27}, {-2.55, deck + 0.4, 0.27}, iron);
    mesh.box({-3.1, -0.6, -0.07}, {-2.85, 0.45, 0.07}, iron);
    for (const double side : {-1.0, 1.0}) {
        mesh.box({-2.55, deck, side * 0.82 - 0.04}, {-2.25, deck + 0.72, side * 0.82 + 0.04}, enamel);
        mesh.gem({-2.82, deck - 0.05, side * 0.72}, 0.11, glowing(side < 0 ? portColour : starboardColour));
    }
    mesh.box({-2.75, deck + 0.72, -1.02}, {-2.2, deck + 0.79, 1.02}, paint);
    return mesh;
}

void addPost(Mesh& mesh, Vec3 foot, Colour colour, bool pointed) {
    constexpr int sides = 8;
    mesh.drum(foot - Vec3(0, 1, 0), 1.9, Gate::postRadius, Gate::postRadius, sides, colour);
    constexpr int bands = 4;
    const double band = (gateHeight - 0.9) / bands;
    for (int index = 0; index < bands; ++index)
        mesh.drum(foot + Vec3(0, 0.9 + index * band, 0), band, 0.46 - 0.05 * index, 0.41 - 0.05 * index, 6,
                  index % 2 == 0 ? enamel : colour);
    // As on real marks, a can is to port and a cone to starboard.
    mesh.drum(foot + Vec3(0, gateHeight, 0), 1.2, 0.65, pointed ? 0.02 : 0.65, sides, glowing(colour));
}

} // namespace

const Livery& liveryOf(int racer) {
    static const std::array<Livery, liveries> all{{
        {tr("You"), Colour::rgb(0xffc62e)},
        {tr("Marlin"), Colour::rgb(0x2f7bea)},
        {tr("Snapper"), Colour::rgb(0xe5412f)},
        {tr("Wrasse"), Colour::rgb(0x27b06a)},
        {tr("Urchin"), Colour::rgb(0x9450dd)},
        {tr("Coral"), Colour::rgb(0xff7fa8)},
        {tr("Orca"), Colour::rgb(0x394150)},
        {tr("Tern"), Colour::rgb(0x58d4e0)},
        {tr("Ember"), Colour::rgb(0xf47b20)},
        {tr("Kelp"), Colour::rgb(0x9cbf2c)},
        {tr("Pearl"), Colour::rgb(0xd9dce6)},
        {tr("Walrus"), Colour::rgb(0x96603a)},
    }};
    return all[toIndex(racer % liveries)];
}

const Mesh& boatModel(int racer) {
    static const auto models = [] {
        std::array<Mesh, liveries> all;
        for (int index = 0; index < liveries; ++index)
            all[toIndex(index)] = buildBoat(liveryOf(index).colour);
        return all;
    }();
    return models[toIndex(racer % liveries)];
}

const Mesh& cannonModel() {
    static const Mesh model = [] {
        Mesh mesh;
        mesh.drum({1.4, 0.7, 0}, 0.58, 0.38, 0.26, 7, Colour::rgb(0x596273));
        mesh.box({1.3, 1.06, -0.09}, {2.6, 1.24, 0.09}, iron);
        return mesh;
    }();
    return model;
}

void addGate(Mesh& mesh, const Gate& gate, GateLook look, const Surface& surface) {
    const Segment posts = gate.posts();
    const Segment3 feet{raised(posts.from, surface.heightAt(posts.from)), raised(posts.to, surface.heightAt(posts.to))};
    addPost(mesh, feet.from, portColour, false);
    addPost(mesh, feet.to, starboardColour, true);

    // A chequered banner over the start, and a string of pennants over the others
    const int pieces = std::max(4, roundToInt(gate.source.width / (look.start ? 1 : 1.6)));
    const auto hanging = [&](double piece, double drop) {
        const double share = piece / pieces;
        return feet.at(share) + Vec3(0, gateHeight - 0.1 - drop - (look.start ? 1 : 4) * share * (1 - share), 0);
    };
    const auto cloth = [&](const std::array<Vec3, 3>& corners, Colour colour) {
        for (const double side : {-1.0, 1.0})
            mesh.triangle(corners, corners[0] + raised(gate.facing * side, 0), look.next ? glowing(colour) : colour);
    };
    for (int piece = 0; piece < pieces; ++piece) {
        if (!look.start)
            cloth({hanging(piece, 0), hanging(piece + 1, 0), hanging(piece + 0.5, 1.5)}, piece % 2 == 0 ? enamel
                                                                                         : look.next
                                                                                             ? liveryOf(0).colour
                                                                                             : Colour::rgb(0x3f7fd0));
        for (int row = 0; row < 2 && look.start; ++row) {
            const Colour square = (piece + row) % 2 == 0 ? enamel : iron;
            cloth({hanging(piece, row), hanging(piece + 1, row), hanging(piece + 1, row + 1)}, square);
            cloth({hanging(piece, row), hanging(piece + 1, row + 1), hanging(piece, row + 1)}, square);
        }
    }
}

void addBurst(Mesh& mesh, const Burst& burst, double age) {
    struct Look {
        int count;
        double size;
        double outward; ///< m/s
        double upward;
        double fall; ///< m/s²
        double life;
        Colour first;
        Colour last;
    };
    constexpr Colour flame = glowing(Colour::rgb(0xffb12e));
    constexpr std::array looks{
        Look{9, 0.42, 1.3, 1.4, 0, 0.6, flame, Colour::rgb(0xdde0e6, 150)},
        Look{30, 0.36, 1.7, 7.5, gravity, 1, foamWhite, foamWhite},
        Look{18, 0.4, 3.2, 4, 3, 0.9, flame, Colour::rgb(0x9a9ea8, 150)},
        Look{26, 0.13, 4.2, 3.6, gravity, 0.7, foamWhite, foamWhite},
    };
    const Look& look = looks[static_cast<std::size_t>(burst.kind)];
    const double spent = age / look.life;
    Random random({static_cast<std::uint64_t>(burst.tick)});
    for (int piece = 0; piece < look.count && spent >= 0 && spent < 1; ++piece) {
        const double angle = random.between(0, 2 * pi);
        const double outward = look.outward * random.between(0.3, 1);
        const Vec3 velocity =
            burst.velocity * 0.75 + raised(onCircle(angle) * outward, look.upward * random.between(0.2, 1));
        const double size = look.size * random.between(0.5, 1.2) * (1 - spent * spent);
        mesh.gem(burst.at + velocity * age - Vec3(0, look.fall * age * age / 2, 0), size,
                 mixed(look.first, look.last, 3 * spent), angle + 4 * age);
    }
}

} // namespace triptych::race

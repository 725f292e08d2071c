#include "runtime/modes/race/picture/chart.h"

#include "runtime/modes/race/picture/land.h"
#include "runtime/modes/race/picture/models.h"

namespace triptych::race::chart {
namespace {

constexpr Colour ink = Colour::rgb(0x0a1c2c);

/// Marks shrink in a thumbnail, where they would hide the course.
double markScale(const DrawList& list) {
    return std::clamp(list.view().camera.zoom * 2.2, 0.5, 1.0);
}

void drawLand(DrawList& list, const Mesh& land, bool aboveBeach) {
    // Lit from the north-west, as maps are.
    const glm::vec3 toLight = glm::normalize(glm::vec3(-1, 1.5, -1));
    for (auto corner = land.vertices.begin(); corner != land.vertices.end(); corner += 3) {
        const float lowest = std::min({corner[0].at.y, corner[1].at.y, corner[2].at.y});
        if (corner->normal.y <= 0 || lowest < -1 || (lowest > 0) != aboveBeach)
            continue;
        const double light = glm::dot(corner->normal, toLight) - toLight.y;
        const Colour colour =
            light > 0 ? mixed(corner->colour, white, 0.6 * light) : mixed(corner->colour, ink, -0.6 * light);
        list.fill(std::array{flat(corner[0].at), flat(corner[1].at), flat(corner[2].at)}, colour);
    }
}

} // namespace

void dot(DrawList& list, Vec2 at, double radius, Colour colour) {
    const std::vector<Vec2> round = ellipse(at, Vec2((radius - 0.5) * list.view().pixelAt(at)));
    list.fill(round, colour);
    list.outline(round, colour, 1);
}

void dashes(DrawList& list, const Segment& line, Colour colour, double width) {
    const int count =
        std::clamp(roundToInt(line.length() / list.view().pixelAt(line.at(0.5)) / (12 * markScale(list))), 1, 200);
    for (int dash = 0; dash < count; ++dash)
        list.line(line.at((dash + 0.22) / count), line.at((dash + 0.78) / count), colour, width);
}

void drawWater(DrawList& list) {
    list.setBackground(water);
    const Rect seen = list.view().visible();
    if (gridStep * list.view().camera.zoom < 24)
        return;
    const Colour faint = white.faded(0.07);
    const IRect lines = Rect{seen.min / gridStep, seen.max / gridStep}.enclosing();
    for (int x = lines.min.x; x < lines.max.x; ++x)
        list.line({x * gridStep, seen.min.y}, {x * gridStep, seen.max.y}, faint, 1);
    for (int y = lines.min.y; y < lines.max.y; ++y)
        list.line({seen.min.x, y * gridStep}, {seen.max.x, y * gridStep}, faint, 1);
}

void drawIslands(DrawList& list, const Course& course, const Mesh& land) {
    const Colour shallowest = Colour::rgb(0x5fd0c8, 215);
    const Colour deepest = Colour::rgb(0x2a9ab4, 0);
    for (const Island& island : course.islands) {
        for (int corner = 0; corner < Island::corners; ++corner) {
            const auto [first, second] = island.edge(corner);
            const Vec2 firstOut = offshore(island, corner, shallowsOf(island));
            const Vec2 secondOut = offshore(island, (corner + 1) % Island::corners, shallowsOf(island));
            list.shade({first, second, secondOut}, {shallowest, shallowest, deepest});
            list.shade({first, secondOut, firstOut}, {shallowest, deepest, deepest});
        }
    }
    // Beaches come before hills, so that islands which overlap look like one.
    drawLand(list, land, false);
    for (const Island& island : course.islands)
        list.outline(island.outline, Colour::rgb(0xf6f0d8), 1.4 * markScale(list));
    drawLand(list, land, true);
}

void drawShores(DrawList& list, const Course& course) {
    for (const Island& island : course.islands) {
        for (int corner = 0; corner < Island::corners; ++corner)
            list.fill(std::array{island.at(), island.edge(corner).from, island.edge(corner).to}, Colour::rgb(0x74a85a));
        list.outline(island.outline, sand, 1);
    }
}

void drawLegs(DrawList& list, const Course& course) {
    for (int number = 0; number < countOf(course.gates); ++number) {
        // In a small picture the loop is what tells one course from another.
        if (list.view().size.y < 360)
            list.line(course.leg(number).from, course.leg(number).to, white.faded(0.85),
                      std::max(1.4, list.view().size.y / 120));
        else
            dashes(list, course.leg(number), white.faded(0.45), 1.4);
    }
}

void drawGates(DrawList& list, const Course& course) {
    const double scale = markScale(list);
    for (const Gate& gate : course.gates) {
        // In 3D, a gate that is near speaks for itself.
        if (list.view().camera.orbit && list.view().pixelAt(gate.at()) < 0.2)
            continue;
        const Segment posts = gate.posts();
        const double pixel = scale * list.view().pixelAt(gate.at());
        list.line(posts.from, posts.to, ink, 6 * scale);
        if (&gate == course.gates.data())
            for (int square = 0; square < 6; square += 2)
                list.line(posts.at((square + 0.5) / 6), posts.at((square + 1.5) / 6), white, 5 * scale);
        else
            list.line(posts.from, posts.to, white, 2.5 * scale);
        for (const double side : {-1.0, 1.0})
            list.line(gate.at() + gate.facing * (13 * pixel), gate.at() + turnedBy({7, 5 * side}, gate.facing) * pixel,
                      white, 2 * scale);
        for (const auto& [post, colour] : {std::pair(posts.from, portColour), std::pair(posts.to, starboardColour)})
            dot(list, post, std::max(3.6 * scale, Gate::postRadius / list.view().pixelAt(post)), colour);
    }
}

void drawBoat(DrawList& list, const Pose& pose, Colour colour, double leastLength) {
    constexpr double length = 2 * (Boat::hullReach + Boat::hullRadius);
    const double scale = std::max(1.0, leastLength / (length * list.view().camera.zoom));
    std::array shape{Vec2(3.3, 0), Vec2(1.3, 1.15), Vec2(-3, 1.1), Vec2(-3, -1.1), Vec2(1.3, -1.15)};
    for (Vec2& corner : shape)
        corner = pose.placeOf(corner * scale);
    list.fill(shape, colour);
    list.outline(shape, mixed(colour, white, 0.45), 1);
}

} // namespace triptych::race::chart

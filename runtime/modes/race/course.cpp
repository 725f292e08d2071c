#include "runtime/modes/race/course.h"

#include "runtime/core/random.h"
#include "runtime/modes/race/generator.h"

namespace triptych::race {
namespace {

const std::array<Vec2, Island::corners>& compassRose() {
    static const auto ways = [] {
        std::array<Vec2, Island::corners> all{};
        for (int corner = 0; corner < Island::corners; ++corner)
            all[toIndex(corner)] = onCircle(2 * pi * corner / Island::corners);
        return all;
    }();
    return ways;
}

} // namespace

std::optional<double> Gate::offsetOfCrossing(const Segment& move) const {
    const Vec2 before = locate(move.from);
    const Vec2 after = locate(move.to);
    if (before.x >= 0 || after.x < 0)
        return std::nullopt;
    return std::abs(blend(before.y, after.y, before.x / (before.x - after.x)));
}

bool Gate::crossedBy(const Segment& move) const {
    return offsetOfCrossing(move).value_or(source.width) < source.width / 2;
}

Island::Island(IslandEdit edit, bool isPinned) : source(std::move(edit)), pinned(isPinned) {
    Random random(source.shape);
    std::array<double, corners> reach{};
    reach.fill(1);
    for (const int lobes : {2, 3, 4, 5, 7}) {
        const double first = random.between(-0.36, 0.36) / lobes;
        const Vec2 swell(first, random.between(-0.36, 0.36) / lobes);
        for (int corner = 0; corner < corners; ++corner)
            reach[toIndex(corner)] += glm::dot(swell, compassRose()[toIndex(corner * lobes % corners)]);
    }
    // A little short of the radius, which rounding then cannot pass.
    const double scale = (source.radius - 0.01) / std::ranges::max(reach);
    for (std::size_t corner = 0; corner < corners; ++corner)
        outline[corner] = toCentimetres(at() + compassRose()[corner] * (reach[corner] * scale));
}

bool Island::contains(Vec2 point) const {
    if (squared(point - at()) > source.radius * source.radius)
        return false;
    for (int index = 0; index < corners; ++index)
        if (const auto [from, to] = edge(index);
            cross(from - at(), point - at()) >= 0 && cross(to - at(), point - at()) <= 0)
            return cross(to - from, point - from) >= 0;
    return false;
}

Segment Island::bridgeFrom(const Segment& segment) const {
    Segment shortest = segment.bridgeTo(edge(0));
    for (int index = 1; index < corners; ++index)
        if (const Segment bridge = segment.bridgeTo(edge(index));
            squared(bridge.to - bridge.from) < squared(shortest.to - shortest.from))
            shortest = bridge;
    return shortest;
}

double Island::distanceTo(const Segment& segment, double limit) const {
    if (const double least = segment.distanceTo(at()) - source.radius; least > limit)
        return least;
    return contains(segment.from) ? 0 : bridgeFrom(segment).length();
}

bool Island::within(const Segment& segment, double distance) const {
    const double reach = source.radius + distance;
    if (squared(segment.nearest(at()) - at()) > reach * reach)
        return false;
    const auto closeTo = [&](const Segment& line, Vec2 point) {
        return squared(line.nearest(point) - point) < distance * distance;
    };
    // Two segments that do not meet are nearest at an end of one of them.
    for (int index = 0; index < corners; ++index)
        if (const Segment shore = edge(index); closeTo(segment, shore.from) || closeTo(shore, segment.from) ||
                                               closeTo(shore, segment.to) || meeting(segment, shore) >= 0)
            return true;
    return contains(segment.from);
}

Course::Course(const RaceLevel& level) {
    Layout layout = generate(level);
    islandsLeftOut = layout.islandsLeftOut;
    gates.reserve(layout.gates.size());
    for (GateEdit& gate : layout.gates) {
        const bool pinned = level.gateEdits.find(gate.id) != nullptr;
        if (!gate.removed)
            gates.push_back({std::move(gate), pinned});
    }
    faceGates();
    islands.reserve(layout.islands.size());
    for (IslandEdit& island : layout.islands) {
        const bool pinned = level.islandEdits.find(island.id) != nullptr;
        if (!island.removed)
            islands.emplace_back(std::move(island), pinned);
    }
}

void Course::faceGates() {
    for (int number = 0; number < countOf(gates); ++number) {
        Gate& each = gates[toIndex(number)];
        each.facing =
            each.source.turned ? wayOf(each.source.heading) : unit(gate(number + 1).at() - gate(number - 1).at());
    }
}

int Course::legNearest(Vec2 point) const {
    int nearest = 0;
    for (int number = 1; number < countOf(gates); ++number)
        if (leg(number).distanceTo(point) < leg(nearest).distanceTo(point))
            nearest = number;
    return nearest;
}

double Course::length() const {
    double sum = 0;
    for (int number = 0; number < countOf(gates); ++number)
        sum += leg(number).length();
    return sum;
}

Rect Course::bounds() const {
    constexpr double margin = 30;
    Rect all{gates.front().at(), gates.front().at()};
    const auto include = [&](Vec2 centre, double radius) {
        all = {glm::min(all.min, centre - radius), glm::max(all.max, centre + radius)};
    };
    for (const Gate& each : gates)
        include(each.at(), each.source.width / 2);
    for (const Island& island : islands)
        include(island.at(), island.source.radius);
    return all.grown(margin);
}

Vec2 gridPlace(Vec2 line, Vec2 facing, int place) {
    const int row = place / 3;
    const int column = place % 3;
    return line + turnedBy({-9.0 - 10 * row - 1.5 * column, 5.0 * (column - 1)}, facing);
}

double cornerRoom(Vec2 before, Vec2 corner, Vec2 after) {
    const double straightness = glm::dot(unit(corner - before), unit(after - corner));
    const double shorter = std::sqrt(std::min(squared(corner - before), squared(after - corner)));
    return shorter / 2 * std::sqrt(std::max(0.0, 1 + straightness) / std::max(1e-6, 1 - straightness));
}

} // namespace triptych::race

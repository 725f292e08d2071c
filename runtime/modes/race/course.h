#pragma once

#include "runtime/modes/race/geometry.h"
#include "runtime/modes/race/level.h"

#include <array>

namespace triptych::race {

/// A gate as it stands, whether it was generated or edited.
struct Gate {
    static constexpr double postRadius = 0.7;

    GateEdit source;
    bool pinned = false;
    Vec2 facing{0, -1};

    [[nodiscard]] Vec2 at() const { return source.at; }
    /// From the post to port to the post to starboard.
    [[nodiscard]] Segment posts() const {
        const Vec2 half = rightOf(facing) * (source.width / 2);
        return {at() - half, at() + half};
    }
    /// How far a point is beyond the gate, and how far to starboard.
    [[nodiscard]] Vec2 locate(Vec2 point) const { return relativeTo(point - at(), facing); }
    /// How far from the middle a move goes through the gate's plane from behind, if it does.
    [[nodiscard]] std::optional<double> offsetOfCrossing(const Segment& move) const;
    [[nodiscard]] bool crossedBy(const Segment& move) const;
};

struct Island {
    static constexpr int corners = 32;

    IslandEdit source;
    bool pinned = false;
    /// Clockwise. All of it can be seen from the centre, and none is beyond the radius.
    std::array<Vec2, corners> outline{};

    explicit Island(IslandEdit edit, bool isPinned = false);
    [[nodiscard]] Vec2 at() const { return source.at; }
    [[nodiscard]] Segment edge(int index) const {
        return {outline[toIndex(index)], outline[toIndex((index + 1) % corners)]};
    }
    [[nodiscard]] bool contains(Vec2 point) const;
    /// From the nearest point of a segment to the nearest point of the shore.
    [[nodiscard]] Segment bridgeFrom(const Segment& segment) const;
    /// 0 if the segment touches land. Past `limit`, the answer is only some number past it.
    [[nodiscard]] double distanceTo(const Segment& segment, double limit) const;
    /// Whether the segment comes nearer to land than `distance`. This is quicker than measuring.
    [[nodiscard]] bool within(const Segment& segment, double distance) const;
};

/// What a level's seed, settings and hand edits give. It has at least three gates, and the first is the start.
struct Course {
    std::vector<Gate> gates;
    std::vector<Island> islands;
    /// How many of the islands that were asked for found no room.
    int islandsLeftOut = 0;

    explicit Course(const RaceLevel& level);
    /// Call after moving a gate.
    void faceGates();

    /// Counts round and round, in either direction.
    [[nodiscard]] const Gate& gate(int number) const {
        return gates[toIndex(number - floorDiv(number, countOf(gates)) * countOf(gates))];
    }
    /// From a gate to the next.
    [[nodiscard]] Segment leg(int number) const { return {gate(number).at(), gate(number + 1).at()}; }
    [[nodiscard]] int legNearest(Vec2 point) const;
    [[nodiscard]] double length() const;
    [[nodiscard]] Rect bounds() const;
};

/// Where a boat waits behind a line. Row by row, place 0 is in front.
Vec2 gridPlace(Vec2 line, Vec2 facing, int place);

/// The radius of the widest arc that rounds a corner within half of each of its legs.
double cornerRoom(Vec2 before, Vec2 corner, Vec2 after);

} // namespace triptych::race

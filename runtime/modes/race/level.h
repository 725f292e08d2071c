#pragma once

#include "runtime/sim/level.h"

// Lengths are metres. On the chart, x runs east and the second coordinate, z, runs south; height is y.

namespace triptych::race {

/// With the seed, these decide the course.
struct CourseSettings {
    int gates = 8;
    double radius = 190;
    double jitter = 0.6;
    double gateWidth = 20;
    double clearance = 60;
    int islands = 8;
    double islandSize = 38;
    UnknownKeys unknown{};

    bool operator==(const CourseSettings&) const = default;
};

struct SeaSettings {
    double wind = 9;
    double windHeading = 40;
    double fetch = 25;
    double waves = 1;
    double choppiness = 1.6;
    double timeOfDay = 15.5;
    UnknownKeys unknown{};

    bool operator==(const SeaSettings&) const = default;
};

struct RaceRules {
    int laps = 2;
    int rivals = 5;
    double skill = 0.6;
    int gunners = 2;
    double aggression = 0.3;
    UnknownKeys unknown{};

    bool operator==(const RaceRules&) const = default;
};

struct Handling {
    double topSpeed = 9.6;
    double acceleration = 4;
    double turnRate = 45;
    double grip = 2.4;
    UnknownKeys unknown{};

    /// Of the tightest circle at top speed.
    [[nodiscard]] double turningRadius() const { return topSpeed / (turnRate * degree); }
    bool operator==(const Handling&) const = default;
};

struct CannonRules {
    bool enabled = true;
    double shellSpeed = 200;
    double reload = 2.5;
    double water = 160;
    double pump = 20;
    UnknownKeys unknown{};

    bool operator==(const CannonRules&) const = default;
};

/// How a hand edit stands to the generator. On the course that it was made on, it changes only its own thing, so
/// that nothing else moves under the designer's hand. Every other course is generated around it.
struct Pin {
    /// Names the seed and settings under which the thing was last changed.
    Id course{};
    /// What that course was generated around, if the edit is older than it. Otherwise the size is 0.
    Vec2 place{0};
    double size = 0;
    bool removed = false;
    UnknownKeys unknown{};

    bool operator==(const Pin&) const = default;
};

/// A gate that the designer has pinned, changed, inserted or removed.
struct GateEdit {
    static constexpr double narrowest = 6;
    static constexpr double widest = 120;

    Id id;
    double order = 0;
    Vec2 at{0};
    double width = 20;
    bool turned = false;
    double heading = 0;
    bool added = false;
    bool removed = false;
    Pin pin{};
    UnknownKeys unknown{};

    [[nodiscard]] double size() const { return width; }
    bool operator==(const GateEdit&) const = default;
};

/// An island that the designer has pinned, changed, added or removed.
struct IslandEdit {
    static constexpr double smallest = 6;
    static constexpr double largest = 300;
    static constexpr double highest = 150;
    static constexpr int noSlot = -1;

    Id id;
    int slot = noSlot;
    Vec2 at{0};
    double radius = 38;
    double height = 14;
    Seed shape{};
    bool removed = false;
    Pin pin{};
    UnknownKeys unknown{};

    [[nodiscard]] double size() const { return radius; }
    bool operator==(const IslandEdit&) const = default;
};

struct RaceLevel final : Level {
    static constexpr double farthest = 5000;
    static constexpr int mostEdits = 100;

    int generator = 1;
    CourseSettings course;
    SeaSettings sea;
    RaceRules rules;
    Handling boat;
    CannonRules cannon;
    List<GateEdit> gateEdits;
    List<IslandEdit> islandEdits;

    [[nodiscard]] const Mode& mode() const override;
    [[nodiscard]] std::shared_ptr<Level> clone() const override;
    [[nodiscard]] const TypeInfo& type() const override;

    /// Stands for the seed and the course settings.
    [[nodiscard]] std::uint64_t recipe() const;
    bool operator==(const RaceLevel&) const = default;
};

inline const RaceLevel& asRace(const Level& level) {
    return static_cast<const RaceLevel&>(level);
}

Fields fields(Type<CourseSettings>);
Fields fields(Type<SeaSettings>);
Fields fields(Type<RaceRules>);
Fields fields(Type<Handling>);
Fields fields(Type<CannonRules>);
Fields fields(Type<Pin>);
Fields fields(Type<GateEdit>);
Fields fields(Type<IslandEdit>);
Fields fields(Type<RaceLevel>);

} // namespace triptych::race

#pragma once

#include "runtime/modes/iso/tileset.h"
#include "runtime/sim/path_point.h"

namespace triptych::iso {

constexpr int maxElevation = 255;

enum class Role { Scenery, Start, Goal, Pickup, Key, Door, Switch, Hazard, Patrol, Checkpoint, Sign, Exit };
constexpr std::size_t roleCount = 12;

/// It vanishes when it is touched.
constexpr bool isCollected(Role role) {
    return role == Role::Pickup || role == Role::Key;
}
/// Once touched, it counts for all that it is linked to.
constexpr bool isTrigger(Role role) {
    return isCollected(role) || role == Role::Switch;
}
/// It opens, or becomes harmless, when all that is linked to it has been touched.
constexpr bool isLockable(Role role) {
    return role == Role::Door || role == Role::Hazard || role == Role::Patrol;
}
constexpr bool isEnd(Role role) {
    return role == Role::Goal || role == Role::Exit;
}

/// How an object's picture is set down, if not simply by its tileset's anchor.
struct Pose {
    bool own = false;
    Vec2 feet{0};
    Vec2 stretch{1};
    double turn = 0;
    UnknownKeys unknown{};
    bool operator==(const Pose&) const = default;
};

struct ObjectType {
    static constexpr int widestFootprint = 32;

    Id id;
    std::string name;
    Role role = Role::Scenery;
    Id tileset{};
    IVec2 place{0};
    int frames = 1;
    double radius = 0;
    double height = 4;
    IVec2 footprint{0};
    IVec2 back = noTile;
    IVec2 active = noTile;
    bool zone = false;
    Colour colour = Colour::rgb(0x5c9dff);
    CustomFields customFields{};
    Pose pose{};
    UnknownKeys unknown{};

    /// The cells that it takes before it is turned. A door takes at least one.
    [[nodiscard]] IVec2 cellsTaken() const {
        return !zone && role != Role::Patrol && (footprint != IVec2(0) || role == Role::Door) ? glm::max(footprint, 1)
                                                                                              : IVec2(0);
    }
    /// Whether it takes whole cells and keeps the player out of them.
    [[nodiscard]] bool walled() const {
        return cellsTaken() != IVec2(0) && role != Role::Hazard && role != Role::Start && !isCollected(role);
    }
    /// How much ground it blocks, if it is round.
    [[nodiscard]] double solidRadius() const {
        return zone || cellsTaken() != IVec2(0) || role == Role::Patrol || role == Role::Hazard ? 0 : radius;
    }
    bool operator==(const ObjectType&) const = default;
};

/// Which way on the screen an object's front faces, in quarter turns clockwise.
enum class Facing { DownLeft, UpLeft, UpRight, DownRight };

struct Object {
    Id id;
    Id type;
    Vec2 position{0.5};
    Id layer{};
    Facing facing = Facing::DownLeft;
    std::string name{};
    std::string text{};
    LinkedFile level{};
    double speed = 1.5;
    bool loop = false;
    List<Id> links{};
    /// These two are measured from the position.
    List<PathPoint> path{};
    List<Vec2> outline{};
    AnyValue values{};
    bool open = false;
    bool visible = true;
    AnyValue tiled{};
    UnknownKeys unknown{};

    /// Turned so that its x and y are swapped, and its picture mirrored.
    [[nodiscard]] bool crosswise() const { return facing == Facing::UpLeft || facing == Facing::DownRight; }
    [[nodiscard]] bool seenFromBehind() const { return facing == Facing::UpLeft || facing == Facing::UpRight; }
    /// Empty unless its type has a footprint.
    [[nodiscard]] IRect cells(const ObjectType& ofType) const {
        const IVec2 size = crosswise() ? IVec2(ofType.cellsTaken().y, ofType.cellsTaken().x) : ofType.cellsTaken();
        return IRect::at(roundToInt(position - Vec2(size) / 2.0 - 1e-6), size);
    }
    /// Whether a point of the map is inside its outline.
    [[nodiscard]] bool encloses(Vec2 point) const;
    bool operator==(const Object&) const = default;
};

std::vector<Option> options(Type<Role>);
std::vector<Option> options(Type<Facing>);
Fields fields(Type<Pose>);
Fields fields(Type<ObjectType>);
Fields fields(Type<Object>);

} // namespace triptych::iso

#include "runtime/modes/iso/walker.h"

#include "runtime/modes/iso/contact.h"

#include <numbers>

namespace triptych::iso {
namespace {

constexpr double gravity = 60; // steps a second, each second
constexpr double fastestFall = 45;
/// Slopes and stair treads change height by less than this in a tick, and are walked whatever the step height.
constexpr double slopeTolerance = 0.3;
/// A jump pressed just after leaving a ledge still counts.
constexpr int graceTicks = 5;
constexpr double wadingPace = 0.65;
constexpr double headOn = 0.95; // the cosine of the angle
constexpr double hair = 1e-9;

/// Of two surfaces at one height. A floor covers the roof that it rests on, and the water or lava that it lies on.
Footing footingOfBoth(const Surface& earlier, const Surface& later) {
    if (later.wall)
        return earlier.footing;
    return earlier.layer == groundLayer && earlier.footing != Footing::Solid ? later.footing
                                                                             : worse(earlier.footing, later.footing);
}

} // namespace

Vec2 toMapDirection(Input input) {
    const Vec2 direction = Vec2(input.x + input.y, input.y - input.x) / (Input::full * std::numbers::sqrt2);
    return direction / std::max(1.0, glm::length(direction));
}

Input toInput(Vec2 mapDirection) {
    const Vec2 screen = Vec2(mapDirection.x - mapDirection.y, mapDirection.x + mapDirection.y) / std::numbers::sqrt2;
    const IVec2 axes = roundToInt(screen / std::max(1.0, glm::length(screen)) * double{Input::full});
    return {axes.x, axes.y};
}

std::optional<Room> roomAt(const World& world, Vec2 position, double z, double climb) {
    const Rect feet = Rect::around(position, Vec2(2 * Walker::radius));
    Room room;
    bool blocked = false;
    feet.enclosing().forEach([&](IVec2 cell) {
        double floor = -endless;
        Surface support{.footing = Footing::Solid};
        world.surfacesAt(cell, [&](const Surface& surface) {
            // A slope runs along one axis, so it is highest under one of two opposite corners of the feet.
            const double top =
                std::max(surface.heightAt(feet.min - Vec2(cell)), surface.heightAt(feet.max - Vec2(cell)));
            if (top > z + climb + hair) {
                room.ceiling = std::min(room.ceiling, surface.underside);
            } else if (top >= floor) {
                const Footing footing =
                    std::exchange(floor, top) == top ? footingOfBoth(support, surface) : surface.footing;
                support = surface;
                support.footing = footing;
            }
        });
        blocked = blocked || !support.passable();
        room.floor = std::max(room.floor, floor);
        if (cell == floorToInt(position))
            room.footing = support.footing;
    });
    if (blocked || room.ceiling - std::max(z, room.floor) < world.level().player.headroom - hair)
        return std::nullopt;
    return room;
}

double Walker::pace(const World& world) const {
    return world.level().player.speed * tickSeconds * (grounded() && footing == Footing::ShallowWater ? wadingPace : 1);
}

bool Walker::tryMove(const World& world, Vec2 to) {
    const double climb = grounded() ? std::max<double>(world.level().player.stepHeight, slopeTolerance) : 0;
    const std::optional<Room> room = roomAt(world, to, z, climb);
    if (!room)
        return false;
    position = to;
    z = std::max(z, room->floor);
    return true;
}

void Walker::slide(const World& world, Vec2 by) {
    if (by == Vec2(0) || tryMove(world, position + by))
        return;
    // Each axis alone, in halving strides, so that the body ends close to the wall.
    for (const Vec2 along : {Vec2(by.x, 0), Vec2(0, by.y)})
        if (along != Vec2(0) && !tryMove(world, position + along))
            for (const double share : {0.5, 0.25, 0.125})
                tryMove(world, position + along * share);
}

void Walker::avoidObjects(const World& world, const Walker& before) {
    const Rect nearby = Rect::around(position, Vec2(2 * (world.index().widest() + radius)));
    const auto forEachOverlap = [&](const auto& visit) {
        world.index().forEachIn(nearby.enclosing(), [&](const Placed& placed) {
            if (!standsInTheWay(placed))
                return;
            const double depth = placed.type->radius + radius - glm::distance(position, placed.object->position);
            const double base = depth > hair ? world.heightOf(placed) : endless;
            if (z + world.level().player.headroom > base && z < base + placed.type->height)
                visit(placed.object->position, depth);
        });
    };
    const Vec2 moved = position - before.position;
    bool pushed = false;
    forEachOverlap([&](Vec2 centre, double depth) {
        Vec2 away = position == centre ? Vec2(1, 0) : (position - centre) / glm::distance(position, centre);
        // Things stand in the middles of cells, so they are often met head on, where a push alone leads to no side.
        if (const Vec2 aside(-away.y, away.x); glm::dot(away, moved) < -headOn * glm::length(moved))
            away += aside * (glm::dot(aside, moved) < -hair ? -0.5 : 0.5);
        slide(world, away * std::min(depth, 2 * pace(world)));
        pushed = true;
    });
    if (!pushed)
        return;
    // Wedged between two things: stay put, unless the move leads out.
    bool wedged = false;
    forEachOverlap([&](Vec2 centre, double depth) {
        wedged = wedged || (depth > 0.01 && glm::distance(position, centre) < glm::distance(before.position, centre));
    });
    if (wedged)
        *this = before;
}

bool Walker::fall(const World& world) {
    const std::optional<Room> room = roomAt(world, position, z, 0);
    if (!room) {
        // An edit, or a start in a wall, has left no room here. Come out on top if there is a top.
        const std::optional<Room> top = roomAt(world, position, z, endless);
        z = top ? top->floor : z;
        rising = 0;
        ticksAirborne = 0;
        return false;
    }
    footing = room->footing;
    if (grounded() && z - room->floor <= slopeTolerance) {
        z = room->floor;
        return false;
    }
    ++ticksAirborne;
    z += (rising - gravity * tickSeconds / 2) * tickSeconds;
    rising = std::max(rising - gravity * tickSeconds, -fastestFall);
    if (const double highest = room->ceiling - world.level().player.headroom; z > highest) {
        z = highest;
        rising = std::min(rising, 0.0);
    }
    if (z > room->floor)
        return false;
    z = room->floor;
    rising = 0;
    ticksAirborne = 0;
    return true;
}

Walker::Events Walker::step(const World& world, Input input) {
    Events events;
    const double jumpHeight = world.level().player.jumpHeight;
    jumpSpent = jumpSpent && input.action;
    if (input.action && !jumpSpent && ticksAirborne <= graceTicks && jumpHeight > 0) {
        // A little over, so that a jump of exactly two steps clears a rise of two at some tick.
        rising = std::sqrt(2 * gravity * (jumpHeight + 0.02));
        ticksAirborne = graceTicks + 1;
        jumpSpent = events.jumped = true;
    }
    const Walker before = *this;
    slide(world, toMapDirection(input) * pace(world));
    // A hair from the middle of a cell is the middle, so that whoever steers for it ends in the very same state.
    if (const Vec2 middle = glm::floor(position) + 0.5; position != middle && glm::distance(position, middle) < 0.002)
        tryMove(world, middle);
    avoidObjects(world, before);
    events.landed = fall(world);
    return events;
}

} // namespace triptych::iso

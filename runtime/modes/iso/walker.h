#pragma once

#include "runtime/modes/iso/world.h"
#include "runtime/sim/simulation.h"

namespace triptych::iso {

/// Where a body can be: on `floor`, with its head below `ceiling`.
struct Room {
    double floor = -endless;
    double ceiling = endless;
    Footing footing = Footing::Firm;
};

/// The room for a body at `position` whose feet are at height `z` and which may be lifted by `climb`.
/// None where it would be in a wall, in deep water or off the map.
std::optional<Room> roomAt(const World& world, Vec2 position, double z, double climb);

/// The player's body and the rules of its movement. The game and the bot's planning both step it.
struct Walker {
    /// Half the side of the square that it stands on, in cells.
    static constexpr double radius = 0.22;

    struct Events {
        bool jumped = false;
        bool landed = false;
    };

    Vec2 position{0};
    double z = 0;
    double rising = 0; ///< steps a second
    int ticksAirborne = 0;
    bool jumpSpent = false; ///< the button must be let go before the next jump
    Footing footing = Footing::Firm;

    [[nodiscard]] bool grounded() const { return ticksAirborne == 0; }
    /// Cells a tick at full input.
    [[nodiscard]] double pace(const World& world) const;
    Events step(const World& world, Input input);
    bool operator==(const Walker&) const = default;

private:
    void slide(const World& world, Vec2 by);
    bool tryMove(const World& world, Vec2 to);
    void avoidObjects(const World& world, const Walker& before);
    bool fall(const World& world);
};

/// Input is in screen directions; the result is along the map's axes, at most 1 long.
Vec2 toMapDirection(Input input);
Input toInput(Vec2 mapDirection);

} // namespace triptych::iso

#pragma once

#include "runtime/modes/iso/walker.h"

// When the player touches something. The game and the search for routes both ask here.

namespace triptych::iso {

/// How near the player must come to an object: in cells across, and in steps up or down.
constexpr double touchReach = 0.55;
constexpr double touchReachUp = 0.95;

/// Whether the player must walk round it. What vanishes at a touch would only be left as an unseen wall.
bool standsInTheWay(const Placed& placed);
/// How far from its extent an object is touched: more for one so solid that the player cannot come that near.
double reachOf(const Placed& placed);
/// `spare` asks for so much more nearness, or with a negative number allows so much less.
bool touches(const World& world, const Walker& walker, const Placed& placed, double spare = 0);
/// Calls `visit` with each object that is within a cell of being touched, and some others. It may do so twice.
void forEachNear(const World& world, Vec2 position, const std::function<void(const Placed&)>& visit);

/// By a harmful tile, or by a hazard that is still armed.
bool harmedByHazard(const World& world, const Walker& walker);
bool harmedByPatrol(const World& world, const Walker& walker, int tick, double spare = 0);

} // namespace triptych::iso

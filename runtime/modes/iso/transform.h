#pragma once

#include "runtime/modes/iso/level.h"

namespace triptych::iso {

/// As it is seen on the screen.
enum class Turn { Right, Left, MirrorAcross, MirrorDown };

Facing turned(Facing facing, Turn turn);
/// Turns or mirrors the whole map. Heights, ramps, borders, objects, zones, paths and custom points follow.
void turnMap(IsoLevel& level, Turn turn);
/// Makes these cells the map. They may reach beyond it, and what is outside them goes.
void reframe(IsoLevel& level, const IRect& cells);

/// Moves an object, and the points among its custom values.
void shiftObject(const IsoLevel& level, Object& object, Vec2 by);

} // namespace triptych::iso

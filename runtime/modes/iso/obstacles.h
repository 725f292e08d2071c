#pragma once

#include "runtime/modes/iso/walker.h"

// Quick answers about the ground, which spare the search from trying moves.
namespace triptych::iso {

/// True if the straight way to a point crosses a cell that no jump of the walker's gets into.
bool barred(const World& world, const Walker& walker, Vec2 target);
/// True if all these cells are bare, firm ground at height `z`, so that no leg across them needs trying.
bool plain(const World& world, const IRect& cells, double z);
/// True if a solid object keeps the player from standing at this point.
bool occupied(const World& world, Vec2 point, double z);

} // namespace triptych::iso

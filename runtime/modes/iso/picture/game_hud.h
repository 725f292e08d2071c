#pragma once

#include "runtime/gl/draw_list.h"
#include "runtime/modes/iso/picture/scene.h"

namespace triptych::iso {

/// Sparkles, tallies, the clock, and what signs and doors have to say.
void drawGameHud(DrawList& list, const Scene& scene, const Game& game);
Text pickupTally(const Game& game);

} // namespace triptych::iso

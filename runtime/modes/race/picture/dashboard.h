#pragma once

#include "runtime/gl/picture.h"
#include "runtime/modes/race/game.h"

namespace triptych::race {

/// All that is drawn over a race. The list's camera must be the one that the scene was drawn with.
void drawDashboard(DrawList& list, const Game& game, double fraction);
/// Every boat in its order, then the player's figures.
std::vector<Caption> resultsOf(const Game& game);

} // namespace triptych::race

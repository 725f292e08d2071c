#pragma once

#include "runtime/modes/galaga/level.h"

namespace triptych::galaga {

enum class PathPreset { Swoop, Loop, FigureEight, Dive, LoopingDive };
std::vector<Option> options(Type<PathPreset>);

/// Sized to the level's field. Its id is the preset's key.
FlightPath presetPath(const GalagaLevel& level, PathPreset preset);
/// The rules of the arcade game, and its scores for the types that have the shape of a bee, a butterfly or a boss.
void applyArcadeRules(GalagaLevel& level);
/// The starter campaign: bees alone, then butterflies too, then bosses.
void writeCampaign(GalagaLevel& level);

} // namespace triptych::galaga

#pragma once

#include "runtime/modes/galaga/level.h"

// Changes to a level that take more than one assignment. Tools, commands and fixes share them.

namespace triptych::galaga {

/// The places of a stage that can be painted: its columns, and the rows that are well above the ship.
IRect gridOf(const GalagaLevel& level, const Stage& stage);

/// A wave after the stage's last, from the other side. Adds a path to the level if it has none for entering.
Id addWave(GalagaLevel& level, Stage& stage);
/// A wave with room in it for a slot at `place`: that of the nearest slot, or else the latest, or else a new one.
Id waveFor(GalagaLevel& level, Stage& stage, IVec2 place);
/// A new slot joins a wave. One that is there already keeps its wave.
void paintSlot(GalagaLevel& level, Stage& stage, IVec2 place, const Id& type);
/// Makes the slot the last to be chosen for the wave.
void putInWave(Stage& stage, IVec2 place, const Id& wave);
/// Its slots join the other waves.
void removeWave(GalagaLevel& level, Stage& stage, const Id& wave);
/// Gives each slot the place that `to` says. Moved slots replace those that they land on.
void moveSlots(Stage& stage, const std::function<std::optional<IVec2>(IVec2)>& to);

/// Also removes its slots.
void removeEnemyType(GalagaLevel& level, const Id& type);
/// Waves that flew it take another entry, and enemy types no longer dive along it.
void removePath(GalagaLevel& level, const Id& path);

/// A level that holds only this stage and the types and paths that it needs.
GalagaLevel extractStage(const GalagaLevel& level, const Stage& stage);
/// Inserts copies of the stages of `source`. A type or path that differs from the level's own of the same id comes
/// as a new one, so that the stages play as they did. Returns the id of the last.
Id insertStages(GalagaLevel& level, int index, GalagaLevel source);

} // namespace triptych::galaga

#pragma once

#include "runtime/modes/race/level.h"

// Hand edits. Each changes one gate or island and leaves the rest of the course where it is.

namespace triptych::race {

/// Pins the gate or island if it is not pinned yet, and changes it. Nothing happens if there is no such thing, or if
/// the level has no room for another edit.
void editGate(RaceLevel& level, const Id& id, const std::function<void(GateEdit&)>& change);
void editIsland(RaceLevel& level, const Id& id, const std::function<void(IslandEdit&)>& change);

/// Into the leg that starts at gate number `leg`.
void insertGate(RaceLevel& level, const Id& id, int leg, Vec2 at);
/// Its shape follows from its id.
IslandEdit newIsland(const RaceLevel& level, const Id& id, Vec2 at);
void addIsland(RaceLevel& level, const Id& id, Vec2 at);

// These take either a gate or an island.
void pinThing(RaceLevel& level, const Id& id);
void moveThing(RaceLevel& level, const Id& id, Vec2 to);
/// The last three gates stay.
void removeThing(RaceLevel& level, const Id& id);
/// Brings back a removed one, pinned where it was.
void restoreThing(RaceLevel& level, const Id& id);
/// Hands it back to the generator, or takes away one that was added.
void revertThing(RaceLevel& level, const Id& id);

/// In degrees clockwise from north.
double headingOf(Vec2 way);

} // namespace triptych::race

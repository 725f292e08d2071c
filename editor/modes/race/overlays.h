#pragma once

#include "editor/modes/race/editor.h"
#include "editor/ui/theme.h"

namespace triptych::race {

/// A point of the selected thing that changes it when dragged.
struct Handle {
    enum class Kind { Width, Heading, Radius };
    Kind kind;
    Vec2 at;
};

/// `pixel` is the length of a screen unit near the selection.
std::vector<Handle> handlesOf(const RaceEditor& editor, double pixel);
std::vector<std::pair<Id, Vec2>> removedThings(const RaceLevel& level);

void drawRacingLine(DrawList& list, const RaceEditor& editor);
/// The gates' numbers, and a mark on each hand edit.
void drawMarks(DrawList& list, const RaceEditor& editor);
void drawOutline(DrawList& list, const RaceEditor& editor, const Id& thing, Colour colour);
void drawHandles(DrawList& list, const RaceEditor& editor);
/// The course's length and lap time, the colours of speed, and the chart's scale.
void drawLegend(DrawList& list, const RaceEditor& editor, bool withSpeeds);

} // namespace triptych::race

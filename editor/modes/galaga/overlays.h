#pragma once

#include "editor/modes/galaga/editor.h"

// What the editor draws over the field.

namespace triptych::galaga {

/// Each wave has the same colour on the field and on the timeline.
Colour waveColour(int index);

void drawGrid(DrawList& list, const GalagaEditor& editor);
/// The wave's route, and its slots numbered in the order in which they enter.
void drawWaveInHand(DrawList& list, const GalagaEditor& editor);
/// The path with its points and handles.
void drawPathInHand(DrawList& list, const GalagaEditor& editor);

} // namespace triptych::galaga

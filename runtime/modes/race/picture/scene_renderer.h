#pragma once

#include "runtime/modes/race/picture/scene.h"

namespace triptych::race {

/// Draws the scene, at the quality that is chosen, when the list is drawn.
Backdrop backdropOf(Scene scene);
/// Shows only the background, but makes the shaders and textures that the scene needs.
Backdrop rehearsalOf(Scene scene);

} // namespace triptych::race

#pragma once

#include "runtime/sim/simulation.h"

#include <QLibrary>

namespace triptych {

/// SDL2, if it is installed. It is loaded when it is first needed, so that Triptych also starts without it.
QLibrary& sdl();
/// What the gamepads that are plugged in say, added to `keys`.
Input withGamepads(Input keys);

} // namespace triptych

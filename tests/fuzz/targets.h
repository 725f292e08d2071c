#pragma once

#include "runtime/sim/level.h"

// Each reads bytes as one kind of file. What it accepts is checked, saved and read again, played and drawn. They throw
// if a law is broken, and say whether the bytes were accepted.

namespace triptych::test {

void exercise(const LevelPtr& level);

bool tryAsLevel(std::string_view bytes);
bool tryAsReplay(std::string_view bytes);
bool tryAsTiled(std::string_view bytes);

} // namespace triptych::test

#pragma once

#include "runtime/sim/mode.h"

// Levels from disk, with no Qt. Paths are UTF-8.

namespace triptych {

Result<std::string> readBytes(const std::string& path);
/// Absolute and with links resolved, also for a file that is not there.
std::string realPathOf(const std::string& path);
/// The real folder of a file, which need not exist yet. Paths inside the file are relative to it.
std::string folderOfFile(const std::string& path);

/// Gives a level, as it was read, the definitions of its libraries.
LevelPtr withLibraries(const LevelPtr& level);
/// A level with the definitions of its libraries, or a library.
Result<LevelPtr> loadLevelFile(const std::string& path, Modes modes);

} // namespace triptych

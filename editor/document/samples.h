#pragma once

#include "runtime/sim/mode.h"

#include <QStringList>

namespace triptych {

/// The paths of the levels that are built into the program.
QStringList samplesOf(const Mode& mode);
bool isSample(const QString& path);
/// With its names and signs in the user's language.
Result<LevelPtr> loadSample(const QString& path);

} // namespace triptych

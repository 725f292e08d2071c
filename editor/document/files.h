#pragma once

#include "editor/document/disk.h"
#include "runtime/sim/mode.h"

#include <QStringList>

namespace triptych {

Result<LevelPtr> loadLevel(const QString& path);
/// The text for that file. Fails if it could not be opened again. Paths in it lead from `folder`, or else from its own.
Result<std::string> textOfLevel(const Level& level, const QString& path, const std::optional<std::string>& folder = {});
Result<> saveLevel(const Level& level, const QString& path);

/// Points the level at an image that has moved, and at any other missing one that has moved along with it.
void relocateImages(Level& level, const QString& from, const QString& to);
Coverage coverageOf(const ImageFile& file);

struct Findings {
    /// The level's own, and those of the image files that it names.
    Problems problems;
    /// Those of the files that are on disk.
    QStringList imageFiles;
};
Findings checkLevelAndFiles(const Level& level, const Cancellation& cancellation = {});

} // namespace triptych

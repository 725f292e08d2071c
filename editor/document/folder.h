#pragma once

#include "runtime/core/cancel.h"
#include "runtime/sim/level.h"

#include <QStringList>

// Work on all the levels and libraries in a folder and below it.

namespace triptych {

/// Lists what an export has written to its folder.
inline constexpr const char* exportManifest = "triptych-export.json";

struct FolderListing {
    QStringList jsonFiles;
    QStringList folders;
};
/// In order of their paths. Hidden folders, node_modules, links to folders and exports are left out.
FolderListing listFolder(const QString& folder, const Cancellation& cancellation = {});

/// Nothing if the file is some other JSON, and an error if it is a level or library that cannot be read.
std::optional<Result<LevelPtr>> loadIfOurs(const QString& path);

/// The levels that a level leads to, by its exits or its custom values.
QStringList linksOf(const Level& level);

/// Renames a level or library, and mends the links to it in the folder's files. Gives those that were mended.
Result<QStringList> renameInFolder(const QString& folder, const QString& from, const QString& to);

} // namespace triptych

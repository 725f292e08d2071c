#pragma once

#include "runtime/sim/mode.h"

#include <QStringList>

namespace triptych {

Result<QByteArray> readFile(const QString& path);
/// Replaces the file in one step, or leaves it as it was.
Result<> writeFile(const QString& path, std::string_view bytes);
/// The real folder of a file, which need not exist yet. Paths inside the file are relative to it.
std::string folderOf(const QString& path);

Result<LevelPtr> loadLevel(const QString& path);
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

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

} // namespace triptych

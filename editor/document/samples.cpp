#include "editor/document/samples.h"

#include "editor/document/files.h"
#include "runtime/gl/qt_types.h"
#include "runtime/schema/path.h"

#include <QDir>

namespace triptych {

QStringList samplesOf(const Mode& mode) {
    QStringList paths;
    for (const QFileInfo& file : QDir(":/" + toQt(mode.id()) + "/samples").entryInfoList())
        paths.append(file.filePath());
    return paths;
}

bool isSample(const QString& path) {
    return path.startsWith(":/");
}

Result<LevelPtr> loadSample(const QString& path) {
    return loadLevel(path).transform([](const LevelPtr& english) {
        const std::shared_ptr<Level> level = english->clone();
        forEachRecord(
            english->type(), english->record(), [&](const TypeInfo& type, const void* record, const Path& at) {
                // translations/update.sh collects the same keys.
                for (const char* key : {"name", "text"})
                    if (const std::string words = scalarOf<std::string>(type, record, key).value_or(""); !words.empty())
                        *static_cast<std::string*>((at / key).edit(level->type(), level->record())) =
                            Text(words.c_str()).str();
            });
        return LevelPtr(level);
    });
}

} // namespace triptych

#include "app/command.h"
#include "editor/document/files.h"
#include "runtime/modes/modes.h"
#include "runtime/sim/level_file.h"

#include <QFileInfo>

namespace triptych::app {

static Result<Exit> writeStarter(const Arguments& arguments) {
    const QString path = arguments.operand(1);
    if (QFileInfo(path).size() > 0 && !arguments.has("force"))
        return failIn(path.toStdString(), {tr("the file exists already; --force replaces it")});
    return findMode(allModes(), arguments.operand(0).toStdString())
        .and_then([&](const Mode* mode) { return starterLevel(*mode, arguments.texts("set"), folderOf(path)); })
        .and_then([&](const LevelPtr& level) { return saveLevel(*level, path); })
        .transform([] { return Exit::Fine; });
}

Command newCommand() {
    return {"new",       "MODE OUT", tr("Write a playable starter level."),
            2,           2,          {setOption(), option("force", tr("Replace OUT if it exists."))},
            writeStarter};
}

} // namespace triptych::app

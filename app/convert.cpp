#include "app/command.h"
#include "editor/document/files.h"
#include "runtime/sim/level_file.h"

namespace triptych::app {

static Result<Exit> convert(const Arguments& arguments) {
    const QString out = arguments.operand(1);
    if (!out.endsWith(".json", Qt::CaseInsensitive))
        return failIn(out.toStdString(), {tr("the name of the output must end in .json")});
    return loadLevel(arguments.operand(0))
        .and_then([&](const LevelPtr& level) { return withSettings(*level, arguments.texts("set"), folderOf(out)); })
        .and_then([&](const LevelPtr& level) { return saveLevel(*level, out); })
        .map([] { return Exit::Fine; });
}

Command convertCommand() {
    return {"convert", "IN OUT", tr("Read a level, and write it in canonical form."), 2, 2, {setOption()}, convert};
}

} // namespace triptych::app

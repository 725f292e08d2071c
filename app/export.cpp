#include "app/command.h"
#include "editor/document/files.h"
#include "editor/modes/editor_modes.h"

namespace triptych::app {

static Result<Exit> exportLevel(const Arguments& arguments) {
    const QString path = arguments.operand(0);
    return levelAt(path).and_then([&](const LevelPtr& level) {
        return exportForGame(*level, path, arguments.operand(1), modeOf(allEditorModes(), *level).bake)
            .transform([&](const Report& report) {
                tellOf(report, path);
                return reportErrors(checkLevelAndFiles(*level).problems, path);
            });
    });
}

Command exportCommand() {
    return {"export", "LEVEL DIR", tr("Write a level with its art, sounds and data, for another engine."), 2, 2,
            {},       exportLevel};
}

} // namespace triptych::app

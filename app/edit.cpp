#include "app/command.h"
#include "editor/modes/editor_modes.h"
#include "editor/ui/window/main_window.h"

#include <QApplication>

namespace triptych::app {

static Result<Exit> edit(const Arguments& arguments) {
    MainWindow window(allEditorModes());
    for (const QString& path : arguments.operands())
        window.open(path);
    window.show();
    QApplication::exec();
    return Exit::Fine;
}

Command editCommand() {
    return {"", "[LEVEL|FOLDER…]", tr("Open the editor."), 0, Command::unlimited, {}, edit, true};
}

} // namespace triptych::app

#include "app/command.h"
#include "editor/document/files.h"
#include "runtime/modes/modes.h"
#include "runtime/sim/level_file.h"
#include "runtime/sim/level_merge.h"

#include <QFileInfo>

namespace triptych::app {
namespace {

/// Git's files are copies in another folder, so paths stay just as they are written, and libraries are not read.
Result<LevelPtr> readSide(const QString& path) {
    const Result<LevelPtr> level =
        readFile(path).and_then([](const std::string& text) { return readLevel(text, {}, allModes()); });
    return level ? level : failIn(path.toStdString(), level.error());
}

Result<Exit> mergeFiles(const Arguments& arguments) {
    const QString out = arguments.operand(1);
    const std::string name = (arguments.has("name") ? arguments.text("name") : out).toStdString();
    const Result<LevelPtr> ours = readSide(out);
    const Result<LevelPtr> theirs = ours ? readSide(arguments.operand(2)) : ours;
    if (!theirs)
        return fail(theirs.error());
    // The base is empty if both sides have added the file.
    const QFileInfo common(arguments.operand(0));
    const Mode& mode = (*ours)->mode();
    const Result<LevelPtr> base = !common.isFile() || common.size() > 0 ? readSide(common.filePath())
                                  : (*ours)->isLibrary                  ? LevelPtr(blankLibrary(mode))
                                                                        : LevelPtr(mode.blank());
    if (!base)
        return fail(base.error());
    const Result<std::shared_ptr<Level>> merged = mergeLevels(**base, **ours, **theirs);
    if (!merged) {
        tell(Error{merged.error().cause, merged.error().place, name}.message());
        tell(tr("%1: our version is left as it is, and git has theirs.").arg(name).str());
        return Exit::Faulty;
    }
    if (const Result<> written =
            textOfLevel(**merged, out, "").and_then([&](const std::string& text) { return writeFile(out, text); });
        !written)
        return fail(written.error());
    for (const Conflict& conflict : (*merged)->conflicts)
        tell(Error{conflict.describe(), conflict.path(), name}.message());
    return (*merged)->conflicts.empty() ? Exit::Fine : Exit::Faulty;
}

} // namespace

Command mergeCommand() {
    return {"merge",
            "BASE OURS THEIRS",
            tr("Merge two versions of a level or library into OURS, for git."),
            3,
            3,
            {option("name", tr("What to call the file in messages. Git gives it as %P."), "PATH")},
            mergeFiles};
}

} // namespace triptych::app

#include "app/command.h"
#include "editor/document/files.h"
#include "editor/document/folder.h"
#include "editor/modes/editor_modes.h"
#include "editor/ui/opening.h"
#include "runtime/schema/json.h"

#include <QFileInfo>

namespace triptych::app {
namespace {

Node problemNode(Severity severity, const std::string& where, const Text& message) {
    return {Node::Object{{"severity", {std::string(severity == Severity::Error ? "error" : "warning")}},
                         {"where", {where}},
                         {"message", {message.str()}}}};
}

Result<Exit> check(const Arguments& arguments) {
    Exit exit = Exit::Fine;
    Node::Array files;
    const auto checkOne = [&](const QString& path, const Result<LevelPtr>& level) {
        const std::string name = path.toStdString();
        Node::Array listed;
        if (!level) {
            tell("triptych: " + level.error().message());
            listed.push_back(problemNode(Severity::Error, level.error().place, level.error().cause));
            exit = Exit::Unusable;
        }
        const Problems problems = level ? checkLevelAndFiles(**level).problems : Problems();
        exit = std::max(exit, hasErrors(problems) ? Exit::Faulty : Exit::Fine);
        for (const Problem& problem : problems) {
            listed.push_back(problemNode(problem.severity, problem.where, problem.message));
            const Text line = problem.severity == Severity::Error ? tr("%1: %2: error: %3") : tr("%1: %2: warning: %3");
            if (!arguments.has("json"))
                print(line.arg(name).arg(problem.where).arg(problem.message).str() + '\n');
        }
        if (listed.empty() && !arguments.has("json"))
            print(tr("%1: no problems").arg(name).str() + '\n');
        files.push_back({Node::Object{{"path", {name}}, {"problems", {std::move(listed)}}}});
    };
    for (const QString& path : arguments.operands()) {
        if (!QFileInfo(path).isDir()) {
            checkOne(path,
                     openLevel(allEditorModes(), path).transform([](const Opened& opened) { return opened.level; }));
            continue;
        }
        const std::size_t before = files.size();
        for (const QString& file : listFolder(path).jsonFiles)
            if (const std::optional<Result<LevelPtr>> level = loadIfOurs(file))
                checkOne(file, *level);
        if (files.size() == before)
            checkOne(path, failIn(path.toStdString(), {tr("there are no levels in this folder")}));
    }
    if (arguments.has("json"))
        print(writeIndented({Node::Object{{"files", {std::move(files)}}}}));
    return exit;
}

} // namespace

Command checkCommand() {
    return {"check", "LEVEL|FOLDER…",    tr("List the problems of levels and libraries."),
            1,       Command::unlimited, {jsonOption()},
            check};
}

} // namespace triptych::app

#include "app/command.h"
#include "editor/document/files.h"
#include "runtime/schema/json.h"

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
    for (const QString& path : arguments.operands()) {
        const std::string name = path.toStdString();
        const Result<LevelPtr> level = levelAt(path);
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
    }
    if (arguments.has("json"))
        print(writeIndented({Node::Object{{"files", {std::move(files)}}}}));
    return exit;
}

} // namespace

Command checkCommand() {
    return {"check", "LEVEL…", tr("List the problems of levels."), 1, Command::unlimited, {jsonOption()}, check};
}

} // namespace triptych::app

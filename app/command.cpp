#include "app/command.h"

#include "editor/modes/editor_modes.h"
#include "editor/ui/opening.h"

#include <QFileInfo>

#include <iostream>

namespace triptych::app {

std::vector<std::string> Arguments::texts(const char* option) const {
    std::vector<std::string> utf8;
    for (const QString& value : parser_.values(option))
        utf8.push_back(value.toStdString());
    return utf8;
}

Result<double> Arguments::number(const char* option, double low, double high) const {
    bool valid = false;
    const double value = text(option).toDouble(&valid);
    if (valid && value >= low && value <= high)
        return value;
    return fail(tr("expected a number from %1 to %2, found \"%3\"").arg(low).arg(high).arg(text(option).toStdString()),
                std::string("--") + option);
}

Result<int> Arguments::wholeNumber(const char* option, int low, int high) const {
    bool valid = false;
    const int value = text(option).toInt(&valid);
    if (valid && value >= low && value <= high)
        return value;
    return fail(
        tr("expected a whole number from %1 to %2, found \"%3\"").arg(low).arg(high).arg(text(option).toStdString()),
        std::string("--") + option);
}

Result<Seed> Arguments::seed(const char* option) const {
    const std::string digits = text(option).toStdString();
    if (const std::optional<Seed> parsed = Seed::parse(digits))
        return *parsed;
    return fail(tr("expected a whole number from %1 to %2, found \"%3\"").arg(0).arg(UINT64_MAX).arg(digits),
                std::string("--") + option);
}

QCommandLineOption option(const char* name, const Text& help, const char* value, const char* fallback) {
    return {QString(name), toQt(help), value, fallback};
}

QCommandLineOption setOption() {
    return option("set", tr("Set a field, as in seed=7 or player.speed=5. May be repeated."), "PATH=VALUE");
}

QCommandLineOption jsonOption() {
    return option("json", tr("Print the result as JSON."));
}

void print(std::string_view text) {
    std::cout << text << std::flush;
}

void tell(const std::string& line) {
    std::cerr << line << '\n';
}

void tellOf(const Report& report, const QString& path) {
    for (const std::vector<Text>* lines : {&report.converted, &report.caveats})
        for (const Text& line : *lines)
            tell(path.toStdString() + ": " + line.str());
}

Result<LevelPtr> levelAt(const QString& path) {
    return openLevel(allEditorModes(), path).and_then([&](const Opened& opened) -> Result<LevelPtr> {
        if (opened.level->isLibrary)
            return failIn(path.toStdString(), {tr("this is a library, not a level")});
        return opened.level;
    });
}

Exit reportErrors(const Problems& problems, const QString& path) {
    for (const Problem& problem : problems)
        if (problem.severity == Severity::Error)
            tell(tr("%1: %2: error: %3").arg(path.toStdString()).arg(problem.where).arg(problem.message).str());
    return hasErrors(problems) ? Exit::Faulty : Exit::Fine;
}

Result<> refuseToOverwrite(const Arguments& arguments, std::initializer_list<const char*> outputs,
                           const QStringList& inputs) {
    for (const char* output : outputs)
        for (const QString& input : inputs)
            if (arguments.has(output) && !input.isEmpty() && QFileInfo(arguments.text(output)) == QFileInfo(input))
                return failIn(input.toStdString(),
                              {tr("--%1 would overwrite this file, which is being read").arg(output)});
    return {};
}

} // namespace triptych::app

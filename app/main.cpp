#include "app/command.h"
#include "app/console.h"
#include "editor/ui/application.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/language.h"
#include "runtime/gl/renderer.h"
#include "version.h"

#include <QApplication>
#include <QFileInfo>

#include <csignal>
#include <iostream>

namespace triptych::app {
namespace {

QString usageOf(const Command& command) {
    return QStringList{"triptych", command.name, command.operands}.join(' ').simplified();
}

std::string overview(const std::vector<Command>& commands) {
    QString text = toQt(tr("Triptych is a level editor with the game inside it.")) + "\n\n";
    for (const Command& command : commands)
        text += "  " + usageOf(command).leftJustified(32) + toQt(command.summary) + '\n';
    return text.toStdString() +
           tr("\n\"triptych COMMAND --help\" lists a command's options, and \"triptych --version\" prints the "
              "version.\n"
              "Exit status: 0 fine; 1 the level has errors, the replay does not verify or the merge has conflicts;\n"
              "2 wrong usage, or a file that cannot be read or written.\n")
               .str();
}

std::string helpFor(const Command& command) {
    QString text = usageOf(command) + "\n\n" + toQt(command.summary) + "\n\n";
    for (const QCommandLineOption& option : command.options)
        text += QString("  --" + option.names().front() + ' ' + option.valueName()).leftJustified(22) +
                option.description() + '\n';
    return text.trimmed().toStdString() + '\n';
}

bool displayAvailable() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
#else
    return true;
#endif
}

Error noDisplay() {
    return {tr("there is no display to open a window on")};
}

/// Qt aborts if it cannot reach the display that is named. Its warnings before that say why.
void leaveInsteadOfAborting(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    tell(type == QtFatalMsg ? "triptych: " + noDisplay().message() : message.toStdString());
    if (type == QtFatalMsg)
        std::_Exit(static_cast<int>(Exit::Unusable));
}

Result<> openDisplay(std::unique_ptr<QCoreApplication>& application, char* program) {
    if (!displayAvailable())
        return fail(noDisplay());
    application.reset();
    requestOpenGL();
    // Qt keeps references to these.
    static int count = 1;
    static char* words = program;
    const QtMessageHandler usual = qInstallMessageHandler(leaveInsteadOfAborting);
    application = std::make_unique<QApplication>(count, &words);
    qInstallMessageHandler(usual);
    if (QStringList{"offscreen", "minimal"}.contains(QGuiApplication::platformName()))
        return fail(noDisplay());
    setUpApplication();
    return {};
}

Result<Exit> runWithOpenGL(const Command& command, const Arguments& arguments) {
    if (openGLAvailable())
        return command.run(arguments);
    const Error error{tr("OpenGL 3.3 is not available. Install or update the graphics driver.")};
    Dialogs::showError(nullptr, toQt(tr("Triptych cannot draw on this screen.")), error);
    return fail(error);
}

/// `application` is replaced if the command needs a display.
Result<Exit> run(std::unique_ptr<QCoreApplication>& application, char* program) {
    QStringList words = QCoreApplication::arguments();
    nameApplication();
    const QString language = qEnvironmentVariable("TRIPTYCH_LANGUAGE", chosenLanguage());
    applyLanguage(language);
    const std::vector<Command> commands{editCommand(),    playCommand(),   newCommand(),      checkCommand(),
                                        convertCommand(), renderCommand(), playtestCommand(), replayCommand(),
                                        seedsCommand(),   exportCommand(), mergeCommand(),    schemaCommand()};
    const QString first = words.value(1);
    const auto named = std::ranges::find(commands, first, &Command::name);
    const Command& command = named == commands.end() ? commands.front() : *named;
    if (!command.name.isEmpty())
        words.removeAt(1);

    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOptions({QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption("version")});
    const auto misuse = [&](const Text& cause) {
        return fail(tr("%1\nUsage: %2. See \"triptych --help\".").arg(cause).arg(usageOf(command).toStdString()));
    };
    if (command.name.isEmpty() && !first.isEmpty() && !first.startsWith('-') && !QFileInfo::exists(first))
        return misuse(tr("\"%1\" is neither a command nor a file").arg(first.toStdString()));
    if (!parser.parse(words))
        return misuse(Text::verbatim(parser.errorText().toStdString()));
    if (parser.isSet("help") || parser.isSet("version")) {
        print(parser.isSet("version")  ? "triptych " TRIPTYCH_VERSION "\n"
              : command.name.isEmpty() ? overview(commands)
                                       : helpFor(command));
        return Exit::Fine;
    }
    const int operands = countOf(parser.positionalArguments());
    if (operands < command.fewest || operands > command.most)
        return misuse(operands < command.fewest ? tr("too few arguments") : tr("too many arguments"));
    if (!command.needsDisplay)
        return command.run(Arguments(parser));
    if (const Result<> opened = openDisplay(application, program); !opened)
        return fail(opened.error());
    applyLanguage(language);
    return runWithOpenGL(command, Arguments(parser));
}

} // namespace
} // namespace triptych::app

int main(int argc, char** argv) {
    using namespace triptych;
#ifdef SIGXFSZ
    // A write beyond the limit on file size then fails like any other, and leaves no temporary file.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    const app::Utf8Console console;
    // Even before a window's, an application object decodes the arguments, which on Windows are not in argv.
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    Result<app::Exit> exit = app::run(application, argv[0]);
    if (exit && !std::cout)
        exit = fail(tr("cannot write to standard output"));
    if (!exit)
        app::tell("triptych: " + exit.error().message());
    return static_cast<int>(exit.value_or(app::Exit::Unusable));
}

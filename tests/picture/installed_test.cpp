#include "editor/document/files.h"
#include "tests/picture/program.h"
#include "version.h"

#include <QRegularExpression>

namespace triptych::test {

/// What surrounds the program once it is installed. tests/installers tries the installers themselves.
class Installed : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void commandsSpeakTheSystemsLanguage() {
#ifndef Q_OS_LINUX
        QSKIP("Only here does the environment say what the system's language is.");
#endif
        Shell shell;
        shell.prepare({"new", "iso", "섬.json"});
        const QByteArray schema = shell.run({"schema"}).out;
        shell.environment.remove("TRIPTYCH_LANGUAGE");
        shell.environment.insert("XDG_CONFIG_HOME", shell.path("settings"));
        for (const auto& [wanted, korean] : {std::pair("ko_KR", true), std::pair("fr:ko:en", true),
                                             std::pair("en_GB:ko", false), std::pair("de", false)}) {
            shell.environment.insert("LANGUAGE", wanted);
            QCOMPARE(shell.run({"check", "섬.json"}).out.contains("no problems"), !korean);
            QCOMPARE(shell.run({"schema"}).out, schema);
        }
    }

    void theLanguageChangesNoGame() {
        for (const Mode* mode : allModes()) {
            Shell shell;
            const QString id = QString::fromStdString(std::string(mode->id()));
            shell.prepare({"new", id, "english.json"});
            shell.prepare({"playtest", "english.json", "--record", "run.json"});
            shell.environment.insert("TRIPTYCH_LANGUAGE", "ko");
            shell.prepare({"new", id, "korean.json"});
            QVERIFY(shell.read("korean.json") != shell.read("english.json"));
            QVERIFY(shell.run({"replay", "run.json", "--level", "korean.json"}).said(0, {}));
        }
    }

    void theManPageHasEveryCommandAndOption() {
        const Shell shell;
        const QString page =
            QString::fromStdString(valueOf(readFile(TRIPTYCH_SOURCE_DIR "/packaging/linux/triptych.1.in")));
        int options = 0;
        for (const auto& command :
             QRegularExpression(R"(  triptych (\w+))").globalMatch(QString(shell.run({"--help"}).out))) {
            const QString line = page.section("\n\\fB" + command.captured(1) + "\\fR", 1).section(".TP", 0, 0);
            QVERIFY2(!line.isEmpty(), qPrintable(command.captured(1)));
            const QString help = shell.run({command.captured(1), "--help"}).out;
            for (const auto& option : QRegularExpression(R"(\n  --(\w+))").globalMatch(help)) {
                QVERIFY2(line.contains("\\-\\-" + option.captured(1)), qPrintable(option.captured(1)));
                ++options;
            }
        }
        QVERIFY(options > 0);
        QCOMPARE(shell.run({"--version"}).out.trimmed(), "triptych " TRIPTYCH_VERSION);
    }
};

TRIPTYCH_SUITE(Installed)

} // namespace triptych::test

#include "installed_test.moc"

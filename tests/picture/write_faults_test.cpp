#include "tests/picture/program.h"

#include <QDirIterator>

namespace triptych::test {

/// Every command that writes, against each way in which writing fails.
class WriteFaults : public QObject {
    Q_OBJECT

    static QMap<QString, QByteArray> filesOf(const Shell& shell) {
        QMap<QString, QByteArray> files;
        for (QDirIterator all(shell.path("out"), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             all.hasNext();) {
            const QString path = all.next();
            files[path] = shell.read(path);
        }
        return files;
    }

    /// Runs the command once, and then changes its input so that it has something new to write.
    static QString prepare(const Shell& shell) {
        QFETCH_GLOBAL(QString, command);
        const auto makeInputs = [&](const QString& seed) {
            shell.prepare({"new", "iso", "a.json", "--force", "--set", "seed=" + seed});
            shell.prepare({"playtest", "a.json", "--record", "r.json"});
        };
        QDir(shell.path(".")).mkdir("out");
        makeInputs("1");
        shell.write("base.json", shell.read("a.json"));
        if (command.startsWith("merge"))
            shell.write("out/old.json", shell.read("a.json"));
        shell.prepare(command.split(' '));
        makeInputs("2");
        return command.startsWith("new") ? command + " --set seed=2" : command;
    }

    static void checkThatNothingChanges(const Shell& shell, const QString& prelude, const QString& command) {
        const QMap<QString, QByteArray> before = filesOf(shell);
        QVERIFY(shell.runOther("sh", {"-c", prelude + " \"$0\" " + command, TRIPTYCH_PROGRAM})
                    .said(2, {"out/", "cannot write"}));
        QVERIFY(filesOf(shell) == before);
    }

private Q_SLOTS:
    static void initTestCase_data() {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"convert a.json out/old.json", "convert a.json out/old.tmx", "new iso out/old.json --force",
              "render a.json out/old.png", "playtest a.json --record out/old.json --csv out/old.csv",
              "replay r.json --audio out/old.wav --trace out/old.csv", "export a.json out",
              "merge base.json out/old.json a.json"})
            QTest::newRow(command) << command;
    }

    static void init() {
#ifndef Q_OS_LINUX
        QSKIP("The faults are made with Linux's tools.");
#endif
    }

    static void aFullDiskCutsTheWriteShort() {
        const Shell shell;
        checkThatNothingChanges(shell, "ulimit -f 1; exec", prepare(shell));
    }

    static void theFolderIsReadOnly() {
        const Shell shell;
        const QString command = prepare(shell);
        checkThatNothingChanges(
            shell, "chmod 555 out; [ $(id -u) = 0 ] && as='setpriv --bounding-set=-dac_override'; $as", command);
        QCOMPARE(shell.runOther("chmod", {"755", "out"}).status, 0);
    }

#ifdef TRIPTYCH_FAULTS
    static void aRenameThatFailsIsTriedAgainAndThenReported() {
        Shell shell;
        const QString command = prepare(shell);
        const QMap<QString, QByteArray> before = filesOf(shell);
        shell.environment.insert("LD_PRELOAD", TRIPTYCH_FAULTS);
        checkThatNothingChanges(shell, "TRIPTYCH_FAILING_RENAMES=99", command);
        shell.environment.insert("TRIPTYCH_FAILING_RENAMES", "1");
        shell.prepare(command.split(' '));
        QVERIFY(filesOf(shell) != before);
    }
#endif

    static void permissionsAndLinksStay() {
        const Shell shell;
        const QString command = prepare(shell);
        if (command.startsWith("export"))
            QSKIP("An export writes only inside its folder, so never through a link.");
        const QString name = command.section("out/", 1, 1).section(' ', 0, 0);
        const QFile::Permissions unusual =
            QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser | QFile::ExeGroup;
        QVERIFY(QFile::rename(shell.path("out/" + name), shell.path("out/real")) &&
                QFile::link("real", shell.path("out/" + name)));
        QVERIFY(QFile::setPermissions(shell.path("out/real"), unusual));
        const QByteArray before = shell.read("out/real");
        shell.prepare(command.split(' '));
        QVERIFY(QFileInfo(shell.path("out/" + name)).isSymLink() && shell.read("out/real") != before);
        QCOMPARE(shell.runOther("stat", {"-c%a", "out/real"}).out, "610\n");
    }
};

TRIPTYCH_SUITE(WriteFaults)

} // namespace triptych::test

#include "write_faults_test.moc"

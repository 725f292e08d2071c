#include "tests/picture/program.h"

#include <QImage>

namespace triptych::test {

/// Usage, and what the commands say when they cannot do their job.
class CommandErrorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void helpNamesEveryCommand() {
        const Shell shell;
        const Ran overview = shell.run({"--help"});
        QVERIFY(overview.status == 0 && overview.err.isEmpty());
        for (const QByteArray name :
             {"play", "new", "check", "convert", "render", "playtest", "replay", "export", "merge", "schema"}) {
            QVERIFY(overview.out.contains("triptych " + name + ' '));
            const Ran help = shell.run({name, "--help"});
            QVERIFY(help.status == 0 && help.out.startsWith("triptych " + name));
        }
        QVERIFY(shell.run({"render", "-h"}).out.contains("--scale S"));
        QVERIFY(QRegularExpression(R"(^triptych \d+\.\d+\.\d+\n$)").match(shell.run({"--version"}).out).hasMatch());
    }

    void wrongUsageIsExplained_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("message");
        for (const auto& [command, message] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"chek a.json", "neither a command nor a file"},
                 {"check", "too few"},
                 {"schema a.json", "too many"},
                 {"check a.json --jsno", "jsno"},
                 {"new chess b.json", "iso"},
                 {"new iso b.json --set width", "width"},
                 {"new iso b.json --set widht=3", "widht"},
                 {"new iso b.json --set width=5000", "4096"},
                 {"new iso nowhere/b.json", "nowhere/b.json"},
                 {"convert a.json b.txt", ".json"},
                 {"render a.json b.jpg", ".png"},
                 {"render a.json b.png --scale 0", "--scale"},
                 {"render a.json b.png --scale nan", "--scale"},
                 {"render a.json b.png --scale 16", "try --scale 8"},
                 {"render a.json b.png --tick -1", "--tick"},
                 {"playtest a.json --runs 0", "--runs"},
                 {"playtest a.json --seed -1", "--seed"},
                 {"playtest a.json --skill god", "novice"},
                 {"playtest a.json --record ./a.json", "overwrite"},
                 {"replay r.json --trace r.json", "overwrite"},
                 {"replay r.json --level a.json --audio a.json", "overwrite"},
                 {"replay a.json", "replay"},
                 {"check r.json", "level"},
                 {"playtest .", "folder"},
                 {"check /dev/zero", "device"},
                 {"export a.json .", "not an unchanged export"},
                 {"export a.json r.json", "r.json"},
                 {"merge a.json a.json r.json", "r.json"},
                 {"check missing.json", "missing.json"}})
            QTest::newRow(command) << command << message;
    }
    void wrongUsageIsExplained() {
        QFETCH(QString, command);
        QFETCH(QString, message);
        const Shell shell;
        shell.prepare({"new", "iso", "a.json", "--set", "width=40", "--set", "height=40"});
        shell.prepare({"playtest", "a.json", "--record", "r.json"});
        const QByteArray before = shell.read("a.json") + shell.read("r.json");
        const Ran ran = shell.run(command.split(' '));
        QVERIFY(ran.said(2, {message}));
        QCOMPARE(ran.out, "");
        QCOMPARE(QDir(shell.path(".")).entryList(QDir::Files), QStringList({"a.json", "r.json"}));
        QCOMPARE(shell.read("a.json") + shell.read("r.json"), before);
    }

    void whatIsNoLevelIsNamedWithPlaceAndCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("parts");
        const QString header = "{'format': 'triptych-level', 'version': 1, 'mode': 'iso', ";
        QTest::newRow("empty") << "" << QStringList{"empty"};
        QTest::newRow("syntax") << "{\n'a': 1,\n}" << QStringList{"line 3"};
        QTest::newRow("other JSON") << "[1, 2]" << QStringList{"level"};
        QTest::newRow("newer") << QString(header).replace('1', '9') + "'a': 0}" << QStringList{"version", "9"};
        QTest::newRow("type") << header + "'player': {'speed': 'fast'}}" << QStringList{"player.speed", "number"};
        QTest::newRow("cell") << header + "'width': 2, 'height': 1, 'elevation': [[0, -1]]}"
                              << QStringList{"elevation[0][1]", "-1"};
    }
    void whatIsNoLevelIsNamedWithPlaceAndCause() {
        QFETCH(QString, text);
        QFETCH(QStringList, parts);
        const Shell shell;
        shell.write("bad.json", text.replace('\'', '"').toUtf8());
        parts << "bad.json";
        for (const QString command :
             {"check bad.json", "convert bad.json b.json", "render bad.json b.png", "playtest bad.json"})
            QVERIFY(shell.run(command.split(' ')).said(2, parts));
    }

    void checkGivesTheWorstStatusOfItsFiles() {
        const Shell shell;
        shell.write("warned.json", R"({"format": "triptych-level", "version": 1, "mode": "iso"})");
        shell.prepare({"new", "iso", "a.json"});
        shell.write("faulty.json", shell.read("a.json").replace("builtin:iso/meadow", "gone.png"));
        QCOMPARE(shell.run({"check", "a.json", "warned.json"}).status, 0);
        const Ran faulty = shell.run({"check", "faulty.json", "a.json"});
        QVERIFY(faulty.status == 1 && faulty.out.contains("faulty.json: tilesets[0].image: error: "));
        const Ran all = shell.run({"check", "--json", "missing.json", "faulty.json", "warned.json"});
        QCOMPARE(all.status, 2);
        const QJsonValue files = all.json().value("files");
        for (int index = 0; const char* severity : {"error", "error", "warning"}) {
            const QJsonValue problem = files[index++]["problems"][0];
            QCOMPARE(problem["severity"], severity);
            QVERIFY(problem["where"].isString() && !problem["message"].toString().isEmpty());
        }
        QVERIFY(shell.run({"playtest", "faulty.json"}).said(1, {"gone.png"}));
        QVERIFY(shell.run({"render", "faulty.json", "a.png"}).said(1, {"gone.png"}));
        QVERIFY(!QImage(shell.path("a.png")).isNull());
    }

    void pathsMayHoldAnyLettersInAnyLocale() {
        for (const char* locale : {"C.UTF-8", "C"}) {
            Shell shell;
            shell.environment.insert("LC_ALL", locale);
            QVERIFY(QDir(shell.path(".")).mkdir("지도 é"));
            QVERIFY(QImage(":/iso/meadow.png").save(shell.path("지도 é/плитки.png")));
            shell.prepare({"new", "iso", "섬 %1.json", "--set", "name=섬"});
            shell.write("섬 %1.json", shell.read("섬 %1.json").replace("builtin:iso/meadow", "지도 é/плитки.png"));
            shell.prepare({"convert", "섬 %1.json", "지도 é/섬.json"});
            QVERIFY(shell.read("지도 é/섬.json").contains(R"("плитки.png")"));
            QVERIFY(shell.read("지도 é/섬.json").contains(R"("섬")"));
            QCOMPARE(shell.run({"check", "섬 %1.json"}).out, "섬 %1.json: no problems\n");
            shell.prepare({"render", "지도 é/섬.json", "그림.png", "--scale", "0.1"});
            QVERIFY(shell.read("그림.png").contains("PNG"));
        }
    }

    void templatesThatNameEachOtherAreRefused() {
        const Shell shell;
        shell.write("a.tx", "<template><object template='b.tx'/></template>");
        shell.write("b.tx", "<template><object template='a.tx'/></template>");
        shell.write("map.tmx", "<map orientation='isometric' width='2' height='2' tilewidth='64' tileheight='32'>"
                               "<objectgroup><object template='a.tx'/></objectgroup></map>");
        QVERIFY(shell.run({"check", "map.tmx"}).said(2, {"a.tx", "line 1", "from a template"}));
    }

    void anImageIsReadUpToTheStatedLimit() {
        const Shell shell;
        shell.write(
            "a.json",
            R"({"format": "triptych-level", "version": 1, "mode": "galaga", "enemyTypes": [{"id": "a", "image": "big.png"}]})");
        for (const int side : {8000, 8001}) {
            QImage image(side, side, QImage::Format_Mono);
            image.fill(0);
            QVERIFY(image.save(shell.path("big.png")));
            const QByteArray problems = shell.run({"check", "a.json"}).out;
            QCOMPARE(problems.contains("big.png"), side > 8000);
            QCOMPARE(problems.contains("8001 × 8001"), side > 8000);
        }
    }

    void renderDoesNotPaintOverTheLevelsOwnArt() {
        const Shell shell;
        QVERIFY(QImage(":/iso/meadow.png").save(shell.path("art.png")));
        const QByteArray art = shell.read("art.png");
        shell.prepare({"new", "iso", "art.json"});
        shell.write("art.json", shell.read("art.json").replace("builtin:iso/meadow", "art.png"));
        QVERIFY(shell.run({"render", "art.json", "art.png"}).said(2, {"art.png", "overwrite"}));
        QCOMPARE(shell.read("art.png"), art);
    }

#ifdef Q_OS_LINUX
    void aFullStandardOutputIsAnError() {
        QVERIFY(Shell()
                    .runOther("sh", {"-c", "ulimit -f 1; \"$0\" schema >schema.json", TRIPTYCH_PROGRAM})
                    .said(2, {"standard output"}));
    }

    void windowsNeedADisplay() {
        for (const char* platform : {"", "xcb", "offscreen"}) {
            Shell shell;
            shell.environment.insert("QT_QPA_PLATFORM", platform);
            shell.prepare({"new", "iso", "a.json"});
            QVERIFY(shell.run({"play", "a.json"}).said(2, {"no display"}));
            QVERIFY(shell.run({}).said(2, {"no display"}));
        }
    }
#endif
};

TRIPTYCH_SUITE(CommandErrorsTest)

} // namespace triptych::test

#include "command_errors_test.moc"

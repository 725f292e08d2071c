#include "tests/picture/program.h"

#include <QImage>

namespace triptych::test {

/// What each command does with a good level of each mode.
class CommandsTest : public QObject {
    Q_OBJECT

    static QString modeInHand() {
        QFETCH_GLOBAL(QString, mode);
        return mode;
    }

    std::unique_ptr<Shell> shell_;

private Q_SLOTS:
    void initTestCase_data() { addModeRows(); }
    void init() {
        shell_ = std::make_unique<Shell>();
        shell_->prepare({"new", modeInHand(), "a.json"});
    }

    void newWritesAStarterWithoutProblems() {
        const QJsonObject level = QJsonDocument::fromJson(shell_->read("a.json")).object();
        QCOMPARE(level["format"], "triptych-level");
        QCOMPARE(level["version"], 1);
        QCOMPARE(level["mode"], modeInHand());
        QCOMPARE(shell_->run({"check", "a.json"}).out, "a.json: no problems\n");
        const Ran checked = shell_->run({"check", "--json", "a.json"});
        QCOMPARE(checked.status, 0);
        const QJsonObject file{{"path", "a.json"}, {"problems", QJsonArray()}};
        QCOMPARE(checked.json()["files"].toArray(), QJsonArray{file});
    }

    void newTakesSettingsAndReplacesOnlyByForce() {
        const QByteArray before = shell_->read("a.json");
        QStringList command{"new", modeInHand(), "a.json", "--set", "seed=18446744073709551615", "--set=name=a=b, c"};
        QVERIFY(shell_->run(command).said(2, {"a.json", "--force"}));
        QCOMPARE(shell_->read("a.json"), before);
        shell_->prepare(command << "--force");
        QVERIFY(shell_->read("a.json").contains(R"("seed": "18446744073709551615")"));
        QVERIFY(shell_->read("a.json").contains(R"("name": "a=b, c")"));
    }

    void convertWritesTheCanonicalForm() {
        shell_->write("mangled.txt", QJsonDocument::fromJson(shell_->read("a.json")).toJson(QJsonDocument::Compact));
        shell_->prepare({"convert", "mangled.txt", "b.json"});
        QCOMPARE(shell_->read("b.json"), shell_->read("a.json"));
        shell_->prepare({"convert", "b.json", "b.json", "--set", "name=Other"});
        QVERIFY(shell_->read("b.json").contains(R"("name": "Other")"));
    }

    void renderScalesAndShowsATick() {
        const auto rendered = [&](const QStringList& options) {
            shell_->prepare(QStringList{"render", "a.json", "a.png"} + options);
            return QImage(shell_->path("a.png"));
        };
        const QImage full = rendered({});
        const QImage half = rendered({"--scale", "0.5"});
        QVERIFY(!full.isNull());
        QVERIFY(std::abs(half.width() * 2 - full.width()) < 4);
        QVERIFY(rendered({"--scale", "0.5", "--tick", "200"}) != half);
    }

    void playtestReportsEachRun() {
        const QStringList command{"playtest", "a.json", "--runs", "3", "--seed", "7", "--skill", "expert", "--json"};
        const Ran ran = shell_->run(command);
        QCOMPARE(ran.status, 0);
        const QJsonArray runs = ran.json()["runs"].toArray();
        QCOMPARE(runs.size(), 3);
        for (int index = 0; index < 3; ++index) {
            QCOMPARE(runs[index]["seed"], QString::number(7 + index));
            QVERIFY(QStringList({"won", "lost", "timeout"}).contains(runs[index]["outcome"].toString()));
            QVERIFY(runs[index]["ticks"].toInt() > 0 && !runs[index]["hash"].toString().isEmpty());
        }
        QCOMPARE(shell_->run(command).out, ran.out);
        QVERIFY(shell_->run({"playtest", "a.json"}).out.startsWith("seed 1: "));
    }

    void replayVerifiesAndWritesSoundAndTrace() {
        const QJsonValue run =
            shell_->run({"playtest", "a.json", "--json", "--record", "r.json"}).json().value("runs")[0];
        const Ran ran =
            shell_->run({"replay", "r.json", "--level", "a.json", "--json", "--audio", "r.wav", "--trace", "r.csv"});
        QCOMPARE(ran.status, 0);
        QCOMPARE(ran.json().value("verified"), true);
        for (const char* key : {"outcome", "ticks", "hash"})
            QCOMPARE(ran.json().value(key), run[key]);
        const int ticks = run["ticks"].toInt();
        QVERIFY(shell_->read("r.csv").startsWith("tick,"));
        QCOMPARE(shell_->read("r.csv").count('\n'), ticks + 1);
        const QByteArray sound = shell_->read("r.wav");
        QVERIFY(sound.startsWith("RIFF") && sound.size() - sound.count('\0') > 1000);
        QVERIFY(sound.size() > qsizetype{ticks} * 4 * sampleRate / ticksPerSecond);
        QVERIFY(shell_->run({"replay", "r.json"}).out.startsWith("Verified"));
    }

    void replayObjectsToWhatIsUntrue() {
        shell_->prepare({"playtest", "a.json", "--record", "r.json"});
        const QJsonObject honest = QJsonDocument::fromJson(shell_->read("r.json")).object();
        for (const auto& [key, value] :
             {std::pair<QString, QJsonValue>("hash", "0123456789abcdef"), {"rules", 999}, {"ticks", 1}}) {
            QJsonObject forged = honest;
            forged[key] = value;
            shell_->write("forged.json", QJsonDocument(forged).toJson());
            const Ran ran = shell_->run({"replay", "forged.json", "--json"});
            QVERIFY(ran.said(1, {"forged.json", "does not verify"}));
            QCOMPARE(ran.json().value("verified"), false);
        }
        shell_->prepare({"convert", "a.json", "renamed.json", "--set", "name=Other"});
        QVERIFY(shell_->run({"replay", "r.json", "--level", "renamed.json"}).said(0, {}));
        shell_->prepare({"new", modeInHand(), "other.json", "--set", "seed=99"});
        QVERIFY(shell_->run({"replay", "r.json", "--level", "other.json"}).said(1, {"another level"}));
    }

    void schemaDescribesEachKeyOfTheStarter() {
        const Ran ran = shell_->run({"schema"});
        QVERIFY(ran.status == 0 && ran.json().contains("$schema"));
        for (const QString& key : QJsonDocument::fromJson(shell_->read("a.json")).object().keys())
            QVERIFY2(ran.out.contains('"' + key.toUtf8() + "\":"), qPrintable(key));
    }

    void playStartsAndLeavesOnEscape() {
        if (qEnvironmentVariableIsEmpty("TRIPTYCH_ON_SCREEN"))
            QSKIP("needs the screen of tests/on_screen.sh");
        shell_->prepare({"convert", "a.json", "a.json", "--set", "name=Escape room"});
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "xcb");
        QProcess game;
        game.setProcessEnvironment(environment);
        game.start(TRIPTYCH_PROGRAM, {"play", shell_->path("a.json")});
        QCOMPARE(QProcess::execute("xdotool", {"search", "--sync", "--onlyvisible", "--name", "Escape room",
                                               "windowactivate", "--sync"}),
                 0);
        QVERIFY(!game.waitForFinished(500));
        QCOMPARE(QProcess::execute("xdotool", {"key", "Escape"}), 0);
        QVERIFY(game.waitForFinished());
        QVERIFY(game.exitStatus() == QProcess::NormalExit && game.exitCode() == 0);
    }
};

TRIPTYCH_SUITE(CommandsTest)

} // namespace triptych::test

#include "commands_test.moc"

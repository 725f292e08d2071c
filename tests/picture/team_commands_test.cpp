#include "editor/document/files.h"
#include "runtime/modes/galaga/game.h"
#include "runtime/modes/iso/level.h"
#include "runtime/sim/library.h"
#include "tests/picture/program.h"

#include <QDirIterator>
#include <QImage>

namespace triptych::test {

/// `merge` under real git, `export`, and the files that are made from the field descriptions.
class TeamCommands : public QObject {
    Q_OBJECT

    using Change = std::function<void(iso::IsoLevel&)>;

    static int git(const Shell& shell, const QString& words) {
        return shell
            .runOther("git",
                      QProcess::splitCommand("-c user.name=Designer -c user.email=designer@example.org " + words))
            .status;
    }
    static iso::IsoLevel load(const Shell& shell, const QString& name) {
        return iso::asIso(*valueOf(loadLevel(shell.path(name))));
    }
    static void edit(const Shell& shell, const QString& name, const Change& change) {
        iso::IsoLevel level = load(shell, name);
        change(level);
        QVERIFY(saveLevel(level, shell.path(name)));
    }

    /// Sets git up with the very lines of the manual, makes a change on each of two branches, and merges them.
    static Ran mergeBranches(Shell& shell, const Change& ours, const Change& theirs) {
        shell.environment.insert("PATH", QFileInfo(TRIPTYCH_PROGRAM).path() + QDir::listSeparator() +
                                             shell.environment.value("PATH"));
        shell.environment.insert("GIT_CONFIG_GLOBAL", shell.path("none"));
        const QString manual = shell.read(TRIPTYCH_SOURCE_DIR "/docs/team.md");
        QDir(shell.path(".")).mkpath("levels/caves");
        git(shell, "init -q -b main");
        if (!shell.runOther("sh", {"-ec", manual.section("```sh\n", 1, 1).section("```", 0, 0)}).said(0, {}))
            return {};
        shell.prepare({"new", "iso", "levels/caves/a.json", "--set", "costume.image=../../../hero.png"});
        git(shell, "add .");
        git(shell, "commit -qm base");
        for (const auto& [branch, change] : {std::pair("-b other", theirs), std::pair("main", ours)}) {
            git(shell, QString("checkout -q ") + branch);
            edit(shell, "levels/caves/a.json", change);
            git(shell, "commit -qam change");
        }
        return shell.runOther("git",
                              {"-c", "user.name=Designer", "-c", "user.email=designer@example.org", "merge", "other"});
    }

    static Change addAndPaint(int x, IVec2 tile) {
        return [=](iso::IsoLevel& level) {
            level.objects.append({Id::fresh(), {"oak"}, Vec2(x, 9.5)});
            level.tiles.append({{"meadow"}, tile, true});
            level.ground.set({x, 5}, static_cast<Grid::Value>(level.tiles.size()));
        };
    }

private Q_SLOTS:
    static void twoBranchesPaintOneRowAndAddObjects() {
        Shell shell;
        QVERIFY(mergeBranches(shell, addAndPaint(10, {1, 1}), addAndPaint(11, {2, 1})).said(0, {}));
        const iso::IsoLevel level = load(shell, "levels/caves/a.json");
        QCOMPARE(level.tiles[level.ground.at({10, 5}) - 1].place, IVec2(1, 1));
        QCOMPARE(level.tiles[level.ground.at({11, 5}) - 1].place, IVec2(2, 1));
        QCOMPARE(level.objects.size(), iso::asIso(*valueOf(starterLevel(level.mode()))).objects.size() + 2);
        QVERIFY(!hasErrors(checkLevel(level)) && shell.read("levels/caves/a.json").contains(R"("../../../hero.png")"));
    }

    static void aRealConflictIsListedAndTheLevelOpens() {
        Shell shell;
        QVERIFY(mergeBranches(shell, addAndPaint(10, {1, 1}), addAndPaint(10, {2, 1}))
                    .said(1, {"levels/caves/a.json: ground: ", "10, 5"}));
        const Ran checked = shell.run({"check", "levels"});
        QVERIFY(checked.status == 1 && checked.out.contains("a.json: ground: error: Merge conflict"));
    }

    static void checkTakesAFolderWithItsLibraries() {
        const Shell shell;
        QVERIFY(shell.run({"check", "."}).said(2, {"no levels"}));
        shell.write("package.json", "{}");
        shell.write(
            "lib.json",
            R"({"format": "triptych-library", "version": 1, "mode": "iso", "tilesets": [{"id": "x", "image": "gone.png"}]})");
        shell.prepare({"new", "iso", "a.json", "--set", R"(libraries=[{"file": "lib.json"}])", "--set",
                       "tilesets.0.image=lost.png"});
        QCOMPARE(shell.run({"playtest", "a.json", "--record", "r.json"}).status, 1);
        const Ran ran = shell.run({"check", "."});
        QVERIFY2(ran.out.contains("a.json: lib.json: tilesets.x.image: error") &&
                     ran.out.contains("a.json: tilesets[0].image: error"),
                 ran.out);
        QCOMPARE(shell.run({"check", "--json", "."}).json()["files"].toArray().size(), 2);
        QVERIFY(shell.run({"playtest", "lib.json"}).said(2, {"library"}));
        QVERIFY(shell.run({"convert", "a.json", "b.json", "--set", "tilesets.x.margin=2"}).said(2, {"lib.json"}));
        shell.write("lib.json",
                    R"({"format": "triptych-level", "version": 1, "mode": "iso", "libraries": [{"file": "a.json"}]})");
        QVERIFY(shell.run({"check", "a.json"}).out.contains("not a library"));
        shell.prepare({"replay", "r.json"});
    }

    static void anExportHoldsAllThatTheLevelNeeds_data() { addModeRows(); }
    static void anExportHoldsAllThatTheLevelNeeds() {
        QFETCH(QString, mode);
        const Shell shell;
        shell.prepare({"new", mode, "a.json"});
        const std::shared_ptr<Level> level = valueOf(loadLevel(shell.path("a.json")))->clone();
        const std::shared_ptr<Level> library = level->clone();
        library->isLibrary = true;
        useLibrary(*level, {shell.path("lib.json").toStdString()}, *library);
        QVERIFY(saveLevel(*library, shell.path("lib.json")) && saveLevel(*level, shell.path("a.json")));
        const QByteArray played = shell.run({"playtest", "a.json", "--json"}).out;
        shell.prepare({"export", "a.json", "out"});
        QVERIFY(QDir(shell.path(".")).rename("out", "moved") && QFile::remove(shell.path("lib.json")));
        QVERIFY(!shell.read("moved/a.json").contains("builtin:"));
        shell.prepare({"check", "moved/a.json"});
        QCOMPARE(shell.run({"playtest", "moved/a.json", "--json"}).out, played);
        const QJsonObject sounds = QJsonDocument::fromJson(shell.read("moved/a.data.json"))["sounds"].toObject();
        QCOMPARE(sounds.size(), countOf(level->mode().cues()));
        for (const auto& name : sounds)
            QVERIFY(shell.read("moved/" + name.toString()).startsWith("RIFF") &&
                    shell.read("moved/" + name.toString()).size() > 1000);
    }

    static void galagasSpawnsAndPathsAreThoseOfTheGame() {
        const Shell shell;
        shell.prepare({"new", "galaga", "a.json"});
        shell.prepare({"export", "a.json", "out"});
        const QJsonDocument data = QJsonDocument::fromJson(shell.read("out/a.data.json"));
        const LevelPtr level = valueOf(loadLevel(shell.path("a.json")));
        const auto& campaign = static_cast<const galaga::GalagaLevel&>(*level);
        const QJsonArray spawns = data["stages"][0]["spawns"].toArray();
        QCOMPARE(spawns.size(), campaign.stages[0].slots.size());
        QCOMPARE(spawns[0]["time"].toDouble(), campaign.stages[0].waves[0].start);
        QVERIFY(std::ranges::any_of(spawns, [](const QJsonValue& spawn) { return spawn["mirrored"].toBool(); }));
        const QJsonValue path = data["paths"][0];
        const QJsonArray points = path["points"].toArray();
        const auto pointAt = [&](qsizetype index) {
            return Vec2(points[index][0].toDouble(), points[index][1].toDouble());
        };
        QVERIFY(glm::distance(pointAt(0), campaign.paths[0].points[0].at) < 0.01);
        for (qsizetype index = 1; index < points.size(); ++index)
            QVERIFY(std::abs(glm::distance(pointAt(index - 1), pointAt(index)) - 4) < 0.3);
        QVERIFY(!QImage(shell.path("out/" + data["enemies"][spawns[0]["type"].toString()][0].toString())).isNull());
    }

    static void aRacesCourseIsTheOneThatSeedsPrints() {
        const Shell shell;
        shell.prepare({"new", "race", "a.json", "--set", "seed=7"});
        shell.prepare({"export", "a.json", "out"});
        const QJsonDocument data = QJsonDocument::fromJson(shell.read("out/a.data.json"));
        const QJsonValue course =
            shell.run({"seeds", "a.json", "--from", "7", "--count", "1", "--json"}).json().value("courses")[0];
        QVERIFY(!data["gates"].toArray().isEmpty() && data["gates"] == course["gates"] &&
                data["islands"] == course["islands"]);
    }

    static void anExportReplacesOnlyItsOwnFilesAndStaysInItsFolder() {
        const Shell shell;
        QVERIFY(QDir(shell.path(".")).mkpath("deep/out/art"));
        shell.write("deep/out/art/meadow.png", "theirs");
        shell.write("secret.txt", "secret");
        shell.prepare({"new", "iso", "a.json", "--set", R"(values={"key": {"file": "secret.txt"}})"});
        shell.prepare({"new", "galaga", "b.json", "--set", "enemyTypes.0.id=../../../x"});
        QVERIFY(shell.run({"export", "a.json", "deep/out"}).said(0, {"secret.txt", "not copied"}));
        QCOMPARE(shell.run({"export", "b.json", "deep/out"}).status, 1);
        shell.write("deep/out/art/props.png", "painted over");
        shell.prepare({"export", "a.json", "deep/out"});
        QCOMPARE(shell.read("deep/out/art/meadow.png") + shell.read("deep/out/art/props.png"), "theirspainted over");
        shell.prepare({"check", "deep/out/a.json"});
        for (QDirIterator all(shell.path("."), QDir::Files, QDirIterator::Subdirectories); all.hasNext();)
            QVERIFY(all.next().contains("/deep/out/") ? shell.read(all.filePath()) != "secret"
                                                      : !all.fileName().endsWith(".png"));
        shell.write("deep/out/a.json", "edited by hand");
        QVERIFY(shell.run({"export", "a.json", "deep/out"}).said(2, {"a.json", "not an unchanged export"}));
    }

    static void theSchemaAndTheReferenceAreUpToDate() {
        const Shell shell;
        QVERIFY2(shell.run({"schema"}).out == shell.read(TRIPTYCH_SOURCE_DIR "/docs/triptych.schema.json"),
                 "Run ./dev reference.");
        QVERIFY2(shell.run({"schema", "--markdown"}).out == shell.read(TRIPTYCH_SOURCE_DIR "/docs/reference.md"),
                 "Run ./dev reference.");
    }
};

TRIPTYCH_SUITE(TeamCommands)

} // namespace triptych::test

#include "team_commands_test.moc"

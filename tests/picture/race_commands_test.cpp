#include "runtime/modes/race/course.h"
#include "tests/picture/program.h"

#include <QImage>

namespace triptych::test {

/// What the commands do that is particular to races. CommandsTest has what they do for every mode.
class RaceCommandsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Shell> shell_;

    [[nodiscard]] QJsonArray courses(const QStringList& options) const {
        return shell_->run(QStringList{"seeds", "a.json", "--json"} + options).json()["courses"].toArray();
    }
    void set(const QStringList& settings) const {
        QStringList command{"convert", "a.json", "a.json"};
        for (const QString& setting : settings)
            command << "--set" << setting;
        shell_->prepare(command);
    }

private Q_SLOTS:
    void init() {
        shell_ = std::make_unique<Shell>();
        shell_->prepare({"new", "race", "a.json", "--set", "seed=7", "--set", "rules.laps=1"});
    }

    void seedsAreRankedByWhatIsWanted() {
        const QJsonArray found = courses({"--want", "length=1200..1300", "--want", "Turns=7", "--best", "3"});
        QCOMPARE(found.size(), 3);
        for (const auto& item : found) {
            const QJsonObject course = item.toObject();
            QVERIFY(course["turns"] == 7 && std::abs(course["length"].toDouble() - 1250) <= 50);
            QCOMPARE(course["gates"], courses({"--from", course["seed"].toString()}).at(0)["gates"]);
        }
        QVERIFY(shell_->run({"seeds", "a.json", "--want", "width=3"}).said(2, {"length, lap, turns"}));
    }

    void aThresholdFailsALevelThatIsTooHard() {
        QVERIFY(shell_->run({"playtest", "a.json", "--skill", "all", "--min-wins", "100", "--csv", "runs.csv"})
                    .said(0, {}));
        QVERIFY(shell_->read("runs.csv").count("\nexpert,1,won,") == 1);
        shell_->prepare({"new", "galaga", "hard.json", "--set", "ship.lives=1", "--set", "ship.speed=20"});
        QVERIFY(shell_->run({"playtest", "hard.json", "--skill", "novice", "--runs", "9", "--min-wins", "80"})
                    .said(1, {"--min-wins asks for 80%"}));
    }

    void theFileHoldsNoGeometry() {
        const qsizetype size = shell_->read("a.json").size();
        set({"course.gates=24", "course.islands=40"});
        QCOMPARE(shell_->read("a.json").size(), size + 2);
    }

    void seedsGivesTheCoursesThatArePlayed() {
        set({"course.gates=11", "course.gateWidth=14"});
        race::RaceLevel level;
        level.course = {.gates = 11, .gateWidth = 14};
        // More than are worked out at once.
        const QJsonArray all = courses({"--from", "40", "--count", "600"});
        QCOMPARE(all.size(), 600);
        for (int index = 0; index < 600; ++index) {
            level.seed = {toIndex(40 + index)};
            const race::Course course(level);
            QJsonArray gates;
            for (const race::Gate& gate : course.gates)
                gates << QJsonObject{{"x", gate.at().x},
                                     {"z", gate.at().y},
                                     {"dirX", gate.facing.x},
                                     {"dirZ", gate.facing.y},
                                     {"width", 14}};
            QJsonArray islands;
            for (const race::Island& island : course.islands) {
                QJsonArray outline;
                for (const Vec2 corner : island.outline)
                    outline << QJsonValue(QJsonArray{corner.x, corner.y});
                islands << QJsonObject{{"outline", outline}};
            }
            const QJsonObject expected{{"seed", QString::number(40 + index)}, {"gates", gates}, {"islands", islands}};
            QCOMPARE(all[index].toObject(), expected);
        }
    }

    void seedsStartsFromTheLevelsOwnAndKeepsWhatIsPinned() {
        QCOMPARE(courses({}), courses({"--from", "7", "--count", "1"}));
        const QByteArrayList lines = shell_->run({"seeds", "a.json", "--count", "2"}).out.split('\n');
        QVERIFY(lines.size() == 3 && lines[0].startsWith("seed 7: ") && lines[1].contains("8 gates, 8 islands"));
        shell_->write("a.json", doubleQuoted("{'format': 'triptych-level', 'version': 1, 'mode': 'race', "
                                             "'gateEdits': [{'id': 'start', 'at': [200, 10]}]}")
                                    .c_str());
        const QJsonArray all = courses({"--count", "20"});
        QCOMPARE(all.size(), 20);
        for (const auto& course : all)
            QCOMPARE(course.toObject().value("gates")[0]["x"], 200);
    }

    void seedsRefusesWhatMakesNoSense() {
        for (const char* count : {"0", "-1", "many"})
            QVERIFY(shell_->run({"seeds", "a.json", "--count", count}).said(2, {"count"}));
        QVERIFY(shell_->run({"seeds", "a.json", "--from", "-1"}).said(2, {"from"}));
        QVERIFY(shell_->run({"seeds", "missing.json"}).said(2, {"missing.json"}));
        shell_->prepare({"new", "galaga", "other.json"});
        QVERIFY(shell_->run({"seeds", "other.json"}).said(2, {"other.json", "no course"}));
    }

    void impossibleSettingsAreReported() {
        set({"course.clearance=300", "course.islandSize=10"});
        const Ran checked = shell_->run({"check", "a.json", "--json"});
        QCOMPARE(checked.status, 1);
        const QJsonValue problem = checked.json().value("files")[0]["problems"][0];
        QCOMPARE(problem["where"], "course.islands");
        QVERIFY(problem["message"].toString().contains("cannot be met"));
        const Ran listing = shell_->run({"seeds", "a.json", "--count", "3", "--json"});
        QVERIFY(listing.said(1, {"3 of the 3"}));
        QCOMPARE(listing.json()["courses"].toArray().size(), 3);
        QVERIFY(shell_->run({"new", "race", "b.json", "--set", "course.gates=2"}).said(2, {"course.gates"}));
        QVERIFY(shell_->run({"convert", "a.json", "b.json", "--set", "generator=2"}).said(2, {"generator"}));
    }

    void aCourseThatCannotBeFinishedTimesOutAndReplays() {
        shell_->write("a.json", doubleQuoted("{'format': 'triptych-level', 'version': 1, 'mode': 'race', "
                                             "'gateEdits': [{'id': 'gate', 'order': 0.125, 'at': [200, 0]}], "
                                             "'islandEdits': [{'id': 'rock', 'at': [200, 0], 'radius': 50}]}")
                                    .c_str());
        QVERIFY(shell_->run({"check", "a.json"}).out.contains("cannot finish"));
        const Ran ran = shell_->run({"playtest", "a.json", "--json", "--record", "r.json"});
        QCOMPARE(ran.json().value("runs")[0]["outcome"], "timeout");
        QCOMPARE(shell_->run({"replay", "r.json", "--json"}).json().value("verified"), true);
    }

    void aReplayMindsTheWindButNotTheHour() {
        shell_->prepare({"playtest", "a.json", "--record", "r.json"});
        set({"sea.timeOfDay=6"});
        QVERIFY(shell_->run({"replay", "r.json", "--level", "a.json"}).said(0, {}));
        set({"sea.wind=10"});
        QVERIFY(shell_->run({"replay", "r.json", "--level", "a.json"}).said(1, {"another level"}));
    }

    void renderShowsTheSeedsCourse() {
        const auto rendered = [&] {
            shell_->prepare({"render", "a.json", "a.png", "--scale", "0.25"});
            return QImage(shell_->path("a.png"));
        };
        const QImage first = rendered();
        QCOMPARE(rendered(), first);
        set({"seed=8"});
        QVERIFY(rendered() != first);
    }
};

TRIPTYCH_SUITE(RaceCommandsTest)

} // namespace triptych::test

#include "race_commands_test.moc"

#include "tests/runtime/iso_yard.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace triptych::test {

class LevelFileTest : public QObject {
    Q_OBJECT

    static std::string isoFile(const std::string& members) {
        return doubleQuoted("{'format': 'triptych-level', 'version': 1, 'mode': 'iso', " + members + "}");
    }
    static LevelPtr read(const std::string& text, const std::string& folder = "/game/levels") {
        return valueOf(readLevel(text, folder, allModes()));
    }
    static std::string written(const Level& level) { return writeLevel(level, "/game/levels"); }
    static iso::IsoLevel island() { return iso::asIso(*valueOf(starterLevel(iso::IsoLevel().mode()))); }

    static int linesOnlyIn(const Level& level, const Level& other) {
        QByteArrayList lines = QByteArray::fromStdString(written(level)).split('\n');
        for (const QByteArray& line : QByteArray::fromStdString(written(other)).split('\n'))
            lines.removeOne(line);
        return countOf(lines);
    }

private Q_SLOTS:
    void theSmallestLevelIsWrittenCanonically() {
        const LevelPtr level = read(isoFile("'name': 'Harbour', 'seed': '18446744073709551615', 'width': 3, "
                                            "'height': 2, 'elevation': [[0, 0, 1], [0, 2, 2]]"));
        QVERIFY(!hasErrors(checkLevel(*level)));
        QCOMPARE(QString::fromStdString(written(*level)),
                 QString::fromStdString(doubleQuoted("{\n"
                                                     "  'format': 'triptych-level',\n"
                                                     "  'version': 1,\n"
                                                     "  'mode': 'iso',\n"
                                                     "  'name': 'Harbour',\n"
                                                     "  'seed': '18446744073709551615',\n"
                                                     "  'width': 3,\n"
                                                     "  'height': 2,\n"
                                                     "  'collectAll': false,\n"
                                                     "  'player': {\n"
                                                     "    'speed': 4,\n"
                                                     "    'stepHeight': 1,\n"
                                                     "    'jumpHeight': 2.4,\n"
                                                     "    'headroom': 2,\n"
                                                     "    'lives': 0\n"
                                                     "  },\n"
                                                     "  'look': {\n"
                                                     "    'cellWidth': 64,\n"
                                                     "    'cellHeight': 32,\n"
                                                     "    'elevationStep': 16,\n"
                                                     "    'baseSteps': 0,\n"
                                                     "    'shadeEdges': true,\n"
                                                     "    'background': '#1c2536'\n"
                                                     "  },\n"
                                                     "  'elevation': [\n"
                                                     "    [0, 0, 1],\n"
                                                     "    [0, 2, 2]\n"
                                                     "  ]\n"
                                                     "}\n")));
    }

    void randomLevelsComeBackTheSame() {
        Random random({1});
        for (int round = 0; round < 30; ++round) {
            iso::IsoLevel level = wildYard(random).level;
            level.name = "섬 \"%1\" \\ \n\t🏝";
            level.seed = {random.bits()};
            const std::string text = written(level);
            QVERIFY(read(text)->sameAs(level));
            QCOMPARE(written(*read(text)), text);
            QCOMPARE(QJsonDocument::fromJson(text.c_str())["name"].toString().toStdString(), level.name);
        }
    }

    void anEditChangesOnlyItsOwnLine() {
        const iso::IsoLevel before = island();
        const std::vector<std::function<void(iso::IsoLevel&)>> edits{
            [](iso::IsoLevel& level) { raiseCell(level, {9, 9}, 100); },
            [](iso::IsoLevel& level) { level.objects.edit(5).position.x += 0.25; },
            [](iso::IsoLevel& level) { level.player.speed = 5; },
        };
        for (const auto& edit : edits) {
            iso::IsoLevel after = before;
            edit(after);
            QCOMPARE(linesOnlyIn(after, before), 1);
            QCOMPARE(linesOnlyIn(before, after), 1);
        }
        iso::IsoLevel after = before;
        after.objects.remove(5);
        QCOMPARE(linesOnlyIn(after, before), 0);
        QCOMPARE(linesOnlyIn(before, after), 1);
    }

    void theLargestSeedIsReadAsTextOrNumber() {
        QCOMPARE(read(isoFile("'seed': '18446744073709551615'"))->seed.value, UINT64_MAX);
        QCOMPARE(read(isoFile("'seed': 18446744073709551615"))->seed.value, UINT64_MAX);
    }

    void untidyFilesReadAsTheCleanOne() {
        const std::string size = "'width': 2, 'height': 1, ";
        const std::string grid = "'elevation': [[0, 3]], ";
        const std::string lists = "'tilesets': [{'image': 'art/a.png'}], 'objectTypes': [{'role': 'goal'}]";
        const std::string clean = isoFile(size + grid + lists);
        const std::vector<std::string> untidy{
            "\xef\xbb\xbf" + clean,
            isoFile(size + "\r\n\t" + grid + "\r\n" + lists) + "\r\n",
            doubleQuoted("{" + lists + ", " + grid + size + "'mode': 'iso', 'version': 1, 'format': 'triptych-level'}"),
            doubleQuoted("{'Format': 'Triptych-Level', 'VERSION': 1.0, 'Mode': 'ISO', " + size + grid + lists + "}"),
            isoFile("'Width': 2, 'HEIGHT': 1, " + grid +
                    "'TileSets': [{'Image': 'art/a.png'}], 'objecttypes': [{'role': 'Goal'}]"),
            "// a note\n" + isoFile(size + "/* another */" + grid + lists),
            isoFile("'width': 2.0, 'height': 1e0, 'elevation': [[-0.0, 3.0]], " + lists),
            isoFile(size + grid + "'tilesets': [{'image': '.\\\\art\\\\a.png'}], 'objectTypes': [{'role': 'goal'}]"),
            isoFile(size + grid + "'ground': [[0, 0]], 'layers': [], " + lists),
        };
        for (const std::string& text : untidy)
            QVERIFY2(written(*read(text)) == written(*read(clean)), text.c_str());
    }

    void unknownKeysAreKeptAndWarnedOf() {
        const LevelPtr level = read(isoFile("'studio': {'tags': [1, 2], 'more': [-1, 0.5, null, 'x']}, "
                                            "'player': {'sped': 9}, 'tileset': 2"));
        const std::string text = written(*level);
        QVERIFY(mentions(text, doubleQuoted("'studio': {'tags': [1, 2], 'more': [-1, 0.5, null, 'x']}")));
        QVERIFY(mentions(text, doubleQuoted("'sped': 9")));
        QCOMPARE(written(*read(text)), text);
        QVERIFY(read(text)->sameAs(*level));
        QVERIFY(!read(isoFile("'studio': 1"))->sameAs(*read(isoFile("'studio': 2"))));

        const Problems problems = checkLevel(*level);
        QVERIFY(!hasErrors(problems));
        const auto warning = [&](const std::string& where) {
            const auto found = std::ranges::find(problems, where, &Problem::where);
            return found == problems.end() ? "" : found->message.str();
        };
        QVERIFY(mentions(warning("studio"), "kept"));
        QVERIFY(mentions(warning("player.sped"), doubleQuoted("'speed'?")));
        QVERIFY(mentions(warning("tileset"), doubleQuoted("'tilesets'?")));
    }

    void badFilesGiveThePlaceAndTheCause() {
        const std::string twoByTwo = "'width': 2, 'height': 2, ";
        const std::vector<std::array<std::string, 3>> cases{
            {"", "line 1", "empty"},
            {"\x89PNG\r\n", "line 1, column 1", "not valid JSON"},
            {std::string("\xff\xfe{\0", 4), "line 1", "UTF-16"},
            {isoFile("\n'width': 2\n'height': 2"), "line 3", "not valid JSON"},
            {isoFile("\n\n'width': 2,\n"), "line 4, column 1", "no comma"},
            {isoFile("\n<<<<<<< HEAD\n"), "line 2", "conflict"},
            {isoFile("'name': 'x'").substr(0, 40), "line 1", "cut short"},
            {isoFile("'name': '\xe9'"), "line 1", "UTF-8"},
            {isoFile("'width': 1e999"), "line 1", "overflow"},
            {isoFile("'width': 2") + "\n{}", "line 2", "not valid JSON"},
            {isoFile("'width': 2") + std::string("\n\0{}", 4), "line 2", "zero byte"},
            {"[1, 2]", "$", "expected an object, found a list"},
            {"{}", "format", "not a Triptych level"},
            {doubleQuoted("{'format': 'triptych-level', 'version': 2}"), "version", "newer"},
            {doubleQuoted("{'format': 'triptych-level', 'version': '1'}"), "version", "whole number"},
            {doubleQuoted("{'format': 'triptych-level', 'version': 1, 'mode': 'golf'}"), "mode", "modes are: iso"},
            {isoFile("'width': 4097"), "width", "from 1 to 4096, found 4097"},
            {isoFile("'width': 2.5"), "width", "whole number"},
            {isoFile("'width': 2, 'Width': 3"), "Width", "twice"},
            {isoFile("'version': 2"), "version", "twice"},
            {isoFile("'seed': -1"), "seed", "18446744073709551615"},
            {isoFile("'seed': 18446744073709551616"), "seed", "18446744073709551615"},
            {isoFile("'name': null"), "name", "found null"},
            {isoFile("'player': {'speed': 'fast'}"), "player.speed", "from 0.5 to 12"},
            {isoFile("'look': {'background': 'red'}"), "look.background", "#rrggbb"},
            {isoFile("'objects': [{}, {'position': [1]}]"), "objects[1].position", "[x, y]"},
            {isoFile("'objectTypes': [{'role': 'boss'}]"), "objectTypes[0].role", "scenery, start, goal, pickup"},
            {isoFile(twoByTwo + "'elevation': [[0, 0], [0]]"), "elevation[1]", "1 numbers, but the width is 2"},
            {isoFile(twoByTwo + "'elevation': [[0, 0]]"), "elevation", "1 rows, but the height is 2"},
            {isoFile(twoByTwo + "'elevation': [0, 0]"), "elevation", "list of rows"},
            {isoFile(twoByTwo + "'elevation': [[0, 0], [0, 256]]"), "elevation[1][1]", "from 0 to 255, found 256"},
            {isoFile(twoByTwo + "'layers': [{'tiles': [[0, -1], [0, 0]]}]"), "layers[0].tiles[0][1]", "found -1"},
            {isoFile("'deep': " + std::string(100'000, '[')), "deep", "nested more than 64"},
        };
        for (const auto& [text, place, cause] : cases) {
            const Result<LevelPtr> level = readLevel(text, {}, allModes());
            QVERIFY2(!level, cause.c_str());
            QVERIFY2(level.error().place.starts_with(place) && mentions(level.error().cause.str(), cause),
                     level.error().message().c_str());
        }
    }

    void aDamagedFileIsRefusedOrReadsAsALevelThatPlays() {
        Random random({1});
        const std::string clean = written(wildYard(random).level);
        constexpr std::string_view letters = "0123456789-.,\"[]{}ae ";
        int readable = 0;
        for (int round = 0; round < 600; ++round) {
            std::string text = clean;
            const auto at = toIndex(random.below(countOf(text)));
            text[at] = letters[toIndex(random.below(countOf(letters)))];
            const Result<LevelPtr> level = readLevel(text, "/game/levels", allModes());
            if (!level) {
                QVERIFY(!level.error().place.empty());
                continue;
            }
            ++readable;
            checkLevel(**level);
            hop(*(*level)->mode().start(*level, {}), alongX, 10);
            QVERIFY(read(written(**level))->sameAs(**level));
        }
        QVERIFY(readable > 50);
    }

    void settingsReachFieldsAndItems() {
        const std::vector<std::string> settings{"name=1.5=x",
                                                "seed=18446744073709551615",
                                                "Player.Speed=6.5",
                                                "look.background=#102030",
                                                "collectAll=true",
                                                "objects.0.position=[1, 2.5]",
                                                "objectTypes.oak.role=pickup",
                                                "tilesets.props.image=a.png"};
        const iso::IsoLevel level = iso::asIso(*valueOf(withSettings(island(), settings, "/here")));
        QCOMPARE(level.name, "1.5=x");
        QCOMPARE(level.seed.value, UINT64_MAX);
        QCOMPARE(level.player.speed, 6.5);
        QCOMPARE(level.look.background, Colour::rgb(0x102030));
        QVERIFY(level.collectAll);
        QCOMPARE(level.objects[0].position, Vec2(1, 2.5));
        QCOMPARE(level.objectTypes.find({"oak"})->role, iso::Role::Pickup);
        QCOMPARE(level.tilesets[1].image.path, "/here/a.png");
    }

    void badSettingsSayWhatIsWrong() {
        for (const auto& [setting, cause] : {std::pair("width", "PATH=VALUE"),
                                             {"=1", "no key"},
                                             {"player.sped=1", "the keys are speed"},
                                             {"width.x=1", "no key"},
                                             {"width=0", "from 1 to 4096"},
                                             {"seed=x", "whole number"},
                                             {"objects.9999.type=x", "no item"},
                                             {"objects.-1.type=x", "no item"}}) {
            const Result<LevelPtr> level = starterLevel(iso::IsoLevel().mode(), {setting});
            QVERIFY2(!level, setting);
            QVERIFY2(mentions(level.error().message(), setting) && mentions(level.error().message(), cause), setting);
        }
    }

    void imagePathsFollowTheLevelToAnotherFolder() {
        const LevelPtr level =
            read(isoFile("'tilesets': [{'image': '../art/숲 1.png'}, {'image': 'builtin:iso/props'}]"));
        QCOMPARE(iso::asIso(*level).tilesets[0].image.path, "/game/art/숲 1.png");
        QVERIFY(mentions(writeLevel(*level, "/game"), doubleQuoted("'art/숲 1.png'")));
        QVERIFY(mentions(writeLevel(*level, "/else/where/"), doubleQuoted("'../../game/art/숲 1.png'")));
        QVERIFY(mentions(writeLevel(*level, "/else"), doubleQuoted("'builtin:iso/props'")));
    }

    void onlyEditsThatAffectPlayChangeTheFingerprint() {
        const auto after = [](const char* setting) {
            return playFingerprint(*valueOf(withSettings(island(), {setting}, {})));
        };
        QCOMPARE(after("name=Other"), playFingerprint(island()));
        QCOMPARE(after("look.cellWidth=32"), playFingerprint(island()));
        QVERIFY(after("objectTypes.oak.radius=1") != playFingerprint(island()));
    }

    void theSchemaGivesTypesRangesAndDefaults() {
        const QJsonDocument schema = QJsonDocument::fromJson(levelSchema(allModes()).c_str());
        QCOMPARE(schema["oneOf"].toArray().size(), 2 * countOf(allModes()));
        const QJsonValue keys = schema["oneOf"][0]["properties"];
        QCOMPARE(keys["mode"]["const"].toString(), "iso");
        QCOMPARE(keys["width"]["maximum"].toInt(), 4096);
        QCOMPARE(keys["player"]["properties"]["jumpHeight"]["default"].toDouble(), 2.4);
        QCOMPARE(keys["elevation"]["items"]["items"]["type"].toString(), "integer");
        QCOMPARE(keys["objectTypes"]["items"]["properties"]["role"]["enum"][2].toString(), "goal");
        for (const QString& key : QJsonDocument::fromJson(written(island()).c_str()).object().keys())
            QVERIFY2(keys[key].isObject() || schema["properties"][key].isObject(), qPrintable(key));
    }
};

TRIPTYCH_SUITE(LevelFileTest)

} // namespace triptych::test

#include "level_file_test.moc"

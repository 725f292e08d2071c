#include "editor/document/files.h"
#include "editor/modes/iso/tiled/tile_data.h"
#include "runtime/modes/iso/game.h"
#include "tests/picture/tiled_cases.h"

#include <QDir>
#include <QStringEncoder>
#include <QtEndian>

namespace triptych::test {

using namespace iso;

/// What an import makes of each part of Tiled's formats.
class TiledReading : public QObject {
    Q_OBJECT

    static QByteArray json(const QString& members) {
        return QByteArray::fromStdString(
            doubleQuoted(("{'orientation': 'isometric', 'width': 2, 'height': 2, 'tilewidth': 32, 'tileheight': 16, " +
                          members + '}')
                             .toStdString()));
    }
    static QString packed(const char* method) {
        const std::array<quint32_le, 4> tiles{quint32_le(1), quint32_le(2), quint32_le(0), quint32_le(0x80000003)};
        const QByteArray bytes(reinterpret_cast<const char*>(tiles.data()), sizeof tiles);
        return (*method != 0 ? tiled::compressed(bytes, method) : bytes).toBase64();
    }
    static QString layerWith(const QString& data) {
        return sheetTileset() + "<layer name='Floor' width='2' height='2'>" + data + "</layer>";
    }
    static QString jsonLayerWith(const QString& data) {
        return "'tilesets': [{'firstgid': 1, 'name': 'Sheet', 'image': 'sheet.png', 'tilewidth': 32, 'tileheight': "
               "48}], "
               "'layers': [{'type': 'tilelayer', 'name': 'Floor', 'width': 2, 'height': 2, " +
               data + "}]";
    }
    static IsoLevel imported(const TiledPeer& peer, const QByteArray& map) {
        peer.write("map.tmx", map);
        return peer.import("map.tmx");
    }

private Q_SLOTS:
    void everyEncodingGivesTheSameLevel() {
        const TiledPeer peer;
        const QByteArray plain = tmx({2, 2}, layerWith("<data encoding='csv'>\n1,2,\n0,2147483651\n</data>"));
        const IsoLevel level = imported(peer, plain);
        QCOMPARE(level.tiles[level.ground.at({1, 1}) - 1], (TileRef{{"tiled-sheet"}, {2, 0}, true}));
        QStringEncoder utf16(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom);
        std::vector<QByteArray> others{
            tmx({2, 2}, layerWith("<data><tile gid='1'/><tile gid='2'/><tile/><tile gid='2147483651'/></data>")),
            json(jsonLayerWith("'data': [1, 2, 0, 2147483651]")),
            "\xef\xbb\xbf" + QByteArray(plain).replace("\n", "\r\n"), utf16(QString(plain).replace("UTF-8", "UTF-16")),
            QByteArray(plain)
                .replace("<map", "<!DOCTYPE map SYSTEM 'map.dtd'><!-- old --><map")
                .replace("'sheet.png", "'.\\SHEET.PNG")};
        for (const char* method : {"", "zlib", "gzip", "zstd"}) {
            others.push_back(tmx({2, 2}, layerWith(QString("<data encoding='base64' compression='%1'>\n   %2\n</data>")
                                                       .arg(method, packed(method)))));
            others.push_back(json(jsonLayerWith(
                QString("'encoding': 'base64', 'compression': '%1', 'data': '%2'").arg(method, packed(method)))));
        }
        for (const QByteArray& other : others)
            QCOMPARE(peer.bytesOf(imported(peer, other)), peer.bytesOf(level));
    }

    void tiledsOwnJsonGivesTheSameLevelAsItsXml() {
        if (!TiledPeer::installed())
            QSKIP("Tiled is not installed.");
        const TiledPeer peer;
        for (const char* name :
             {"groups", "objects", "collection", "images", "animation", "infinite", "margin and key"}) {
            peer.write("first.tmx", drawingCases()[name]);
            peer.resave("first.tmx", "map.tmx");
            peer.resave("map.tmx", "map.tmj");
            QCOMPARE(peer.bytesOf(peer.import("map.tmj")).split('\n'),
                     peer.bytesOf(peer.import("map.tmx")).split('\n'));
        }
    }

    void stackedLayersBecomeElevation() {
        const TiledPeer peer;
        for (const bool hollow : {false, true}) {
            const IsoLevel level = imported(peer, stackedHills(hollow));
            level.cells().forEach([&](IVec2 cell) { QCOMPARE(level.elevation.at(cell), hillAt(cell)); });
            QCOMPARE(level.look.elevationStep, 8);
            // The trees stand on the ground, and go up and down with it.
            QCOMPARE(level.layers.size(), 1);
            QVERIFY(level.layers[0].followsGround && !level.sideMaterials.empty());
            QCOMPARE(QString::fromStdString(listed(checkLevelAndFiles(level).problems)).count('\n'),
                     2); // no start, no goal
        }
        for (const char* name : {"stacked art that overlaps", "stacked over water", "stacked with a decoration"}) {
            const IsoLevel level = imported(peer, drawingCases()[name]);
            level.cells().forEach([&](IVec2 cell) { QVERIFY2(level.elevation.at(cell) == hillAt(cell), name); });
        }
        const IsoLevel level = imported(peer, drawingCases()["blocks on a floor"]);
        level.cells().forEach([&](IVec2 cell) { QCOMPARE(level.elevation.at(cell), std::min(2, hillAt(cell))); });
        // The block in the air is a floor of its own.
        QVERIFY(level.layers.size() == 1 && level.aloft(0) && level.layers[0].height == 2 &&
                level.layers[0].tiles.at({7, 5}) != 0);
    }

    void terrainsOfEveryAgePaint_data() {
        QTest::addColumn<QByteArray>("map");
        const auto with = [](const QString& terrains) { return tmx({2, 2}, sheetTileset(terrains)); };
        QTest::newRow("1.0") << with("<terraintypes><terrain name='A' tile='0'/><terrain name='B' "
                                     "tile='1'/></terraintypes><tile id='9' terrain='0,1,,1'/>");
        QTest::newRow("1.1") << with("<wangsets><wangset name='S'><wangcornercolor name='A' "
                                     "color='#ff0000'/><wangcornercolor name='B' color='#00ff00'/>"
                                     "<wangtile tileid='9' wangid='0x10002020'/></wangset></wangsets>");
        QTest::newRow("1.5") << with("<wangsets><wangset name='S' type='corner'><wangcolor name='A' "
                                     "color='#ff0000'/><wangcolor name='B' color='#00ff00'/>"
                                     "<wangtile tileid='9' wangid='0,2,0,2,0,0,0,1'/></wangset></wangsets>");
        QTest::newRow("mixed") << with("<wangsets><wangset name='S' type='mixed'><wangcolor name='A' "
                                       "color='#ff0000'/><wangcolor name='B' color='#00ff00'/>"
                                       "<wangtile tileid='9' wangid='1,2,2,2,0,0,0,1'/></wangset></wangsets>");
        QTest::newRow("old JSON") << json(
            "'layers': [], 'tilesets': [{'firstgid': 1, 'image': 'sheet.png', 'tilewidth': 32, 'tileheight': 48, "
            "'terrains': [{'name': 'A'}, {'name': 'B'}], 'tiles': {'9': {'terrain': [0, 1, -1, 1]}}}]");
    }
    void terrainsOfEveryAgePaint() {
        QFETCH(QByteArray, map);
        const TerrainSet set = imported(TiledPeer(), map).tilesets[0].terrainSets[0];
        QCOMPARE(set.terrains[1].name, "B");
        QCOMPARE(set.marksOf({1, 1}), (Marks{1, 2, 2, 0}));
    }

    void propertiesBecomeFieldsAndTheRestIsKept() {
        const TiledPeer peer;
        QDir(peer.path({})).mkdir("parts");
        peer.write("parts/set.tsx",
                   "<tileset name='Set' tilewidth='32' tileheight='48'><image source='../sheet.png'/></tileset>");
        peer.write(
            "parts/chest.tx",
            "<template><tileset firstgid='7' source='set.tsx'/><object name='Chest' type='Loot' gid='17'><properties>"
            "<property name='gold' type='int' value='5'/><property name='sound' type='file' "
            "value='open.wav'/></properties></object></template>");
        peer.write("map.tmx", tmx({4, 4}, R"(<properties><property name='story'>two
lines</property><property name='rain' type='bool' value='true'/><property name='fog' type='color' value='#80112233'/>
<property name='sky' type='color' value='#ff112233'/><property name='boss' type='object' value='8'/>
<property name='mood' propertytype='Mood' value='calm'/>
<property name='stats' type='class' propertytype='Stats'><properties><property name='hp' type='float' value='1.5'/></properties></property></properties>
<objectgroup name='Things' parallaxx='0.5'><object id='8' template='parts/chest.tx' x='16' y='32'><properties><property name='gold' type='int' value='9'/></properties></object></objectgroup>)"));
        const Opened opened = valueOf(peer.open("map.tmx"));
        const IsoLevel& level = asIso(*opened.level);
        QCOMPARE(level.values.text(),
                 doubleQuoted("{'boss': '8', 'mood': 'calm', 'rain': true, 'sky': '#112233', 'story': 'two\\nlines'}"));
        const Object& chest = level.objects[0];
        QCOMPARE(chest.values.text(),
                 doubleQuoted("{'gold': 9, 'sound': {'file': '" + folderOf(peer.path("parts/x")) + "/open.wav'}}"));
        QVERIFY(chest.name == "Chest" && chest.position == Vec2(1, 2));
        QVERIFY(level.objectTypes.find(chest.type)->name == "Loot" &&
                level.objectTypes.find(chest.type)->place == IVec2(2, 1));
        QVERIFY(allOf(*opened.import).contains("parallax (1)") &&
                allOf(*opened.import).contains("properties that fit no"));
        peer.exportTo(level, "out.tmx");
        for (const char* kept :
             {"#80112233", "propertytype=\"Mood\"", "name=\"hp\"", "parallaxx=\"0.5\"", "value=\"parts/open.wav\""})
            QVERIFY2(peer.read("out.tmx").contains(kept), kept);
    }

    void whatHasNoPlaceHereGoesBack() {
        const TiledPeer peer;
        QByteArray map = stackedHills(false);
        map.replace("name='Step 2'", "name='Ledge' class='Rock'");
        map.replace("<data", "<properties><property name='guard' type='object' value='7'/><property name='sound' "
                             "type='file' value='wind.wav'/></properties><data");
        map.replace("</tileset>", "<wangsets><wangset name='Land' type='corner' tile='1'><wangcolor name='Sand' "
                                  "color='#ffff00' tile='2' probability='0.3'/></wangset></wangsets></tileset>");
        map.replace("</map>", "<objectgroup><object id='7' template='gone.tx' x='9' y='9'/></objectgroup></map>");
        peer.exportTo(imported(peer, map), "out.tmx");
        const QString out = peer.read("out.tmx");
        for (const char* part : {"\"Ledge\"", "\"Rock\"", "probability=\"0.3\"", "template=\"gone.tx\""})
            QVERIFY2(out.contains(part), part);
        QVERIFY(out.count("value=\"wind.wav\"") >= 5 && out.count("type=\"object\" value=\"7\"") >= 5);
    }

    void whatCannotBeShownIsNamed() {
        const TiledPeer peer;
        peer.write("text.png", "no picture");
        peer.write("map.tmx", tmx({2, 2}, layerWith("<data encoding='csv'>1,40,1,1</data>") +
                                              "<tileset firstgid='100' name='Text' tilewidth='8' tileheight='8' "
                                              "tilerendersize='grid'><image source='text.png'/></tileset>"));
        const QString told = allOf(*valueOf(peer.open("map.tmx")).import);
        for (const char* part : {"\"Floor\" has the tile 40", "text.png", "Tiled stretches them"})
            QVERIFY2(told.contains(part), qPrintable(told));
    }

    void shapesBecomeZonesAndGoBackAsTheyCame() {
        const TiledPeer peer;
        const IsoLevel level = imported(
            peer, tmx({6, 6}, R"(<objectgroup draworder='index'><object id='1' x='16' y='16' width='32' height='16'/>
<object id='2' x='-16' y='16' width='32' height='48' rotation='30'><ellipse/></object><object id='3' x='40' y='40'><point/></object>
<object id='4' x='16' y='16'><polygon points='0,0 32,0 0,32'/></object><object id='5' x='16' y='16'><polyline points='0,0 32,0 0,32'/></object>
<object id='6' x='8' y='8' width='40' height='10'><text wrap='1'>a &lt;b&gt;</text></object></objectgroup>)"));
        const auto holds = [&](int index, Vec2 point) { return level.objects[index].encloses(point); };
        QVERIFY(holds(0, {2.9, 1.9}) && !holds(0, {2.9, 2.1}) && holds(2, {2.5, 2.5}));
        QVERIFY(holds(3, {1.5, 1.5}) && !holds(3, {2.5, 2.5}) && !holds(4, {1.5, 1.5}));
        peer.exportTo(level, "out.tmj");
        const QJsonArray objects = QJsonDocument::fromJson(peer.read("out.tmj"))["layers"][0]["objects"].toArray();
        QVERIFY(objects[0]["width"] == 32 && objects[1]["ellipse"] == true && objects[1]["rotation"] == 30 &&
                objects[1]["x"] == -16);
        QVERIFY(objects[2]["point"] == true && objects[3]["polygon"][1]["x"] == 32 &&
                objects[4]["polyline"].isArray() && objects[5]["text"]["text"] == "a <b>");
    }

    void aPartOfAnImageIsATile() {
        const TiledPeer peer;
        const IsoLevel level = imported(peer, tmx({1, 1}, "<tileset firstgid='1'><tile id='0' x='32' y='48' width='32' "
                                                          "height='48'><image source='sheet.png'/></tile></tileset>"));
        QCOMPARE(TraitTable(level.tilesets[0]).sourceOf({0, 0}, {256, 192}).rect, IRect::at({32, 48}, {32, 48}));
    }

    void missingFilesAreNamedAndCanBeFound() {
        const TiledPeer peer;
        QDir(peer.path({})).mkpath("art/sets");
        peer.write("art/sets/set.tsx",
                   "<tileset name='Set' tilewidth='32' tileheight='48'><image source='gone/sheet.png'/></tileset>");
        peer.write("map.tmx", tmx({2, 2}, "<tileset firstgid='1' source='set.tsx'/>" + csvLayer({2, 2}, [](IVec2 cell) {
                                              return static_cast<std::uint32_t>(10 + cell.x);
                                          })));
        QVERIFY(peer.run({"convert", "map.tmx", "out.tmj"}).said(1, {"set.tsx: there is no such file"}));
        // Nothing is lost without it.
        const QJsonDocument out = QJsonDocument::fromJson(peer.read("out.tmj"));
        QVERIFY(out["tilesets"][0]["source"] == "set.tsx" && out["layers"][0]["data"][1] == 11);
        QVERIFY(peer.run({"convert", "map.tmx", "level.json", "--find", "art"})
                    .said(1, {"sheet.png: there is no such file"}));
        QVERIFY(peer.run({"convert", "map.tmx", "level.json", "--find", "."}).said(0, {}));
        QVERIFY(peer.run({"check", "level.json"}).said(0, {}));
    }

    void theOriginalIsNeverOverwritten() {
        const TiledPeer peer;
        const QByteArray map = json(jsonLayerWith("'data': [1, 1, 1, 1]"));
        peer.write("map.json", map);
        QVERIFY(peer.run({"convert", "map.json", "./map.json"}).said(2, {"never overwritten"}));
        QCOMPARE(peer.read("map.json"), map);
        QVERIFY(peer.run({"render", "map.json", "map.png"}).said(0, {}));
    }

    void badFilesAreRefusedWithPlaceAndCause_data() {
        QTest::addColumn<QByteArray>("map");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("cause");
        const QByteArray bomb = tiled::compressed(QByteArray(50'000'000, 0), "zlib").toBase64();
        QTest::newRow("orthogonal") << tmx({2, 2}, {}, "orientation='orthogonal'") << "line 2, orientation"
                                    << "\"orthogonal\"";
        QTest::newRow("hexagonal") << json("'layers': []").replace("isometric", "hexagonal") << "orientation"
                                   << "\"hexagonal\"";
        QTest::newRow("cut short") << tmx({2, 2}, layerWith("<data/>")).chopped(30) << "line"
                                   << "cut short";
        QTest::newRow("too few") << tmx({2, 2}, layerWith("<data encoding='csv'>1,2,3</data>")) << "line 4, data"
                                 << "3 tiles";
        QTest::newRow("no number") << tmx({2, 2}, layerWith("<data encoding='csv'>1,2,x,4</data>")) << "line 4"
                                   << "\"x\"";
        QTest::newRow("negative") << json(jsonLayerWith("'data': [1, -2, 0, 1]")) << "layers[0].data"
                                  << "tile numbers";
        QTest::newRow("endless") << tmx({2, 2},
                                        layerWith("<data encoding='base64' compression='zlib'>" + bomb + "</data>"))
                                 << "line 4"
                                 << "more than";
        QTest::newRow("huge") << tmx({8000, 8000}, {}) << "line 2"
                              << "4096";
        QTest::newRow("no tileset") << tmx({1, 1}, csvLayer({1, 1}, [](IVec2) { return 5U; })) << "line 3"
                                    << "none of the map's tilesets";
        QTest::newRow("wrong type") << tmx({2, 2}, {}, "tilewidth='wide'") << "tilewidth"
                                    << "\"wide\"";
        QTest::newRow("deep") << tmx({2, 2}, QString("<group>").repeated(5000)) << "line 3"
                              << "nested";
        QTest::newRow("itself") << tmx({2, 2}, "<objectgroup><object template='bad.tmx'/></objectgroup>") << "line 3"
                                << "not a template";
    }
    void badFilesAreRefusedWithPlaceAndCause() {
        QFETCH(QByteArray, map);
        QFETCH(QString, place);
        QFETCH(QString, cause);
        const TiledPeer peer;
        peer.write("bad.tmx", map);
        QVERIFY(peer.run({"convert", "bad.tmx", "out.json"}).said(2, {"bad.tmx", place, cause}));
    }

    void everyPublicMapCanBeWalkedAtOnce() {
        const TiledPeer peer;
        if (TiledPeer::publicMaps().isEmpty())
            QSKIP("There are no public maps. TRIPTYCH_MAPS names a folder of them.");
        for (const QString& map : TiledPeer::publicMaps()) {
            const IsoLevel level = peer.import(map);
            const int collision = level.layers.indexWhere([](const Layer& layer) { return layer.collision; });
            QVERIFY(collision >= 0 || !map.contains("frontier"));
            Game game(level.clone(), {});
            Random random{Seed{}};
            double walked = 0;
            for (Input input; game.ticks() < 3000;) {
                input = game.ticks() % 40 == 0 ? randomInput(random) : input;
                const Vec2 before = game.walker().position;
                game.step(input);
                walked += glm::distance(before, game.walker().position);
                QVERIFY2(collision < 0 || level.layers[collision].tiles.at(floorToInt(game.walker().position)) == 0,
                         qPrintable(map));
            }
            QVERIFY2(walked > 10, qPrintable(map));
        }
    }
};

TRIPTYCH_SUITE(TiledReading)

} // namespace triptych::test

#include "tiled_reading_test.moc"

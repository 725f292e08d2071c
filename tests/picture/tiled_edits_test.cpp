#include "editor/document/files.h"
#include "runtime/core/region.h"
#include "runtime/modes/iso/builtin.h"
#include "runtime/modes/iso/edits.h"
#include "tests/picture/swatches.h"
#include "tests/picture/tiled_peer.h"

namespace triptych::test {

using namespace iso;

/// An export is a map like any other in Tiled, and what is done to it there comes back.
class TiledEdits : public QObject {
    Q_OBJECT

    static IsoLevel millbrook() { return asIso(*valueOf(loadLevel(":/iso/samples/millbrook.json"))); }

    /// Exports the level, changes each layer and then the map as Tiled would, and imports that.
    static Opened edited(
        const TiledPeer& peer, const IsoLevel& level, const std::function<void(QJsonObject&)>& changeLayer,
        const std::function<void(QJsonObject&)>& changeMap = [](QJsonObject&) {}) {
        peer.exportTo(level, "out.tmj");
        QJsonObject map = QJsonDocument::fromJson(peer.read("out.tmj")).object();
        QJsonArray layers;
        for (const auto& item : map["layers"].toArray()) {
            QJsonObject layer = item.toObject();
            changeLayer(layer);
            layers.append(layer);
        }
        map["layers"] = layers;
        changeMap(map);
        peer.write("out.tmj", QJsonDocument(map).toJson());
        return valueOf(peer.open("out.tmj"));
    }

    static void setTile(QJsonObject& layer, IVec2 cell, int gid) {
        QJsonArray data = layer["data"].toArray();
        data[cell.y * layer["width"].toInt() + cell.x] = gid;
        layer["data"] = data;
    }

private Q_SLOTS:
    void randomLevelsComeBackWhole() {
        const TiledPeer peer;
        Random random{Seed{7}};
        for (int round = 0; round < 18; ++round) {
            Swatches swatches({round % 2 == 0 ? 32 : 27, 16}, 4 + round % 5, static_cast<Cliffs>(round % 3));
            swatches.roughen(random, 7, true);
            swatches.level.water.level = round % 4;
            swatches.level.tilesets.edit(0).scale = round % 6 == 5 ? 2 : 1;
            swatches.level.groundVisible = round != 4;
            const char* name = round % 2 == 0 ? "out.tmx" : "out.tmj";
            peer.exportTo(swatches.level, name, std::array{"", "zlib", "gzip", "zstd"}[toIndex(round % 4)]);
            QCOMPARE(peer.bytesOf(peer.import(name)), peer.bytesOf(swatches.level));
        }
    }

    void aTileOnAHigherLayerRaisesItsCell() {
        const TiledPeer peer;
        IsoLevel level = millbrook();
        const IVec2 cell(3, 20);
        const Opened opened = edited(peer, level, [&](QJsonObject& layer) {
            if (layer["name"] == "Ground 6")
                setTile(layer, cell, 1 + meadow::paving.y * 8 + meadow::paving.x);
        });
        level.elevation.set(cell, 6);
        level.ground.set(cell, numberFor(level, meadow::tile(meadow::paving)));
        QCOMPARE(peer.bytesOf(asIso(*opened.level)), peer.bytesOf(level));
    }

    void objectsAreMovedRenamedCopiedAndDeleted() {
        const TiledPeer peer;
        const IsoLevel level = millbrook();
        const Object key =
            level.objects[level.objects.indexWhere([](const Object& object) { return object.type.text == "key"; })];
        const Opened opened = edited(peer, level, [&](QJsonObject& layer) {
            QJsonArray objects;
            for (const auto& item : layer["objects"].toArray()) {
                QJsonObject object = item.toObject();
                if (object["type"] == "Key") {
                    object["x"] = object["x"].toDouble() + 32;
                    object["name"] = "Moved";
                }
                if (object["type"] != "Door")
                    objects.append(object);
                if (object["type"] == "Goal") {
                    object["id"] = 9000;
                    objects.append(object);
                }
            }
            if (layer.contains("objects"))
                layer["objects"] = objects;
        });
        const IsoLevel& now = asIso(*opened.level);
        const auto count = [](const IsoLevel& in, const char* type) {
            return std::ranges::count(in.objects, Id{type}, &Object::type);
        };
        QVERIFY(count(level, "door") > 0 && count(now, "door") == 0 && count(now, "goal") == 2);
        QCOMPARE(now.objects.find(key.id)->position, key.position + Vec2(1, 0));
        QVERIFY(now.objects.find(key.id)->name == "Moved" && !key.links.empty() &&
                now.objects.find(key.id)->links.empty());
        QVERIFY(now.objectTypes == level.objectTypes && !hasErrors(checkLevelAndFiles(now).problems));
    }

    void layersAndPropertiesAreAdded() {
        const TiledPeer peer;
        const IsoLevel level = millbrook();
        const Opened opened = edited(
            peer, level,
            [](QJsonObject& layer) {
                if (layer["name"] == "Cliffs 2")
                    setTile(layer, {0, 0}, 1);
            },
            [](QJsonObject& map) {
                QJsonArray layers = map["layers"].toArray();
                QJsonObject layer{{"type", "tilelayer"},
                                  {"id", 500},
                                  {"name", "Litter"},
                                  {"width", map["width"]},
                                  {"height", map["height"]},
                                  {"data", QJsonArray::fromVariantList(QVariantList(
                                               qsizetype{map["width"].toInt()} * map["height"].toInt(), 0))}};
                setTile(layer, {2, 2}, 3);
                map["layers"] = layers << layer;
                map["properties"] = map["properties"].toArray()
                                    << QJsonObject{{"name", "music"}, {"type", "string"}, {"value", "waltz"}};
            });
        const IsoLevel& now = asIso(*opened.level);
        const Layer& added = now.layers[now.layers.indexOf({"tiled-500"})];
        QVERIFY(now.layers.size() == level.layers.size() + 1 &&
                now.tiles[added.tiles.at({2, 2}) - 1] == meadow::tile({2, 0}));
        QVERIFY(!added.followsGround && added.height == 0);
        QVERIFY(now.values.member("music") && now.customFields[now.customFields.size() - 1].key == "music");
        QVERIFY(now.objects == level.objects && now.elevation == level.elevation && now.tilesets == level.tilesets);
        QVERIFY(allOf(*opened.import).contains("\"Cliffs 2\" is made from the ground"));
    }

    void copiedLayersAreLayersOfTheirOwn() {
        const TiledPeer peer;
        const IsoLevel level = millbrook();
        const int highest = level.elevation.maximum(level.cells());
        QJsonArray copies;
        const Opened opened = edited(
            peer, level,
            [&](QJsonObject& layer) {
                QJsonObject copy = layer;
                copy["id"] = 500 + copies.size();
                if (layer["name"] == QString("Ground %1").arg(highest)) {
                    copy["offsety"] = -(highest + 1) * level.look.elevationStep;
                    copies.append(copy);
                } else if (layer.contains("objects") && copies.empty()) {
                    copy["name"] = "Spare";
                    copy["visible"] = false;
                    copies.append(copy);
                }
            },
            [&](QJsonObject& map) {
                QJsonArray layers = map["layers"].toArray();
                for (const auto& copy : copies)
                    layers.append(copy);
                map["layers"] = layers;
            });
        const IsoLevel& now = asIso(*opened.level);
        QCOMPARE(now.elevation.maximum(now.cells()), highest + 1);
        const int spare = now.layers.indexWhere([](const Layer& layer) { return layer.name == "Spare"; });
        QVERIFY(spare >= 0 && !now.layers[spare].visible && now.objects.size() > level.objects.size());
        QCOMPARE(std::ranges::count(now.objects, now.layers[spare].id, &Object::layer),
                 now.objects.size() - level.objects.size());
    }

    void aChangeIsTakenOverOrNamed() {
        const TiledPeer peer;
        QVERIFY(edited(peer, millbrook(), [](QJsonObject&) {}).import->caveats.empty());
        const Opened opened = edited(peer, millbrook(), [](QJsonObject& layer) {
            if (layer["name"] == "Ground 2")
                layer["opacity"] = 0.5;
            QJsonArray objects;
            for (const auto& item : layer["objects"].toArray()) {
                QJsonObject object = item.toObject();
                object["rotation"] = object["type"] == "Goal" ? 45 : 0;
                object["type"] = object["type"] == "Key" ? QString("Goal") : object["type"].toString();
                objects.append(object);
            }
            if (layer.contains("objects"))
                layer["objects"] = objects;
        });
        const QString told = allOf(*opened.import);
        QVERIFY2(told.contains("\"Ground 2\" is only a part") && told.count("keeps the look of its type") == 1,
                 qPrintable(told));
        QCOMPARE(std::ranges::count(asIso(*opened.level).objects, Id{"key"}, &Object::type), 0);
    }

    void jsonIsAsEnginesNeedIt() {
        const TiledPeer peer;
        peer.prepare({"new", "iso", "level.json"});
        QVERIFY(peer.run({"convert", "level.json", "map.TMJ"}).said(0, {"stacked layers", "map-meadow.png"}));
        const QJsonDocument map = QJsonDocument::fromJson(peer.read("map.TMJ"));
        for (const auto& tileset : map["tilesets"].toArray())
            QVERIFY(!QImage(peer.path(tileset.toObject()["image"].toString())).isNull());
        for (const auto& layer : map["layers"].toArray())
            QVERIFY(layer.toObject()["data"].toArray().size() == qsizetype{32} * 32 ||
                    layer.toObject()["objects"].isArray());
        QVERIFY(peer.run({"convert", "level.json", "map.tmx", "--compress", "rar"}).said(2, {"zlib, gzip, zstd"}));
        peer.prepare({"new", "race", "race.json"});
        QVERIFY(peer.run({"convert", "race.json", "race.tmx"}).said(2, {"must end in .json"}));
    }

    void onlyImagesOfAnExportAreReplaced() {
        const TiledPeer peer;
        QFile::copy(peer.path("sky.png"), peer.path("out-meadow.png"));
        peer.exportTo(millbrook(), "out.tmx");
        QImage painted(peer.path("out-props.png"));
        painted.setPixel(0, 0, 0xff123456);
        painted.save(peer.path("out-props.png"));
        const QString told = allOf(peer.exportTo(millbrook(), "out.tmx"));
        QVERIFY2(told.contains("out-meadow-2.png, out-props-2.png, out-buildings.png"), qPrintable(told));
        QCOMPARE(peer.read("out-meadow.png"), peer.read("sky.png"));
        QCOMPARE(QImage(peer.path("out-props.png")).pixel(0, 0), 0xff123456);
    }

    void aTreeBetweenTwoHillsIsReported() {
        const TiledPeer peer;
        IsoLevel level;
        level.width = level.height = 7;
        addBuiltins(level);
        Region(level.cells()).fill(level.ground, numberFor(level, meadow::tile(meadow::grass)));
        level.objects.append({{"tree"}, {"oak"}, {3.5, 3.5}});
        level.elevation.set({2, 2}, 4);
        QVERIFY(peer.exportTo(level, "out.tmx").caveats.empty());
        level.elevation.set({4, 4}, 3);
        QVERIFY(allOf(peer.exportTo(level, "out.tmx")).contains("1, at (3, 3)"));
    }
};

TRIPTYCH_SUITE(TiledEdits)

} // namespace triptych::test

#include "tiled_edits_test.moc"

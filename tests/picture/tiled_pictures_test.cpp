#include "editor/document/files.h"
#include "editor/document/samples.h"
#include "runtime/modes/iso/edits.h"
#include "tests/picture/tiled_cases.h"

namespace triptych::test {

/// Tiled itself says whether both programs show the same.
class TiledPictures : public QObject {
    Q_OBJECT

    static constexpr double enough = 0.99;

    /// Tiled draws shapes and texts, which are no part of our picture.
    static iso::IsoLevel withoutZones(iso::IsoLevel level) {
        level.objects.removeIf([&](const iso::Object& object) { return !object.outline.empty(); });
        return level;
    }

    static void comesBackWhole(const TiledPeer& peer, const iso::IsoLevel& level) {
        for (const char* name : {"out.tmx", "out.tmj"}) {
            peer.exportTo(level, name);
            QCOMPARE(peer.bytesOf(peer.import(name)), peer.bytesOf(level));
        }
    }

private Q_SLOTS:
    void initTestCase() {
        if (!TiledPeer::installed())
            QSKIP("Tiled is not installed.");
    }

    void eachWayOfDrawing_data() {
        QTest::addColumn<QByteArray>("map");
        for (const auto& [name, map] : drawingCases())
            QTest::newRow(qPrintable(name)) << map;
    }
    void eachWayOfDrawing() {
        QFETCH(QByteArray, map);
        const TiledPeer peer;
        const QString name = QString(QTest::currentDataTag()) + ".tmx";
        peer.write(name, map);
        const iso::IsoLevel level = peer.import(name);
        QVERIFY(peer.likeness(name, level) >= enough);
        comesBackWhole(peer, level);
        // On odd cells Tiled rounds by the layer's extent, which an export does not keep.
        if (QFile::copy(peer.path("out.tmx"), peer.path("out " + name)); !name.startsWith("odd"))
            QVERIFY(peer.likeness("out " + name, level) >= enough);
    }

    void otherPeoplesMaps_data() {
        QTest::addColumn<QString>("map");
        for (const QString& map : TiledPeer::publicMaps())
            QTest::newRow(qPrintable(QFileInfo(map).fileName())) << map;
        if (TiledPeer::publicMaps().isEmpty())
            QSKIP("There are no public maps. TRIPTYCH_MAPS names a folder of them.");
    }
    void otherPeoplesMaps() {
        QFETCH(QString, map);
        const TiledPeer peer;
        const iso::IsoLevel level = peer.import(map);
        QVERIFY(!hasErrors(checkLevelAndFiles(level).problems));
        QCOMPARE(peer.bytesOf(iso::asIso(
                     *valueOf(readLevel(peer.bytesOf(level).toStdString(), folderOf(peer.path("any")), allModes())))),
                 peer.bytesOf(level));
        comesBackWhole(peer, level);
        if (level.width > 128 && qEnvironmentVariableIsEmpty("TRIPTYCH_THOROUGH"))
            return;
        QVERIFY(peer.likeness(peer.withoutShapes(map), level) >= enough);
        peer.exportTo(withoutZones(level), "out " + QFileInfo(map).baseName() + ".tmx");
        if (level.look.cellWidth % 2 == 0)
            QVERIFY(peer.likeness("out " + QFileInfo(map).baseName() + ".tmx", level) >= enough);
    }

    void ourOwnLevels_data() {
        QTest::addColumn<QString>("sample");
        QTest::newRow("starter") << QString();
        for (const QString& path : samplesOf(iso::IsoLevel().mode()))
            QTest::newRow(qPrintable(QFileInfo(path).baseName())) << path;
    }
    void ourOwnLevels() {
        QFETCH(QString, sample);
        const TiledPeer peer;
        const iso::IsoLevel level =
            iso::asIso(*valueOf(sample.isEmpty() ? starterLevel(iso::IsoLevel().mode()) : loadLevel(sample)));
        comesBackWhole(peer, level);
        // Saving in Tiled, in either format, changes nothing.
        for (const auto& [from, to] : {std::pair("out.tmx", "again.tmj"), std::pair("out.tmj", "again.tmx")}) {
            peer.resave(from, to);
            QCOMPARE(peer.bytesOf(peer.import(to)), peer.bytesOf(level));
        }
        const QString name = QString(QTest::currentDataTag()) + ".tmj";
        qInfo("%s", qPrintable(allOf(peer.exportTo(withoutZones(level), name, "zlib"))));
        QVERIFY(peer.likeness(name, level) >= enough);
    }

    void anImportedMapWithANewHill() {
        const TiledPeer peer;
        peer.write("flat.tmx", drawingCases()["layers"]);
        iso::IsoLevel level = peer.import("flat.tmx");
        level.cells().forEach(
            [&](IVec2 cell) { level.elevation.set(cell, static_cast<Grid::Value>(hillAt(cell) / 2)); });
        comesBackWhole(peer, level);
        QVERIFY(peer.likeness("out.tmx", level) >= 0.97);
    }
};

TRIPTYCH_SUITE(TiledPictures)

} // namespace triptych::test

#include "tiled_pictures_test.moc"

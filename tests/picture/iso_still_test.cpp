#include "runtime/modes/iso/picture/picking.h"
#include "tests/picture/swatches.h"
#include "tests/runtime/iso_yard.h"

namespace triptych::test {

using namespace iso;

class IsoStillTest : public QObject {
    Q_OBJECT

    static void makeColumn(IsoLevel& level, Grid::Value elevation) {
        level.width = level.height = 1;
        level.ground.set({0, 0}, 1);
        level.elevation.set({0, 0}, elevation);
    }

private Q_SLOTS:
    void cubesRepeatForEachStep() {
        Swatches swatches({32, 16}, 16, Cliffs::Blocks);
        const QString path = toQt(swatches.level.tilesets[0].image.path);
        QImage sheet(path);
        const QRgb mark = qRgb(255, 255, 255);
        sheet.setPixel(8, 32 + 20, mark);
        QVERIFY(sheet.save(path));
        makeColumn(swatches.level, 3);
        const QImage image = swatches.still();
        QCOMPARE(image.size(), QSize(32, 32 + 3 * 16));
        QCOMPARE(countPixels(image, mark), 4);
        for (int step = 0; step < 4; ++step)
            QCOMPARE(image.pixel(8, 20 + 16 * step), mark);
    }

    void flatTilesGetShadedCliffs() {
        Swatches swatches({64, 32}, 16, Cliffs::Shaded);
        makeColumn(swatches.level, 2);
        const QImage image = swatches.still();
        const std::array faces{image.pixel(32, 16), image.pixel(16, 46), image.pixel(48, 46)};
        for (const QRgb face : faces)
            QCOMPARE(hue::of(face), 0);
        QVERIFY(qGray(faces[0]) > qGray(faces[1]) && qGray(faces[1]) > qGray(faces[2]));
    }

    void sideMaterialsGoFromTheTopDown() {
        Swatches swatches({64, 32}, 16, Cliffs::Blocks);
        makeColumn(swatches.level, 3);
        swatches.level.sides.set({0, 0}, numberFor(swatches.level, SideMaterial{{1, 3, 4}}));
        const QImage image = swatches.still();
        for (int step = 0; const int tile : {0, 2, 3, 3})
            QCOMPARE(hue::of(image.pixel(16, 32 + 16 * step++)), hue::firstSide + tile);
    }

    void aMissingImageGivesPlaceholdersUntilItIsBack() {
        Swatches swatches({64, 32}, 16, Cliffs::FromTileset);
        makeColumn(swatches.level, 1);
        const QImage whole = swatches.still();
        const QString path = toQt(swatches.level.tilesets[0].image.path);
        QVERIFY(QFile::rename(path, path + ".away"));
        IsoPicture picture(swatches.level.clone());
        QVERIFY(countPixels(valueOf(picture.still(1)), 0xffc8409e) > 400);
        QVERIFY(!picture.reloadImages());
        QVERIFY(QFile::rename(path + ".away", path));
        QVERIFY(picture.reloadImages());
        QCOMPARE(valueOf(picture.still(1)), whole);
    }

    void nothingIsCroppedAndTheRestIsTransparent() {
        Swatches swatches({64, 32}, 16, Cliffs::Blocks);
        Random random(Seed{});
        swatches.roughen(random, 12, true);
        swatches.addPost({0, 0}, 0);
        const QImage image = swatches.still();
        QCOMPARE(image.pixel(0, 0), 0U);
        const Scene scene(swatches.level.clone());
        QCOMPARE(image, composed(scene, scene.bounds()));
        const QImage wider = composed(scene, scene.bounds().grown(200));
        QCOMPARE(wider.width() * wider.height() - countPixels(wider, 0),
                 image.width() * image.height() - countPixels(image, 0));
        for (const double scale : {3.0, 1.5, 0.7, 0.5, 0.25, 0.1, 0.0005}) {
            const Vec2 size(fromQt(swatches.still(scale).size()));
            QVERIFY(glm::distance(size, Vec2(fromQt(image.size())) * scale) < 4);
        }
    }

    void oversizeIsRefusedWithAScaleThatFits() {
        IsoLevel level;
        level.width = level.height = 3125;
        IsoPicture picture(level.clone());
        const Result<QImage> image = picture.still(1);
        QVERIFY(!image);
        const std::string message = image.error().message();
        QVERIFY2(mentions(message, "200000 × 100000") && mentions(message, "--scale 0.125"), message.c_str());
    }

    void extremeSettingsStillDraw_data() {
        QTest::addColumn<QString>("settings");
        for (const char* settings :
             {"look.cellWidth=4 look.cellHeight=2 look.elevationStep=1",
              "look.cellWidth=4 look.cellHeight=2 look.elevationStep=512 look.baseSteps=16",
              "look.cellWidth=1024 look.cellHeight=2", "look.cellWidth=5 look.cellHeight=1024",
              "look.cellWidth=1024 look.cellHeight=1024 look.elevationStep=512",
              "tilesets.0.tileSize=[1,1] tilesets.0.anchor=[-2048,2048] tilesets.1.anchor=[2048,-2048]",
              "tilesets.0.tileSize=[2048,2048] tilesets.1.margin=256", "width=4096 height=4096"})
            QTest::newRow(settings) << settings;
    }
    void extremeSettingsStillDraw() {
        QFETCH(QString, settings);
        Yard yard{"S.T", "~3*", ", G"};
        yard.level.elevation.set({2, 0}, maxElevation);
        yard.level.shapes.set({1, 0}, Slope::lastCode);
        yard.bridge({{0, 1}, {3, 2}}, maxElevation);
        LevelPtr level = yard.level.clone();
        for (const QString& setting : settings.split(' '))
            level = valueOf(withSettings(*level, {setting.toStdString()}, {}));
        IsoPicture picture(level);
        const Vec2 size = picture.bounds().size();
        QVERIFY(!valueOf(picture.still(std::min(1.0, 500 / std::max(size.x, size.y)))).isNull());
        for (const double zoom : {16.0, 1.0, 0.03, 1.0 / 1024}) {
            DrawList list(View{{Vec2(0), zoom}, {400, 300}});
            picture.drawLevel(list);
        }
        QVERIFY(pick(picture.scene(), picture.scene().projection().toPicture({0.5, 0.5})));
        DrawList list(View{{}, {400, 300}});
        picture.drawGame(list, Game(level, {}), 1);
        QVERIFY(!list.batches().empty());
    }
};

TRIPTYCH_SUITE(IsoStillTest)

} // namespace triptych::test

#include "iso_still_test.moc"

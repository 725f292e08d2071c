#include "runtime/core/region.h"
#include "runtime/modes/iso/builtin.h"
#include "runtime/modes/iso/edits.h"
#include "runtime/modes/iso/picture/compose.h"
#include "runtime/modes/iso/picture/picking.h"
#include "tests/picture/swatches.h"

namespace triptych::test {
namespace {

using namespace iso;

constexpr IRect wholeStage{{-400, -200}, {400, 400}};

/// Flat ground of tile 1.
void pave(IsoLevel& level, int side) {
    level.width = level.height = side;
    Region(level.cells()).fill(level.ground, 1);
}

QImage pictureOf(const IsoLevel& level, const Sight& sight = {}, const Staging& staging = {}) {
    return composed(Scene(level.clone()).withSight(sight), wholeStage, 0, staging);
}

QRgb seenAt(const QImage& picture, const IsoLevel& level, Vec2 position, double z = 0) {
    const IVec2 pixel = floorToInt(Projection(level.look).toPicture(position, z)) - wholeStage.min;
    return picture.pixel(pixel.x, pixel.y);
}

} // namespace

/// How buildings, layers, water, the cut and the designer's own art are drawn.
class IsoLayersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHouseSortsFromAllSidesHoweverItFaces() {
        Swatches swatches({64, 32}, 16, Cliffs::Shaded);
        IsoLevel& level = swatches.level;
        level.width = level.height = 9;
        addBuiltins(level);
        for (const Facing facing : {Facing::DownLeft, Facing::UpLeft, Facing::UpRight, Facing::DownRight}) {
            Object house{{"house"}, {"house"}, {}, {}, facing};
            const ObjectType& type = *level.objectTypes.find(house.type);
            house.position = snappedToCells(house, type, Vec2(4.4));
            const IRect cells = house.cells(type);
            QCOMPARE(cells.size().x * cells.size().y, 6);
            level.objects = {house};
            const QImage houseAlone = pictureOf(level);
            std::array<int, 2> overlaps{};
            Region(cells.grown(1)).without(Region(cells)).forEach([&](IVec2 cell) {
                const bool inFront = cell.x >= cells.max.x || cell.y >= cells.max.y;
                level.objects = {};
                swatches.addPost(cell, 0);
                const QImage postAlone = pictureOf(level);
                level.objects.append(house);
                const QImage both = pictureOf(level);
                int wrong = 0;
                const Scene scene(level.clone());
                scene.pieceOf(scene.world().objects()[0]).rect().moved(-wholeStage.min).forEach([&](IVec2 at) {
                    if (qAlpha(houseAlone.pixel(at.x, at.y)) < 255 || qAlpha(postAlone.pixel(at.x, at.y)) < 255)
                        return;
                    ++overlaps[inFront ? 1 : 0];
                    wrong += both.pixel(at.x, at.y) != (inFront ? postAlone : houseAlone).pixel(at.x, at.y);
                });
                QVERIFY2(wrong == 0, qPrintable(QString("%1 pixels at %2, %3").arg(wrong).arg(cell.x).arg(cell.y)));
            });
            QVERIFY(overlaps[0] > 1000 && overlaps[1] > 1000);
        }
    }

    void aLayerFadesAndShiftsWithItsObjects() {
        Swatches swatches({64, 32}, 16, Cliffs::Shaded);
        IsoLevel& level = swatches.level;
        pave(level, 6);
        level.layers.append({{"paint"}, "Paint"}).tiles.set({2, 2}, 2);
        swatches.addPost({0, 5}, 0);
        level.objects.edit(0).layer = {"paint"};
        const QImage plain = pictureOf(level);
        QCOMPARE(hue::of(seenAt(plain, level, {2.5, 2.5})), 1);

        level.layers.edit(0).offset = {64, 0};
        const QImage shifted = pictureOf(level);
        QCOMPARE(hue::of(seenAt(shifted, level, {2.5, 2.5})), 0);
        QCOMPARE(hue::of(seenAt(shifted, level, {3.5, 1.5})), 1);
        QCOMPARE(hue::of(seenAt(shifted, level, {1.5, 4.5}, 1)), hue::firstPost);
        QCOMPARE(countPixels(shifted, hue::colourOf(1)), countPixels(plain, hue::colourOf(1)));

        level.layers.edit(0).offset = IVec2(0);
        level.layers.edit(0).opacity = 0.5;
        const QImage faded = pictureOf(level);
        for (const auto channel : std::array<int (*)(QRgb), 3>{qRed, qGreen, qBlue})
            QVERIFY(std::abs(2 * channel(seenAt(faded, level, {2.5, 2.5})) - channel(hue::colourOf(0)) -
                             channel(hue::colourOf(1))) <= 3);
        QCOMPARE(countPixels(faded, hue::colourOf(hue::firstPost)), 0);
    }

    void waterCoversLowGroundWithoutSeamsAtAnyZoom() {
        Swatches swatches({64, 32}, 16, Cliffs::Shaded);
        IsoLevel& level = swatches.level;
        pave(level, 12);
        level.elevation.set({1, 1}, 2);
        level.water.level = 1;
        const QImage picture = pictureOf(level);
        QCOMPARE(hue::of(seenAt(picture, level, {1.5, 1.5}, 2)), 0);
        const QRgb wet = seenAt(picture, level, {6.1, 6.8});
        QVERIFY(qBlue(wet) > qBlue(hue::colourOf(0)) + 80);
        for (const int lod : {0, 1, 2, 3}) {
            const QImage sea = composed(Scene(level.clone()), {IVec2(-64, 150) >> lod, IVec2(64, 230) >> lod}, lod);
            // All but the ripples, which are lighter.
            QVERIFY2(countPixels(sea, wet) > 0.93 * sea.width() * sea.height(), QByteArray::number(lod));
        }
    }

    void theCutShowsAndPicksWhatAHillHides() {
        Swatches swatches({64, 32}, 16, Cliffs::Shaded);
        IsoLevel& level = swatches.level;
        pave(level, 6);
        level.ground.set({2, 2}, 3);
        level.elevation.set({3, 3}, 6);
        swatches.addPost({3, 3}, 0);
        const Vec2 point = Projection(level.look).toPicture({2.4, 2.4});
        const Scene whole(level.clone());
        QVERIFY(hue::of(seenAt(pictureOf(level), level, {2.4, 2.4})) != 2);
        QCOMPARE(pickTerrain(whole, point).value_or(Hit{}).cell, IVec2(3, 3));
        const QImage cut = pictureOf(level, {1});
        QCOMPARE(hue::of(seenAt(cut, level, {2.4, 2.4})), 2);
        QCOMPARE(countPixels(cut, hue::colourOf(hue::firstPost)), 0);
        QCOMPARE(pickTerrain(whole.withSight({1}), point).value_or(Hit{}).cell, IVec2(2, 2));
    }

    void theTintGetsLighterWithEveryStep() {
        Swatches swatches({64, 32}, 16, Cliffs::Shaded);
        IsoLevel& level = swatches.level;
        pave(level, 7);
        for (int x = 0; x < 7; ++x)
            level.elevation.set({x, 6}, static_cast<Grid::Value>(6 - x));
        const Scene scene(level.clone());
        QImage picture(wholeStage.size().x, wholeStage.size().y, QImage::Format_ARGB32_Premultiplied);
        compose(scene.gather(wholeStage, 0), wholeStage, 0, Target::of(picture, wholeStage.min), &scene);
        for (int step = 1; step <= 6; ++step)
            QVERIFY(qGray(seenAt(picture, level, {6.5 - step, 6.5}, step)) >
                    qGray(seenAt(picture, level, {7.5 - step, 6.5}, step - 1)));
    }

    void aCollectionAShiftAndAScaleGiveTheSamePictureAsTheSheet() {
        Swatches swatches({64, 32}, 16, Cliffs::Blocks);
        IsoLevel& level = swatches.level;
        pave(level, 3);
        level.elevation.set({1, 1}, 2);
        const QImage wanted = pictureOf(level);
        const QImage block = QImage(toQt(level.tilesets[0].image.path)).copy(toQt(level.tilesets[0].tileRect({0, 1})));
        const QTemporaryDir folder;
        const auto useImage = [&](const QImage& image, IVec2 frame, IVec2 anchor, IVec2 shift, double scale) {
            const QString path = folder.filePath(QString("%1x%2.png").arg(image.width()).arg(image.height()));
            image.save(path);
            level.tilesets.edit(0) = {
                {"ground"}, "",     {},   frame, 0,
                0,          anchor, true, scale, {{.place = {0, 1}, .shift = shift, .image = {path.toStdString()}}}};
            return pictureOf(level);
        };
        QCOMPARE(useImage(block, {128, 100}, {64, 68}, IVec2(0), 1), wanted);
        QCOMPARE(useImage(block.copy(0, 0, 64, 60), {64, 60}, {32, 28}, {0, -12}, 1), wanted);
        QCOMPARE(useImage(block.scaled(block.size() * 2), {128, 96}, {64, 32}, IVec2(0), 0.5), wanted);
    }

    void thePlayerWearsTheRowThatFacesTheirWay() {
        Swatches swatches({64, 32}, 16, Cliffs::Shaded);
        IsoLevel& level = swatches.level;
        pave(level, 9);
        const QTemporaryDir folder;
        QImage sheet(20, 4 * 30, QImage::Format_ARGB32);
        IRect{IVec2(0), fromQt(sheet.size())}.forEach(
            [&](IVec2 at) { sheet.setPixel(at.x, at.y, hue::colourOf(hue::firstPost + at.y / 30)); });
        sheet.save(folder.filePath("player.png"));
        level.costume = {{folder.filePath("player.png").toStdString()}, Directions::Four, 0, 1, 0, 0, 2};
        const std::array ways{IVec2(0, 1), IVec2(-1, 0), IVec2(1, 0), IVec2(0, -1)};
        for (int row = 0; row < 4; ++row) {
            Game game(level.clone(), {});
            game.step({ways[toIndex(row)].x * Input::full, ways[toIndex(row)].y * Input::full});
            const QImage picture = valueOf(IsoPicture(level.clone()).still(1, &game));
            QCOMPARE(countPixels(picture, hue::colourOf(hue::firstPost + row)), 40 * 60);
        }
    }
};

TRIPTYCH_SUITE(IsoLayersTest)

} // namespace triptych::test

#include "iso_layers_test.moc"

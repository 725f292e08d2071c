#include "runtime/modes/iso/picture/picking.h"
#include "tests/picture/ray.h"
#include "tests/runtime/iso_yard.h"

namespace triptych::test {
namespace {

using namespace iso;

constexpr QRgb silhouetteOutline = 0xffd8f0ff;

void addCellShapes() {
    QTest::addColumn<QSize>("cell");
    QTest::addColumn<int>("step");
    QTest::addColumn<int>("cliffs");
    for (const auto& [width, height, step] :
         {std::tuple(64, 32, 16), {32, 16, 16}, {32, 16, 8}, {50, 26, 11}, {45, 23, 7}, {40, 40, 30}, {64, 20, 33}})
        for (int cliffs = 0; cliffs < 3; ++cliffs)
            QTest::addRow("%dx%d step %d cliffs %d", width, height, step, cliffs)
                << QSize(width, height) << step << cliffs;
}

Swatches fetchSwatches() {
    QFETCH(QSize, cell);
    QFETCH(int, step);
    QFETCH(int, cliffs);
    return {fromQt(cell), step, static_cast<Cliffs>(cliffs)};
}

QByteArray pixelName(IVec2 pixel, int value) {
    return QString("%1 at %2, %3").arg(value).arg(pixel.x).arg(pixel.y).toUtf8();
}

} // namespace

class IsoDepthTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void pictureShowsWhatARayMeets_data() { addCellShapes(); }
    void pictureShowsWhatARayMeets() {
        Swatches swatches = fetchSwatches();
        Random random(Seed{toIndex(swatches.level.look.cellWidth + swatches.level.look.elevationStep)});
        swatches.roughen(random, 9, true);
        const Scene scene(swatches.level.clone());
        const IRect area = scene.bounds().grown(4);
        const QImage image = composed(scene, area);
        constexpr int samples = 6000;
        int exact = 0;
        for (int sample = 0; sample < samples; ++sample) {
            const IVec2 pixel = randomCell(random, area.size());
            const int shown = hue::of(image.pixel(pixel.x, pixel.y));
            const auto agrees = [&](Vec2 point) { return marchRay(swatches, point).hue == shown; };
            const Vec2 point = Vec2(area.min + pixel) + 0.5;
            exact += agrees(point);
            QVERIFY2(holdsNear(point, agrees), pixelName(area.min + pixel, shown));
        }
        QVERIFY2(exact > samples * 0.93, QByteArray::number(exact));
    }

    void clickPicksWhatARayMeets_data() { addCellShapes(); }
    void clickPicksWhatARayMeets() {
        Swatches swatches = fetchSwatches();
        Random random(Seed{toIndex(swatches.level.look.cellHeight)});
        swatches.roughen(random, 9, true);
        const Scene scene(swatches.level.clone());
        const IRect area = scene.bounds().grown(4);
        for (int sample = 0; sample < 4000; ++sample) {
            const bool objects = sample % 2 == 0;
            const Vec2 point = Vec2(area.min + randomCell(random, area.size())) + Vec2(0.37, 0.61);
            const std::optional<Hit> hit = objects ? pick(scene, point) : pickTerrain(scene, point);
            const auto agrees = [&](Vec2 beside) {
                const Sighting seen = marchRay(swatches, beside, {objects, true});
                if (!hit)
                    return seen.cell.x < 0;
                return seen.cell == hit->cell && seen.layer == hit->layer && seen.side == hit->side &&
                       seen.object == (hit->object != nullptr) &&
                       std::abs(seen.z - hit->z) * swatches.level.look.elevationStep < 2;
            };
            QVERIFY2(holdsNear(point, agrees), pixelName(IVec2(point), hit.has_value()));
        }
    }

    void playerIsSeenOrElseOutlined_data() { addCellShapes(); }
    void playerIsSeenOrElseOutlined() {
        Swatches swatches = fetchSwatches();
        Random random(Seed{5});
        swatches.roughen(random, 7, true);
        const Scene scene(swatches.level.clone());
        const IVec2 size = swatches.postSize();
        const Sprite art = Sprite::from(IRect::at({-size.x / 2, -size.y}, size),
                                        [](IVec2) { return Texel{hue::colourOf(hue::player)}; });
        const SpriteLevels body(upright(art), 0.5);
        int hidden = 0;
        for (int index = 0; index < 49; ++index) {
            const IVec2 cell(index % 7, index / 7);
            const auto standsThere = [&](const Object& object) { return IVec2(object.position) == cell; };
            if (swatches.level.shapes.at(cell) != 0 || swatches.level.objects.indexWhere(standsThere) >= 0)
                continue;
            const double z = swatches.level.elevation.at(cell);
            const Actor player{&body, Vec2(cell) + 0.5, z, z, Piece::Kind::Player};
            const IRect area = scene.pieceOf(player).rect();
            const QImage without = composed(scene, area);
            const QImage with = composed(scene, area, 0, {.actors = {player}});
            for (int sample = 0; sample < 40; ++sample) {
                const IVec2 pixel = randomCell(random, size - IVec2(0, 10));
                const bool seen = with.pixel(pixel.x, pixel.y) == hue::colourOf(hue::player);
                const auto agrees = [&](Vec2 point) {
                    return (marchRay(swatches, point, {.player = cell}).hue == hue::player) == seen;
                };
                QVERIFY2(holdsNear(Vec2(area.min + pixel) + 0.5, agrees), pixelName(area.min + pixel, index));
                QVERIFY(with.pixel(pixel.x, pixel.y) != without.pixel(pixel.x, pixel.y));
                hidden += !seen;
            }
        }
        QVERIFY(hidden > 50);
    }

    void heroIsOutlinedOnlyBehindThings() {
        const auto outline = [](const Yard& yard) {
            const Game game = yard.play();
            return countPixels(valueOf(IsoPicture(yard.level.clone()).still(1, &game)), silhouetteOutline);
        };
        QVERIFY(outline({"S.", ".6"}) > 40);
        QVERIFY(outline({"S.", ".T"}) > 40);
        QCOMPARE(outline({"66", "6S"}), 0);
        QCOMPARE(outline({"TT", "TS"}), 0);
    }

    void noSeamsAtAnyDetail_data() { addCellShapes(); }
    void noSeamsAtAnyDetail() {
        Swatches swatches = fetchSwatches();
        Random random(Seed{3});
        swatches.roughen(random, 300, false);
        const Scene scene(swatches.level.clone());
        const Projection& projection = scene.projection();
        for (int lod = 0; lod <= 8; ++lod) {
            const IRect area = IRect::at((IVec2(projection.toPicture({150, 150})) >> lod) - 150, IVec2(300));
            const QImage image = composed(scene, area, lod);
            int gaps = 0;
            area.forEach([&](IVec2 pixel) {
                const auto onMap = [&](IVec2 way) {
                    return Rect{Vec2(0), Vec2(300)}.contains(projection.toMap(Vec2((pixel + way * 4) * (1 << lod))));
                };
                gaps += qAlpha(image.pixel(pixel.x - area.min.x, pixel.y - area.min.y)) < 255 &&
                        std::ranges::all_of(compass, onMap);
            });
            QVERIFY2(gaps == 0, qPrintable(QString("%1 gaps at level %2").arg(gaps).arg(lod)));
        }
    }

    void hiddenBlocksTakeNoClicks() {
        Swatches swatches({64, 32}, 16, Cliffs::Blocks);
        swatches.level.cells().forEach([&](IVec2 cell) { swatches.level.ground.set(cell, 1); });
        swatches.level.layers.append({{"walls"}, "Walls"}).tiles.set({5, 5}, 2);
        const auto picked = [&] {
            const Scene scene(swatches.level.clone());
            return pick(scene, scene.projection().toPicture({5.2, 5.2}, 1)).value_or(Hit{}).cell;
        };
        QCOMPARE(picked(), IVec2(5, 5));
        swatches.level.layers.edit(0).visible = false;
        QCOMPARE(picked(), IVec2(4, 4));
    }

    void tallTilesTakeClicksOnSlopesToo() {
        Swatches swatches({64, 32}, 16, Cliffs::Shaded);
        swatches.level.cells().forEach([&](IVec2 cell) { swatches.level.ground.set(cell, 1); });
        swatches.level.tiles.append({{"posts"}});
        swatches.level.layers.append({{"trees"}, "Trees"}).tiles.set({5, 5}, Swatches::bridgeTile + 1);
        for (const int shape : {0, 1}) {
            swatches.level.shapes.set({5, 5}, static_cast<Grid::Value>(shape));
            const Scene scene(swatches.level.clone());
            const Hit hit = pickTerrain(scene, scene.projection().toPicture({5.5, 5.5}, 5)).value_or(Hit{});
            QCOMPARE(hit.cell, IVec2(5, 5));
            QCOMPARE(hit.layer, 0);
        }
    }
};

TRIPTYCH_SUITE(IsoDepthTest)

} // namespace triptych::test

#include "iso_depth_test.moc"

#include "runtime/modes/galaga/picture/picture.h"
#include "runtime/modes/galaga/presets.h"
#include "tests/support/suite.h"

namespace triptych::test {

class GalagaPictures : public QObject {
    Q_OBJECT

    static std::shared_ptr<galaga::GalagaLevel> campaign() {
        auto level = std::make_shared<galaga::GalagaLevel>();
        galaga::writeCampaign(*level);
        return level;
    }
    static DrawList frameOf(Picture& picture, const Simulation& game) {
        DrawList list({{}, {640, 576}});
        picture.drawGame(list, game, 1);
        return list;
    }
    static int litPixels(const QImage& image, const Rect& area) {
        int lit = 0;
        area.enclosing().forEach([&](IVec2 pixel) { lit += qGray(image.pixel(pixel.x, pixel.y)) > 60 ? 1 : 0; });
        return lit;
    }

private Q_SLOTS:
    static void glowIsMadeOnceForEachShapeAndColour() {
        const auto level = campaign();
        galaga::GalagaPicture picture(level);
        const galaga::Game game(level, {{}, Place{level->stages[4].id, {}, 1200}});
        QVERIFY(std::ranges::count_if(game.enemies(), &galaga::Enemy::present) > 30);
        frameOf(picture, game);
        const int made = picture.sprites().timesBlurred();
        QVERIFY(made >= 3 && made < 15);
        const DrawList again = frameOf(picture, game);
        QCOMPARE(picture.sprites().timesBlurred(), made);
        QCOMPARE(std::ranges::count(again.batches(), picture.sprites().atlas(), &DrawList::Batch::image), 1);

        galaga::EnemyType recoloured = level->enemyTypes[0];
        picture.sprites().find(galaga::Look::of(recoloured));
        const int before = picture.sprites().timesBlurred();
        recoloured.colour = Colour::rgb(0x123456);
        picture.sprites().find(galaga::Look::of(recoloured));
        QCOMPARE(picture.sprites().timesBlurred(), before + 1);
    }

    static void theGlowHasTheTypesColour() {
        galaga::EnemyType type;
        type.colour = Colour::rgb(0x00ff00);
        const QImage sprite = galaga::glowing(galaga::Look::of(type));
        int halo = 0;
        IRect{IVec2(0), fromQt(sprite.size())}.forEach([&](IVec2 pixel) {
            const QColor colour = sprite.pixelColor(pixel.x, pixel.y);
            halo += colour.alpha() > 20 && colour.alpha() < 255 && colour.green() > 240 && colour.red() == 0 ? 1 : 0;
        });
        QVERIFY(halo > 600);
    }

    static void aFullAtlasStartsAfresh() {
        const auto level = campaign();
        galaga::GalagaPicture picture(level);
        const QImage before = *picture.still(2);
        for (std::uint32_t colour = 0; colour < 400; ++colour)
            picture.sprites().find({{0, 0}, Colour::rgb(colour)});
        QCOMPARE(*picture.still(2), before);
    }

    static void aBossOpensItsWingsAndCastsABeam() {
        const auto level = campaign();
        level->attack.beamChance = 1;
        level->stages = {level->stages[4]};
        level->stages.edit(0).slots = {level->stages[0].slots[2]};
        level->stages.edit(0).fireRate = 0;
        galaga::GalagaPicture picture(level);
        galaga::Game game(level, {});
        const galaga::Enemy& boss = game.enemies()[0];
        const auto showsOpenWings = [&] {
            galaga::Figures figures(picture.sprites(), *level);
            figures.addGame(game, 1);
            return std::ranges::any_of(figures.all(), [&](const galaga::Figure& figure) {
                return figure.part == picture.sprites().find(galaga::Look::of(boss.type(), 2)) ||
                       figure.part == picture.sprites().find(galaga::Look::of(boss.type(), 3));
            });
        };
        while (boss.doing != galaga::Enemy::Doing::Beaming && game.ticks() < 5000) {
            QVERIFY(boss.attacking() || !showsOpenWings());
            game.step({});
        }
        const Rect below = Rect::around(boss.position + Vec2(0, 50), {24, 40});
        const int before = litPixels(*picture.still(1, &game), below);
        while (boss.beam() < 1 && game.ticks() < 5000)
            game.step({});
        QVERIFY(showsOpenWings());
        QVERIFY(litPixels(*picture.still(1, &game), below) > before + 150);
    }

    static void starsDriftAndHitsExplode() {
        const auto level = campaign();
        galaga::GalagaPicture picture(level);
        galaga::Game game(level, {});
        const QImage first = *picture.still(2, &game);
        for (int tick = 0; tick < 20; ++tick)
            game.step({});
        QVERIFY(litPixels(first, {{0, 0}, {440, 400}}) > 30);
        QVERIFY(picture.still(2, &game)->copy(0, 0, 440, 400) != first.copy(0, 0, 440, 400));
        while (game.blasts().empty() && game.ticks() < 3000)
            game.step({0, 0, true});
        galaga::Figures figures(picture.sprites(), *level);
        figures.addGame(game, 1);
        QVERIFY(std::ranges::count(figures.all(), picture.sprites().solid(), &galaga::Figure::part) > 10);
    }

    static void theResultsGiveTheHitRatio() {
        const auto level = campaign();
        galaga::Game game(level, {});
        while (game.tally().hits < 3 && game.ticks() < 5000)
            game.step({0, 0, true});
        const Caption ratio = galaga::GalagaPicture(level).results(game).back();
        QCOMPARE(ratio.label.str(), "Hit ratio");
        QVERIFY(std::abs(toQt(ratio.value).chopped(1).toDouble() - 300.0 / game.tally().shotsFired) < 0.06);
    }
};

TRIPTYCH_SUITE(GalagaPictures)

} // namespace triptych::test

#include "galaga_picture_test.moc"

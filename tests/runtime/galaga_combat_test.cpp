#include "runtime/modes/galaga/sounds.h"
#include "tests/runtime/galaga_arena.h"

namespace triptych::galaga::tests {

class GalagaCombatTest : public QObject {
    Q_OBJECT

    /// A lone boss has taken the ship, and the next ship is in play.
    static Game afterCapture(Arena& arena) {
        arena.put({3, 0}, "boss");
        arena.level.attack.beamChance = 1;
        Game game = arena.seated();
        arena.provoke(game);
        playUntil(game, [&] { return game.captive() && game.ship().doing == Ship::Doing::Flying; });
        playFor(game, 100);
        return game;
    }

    static int mostShotsInAir(Game& game) {
        int most = 0;
        for (int tick = 0; tick < 200; ++tick) {
            game.step({0, 0, tick % 2 == 0});
            most = std::max(most, countOf(game.shots()));
        }
        return most;
    }

    /// Keeps the ship under the first enemy and fires until it is gone. Ramming counts too.
    static bool huntFirst(Game& game) {
        const Enemy& enemy = game.enemies()[0];
        return playUntil(
            game, [&] { return !enemy.present(); },
            [&] { return steerTo(game, enemy.position.x, game.ticks() % 2 == 0 && enemy.position.y > 150); });
    }

private Q_SLOTS:
    void twoShotsAreInTheAirAtMost() {
        Game game = Arena({{0, 0}}).seated();
        QCOMPARE(mostShotsInAir(game), 2);
    }

    void hitsAreCountedAndHitPointsSpent() {
        Arena arena({{5, 0}, {0, 0}});
        arena.type("bee").hitPoints = 3;
        Game game = arena.seated();
        for (int shot = 1; shot <= 4; ++shot) {
            shootOnce(game);
            QCOMPARE(game.enemies()[0].present(), shot < 3);
            QCOMPARE(game.tally().score, shot < 3 ? 0 : 50);
        }
        QCOMPARE(game.tally().shotsFired, 4);
        QCOMPARE(game.tally().hits, 3);
    }

    void aFastShotDoesNotPassThroughAFastEnemy() {
        for (int wait = 30; wait < 36; ++wait) {
            Arena arena({{5, 0}});
            arena.level.paths.edit(0).points = {{{112, -16}}, {{112, 300}}};
            arena.level.ship.shotSpeed = 720;
            arena.type("bee").speed = 600;
            Game game = arena.start();
            playFor(game, wait);
            shootOnce(game);
            QCOMPARE(game.tally().hits, 1);
        }
    }

    void soundsComeOnceATickAndFromTheirSide() {
        Arena arena({{0, 0}, {0, 1}});
        arena.wave().spacing = 0;
        arena.stage().fireRate = 1;
        arena.level.attack.entryFire = 1;
        Game game = arena.start();
        QVERIFY(playUntil(game, [&] { return !game.enemyShots().empty(); }));
        QCOMPARE(countOf(game.enemyShots()), 2);
        QCOMPARE(countOf(game.sounds()), 1);
        QVERIFY(game.sounds()[0].sound == &sounds::enemyShot);
        game.step({});
        QVERIFY(game.sounds().empty());
        for (const int way : {-1, 0, 1}) {
            Game quiet = Arena({{5, 0}}).seated();
            playFor(quiet, 35, {way * Input::full, 0, false});
            quiet.step(trigger);
            QVERIFY(closeTo(quiet.sounds()[0].pan, 0.4 * way));
        }
    }

    void eachFirePatternHasItsShape() {
        for (const Fire fire : {Fire::None, Fire::Aimed, Fire::Spread, Fire::Burst}) {
            Arena arena({{4, 0}});
            arena.type("bee").fire = fire;
            arena.level.attack.entryFire = 0;
            arena.stage().fireRate = 1;
            Game game = arena.seated();
            arena.provoke(game);
            QVERIFY(playUntil(game, [&] { return game.enemies()[0].position.y > 120; }));
            playFor(game, 10);
            const std::vector<Shot>& shots = game.enemyShots();
            QCOMPARE(countOf(shots), fire == Fire::None ? 0 : fire == Fire::Aimed ? 1 : 3);
            const auto missesBy = [](const Shot& shot) {
                return shot.position.x + shot.step.x / shot.step.y * (260 - shot.position.y) - 112;
            };
            if (fire == Fire::Spread) {
                QCOMPARE(shots[0].firedAt, shots[2].firedAt);
                QVERIFY(closeTo(missesBy(shots[1]), 0) && missesBy(shots[0]) * missesBy(shots[2]) < -400);
                continue;
            }
            for (std::size_t i = 0; i < shots.size(); ++i)
                QVERIFY(closeTo(missesBy(shots[i]), 0) && (i == 0 || shots[i].firedAt > shots[i - 1].firedAt));
        }
    }

    void escortsFlyAlongAndDoubleTheScore() {
        for (int escorts = 0; escorts <= 2; ++escorts) {
            Arena arena;
            arena.put({5, 0}, "boss");
            arena.put({4, 0}, "bee");
            for (int escort = 0; escort < escorts; ++escort)
                arena.put({3 + 4 * escort, 1}, "butterfly");
            applyArcadeRules(arena.level);
            arena.level.attack.beamChance = 0;
            arena.type("bee").divePaths = arena.type("butterfly").divePaths = {};
            Game game = arena.seated();
            arena.provoke(game);
            playFor(game, 40);
            QCOMPARE(std::ranges::count_if(game.enemies(), &Enemy::attacking), 1 + escorts);
            QVERIFY(!game.enemies()[1].attacking());
            if (escorts > 0)
                QVERIFY(closeTo(glm::distance(game.enemies()[0].velocity(), game.enemies()[2].velocity()), 0));
            QVERIFY(huntFirst(game));
            QCOMPARE(game.blasts()[game.blasts().size() - (game.blasts().back().large ? 2 : 1)].points, 400 << escorts);
        }
    }

    void rammingCostsALifeUntilTheGameIsOver() {
        Arena arena({{1, 0}, {2, 0}, {3, 0}, {4, 0}});
        Game game = arena.seated();
        for (int lives = 2; lives >= 0; --lives) {
            QVERIFY(
                playUntil(game, [&] { return game.ship().doing == Ship::Doing::Flying && game.ship().shield == 0; }));
            arena.provoke(game);
            QVERIFY(playUntil(game, [&] { return game.ship().doing == Ship::Doing::Lost; }));
            QCOMPARE(game.tally().lives, lives);
        }
        QVERIFY(playUntil(game, [&] { return game.outcome() == Outcome::Lost; }));
        QCOMPARE(game.tally().score, 300);
        QCOMPARE(game.tally().hits, 0);
    }

    void anEnemyShotCostsALife() {
        Arena arena({{5, 0}});
        arena.stage().fireRate = 1;
        arena.level.attack.entryFire = 0;
        Game game = arena.seated();
        arena.provoke(game);
        QVERIFY(playUntil(game, [&] { return game.tally().lives == 2; }));
        QVERIFY(game.enemies()[0].present());
    }

    void extraLivesComeAtTheirScores() {
        Arena arena;
        for (int row = 0; row < 9; ++row)
            arena.put({5, row}, "bee");
        arena.type("bee").score = 10'000;
        Game game = arena.seated();
        for (const int lives : {3, 4, 4, 4, 4, 4, 5, 5}) {
            shootOnce(game);
            QCOMPARE(game.tally().lives, lives);
        }
    }

    void theCaptiveJoinsTheFormationAndIsShotFree() {
        Arena arena;
        arena.level.formation.speed = 1;
        Game game = afterCapture(arena);
        QVERIFY(game.captive().has_value());
        QCOMPARE(game.tally().lives, 2);
        const Vec2 seat = game.captive().value_or(Captive()).position;
        QVERIFY(closeTo(glm::distance(seat, game.enemies()[0].position), 16));
        for (int tick = 0; tick < 60; ++tick)
            game.step(steerTo(game, seat.x + 3));
        shootOnce(game);
        shootOnce(game);
        QCOMPARE(game.tally().score, 150);
        playFor(game, 100);
        QVERIFY(!game.over());
        arena.put({0, 0}, "bee");
        game.adopt(arena.level.clone());
        game.step(trigger);
        QVERIFY(playUntil(game, [&] { return game.ship().dual; }));
        QCOMPARE(game.tally().score, 150 + 2 * arena.level.attack.captiveScore);
        playFor(game, 200, {Input::full, 0, false});
        QCOMPARE(mostShotsInAir(game), 4);

        arena.provoke(game);
        QVERIFY(playUntil(game, [&] { return !game.ship().dual; }));
        QCOMPARE(game.tally().lives, 2);
    }

    void inTheArcadeOnlyADivingCaptorGivesTheShipBack() {
        Arena arena;
        applyArcadeRules(arena.level);
        arena.put({10, 0}, "bee");
        arena.type("bee").divePaths = {};
        arena.wave().order = Order::LeftToRight;
        Game sitting = afterCapture(arena);
        Game diving = sitting;
        arena.provoke(diving);
        QVERIFY(huntFirst(diving));
        QVERIFY(playUntil(diving, [&] { return diving.ship().dual; }));

        const Enemy& boss = sitting.enemies()[0];
        QVERIFY(playUntil(
            sitting, [&] { return !boss.present(); },
            [&] { return steerTo(sitting, boss.position.x, sitting.shots().empty()); }));
        QVERIFY(playUntil(sitting, [&] { return !sitting.captive(); }));
        QVERIFY(!sitting.ship().dual && sitting.tally().rescues == 0);
    }

    void aBeamIsDodgedOrBroken() {
        Arena arena({{0, 0}});
        arena.type("bee").divePaths = {};
        arena.put({3, 0}, "boss");
        arena.level.attack.beamChance = 1;
        Game game = arena.seated();
        arena.provoke(game);
        QVERIFY(playUntil(game, [&] { return game.enemies()[1].beam() > 0; }));
        Game dodged = game;
        QVERIFY(playUntil(dodged, [&] { return !dodged.enemies()[1].attacking(); }, Input{Input::full, 0, false}));
        QCOMPARE(dodged.tally().captures, 0);

        QVERIFY(playUntil(game, [&] { return game.ship().position.y < 240; }));
        arena.stage().slots.remove(1);
        game.adopt(arena.level.clone());
        QVERIFY(playUntil(game, [&] { return game.ship().doing == Ship::Doing::Flying; }));
        QVERIFY(game.ship().position.y == 260 && game.tally().lives == 3);
    }

    void noBeamIsCastFromOutOfReach() {
        Arena arena;
        arena.level.paths.edit(Id{"dive"})->points = {{{72, 76}}, {{104, 80}}};
        QCOMPARE(afterCapture(arena).tally().captures, 0);
    }
};

TRIPTYCH_SUITE(GalagaCombatTest)

} // namespace triptych::galaga::tests

#include "galaga_combat_test.moc"

#include "tests/runtime/galaga_arena.h"

namespace triptych::galaga::tests {

class GalagaFlightTest : public QObject {
    Q_OBJECT

    /// How far down the formation is after each of its turns.
    static std::vector<double> depthsAtTurns(Game& game, int ticks) {
        std::vector<double> depths;
        for (int tick = 0; tick < ticks; ++tick) {
            const int direction = game.formation().direction;
            game.step({});
            if (game.formation().direction != direction)
                depths.push_back(game.formation().offset.y);
        }
        return depths;
    }

private Q_SLOTS:
    void theFormationMovesAsOneAndTurnsOnceAtEachWall() {
        Arena arena({{3, 0}, {7, 2}});
        arena.level.formation.speed = 18;
        Game game = arena.seated();
        int turns = 0;
        for (int tick = 0; tick < 2000; ++tick) {
            const Formation before = game.formation();
            game.step({});
            const Formation& after = game.formation();
            for (const Enemy& enemy : game.enemies())
                QVERIFY(closeTo(glm::distance(enemy.position, enemy.home + after.offset), 0));
            const bool turned = after.direction != before.direction;
            QVERIFY(closeTo(after.offset.y - before.offset.y, turned ? 6 : 0));
            if (turned)
                QVERIFY(before.direction > 0 ? closeTo(game.enemies()[1].position.x, 212)
                                             : closeTo(game.enemies()[0].position.x, 12));
            turns += turned ? 1 : 0;
        }
        QVERIFY(turns == 4 || turns == 5);
    }

    void theDescentHasAFloor() {
        for (const auto& [row, deepest] : {std::pair(0, 54.0), {9, 24.0}}) {
            Arena arena({{5, row}});
            arena.level.formation.speed = 300;
            Game game = arena.start();
            QCOMPARE(depthsAtTurns(game, 2000).back(), deepest);
        }
    }

    void aFormationWithoutRoomStaysStill() {
        for (const double spacing : {19.6, 20.0, 30.0}) {
            Arena arena({{0, 0}, {10, 0}});
            arena.level.formation.speed = 300;
            arena.level.formation.spacing = spacing;
            Game game = arena.start();
            QVERIFY(depthsAtTurns(game, 300).empty());
            QVERIFY(game.formation().offset == Vec2(0));
        }
    }

    void anEmptyFormationIsCleared() {
        Arena arena;
        arena.level.formation.speed = 18;
        Game game = arena.start();
        QVERIFY(playUntil(game, [&] { return game.outcome() == Outcome::Won; }));
        QVERIFY(game.formation().offset == Vec2(0));
    }

    void theOuterColumnMayDieAtTheWall() {
        Arena arena({{10, 0}, {5, 0}});
        arena.level.formation.speed = 3;
        Game game = arena.seated();
        const auto wait = [&] { return steerTo(game, 210); };
        QVERIFY(playUntil(game, [&] { return game.enemies()[0].position.x > 209.5; }, wait));
        shootOnce(game);
        QCOMPARE(game.enemies()[0].doing, Act::Gone);
        QVERIFY(game.enemies()[0].position.x > 211);
        QVERIFY(playUntil(game, [&] { return game.formation().direction < 0; }));
        QVERIFY(closeTo(game.enemies()[1].position.x, 212));
        QCOMPARE(game.formation().offset.y, 6.0);
    }

    void enemiesEnterAlongTheCurveAtAnEvenSpeed() {
        for (const char* path : {"swoop", "loop", "eight"}) {
            Arena arena({{5, 0}});
            arena.wave().path = {path};
            Game game = arena.start();
            const Enemy& enemy = game.enemies()[0];
            QVERIFY(playUntil(game, [&] { return enemy.present(); }));
            QCOMPARE(game.ticks(), 30);
            QVERIFY(enemy.position.x < 0);
            std::vector<Vec2> track;
            for (game.step({}); enemy.doing == Act::Entering; game.step({})) {
                QVERIFY(closeTo(glm::length(enemy.velocity()), 150 * tickSeconds, 0.05));
                track.push_back(enemy.position);
            }
            const List<PathPoint>& points = arena.level.paths.find({path})->points;
            for (int index = 1; index < points.size(); ++index) {
                const Vec2 halfway = bezier(points[index - 1], points[index], 0.5);
                QVERIFY(std::ranges::any_of(track, [&](Vec2 at) { return glm::distance(at, halfway) < 1.5; }));
            }
            QVERIFY(playUntil(game, [&] { return enemy.doing == Act::Sitting; }));
            QVERIFY(enemy.position == Vec2(112, 44));
        }
    }

    void aWaveKeepsItsOrderAndSpacing() {
        const std::array<IVec2, 3> places{{{5, 1}, {9, 0}, {2, 2}}};
        const std::vector<std::pair<Order, std::array<int, 3>>> orders{
            {Order::AsChosen, {0, 1, 2}}, {Order::LeftToRight, {2, 0, 1}}, {Order::RightToLeft, {1, 0, 2}},
            {Order::TopDown, {1, 0, 2}},  {Order::BottomUp, {2, 0, 1}},    {Order::CentreOut, {0, 2, 1}}};
        for (const auto& [order, expected] : orders) {
            Arena arena({places[0], places[1], places[2]});
            arena.wave().order = order;
            arena.wave().spacing = 0.25;
            Game game = arena.start();
            for (int rank = 0; rank < 3; ++rank) {
                const Enemy& enemy = game.enemies()[toIndex(rank)];
                QVERIFY(playUntil(game, [&] { return enemy.present(); }));
                QVERIFY(enemy.place == places[toIndex(expected[toIndex(rank)])]);
                QCOMPARE(game.ticks(), 30 + 15 * rank);
            }
        }
    }

    void wavesComeFromEitherSideOrBoth() {
        Arena arena({{4, 0}, {6, 0}});
        const auto positions = [&](Side side) {
            arena.wave().side = side;
            Game game = arena.start();
            playFor(game, 70);
            return std::pair(game.enemies()[0].position, game.enemies()[1].position);
        };
        const Vec2 drawn = positions(Side::AsDrawn).first;
        const Vec2 mirrored(224 - drawn.x, drawn.y);
        QVERIFY(closeTo(glm::distance(positions(Side::Mirrored).first, mirrored), 0));
        QVERIFY(positions(Side::Both).first == drawn);
        QVERIFY(closeTo(glm::distance(positions(Side::Both).second, mirrored), 0));
    }

    void aDivePassesThroughThePlayerAndReturnsFromTheTop() {
        for (const char* path : {"dive", "loopingDive"}) {
            for (const auto& [column, x] : {std::pair(1, 180.0), {9, 180.0}, {9, 30.0}}) {
                Arena arena({{column, 1}});
                arena.type("bee").divePaths = {{path}};
                Game game = arena.seated();
                QVERIFY(playUntil(
                    game, [&, x = x] { return closeTo(game.ship().position.x, x, 0.1); },
                    [&, x = x] { return steerTo(game, x); }));
                arena.provoke(game);
                const Enemy& enemy = game.enemies()[0];
                const Input flee{x > 112 ? -Input::full : Input::full, 0, false};
                QVERIFY(playUntil(game, [&] { return enemy.position.y >= 260; }, flee));
                QVERIFY(closeTo(enemy.position.x, x, 2));
                double lastY = 0;
                for (; enemy.attacking(); game.step({}))
                    lastY = enemy.position.y;
                QVERIFY(lastY > 288 && enemy.position.y < 0);
                QVERIFY(playUntil(game, [&] { return enemy.position == enemy.home; }));
            }
        }
    }

    void theArcadeFormationSwaysAndThenBreathes() {
        for (const int lowestRow : {1, 10}) {
            Arena arena({{2, 0}, {8, lowestRow}});
            applyArcadeRules(arena.level);
            arena.wave().start = 8;
            Game game = arena.start();
            const std::vector<double> depths = depthsAtTurns(game, 480);
            QVERIFY(depths.size() >= 2 && depths.back() == 0 && game.formation().spread == 1);
            playFor(game, 400);
            double least = 2;
            double most = 0;
            for (int tick = 0; tick < 300; ++tick) {
                game.step({});
                QVERIFY(game.formation().offset == Vec2(0));
                QVERIFY(game.enemies()[1].position.y < 260 - 47);
                least = std::min(least, game.formation().spread);
                most = std::max(most, game.formation().spread);
            }
            QVERIFY(closeTo(least, 1, 0.01) && closeTo(most, lowestRow == 1 ? 1.25 : 1.05, 0.01));
        }
    }
};

TRIPTYCH_SUITE(GalagaFlightTest)

} // namespace triptych::galaga::tests

#include "galaga_flight_test.moc"

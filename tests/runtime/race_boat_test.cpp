#include "runtime/modes/race/collisions.h"
#include "tests/runtime/race_regatta.h"

namespace triptych::race::tests {

class RaceBoatTest : public QObject {
    Q_OBJECT

    struct Passage {
        Boat boat;
        double speed = 0;
        double height = 0;
        /// Standard deviations.
        double pitching = 0;
        double rolling = 0;
    };

    /// A minute on one heading, after some time to gather way.
    static Passage passage(const SeaSettings& settings, double heading, Input input, double water = 0,
                           const Handling& handling = {}) {
        constexpr int ticks = toTicks(60);
        const Sea sea(settings);
        Passage made{{.pose = {}, .water = water}};
        made.boat.launch({0, 0}, wayOf(heading), Surface(sea, 0));
        Vec2 tilt(0);
        Vec2 tiltSquared(0);
        for (int tick = 0; tick < 2 * ticks; ++tick) {
            made.boat.advance(input, handling, Surface(sea, tick * tickSeconds * sea.frameRate()));
            if (tick < ticks)
                continue;
            const Vec2 now(made.boat.pose.pitch, made.boat.pose.roll);
            made.speed += made.boat.speed() / ticks;
            made.height += made.boat.pose.height / ticks;
            tilt += now / double{ticks};
            tiltSquared += now * now / double{ticks};
        }
        made.pitching = std::sqrt(std::abs(tiltSquared.x - tilt.x * tilt.x));
        made.rolling = std::sqrt(std::abs(tiltSquared.y - tilt.y * tilt.y));
        return made;
    }

    static constexpr double downwind = 40;
    static SeaSettings calm() { return {.waves = 0}; }

    /// The player is still at the origin and points east. The one rival is a target.
    static Game range(RaceLevel level, Vec2 target, Vec2 forward = {0, 1}) {
        level.rules.rivals = 1;
        Game game = underWay(level);
        moor(game, Game::player, {0, 0}, {1, 0});
        moor(game, 1, target, forward);
        return game;
    }

    /// Fires once, and holds the target still until the shell is gone.
    static int hitsOfOneShot(Game game) {
        const Pose target = game.racer(1).boat.pose;
        for (game.step(firing); !game.shells().empty(); game.step({}))
            moor(game, 1, target.at, target.forward);
        return game.racer(1).hitsTaken;
    }

private Q_SLOTS:
    void topSpeedIsTheSetting() {
        VERIFY_BETWEEN(passage(calm(), 0, fullAhead).speed, 9.59, 9.61);
        VERIFY_BETWEEN(passage(calm(), 0, fullAhead, 0, {.topSpeed = 25, .acceleration = 9}).speed, 24.95, 25.05);
        VERIFY_BETWEEN(passage(calm(), 0, {0, Input::full}).speed, -5, -2);
    }

    void theRudderTurnsAtTheSetRateAndTheHullLeansIn() {
        const Boat boat = passage(calm(), 0, {Input::full, -Input::full}).boat;
        VERIFY_BETWEEN(boat.yawRate / degree, 44.9, 45.1);
        VERIFY_BETWEEN(boat.pose.roll, -0.6, -0.05);
    }

    void wavesPitchAndRollABoat() {
        const Passage still = passage(calm(), 0, {});
        VERIFY_BETWEEN(std::abs(still.height) + still.pitching + still.rolling, 0, 1e-6);
        const Passage head = passage({}, downwind + 180, fullAhead);
        const Passage beam = passage({}, downwind + 90, fullAhead);
        VERIFY_BETWEEN(head.pitching, 0.03, 0.15);
        VERIFY_BETWEEN(beam.rolling, 0.03, 0.15);
        QVERIFY(head.pitching > 1.2 * beam.pitching && beam.rolling > 1.2 * head.rolling);
        VERIFY_BETWEEN(head.height, -0.15, 0.15);
    }

    void headSeasCostSpeed() {
        const double against = passage({}, downwind + 180, fullAhead).speed;
        VERIFY_BETWEEN(against, 7.5, 8.8);
        VERIFY_BETWEEN(passage({}, downwind, fullAhead).speed, against + 0.7, 9.8);
        VERIFY_BETWEEN(passage({.wind = 18, .waves = 1.4}, downwind + 180, fullAhead).speed, 5, against - 0.5);
    }

    void aFloodedBoatSitsLowerAndIsSlower() {
        const Passage half = passage(calm(), 0, fullAhead, Boat::mostWater / 2);
        const Passage full = passage(calm(), 0, fullAhead, Boat::mostWater);
        VERIFY_BETWEEN(half.height, -0.15, -0.05);
        VERIFY_BETWEEN(full.height / half.height, 1.9, 2.1);
        VERIFY_BETWEEN(half.speed, 7, 8.5);
        VERIFY_BETWEEN(full.speed, 5.5, half.speed - 0.5);
    }

    void aBoatLeavesAWakeWhenItMoves() {
        Game game = underWay(millpond());
        QCOMPARE(game.racer(0).wake[0].strength, 0.0);
        run(game, toTicks(10), fullAhead);
        const Racer& me = game.racer(0);
        VERIFY_BETWEEN(me.wake[0].strength, 0.95, 1);
        VERIFY_BETWEEN(relativeTo(me.wake[6].at - me.boat.pose.at, me.boat.pose.forward).x, -14, -11);
    }

    void hullsAreCapsules() {
        const auto touch = [](Vec2 at, Vec2 forward) {
            Boat first{.pose = {{0, 0}, {1, 0}}};
            Boat second{.pose = {at, forward}};
            collide(first, second);
            return second.pose.at != at;
        };
        QVERIFY(touch({1, 2.34}, {1, 0}) && !touch({1, 2.36}, {1, 0}));
        QVERIFY(touch({6.34, 0}, {-1, 0}) && !touch({6.36, 0}, {-1, 0}));
        QVERIFY(touch({0, 4.34}, {0, 1}) && !touch({0, 4.36}, {0, 1}));
        // The corners of two boxes would overlap here.
        QVERIFY(!touch({5.8, 1.8}, {1, 0}));
        QVERIFY(touch({0, 0}, {1, 0}) && touch({0.5, 0.5}, {0, 1}));
    }

    void aCollisionKeepsMomentumAndLosesEnergy() {
        Boat heavy{.pose = {{0, 0}, {1, 0}}, .velocity = {9, 0}, .water = 600};
        Boat light{.pose = {{4, 0.5}, {0, 1}}, .velocity = {0, 2}};
        const auto momentum = [&] { return heavy.velocity * heavy.mass() + light.velocity * light.mass(); };
        const auto energy = [&] {
            return squared(heavy.velocity) * heavy.mass() + squared(light.velocity) * light.mass();
        };
        const Vec2 momentumBefore = momentum();
        const double energyBefore = energy();
        QCOMPARE(collide(heavy, light), 9.0);
        QVERIFY(glm::length(momentum() - momentumBefore) < 1e-6 && energy() < energyBefore);
        QVERIFY(light.velocity.x > heavy.velocity.x);
        QCOMPARE(heavy.keel().bridgeTo(light.keel()).length(), 2.35);
    }

    void islandsAndPostsAreSolidAtAnySpeed() {
        RaceLevel level = millpond();
        level.boat = {.topSpeed = 30, .acceleration = 12};
        dropIsland(level, {0, 0}, 30);
        for (int heading = 0; heading < 360; heading += 10) {
            Game game = underWay(level);
            const Boat& boat = game.racer(0).boat;
            const auto nearestApproach = [&](Vec2 target, double runUp, const std::function<double()>& gap) {
                moor(game, 0, target - wayOf(heading) * runUp, wayOf(heading), 30);
                double least = 1e9;
                for (int tick = 0; tick < 200; ++tick) {
                    game.step(fullAhead);
                    least = std::min(least, gap());
                }
                return least - Boat::hullRadius;
            };
            VERIFY_BETWEEN(
                nearestApproach({0, 0}, 45, [&] { return game.course().islands[0].distanceTo(boat.keel(), 99); }), -0.3,
                1e-6);
            const Vec2 post = game.course().gate(3).posts().to;
            VERIFY_BETWEEN(nearestApproach(post, 12, [&] { return boat.keel().distanceTo(post) - Gate::postRadius; }),
                           -0.05, 1e-6);
        }
    }

    void aShellHasTheMuzzleSpeedPlusTheBoats() {
        Game game = range(millpond(), {0, 100});
        game.stage(0).boat.velocity = {9, 4};
        game.step(firing);
        const Boat& boat = game.racer(0).boat;
        QCOMPARE(game.shells().size(), 1U);
        QVERIFY(glm::length(flat(game.shells()[0].velocity) - Vec2(200, 0) - boat.velocity) < 1e-9);
        QVERIFY(boat.velocity.y > 3);
    }

    void aShellCannotTunnel() {
        for (const double speed : {200, 600}) {
            RaceLevel level = millpond();
            level.cannon.shellSpeed = speed;
            // Broadside on, the hull is thinner than a tick's flight.
            for (int step = 0; step < 100; ++step)
                QCOMPARE(hitsOfOneShot(range(level, {20 + 0.3 * step, 0})), 1);
        }
    }

    void aShellMeetsTheSameCapsule() {
        // At this range it has dropped to the height of the capsule's axis.
        for (const double side : {-1, 1}) {
            QCOMPARE(hitsOfOneShot(range(millpond(), {76, 1.15 * side}, {1, 0})), 1);
            QCOMPARE(hitsOfOneShot(range(millpond(), {76, 1.2 * side}, {1, 0})), 0);
            QCOMPARE(hitsOfOneShot(range(millpond(), {76, 3.1 * side})), 1);
            QCOMPARE(hitsOfOneShot(range(millpond(), {76, 3.25 * side})), 0);
        }
        QCOMPARE(hitsOfOneShot(range(millpond(), {130, 0})), 0);
    }

    void landAndPostsStopShells() {
        RaceLevel level = millpond();
        dropIsland(level, {20, 0}, 6);
        QCOMPARE(hitsOfOneShot(range(level, {40, 0})), 0);
        level = millpond();
        editGate(level, gateId(level, 3), [](GateEdit& gate) {
            gate.at = {20, 10};
            gate.turned = true;
            gate.heading = 90;
        });
        QCOMPARE(hitsOfOneShot(range(level, {40, 0})), 0);
    }

    void hitsLetInWaterAndThePumpTakesItOut() {
        Game game = range(millpond(), {5.5, 0});
        game.step(firing);
        QCOMPARE(game.racer(1).boat.water, 160.0);
        QCOMPARE(game.racer(0).hitsGiven, 1);
        QCOMPARE(game.racer(0).boat.water, 0.0);
        run(game, toTicks(5));
        VERIFY_BETWEEN(game.racer(1).boat.water, 59.99, 60.01);
        run(game, toTicks(5));
        QCOMPARE(game.racer(1).boat.water, 0.0);
    }

    void aSwampedBoatStaysInTheRace() {
        RaceLevel level = millpond();
        level.cannon.water = Boat::mostWater;
        Game game = range(level, {5.5, 0});
        game.stage(1).boat.water = 500;
        game.step(firing);
        QCOMPARE(game.racer(1).boat.water, Boat::mostWater);
        roughen(level);
        game = underWay(level);
        QVERIFY(sail(game, Skill::Regular, [&] { game.stage(0).boat.water = Boat::mostWater; }));
    }

    void theCannonNeedsReloadingAndCanBeTakenAway() {
        const auto shotsIn = [](const RaceLevel& level, int ticks) {
            Game game(level.clone(), {});
            int shots = 0;
            for (int tick = 0; tick < Game::countdownTicks + ticks; ++tick) {
                const bool flying = !game.shells().empty();
                game.step(firing);
                shots += !flying && !game.shells().empty();
            }
            return shots;
        };
        RaceLevel level = millpond();
        QCOMPARE(shotsIn(level, 0), 0);
        QCOMPARE(shotsIn(level, toTicks(5)), 2);
        QCOMPARE(shotsIn(level, toTicks(5) + 1), 3);
        level.cannon.enabled = false;
        QCOMPARE(shotsIn(level, toTicks(5)), 0);
    }
};

TRIPTYCH_SUITE(RaceBoatTest)

} // namespace triptych::race::tests

#include "race_boat_test.moc"

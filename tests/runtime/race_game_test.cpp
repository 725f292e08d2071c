#include "runtime/core/parallel.h"
#include "runtime/modes/race/sounds.h"
#include "tests/runtime/race_regatta.h"

namespace triptych::race::tests {

class RaceGameTest : public QObject {
    Q_OBJECT

    /// Puts every number of the settings at one end of its range, or now and then leaves it.
    static RaceLevel extreme(Random& random) {
        RaceLevel level = seeded(random.below(1000));
        for (const Field& group : level.type().fields)
            for (const Field& field : group.type->fields) {
                const double value = random.chance(0.5) ? field.minimum : field.maximum;
                if (field.type->kind != Kind::Flag && random.chance(0.85))
                    field.type->set(field.of(group.of(level.record())),
                                    field.type->kind == Kind::Integer ? Scalar(roundToInt(value)) : value);
            }
        if (random.chance(0.3))
            dropIsland(level, Course(level).gate(0).at(),
                       random.chance(0.5) ? IslandEdit::smallest : IslandEdit::largest);
        if (random.chance(0.2))
            for (const int number : {0, 1, 2})
                moveThing(level, gateId(level, number), Vec2(-RaceLevel::farthest));
        return level;
    }

    static bool sane(const Game& game) {
        const auto afloat = [&](const Racer& racer) {
            const Boat& boat = racer.boat;
            return glm::length(boat.velocity) < 60 && std::abs(boat.pose.height) < 40 &&
                   glm::length(boat.pose.at) < 2e4 && std::abs(glm::length(boat.pose.forward) - 1) < 1e-9 &&
                   std::isfinite(boat.pose.pitch + boat.pose.roll);
        };
        const auto playable = [](const Drone& drone) {
            return drone.pitch > 10 && drone.cutoff > 0 && drone.volume >= 0 && drone.volume < 1 &&
                   std::abs(drone.pan) <= 1;
        };
        return std::ranges::all_of(game.racers(), afloat) && std::ranges::all_of(game.drones(), playable) &&
               game.shells().size() < 500;
    }

private Q_SLOTS:
    void boatsAreHeldUntilTheCountdownEnds() {
        Game game(RaceLevel().clone(), {});
        std::string beeps;
        for (int tick = 0; tick < Game::countdownTicks; ++tick) {
            QVERIFY(!game.started());
            game.step({Input::full, -Input::full, true, tick % 2 == 0});
            beeps += heard(game, sounds::count) ? std::to_string(tick) + ' ' : "";
        }
        QCOMPARE(beeps, "0 60 120 ");
        for (int racer = 0; racer < 6; ++racer)
            QVERIFY(game.racer(racer).boat.pose.at == startingPose(game.course(), racer, 6).at);
        QCOMPARE(game.placeOf(Game::player), 6);
        game.step(fullAhead);
        QVERIFY(heard(game, sounds::go) && game.racer(0).boat.revs > 0);
    }

    void gatesCountOnlyInOrder() {
        Game game = underWay(millpond());
        const Racer& me = game.racer(0);
        shoot(game, 1);
        QCOMPARE(me.passed, 0);
        shoot(game, 0, 15);
        QVERIFY(me.passed == 0 && me.missedGate);
        shoot(game, 0);
        QVERIFY(me.passed == 1 && !me.missedGate && heard(game, sounds::gate));
        shoot(game, 0);
        shoot(game, 2);
        QCOMPARE(me.passed, 1);
        const Gate& next = game.course().gate(1);
        moor(game, 0, next.at() + next.facing * 0.05, -next.facing, 9);
        game.step({});
        QCOMPARE(me.passed, 1);
        // Stern first is still from behind.
        moor(game, 0, next.at() - next.facing * 0.05, -next.facing, -9);
        game.step({});
        QCOMPARE(me.passed, 2);
    }

    void puttingBackNeverCountsAsCrossing() {
        // The jump back to gate 1 goes through gate 2 from behind.
        RaceLevel level = millpond();
        const Course course(level);
        editGate(level, gateId(level, 1), [&](GateEdit& gate) {
            gate.turned = true;
            gate.heading = headingOf(course.gate(0).at() - gate.at);
        });
        Game game = underWay(level);
        const Racer& me = game.racer(0);
        shoot(game, 0);
        moor(game, 0, course.leg(0).at(1.2), {1, 0}, 5);
        QVERIFY(game.course().gate(1).crossedBy({me.boat.pose.at, course.gate(0).at()}));
        game.stage(0).boat.water = 300;
        game.step(askingBack);
        QCOMPARE(me.passed, 1);
        QVERIFY(glm::length(me.boat.pose.at - course.gate(0).at()) < 0.01 && me.boat.water > 299);
        QVERIFY(glm::dot(me.boat.pose.forward, game.course().gate(0).facing) > 0.999);
        // Holding the button down asks only once.
        run(game, toTicks(4), {0, -Input::full, false, true});
        QVERIFY(glm::length(me.boat.pose.at - course.gate(0).at()) > 15);
        QCOMPARE(me.passed, 1);
    }

    void beforeTheFirstGatePuttingBackReturnsToTheGrid() {
        Game game = underWay(millpond());
        moor(game, 0, {0, 0}, {1, 0});
        game.step(askingBack);
        QVERIFY(glm::length(game.racer(0).boat.pose.at - startingPose(game.course(), 0, 1).at) < 0.01);
        QCOMPARE(game.racer(0).passed, 0);
    }

    void lapsAreCountedAndTimed() {
        RaceLevel level = millpond();
        level.rules.laps = 3;
        Game game = underWay(level);
        const Racer& me = game.racer(0);
        shoot(game, 0);
        int lap = 0;
        for (const int dawdle : {20, 10, 30}) {
            QCOMPARE(game.lapOf(0), ++lap);
            QVERIFY(!game.over());
            run(game, dawdle);
            for (int number = 1; number <= 8; ++number)
                shoot(game, number);
            QCOMPARE(me.lastLap, dawdle + 8);
            QVERIFY(heard(game, lap < 3 ? sounds::lap : sounds::finish));
        }
        QCOMPARE(game.outcome(), Outcome::Won);
        QCOMPARE(me.bestLap, 18);
        QCOMPARE(me.finishTime, 85);
        QCOMPARE(game.lapOf(0), 3);
    }

    void placesAndSplitsFollowTheGates() {
        RaceLevel level = millpond();
        level.rules = {.laps = 1, .rivals = 2, .gunners = 0};
        Game game = underWay(level);
        shoot(game, 0, 5, 2);
        run(game, 29);
        shoot(game, 0, -5);
        QCOMPARE(game.racer(2).behind, 0);
        QCOMPARE(game.racer(0).behind, 30);
        QCOMPARE(game.standings(), std::vector({2, 0, 1}));
        moor(game, 0, game.course().leg(0).at(0.9), {1, 0});
        QCOMPARE(game.standings(), std::vector({0, 2, 1}));
        // Whoever finished first stays first, wherever the boats are by then.
        for (int number = 1; number <= 8; ++number)
            shoot(game, number, 5, 2);
        moor(game, 2, -game.course().gate(1).at() * 2.0, {1, 0});
        for (int number = 1; number <= 8; ++number)
            shoot(game, number, -5);
        QCOMPARE(game.placeOf(0), 2);
        QCOMPARE(game.outcome(), Outcome::Won);
    }

    void goingTheWrongWayIsFlagged() {
        Game game = underWay(millpond());
        const Racer& me = game.racer(0);
        shoot(game, 0);
        const Segment leg = game.course().leg(0);
        moor(game, 0, leg.at(0.5), unit(leg.from - leg.to));
        run(game, toTicks(3));
        QVERIFY(!me.wrongWay());
        run(game, toTicks(1), fullAhead);
        QVERIFY(!me.wrongWay());
        run(game, toTicks(2), fullAhead);
        QVERIFY(me.wrongWay());
        QVERIFY(sail(game) && !me.wrongWay());
    }

    void playCanBeginAnywhere() {
        RaceLevel level = millpond();
        level.rules.rivals = 3;
        const Vec2 spot = Course(level).leg(6).at(0.5);
        Game game(level.clone(), {{}, Place{{}, spot}});
        QVERIFY(game.started() && game.racer(0).boat.pose.at == spot);
        QCOMPARE(game.racer(0).passed, 7);
        QVERIFY(sail(game));
        // The part of a lap that it began with is not the best lap.
        QCOMPARE(game.racer(0).bestLap, game.racer(0).lastLap);
    }

    void editsTakeEffectWithoutARestart() {
        RaceLevel level = millpond();
        Game game = underWay(level);
        run(game, toTicks(8), fullAhead);
        const Boat& boat = game.racer(0).boat;
        const Vec2 at = boat.pose.at;
        moveThing(level, gateId(level, 1), at + boat.pose.forward * 30.0);
        level.boat.topSpeed = 15;
        game.adopt(level.clone());
        QVERIFY(boat.pose.at == at && game.racer(0).passed == 1);
        run(game, toTicks(10), fullAhead);
        QVERIFY(boat.speed() > 14 && game.racer(0).passed == 2);

        dropIsland(level, boat.pose.at, 25);
        roughen(level);
        level.rules.laps = 1;
        game.adopt(level.clone());
        run(game, 10);
        QVERIFY(!game.course().islands[0].contains(boat.pose.at) && sane(game));
        QVERIFY(sail(game));
        QCOMPARE(game.racer(0).passed, 9);
    }

    void anotherSeedOrFieldOrCountOfGatesRestarts() {
        for (const char* setting : {"seed=2", "course.gates=3", "rules.rivals=11"}) {
            Game game = underWay({});
            run(game, toTicks(10), {0, -Input::full, true});
            game.adopt(valueOf(withSettings(game.level(), {setting}, {})));
            QVERIFY(!game.started() && game.racer(1).passed == 0 && game.shells().empty());
            QCOMPARE(countOf(game.racers()), game.level().rules.rivals + 1);
        }
    }

    void theEndsOfEveryRangeStayFinite() {
        std::vector<int> failedAt(300);
        parallelFor(countOf(failedAt), [&](int seed) {
            Random random({toIndex(seed)});
            Game game(extreme(random).clone(), {});
            Input input;
            for (int tick = 1; tick < toTicks(30) && failedAt[toIndex(seed)] == 0; ++tick) {
                input = tick % 100 == 0 ? test::randomInput(random) : input;
                game.step(input);
                failedAt[toIndex(seed)] = sane(game) ? 0 : tick;
            }
        });
        for (int seed = 0; seed < countOf(failedAt); ++seed)
            QVERIFY2(failedAt[toIndex(seed)] == 0,
                     qPrintable(QString("seed %1, tick %2").arg(seed).arg(failedAt[toIndex(seed)])));
    }

    void checksAndFixesEndOnThemAndLeaveAReadableLevel() {
        Random random({9});
        for (int round = 0; round < 12; ++round) {
            RaceLevel level = extreme(random);
            const Problems problems = checkLevel(level);
            if (const std::optional<Fix> fix = problems.empty() ? std::nullopt : problems.front().fix)
                fix->apply(level);
            QVERIFY(valueOf(readLevel(writeLevel(level, {}), {}, allModes()))->sameAs(level));
            QVERIFY(level.mode().tickLimit(level) > 0);
        }
    }
};

TRIPTYCH_SUITE(RaceGameTest)

} // namespace triptych::race::tests

#include "race_game_test.moc"

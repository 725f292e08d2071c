#include "runtime/core/parallel.h"
#include "tests/runtime/race_regatta.h"

namespace triptych::race::tests {

class RaceHelmTest : public QObject {
    Q_OBJECT

    /// The seeds below `count` for which something does not hold.
    template <class Holds>
    static QStringList failing(int count, Holds holds) {
        std::vector<char> held(toIndex(count));
        parallelFor(count, [&](int seed) { held[toIndex(seed)] = holds(seed); });
        QStringList seeds;
        for (int seed = 0; seed < count; ++seed)
            if (!held[toIndex(seed)])
                seeds << QString::number(seed);
        return seeds;
    }

    static RaceLevel oneLapAlone(RaceLevel level) {
        level.rules.laps = 1;
        level.rules.rivals = 0;
        return level;
    }

    /// The race is made longer, so that it does not end with the player's.
    static bool everyBoatFinishes(RaceLevel level) {
        const int gates = level.rules.laps * level.course.gates;
        level.rules.laps = 9;
        Game game(level.clone(), {level.seed});
        Skipper skipper(level.seed, Skill::Regular);
        while (std::ranges::min(game.racers(), {}, &Racer::passed).passed <= gates) {
            for (int tick = 0; tick < ticksPerSecond; ++tick)
                game.step(skipper.next(game));
            if (game.over() || skipper.gaveUp())
                return false;
        }
        return true;
    }

private Q_SLOTS:
    void finishesAThousandSeeds_data() {
        QTest::addColumn<bool>("rough");
        QTest::newRow("default sea") << false;
        QTest::newRow("rough sea") << true;
    }
    /// One boat laps each course, and six race on every 40th. With TRIPTYCH_THOROUGH set, six race on all.
    void finishesAThousandSeeds() {
        QFETCH(bool, rough);
        const int every = qEnvironmentVariableIsSet("TRIPTYCH_THOROUGH") ? 1 : 40;
        const auto finishes = [&](int seed) {
            RaceLevel level = seeded(seed);
            if (rough)
                roughen(level);
            Game alone(oneLapAlone(level).clone(), {level.seed});
            return sail(alone, static_cast<Skill>(seed % 3)) && (seed % every != 0 || everyBoatFinishes(level));
        };
        QCOMPARE(failing(1000, finishes).join(' '), "");
    }

    void aRivalIsMovedOnlyByItsInput() {
        RaceLevel level;
        roughen(level);
        level.rules = {.rivals = 1, .gunners = 0};
        Game game = underWay(level);
        moor(game, Game::player, {3000, 3000}, {1, 0});
        // A boat of our own, with nothing but the rival's throttle and rudder.
        Boat shadow = game.racer(1).boat;
        for (int tick = 0; tick < toTicks(100); ++tick) {
            const Input input = Helm(game.racer(1).helm).next(game, 1);
            QVERIFY(std::abs(input.x) <= Input::full && std::abs(input.y) <= Input::full && !input.second);
            game.step({});
            shadow.advance(input, level.boat, Surface(game.sea(), game.seaPhase()));
            QVERIFY(shadow.pose.at == game.racer(1).boat.pose.at);
        }
        QVERIFY(game.racer(1).passed > 3);
    }

    void noBoatLeapsEvenInACrush() {
        RaceLevel level;
        level.rules = {.laps = 1, .rivals = 11, .gunners = 11, .aggression = 1};
        level.course.gateWidth = 8;
        dropIsland(level, Course(level).leg(1).at(0.5), 30);
        Game game = underWay(level);
        std::vector<Racer> before = game.racers();
        double longest = 0;
        QVERIFY(sail(game, Skill::Novice, [&] {
            for (int index = 0; index < 12; ++index)
                longest = std::max(longest,
                                   glm::length(game.racer(index).boat.pose.at - before[toIndex(index)].boat.pose.at));
            before = game.racers();
        }));
        VERIFY_BETWEEN(longest, 0.1, 0.4);
    }

    void itsAimShiftsGraduallyToTheInside() {
        Game game = underWay(millpond());
        const Gate& gate = game.course().gate(2);
        const double inside = gate.locate({0, 0}).y > 0 ? 1 : -1;
        Helm helm({}, 1, false);
        std::vector<double> shifts;
        while (game.racer(0).passed <= 2 && game.time() < toTicks(100)) {
            const Input input = helm.next(game, 0);
            if (game.racer(0).passed == 2)
                shifts.push_back(gate.locate(helm.aim()).y * inside);
            game.step(input);
        }
        VERIFY_BETWEEN(shifts.front(), -1.2, 1.2);
        VERIFY_BETWEEN(shifts.back(), 3.5, 6);
        for (std::size_t tick = 1; tick < shifts.size(); ++tick)
            VERIFY_BETWEEN(shifts[tick] - shifts[tick - 1], -0.1, 0.1);
        VERIFY_BETWEEN(gate.locate(game.racer(0).boat.pose.at).y * inside, 3, 7);
    }

    void itLiftsInCorners() {
        RaceLevel level = oneLapAlone(millpond());
        level.course.gates = 4;
        Game game = underWay(level);
        double onTheStraight = 1;
        double inTheCorner = 1;
        QVERIFY(sail(game, Skill::Expert, [&] {
            const Boat& boat = game.racer(0).boat;
            if (glm::length(boat.pose.at - game.course().leg(1).at(0.5)) < 40)
                onTheStraight = std::min(onTheStraight, boat.revs);
            if (glm::length(boat.pose.at - game.course().gate(2).at()) < 15)
                inTheCorner = std::min(inTheCorner, boat.revs);
        }));
        VERIFY_BETWEEN(onTheStraight, 0.99, 1);
        VERIFY_BETWEEN(inTheCorner, 0.3, 0.85);
    }

    void itSlipsPastASlowerBoat() {
        RaceLevel level = millpond();
        level.rules = {.rivals = 1, .skill = 1, .gunners = 0};
        for (const double aside : {-1.0, 0.0, 1.0}) {
            Game game = underWay(level);
            const Gate& gate = game.course().gate(0);
            moor(game, 0, gate.at() + turnedBy({-175, aside}, gate.facing), gate.facing, 5);
            moor(game, 1, gate.at() + turnedBy({-200, 0}, gate.facing), gate.facing, 9);
            double gap = 1e9;
            for (int tick = 0; tick < toTicks(14); ++tick) {
                game.step({0, -40});
                gap = std::min(gap, game.racer(0).boat.keel().bridgeTo(game.racer(1).boat.keel()).length());
                QVERIFY(game.racer(1).boat.speed() > 8);
            }
            VERIFY_BETWEEN(gap, 2.36, 6);
            QCOMPARE(game.placeOf(1), 1);
        }
    }

    void itComesBackForAMissedGate() {
        for (int heading = 0; heading < 360; heading += 45) {
            Game game = underWay(oneLapAlone(millpond()));
            game.stage(0).passed = 8;
            const Gate& gate = game.course().gate(0);
            moor(game, 0, gate.at() + turnedBy({6, heading / 9.0 - 20}, gate.facing), wayOf(heading), 9);
            QVERIFY(sail(game));
            VERIFY_BETWEEN(game.time() * tickSeconds, 3, 30);
        }
    }

    void itGetsOffAGrounding() {
        RaceLevel level = oneLapAlone(millpond());
        dropIsland(level, {0, 0}, 60);
        for (int corner = 0; corner < Island::corners; ++corner) {
            Game game = underWay(level);
            game.stage(0).passed = 8;
            const Vec2 shore = game.course().islands[0].outline[toIndex(corner)];
            moor(game, 0, shore + unit(shore) * 4.0, -unit(shore), 6);
            run(game, toTicks(1), fullAhead);
            QVERIFY(sail(game));
            VERIFY_BETWEEN(game.time() * tickSeconds, 10, 70);
        }
    }

    void itGoesRoundIslandsOnALeg_data() {
        QTest::addColumn<int>("islands");
        QTest::addColumn<int>("mostTouching");
        QTest::newRow("one") << 1 << 3;
        QTest::newRow("a wall of three") << 3 << 10;
    }
    void itGoesRoundIslandsOnALeg() {
        QFETCH(int, islands);
        QFETCH(int, mostTouching);
        std::atomic<int> touching = 0;
        const auto getsRound = [&](int seed) {
            RaceLevel level = oneLapAlone(seeded(seed));
            const Segment leg = Course(level).leg(seed % 7);
            const double radius = std::min(45.0, leg.length() / 2 - 20);
            for (int index = 0; index < islands; ++index)
                dropIsland(level, leg.at(0.5) + rightOf(unit(leg.to - leg.from)) * (radius * ((index + 1) % 3 - 1)),
                           radius);
            Game game = underWay(level);
            bool touched = false;
            const bool won = sail(game, Skill::Regular, [&] { touched = touched || aground(game); });
            touching += touched;
            return won;
        };
        QCOMPARE(failing(100, getsRound).join(' '), "");
        VERIFY_BETWEEN(touching, 0, mostTouching);
    }

    void skilledRivalsAreFaster() {
        int slower = INT_MAX;
        for (const double skill : {0.0, 0.5, 1.0}) {
            RaceLevel level;
            level.rules = {.rivals = 1, .skill = skill, .gunners = 0};
            Game game = underWay(level);
            run(game, toTicks(200));
            VERIFY_BETWEEN(game.racer(1).bestLap, 1, 0.98 * slower);
            slower = game.racer(1).bestLap;
        }
    }

    void onlyGunnersFireAndAggressionSaysHowOften() {
        const auto hits = [](double aggression) {
            RaceLevel level;
            level.rules = {.laps = 1, .gunners = 2, .aggression = aggression};
            Game game = underWay(level);
            sail(game, Skill::Novice);
            std::vector<int> given;
            std::ranges::transform(game.racers(), std::back_inserter(given), &Racer::hitsGiven);
            std::ranges::sort(given);
            return given;
        };
        QCOMPARE(hits(0), std::vector(6, 0));
        const std::vector<int> fierce = hits(1);
        QVERIFY(fierce[3] == 0 && fierce[4] > 0 && fierce[5] > hits(0.3)[5]);
    }
};

TRIPTYCH_SUITE(RaceHelmTest)

} // namespace triptych::race::tests

#include "race_helm_test.moc"

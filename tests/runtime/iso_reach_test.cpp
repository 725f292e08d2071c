#include "runtime/modes/iso/solver.h"
#include "runtime/sim/playtest.h"
#include "tests/runtime/iso_yard.h"

namespace triptych::test {

class IsoReachTest : public QObject {
    Q_OBJECT

    static bool botWins(const iso::IsoLevel& level, std::uint64_t seed = 1) {
        return BotRun(level.clone(), {seed}).finish().outcome == Ending::Won;
    }
    static iso::Standing outset(const iso::IsoLevel& level) {
        const iso::World world(level.clone());
        return {world, iso::spawn(world)};
    }
    static bool solvable(const iso::IsoLevel& level) { return !iso::solve(outset(level)).visits.empty(); }

    /// Calls `each` at every tick of aimless play, until the first harm.
    static void wander(const Yard& yard, Random& random, const std::function<void(const iso::Game&)>& each) {
        for (int life = 0; life < 6; ++life) {
            iso::Game game = yard.play();
            Input input;
            for (int tick = 0; tick < 1500 && !game.over(); ++tick) {
                input = random.chance(0.06) ? randomInput(random) : input;
                game.step(input);
                if (game.deaths() > 0)
                    break;
                each(game);
            }
        }
    }

private Q_SLOTS:
    void theBotWinsExactlyWhatTheCheckCallsWinnable() {
        int wins = 0;
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            Random random({seed});
            const iso::IsoLevel level = questYard(random).level;
            Problems problems = checkLevel(level);
            // Play moves such a start to firm ground.
            std::erase_if(problems, [](const Problem& problem) { return problem.where == "objects[0]"; });
            BotRun run(level.clone(), {seed}, static_cast<Skill>(seed % 3));
            const bool won = run.finish().outcome == Ending::Won;
            QVERIFY2(won != hasErrors(problems),
                     (std::to_string(seed) + (won ? " won " : " lost ") + listed(problems)).c_str());
            QVERIFY2(!won || static_cast<const iso::Game&>(run.game()).deaths() == 0, std::to_string(seed).c_str());
            wins += won ? 1 : 0;
        }
        QVERIFY(wins > 100 && wins < 200);
    }

    /// The search goes from middle to middle of cells, so it may miss a very few feats.
    void whatRandomPlayDoesIsKnownToBePossible() {
        int cells = 0;
        int wins = 0;
        std::vector<std::string> missedCells;
        std::vector<std::string> missedWins;
        for (std::uint64_t seed = 0; seed < 400; ++seed) {
            Random random({seed});
            const Yard yard = questYard(random);
            std::set<std::array<int, 3>> stoodOn;
            bool won = false;
            wander(yard, random, [&](const iso::Game& game) {
                const iso::Walker& walker = game.walker();
                const IVec2 cell = floorToInt(walker.position);
                won = won || game.outcome() == Outcome::Won;
                if (walker.grounded() && glm::distance(walker.position, Vec2(cell) + 0.5) < 0.1)
                    game.world().surfacesAt(cell, [&](const iso::Surface& surface) {
                        if (surface.slope.flat() && surface.elevation == walker.z && !surface.wall)
                            stoodOn.insert({surface.layer, cell.x, cell.y});
                    });
            });
            const iso::Reach reach = iso::reachFrom(outset(yard.level));
            for (const auto& [layer, x, y] : stoodOn)
                if (reach.of(layer).at({x, y}) == 0)
                    missedCells.push_back(Text("%1:%2,%3").arg(seed).arg(x).arg(y).str());
            if (won && !solvable(yard.level))
                missedWins.push_back(std::to_string(seed));
            cells += countOf(stoodOn);
            wins += won ? 1 : 0;
        }
        QVERIFY(cells > 2000 && wins > 40);
        QVERIFY2(countOf(missedCells) * 100 <= cells, join(missedCells, " ").c_str());
        QVERIFY2(missedWins.size() <= 1, join(missedWins, " ").c_str());
    }

    void aRunUpCarriesFartherThanAJumpFromRest() {
        for (const char* row : {"S12345...33G", "S.!!.G"})
            QVERIFY2(botWins(Yard{row}.level), row);
        for (const char* row : {"S12345....55G", "S.!!!.G"})
            QVERIFY2(!botWins(Yard{row}.level), row);
    }

    void aJumpMayGoAtAnyAngleAndAFallNeedsNone() {
        Yard slant{"9...", "..99"};
        slant.put("start", {0.5, 0.5});
        slant.put("goal", {3.5, 1.5});
        QVERIFY(botWins(slant.level));
        Yard fall{"9.44"};
        fall.put("start", {0.5, 0.5});
        fall.put("goal", {3.5, 0.5});
        fall.level.player.jumpHeight = 0;
        QVERIFY(botWins(fall.level));
    }

    void aKeyBehindItsOwnDoorIsOutOfReach() {
        Yard yard{"S.....G"};
        const Id key = yard.trigger("key", {4.5, 0.5}, yard.put("door", {3.5, 0.5}));
        const Problems problems = checkLevel(yard.level);
        QVERIFY2(problems.size() == 2 && hasErrors(problems) && !botWins(yard.level), listed(problems).c_str());
        QCOMPARE(problems[1].place.thing, key);
        QCOMPARE(iso::reachFrom(outset(yard.level)).of(iso::groundLayer).at({5, 0}), 0);
        problems[1].fix.value_or(Fix{}).apply(yard.level);
        QCOMPARE(listed(checkLevel(yard.level)), "");
        QVERIFY(botWins(yard.level));
        QCOMPARE(iso::reachFrom(outset(yard.level)).of(iso::groundLayer).at({5, 0}), 1);
    }

    void aKeyInAPitCountsOnlyIfThereIsAWayOn() {
        Yard yard{"..5555", "~~~~~~"};
        yard.put("start", {2.5, 0.5});
        yard.put("goal", {5.5, 0.5});
        const Id door = yard.put("door", {4.5, 0.5});
        yard.trigger("key", {0.5, 0.5}, door);
        QVERIFY(hasErrors(checkLevel(yard.level)) && !botWins(yard.level));
        yard.draw({1, 1}, '2');
        yard.draw({2, 1}, '4');
        QVERIFY(checkLevel(yard.level).empty() && botWins(yard.level));
    }

    void twoPitsCannotBothBeEmptied() {
        Yard yard{"*G.999.*"};
        yard.put("start", {4.5, 0.5});
        QVERIFY(checkLevel(yard.level).empty());
        yard.level.collectAll = true;
        QVERIFY(mentions(listed(checkLevel(yard.level)), "no way back") && !botWins(yard.level));
    }

    void whatCannotBeReachedIsShownAndCanBeFetched() {
        for (const auto& [row, severity] : {std::pair("S.*..9.G", Severity::Error), {"S.G..9.*", Severity::Warning}}) {
            Yard yard{row};
            const Problems problems = checkLevel(yard.level);
            QVERIFY2(problems.size() == 1 && problems[0].severity == severity, listed(problems).c_str());
            QCOMPARE(problems[0].place.point, Vec2(7.5, 0.5));
            problems[0].fix.value_or(Fix{}).apply(yard.level);
            QCOMPARE(yard.level.objects[2].position, Vec2(4.5, 0.5));
            QVERIFY(checkLevel(yard.level).empty());
        }
    }

    void aGoalZoneWithNoOutlineCannotBeWon() {
        Yard yard{"S..."};
        yard.level.objects.append({{"end"}, iso::typeFor(yard.level, iso::Role::Goal, true), {2.5, 0.5}});
        const Problems problems = checkLevel(yard.level);
        QVERIFY(hasErrors(problems) && !botWins(yard.level));
        problems.back().fix.value_or(Fix{}).apply(yard.level);
        QVERIFY(checkLevel(yard.level).empty() && botWins(yard.level));
    }

    void aStartInHarmsWayIsAProblem() {
        for (const bool lava : {false, true}) {
            Yard yard{lava ? "!!...G" : ".....G"};
            const Id start = yard.put("start", Vec2(0.5));
            if (!lava)
                yard.zone("danger", {1, 0.5}, {2, 1});
            const Problem problem = checkLevel(yard.level).at(0);
            QVERIFY(problem.place.thing == start && mentions(problem.message.str(), "harmed") && !solvable(yard.level));
            problem.fix.value_or(Fix{}).apply(yard.level);
            QVERIFY(checkLevel(yard.level).empty() && botWins(yard.level));
        }
    }

    void theFixesLiftAStartAndAGoalOutOfTheSea() {
        Yard yard{"S...G"};
        yard.level.water.level = 5;
        for (int round = 0; round < 5 && !checkLevel(yard.level).empty(); ++round)
            checkLevel(yard.level)[0].fix.value_or(Fix{}).apply(yard.level);
        QVERIFY(checkLevel(yard.level).empty() && botWins(yard.level));
    }

    /// There are more cells than a search will visit, so only the flood from the goal can give this answer.
    void aShutInGoalIsToldOnAHugeMap() {
        Yard yard{"S"};
        yard.level.width = yard.level.height = 2048;
        Region(yard.level.cells()).fill(yard.level.ground, 1);
        Region(IRect::at(IVec2(1999), IVec2(3)))
            .without(Region(IRect{{2000, 1999}, {2001, 2001}}))
            .fill(yard.level.elevation, 9);
        yard.put("goal", Vec2(2000.5));
        yard.trigger("key", Vec2(2000.5), yard.put("door", {2000.5, 1999.5}));
        QVERIFY(mentions(listed(checkLevel(yard.level)), "Goal cannot be reached"));
        const Cancellation cancellation;
        cancellation.request();
        QVERIFY(!iso::reachFrom(outset(yard.level), cancellation).complete);
    }
};

TRIPTYCH_SUITE(IsoReachTest)

} // namespace triptych::test

#include "iso_reach_test.moc"

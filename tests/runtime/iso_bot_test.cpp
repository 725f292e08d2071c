#include "runtime/modes/iso/approaches.h"
#include "runtime/modes/iso/route.h"
#include "runtime/sim/playtest.h"
#include "tests/runtime/iso_yard.h"

namespace triptych::test {

class IsoBotTest : public QObject {
    Q_OBJECT

    static RunResult played(const Yard& yard) { return BotRun(yard.level.clone(), {1}).finish(); }
    static bool won(const Yard& yard) { return played(yard).outcome == Ending::Won; }

    /// Corridors carved by a depth-first walk, so every room is joined to every other.
    static Yard maze(Random& random, char wall) {
        constexpr int side = 21;
        std::vector rows(side, std::string(side, wall));
        const auto at = [&](IVec2 cell) -> char& { return rows[toIndex(cell.y)][toIndex(cell.x)]; };
        std::vector<IVec2> trail{IVec2(0)};
        at({0, 0}) = 'S';
        while (!trail.empty()) {
            std::vector<IVec2> ways;
            for (const IVec2 way : iso::compass)
                if (IRect{IVec2(0), IVec2(side)}.contains(trail.back() + 2 * way) && at(trail.back() + 2 * way) == wall)
                    ways.push_back(way);
            if (ways.empty()) {
                trail.pop_back();
                continue;
            }
            const IVec2 way = ways[toIndex(random.below(countOf(ways)))];
            at(trail.back() + way) = at(trail.back() + 2 * way) = '.';
            trail.push_back(trail.back() + 2 * way);
        }
        at(IVec2(side - 1)) = 'G';
        at({0, side - 1}) = at({side - 1, 0}) = '*';
        return Yard(rows);
    }

private Q_SLOTS:
    void winsStartersOfEverySeedAndSize() {
        const std::vector<std::pair<IVec2, int>> sizes{
            {{1, 1}, 3},    {{2, 7}, 20},   {{7, 2}, 20},    {{1, 40}, 10},  {{4, 4}, 20},   {{8, 8}, 40},
            {{16, 16}, 40}, {{24, 24}, 40}, {{32, 32}, 100}, {{100, 9}, 20}, {{64, 64}, 20}, {{256, 256}, 5}};
        for (const auto& [size, seeds] : sizes) {
            for (int seed = 0; seed < seeds; ++seed) {
                const std::vector<std::string> settings{Text("width=%1").arg(size.x).str(),
                                                        Text("height=%1").arg(size.y).str(),
                                                        Text("seed=%1").arg(seed).str()};
                const std::string name = join(settings, " ");
                const LevelPtr level = valueOf(starterLevel(iso::IsoLevel().mode(), settings));
                QVERIFY2(checkLevel(*level).empty(), (name + listed(checkLevel(*level))).c_str());
                QVERIFY2(BotRun(level, {1}).finish().outcome == Ending::Won, name.c_str());
                const LevelPtr strict = valueOf(withSettings(*level, {"collectAll=true"}, {}));
                QVERIFY2(BotRun(strict, {2}).finish().outcome == Ending::Won, name.c_str());
            }
        }
    }

    void solvesMazesAtAnySpeed() {
        Random random({1});
        for (const char wall : {'9', '~', '#', ' '}) {
            for (const double speed : {0.5, 4.0, 12.0}) {
                Yard yard = maze(random, wall);
                yard.level.player.speed = speed;
                yard.level.collectAll = true;
                QVERIFY(won(yard));
            }
        }
    }

    void jumpsUpCliffs() {
        Yard yard{"S.2468.G"};
        QVERIFY(won(yard));
        yard.level.player.jumpHeight = 1.9;
        QVERIFY(!won(yard));
    }

    void jumpsOverGapsAndLowObjects() {
        for (const char* row : {"S12345.55G", "S12345..55G"})
            QVERIFY2(won({row}), row);
        QVERIFY(!won({"S12345....55G"}));
        Yard yard{"S....G"};
        yard.put("bush", {2.5, 0.5});
        QVERIFY(won(yard));
    }

    void goesUnderABridgeAndThenOverIt() {
        Yard yard{"~~S~~", "4...~", "4~.~~", "321~~", "~~~~~"};
        yard.level.player.jumpHeight = 0;
        yard.put("goal", {3.5, 1.5}, yard.bridge({{1, 1}, {4, 2}}, 4));
        QVERIFY(won(yard));
    }

    void takesStairsWithNoStepAndNoJump() {
        Yard yard{"S012G"};
        yard.level.player = {4, 0, 0};
        QVERIFY(!won(yard));
        for (const int x : {1, 2})
            yard.level.shapes.set({x, 0}, iso::Slope::rising(1, x == 1).code);
        QVERIFY(won(yard));
    }

    void reachesObjectsAnywhereInTheirCells() {
        Random random({1});
        for (int round = 0; round < 200; ++round) {
            Yard yard{".99.", "....", "~.9."};
            yard.level.collectAll = true;
            for (const auto& [type, cell] : {std::pair("start", Vec2(0, 0)), {"gem", Vec2(1, 2)}, {"goal", Vec2(3, 0)}})
                yard.put(type, cell + Vec2(randomCell(random, IVec2(100))) / 100.0);
            QVERIFY2(won(yard), std::to_string(round).c_str());
        }
    }

    void reachesASolidGoal() {
        Yard yard{"S......", ".....G.", "......."};
        yard.level.objectTypes.edit(Id{"goal"})->radius = 2;
        QVERIFY(won(yard));
    }

    void leavesAPickupInAPit() {
        Yard yard{"*555G"};
        yard.put("start", {1.5, 0.5});
        BotRun run(yard.level.clone(), {1});
        QCOMPARE(run.finish().outcome, Ending::Won);
        QVERIFY(static_cast<const iso::Game&>(run.game()).touched().empty());
    }

    void takesOneWayDropsInTheOrderThatWins() {
        Yard yard{"9999995.G"};
        yard.level.collectAll = true;
        yard.put("start", {5.5, 0.5});
        for (const double x : {0.5, 6.5, 7.5})
            yard.put("gem", {x, 0.5});
        QVERIFY(won(yard));
    }

    void givesUpAtOnceWhenItCannotWin() {
        for (const char* row : {"S..*..", "S.*.~G", "S.*.9G", "S.*.TG", "    "}) {
            const RunResult result = played({row});
            QVERIFY2(result.outcome == Ending::Timeout && result.ticks <= 1, row);
        }
        Yard yard{"*~S.*.G"};
        QVERIFY(won(yard));
        yard.level.collectAll = true;
        QVERIFY(!won(yard) && played(yard).ticks < 100);
    }

    /// The flood may say yes wrongly, but never no.
    void theFloodNeverRulesOutAWayThatExists() {
        int ruledOut = 0;
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            Random random({seed});
            const iso::World world(wildYard(random).level.clone());
            const iso::Placed& gem = *world.withRole(iso::Role::Pickup).front();
            iso::Search(world, iso::spawn(world)).flood([&](IVec2 cell, double z) {
                iso::Approaches approaches(world, 20, IRect::at(IVec2(0), IVec2(1)));
                approaches.addEnd(cell, z);
                QVERIFY2(approaches.spread(1000), std::to_string(seed).c_str());
            });
            iso::Approaches approaches(world, 20, IRect::at(IVec2(0), IVec2(1)));
            approaches.addEnd(floorToInt(gem.object->position), 0);
            ruledOut += approaches.spread(1000) ? 0 : 1;
        }
        QVERIFY(ruledOut > 30);
    }

    void findsTheOneWayRoundALongWall() {
        for (const char gate : {'~', '2', '3'}) {
            std::vector rows(90, std::string(90, '.'));
            for (std::string& row : rows)
                row[45] = '9';
            rows[0][40] = 'S';
            rows[0][50] = 'G';
            rows[89][45] = gate;
            QCOMPARE(won(Yard(rows)), gate == '2');
        }
    }

    /// Wherever aimless input gets to, a goal is put. The bot plans from middle to middle of cells, so it may miss a
    /// few.
    void reachesWhatRandomPlayReaches() {
        std::vector<std::string> missed;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            Random random({seed});
            Yard yard = wildYard(random);
            iso::Game game = yard.play();
            Vec2 farthest(0.5);
            Input input;
            for (int tick = 0; tick < 3000; ++tick) {
                input = random.chance(0.05) ? randomInput(random) : input;
                game.step(input);
                const iso::Walker& walker = game.walker();
                if (walker.z == game.world().heightAt(walker.position, iso::groundLayer) &&
                    glm::length(walker.position) > glm::length(farthest))
                    farthest = walker.position;
            }
            yard.put("goal", farthest);
            if (!won(yard))
                missed.push_back(std::to_string(seed));
        }
        QVERIFY2(missed.size() <= 2, join(missed, " ").c_str());
    }
};

TRIPTYCH_SUITE(IsoBotTest)

} // namespace triptych::test

#include "iso_bot_test.moc"

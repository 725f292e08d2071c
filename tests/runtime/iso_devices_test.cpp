#include "runtime/sim/playtest.h"
#include "tests/runtime/iso_yard.h"

namespace triptych::test {

class IsoDevicesTest : public QObject {
    Q_OBJECT

    static iso::Game after(const Yard& yard, int ticks = 120) {
        iso::Game game = yard.play();
        hold(game, alongX, ticks);
        return game;
    }
    static double farthest(const Yard& yard) { return after(yard).walker().position.x; }
    static bool shownActive(const iso::Game& game, const Id& id) { return game.active(*game.world().index().find(id)); }
    static bool roomIn(const Yard& yard, IVec2 cell, double z) {
        return iso::roomAt(iso::World(yard.level.clone()), Vec2(cell) + 0.5, z, 0).has_value();
    }

private Q_SLOTS:
    void aDoorNeedsAllThatIsLinkedToIt() {
        Yard yard{".S....G"};
        const Id door = yard.put("door", {4.5, 0.5});
        QVERIFY(after(yard).over());
        yard.trigger("key", {2.5, 0.5}, door);
        yard.trigger("switch", {0.5, 0.5}, door);
        iso::Game game = after(yard);
        QVERIFY(game.walker().position.x < 4 && game.lockedDoor() && !shownActive(game, door));
        hold(game, againstX, 60);
        QVERIFY(!shownActive(game, door)); // a key opens it when the player comes
        hold(game, alongX, 120);
        QVERIFY(game.outcome() == Outcome::Won && shownActive(game, door));
    }

    void whatIsCollectedLeavesNothingInTheWay() {
        Yard yard{"S.*..G"};
        yard.level.objectTypes.edit(Id{"gem"})->radius = 0.4;
        QVERIFY(after(yard).over());
        yard.level.objectTypes.edit(Id{"gem"})->footprint = IVec2(1);
        QVERIFY(after(yard).over());
    }

    void aSwitchOpensItsDoorFromAfar() {
        Yard yard{"S........"};
        const Id door = yard.put("door", {8.5, 0.5});
        yard.trigger("switch", {1.5, 0.5}, door);
        QVERIFY(shownActive(after(yard, 15), door));
    }

    void everyKindOfHazardHarmsCanBeJumpedAndBeDisarmed() {
        for (int kind = 0; kind < 4; ++kind) {
            Yard yard{kind == 3 ? "S..!..G" : "S.....G"};
            yard.level.objectTypes.edit(Id{"spikes"})->footprint = IVec2(kind == 1 ? 1 : 0);
            const Id hazard = kind < 2    ? yard.put("spikes", {3.5, 0.5})
                              : kind == 2 ? yard.zone("danger", {3.5, 0.5}, Vec2(1))
                                          : Id{};
            const iso::Game game = after(yard, 60);
            QVERIFY(game.deaths() == 1 && std::abs(game.walker().position.x - 3) < 0.1);
            BotRun run(yard.level.clone(), {1});
            QCOMPARE(run.finish().outcome, Ending::Won);
            QCOMPARE(static_cast<const iso::Game&>(run.game()).deaths(), 0);
            yard.trigger("switch", {1.5, 0.5}, hazard);
            QCOMPARE(after(yard).over(), kind != 3);
        }
    }

    void harmSendsThePlayerToTheLastCheckpointUntilLivesRunOut() {
        Yard yard{"S*...!"};
        yard.level.player.lives = 2;
        yard.put("checkpoint", {3.5, 0.5});
        iso::Game game = after(yard, 75);
        QVERIFY(game.stunned());
        hold(game, {}, 60);
        QVERIFY(std::abs(game.walker().position.x - 3) < 0.1 && game.count(iso::Role::Pickup) == 1 && !game.over());
        hold(game, alongX, 200);
        QVERIFY(game.outcome() == Outcome::Lost && game.deaths() == 2);
    }

    void aCheckpointNeverLeadsBackIntoHarm() {
        Yard yard{"S.!."};
        yard.put("checkpoint", {2.55, 0.5});
        iso::Game game = after(yard, 30);
        hold(game, {}, 300);
        QCOMPARE(game.deaths(), 1);
    }

    void checkpointsSideBySideDoNotTakeTurns() {
        Yard yard{"S"};
        for (const double x : {0.3, 0.7})
            yard.put("checkpoint", {x, 0.5});
        iso::Game game = yard.play();
        hold(game, {}, 2);
        QVERIFY(game.sounds().empty());
    }

    void aSignIsReadNearbyAndAnExitLeadsOn() {
        Yard yard{"S......", "......."};
        yard.edit(yard.put("signpost", {2.5, 1.2})).text = "East";
        yard.edit(yard.put("exit", {6.5, 0.5})).level = {"/levels/next.json"};
        iso::Game game = after(yard, 30);
        QVERIFY(game.sign() && game.sign()->object->text == "East" && game.nextLevel().path.empty());
        hold(game, alongX, 90);
        QVERIFY(!game.sign() && game.outcome() == Outcome::Won);
        QCOMPARE(game.nextLevel().path, "/levels/next.json");
    }

    void aPatrolFollowsItsCurveAtAnEvenSpeed() {
        for (const bool loop : {false, true}) {
            Yard yard{"S"};
            iso::Object& slime = yard.edit(yard.put("slime", Vec2(10)));
            slime.path = {{{0, 0}, {0, 3}}, {{6, 0}, {0, -1}}, {{3, -5}, {-2, 0}}};
            slime.loop = loop;
            slime.speed = 2;
            const iso::World world(yard.level.clone());
            const iso::Patrol& patrol = world.index().patrols().at(0);
            const double lap = patrol.path.length() / 2;
            double bulge = 0;
            int uneven = 0;
            for (int tick = 0; tick < toTicks(1.9 * lap); ++tick) {
                const Vec2 at = patrol.at(tick * tickSeconds).position;
                uneven += std::abs(glm::distance(at, patrol.at((tick + 1) * tickSeconds).position) * 30 - 1) > 0.03;
                bulge = std::max(bulge, at.y - 10);
            }
            QVERIFY(bulge > 1 && uneven <= (loop ? 0 : 1));
            QVERIFY(glm::distance(patrol.at(lap).position, loop ? Vec2(10) : Vec2(13, 5)) < 1e-6);
            QVERIFY(glm::distance(patrol.at(loop ? lap + 1 : 2 * lap - 1).position, patrol.at(1).position) < 1e-6);
        }
    }

    void aPatrolHarmsUntilItIsSwitchedOff() {
        Yard yard{"S....G"};
        const Id slime = yard.put("slime", {3.5, 0.5});
        QCOMPARE(after(yard, 60).deaths(), 1);
        yard.trigger("switch", {1.5, 0.5}, slime);
        QVERIFY(after(yard).over() && after(yard).deaths() == 0);
    }

    void theBotGetsPastPatrols() {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Random random({seed});
            Yard yard{"99.9.9.999", "S........G", "99.9.9.999"};
            yard.level.player.lives = 1;
            for (const double x : {2.5, 4.5, 6.5}) {
                iso::Object& slime = yard.edit(yard.put("slime", {x, 0.5}));
                slime.path = {{{0, 0}}, {{0, 2}}};
                slime.speed = random.between(0.5, 2);
            }
            QVERIFY2(BotRun(yard.level.clone(), {seed}, Skill::Expert).finish().outcome == Ending::Won,
                     std::to_string(seed).c_str());
        }
    }

    void theBotJumpsAPatrolThatKeepsToACorridor() {
        for (const double length : {0.0, 4.0}) {
            Yard yard{"S.........G"};
            yard.level.player.lives = 1;
            yard.edit(yard.put("slime", {3.5, 0.5})).path = {{{0, 0}}, {{length, 0}}};
            QCOMPARE(BotRun(yard.level.clone(), {1}, Skill::Expert).finish().outcome, Ending::Won);
        }
    }

    void aCollisionLayerStopsThePlayerEvenWhenHidden() {
        for (const bool follows : {false, true}) {
            Yard yard{"S...."};
            iso::Layer& layer = *yard.level.layers.edit(yard.bridge({{2, 0}, {3, 1}}, 0));
            layer.followsGround = follows;
            layer.visible = false;
            QVERIFY(farthest(yard) > 4);
            yard.level.layers.edit(0).collision = true;
            QVERIFY(farthest(yard) < 2);
        }
    }

    void waterIsWadedOneStepDownAndNoDeeper() {
        Yard yard{"2211111100"};
        yard.put("start", Vec2(0.5));
        const double dry = after(yard, 90).walker().position.x;
        yard.level.water.level = 2;
        QVERIFY(after(yard, 90).walker().position.x < dry - 0.5);
        QCOMPARE(floorToInt(after(yard, 400).walker().position.x), 7);
    }

    void planksLaidOnWaterOrLavaCarryThePlayer() {
        Yard yard{"S~!.G"};
        yard.bridge({{1, 0}, {3, 1}}, 0);
        QVERIFY(after(yard).over() && after(yard).deaths() == 0);
    }

    void aBuildingBlocksExactlyItsCellsOnItsOwnFloor() {
        for (int facing = 0; facing < 4; ++facing) {
            for (const bool upstairs : {false, true}) {
                Yard yard(std::vector(7, std::string(7, '.')));
                // As high as the house, so that it rests on the roof.
                const Id floor = yard.bridge(yard.level.cells(), 6);
                const IRect cells = IRect::at({2, 2}, facing % 2 == 0 ? IVec2(3, 2) : IVec2(2, 3));
                yard.edit(yard.put("house", Rect::of(cells).centre(), upstairs ? floor : Id{})).facing =
                    static_cast<iso::Facing>(facing);
                yard.level.cells().forEach([&](IVec2 cell) {
                    QCOMPARE(roomIn(yard, cell, upstairs ? 6 : 0), !cells.contains(cell));
                    QVERIFY(roomIn(yard, cell, upstairs ? 0 : 6));
                });
            }
        }
    }

    void buildingsOverlapOnlyOnOneFloor() {
        Yard yard(std::vector(7, std::string(7, '.')));
        yard.put("house", {2.5, 2});
        const Id second = yard.put("house", {4.5, 3});
        QVERIFY(iso::anyOverlap(yard.level, {second}) && mentions(listed(checkLevel(yard.level)), "overlaps"));
        yard.edit(second).position.x = 5.5;
        QVERIFY(!iso::anyOverlap(yard.level, {second}));
        const Id floor = yard.bridge(yard.level.cells(), 6);
        QVERIFY(!iso::anyOverlap(yard.level, {yard.put("house", {2.5, 2}, floor)}));
    }

    void anEditInPlayKeepsKeysAndMayLockADoorAgain() {
        Yard yard{".S....."};
        const Id door = yard.put("door", {4.5, 0.5});
        yard.trigger("switch", {2.5, 0.5}, door);
        iso::Game game = after(yard, 20);
        yard.put("flowers", {6.5, 0.5});
        game.adopt(yard.level.clone());
        QVERIFY(shownActive(game, door));
        yard.trigger("key", {0.5, 0.5}, door);
        game.adopt(yard.level.clone());
        hold(game, alongX, 60);
        QVERIFY(!shownActive(game, door) && game.walker().position.x < 4);
    }

    void odditiesWrittenByHandStillPlay() {
        Yard yard(std::vector(40, std::string(40, '.')));
        iso::IsoLevel& level = yard.level;
        yard.put("start", Vec2(0.5));
        yard.put("goal", Vec2(39.5));
        level.objectTypes.edit(Id{"house"})->footprint = IVec2(iso::ObjectType::widestFootprint);
        yard.put("house", Vec2(20));
        yard.put("house", Vec2(Grid::maxSide));
        yard.put("danger", Vec2(1.5));
        yard.edit(yard.put("danger", Vec2(1.5))).outline = {Vec2(0), Vec2(0), Vec2(0)};
        yard.edit(yard.put("slime", Vec2(20))).path = {{}, {}};
        for (const char* type : {"elm", "key", "door"}) {
            const Id id = yard.put(type, {2.5, 0.5}, {"nowhere"});
            yard.edit(id).links = {id, id, {"nothing"}};
        }
        level.tilesets.edit(0).terrainSets.edit(0).marks = {{200, 1, 1}, {}, {1}};
        iso::editTraits(level.tilesets.edit(0), iso::meadow::grass,
                        [](iso::TileTraits& traits) { traits.animation = {{iso::meadow::grass}}; });
        level = reread(level);
        QCOMPARE(BotRun(level.clone(), {1}).finish().outcome, Ending::Won);
        for (const Problem& problem : checkLevel(level))
            if (problem.fix)
                problem.fix->apply(level);
        QVERIFY2(!hasErrors(checkLevel(reread(level))), listed(checkLevel(level)).c_str());
    }
};

TRIPTYCH_SUITE(IsoDevicesTest)

} // namespace triptych::test

#include "iso_devices_test.moc"

#include "runtime/modes/iso/sounds.h"
#include "tests/runtime/iso_yard.h"

namespace triptych::test {

class IsoGameTest : public QObject {
    Q_OBJECT

    static std::map<const Sound*, int> heard(Simulation& game, Input input, int ticks) {
        std::map<const Sound*, int> counts;
        for (int tick = 0; tick < ticks; ++tick) {
            game.step(input);
            for (const SoundEvent& event : game.sounds())
                ++counts[event.sound];
        }
        return counts;
    }

private Q_SLOTS:
    void collectsWhatItPassesAndWinsAtTheGoal() {
        iso::Game game = Yard{"S.*.*..G..", "..*......."}.play();
        auto counts = heard(game, alongX, 300);
        QCOMPARE(game.outcome(), Outcome::Won);
        QVERIFY(game.ticks() < 120);
        QCOMPARE(game.count(iso::Role::Pickup), 2);
        QCOMPARE(counts[&iso::sounds::pickup], 2);
        QCOMPARE(counts[&iso::sounds::winTune], 1);
        QCOMPARE(counts[&iso::sounds::leftStep], 3);
        QCOMPARE(counts[&iso::sounds::rightStep], 3);
    }

    void twoPickupsInOneTickSoundOnce() {
        Yard yard{"S.*."};
        yard.put("gem", {2.5, 0.5});
        iso::Game game = yard.play();
        QCOMPARE(heard(game, alongX, 60)[&iso::sounds::pickup], 1);
        QCOMPARE(game.count(iso::Role::Pickup), 2);
    }

    void aHeldButtonJumpsOnce() {
        iso::Game game = Yard{"S"}.play();
        const std::map<const Sound*, int> expected{{&iso::sounds::jump, 1}, {&iso::sounds::land, 1}};
        QCOMPARE(heard(game, {0, 0, true}, 200), expected);
    }

    void pushingAtAWallIsSilent() {
        iso::Game game = Yard{"S9"}.play();
        QVERIFY(heard(game, alongX, 200).empty());
        QVERIFY(!game.walking());
    }

    void theGoalWaitsForEveryPickupIfAsked() {
        Yard yard{"*.S.G"};
        yard.level.collectAll = true;
        iso::Game game = yard.play();
        hold(game, alongX, 60);
        QVERIFY(!game.over() && game.atClosedGoal());
        hold(game, againstX, 90);
        hold(game, alongX, 90);
        QCOMPARE(game.outcome(), Outcome::Won);
    }

    void aGoalOverheadIsOutOfReach() {
        Yard yard{"S...."};
        yard.put("goal", {2.5, 0.5}, yard.bridge({{2, 0}, {3, 1}}, 2));
        iso::Game game = yard.play();
        hop(game, alongX, 1);
        hold(game, alongX, 120);
        QVERIFY(!game.over() && game.walker().position.x > 4);
    }

    void aSolidGoalIsReachedByTouchingIt() {
        for (const double radius : {0.4, 2.0}) {
            Yard yard{"S....G"};
            yard.level.objectTypes.edit(Id{"goal"})->radius = radius;
            iso::Game game = yard.play();
            hold(game, alongX, 120);
            QCOMPARE(game.outcome(), Outcome::Won);
        }
    }

    void playBeginsWhereAskedOrOnTheNearestFooting() {
        Yard yard{"S3~~~."};
        const Id bridge = yard.bridge({{1, 0}, {2, 1}}, 7);
        const auto from = [&](const Place& place) { return iso::Game(yard.level.clone(), {{}, place}).walker(); };
        QCOMPARE(from({{}, Vec2(1.5, 0.5)}).z, 3);
        QCOMPARE(from({bridge, Vec2(1.5, 0.5)}).z, 7);
        QCOMPARE(from({{}, Vec2(4.5, 0.5)}).position, Vec2(5.5, 0.5));
        QCOMPARE(from({{}, Vec2(90, -7)}).position, Vec2(5.5, 0.5));
    }

    void objectsOffTheMapAreLeftAlone() {
        Yard yard{"S.."};
        for (const Vec2 position : {Vec2(-3, -3), Vec2(1, -900), Vec2(Grid::maxSide), Vec2(1, 9000)})
            yard.put("oak", position);
        iso::Game game = yard.play();
        std::vector<Id> found;
        game.world().index().forEachIn({IVec2(-9), IVec2(9)},
                                       [&](const iso::Placed& one) { found.push_back(one.object->type); });
        QCOMPARE(found, std::vector<Id>{{"start"}});
    }

    void anAdoptedEditKeepsThePlayerAndWhatWasCollected() {
        Yard yard{"S**...."};
        iso::Game game = yard.play();
        hold(game, alongX, 45);
        const Vec2 position = game.walker().position;
        yard.level.objects.remove(1);
        yard.draw({5, 0}, '9');
        game.adopt(yard.level.clone());
        QCOMPARE(game.walker().position, position);
        QCOMPARE(game.count(iso::Role::Pickup), 1);
        hold(game, alongX, 100);
        QVERIFY(game.walker().position.x < 5);
    }

    void anAdoptedEditUnderfootMovesThePlayerOut() {
        Yard yard{"S.."};
        iso::Game game = yard.play();
        raiseCell(yard.level, {0, 0}, 5);
        game.adopt(yard.level.clone());
        QCOMPARE(game.walker().z, 5);
        QCOMPARE(game.pose(0).shownZ, 5);
        yard.draw({0, 0}, '~');
        game.adopt(yard.level.clone());
        QCOMPARE(game.walker().position, Vec2(1.5, 0.5));
        QCOMPARE(game.pose(0.5).position, Vec2(1.5, 0.5));
    }

    void aNewSizeOrSeedRestartsTheGame() {
        for (const char* setting : {"width=3", "seed=2"}) {
            const Yard yard{"S*...."};
            iso::Game game = yard.play();
            hold(game, alongX, 100);
            game.adopt(valueOf(withSettings(yard.level, {setting}, {})));
            QCOMPARE(game.hash(), yard.play().hash());
        }
    }
};

TRIPTYCH_SUITE(IsoGameTest)

} // namespace triptych::test

#include "iso_game_test.moc"

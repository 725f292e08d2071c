#include "runtime/modes/galaga/edits.h"
#include "tests/runtime/galaga_arena.h"

namespace triptych::galaga::tests {

class GalagaRandomTest : public QObject {
    Q_OBJECT

    /// The limits themselves are likelier than anything between them.
    static double within(Random& random, double low, double high) {
        return std::clamp(random.between(low - (high - low) / 4, high + (high - low) / 4), low, high);
    }

    static Vec2 pointWithin(Random& random, double low, double high) {
        const double x = within(random, low, high);
        return {x, within(random, low, high)};
    }

    static GalagaLevel randomLevel(Random& random) {
        Arena arena;
        GalagaLevel& level = arena.level;
        level.fieldSize = roundToInt(pointWithin(random, 128, 400));
        level.ship = {99, within(random, 60, 600), within(random, 120, 720), 1 + random.below(4)};
        level.formation = {static_cast<Motion>(random.below(2)),
                           within(random, 0, 300),
                           within(random, 0, 64),
                           within(random, 0, 400),
                           within(random, 8, 30),
                           within(random, 24, 90),
                           within(random, 8, 24)};
        level.attack = {within(random, 10, 400), random.unit(), within(random, 0, 1),
                        static_cast<Rescue>(random.below(2))};
        for (int index = 0; index < level.paths.size(); ++index) {
            List<PathPoint>& points = level.paths.edit(index).points;
            if (random.chance(0.3))
                continue;
            points = {};
            for (int left = random.below(5); left > 0; --left)
                points.append(
                    {pointWithin(random, -40, 400), random.chance(0.5) ? Vec2(0) : pointWithin(random, -90, 90)});
        }
        for (int index = 0; index < level.enemyTypes.size(); ++index) {
            EnemyType& type = level.enemyTypes.edit(index);
            type.speed = within(random, 20, 600);
            type.fire = static_cast<Fire>(random.below(4));
            type.tractorBeam = random.chance(0.5);
            type.escorts = random.below(5);
        }
        Stage& stage = arena.stage();
        stage.challenging = random.chance(0.15);
        stage.diveRate = within(random, 0, 5);
        stage.speed = within(random, 0.25, 4);
        stage.fireRate = within(random, 0, 10);
        for (int left = random.below(12); left > 0; --left) {
            const IVec2 place = test::randomCell(random, {11, 10});
            paintSlot(level, stage, place, level.enemyTypes[random.below(3)].id);
        }
        arena.wave().path = level.paths[random.below(5)].id;
        arena.wave().side = static_cast<Side>(random.below(3));
        return level;
    }

    static bool isFinite(const Game& game) {
        Vec2 sum = game.ship().position + game.formation().offset + game.captive().value_or(Captive()).position;
        for (const Enemy& enemy : game.enemies())
            sum += enemy.position + enemy.heading;
        for (const Shot& shot : game.enemyShots())
            sum += shot.position;
        return std::isfinite(sum.x + sum.y);
    }

    /// Fires from one random place after another, which in the end hits whatever can be hit.
    static bool sweepsToTheEnd(Game& game, Random& random) {
        double goal = 0;
        for (int tick = 0; tick < 200'000 && !game.over() && isFinite(game); ++tick) {
            if (tick % 90 == 0)
                goal = random.between(0, game.level().fieldSize.x);
            game.step(steerTo(game, goal, tick % 2 == 0));
        }
        return game.over();
    }

    static void damage(GalagaLevel& level, int playing, Random& random) {
        const auto removeOne = [&](auto& list) {
            if (!list.empty())
                list.remove(random.below(list.size()));
        };
        const int kind = level.stages.empty() ? 0 : random.below(12);
        if (kind == 0)
            removeOne(level.paths);
        else if (kind == 1)
            removeOne(level.enemyTypes);
        else if (kind == 2)
            removeOne(level.stages);
        else if (kind == 3)
            level.attack.rescue = static_cast<Rescue>(random.below(2));
        else if (kind == 4)
            level.stages.edit(playing).challenging = random.chance(0.5);
        else if (kind == 5)
            removeOne(level.stages.edit(playing).waves);
        else
            removeOne(level.stages.edit(playing).slots);
    }

private Q_SLOTS:
    void acceptedLevelsStayFiniteAndEnd() {
        int accepted = 0;
        for (std::uint64_t seed = 0; seed < 400; ++seed) {
            Random random({seed});
            const GalagaLevel level = randomLevel(random);
            Game game(level.clone(), {{seed}});
            const auto bot = level.mode().bot({seed}, Skill::Regular);
            for (int tick = 0; tick < 600; ++tick)
                game.step(bot->next(game));
            QVERIFY2(isFinite(game), std::to_string(seed).c_str());
            if (hasErrors(checkLevel(level)))
                continue;
            ++accepted;
            QVERIFY2(sweepsToTheEnd(game, random), std::to_string(seed).c_str());
        }
        QVERIFY(accepted > 150);
    }

    void aGameOutlivesWhatIsRemovedFromItsLevel() {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Random random({seed});
            // Read anew, so that nothing else keeps a replaced level's lists alive.
            GalagaLevel level = starterCampaign();
            const auto snapshot = [&] { return valueOf(readLevel(writeLevel(level, {}), {}, allModes())); };
            Game game(snapshot(), {{seed}, Place{level.stages[4].id, {}, 900}});
            for (int edit = 0; edit < 10; ++edit) {
                damage(level, game.stageIndex(), random);
                game.adopt(snapshot());
                for (const Enemy& enemy : game.enemies()) {
                    QVERIFY(&enemy.type() == game.level().enemyTypes.find(enemy.arrival.slot->type));
                    QVERIFY(enemy.arrival.slot == &game.stage().slots[game.stage().slotAt(enemy.place)]);
                }
                for (int tick = 0; tick < 100; ++tick)
                    game.step(test::randomInput(random));
                QVERIFY(isFinite(game));
            }
            QVERIFY2(sweepsToTheEnd(game, random), std::to_string(seed).c_str());
        }
    }

    void anEditKeepsWhatHasHappened() {
        Arena arena({{5, 0}, {0, 0}});
        Game game = arena.seated();
        shootOnce(game);
        arena.stage().slots.remove(1);
        game.adopt(arena.level.clone());
        playFor(game, 10);
        QCOMPARE(game.clearedTicks(), 10);
        arena.put({1, 0}, "boss");
        arena.level.stages.insert(0, {{"before"}, "Before"});
        game.adopt(arena.level.clone());
        playFor(game, 10);
        QVERIFY(game.stageIndex() == 1 && game.clearedTicks() == 0 && game.tally().score == 50);
        QVERIFY(!game.enemies()[0].present() && game.enemies()[1].present());
    }
};

TRIPTYCH_SUITE(GalagaRandomTest)

} // namespace triptych::galaga::tests

#include "galaga_random_test.moc"

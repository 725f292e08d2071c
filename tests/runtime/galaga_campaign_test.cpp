#include "runtime/sim/playtest.h"
#include "tests/runtime/galaga_arena.h"

#include <map>

namespace triptych::galaga::tests {

class GalagaCampaignTest : public QObject {
    Q_OBJECT

    using Census = std::map<std::string, int>;

    static Census censusOf(const Stage& stage) {
        Census census;
        for (const Slot& slot : stage.slots)
            ++census[slot.type.text];
        return census;
    }

    static GalagaLevel arcadeSample() {
        return asGalaga(*valueOf(readLevel(sourceText("resources/galaga/samples/arcade.json"), {}, allModes())));
    }

    static int winsOf(const GalagaLevel& level, Skill skill, int runs) {
        const std::vector<PlayedRun> results = playtest(level.clone(), {{1}, runs, {skill}}).runs;
        return static_cast<int>(std::ranges::count(results, Ending::Won, &RunResult::outcome));
    }

    static std::vector<Vec2> sceneOf(const Game& game) {
        std::vector<Vec2> scene{game.formation().offset, game.ship().position};
        for (const Enemy& enemy : game.enemies())
            scene.push_back(enemy.position);
        for (const Shot& shot : game.enemyShots())
            scene.push_back(shot.position);
        return scene;
    }

private Q_SLOTS:
    void theStarterAddsButterfliesAndThenBosses() {
        const GalagaLevel level = starterCampaign();
        std::vector<int> kinds;
        for (const Stage& stage : level.stages) {
            const Census census = censusOf(stage);
            QVERIFY(census.contains("bee") && (census.contains("butterfly") || !census.contains("boss")));
            kinds.push_back(countOf(census));
        }
        QCOMPARE(kinds, (std::vector{1, 1, 2, 3, 3}));
        std::map<int, int> rows;
        for (const Slot& slot : level.stages[4].slots) {
            QCOMPARE(slot.type.text, slot.place.y == 0 ? "boss" : slot.place.y < 3 ? "butterfly" : "bee");
            ++rows[slot.place.y];
        }
        QVERIFY((rows == std::map<int, int>{{0, 5}, {1, 7}, {2, 7}, {3, 5}, {4, 5}, {5, 5}, {6, 5}}));
    }

    void theArcadeSampleHasTheArcadesNumbers() {
        const GalagaLevel level = arcadeSample();
        QVERIFY2(checkLevel(level).empty(), listed(checkLevel(level)).c_str());
        GalagaLevel preset = level;
        applyArcadeRules(preset);
        QVERIFY(preset == level);
        QVERIFY(level.fieldSize == IVec2(224, 288));
        QVERIFY(level.ship.firstExtraLife == 20'000 && level.ship.secondExtraLife == 70'000);
        const auto numbers = [&](const char* id) {
            const EnemyType& type = *level.enemyTypes.find({id});
            return std::vector{type.score, type.divingScore, type.hitPoints, type.escorts};
        };
        QCOMPARE(numbers("bee"), (std::vector{50, 100, 1, 0}));
        QCOMPARE(numbers("butterfly"), (std::vector{80, 160, 1, 0}));
        QCOMPARE(numbers("boss"), (std::vector{150, 400, 2, 2}));
        QVERIFY(level.stages.size() >= 11);
        for (int number = 1; const Stage& stage : level.stages) {
            QCOMPARE(stage.challenging, number++ % 4 == 3);
            QVERIFY(stage.challenging || censusOf(stage) == Census({{"bee", 20}, {"boss", 4}, {"butterfly", 16}}));
            QCOMPARE(stage.waves.size(), 5);
            for (const Wave& wave : stage.waves)
                QCOMPARE(std::ranges::count(stage.slots, wave.id, &Slot::wave), 8);
        }
    }

    void theArcadesChallengingStagesDoNoHarmAndEnd() {
        const LevelPtr level = arcadeSample().clone();
        for (const int index : {2, 6, 10}) {
            Game game(level, {{1}, Place{asGalaga(*level).stages[index].id}});
            QVERIFY(playUntil(game, [&] { return game.clearedTicks() > 0 || !game.enemyShots().empty(); }, trigger));
            QVERIFY(game.enemyShots().empty() && game.tally().lives == 3 && game.tally().stageKills > 0);
            QCOMPARE(game.tally().score, 100 * game.tally().stageKills + (game.perfect() ? 10'000 : 0));
        }
    }

    void aPerfectChallengeEarnsItsBonusOnce() {
        Arena arena;
        for (int index = 0; index < 40; ++index)
            arena.put({index % 10, index / 10}, "bee");
        arena.level.paths.edit(0).points = {{{112, -16}}, {{112, 300}}};
        arena.wave().spacing = 1;
        arena.stage().challenging = true;
        Game game = arena.start();
        Game late = game;
        QVERIFY(playUntil(game, [&] { return game.over(); }, trigger));
        QCOMPARE(game.tally().score, 14'000);
        playFor(late, 150);
        QVERIFY(playUntil(late, [&] { return late.over(); }, trigger));
        QCOMPARE(late.tally().score, 3900);
    }

    void playFromAStageAndTickIsTheSameForEverySeed() {
        const LevelPtr level = starterCampaign().clone();
        const Id stage = asGalaga(*level).stages[3].id;
        for (const int tick : {0, 200, 1500}) {
            Game game(level, {{1}, Place{stage, {}, tick}});
            QVERIFY(sceneOf(game) == sceneOf(Game(level, {{2}, Place{stage, {}, tick}})));
            QVERIFY(game.stageIndex() == 3 && game.stageTicks() == tick && game.tally().lives == 3);
            QVERIFY(game.sounds().empty());
            game.step({});
            QVERIFY(sceneOf(game) == sceneOf(Game(level, {{2}, Place{stage, {}, tick + 1}})));
        }
        Game game(level, {{1}, Place{stage, {}, 200}});
        const auto bot = level->mode().bot({1}, Skill::Expert);
        QVERIFY(playUntil(game, [&] { return game.stageIndex() == 4; }, [&] { return bot->next(game); }));
    }

    void theBotWinsMostRunsAndMoreWithSkill() {
        const GalagaLevel level = starterCampaign();
        const int regular = winsOf(level, Skill::Regular, 200);
        QVERIFY2(regular >= 130 && regular <= 176, std::to_string(regular).c_str());
        QVERIFY(4 * winsOf(level, Skill::Novice, 50) < regular);
        QVERIFY(4 * winsOf(level, Skill::Expert, 50) > regular);
    }

    void theBotWinsLessAsFireRises() {
        int before = 61;
        for (const double rate : {0.0, 2.0, 6.0}) {
            GalagaLevel level = starterCampaign();
            for (int index = 0; index < level.stages.size(); ++index)
                level.stages.edit(index).fireRate = rate;
            const int wins = winsOf(level, Skill::Regular, 60);
            QVERIFY(wins < before);
            before = wins;
        }
    }

    void aRecordedGameShowsCaptureRescueAndDualFire() {
        const Replay replay = valueOf(readReplay(sourceText("tests/recordings/galaga_rescue.json"), {}, allModes()));
        std::size_t seen = 0;
        const Verdict verdict = verify(replay, [&](const Simulation& simulation) {
            const auto& game = static_cast<const Game&>(simulation);
            const std::vector<Shot>& shots = game.shots();
            const std::array sights{game.ship().doing == Ship::Doing::BeingCaptured, game.captive().has_value(),
                                    game.tally().rescues > 0,
                                    game.ship().dual && shots.size() == 2 && shots[0].firedAt == shots[1].firedAt};
            seen += seen < sights.size() && sights[seen] ? 1 : 0;
        });
        QCOMPARE(verdict.objection.str(), "");
        QCOMPARE(seen, 4U);
    }
};

TRIPTYCH_SUITE(GalagaCampaignTest)

} // namespace triptych::galaga::tests

#include "galaga_campaign_test.moc"

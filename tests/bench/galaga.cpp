#include "runtime/modes/galaga/picture/picture.h"
#include "runtime/modes/galaga/presets.h"
#include "tests/bench/bench.h"
#include "tests/bench/screen.h"

namespace triptych::bench {
namespace {

using galaga::GalagaLevel;

/// One stage of so many enemies in rows, all in one wave, which never dive.
std::shared_ptr<GalagaLevel> swarm(int enemies, int columns, IVec2 field) {
    auto level = std::make_shared<GalagaLevel>();
    level->fieldSize = field;
    galaga::writeCampaign(*level);
    galaga::Stage stage{{"swarm"}, "", false, columns, 0, 1, 0, {{{"all"}, 0, 0.004, {"swoop"}}}};
    for (int index = 0; index < enemies; ++index)
        stage.slots.append({{index % columns, index / columns}, level->enemyTypes[index % 3].id, {"all"}});
    level->stages = {stage};
    return level;
}

galaga::Game settled(const LevelPtr& level) {
    return {level, {{}, Place{{"swarm"}, {}, 10 * ticksPerSecond}}};
}

void timeFrames() {
    const LevelPtr level = swarm(40, 10, {224, 288});
    const galaga::Game with = settled(level);
    const galaga::Game without = settled(swarm(0, 10, {224, 288}));
    galaga::GalagaPicture picture(level);
    Screen screen;
    const auto frameOf = [&](const galaga::Game& game) {
        return timed([&] { screen.present([&](DrawList& list) { picture.drawGame(list, game, 1); }); });
    };
    compare("Galaga frame with 40 enemies", frameOf(with), "without them", frameOf(without), 101);

    const auto cached = [&] {
        DrawList list({{}, {1920, 1080}});
        picture.drawGame(list, with, 1);
    };
    const auto blurredAgain = [&] {
        for (const galaga::Enemy& enemy : with.enemies())
            galaga::glowing(galaga::Look::of(enemy.type()));
        cached();
    };
    compare("Galaga draw list, 40 cached glows", timed(cached), "blurring each frame", timed(blurredAgain));
}

void timePlayhead() {
    auto level = std::make_shared<GalagaLevel>();
    galaga::writeCampaign(*level);
    galaga::GalagaPicture picture(level);
    const auto jump = [&] {
        picture.showMoment(level->stages[4].id, 60 * ticksPerSecond);
        DrawList list({{}, {1920, 1080}});
        picture.drawLevel(list);
    };
    compare("Galaga playhead jump to 60 s, 39 enemies", timed(jump), "a frame at 60 Hz",
            [] { return 1000 * tickSeconds; });
    compareBotWithRealTime("Galaga bot plays the starter", level);
}

void timeCrowd() {
    const auto level = swarm(1000, 50, {1024, 1024});
    level->ship.lives = 99;
    level->attack.shotSpeed = 40;
    level->stages.edit(0).diveRate = 20;
    level->stages.edit(0).fireRate = 4;
    level->enemyTypes.editEach([](galaga::EnemyType& type) {
        type.fire = galaga::Fire::Spread;
        type.shots = 9;
        type.hitPoints = 100;
    });
    const galaga::Game crowd(level, {{}, Place{{"swarm"}, {}, 40 * ticksPerSecond}});
    std::size_t fewestShots = SIZE_MAX;
    const auto play = [&] {
        galaga::Game game = crowd;
        for (int tick = 0; tick < 2 * ticksPerSecond; ++tick) {
            game.step({0, 0, true});
            fewestShots = std::min(fewestShots, game.enemyShots().size());
        }
    };
    play();
    if (fewestShots < 5000)
        throw std::runtime_error("the crowd has only " + std::to_string(fewestShots) + " shots");
    compare(QString("Galaga with 1,000 enemies and %L1 shots").arg(fewestShots), timed(play), "real time",
            [] { return 2000.0; });
}

void galagaRows() {
    timeFrames();
    timePlayhead();
    timeCrowd();
}

TRIPTYCH_BENCH("galaga", galagaRows)

} // namespace
} // namespace triptych::bench

#include "runtime/modes/race/picture/picture.h"
#include "runtime/modes/race/picture/quality.h"
#include "runtime/modes/race/trial.h"
#include "tests/bench/bench.h"
#include "tests/bench/screen.h"

namespace triptych::bench {
namespace {

void timeRaceFrames(const LevelPtr& level) {
    race::RacePicture picture(level);
    Screen screen;
    for (const auto& [name, quality] :
         {std::pair("Low", race::Quality::Low), std::pair("Medium", race::Quality::Medium)}) {
        race::chooseQuality(quality);
        // In the pack, with five wakes ahead. The game goes on, so that each frame has a new sea.
        race::Game game(level, {});
        race::Skipper skipper({}, Skill::Novice);
        while (game.time() < toTicks(8))
            game.step(skipper.next(game));
        screen.compareWithEmpty(QString("Race frame, six boats, %1 quality").arg(name), [&](DrawList& list) {
            game.step(skipper.next(game));
            picture.drawGame(list, game, 1);
        });
    }
    screen.compareWithEmpty("Race chart", [&](DrawList& list) {
        list.setCamera({picture.bounds().centre(), list.view().size.y / picture.bounds().size().y});
        picture.drawLevel(list);
    });
}

void raceViewRows() {
    const LevelPtr level = std::make_shared<race::RaceLevel>();
    timeRaceFrames(level);
}

TRIPTYCH_BENCH("race-view", raceViewRows)

} // namespace
} // namespace triptych::bench

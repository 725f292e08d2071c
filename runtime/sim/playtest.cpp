#include "runtime/sim/playtest.h"

#include "runtime/core/parallel.h"

namespace triptych {

BotRun::BotRun(const LevelPtr& level, Seed seed, Skill skill)
    : game_(level->mode().start(level, {seed})), bot_(level->mode().bot(seed, skill)),
      limit_(std::min(level->mode().tickLimit(*level), Recording::longestTicks)) {}

void BotRun::playTo(int tick, Recording* recording) {
    while (!game_->over() && !bot_->gaveUp() && game_->ticks() < std::min(tick, limit_)) {
        const Input input = bot_->next(*game_);
        game_->step(input);
        if (recording)
            recording->add(input, *game_);
    }
}

RunResult BotRun::finish(Recording* recording) {
    playTo(limit_, recording);
    if (recording)
        recording->finish(*game_);
    return RunResult::of(*game_);
}

Replay recordBotRun(const LevelPtr& level, Seed seed, Skill skill) {
    Replay replay{level, {}};
    replay.recording.rules = level->mode().rulesVersion();
    replay.recording.seed = seed;
    BotRun(level, seed, skill).finish(&replay.recording);
    return replay;
}

std::vector<RunResult> playtest(const LevelPtr& level, Seed first, int runs, Skill skill) {
    std::vector<RunResult> results(toIndex(runs));
    parallelFor(runs,
                [&](int run) { results[toIndex(run)] = BotRun(level, {first.value + toIndex(run)}, skill).finish(); });
    return results;
}

} // namespace triptych

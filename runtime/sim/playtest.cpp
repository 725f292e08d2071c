#include "runtime/sim/playtest.h"

#include "runtime/core/parallel.h"

#include <mutex>

namespace triptych {

void Heatmap::observe(const Simulation& game) {
    constexpr int sampleTicks = 12;
    const bool sampled = game.ticks() % sampleTicks == 0;
    if (!sampled && !game.mishap())
        return;
    const Spot spot = game.spot();
    Square& square = squares_[{spot.part, floorToInt(spot.at.x / grain_), floorToInt(spot.at.z / grain_)}];
    square.visits += sampled ? 1 : 0;
    square.mishaps += game.mishap() ? 1 : 0;
    square.height = std::min(square.height, spot.at.y);
}

void Heatmap::add(const Heatmap& other) {
    for (const auto& [key, theirs] : other.squares_)
        if (const auto [entry, isNew] = squares_.emplace(key, theirs); !isNew)
            entry->second = {entry->second.visits + theirs.visits, entry->second.mishaps + theirs.mishaps,
                             std::min(entry->second.height, theirs.height)};
}

BotRun::BotRun(const LevelPtr& level, Seed seed, Skill skill, Cancellation cancellation)
    : game_(level->mode().start(level, {seed})), bot_(level->mode().bot(seed, skill)),
      limit_(std::min(level->mode().tickLimit(*level), Recording::longestTicks)),
      cancellation_(std::move(cancellation)) {}

void BotRun::playTo(int tick, const AfterTick& afterTick) {
    while (!game_->over() && !bot_->gaveUp() && game_->ticks() < std::min(tick, limit_) && !cancellation_.requested()) {
        const Input input = bot_->next(*game_);
        game_->step(input);
        if (afterTick)
            afterTick(input, *game_);
    }
}

RunResult BotRun::finish(const AfterTick& afterTick) {
    playTo(limit_, afterTick);
    return RunResult::of(*game_);
}

Replay recordBotRun(const LevelPtr& level, Seed seed, Skill skill) {
    Replay replay{level, {}};
    replay.recording.rules = level->mode().rulesVersion();
    replay.recording.seed = seed;
    BotRun run(level, seed, skill);
    run.finish([&](Input input, const Simulation& game) { replay.recording.add(input, game); });
    replay.recording.finish(run.game());
    return replay;
}

std::span<const PlayedRun> Playtest::runsAt(Skill skill) const {
    const auto found = std::ranges::find(plan.skills, skill);
    return found == plan.skills.end()
               ? std::span<const PlayedRun>()
               : std::span(runs).subspan(toIndex(static_cast<int>(found - plan.skills.begin()) * plan.runs),
                                         toIndex(plan.runs));
}

Playtest playtest(const LevelPtr& level, const PlaytestPlan& plan, const Cancellation& cancellation,
                  const std::function<void()>& afterRun) {
    Playtest all{level, plan, std::vector<PlayedRun>(toIndex(plan.runs) * plan.skills.size()),
                 Heatmap(level->mode().grain())};
    std::mutex heatMutex;
    const auto play = [&](int index) {
        if (cancellation.requested())
            return;
        const Skill skill = plan.skills[toIndex(index / plan.runs)];
        const Seed seed{plan.first.value + toIndex(index % plan.runs)};
        BotRun run(level, seed, skill, cancellation);
        Heatmap heat(all.heat.grain());
        const RunResult result = run.finish([&](Input /*input*/, const Simulation& game) { heat.observe(game); });
        all.runs[toIndex(index)] = {result, skill, seed, run.game().measures()};
        if (afterRun)
            afterRun();
        const std::scoped_lock lock(heatMutex);
        all.heat.add(heat);
    };
    parallelFor(countOf(all.runs), play, plan.threads);
    return all;
}

} // namespace triptych

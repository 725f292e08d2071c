#include "runtime/sim/run.h"

namespace triptych {

Run::Run(LevelPtr level, PlayOptions options) : level_(std::move(level)), options_(std::move(options)) {
    begin();
}

Run::Run(const Replay& replay) : Run(replay.level, {replay.recording.seed}) {
    replay.recording.forEachInput([this](Input input) { step(input); });
    seek(0);
}

void Run::begin() {
    game_ = level_->mode().start(level_, options_);
    snapshots_.clear();
    snapshots_.push_back({level_, game_->clone()});
    inputs_.clear();
    trail_.assign(1, game_->spot());
    marks_.clear();
}

void Run::step(Input input) {
    if (game_->over())
        return;
    if (now() < length()) {
        std::erase_if(snapshots_, [&](const Snapshot& snapshot) { return snapshot.game->ticks() > now(); });
        std::erase_if(marks_, [&](const Mark& mark) { return mark.tick > now(); });
        if (const int kept = countOf(trail_) - (length() - now()); kept > 0)
            trail_.resize(toIndex(kept));
        else
            trail_.assign(1, game_->spot());
        inputs_.resize(toIndex(now()));
    }
    if (const int since = now() - snapshots_.back().game->ticks();
        since >= snapshotTicks || snapshots_.back().level != level_) {
        if (since == 0)
            snapshots_.pop_back();
        snapshots_.push_back({level_, game_->clone()});
        thinSnapshots();
    }
    game_->step(input);
    inputs_.push_back(
        {static_cast<std::int8_t>(input.x), static_cast<std::int8_t>(input.y), input.action, input.second});
    if (const std::optional<Mishap> mishap = game_->mishap())
        marks_.push_back({now(), *mishap, trail_.back()});
    trail_.push_back(game_->spot());
    if (countOf(trail_) > longestTrail)
        trail_.pop_front();
}

void Run::thinSnapshots() {
    std::optional<std::pair<int, int>> closest;
    for (int index = 1; countOf(snapshots_) > mostSnapshots && index + 1 < countOf(snapshots_); ++index) {
        const Snapshot& before = snapshots_[toIndex(index - 1)];
        const std::pair gap(snapshots_[toIndex(index + 1)].game->ticks() - before.game->ticks(), index);
        if (snapshots_[toIndex(index)].level == before.level)
            closest = std::min(closest.value_or(gap), gap);
    }
    if (closest)
        snapshots_.erase(snapshots_.begin() + closest->second);
}

void Run::seek(int tick) {
    tick = std::clamp(tick, 0, length());
    const Snapshot& from = *std::prev(std::ranges::upper_bound(
        snapshots_, tick, {}, [](const Snapshot& snapshot) { return snapshot.game->ticks(); }));
    if (tick != now() + 1 || from.level != level_ || from.game->ticks() > now() || edited_)
        game_ = from.game->clone();
    while (now() < tick)
        game_->step(inputs_[toIndex(now())].unpacked());
    edited_ = false;
    if (from.level != level_)
        adopt(level_);
}

void Run::adopt(LevelPtr level) {
    // Before the first tick an edit is no live edit: the game simply begins on the new level.
    const int before = now();
    level_ = std::move(level);
    if (before == 0) {
        game_ = level_->mode().start(level_, options_);
    } else {
        game_->adopt(level_);
        if (now() != before)
            begin();
    }
    edited_ = true;
}

Text Run::objectionToSaving() const {
    if (std::ranges::any_of(snapshots_,
                            [&](const Snapshot& snapshot) { return snapshot.level != snapshots_[0].level; }))
        return tr("the level was edited during this run, so no replay could repeat it");
    return options_.from ? tr("this run did not begin at the level's start, so no replay could repeat it") : Text();
}

Replay Run::replay() const {
    Replay replay{snapshots_[0].level, {}};
    replay.recording.rules = level_->mode().rulesVersion();
    replay.recording.seed = options_.seed;
    const std::unique_ptr<Simulation> game = snapshots_[0].game->clone();
    for (int tick = 0; tick < std::min(length(), Recording::longestTicks); ++tick) {
        const Input input = inputs_[toIndex(tick)].unpacked();
        game->step(input);
        replay.recording.add(input, *game);
    }
    replay.recording.finish(*game);
    return replay;
}

} // namespace triptych

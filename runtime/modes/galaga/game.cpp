#include "runtime/modes/galaga/game.h"

#include "runtime/modes/galaga/sounds.h"

#include <map>

namespace triptych::galaga {

Game::Game(LevelPtr snapshot, PlayOptions options)
    : level_(std::move(snapshot)), options_(std::move(options)), random_(level_->seed) {
    tally_.lives = level().ship.lives;
    ship_.jumpTo({level().fieldSize.x / 2.0, level().shipRow()});
    beginStage(options_.from ? std::max(0, level().stages.indexOf(options_.from->thing)) : 0);
    if (options_.from && options_.from->tick > 0) {
        rehearsing_ = true;
        while (stageTicks_ < options_.from->tick) {
            ++stageTicks_;
            moveEnemies();
            moveShots();
        }
        rehearsing_ = false;
        ship_.shield = ticksPerSecond;
    }
    random_ = Random({Hasher().add(level_->seed.value, options_.seed.value).value()});
}

void Game::useStage(int index) {
    static const Stage none;
    stageIndex_ = index;
    stage_ = index < level().stages.size() ? &level().stages[index] : &none;
    std::map<std::pair<int, int>, Enemy> known;
    for (Enemy& enemy : std::exchange(enemies_, {}))
        known.emplace(std::pair(enemy.place.x, enemy.place.y), std::move(enemy));
    for (Arrival& arrival : scheduleOf(level(), stage())) {
        const IVec2 place = arrival.slot->place;
        Enemy& enemy = enemies_.emplace_back(known[{place.x, place.y}]);
        enemy.place = place;
        enemy.home = level().homeOf(stage(), place);
        enemy.arrival = std::move(arrival);
    }
}

void Game::beginStage(int index) {
    enemies_.clear();
    enemyShots_.clear();
    shots_.clear();
    blasts_.clear();
    formation_ = {};
    stageTicks_ = clearedTicks_ = tally_.stageKills = 0;
    useStage(index);
}

void Game::adopt(LevelPtr edited) {
    const int index = asGalaga(*edited).stages.indexOf(stage().id);
    if (edited->seed != level_->seed || asGalaga(*edited).fieldSize != level().fieldSize || index < 0) {
        *this = Game(std::move(edited), options_);
        return;
    }
    level_ = std::move(edited);
    useStage(index);
}

void Game::playAt(const Sound& sound, double x) {
    constexpr double widest = 0.8;
    if (!rehearsing_)
        queueSound(sound, widest * std::clamp(2 * x / level().fieldSize.x - 1, -1.0, 1.0));
}

void Game::award(std::int64_t points) {
    for (const int threshold : {level().ship.firstExtraLife, level().ship.secondExtraLife}) {
        if (tally_.score < threshold && tally_.score + points >= threshold) {
            ++tally_.lives;
            queueSound(sounds::extraLife);
        }
    }
    tally_.score += points;
}

void Game::advance(Input input) {
    if (++stageTicks_ == 1)
        queueSound(stage().challenging ? sounds::challengeTune : sounds::stageTune);
    moveShip(input);
    moveEnemies();
    moveCaptive();
    moveShots();
    harmShip();
    std::erase_if(blasts_, [&](const Blast& blast) { return stageTicks_ - blast.startedAt >= Blast::ticks; });
    if (!over())
        endStageIfClear();
}

void Game::endStageIfClear() {
    const auto gone = [](const Enemy& enemy) { return enemy.doing == Enemy::Doing::Gone; };
    if (captive_ || ship_.doing != Ship::Doing::Flying || !std::ranges::all_of(enemies_, gone)) {
        clearedTicks_ = 0;
        return;
    }
    if (++clearedTicks_ == 1 && stage().challenging && perfect()) {
        award(level().attack.perfectBonus);
        queueSound(sounds::rescued);
    }
    if (clearedTicks_ < (stage().challenging ? 3 : 1) * ticksPerSecond)
        return;
    if (stageIndex_ + 1 < level().stages.size()) {
        beginStage(stageIndex_ + 1);
    } else {
        queueSound(sounds::victory);
        finish(Outcome::Won);
    }
}

std::uint64_t Game::hash() const {
    Hasher hasher;
    hasher.add(ticks(), outcome(), random_.state(), stageIndex_, stageTicks_, clearedTicks_, formation_.offset,
               formation_.direction, formation_.spread);
    hasher.add(tally_.score, tally_.lives, tally_.shotsFired, tally_.hits);
    hasher.add(ship_.position, ship_.doing, ship_.ticksAtIt, ship_.dual, ship_.shield, ship_.reload);
    for (const Enemy& enemy : enemies_)
        hasher.add(enemy.position, enemy.doing, enemy.hitsTaken, enemy.flown, enemy.volleysLeft);
    for (const std::vector<Shot>* list : {&shots_, &enemyShots_})
        for (const Shot& shot : *list)
            hasher.add(shot.position, shot.step);
    if (captive_)
        hasher.add(captive_->position, captive_->freed);
    return hasher.value();
}

std::vector<Reading> Game::readings() const {
    const auto count = [](auto value) { return static_cast<double>(value); };
    return {{"stage", count(stageIndex_ + 1)},
            {"x", ship_.position.x},
            {"score", count(tally_.score)},
            {"lives", count(tally_.lives)},
            {"enemies", count(std::ranges::count_if(enemies_, &Enemy::present))},
            {"enemyShots", count(enemyShots_.size())},
            {"captive", count(captive_.has_value())},
            {"dual", count(ship_.dual)}};
}

} // namespace triptych::galaga

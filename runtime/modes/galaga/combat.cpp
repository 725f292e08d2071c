// The ship, the shots, and what they hit.
#include "runtime/modes/galaga/game.h"
#include "runtime/modes/galaga/sounds.h"

namespace triptych::galaga {
namespace {

constexpr int respawnTicks = 150;
constexpr int shieldTicks = 90;
/// Holding the button fires too, but tapping is quicker.
constexpr int heldReload = 18;
constexpr int tappedReload = 5;
constexpr Colour shipBlast = Colour::rgb(0xffb060);

} // namespace

void Game::moveShip(Input input) {
    ship_.previous = ship_.position;
    ++ship_.ticksAtIt;
    if (ship_.doing == Ship::Doing::Lost && ship_.ticksAtIt >= respawnTicks) {
        if (tally_.lives == 0) {
            queueSound(sounds::defeat);
            finish(Outcome::Lost);
            return;
        }
        ship_ = {};
        ship_.jumpTo({level().fieldSize.x / 2.0, level().shipRow()});
        ship_.shield = shieldTicks;
    }
    if (ship_.doing != Ship::Doing::Flying)
        return;
    const ShipRules& rules = level().ship;
    const double margin = 8 + (ship_.dual ? dualGap / 2 : 0);
    ship_.position.x = std::clamp(ship_.position.x + rules.speed * tickSeconds * input.x / Input::full, margin,
                                  level().fieldSize.x - margin);
    ship_.shield = std::max(0, ship_.shield - 1);
    ship_.reload = std::max(0, ship_.reload - 1);

    const bool tapped = !std::exchange(ship_.triggerHeld, input.action);
    if (!input.action || ship_.reload > (tapped ? heldReload - tappedReload : 0))
        return;
    int volleys = 0;
    for (std::size_t i = 0; i < shots_.size(); ++i)
        volleys += i == 0 || shots_[i].firedAt != shots_[i - 1].firedAt ? 1 : 0;
    if (volleys >= rules.maxShots)
        return;
    for (int hull = 0; hull < ship_.hulls(); ++hull) {
        const Vec2 muzzle(ship_.hullX(hull), ship_.position.y - shipRadius);
        shots_.push_back({{muzzle, muzzle}, {0, -rules.shotSpeed * tickSeconds}, stageTicks_});
        ++tally_.shotsFired;
    }
    ship_.reload = heldReload;
    playAt(sounds::shot, ship_.position.x);
}

void Game::moveShots() {
    const Rect field = level().field().grown(4);
    const auto fly = [&](std::vector<Shot>& shots) {
        for (Shot& shot : shots) {
            shot.previous = shot.position;
            shot.position += shot.step;
        }
        std::erase_if(shots, [&](const Shot& shot) { return !field.contains(shot.position); });
    };
    fly(enemyShots_);
    fly(shots_);
    for (auto shot = shots_.begin(); shot != shots_.end();) {
        // The lowest is met first.
        Enemy* struck = nullptr;
        for (Enemy& enemy : enemies_)
            if (enemy.meets(*shot, enemyRadius) && enemy.present() &&
                (!struck || enemy.position.y > struck->position.y))
                struck = &enemy;
        if (struck)
            hit(*struck);
        const bool spent = struck || hitCaptive(*shot);
        tally_.hits += spent ? 1 : 0;
        shot = spent ? shots_.erase(shot) : shot + 1;
    }
}

void Game::hit(Enemy& enemy) {
    const EnemyType& type = enemy.type();
    if (++enemy.hitsTaken < type.hitPoints) {
        playAt(sounds::dent, enemy.position.x);
        return;
    }
    const int points = stage().challenging ? level().attack.challengeScore
                       : enemy.doing == Enemy::Doing::Sitting
                           ? type.score
                           : type.divingScore << (enemy.attacking() ? enemy.escorts : 0);
    releaseFrom(enemy);
    constexpr int worthShowing = 400;
    blasts_.push_back({enemy.position, stageTicks_, type.colour, false, points >= worthShowing ? points : 0});
    award(points);
    ++tally_.stageKills;
    enemy.begin(Enemy::Doing::Gone);
    playAt(sounds::blast, enemy.position.x);
}

void Game::harmShip() {
    if (ship_.doing != Ship::Doing::Flying || ship_.shield > 0 || stage().challenging)
        return;
    for (int hull = 0; hull < ship_.hulls(); ++hull) {
        const Vec2 middle(ship_.hullX(hull), ship_.position.y);
        const Body body{middle, middle};
        const auto shot =
            std::ranges::find_if(enemyShots_, [&](const Shot& one) { return one.meets(body, shipRadius); });
        const auto rammer = std::ranges::find_if(
            enemies_, [&](const Enemy& one) { return one.meets(body, shipRadius + 4) && one.present(); });
        if (shot == enemyShots_.end() && rammer == enemies_.end())
            continue;
        if (shot != enemyShots_.end()) {
            enemyShots_.erase(shot);
        } else {
            rammer->hitsTaken = rammer->type().hitPoints;
            hit(*rammer);
        }
        blasts_.push_back({middle, stageTicks_, shipBlast, true});
        playAt(sounds::shipLost, middle.x);
        if (ship_.dual) {
            ship_.jumpTo({ship_.hullX(1 - hull), ship_.position.y});
            note(Mishap::Hit);
            ship_.dual = false;
            ship_.shield = shieldTicks / 2;
        } else {
            loseShip();
        }
        return;
    }
}

void Game::loseShip() {
    --tally_.lives;
    note(Mishap::Death);
    livesLost_.resize(std::max(livesLost_.size(), toIndex(stageIndex_ + 1)));
    ++livesLost_[toIndex(stageIndex_)];
    ship_.doing = Ship::Doing::Lost;
    ship_.ticksAtIt = 0;
}

} // namespace triptych::galaga

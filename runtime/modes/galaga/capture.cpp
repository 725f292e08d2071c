// The tractor beam, the captured ship, and its rescue.
#include "runtime/modes/galaga/game.h"
#include "runtime/modes/galaga/sounds.h"

namespace triptych::galaga {
namespace {

constexpr int beamOpeningTicks = 40;
constexpr int beamTicks = 200;
constexpr int beamSoundTicks = 30;
constexpr double liftPace = 0.8;
constexpr double returnPace = 2.2;
constexpr double behindCaptor = 16;

/// True once it is there.
bool approach(Body& body, Vec2 target, double pace) {
    const double distance = glm::distance(body.position, target);
    body.position = distance <= pace ? target : body.position + (target - body.position) * (pace / distance);
    return distance <= pace;
}

} // namespace

double Enemy::beam() const {
    const double fromEnds = std::min(ticksAtIt, beamTicks - ticksAtIt);
    return doing == Doing::Beaming ? std::clamp(fromEnds / beamOpeningTicks, 0.0, 1.0) : 0;
}

const Enemy* Game::enemyAt(IVec2 place) const {
    const auto found = std::ranges::find(enemies_, place, &Enemy::place);
    return found != enemies_.end() && found->present() ? &*found : nullptr;
}

void Game::castBeam(Enemy& enemy) {
    if (stageTicks_ % beamSoundTicks == 0 || enemy.ticksAtIt == 1)
        playAt(sounds::beam, enemy.position.x);
    if (ship_.doing == Ship::Doing::BeingCaptured) {
        enemy.ticksAtIt = beamTicks / 2;
        if (!approach(ship_, enemy.position + Vec2(0, behindCaptor), liftPace))
            return;
        captive_ = Captive{{ship_.position, ship_.position}, enemy.place, enemy.home - Vec2(0, behindCaptor)};
        ++tally_.captures;
        loseShip();
        queueSound(sounds::captured);
        enemy.begin(Enemy::Doing::Joining);
    } else if (enemy.ticksAtIt >= beamTicks) {
        enemy.begin(Enemy::Doing::Leaving);
    } else if (!rehearsing_ && enemy.beam() == 1 && ship_.doing == Ship::Doing::Flying && ship_.shield == 0 &&
               !ship_.dual && std::abs(ship_.position.x - enemy.position.x) < beamRadius) {
        ship_.doing = Ship::Doing::BeingCaptured;
        ship_.ticksAtIt = 0;
    }
}

void Game::moveCaptive() {
    // A ship whose captor is gone before it is taken sinks back to its row.
    if (ship_.doing == Ship::Doing::BeingCaptured &&
        std::ranges::find(enemies_, Enemy::Doing::Beaming, &Enemy::doing) == enemies_.end() &&
        approach(ship_, {ship_.position.x, level().shipRow()}, returnPace))
        ship_.doing = Ship::Doing::Flying;
    if (!captive_)
        return;
    captive_->previous = captive_->position;
    if (captive_->freed) {
        const double side = ship_.position.x < level().fieldSize.x / 2.0 ? 1 : -1;
        const double pace = returnPace + level().ship.speed * tickSeconds;
        if (ship_.doing == Ship::Doing::Flying && approach(*captive_, ship_.position + Vec2(side * dualGap, 0), pace)) {
            ship_.jumpTo(ship_.position + Vec2(side * dualGap / 2, 0));
            ship_.dual = true;
            ship_.shield = std::max(ship_.shield, ticksPerSecond / 2);
            captive_.reset();
        }
    } else if (level().attack.rescue == Rescue::ShootShip) {
        approach(*captive_, formation_.placeOf(level(), captive_->home),
                 returnPace + level().formation.speed * tickSeconds);
    } else if (const Enemy* captor = enemyAt(captive_->captor)) {
        const Vec2 behind = captor->position - Vec2(0, behindCaptor);
        if (captor->previous == captor->position && captor->position.y < 0)
            captive_->jumpTo(behind);
        approach(*captive_, behind, captor->pace + returnPace);
    } else if (approach(*captive_, {captive_->position.x, -2 * behindCaptor}, returnPace)) {
        captive_.reset();
    }
}

bool Game::hitCaptive(const Shot& shot) {
    if (!captive_ || captive_->freed || !captive_->meets(shot, enemyRadius))
        return false;
    const bool rescues = level().attack.rescue == Rescue::ShootShip;
    const int points = level().attack.captiveScore * (rescues ? 2 : 1);
    award(points);
    blasts_.push_back({captive_->position, stageTicks_, Colour::rgb(rescues ? 0x7df0ff : 0xff5050), !rescues, points});
    playAt(rescues ? sounds::rescued : sounds::shipLost, captive_->position.x);
    tally_.rescues += rescues ? 1 : 0;
    captive_->freed = rescues;
    if (!rescues)
        captive_.reset();
    return true;
}

void Game::releaseFrom(const Enemy& enemy) {
    if (level().attack.rescue != Rescue::ShootCaptor || !captive_ || captive_->captor != enemy.place ||
        !enemy.attacking())
        return;
    captive_->freed = true;
    ++tally_.rescues;
    playAt(sounds::rescued, enemy.position.x);
}

} // namespace triptych::galaga

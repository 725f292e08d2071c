// How enemies enter, sit, dive and fire.
#include "runtime/modes/galaga/game.h"
#include "runtime/modes/galaga/sounds.h"

namespace triptych::galaga {
namespace {

using Doing = Enemy::Doing;

constexpr double offScreen = 16;
/// Nobody fires from nearer than this, which could not be dodged.
constexpr double pointBlank = 72;
constexpr double widestAim = 0.6; ///< sideways, for each pixel down
constexpr double spreadAngle = 0.2;
constexpr int volleyTicks = 18;
constexpr int burstTicks = 6;
constexpr std::size_t mostEnemyShots = 20'000;

Vec2 turned(Vec2 direction, double angle) {
    return direction * portableCos(angle) + Vec2(-direction.y, direction.x) * portableSin(angle);
}

} // namespace

int Game::drawVolleys(double average) {
    return stage().challenging ? 0 : floorToInt(average + random_.unit());
}

void Game::moveEnemies() {
    Rect extent{Vec2(1e9), Vec2(-1e9)};
    const auto include = [&](Vec2 home) { extent = {glm::min(extent.min, home), glm::max(extent.max, home)}; };
    bool allEntered = true;
    for (const Enemy& enemy : enemies_) {
        allEntered = allEntered && enemy.doing != Doing::Waiting && enemy.doing != Doing::Entering;
        if (enemy.doing != Doing::Gone)
            include(enemy.home);
    }
    if (captive_)
        include(captive_->home);
    if (extent.min.x <= extent.max.x)
        formation_.step(level(), extent, allEntered);
    for (Enemy& enemy : enemies_)
        if (enemy.doing != Doing::Gone)
            move(enemy);
    if (allEntered && ship_.doing == Ship::Doing::Flying && random_.chance(stage().diveRate * tickSeconds))
        launchDive();
}

void Game::move(Enemy& enemy) {
    enemy.previous = enemy.position;
    ++enemy.ticksAtIt;
    const Vec2 seat = formation_.placeOf(level(), enemy.home);
    switch (enemy.doing) {
    case Doing::Waiting:
        if (stageTicks_ < enemy.arrival.tick)
            return;
        enemy.route = enemy.arrival.route;
        enemy.pace = enemy.arrival.pace;
        enemy.volleysLeft = drawVolleys(stage().fireRate * level().attack.entryFire);
        enemy.jumpTo(enemy.route ? enemy.route->points().front() : Vec2(seat.x, -offScreen));
        enemy.begin(enemy.route ? Doing::Entering : stage().challenging ? Doing::Leaving : Doing::Joining);
        return;
    case Doing::Entering:
    case Doing::Diving:
        followRoute(enemy);
        shootFrom(enemy);
        return;
    case Doing::Joining:
        // The formation's own speed is added, or a slow enemy would never catch up with its seat.
        if (const double stride = enemy.pace + level().formation.speed * tickSeconds;
            glm::distance(enemy.position, seat) > stride) {
            enemy.heading = (seat - enemy.position) / glm::distance(enemy.position, seat);
            enemy.position += enemy.heading * stride;
            return;
        }
        enemy.begin(Doing::Sitting);
        enemy.escorts = 0;
        [[fallthrough]];
    case Doing::Sitting:
        enemy.position = seat;
        return;
    case Doing::Beaming:
        castBeam(enemy);
        return;
    case Doing::Leaving:
        enemy.position += enemy.heading * enemy.pace;
        if (stage().challenging && !level().field().grown(offScreen + 1).contains(enemy.position)) {
            enemy.begin(Doing::Gone);
        } else if (!stage().challenging && enemy.position.y > level().fieldSize.y + offScreen) {
            enemy.jumpTo({seat.x, -offScreen});
            enemy.begin(Doing::Joining);
        } else if (!stage().challenging) {
            const Vec2 lower = enemy.heading + Vec2(1e-3, 0.08);
            enemy.heading = lower / glm::length(lower);
        }
        return;
    case Doing::Gone:
        return;
    }
}

void Game::followRoute(Enemy& enemy) {
    enemy.flown = std::min(enemy.flown + enemy.pace, enemy.route->length());
    const Curve::Point point = enemy.route->at(enemy.flown);
    enemy.position = point.position + enemy.routeOffset;
    enemy.heading = point.heading;
    if (enemy.flown < enemy.route->length())
        return;
    if (enemy.doing == Doing::Entering)
        enemy.begin(stage().challenging ? Doing::Leaving : Doing::Joining);
    else
        enemy.begin(enemy.meansToBeam ? Doing::Beaming : Doing::Leaving);
    if (enemy.doing == Doing::Beaming)
        enemy.heading = {0, 1};
}

void Game::startDive(Enemy& enemy, std::shared_ptr<const Curve> route, double pace) {
    enemy.routeOffset = enemy.position - route->points().front();
    enemy.route = std::move(route);
    enemy.flown = 0;
    enemy.pace = pace;
    enemy.meansToBeam = false;
    enemy.burstLeft = 0;
    enemy.volleysLeft = drawVolleys(stage().fireRate);
    enemy.begin(Doing::Diving);
}

void Game::launchDive() {
    std::vector<Enemy*> ready;
    bool beamFree = !captive_ && !ship_.dual;
    for (Enemy& enemy : enemies_) {
        beamFree = beamFree && !(enemy.meansToBeam && enemy.attacking());
        if (enemy.doing == Doing::Sitting && !enemy.type().divePaths.empty())
            ready.push_back(&enemy);
    }
    if (ready.empty())
        return;
    Enemy& diver = *ready[toIndex(random_.below(countOf(ready)))];
    const List<Id>& paths = diver.type().divePaths;
    std::optional<Curve> drawn = Curve::of(level().paths.find(paths[random_.below(paths.size())]));
    if (!drawn)
        return;
    // A dive that was drawn on one half of the field is mirrored for those who sit on the other.
    const double middle = level().fieldSize.x / 2.0;
    if ((drawn->points().front().x <= middle) != (diver.position.x <= middle))
        drawn = drawn->mirrored(level().fieldSize.x);
    const double beamRow = level().shipRow() - beamLength;
    const auto aimedAt = [&](double row) {
        return drawn->aimed(diver.position, {ship_.position.x, row}, level().shipRow());
    };
    // From the end of a path that never comes down, the beam would not reach the ship.
    const bool beams = diver.type().tractorBeam && beamFree && diver.position.y < beamRow - offScreen &&
                       random_.chance(level().attack.beamChance) &&
                       aimedAt(beamRow).downTo(beamRow).points().back().y > beamRow - 1;
    startDive(diver,
              std::make_shared<const Curve>(beams ? aimedAt(beamRow).downTo(beamRow) : aimedAt(level().shipRow())),
              diver.type().speed * stage().speed * tickSeconds);
    diver.meansToBeam = beams;
    if (beams)
        diver.volleysLeft = 0;
    else
        takeEscorts(diver);
    playAt(sounds::dive, diver.position.x);
}

void Game::takeEscorts(Enemy& leader) {
    const EnemyType& type = leader.type();
    while (leader.escorts < type.escorts) {
        Enemy* nearest = nullptr;
        double distance = 2.5 * level().formation.spacing;
        for (Enemy& other : enemies_) {
            if (other.doing == Doing::Sitting && (type.escortType.empty() || other.type().id == type.escortType) &&
                glm::distance(other.home, leader.home) < distance) {
                nearest = &other;
                distance = glm::distance(other.home, leader.home);
            }
        }
        if (!nearest)
            return;
        startDive(*nearest, leader.route, leader.pace);
        ++leader.escorts;
    }
}

void Game::shootFrom(Enemy& enemy) {
    if (enemy.volleysLeft + enemy.burstLeft == 0 || --enemy.reload > 0)
        return;
    const EnemyType& type = enemy.type();
    const Vec2 toShip = ship_.position - enemy.position;
    if (type.fire == Fire::None || enemy.heading.y < 0.3 || enemy.ticksAtIt < volleyTicks || toShip.y < pointBlank ||
        !level().field().contains(enemy.position) || ship_.doing != Ship::Doing::Flying ||
        enemyShots_.size() >= mostEnemyShots)
        return;
    if (enemy.burstLeft > 0) {
        --enemy.burstLeft;
    } else {
        --enemy.volleysLeft;
        enemy.burstLeft = type.fire == Fire::Burst ? type.shots - 1 : 0;
    }
    enemy.reload = enemy.burstLeft > 0 ? burstTicks : volleyTicks;
    const Vec2 aim(std::clamp(toShip.x / toShip.y, -widestAim, widestAim), 1);
    const Vec2 step = aim / glm::length(aim) * (level().attack.shotSpeed * tickSeconds);
    const int count = type.fire == Fire::Spread ? type.shots : 1;
    const double between = std::min(spreadAngle, 1.6 / count);
    for (int i = 0; i < count; ++i)
        enemyShots_.push_back(
            {{enemy.position, enemy.position}, turned(step, (i - (count - 1) / 2.0) * between), stageTicks_});
    playAt(sounds::enemyShot, enemy.position.x);
}

} // namespace triptych::galaga

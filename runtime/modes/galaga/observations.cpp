// What the game shows of itself to trails, overlays and reports.
#include "runtime/modes/galaga/bot.h"

namespace triptych::galaga {

Spot Game::spot() const {
    return {raised(ship_.position, 0), stageIndex_};
}

std::vector<Guide> Game::guides() const {
    std::vector<Guide> all;
    all.reserve(enemies_.size());
    for (int hull = 0; hull < ship_.hulls(); ++hull)
        all.push_back(Guide::box(Rect::around({ship_.hullX(hull), ship_.position.y}, Vec2(2 * shipRadius))));
    for (const Enemy& enemy : enemies_) {
        if (!enemy.present())
            continue;
        all.push_back(Guide::box(Rect::around(enemy.position, Vec2(2 * enemyRadius))));
        if (!enemy.route || enemy.doing == Enemy::Doing::Sitting || enemy.doing == Enemy::Doing::Joining)
            continue;
        Guide& route = all.emplace_back();
        for (const Vec2 point : enemy.route->points())
            route.points.push_back(raised(point + enemy.routeOffset, 0));
    }
    for (const Shot& shot : enemyShots_) {
        const double ticksToGo =
            std::clamp((level().shipRow() - shot.position.y) / std::max(0.05, shot.step.y), 0.0, 600.0);
        all.push_back({Guide::Kind::Aim, {raised(shot.position, 0), raised(shot.position + shot.step * ticksToGo, 0)}});
    }
    return all;
}

std::vector<Measure> Game::measures() const {
    std::vector<double> lost(livesLost_.begin(), livesLost_.end());
    lost.resize(toIndex(stageIndex_ + 1));
    return {{"livesLost", tr("Lives lost"), lost, tr("Stage")},
            {"score", tr("Score"), {static_cast<double>(tally_.score)}},
            {"hitPercent", tr("Shots that hit, %"), {100.0 * tally_.hits / std::max(1, tally_.shotsFired)}}};
}

Guide Pilot::aim(const Simulation& game) const {
    const Vec3 ship = game.spot().at;
    return {Guide::Kind::Aim, {ship, {goal_, 0, ship.z}, {goal_, 0, 0}}};
}

} // namespace triptych::galaga

// What the game shows of itself to trails, overlays and reports.
#include "runtime/modes/race/trial.h"

namespace triptych::race {

Spot Game::spot() const {
    return {raised(racer(player).boat.pose.at, 0)};
}

std::vector<Guide> Game::guides() const {
    std::vector<Guide> all(1);
    for (int number = 0; number <= countOf(course().gates); ++number)
        all[0].points.push_back(raised(course().gate(number).at(), 0));
    for (const Gate& gate : course().gates)
        for (const Vec2 post : {gate.posts().from, gate.posts().to})
            all.push_back(Guide::circle(raised(post, 0), Gate::postRadius));
    for (const Island& island : course().islands) {
        Guide& shore = all.emplace_back(Guide{Guide::Kind::Collision, {}});
        for (int corner = 0; corner <= Island::corners; ++corner)
            shore.points.push_back(raised(island.outline[toIndex(corner % Island::corners)], 0));
    }
    for (int index = 0; const Racer& each : racers_) {
        const Pose& pose = each.boat.pose;
        Guide hull = Guide::circle(Vec3(0), Boat::hullRadius);
        for (Vec3& point : hull.points)
            point = raised(pose.placeOf(flat(point) + Vec2(point.x > 0 ? Boat::hullReach : -Boat::hullReach, 0)),
                           pose.height);
        all.push_back(std::move(hull));
        if (index++ != player)
            all.push_back({Guide::Kind::Aim, {raised(pose.at, pose.height), raised(each.helm.aim(), 0)}});
    }
    return all;
}

void Game::keepLog(const Standing& before) {
    constexpr int placeTicks = ticksPerSecond;
    const Racer& me = racer(player);
    if (me.hitsTaken > before.hitsTaken)
        note(Mishap::Hit);
    if (me.missedGate && !before.missedGate) {
        note(Mishap::MissedGate);
        ++log_.missedGates;
    }
    if (me.passed > before.passed && before.passed > 0)
        log_.legs.emplace_back(before.passed - 1, me.passedAt - before.passedAt);
    log_.mostWater = std::max(log_.mostWater, me.boat.water);
    // Not each tick, or two boats side by side would overtake each other all the time.
    if (me.passed > 0 && ticks() % placeTicks == 0) {
        const int place = placeOf(player);
        log_.overtakes += std::max(0, std::exchange(log_.place, place) - place);
    }
}

std::vector<Measure> Game::measures() const {
    const int gates = countOf(course().gates);
    std::vector<double> places(racers_.size());
    places[toIndex(placeOf(player) - 1)] = 100;
    std::vector<double> laps;
    std::vector<double> splits(std::min(toIndex(gates), log_.legs.size()));
    std::vector<int> times(splits.size());
    double lap = 0;
    for (const auto& [leg, ticksTaken] : log_.legs) {
        lap += ticksTaken * tickSeconds;
        if (leg % gates == gates - 1)
            laps.push_back(std::exchange(lap, 0));
        if (const std::size_t index = toIndex(leg % gates); index < splits.size())
            splits[index] += (ticksTaken * tickSeconds - splits[index]) / ++times[index];
    }
    return {{"placePercent", tr("Places, %"), places, tr("Place", "in a race")},
            {"lapSeconds", tr("Lap time, s"), laps, tr("Lap")},
            {"splitSeconds", tr("Split time, s"), splits, tr("Leg")},
            {"overtakes", tr("Overtakes"), {1.0 * log_.overtakes}},
            {"missedGates", tr("Missed gates"), {1.0 * log_.missedGates}},
            {"floodedKilograms", tr("Most water, kg"), {log_.mostWater}}};
}

Guide Skipper::aim(const Simulation& game) const {
    return {Guide::Kind::Aim, {game.spot().at, raised(helm_.aim(), 0)}};
}

} // namespace triptych::race

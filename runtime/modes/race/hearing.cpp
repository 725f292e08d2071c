// The part of the game that places its sounds around the player's boat.
#include "runtime/modes/race/game.h"
#include "runtime/modes/race/sounds.h"

namespace triptych::race {
namespace {

constexpr double faintest = 0.03;

struct Hearing {
    double pan;
    double gain;
};

Hearing hear(const Pose& listener, Vec2 source) {
    constexpr double halfAsLoud = 16; ///< m
    const Vec2 relative = relativeTo(source - listener.at, listener.forward);
    const double distance = glm::length(relative);
    return {relative.y / (distance + 3), halfAsLoud / (halfAsLoud + distance)};
}

} // namespace

void Game::soundAt(const Sound& sound, Vec2 where, double gain) {
    const Hearing heard = hear(racer(player).boat.pose, where);
    if (heard.gain * gain > faintest)
        queueSound(sound, heard.pan, heard.gain * gain);
}

std::vector<Drone> Game::drones() const {
    const Boat& mine = racer(player).boat;
    const double rush = std::min(1.5, glm::length(mine.velocity) / level().boat.topSpeed);
    std::vector<Drone> all;
    // The water hisses along each side, louder on the side that the boat leans on.
    for (const double side : {-1.0, 1.0}) {
        Drone& water = all.emplace_back(sounds::waterAt(rush, mine.slam));
        water.volume *= std::clamp(1 - 3 * side * mine.pose.roll, 0.4, 1.6);
        water.pan = 0.8 * side;
    }
    for (int index = 0; index < countOf(racers_); ++index) {
        const Boat& boat = racer(index).boat;
        const Hearing heard = hear(mine.pose, boat.pose.at);
        Drone engine = sounds::engineAt(std::abs(boat.revs), boat.load);
        // No two engines are tuned alike.
        engine.pitch *= 1 + 0.014 * ((index * 5 + 6) % 13 - 6);
        engine.volume *= heard.gain * heard.gain * (index == player ? 1 : 0.8);
        engine.pan = heard.pan;
        all.push_back(engine);
    }
    return all;
}

} // namespace triptych::race

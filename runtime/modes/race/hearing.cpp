// The part of the game that places its sounds around the player's boat.
#include "runtime/modes/race/game.h"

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

Drone engineOf(const Boat& boat) {
    const double revs = std::abs(boat.revs);
    // A propeller that leaves the water races, and one that drives into a wave labours.
    return {.pitch = 46 + revs * (96 - 26 * boat.load),
            .cutoff = 420 + 900 * revs + 1100 * boat.load,
            .volume = 0.07 + 0.05 * revs + 0.04 * boat.load};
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
    for (const double side : {-1.0, 1.0})
        all.push_back(
            {.noise = true,
             .cutoff = 500 + 2200 * rush + 500 * mine.slam,
             .volume = (0.035 + 0.05 * rush + 0.02 * mine.slam) * std::clamp(1 - 3 * side * mine.pose.roll, 0.4, 1.6),
             .pan = 0.8 * side});
    for (int index = 0; index < countOf(racers_); ++index) {
        const Boat& boat = racer(index).boat;
        const Hearing heard = hear(mine.pose, boat.pose.at);
        Drone engine = engineOf(boat);
        // No two engines are tuned alike.
        engine.pitch *= 1 + 0.014 * ((index * 5 + 6) % 13 - 6);
        engine.volume *= heard.gain * heard.gain * (index == player ? 1 : 0.8);
        engine.pan = heard.pan;
        all.push_back(engine);
    }
    return all;
}

} // namespace triptych::race

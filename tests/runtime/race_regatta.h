#pragma once

#include "runtime/modes/race/edits.h"
#include "runtime/modes/race/trial.h"
#include "tests/runtime/helpers.h"

/// Says what the value was, which QVERIFY cannot.
#define VERIFY_BETWEEN(value, low, high)                                                                               \
    do {                                                                                                               \
        const auto measured = static_cast<double>(value);                                                              \
        QVERIFY2(measured >= (low) && measured <= (high), qPrintable(QString(#value " is %1").arg(measured)));         \
    } while (false)

namespace triptych::race::tests {

using test::listed;
using test::mentions;
using test::valueOf;

constexpr Input fullAhead{0, -Input::full};
constexpr Input firing{0, 0, true};
constexpr Input askingBack{0, 0, false, true};

inline RaceLevel seeded(int seed) {
    RaceLevel level;
    level.seed = {toIndex(seed)};
    return level;
}

/// A regular octagon on flat water, with no land and no rivals.
inline RaceLevel millpond() {
    RaceLevel level;
    level.course.jitter = 0;
    level.course.islands = 0;
    level.sea.waves = 0;
    level.rules.rivals = 0;
    level.rules.gunners = 0;
    return level;
}

inline void roughen(RaceLevel& level) {
    level.sea.wind = 18;
    level.sea.waves = 1.4;
}

inline Id gateId(const RaceLevel& level, int number) {
    return Course(level).gate(number).source.id;
}

inline void dropIsland(RaceLevel& level, Vec2 at, double radius) {
    const Id id{"rock" + std::to_string(level.islandEdits.size())};
    addIsland(level, id, at);
    editIsland(level, id, [&](IslandEdit& island) { island.radius = radius; });
}

inline void run(Game& game, int ticks, Input input = {}) {
    for (int tick = 0; tick < ticks; ++tick)
        game.step(input);
}

/// At the start signal.
inline Game underWay(const RaceLevel& level, Seed seed = {}) {
    Game game(level.clone(), {seed});
    run(game, Game::countdownTicks);
    return game;
}

inline void moor(Game& game, int racer, Vec2 at, Vec2 forward, double speed = 0) {
    Boat& boat = game.stage(racer).boat;
    boat.launch(at, forward, Surface(game.sea(), game.seaPhase()));
    boat.velocity = forward * speed;
}

/// Sends a boat through a gate in one tick, so far to starboard of the middle.
inline void shoot(Game& game, int number, double aside = 0, int racer = Game::player) {
    const Gate& gate = game.course().gate(number);
    moor(game, racer, gate.at() + turnedBy({-0.05, aside}, gate.facing), gate.facing, 9);
    game.step({});
}

inline const SoundEvent* heard(const Game& game, const Sound& sound) {
    const auto found = std::ranges::find(game.sounds(), &sound, &SoundEvent::sound);
    return found == game.sounds().end() ? nullptr : &*found;
}

/// Lets the bot drive until it has won or given up, and calls `watch` after each tick.
template <class Watch>
bool sail(Game& game, Skill skill, Watch watch) {
    Skipper skipper({}, skill);
    while (!game.over() && !skipper.gaveUp()) {
        game.step(skipper.next(game));
        watch();
    }
    return game.outcome() == Outcome::Won;
}

inline bool sail(Game& game, Skill skill = Skill::Regular) {
    return sail(game, skill, [] {});
}

inline bool aground(const Game& game, int racer = Game::player) {
    return std::ranges::any_of(game.course().islands, [&](const Island& island) {
        return island.distanceTo(game.racer(racer).boat.keel(), 2) < Boat::hullRadius + 0.02;
    });
}

/// The places and sizes of everything but one thing.
inline std::uint64_t shapeOf(const RaceLevel& level, const Id& except = {}) {
    const Course course(level);
    Hasher hasher;
    for (const Gate& gate : course.gates)
        if (gate.source.id != except)
            hasher.add(gate.at(), gate.source.width);
    // In any order, since pinning an island moves it to the end of the list.
    std::uint64_t land = 0;
    for (const Island& island : course.islands)
        for (const Vec2 corner : island.outline)
            land += island.source.id == except ? 0 : Hasher().add(corner, island.source.height).value();
    return hasher.add(land).value();
}

} // namespace triptych::race::tests

#pragma once

#include "runtime/modes/galaga/game.h"
#include "runtime/modes/galaga/presets.h"
#include "tests/runtime/helpers.h"

#include <fstream>
#include <sstream>

namespace triptych::galaga::tests {

using test::listed;
using test::mentions;
using test::valueOf;
using Act = Enemy::Doing;

constexpr Input trigger{0, 0, true};

/// The starter's types and paths, and one stage in which nothing moves, dives or fires until a test says so.
/// Column 5 is straight above the ship.
struct Arena {
    GalagaLevel level;

    explicit Arena(std::initializer_list<IVec2> bees = {}) {
        writeCampaign(level);
        level.formation.speed = 0;
        level.stages = {{.id = {"one"}, .name = "One", .diveRate = 0, .fireRate = 0}};
        stage().waves = {{.id = {"first"}, .start = 0.5, .path = {"swoop"}}};
        for (const IVec2 place : bees)
            put(place, "bee");
    }

    Stage& stage() { return level.stages.edit(0); }
    Wave& wave() { return stage().waves.edit(0); }
    EnemyType& type(const char* id) { return *level.enemyTypes.edit(Id{id}); }
    void put(IVec2 place, const char* id) { stage().slots.append({place, {id}, {"first"}}); }

    [[nodiscard]] Game start() const { return {level.clone(), {{1}}}; }
    /// A game in which all have taken their seats.
    [[nodiscard]] Game seated() const {
        Game game = start();
        const auto sits = [](const Enemy& enemy) { return enemy.doing == Act::Sitting; };
        while (!std::ranges::all_of(game.enemies(), sits) && game.ticks() < 6000)
            game.step({});
        return game;
    }
    /// Starts one dive.
    void provoke(Game& game) {
        stage().diveRate = ticksPerSecond;
        game.adopt(level.clone());
        game.step({});
        stage().diveRate = 0;
        game.adopt(level.clone());
    }
};

/// False if it did not happen within 100 seconds. `input` is an Input, or gives one for each tick.
template <class Done, class Player = Input>
bool playUntil(Game& game, Done done, Player input = {}) {
    for (int tick = 0; tick < 6000 && !done(); ++tick) {
        if constexpr (std::is_same_v<Player, Input>)
            game.step(input);
        else
            game.step(input());
    }
    return done();
}

inline void playFor(Game& game, int ticks, Input input = {}) {
    for (int tick = 0; tick < ticks; ++tick)
        game.step(input);
}

inline Input steerTo(const Game& game, double x, bool fire = false) {
    const double stride = game.level().ship.speed * tickSeconds;
    return {roundToInt(Input::full * std::clamp((x - game.ship().position.x) / stride, -1.0, 1.0)), 0, fire};
}

/// Fires once, and waits for the shot to hit or leave.
inline void shootOnce(Game& game) {
    playUntil(game, [&] { return game.ship().reload == 0; });
    game.step(trigger);
    playUntil(game, [&] { return game.shots().empty(); });
}

inline bool closeTo(double value, double expected, double tolerance = 1e-6) {
    return std::abs(value - expected) <= tolerance;
}

inline std::string sourceText(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream(TRIPTYCH_SOURCE_DIR "/" + path).rdbuf();
    return text.str();
}

inline GalagaLevel starterCampaign() {
    return asGalaga(*valueOf(starterLevel(GalagaLevel().mode())));
}

} // namespace triptych::galaga::tests

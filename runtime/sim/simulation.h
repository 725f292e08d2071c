#pragma once

#include "runtime/audio/sound.h"
#include "runtime/sim/level.h"
#include "runtime/sim/observations.h"

#include <span>

namespace triptych {

constexpr int ticksPerSecond = 60;
constexpr double tickSeconds = 1.0 / ticksPerSecond;

constexpr int toTicks(double seconds) {
    return static_cast<int>(seconds * ticksPerSecond + 0.5); // NOLINT(bugprone-incorrect-roundings): never negative
}

/// What a player, a bot or a replay does in one tick.
struct Input {
    static constexpr int full = 127;
    int x = 0;           ///< -full is left
    int y = 0;           ///< -full is up
    bool action = false; ///< jump, or fire
    bool second = false; ///< back to the last gate

    bool operator==(const Input&) const = default;
};

enum class Outcome { Playing, Won, Lost };

struct PlayOptions {
    Seed seed; ///< varies the play, not the level
    std::optional<Place> from{};
};

/// One named number of a game's state, for traces.
struct Reading {
    std::string_view name;
    double value = 0;
};

/// A game. It knows no clock, window or speaker, and the same inputs always give the same state.
class Simulation {
public:
    virtual ~Simulation() = default;

    /// Does nothing once the game is over.
    void step(Input input);
    /// Carries on with an edited version of the level.
    virtual void adopt(LevelPtr level) = 0;
    [[nodiscard]] virtual std::unique_ptr<Simulation> clone() const = 0;
    [[nodiscard]] virtual std::uint64_t hash() const = 0;
    [[nodiscard]] virtual std::vector<Reading> readings() const = 0;
    [[nodiscard]] virtual Spot spot() const = 0;
    [[nodiscard]] virtual std::vector<Guide> guides() const = 0;
    /// Of the run so far. Every game of a level gives the same keys in the same order.
    [[nodiscard]] virtual std::vector<Measure> measures() const = 0;
    /// The level that a game which has been won leads on to, if any.
    [[nodiscard]] virtual LinkedFile nextLevel() const { return {}; }
    /// The sounds that last, as they are now.
    [[nodiscard]] virtual std::vector<Drone> drones() const { return {}; }

    [[nodiscard]] int ticks() const { return ticks_; }
    [[nodiscard]] Outcome outcome() const { return outcome_; }
    [[nodiscard]] bool over() const { return outcome_ != Outcome::Playing; }
    /// The sounds of the last tick, each at most once.
    [[nodiscard]] std::span<const SoundEvent> sounds() const { return sounds_; }
    /// What befell the player in the last tick.
    [[nodiscard]] std::optional<Mishap> mishap() const { return mishap_; }

protected:
    Simulation() = default;
    Simulation(const Simulation&) = default;
    Simulation& operator=(const Simulation&) = default;

    virtual void advance(Input input) = 0;
    /// Of two that are the same, the louder is kept.
    void queueSound(const Sound& sound, double pan = 0, double gain = 1);
    /// Of two in one tick, the worse counts.
    void note(Mishap mishap) { mishap_ = std::min(mishap_.value_or(mishap), mishap); }
    void finish(Outcome outcome) { outcome_ = outcome; }

private:
    std::vector<SoundEvent> sounds_;
    std::optional<Mishap> mishap_;
    int ticks_ = 0;
    Outcome outcome_ = Outcome::Playing;
};

enum class Skill { Novice, Regular, Expert };
inline constexpr std::array<Skill, 3> allSkills{Skill::Novice, Skill::Regular, Skill::Expert};
std::vector<Option> options(Type<Skill>);
std::string_view keyOf(Skill skill);

/// Plays with the same Input as a person.
class Bot {
public:
    virtual ~Bot() = default;
    virtual Input next(const Simulation& game) = 0;
    /// Where it is heading.
    [[nodiscard]] virtual Guide aim(const Simulation& game) const = 0;
    /// True once it knows that it cannot win, so that a run need not wait for the time limit.
    [[nodiscard]] virtual bool gaveUp() const { return false; }
};

/// Turns real time into whole ticks, whatever the frame rate.
class TickClock {
public:
    /// How many ticks are due. After a stall the game slows down rather than leaping ahead.
    int advance(double seconds, double speed = 1) {
        constexpr double longestFrame = 0.25;
        pending_ += std::min(seconds, longestFrame) * speed * ticksPerSecond;
        const int due = static_cast<int>(pending_);
        pending_ -= due;
        return due;
    }
    /// How far the picture should be from the tick before the last to the last.
    [[nodiscard]] double fraction() const { return pending_; }

private:
    double pending_ = 0;
};

} // namespace triptych

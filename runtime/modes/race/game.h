#pragma once

#include "runtime/modes/race/course.h"
#include "runtime/modes/race/state.h"

namespace triptych::race {

/// One race. It is won when the player's boat finishes, in whatever place.
class Game final : public Simulation {
public:
    static constexpr int countdownTicks = 3 * ticksPerSecond;
    static constexpr int player = 0;

    Game(LevelPtr level, const PlayOptions& options);

    void adopt(LevelPtr level) override;
    [[nodiscard]] std::unique_ptr<Simulation> clone() const override { return std::make_unique<Game>(*this); }
    [[nodiscard]] std::uint64_t hash() const override;
    [[nodiscard]] std::vector<Reading> readings() const override;
    // In observations.cpp
    [[nodiscard]] Spot spot() const override;
    [[nodiscard]] std::vector<Guide> guides() const override;
    [[nodiscard]] std::vector<Measure> measures() const override;

    [[nodiscard]] std::vector<Drone> drones() const override;

    [[nodiscard]] const RaceLevel& level() const { return asRace(*level_); }
    [[nodiscard]] const Course& course() const { return *course_; }
    [[nodiscard]] const Sea& sea() const { return sea_; }
    /// In frames of the sea's patch.
    [[nodiscard]] double seaPhase() const { return seaPhase_; }
    /// Ticks since the start signal; negative during the countdown.
    [[nodiscard]] int time() const { return time_; }
    [[nodiscard]] bool started() const { return time_ >= 0; }
    [[nodiscard]] const std::vector<Racer>& racers() const { return racers_; }
    [[nodiscard]] const Racer& racer(int index) const { return racers_[toIndex(index)]; }
    [[nodiscard]] const std::vector<Shell>& shells() const { return shells_; }
    [[nodiscard]] const std::vector<Burst>& bursts() const { return bursts_; }
    /// The racers' numbers, the leader first.
    [[nodiscard]] std::vector<int> standings() const;
    /// From 1.
    [[nodiscard]] int placeOf(int index) const;
    [[nodiscard]] int lapOf(int index) const;

    /// For setting a scene, as a test does. The AI only ever sees a const Game.
    [[nodiscard]] Racer& stage(int index) { return racers_[toIndex(index)]; }

private:
    void lineUp();
    void trainRivals();
    void advance(Input input) override;
    void putBack(const Surface& surface);
    void collideAll();
    void judge(int index);
    void passGate(int index);

    void keepLog(const Standing& before);

    // In cannon.cpp
    void fire(int index);
    /// False once it has struck something.
    bool fly(Shell& shell, const Surface& surface);

    // In hearing.cpp
    void soundAt(const Sound& sound, Vec2 where, double gain = 1);

    LevelPtr level_;
    PlayOptions options_;
    std::shared_ptr<const Course> course_;
    Sea sea_;
    double seaPhase_ = 0;
    int time_ = 0;
    std::vector<Racer> racers_;
    std::vector<Shell> shells_;
    std::vector<Burst> bursts_;
    /// When the leader passed each gate.
    std::vector<int> firstPassed_;
    bool askedBack_ = false;
    Log log_;
};

/// Where a racer waits for the start. The player's boat is at the back.
Pose startingPose(const Course& course, int racer, int racers);

} // namespace triptych::race

#pragma once

#include "runtime/core/random.h"
#include "runtime/modes/galaga/state.h"
#include "runtime/sim/simulation.h"

namespace triptych::galaga {

/// The campaign, stage after stage.
class Game final : public Simulation {
public:
    static constexpr int bannerTicks = 110;

    /// With `from`, it begins at that tick of that stage, as the stage is when nobody has been playing it. That
    /// does not depend on the run's seed, so the editor's playhead shows exactly where play would begin.
    Game(LevelPtr level, PlayOptions options);

    void adopt(LevelPtr level) override;
    [[nodiscard]] std::unique_ptr<Simulation> clone() const override { return std::make_unique<Game>(*this); }
    [[nodiscard]] std::uint64_t hash() const override;
    [[nodiscard]] std::vector<Reading> readings() const override;
    // In observations.cpp
    [[nodiscard]] Spot spot() const override;
    [[nodiscard]] std::vector<Guide> guides() const override;
    [[nodiscard]] std::vector<Measure> measures() const override;

    [[nodiscard]] const GalagaLevel& level() const { return asGalaga(*level_); }
    [[nodiscard]] const Stage& stage() const { return *stage_; }
    [[nodiscard]] int stageIndex() const { return stageIndex_; }
    [[nodiscard]] int stageTicks() const { return stageTicks_; }
    /// Ticks since the stage's last enemy went, or 0.
    [[nodiscard]] int clearedTicks() const { return clearedTicks_; }
    [[nodiscard]] bool perfect() const { return !enemies_.empty() && tally_.stageKills == countOf(enemies_); }
    [[nodiscard]] const Formation& formation() const { return formation_; }
    [[nodiscard]] const std::vector<Enemy>& enemies() const { return enemies_; }
    [[nodiscard]] const Ship& ship() const { return ship_; }
    [[nodiscard]] const std::optional<Captive>& captive() const { return captive_; }
    [[nodiscard]] const std::vector<Shot>& shots() const { return shots_; }
    [[nodiscard]] const std::vector<Shot>& enemyShots() const { return enemyShots_; }
    [[nodiscard]] const std::vector<Blast>& blasts() const { return blasts_; }
    [[nodiscard]] const Tally& tally() const { return tally_; }

private:
    // game.cpp: the course of a game
    void advance(Input input) override;
    void useStage(int index);
    void beginStage(int index);
    void endStageIfClear();
    void award(std::int64_t points);
    void playAt(const Sound& sound, double x);

    // enemies.cpp
    void moveEnemies();
    void move(Enemy& enemy);
    void followRoute(Enemy& enemy);
    void launchDive();
    void startDive(Enemy& enemy, std::shared_ptr<const Curve> route, double pace);
    void takeEscorts(Enemy& leader);
    void shootFrom(Enemy& enemy);
    int drawVolleys(double average);

    // combat.cpp
    void moveShip(Input input);
    void moveShots();
    void hit(Enemy& enemy);
    void harmShip();
    void loseShip();

    // capture.cpp
    void castBeam(Enemy& enemy);
    void moveCaptive();
    bool hitCaptive(const Shot& shot);
    void releaseFrom(const Enemy& enemy);
    [[nodiscard]] const Enemy* enemyAt(IVec2 place) const;

    LevelPtr level_;
    PlayOptions options_;
    Random random_;
    const Stage* stage_ = nullptr;
    int stageIndex_ = 0;
    int stageTicks_ = 0;
    int clearedTicks_ = 0;
    bool rehearsing_ = false;
    Formation formation_;
    std::vector<Enemy> enemies_;
    Ship ship_;
    std::optional<Captive> captive_;
    std::vector<Shot> shots_;
    std::vector<Shot> enemyShots_;
    std::vector<Blast> blasts_;
    Tally tally_;
    /// By stage.
    std::vector<int> livesLost_;
};

} // namespace triptych::galaga

#pragma once

#include "runtime/gl/picture.h"
#include "runtime/modes/galaga/picture/figures.h"

namespace triptych::galaga {

class GalagaPicture final : public Picture {
public:
    explicit GalagaPicture(LevelPtr level) : level_(std::move(level)) {}

    void show(LevelPtr level) override;
    bool reloadImages() override;
    /// With room for the ends of paths, which lie off the field.
    [[nodiscard]] Rect bounds() const override { return level().field().grown(12); }
    bool drawLevel(DrawList& list) override;
    void drawGame(DrawList& list, const Simulation& simulation, double fraction) override;
    /// Without a game, the stage that has the most enemies.
    Result<QImage> still(double scale, const Simulation* simulation = nullptr) override;
    [[nodiscard]] std::vector<Caption> controls() const override;
    [[nodiscard]] std::vector<Caption> results(const Simulation& simulation) const override;

    /// What `drawLevel` shows: at tick 0 the stage's formation at rest, and later the game at that tick.
    void showMoment(Id stage, int tick);
    /// The game that is shown. Null at tick 0.
    [[nodiscard]] const Game* moment();
    [[nodiscard]] QImage thumbnail(const Stage& stage, QSize size);
    [[nodiscard]] Sprites& sprites() { return sprites_; }

private:
    [[nodiscard]] const GalagaLevel& level() const { return asGalaga(*level_); }
    void draw(DrawList& list, const Figures& figures);
    [[nodiscard]] QImage paint(const Figures& figures, const Rect& area, double scale) const;

    LevelPtr level_;
    Sprites sprites_;
    Place place_;
    std::optional<Game> moment_;
};

} // namespace triptych::galaga

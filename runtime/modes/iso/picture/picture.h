#pragma once

#include "runtime/gl/picture.h"
#include "runtime/modes/iso/picture/hero.h"
#include "runtime/modes/iso/picture/pages.h"

namespace triptych::iso {

/// A sprite as a plain picture of its `rect`.
QImage toImage(const Sprite& sprite);

class IsoPicture final : public Picture {
public:
    explicit IsoPicture(LevelPtr level) : scene_(std::move(level)) {}

    void show(LevelPtr level) override;
    bool reloadImages() override;
    [[nodiscard]] Rect bounds() const override { return Rect::of(scene_.bounds()); }
    bool drawLevel(DrawList& list) override;
    void drawGame(DrawList& list, const Simulation& simulation, double fraction) override;
    Result<QImage> still(double scale, const Simulation* simulation = nullptr) override;
    [[nodiscard]] std::vector<Caption> controls() const override;
    [[nodiscard]] std::vector<Caption> results(const Simulation& simulation) const override;

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] bool showsGrid() const { return grid_; }
    void setGrid(bool shown);

private:
    /// What the pages of the game show at present.
    struct Shown {
        IRect actors;
        int frame = 0;
        int collected = 0;
        int ticks = 0;
    };

    [[nodiscard]] Staging stage(const Game& game, double fraction) const;
    void invalidateMoving(const Game& game, const Staging& staging, const Rect& visible);
    void drawHud(DrawList& list, const Game& game);

    Scene scene_;
    Hero hero_;
    Pages editing_;
    Pages playing_;
    Shown shown_;
    QImage pickupIcon_;
    bool grid_ = false;
};

} // namespace triptych::iso

#pragma once

#include "runtime/gl/picture.h"
#include "runtime/modes/iso/picture/hero.h"
#include "runtime/modes/iso/picture/pages.h"

namespace triptych::iso {

class IsoPicture final : public Picture {
public:
    explicit IsoPicture(LevelPtr level) : scene_(std::move(level)) {}

    void show(LevelPtr level) override;
    bool reloadImages() override;
    [[nodiscard]] Rect bounds() const override { return Rect::of(scene_.withSight({}).bounds()); }
    bool drawLevel(DrawList& list) override;
    [[nodiscard]] Vec2 pointOf(Vec3 point) const override {
        return scene_.projection().toPicture(flat(point), point.y);
    }
    void drawGame(DrawList& list, const Simulation& simulation, double fraction) override;
    Result<QImage> still(double scale, const Simulation* simulation = nullptr) override;
    [[nodiscard]] std::vector<Caption> controls() const override;
    [[nodiscard]] std::vector<Caption> results(const Simulation& simulation) const override;

    [[nodiscard]] const Scene& scene() const { return scene_; }

    /// What the editor shows over the level.
    struct Aids {
        bool grid = false;
        bool tintByHeight = false;
        std::shared_ptr<const Reach> reach{};
    };
    [[nodiscard]] const Aids& aids() const { return aids_; }
    void setAids(const Aids& aids);
    void setSight(const Sight& sight);
    /// Lets the editor's animated tiles run. True if the picture has changed.
    bool animateTo(int milliseconds);
    [[nodiscard]] bool showsAnimation() const { return editing_.showsAnimation(); }
    [[nodiscard]] Staging editorStaging() const;

private:
    /// What the pages of the game show at present.
    struct Shown {
        std::vector<IRect> actors;
        std::uint64_t beat = 0;
        std::uint64_t progress = 0;
        int ticks = 0;
        std::set<Id> active{};
    };

    [[nodiscard]] Staging stage(const Game& game, double fraction);
    void invalidateMoving(const Game& game, const Staging& staging);

    Scene scene_;
    std::optional<Hero> hero_;
    Pages editing_;
    Pages playing_;
    Shown shown_;
    Aids aids_;
    int milliseconds_ = 0;
};

} // namespace triptych::iso

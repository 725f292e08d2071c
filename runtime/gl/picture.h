#pragma once

#include "runtime/gl/controls.h"
#include "runtime/gl/draw_list.h"
#include "runtime/sim/simulation.h"

namespace triptych {

namespace limits {
constexpr int stillSide = 32'767;
constexpr double stillPixels = 400e6;
} // namespace limits

/// An error that suggests a smaller scale, if a still of something of this size would pass the limits.
Result<> checkStillSize(Vec2 size, double scale);

/// One line of a game's help or results.
struct Caption {
    Text label;
    Text value;
};

/// How one mode's levels look, in the editor and in play.
class Picture {
public:
    virtual ~Picture() = default;

    /// Call after every edit. Only what has changed is drawn anew.
    virtual void show(LevelPtr level) = 0;
    /// Reads image files again if they have changed, and says whether any had.
    virtual bool reloadImages() = 0;
    [[nodiscard]] virtual Rect bounds() const = 0;

    /// Returns false if it ran out of time, and another frame will show more.
    virtual bool drawLevel(DrawList& list) = 0;
    /// Sets the camera, and draws the game with its HUD. `fraction` is how far the last tick has got.
    virtual void drawGame(DrawList& list, const Simulation& game, double fraction) = 0;
    /// Its player is drawn in the game too, for as long as it is set.
    void setGhost(const Simulation* ghost) { ghost_ = ghost; }
    /// Where a point of the game is in the picture.
    [[nodiscard]] virtual Vec2 pointOf(Vec3 point) const { return flat(point); }
    /// The whole level, or a game in it, with no overlays.
    virtual Result<QImage> still(double scale, const Simulation* game = nullptr) = 0;

    /// Each key, and what it does.
    [[nodiscard]] virtual std::vector<Caption> controls() const = 0;
    [[nodiscard]] virtual std::vector<Caption> results(const Simulation& game) const = 0;

protected:
    [[nodiscard]] const Simulation* ghost() const { return ghost_; }

private:
    const Simulation* ghost_ = nullptr;
};

} // namespace triptych

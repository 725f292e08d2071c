#pragma once

#include "runtime/gl/picture.h"
#include "runtime/modes/race/course.h"
#include "runtime/modes/race/picture/mesh.h"

namespace triptych::race {

/// A chart from above, or the sea in 3D if the camera orbits.
class RacePicture final : public Picture {
public:
    explicit RacePicture(LevelPtr level);

    void show(LevelPtr level) override;
    bool reloadImages() override { return false; }
    [[nodiscard]] Rect bounds() const override { return course_.bounds(); }
    bool drawLevel(DrawList& list) override;
    void drawGame(DrawList& list, const Simulation& game, double fraction) override;
    Result<QImage> still(double scale, const Simulation* game = nullptr) override;
    [[nodiscard]] std::vector<Caption> controls() const override;
    [[nodiscard]] std::vector<Caption> results(const Simulation& game) const override;

    [[nodiscard]] const Course& course() const { return course_; }
    /// The chart, fitted to a size in screen units.
    [[nodiscard]] QImage thumbnail(Vec2 size, double pixelRatio, const Simulation* game = nullptr) const;

private:
    [[nodiscard]] const RaceLevel& level() const { return asRace(*level_); }
    void drawChart(DrawList& list, const Simulation* game) const;

    LevelPtr level_;
    Course course_;
    std::shared_ptr<const Mesh> land_;
    /// Counts down to the frame of the chart in which play is rehearsed.
    int untilRehearsal_ = 2;
};

} // namespace triptych::race

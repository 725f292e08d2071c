#include "runtime/modes/race/picture/picture.h"

#include "runtime/gl/rasterize.h"
#include "runtime/modes/race/picture/chart.h"
#include "runtime/modes/race/picture/dashboard.h"
#include "runtime/modes/race/picture/land.h"
#include "runtime/modes/race/picture/models.h"
#include "runtime/modes/race/picture/scene_renderer.h"

namespace triptych::race {

RacePicture::RacePicture(LevelPtr level)
    : level_(std::move(level)), course_(this->level()), land_(std::make_shared<Mesh>(landOf(course_))) {}

void RacePicture::show(LevelPtr level) {
    level_ = std::move(level);
    const Course before = std::exchange(course_, Course(this->level()));
    if (!std::ranges::equal(before.islands, course_.islands, {}, &Island::source, &Island::source))
        land_ = std::make_shared<Mesh>(landOf(course_));
}

void RacePicture::drawChart(DrawList& list, const Simulation* game) const {
    chart::drawWater(list);
    chart::drawIslands(list, course_, *land_);
    chart::drawLegs(list, course_);
    chart::drawGates(list, course_);
    const int racers = level().rules.rivals + 1;
    for (int index = racers - 1; index >= 0; --index) {
        if (game)
            chart::drawBoat(list, static_cast<const Game*>(game)->racer(index).boat.pose, liveryOf(index).colour, 14);
        else
            chart::drawBoat(list, startingPose(course_, index, racers), liveryOf(index).colour, 0);
    }
}

bool RacePicture::drawLevel(DrawList& list) {
    if (list.view().camera.orbit) {
        list.setBackdrop(backdropOf(sceneOf(list.view(), level(), course_, land_)));
        return true;
    }
    drawChart(list, nullptr);
    // So that F5 need not wait for shaders. The chart is shown first.
    if (untilRehearsal_ > 0 && --untilRehearsal_ == 0) {
        const Game race(level_, {});
        const View chase{chaseCamera(race, 1, list.view().size), list.view().size, list.view().pixelRatio};
        list.setBackdrop(rehearsalOf(sceneOf(chase, race, 1, land_)));
    }
    return untilRehearsal_ == 0;
}

void RacePicture::drawGame(DrawList& list, const Simulation& game, double fraction) {
    const auto& race = static_cast<const Game&>(game);
    list.setCamera(chaseCamera(race, fraction, list.view().size));
    Scene scene = sceneOf(list.view(), race, fraction, land_);
    if (ghost()) {
        // A boat that shines by itself, since solids cannot be seen through.
        const Racer& other = static_cast<const Game*>(ghost())->racer(Game::player);
        const std::size_t first = scene.things.vertices.size();
        scene.things.place(boatModel(Game::player), other.before.toward(other.boat.pose, fraction));
        for (Mesh::Vertex& vertex : std::span(scene.things.vertices).subspan(first))
            vertex.colour = Colour::rgb(0xbfefff, 130);
    }
    list.setBackdrop(backdropOf(std::move(scene)));
    drawDashboard(list, race, fraction);
}

QImage RacePicture::thumbnail(Vec2 size, double pixelRatio, const Simulation* game) const {
    // Drawn larger and then reduced, for smooth edges, unless it is too large for that to be seen.
    const double oversize = size.x * size.y * pixelRatio * pixelRatio < 4e6 ? 2 : 1;
    const Vec2 zooms = size / bounds().size();
    DrawList list({{bounds().centre(), std::min(zooms.x, zooms.y)}, size, pixelRatio * oversize});
    drawChart(list, game);
    const IVec2 pixels = roundToInt(size * pixelRatio);
    return rasterize(list).scaled(pixels.x, pixels.y, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

Result<QImage> RacePicture::still(double scale, const Simulation* game) {
    return checkStillSize(bounds().size(), scale).transform([&] {
        return thumbnail(glm::max(glm::floor(bounds().size() * scale), 1.0), 1, game);
    });
}

std::vector<Caption> RacePicture::controls() const {
    std::vector<Caption> keys{{keysFor({Control::Up, Control::Down}, tr("↑ ↓")), tr("Throttle")},
                              {keysFor({Control::Left, Control::Right}, tr("← →")), tr("Steer")},
                              {keysFor({Control::Second}, tr("X")), tr("Last gate")}};
    if (level().cannon.enabled)
        keys.insert(keys.begin() + 2, {keysFor({Control::Action}, tr("Space")), tr("Fire")});
    return keys;
}

std::vector<Caption> RacePicture::results(const Simulation& game) const {
    return resultsOf(static_cast<const Game&>(game));
}

} // namespace triptych::race

#include "runtime/modes/race/picture/scene.h"

#include "runtime/modes/race/picture/land.h"
#include "runtime/modes/race/picture/models.h"

namespace triptych::race {
namespace {

double seaPhaseOf(const Game& game, double fraction) {
    return game.seaPhase() - game.sea().frameRate() * (1 - fraction) * tickSeconds;
}

class SceneBuilder {
public:
    explicit SceneBuilder(Scene& scene) : scene_(scene), surface_(scene.sea, scene.seaPhase), eye_(scene.view.eye()) {}

    void addCourse(const Course& course, int nextGate) {
        for (const Gate& gate : course.gates)
            if (inView(gate.at(), gate.source.width))
                addGate(scene_.things, gate,
                        {&gate == course.gates.data(), nextGate >= 0 && &gate == &course.gate(nextGate)}, surface_);
        for (const Island& island : course.islands)
            if (inView(island.at(), island.source.radius + shallowsOf(island)))
                addShallows(island);
    }

    void addBoat(int racer, const Pose& pose, bool armed) {
        if (!inView(pose.at, 5))
            return;
        scene_.things.place(boatModel(racer), pose);
        if (armed)
            scene_.things.place(cannonModel(), pose);
        std::vector<Row> rows;
        for (const double along : {-4.0, -2.6, 1.6, 3.8}) {
            const float dark = std::abs(along) < 3 ? 1.0F : 0.0F;
            rows.push_back({on(pose.placeOf({along, -2})), on(pose.placeOf({along, -0.9}), 0, 0, dark),
                            on(pose.placeOf({along, 0.9}), 0, 0, dark), on(pose.placeOf({along, 2}))});
        }
        addSheet(rows);
    }

    /// Churned water behind the propeller, and the two arms of the bow wave. `sinceLast` is in steps of the wake.
    void addWake(const Racer& racer, const Pose& pose, double sinceLast, double topSpeed) {
        if (!inView(pose.at, 60))
            return;
        std::vector<Row> rows;
        const auto addRow = [&](Vec2 at, Vec2 forward, double width, double middle, double arms) {
            Row& row = rows.emplace_back();
            const std::array profile{Vec2(-1.25, 0),  Vec2(-1, arms),           Vec2(-0.55, 0.3 * middle),
                                     Vec2(0, middle), Vec2(0.55, 0.3 * middle), Vec2(1, arms),
                                     Vec2(1.25, 0)};
            for (const Vec2 point : profile)
                row.push_back(on(at + rightOf(forward) * (width * point.x), 0, static_cast<float>(point.y)));
        };
        const double pace = std::clamp(racer.boat.speed() / topSpeed, 0.0, 1.0);
        addRow(pose.placeOf({3, 0}), pose.forward, 0.2, pace, pace);
        addRow(pose.placeOf({1.2, 0}), pose.forward, 1.35, pace, pace);
        addRow(pose.placeOf({-Boat::hullReach, 0}), pose.forward, 1.7, 1.2 * pace, 0.85 * pace);
        Vec2 ahead = pose.at;
        for (double step = sinceLast; const WakePoint& point : racer.wake) {
            const double left = 1 - step++ / (countOf(racer.wake) - 1);
            if (point.strength == 0 || left < 0)
                break;
            addRow(point.at, unit(ahead - point.at), 1.7 + 5.5 * (1 - left) * point.strength,
                   1.2 * point.strength * left * left, 0.85 * point.strength * left * left);
            ahead = point.at;
        }
        addSheet(rows);
    }

    [[nodiscard]] const Surface& surface() const { return surface_; }

private:
    using Row = std::vector<DecalVertex>;

    [[nodiscard]] bool inView(Vec2 centre, double radius) const {
        const Vec3 ray = raised(centre, 0) - eye_.at;
        const double halfWidth = scene_.view.size.x / scene_.view.size.y / (2 * Eye::focalLength);
        return std::abs(glm::dot(ray, eye_.right)) - radius < (glm::dot(ray, eye_.forward) + radius) * halfWidth;
    }

    [[nodiscard]] DecalVertex on(Vec2 point, float shallow = 0, float foam = 0, float shadow = 0) const {
        return {raised(point, surface_.heightAt(point)), shallow, foam, shadow};
    }

    void addSheet(const std::vector<Row>& rows) {
        for (std::size_t row = 1; row < rows.size(); ++row)
            for (std::size_t column = 1; column < rows[row].size(); ++column)
                scene_.decals.insert(scene_.decals.end(),
                                     {rows[row - 1][column - 1], rows[row - 1][column], rows[row][column],
                                      rows[row - 1][column - 1], rows[row][column], rows[row][column - 1]});
    }

    void addShallows(const Island& island) {
        const double reach = shallowsOf(island);
        std::vector<Row> rows;
        for (int step = 0; step <= Island::corners; ++step) {
            const auto out = [&](double distance) { return offshore(island, step % Island::corners, distance); };
            // Surf rises and falls with the wave that is coming in.
            const auto surf = static_cast<float>(std::clamp(0.3 + 0.9 * surface_.heightAt(out(4)), 0.05, 0.8));
            rows.push_back({on(out(-5), 1, 1), on(out(0.5), 1, 0.9F), on(out(4), 0.85F, surf),
                            on(out(0.45 * reach), 0.55F), on(out(reach))});
        }
        addSheet(rows);
    }

    Scene& scene_;
    Surface surface_;
    Eye eye_;
};

} // namespace

Scene sceneOf(const View& view, const RaceLevel& level, const Course& course, std::shared_ptr<const Mesh> land) {
    Scene scene{view, level.sea, Sea(level.sea), 0, std::move(land)};
    SceneBuilder builder(scene);
    builder.addCourse(course, -1);
    for (int racer = 0; racer <= level.rules.rivals; ++racer) {
        Pose pose = startingPose(course, racer, level.rules.rivals + 1);
        pose.height = builder.surface().heightAt(pose.at);
        builder.addBoat(racer, pose, level.cannon.enabled);
    }
    return scene;
}

Scene sceneOf(const View& view, const Game& game, double fraction, std::shared_ptr<const Mesh> land) {
    const double secondsEarly = (1 - fraction) * tickSeconds;
    Scene scene{view, game.level().sea, game.sea(), seaPhaseOf(game, fraction), std::move(land)};
    SceneBuilder builder(scene);
    builder.addCourse(game.course(), game.racer(Game::player).passed);
    for (int index = 0; index < countOf(game.racers()); ++index) {
        const Racer& racer = game.racer(index);
        const Pose pose = racer.before.toward(racer.boat.pose, fraction);
        builder.addBoat(index, pose, game.level().cannon.enabled);
        builder.addWake(racer, pose, (game.ticks() % Racer::wakeTicks + fraction) / Racer::wakeTicks,
                        game.level().boat.topSpeed);
        // The pump throws its water over the side.
        for (int drop = 0; drop < 10 && racer.boat.water > 0; ++drop) {
            const double age = std::fmod((game.ticks() + fraction) * tickSeconds * 1.6 + drop / 10.0, 1.0);
            const Vec2 onBoard(-1.4 - 1.5 * age * age, 1 + 2 * age);
            scene.things.gem(raised(pose.placeOf(onBoard), pose.height + 0.8 + age * (2.6 - 3.4 * age)),
                             0.09 + 0.07 * age, Colour::rgb(0xcfeeff, 150));
        }
    }
    for (const Shell& shell : game.shells())
        for (int trace = 0; trace < 6; ++trace)
            scene.things.gem(shell.at - shell.velocity * (secondsEarly * 0.5 + trace * 0.002), 0.3 - 0.04 * trace,
                             glowing(Colour::rgb(0xffe08a)));
    for (const Burst& burst : game.bursts())
        addBurst(scene.things, burst, (game.ticks() - burst.tick + fraction) * tickSeconds);
    return scene;
}

double headroomOver(const Sea& sea) {
    return 1.5 + 3 * sea.heightScale;
}

Camera chaseCamera(const Game& game, double fraction, Vec2 screenSize) {
    const Racer& me = game.racer(Game::player);
    const Pose pose = me.before.toward(me.boat.pose, fraction);
    const double pace = std::clamp(me.boat.speed() / game.level().boat.topSpeed, 0.0, 1.2);
    const double distance = 19 + 2 * pace;
    // It swings round a little after the boat, and rides only part of each wave.
    const double turn = std::atan2(pose.forward.x, -pose.forward.y) - 0.35 * me.boat.yawRate;
    const double tilt = (10.5 + std::min(7.0, 2 * game.sea().heightScale)) * degree;
    const Vec2 ahead(std::sin(turn), -std::cos(turn));
    const Vec2 centre = pose.at + ahead * 4.0;
    // A steep wave astern lifts the camera instead of swallowing it.
    const double headroom = Surface(game.sea(), seaPhaseOf(game, fraction)).heightAt(centre - ahead * distance) + 3;
    return {centre, Eye::focalLength * screenSize.y / distance, Orbit{turn, tilt, 1.9 + 0.65 * pose.height, headroom}};
}

std::vector<WaterVertex> waterGrid(const Scene& scene, IVec2 count) {
    constexpr double horizon = 40'000;
    const Surface surface(scene.sea, scene.seaPhase);
    const Eye eye = scene.view.eye();
    const double sine = -eye.forward.y;
    const double cosine = glm::length(flat(eye.forward));
    const double halfHeight = 1 / (2 * Eye::focalLength);
    const double halfWidth = halfHeight * scene.view.size.x / scene.view.size.y;
    // Waves can bring water into view from this far outside it.
    const double slack = 0.5 + 3 * std::max(scene.sea.heightScale, scene.sea.chopScale);
    const double nearest = std::max(0.4, 0.9 * (eye.at.y - slack) / (sine + halfHeight * cosine));
    const double upward = sine - halfHeight * cosine;
    const double farthest = upward > 0.01 ? std::min(horizon, 1.1 * (eye.at.y + slack) / upward) : horizon;
    const double lastWave = std::min(farthest, std::max(260.0, 4 * nearest));
    const double growth = std::pow(lastWave / nearest, 1.0 / (count.y - 2));
    const double wavelength = scene.sea.patchLength / waves::wavelengths;

    std::vector<WaterVertex> grid;
    grid.reserve(toIndex(count.x * count.y));
    for (int row = 0; row < count.y; ++row) {
        const double depth = row + 1 < count.y ? nearest * std::pow(growth, row) : 1.01 * farthest;
        const Vec2 middle = flat(eye.at) + flat(eye.forward) * ((depth - eye.at.y * sine) / (cosine * cosine));
        const double reach = depth * halfWidth * 1.04 + slack;
        const double spacing = std::max(depth * (growth - 1) / cosine, 2 * reach / count.x);
        const double strength = row + 1 < count.y ? std::clamp(2 - 4 * spacing / wavelength, 0.0, 1.0) : 0;
        for (int column = 0; column < count.x; ++column) {
            const Vec2 rest = middle + flat(eye.right) * (reach * (2.0 * column / (count.x - 1) - 1));
            grid.push_back(
                {strength > 0 ? blend(raised(rest, 0), surface.displaced(rest), strength) : raised(rest, 0), rest});
        }
    }
    return grid;
}

} // namespace triptych::race

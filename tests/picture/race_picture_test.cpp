#include "runtime/gl/rasterize.h"
#include "runtime/modes/race/picture/chart.h"
#include "runtime/modes/race/picture/dashboard.h"
#include "runtime/modes/race/picture/land.h"
#include "runtime/modes/race/picture/models.h"
#include "runtime/modes/race/picture/picture.h"
#include "runtime/modes/race/picture/quality.h"
#include "runtime/modes/race/picture/scene.h"
#include "runtime/modes/race/trial.h"
#include "tests/support/suite.h"

namespace triptych::race {

/// What can be seen of a race with no OpenGL: the chart, the camera and the water's mesh.
class RacePictures : public QObject {
    Q_OBJECT

    static constexpr Vec2 screen{960, 540};

    static QRgb rgbOf(Colour colour) { return qRgb(colour.red, colour.green, colour.blue); }
    static QRgb pixelAt(const QImage& still, const Picture& picture, Vec2 point) {
        const Rect bounds = picture.bounds();
        const IVec2 at = floorToInt((point - bounds.min) / bounds.size() * Vec2(fromQt(still.size())));
        return still.pixel(at.x, at.y);
    }
    static std::shared_ptr<RaceLevel> inWind(double wind, double waves) {
        auto level = std::make_shared<RaceLevel>();
        level->sea = {.wind = wind, .fetch = wind > 20 ? 100.0 : 25.0, .waves = waves};
        return level;
    }
    static Game raced(const LevelPtr& level, double seconds) {
        Game game(level, {});
        Skipper skipper({}, Skill::Regular);
        while (game.time() < toTicks(seconds) && !game.over())
            game.step(skipper.next(game));
        return game;
    }

private Q_SLOTS:
    void theChartShowsLandShallowsAndPosts() {
        RacePicture picture(std::make_shared<RaceLevel>());
        const QImage still = *picture.still(2);
        QCOMPARE(fromQt(still.size()), floorToInt(picture.bounds().size() * 2.0));
        for (const Gate& gate : picture.course().gates) {
            QCOMPARE(pixelAt(still, picture, gate.posts().from), rgbOf(portColour));
            QCOMPARE(pixelAt(still, picture, gate.posts().to), rgbOf(starboardColour));
        }
        for (const Island& island : picture.course().islands) {
            const QRgb land = pixelAt(still, picture, island.at());
            QVERIFY(qGreen(land) > qBlue(land));
            QVERIFY(qGreen(pixelAt(still, picture, offshore(island, 0, 4))) > chart::water.green + 50);
        }
        QCOMPARE(still.pixel(0, 0), rgbOf(chart::water));
        QVERIFY(!picture.still(1000));
    }

    void theChartFollowsAnEdit() {
        const auto level = std::make_shared<RaceLevel>();
        RacePicture picture(level);
        const QImage before = *picture.still(0.5);
        const auto reseeded = std::make_shared<RaceLevel>(*level);
        reseeded->seed.value += 1;
        picture.show(reseeded);
        QVERIFY(*picture.still(0.5) != before);
        QCOMPARE(*picture.still(0.5), *RacePicture(reseeded).still(0.5));
    }

    void aStillShowsWhereTheBoatsAre() {
        const auto level = std::make_shared<RaceLevel>();
        level->rules.rivals = 0;
        const Game game = raced(level, 20);
        RacePicture picture(level);
        const Vec2 boat = game.racer(0).boat.pose.at;
        QCOMPARE(pixelAt(*picture.still(2, &game), picture, boat), rgbOf(liveryOf(0).colour));
        QVERIFY(pixelAt(*picture.still(2), picture, boat) != rgbOf(liveryOf(0).colour));
    }

    void trianglesThatShareAnEdgeShareNoPixel() {
        DrawList list({{}, {16, 16}});
        list.setSpace(DrawList::Space::Screen);
        list.setBackground(Colour::rgb(0));
        list.fill({Vec2(0), Vec2(16)}, white.faded(0.5));
        const QImage image = rasterize(list);
        QImage even = image;
        even.fill(image.pixel(12, 2));
        QCOMPARE(image, even);
        QVERIFY(std::abs(qRed(image.pixel(12, 2)) - 128) <= 1);
    }

    void anOrbitProjectsAndPicksTheSamePoints() {
        for (const Orbit orbit : {Orbit{0, 85 * degree}, Orbit{1, 32 * degree}, Orbit{-2.5, 8 * degree, 2}}) {
            const View view{{{120, -40}, 3, orbit}, screen};
            QVERIFY(glm::length(view.project(raised(view.camera.centre, orbit.lift)) - screen / 2.0) < 1e-6);
            for (const Vec2 point : {Vec2(0, 540), Vec2(960, 300), Vec2(333, 250)})
                QVERIFY(glm::length(view.toScreen(view.toLevel(point)) - point) < 1e-6);
            const Vec2 nearby = view.toLevel({480, 500});
            const Vec2 beside = view.toLevel({481, 500});
            QVERIFY(std::abs(glm::length(beside - nearby) - view.pixelAt(nearby)) < 1e-9);
            QVERIFY(view.faces(nearby) && !view.faces(flat(view.eye().at - view.eye().forward * 1e5)));
        }
    }

    void theWaterNearTheBoatIsWhatItFloatsOn() {
        for (const auto& level : {inWind(9, 1), inWind(16, 1.5)}) {
            const Game game = raced(level, 6);
            const Scene scene = sceneOf({chaseCamera(game, 1, screen), screen}, game, 1, {});
            const Surface floatedOn(game.sea(), game.seaPhase());
            for (const Quality quality : {Quality::Low, Quality::High}) {
                int nearby = 0;
                double highest = 0;
                for (const WaterVertex& vertex : waterGrid(scene, detailOf(quality, false, 1).grid)) {
                    if (glm::length(flat(vertex.at) - game.racer(0).boat.pose.at) > 10)
                        continue;
                    ++nearby;
                    highest = std::max<double>(highest, std::abs(vertex.at.y));
                    QVERIFY(std::abs(vertex.at.y - floatedOn.heightAt(flat(vertex.at))) < 0.05);
                }
                QVERIFY(nearby > 50 && highest > 0.2);
            }
        }
    }

    void theWaterReachesPastEveryEdgeOfTheScreen() {
        const auto storm = inWind(24, 2);
        const Course course(*storm);
        std::vector<Scene> scenes;
        for (const double zoom : {0.05, 1.0, 32.0})
            for (const double tilt : {5.0, 32.0, 85.0})
                scenes.push_back(
                    sceneOf({{{50, 70}, zoom, Orbit{1, tilt * degree, 0, headroomOver(Sea(storm->sea))}}, screen},
                            *storm, course, {}));
        Game game(storm, {});
        for (int tick = 0; tick < toTicks(30); ++tick) {
            game.step({0, -Input::full});
            if (tick % 20 == 0)
                scenes.push_back(sceneOf({chaseCamera(game, 1, screen), screen}, game, 1, {}));
        }
        const IVec2 count = detailOf(Quality::Low, false, 1).grid;
        for (const Scene& scene : scenes) {
            const std::vector<WaterVertex> grid = waterGrid(scene, count);
            const Vec3 eye = scene.view.eye().at;
            QVERIFY(eye.y > Surface(scene.sea, scene.seaPhase).heightAt(flat(eye)) + Eye::nearest);
            IRect{IVec2(0), count}.forEach([&](IVec2 cell) {
                const Vec3 at(grid[toIndex(cell.y * count.x + cell.x)].at);
                if ((cell.y == 0 || cell.x == 0 || cell.x == count.x - 1) && scene.view.depthOf(at) > Eye::nearest)
                    QVERIFY(!Rect::at(Vec2(0), screen).contains(scene.view.project(at)));
            });
        }
    }

    void softwareOpenGLKeepsToABudgetOfPixels() {
        const auto drawn = [](double pixels, bool software) {
            return detailOf(Quality::Automatic, software, pixels).resolution;
        };
        QCOMPARE(drawn(720 * 500, true), 1);
        QCOMPARE(drawn(1920 * 1080, true), 0.5);
        QVERIFY(drawn(1600 * 900, true) > 0.5 && drawn(1600 * 900, true) < 1);
        QCOMPARE(drawn(3840 * 2160, false), 1);
    }

    void theResultsListEveryBoatInOrder() {
        const auto level = std::make_shared<RaceLevel>();
        level->rules.laps = 1;
        const Game game = raced(level, 1000);
        const std::vector<Caption> rows = resultsOf(game);
        const Caption& mine = rows[toIndex(game.placeOf(Game::player) - 1)];
        QCOMPARE(mine.label.str(), std::to_string(game.placeOf(Game::player)) + ". You");
        QVERIFY(game.over() && mine.value.str().starts_with("2:"));
        QCOMPARE(rows.size(), 8U);
    }
};

TRIPTYCH_SUITE(RacePictures)

} // namespace triptych::race

#include "race_picture_test.moc"

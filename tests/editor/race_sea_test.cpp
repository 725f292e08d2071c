#include "runtime/modes/race/picture/land.h"
#include "runtime/modes/race/picture/picture.h"
#include "runtime/modes/race/picture/quality.h"
#include "runtime/modes/race/trial.h"
#include "tests/editor/driver.h"

namespace triptych::test {

/// The 3D picture, by the pixels that OpenGL draws.
class RaceSeaPicture : public QObject {
    Q_OBJECT

    using RaceLevel = race::RaceLevel;

    class Lens final : public Canvas {
    public:
        Lens() { setFixedSize(640, 360); }

        QImage shoot(const RaceLevel& level, const Camera& camera) {
            race::RacePicture picture(level.clone());
            return shoot([&](DrawList& list) {
                list.setCamera(camera);
                picture.drawLevel(list);
            });
        }
        QImage shoot(const race::Game& game) {
            race::RacePicture picture(game.level().clone());
            return shoot([&](DrawList& list) { picture.drawGame(list, game, 1); });
        }
        /// The mean colour around a point of the level, in the picture that was shot last.
        [[nodiscard]] Vec3 colourAt(Vec2 point) const {
            const IVec2 at = roundToInt(view_.toScreen(point));
            return meanOf(last_, QRect(at.x - 3, at.y - 3, 7, 7));
        }

    private:
        QImage shoot(std::function<void(DrawList&)> draw) {
            draw_ = std::move(draw);
            last_ = grabFramebuffer().convertToFormat(QImage::Format_RGB32).scaled(size());
            draw_ = {};
            return last_;
        }
        bool compose(DrawList& list) override {
            if (draw_)
                draw_(list);
            view_ = list.view();
            return false;
        }

        std::function<void(DrawList&)> draw_;
        QImage last_;
        View view_;
    };

    static constexpr QRect sky{0, 0, 640, 90};
    static constexpr QRect water{0, 200, 640, 160};

    static Vec3 meanOf(const QImage& image, const QRect& area) {
        const QRgb mean = image.copy(area).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0);
        return {qRed(mean), qGreen(mean), qBlue(mean)};
    }
    static int brightIn(const QImage& image, const QRect& area, int leastRed) {
        int count = 0;
        IRect{fromQt(area.topLeft()), fromQt(area.bottomRight())}.forEach(
            [&](IVec2 at) { count += qRed(image.pixel(at.x, at.y)) >= leastRed ? 1 : 0; });
        return count;
    }
    /// Far from the course, from a few metres up.
    static Camera atSea(double turn = 0, double tilt = 7 * degree) { return {{4000, 4000}, 8, Orbit{turn, tilt}}; }
    static RaceLevel at(double hour) {
        RaceLevel level;
        level.sea.timeOfDay = hour;
        return level;
    }

    std::unique_ptr<Lens> lens_;

private Q_SLOTS:
    void initTestCase() {
        lens_ = std::make_unique<Lens>();
        lens_->show();
        QVERIFY(QTest::qWaitForWindowExposed(lens_.get()));
    }
    void init() { race::chooseQuality(race::Quality::Medium); }
    void cleanupTestCase() { lens_.reset(); }

    void aBlueSeaLiesUnderALighterSky() {
        const QImage noon = lens_->shoot(at(12), atSea());
        const Vec3 sea = meanOf(noon, water);
        QVERIFY(sea.z > sea.x + 50 && sea.z > sea.y);
        QVERIFY(meanOf(noon, sky).y > sea.y + 30);
    }

    void theSeaMirrorsTheSkyOfItsHour() {
        const auto colours = [&](double hour) {
            const QImage image = lens_->shoot(at(hour), atSea(-pi / 2));
            return std::pair(meanOf(image, {0, 100, 640, 20}), meanOf(image, {0, 140, 640, 30}));
        };
        const auto [noonSky, noonSea] = colours(12);
        const auto [duskSky, duskSea] = colours(17.8);
        const auto [nightSky, nightSea] = colours(0);
        QVERIFY(noonSky.z > noonSky.x && duskSky.x > duskSky.z + 30);
        QVERIFY(duskSea.x - duskSea.z > noonSea.x - noonSea.z + 40);
        QVERIFY(nightSky.y < noonSky.y / 2 && nightSea.y < noonSea.y / 2);
    }

    void theSeaGlittersOnlyTowardTheSun() {
        const int toward = brightIn(lens_->shoot(at(17), atSea(-pi / 2)), water, 235);
        const int away = brightIn(lens_->shoot(at(17), atSea(pi / 2)), water, 235);
        QVERIFY2(toward > 200 && toward > 5 * away, qPrintable(QString("%1 %2").arg(toward).arg(away)));
    }

    void sharpCrestsFoam() {
        RaceLevel level = at(12);
        level.sea.waves = 1.6;
        const auto foam = [&](double choppiness) {
            level.sea.choppiness = choppiness;
            return brightIn(lens_->shoot(level, {atSea().centre, 2, Orbit{0, 60 * degree}}), water, 120);
        };
        QVERIFY(foam(2.5) > 500);
        QVERIFY(foam(0) < 50);
    }

    void theSeaDoesNotRepeatAfterOnePatch() {
        const RaceLevel level = at(12);
        const race::Sea sea(level.sea);
        Camera camera = atSea(0, 80 * degree);
        const QImage here = lens_->shoot(level, camera);
        for (const race::Sea::Layer& layer : sea.layers) {
            camera.centre = atSea().centre + layer.axis * sea.patchLength;
            QVERIFY(pixelsDiffering(here, lens_->shoot(level, camera)) > 640 * 360 / 4);
        }
    }

    void shoresHaveSurfAndShallows() {
        const RaceLevel level = at(12);
        const race::Island island = race::Course(level).islands.front();
        lens_->shoot(level, {island.at(), 2.2, Orbit{0, 85 * degree}});
        const auto ring = [&](double distance) {
            Vec3 sum(0);
            for (int corner = 0; corner < race::Island::corners; ++corner)
                sum += lens_->colourAt(race::offshore(island, corner, distance));
            return sum / double{race::Island::corners};
        };
        QVERIFY(ring(1.5).x > ring(9).x + 30);
        QVERIFY(ring(9).y > ring(race::shallowsOf(island)).y + 30);
    }

    void aBoatUnderWayLeavesAWake() {
        const auto level = std::make_shared<RaceLevel>(at(12));
        level->rules.rivals = 0;
        level->sea.waves = 0;
        const auto astern = [&](int throttle) {
            race::Game game(level, {});
            while (game.time() < toTicks(5))
                game.step({0, -throttle});
            lens_->shoot(game);
            return lens_->colourAt(game.racer(0).boat.pose.placeOf({-5, 0})).x;
        };
        QVERIFY(astern(Input::full) > astern(0) + 60);
    }

    void theDashboardWarns() {
        const auto level = std::make_shared<RaceLevel>(at(12));
        race::Game game(level, {});
        while (game.time() < toTicks(2))
            game.step({});
        const QImage plain = lens_->shoot(game);
        for (const auto trouble :
             {+[](race::Racer& me) { me.missedGate = true; }, +[](race::Racer& me) { me.wrongWayTicks = toTicks(5); },
              +[](race::Racer& me) { me.boat.water = 300; }}) {
            race::Game troubled = game;
            trouble(troubled.stage(race::Game::player));
            QVERIFY(pixelsDiffering(plain, lens_->shoot(troubled)) > 500);
        }
    }

    void qualityChangesThePictureAndNotTheGame() {
        std::vector<std::pair<QImage, std::uint64_t>> results;
        for (const race::Quality quality : {race::Quality::Low, race::Quality::Medium, race::Quality::High}) {
            race::chooseQuality(quality);
            race::Game game(std::make_shared<RaceLevel>(), {});
            race::Skipper skipper({}, Skill::Regular);
            QImage last;
            while (game.time() < toTicks(3)) {
                game.step(skipper.next(game));
                if (game.ticks() % 120 == 0)
                    last = lens_->shoot(game);
            }
            results.emplace_back(last, game.hash());
        }
        for (const std::size_t index : {1U, 2U}) {
            QVERIFY(pixelsDiffering(results[index - 1].first, results[index].first) > 500);
            QCOMPARE(results[index].second, results[0].second);
        }
    }
};

TRIPTYCH_SUITE(RaceSeaPicture)

} // namespace triptych::test

#include "race_sea_test.moc"

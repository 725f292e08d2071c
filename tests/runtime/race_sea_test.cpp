#include "runtime/modes/race/fft.h"
#include "tests/runtime/race_regatta.h"

#include <complex>

namespace triptych::race::tests {

class RaceSeaTest : public QObject {
    Q_OBJECT

    static Vec2 anywhere(Random& random) { return Vec2(test::randomCell(random, IVec2(400'000))) / 100.0 - 2000.0; }

    /// How alike the heights are at one moment, and at another moment and a little way off.
    static double likeness(const Sea& sea, Vec2 apart, double seconds = 0) {
        const Surface now(sea, 7);
        const Surface later(sea, 7 + seconds * sea.frameRate());
        Random random({1});
        double together = 0;
        double alone = 0;
        for (int sample = 0; sample < 4000; ++sample) {
            const Vec2 point = anywhere(random);
            const double height = now.heightAt(point);
            together += height * later.heightAt(point + apart);
            alone += height * height;
        }
        return together / alone;
    }

private Q_SLOTS:
    void theTransformAgreesWithTheDirectSum() {
        for (const int side : {2, 8, 32}) {
            Random random({1});
            ComplexSquare square(side);
            const IRect cycles = IRect::at(IVec2(-side / 2), IVec2(side));
            std::vector<std::pair<IVec2, std::complex<double>>> components;
            cycles.forEach([&](IVec2 wave) {
                const Vec2 amplitude = anywhere(random) / 2000.0;
                square.add(wave, amplitude);
                components.emplace_back(wave, std::complex(amplitude.x, amplitude.y));
            });
            square.synthesize();
            for (int index = 0; index < side * side; ++index) {
                const IVec2 at(index % side, index / side);
                std::complex<double> sum;
                for (const auto& [wave, amplitude] : components)
                    sum += amplitude * std::polar(1.0, 2 * pi * (wave.x * at.x + wave.y * at.y) / side);
                QVERIFY(std::abs(sum - std::complex<double>(square.real[toIndex(index)],
                                                            square.imaginary[toIndex(index)])) < 1e-4);
            }
        }
    }

    void theWaveHeightIsThatOfTheSpectrum() {
        for (const SeaSettings& settings : {SeaSettings{}, {.wind = 18, .waves = 1.4}, {.wind = 14, .fetch = 3}}) {
            // JONSWAP as it is published, in metres and seconds.
            const double fetch = settings.fetch * 1000;
            const double alpha = 0.076 * std::pow(settings.wind * settings.wind / (fetch * gravity), 0.22);
            const double peak = 22 * std::cbrt(gravity * gravity / (settings.wind * fetch));
            double energy = 0;
            for (int step = 10; step < 2000; ++step) {
                const double omega = step * 0.01;
                const double offPeak = (omega - peak) / (peak * (omega <= peak ? 0.07 : 0.09));
                energy += 0.01 * alpha * gravity * gravity / std::pow(omega, 5) *
                          std::exp(-1.25 * std::pow(peak / omega, 4)) * std::pow(3.3, std::exp(-offPeak * offPeak / 2));
            }
            Random random({1});
            double variance = 0;
            for (int sample = 0; sample < 20'000; ++sample) {
                const Surface surface(Sea(settings), random.between(0, waves::frames));
                variance += std::pow(surface.heightAt(anywhere(random)), 2) / 20'000;
            }
            // The shortest waves are left to the picture, and hold the rest.
            const double share = std::sqrt(variance / energy) / settings.waves;
            qInfo("%.2f m, %.3f of the spectrum's", 4 * std::sqrt(variance), share);
            VERIFY_BETWEEN(share, 0.9, 1.0);
        }
    }

    void theSeaDoesNotRepeatWithItsPatch() {
        const Sea sea({});
        VERIFY_BETWEEN(likeness(sea, {0.3, 0}), 0.95, 1.01);
        // One of the two layers does repeat along its own axes.
        for (const Sea::Layer& layer : sea.layers)
            IRect{{-2, 0}, {3, 3}}.forEach([&](IVec2 patches) {
                if (patches != IVec2(0))
                    VERIFY_BETWEEN(likeness(sea, turnedBy(Vec2(patches) * sea.patchLength, layer.axis)), -0.3, 0.7);
            });
    }

    void wavesRunDownwindAtTheirPhaseSpeed() {
        for (const double heading : {40.0, 270.0}) {
            const Sea sea({.windHeading = heading});
            const double quarterPeriod = pi / 2 / sea.peakFrequency;
            const Vec2 travelled = wayOf(heading) * (gravity / sea.peakFrequency * quarterPeriod);
            VERIFY_BETWEEN(likeness(sea, travelled, quarterPeriod), 0.7, 1);
            VERIFY_BETWEEN(likeness(sea, -travelled, quarterPeriod), -1, -0.3);
        }
    }

    void choppinessNarrowsTheCrests() {
        const auto shareAboveRest = [](double choppiness) {
            const Surface surface(Sea({.choppiness = choppiness}), 3);
            Random random({1});
            int above = 0;
            for (int sample = 0; sample < 40'000; ++sample)
                above += surface.heightAt(anywhere(random)) > 0;
            return above / 40'000.0;
        };
        VERIFY_BETWEEN(shareAboveRest(0), 0.49, 0.51);
        VERIFY_BETWEEN(shareAboveRest(2.5), 0.4, 0.475);
    }

    void theLoopInTimeHasNoSeam() {
        const Sea sea({});
        for (const double seam : {0.0, 1.0 * waves::frames, 1000.0 * waves::frames})
            VERIFY_BETWEEN(Surface(sea, seam - 0.01).heightAt({5, 9}) - Surface(sea, 0.01).heightAt({5, 9}), -0.01,
                           0.01);
    }

    void boatsFloatOnTheSurfaceThatIsDrawn() {
        for (const SeaSettings& settings : {SeaSettings{}, {.wind = 18, .waves = 1.4}}) {
            const Sea sea(settings);
            Boat boat;
            boat.launch({0, 0}, wayOf(220), Surface(sea, 0));
            double error = 0;
            constexpr int ticks = 3000;
            for (int tick = 1; tick <= ticks; ++tick) {
                const Surface surface(sea, tick * tickSeconds * sea.frameRate());
                const Vec2 bow = boat.pose.placeOf({1.9, 0.8});
                boat.advance(fullAhead, {}, surface);
                // The corner of the mesh that would lie under the bow.
                Vec2 rest = bow;
                for (int step = 0; step < 40; ++step)
                    rest += bow - flat(surface.displaced(rest));
                error = std::max(error, std::abs(boat.seaBefore.back() - surface.displaced(rest).y));
            }
            VERIFY_BETWEEN(error, 0, 0.05);
        }
    }
};

TRIPTYCH_SUITE(RaceSeaTest)

} // namespace triptych::race::tests

#include "race_sea_test.moc"

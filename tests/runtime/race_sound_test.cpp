#include "runtime/audio/mixer.h"
#include "runtime/modes/race/sounds.h"
#include "tests/runtime/race_regatta.h"

#include <set>

namespace triptych::race::tests {

class RaceSoundTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t firstEngine = 2;

    static double loudness(std::span<const std::int16_t> samples) {
        double sum = 0;
        for (const double sample : samples)
            sum += sample * sample;
        return std::sqrt(sum / static_cast<double>(samples.size())) / INT16_MAX;
    }

    static std::vector<std::int16_t> play(Mixer& mixer, int ticks) {
        std::vector<std::int16_t> stereo(toIndex(2 * ticks * sampleRate / ticksPerSecond));
        mixer.render(stereo);
        return stereo;
    }

private Q_SLOTS:
    void theEngineFollowsRevsAndLoad() {
        Game game = underWay(millpond());
        const auto engine = [&] { return game.drones().at(firstEngine); };
        const Drone idle = engine();
        run(game, toTicks(10), fullAhead);
        const Drone cruising = engine();
        QVERIFY(cruising.pitch > 2 * idle.pitch && cruising.volume > idle.volume && cruising.cutoff > idle.cutoff);
        game.stage(0).boat.load = 0;
        QVERIFY(engine().pitch > 1.15 * cruising.pitch && engine().cutoff < cruising.cutoff);
    }

    void eachWaveBendsThePitchSmoothly() {
        RaceLevel level = millpond();
        roughen(level);
        Game game = underWay(level);
        moor(game, 0, {500, 500}, wayOf(level.sea.windHeading + 180));
        run(game, toTicks(10), fullAhead);
        std::vector<double> pitches;
        for (int tick = 0; tick < toTicks(20); ++tick, game.step(fullAhead))
            pitches.push_back(game.drones().at(firstEngine).pitch);
        VERIFY_BETWEEN(std::ranges::max(pitches) / std::ranges::min(pitches), 1.15, 1.7);
        for (std::size_t tick = 1; tick < pitches.size(); ++tick)
            VERIFY_BETWEEN(pitches[tick] / pitches[tick - 1], 0.92, 1.08);
    }

    void everyEngineHasAVoiceAndAPitchOfItsOwn() {
        RaceLevel level;
        level.rules.rivals = 11;
        const std::vector<Drone> drones = Game(level.clone(), {}).drones();
        QVERIFY(drones.size() <= Mixer::maxDrones);
        std::set<double> pitches;
        for (const Drone& drone : std::span(drones).subspan(firstEngine))
            pitches.insert(drone.pitch);
        QCOMPARE(countOf(pitches), 12);
    }

    void soundsComeFromWhereTheyHappen() {
        RaceLevel level = millpond();
        level.rules.rivals = 1;
        for (const double side : {-1.0, 1.0}) {
            Game game = underWay(level);
            const Vec2 east(1, 0);
            const auto rivalAt = [&](Vec2 onBoard) {
                moor(game, 0, {0, 0}, east);
                moor(game, 1, turnedBy(onBoard, east), {0, 1});
                return game.drones().back();
            };
            const Drone nearby = rivalAt({0, 10 * side});
            QVERIFY(nearby.pan * side > 0.6 && rivalAt({0, 60 * side}).volume < nearby.volume / 4);
            QCOMPARE(game.drones().at(firstEngine).pan, 0.0);

            // The shell lands to one side of a boat that has turned since it fired.
            game.step(firing);
            QVERIFY(heard(game, sounds::cannon) && heard(game, sounds::cannon)->pan == 0);
            moor(game, 0, {0, 0}, rightOf(east) * -side);
            while (!game.shells().empty())
                game.step({});
            QVERIFY(heard(game, sounds::splash));
            QVERIFY(heard(game, sounds::splash)->pan * side > 0.8 && heard(game, sounds::splash)->gain < 0.5);

            run(game, toTicks(3));
            rivalAt({5, 2 * side});
            game.step(firing);
            QVERIFY(heard(game, sounds::hit));
            shoot(game, 0, 7 * side);
            QVERIFY(heard(game, sounds::gate) && heard(game, sounds::gate)->pan * side > 0.2);
        }
    }

    void cuesStandOutAndTheMixKeepsItsHeadroom() {
        RaceLevel level;
        level.rules.laps = 1;
        Game game(level.clone(), {});
        Mixer mixer;
        std::vector<std::int16_t> race;
        QVERIFY(sail(game, Skill::Regular, [&] {
            for (const SoundEvent& event : game.sounds())
                mixer.play(event);
            mixer.hold(game.drones());
            std::ranges::copy(play(mixer, 1), std::back_inserter(race));
        }));
        VERIFY_BETWEEN(loudness(race), 0.05, 0.2);
        const auto limited = std::ranges::count_if(race, [](int sample) { return std::abs(sample) > 0.6 * INT16_MAX; });
        VERIFY_BETWEEN(static_cast<double>(limited) / countOf(race), 0, 0.001);
        using namespace sounds;
        for (const Sound& cue : {count, go, gate, lap, finish, putBack, cannon, hit, bump}) {
            Mixer alone;
            alone.play({&cue});
            VERIFY_BETWEEN(loudness(play(alone, 6)) / loudness(race), 1, 5);
        }
    }
};

TRIPTYCH_SUITE(RaceSoundTest)

} // namespace triptych::race::tests

#include "race_sound_test.moc"

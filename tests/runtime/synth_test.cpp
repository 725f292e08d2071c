#include "runtime/audio/mixer.h"
#include "runtime/modes/iso/sounds.h"
#include "tests/runtime/helpers.h"

#include <complex>

namespace triptych::test {

class SynthTest : public QObject {
    Q_OBJECT

    using Samples = std::vector<std::int16_t>;
    static constexpr Sound hum{.wave = Wave::Sine, .pitch = 50, .hold = 1};

    static Samples rendered(Mixer& mixer, double seconds) {
        Samples stereo(2 * toIndex(roundToInt(seconds * sampleRate)));
        mixer.render(stereo);
        return stereo;
    }
    static Samples rendered(const Sound& sound, double pan = 0) {
        Mixer mixer;
        mixer.play({&sound, pan});
        return rendered(mixer, sound.duration() + 0.01);
    }

    static Samples rendered(const Drone& drone, double seconds) {
        Mixer mixer;
        mixer.hold({&drone, 1});
        return rendered(mixer, seconds);
    }

    /// The amplitude of one frequency in one channel, through a Hann window.
    static double amplitude(const Samples& stereo, double from, double hertz, std::size_t channel = 0,
                            int frames = sampleRate / 10) {
        std::complex<double> sum;
        for (int i = 0; i < frames; ++i)
            sum += stereo.at(2 * toIndex(roundToInt(from * sampleRate) + i) + channel) *
                   (1 - std::cos(2 * pi * i / frames)) * std::polar(1.0, 2 * pi * hertz * i / sampleRate);
        return 2 * std::abs(sum) / frames;
    }
    static int strongestPitch(const Samples& stereo, double from) {
        std::map<double, int> byAmplitude;
        for (int hertz = 100; hertz < 2000; hertz += 10)
            byAmplitude[amplitude(stereo, from, hertz)] = hertz;
        return byAmplitude.rbegin()->second;
    }
    static int peak(const Samples& stereo) {
        return std::max<int>(std::ranges::max(stereo), -std::ranges::min(stereo));
    }
    /// From silence before the first frame to silence after the last.
    static int largestJump(Samples stereo) {
        stereo.insert(stereo.begin(), 2, 0);
        stereo.insert(stereo.end(), 2, 0);
        int largest = 0;
        for (std::size_t i = 2; i < stereo.size(); ++i)
            largest = std::max(largest, std::abs(stereo[i] - stereo[i - 2]));
        return largest;
    }

private Q_SLOTS:
    void everyWaveHasItsPitch() {
        for (const Wave wave : {Wave::Sine, Wave::Triangle, Wave::Square, Wave::Saw})
            QCOMPARE(strongestPitch(rendered({.wave = wave, .pitch = 440, .hold = 0.3}), 0.1), 440);
    }

    void tunesAndSlidesMoveThePitch() {
        const Samples tune =
            rendered({.pitch = 400, .hold = 0.2, .notes = {0, 12, -12}, .noteCount = 3, .noteLength = 0.2});
        QCOMPARE(strongestPitch(tune, 0.05), 400);
        QCOMPARE(strongestPitch(tune, 0.25), 800);
        QCOMPARE(strongestPitch(tune, 0.45), 200);
        QCOMPARE(strongestPitch(rendered({.pitch = 300, .slide = 1, .hold = 1.2}), 0.95), 600);
    }

    void highNotesHardlyAlias() {
        // The ninth harmonic of 5 kHz would fold back to 3 kHz at a ninth of the strength.
        for (const Wave wave : {Wave::Square, Wave::Saw}) {
            const Samples stereo = rendered({.wave = wave, .pitch = 5000, .hold = 0.3});
            QVERIFY(amplitude(stereo, 0.1, 3000) < amplitude(stereo, 0.1, 5000) / 300);
        }
    }

    void panningKeepsThePower() {
        const double whole = amplitude(rendered(hum, -1), 0.1, hum.pitch);
        QVERIFY(std::abs(whole / INT16_MAX - hum.volume) < 0.01);
        QVERIFY(amplitude(rendered(hum, -1), 0.1, hum.pitch, 1) < 1);
        QVERIFY(amplitude(rendered(hum, 1), 0.1, hum.pitch, 0) < 1);
        const Samples between = rendered(hum, 0.3);
        const double both = std::hypot(amplitude(between, 0.1, hum.pitch, 0), amplitude(between, 0.1, hum.pitch, 1));
        QVERIFY(std::abs(both / whole - 1) < 0.01);
    }

    void aHundredVoicesNeitherClipNorWrap() {
        Mixer mixer;
        for (int voice = 0; voice < 100; ++voice)
            mixer.play({&hum});
        const Samples stereo = rendered(mixer, 1.2);
        QVERIFY(peak(stereo) > 30'000 && peak(stereo) < INT16_MAX);
        QVERIFY(largestJump(stereo) < 4000);
        QVERIFY(mixer.silent());
    }

    void aSoundStartsAndEndsWithoutAClick() {
        // A triangle starts at its extreme, and this one is cut off as sharply as a recipe can ask.
        const Samples stereo = rendered({.wave = Wave::Triangle, .pitch = 50, .attack = 0, .hold = 0.1, .decay = 0});
        QVERIFY(peak(stereo) > 6000);
        QVERIFY(largestJump(stereo) < peak(stereo) / 20);
    }

    void theOldestVoiceIsStolenWithoutAClick() {
        constexpr Sound mute{.hold = 1, .volume = 0};
        Mixer mixer;
        mixer.play({&hum});
        Samples stereo = rendered(mixer, 0.105); // to a crest
        for (int voice = 0; voice < Mixer::maxVoices; ++voice)
            mixer.play({&mute});
        std::ranges::copy(rendered(mixer, 0.03), std::back_inserter(stereo));
        QVERIFY(largestJump(stereo) < peak(stereo) / 40);
        QCOMPARE(peak(rendered(mixer, 0.1)), 0);
    }

    void theSizeOfTheDevicesBufferMakesNoDifference() {
        const Samples whole = rendered(iso::sounds::splash);
        Mixer mixer;
        mixer.play({&iso::sounds::splash});
        Samples pieces(whole.size());
        for (std::size_t done = 0; done < pieces.size(); done += 74)
            mixer.render(std::span(pieces).subspan(done, std::min<std::size_t>(74, pieces.size() - done)));
        QCOMPARE(pieces, whole);
    }

    void soundsQueuedWithNoDeviceCanBeDropped() {
        Mixer mixer;
        for (int voice = 0; voice < 1000; ++voice)
            mixer.play({&hum});
        QVERIFY(!mixer.silent());
        mixer.discardQueued();
        QCOMPARE(peak(rendered(mixer, 0.1)), 0);
        mixer.play({&hum});
        QVERIFY(peak(rendered(mixer, 0.1)) > 0);
    }

    void theGamesSoundsAreAudibleAndEnd() {
        using namespace iso::sounds;
        for (const Sound& sound : {leftStep, rightStep, splash, jump, land, pickup, winTune, winBass}) {
            const Samples stereo = rendered(sound);
            QVERIFY(peak(stereo) > 2000 && peak(stereo) < 16'000);
            QCOMPARE(peak({stereo.end() - 200, stereo.end()}), 0);
        }
    }

    void anEngineIsTwoDetunedSawsAndASquareAnOctaveUp() {
        // The window is long enough to tell the three apart.
        const Samples stereo = rendered(Drone{.pitch = 200, .cutoff = 1e6, .volume = 0.15, .pan = -1}, 6.5);
        const auto strength = [&](double hertz) {
            return amplitude(stereo, 0.5, hertz, 0, 6 * sampleRate) / (0.15 * INT16_MAX * 2 / pi);
        };
        const double detune = std::exp2(DroneVoice::detuneCents / 2400);
        QVERIFY(DroneVoice::detuneCents >= 3 && DroneVoice::detuneCents <= 15);
        for (int partial = 1; partial <= 8; ++partial) {
            for (const double saw : {200 / detune, 200 * detune})
                QVERIFY(std::abs(strength(partial * saw) * partial - 1) < 0.03);
            // A square has only odd partials of its own pitch.
            const double square = partial % 4 == 2 ? 2.0 / partial : 0;
            QVERIFY(std::abs(strength(partial * 200) - square) < 0.02);
        }
    }

    void theSawsBeat() {
        const Samples stereo = rendered(Drone{.pitch = 200, .volume = 0.15}, 3.2);
        const double period = 1 / (200 * (std::exp2(DroneVoice::detuneCents / 1200) - 1));
        for (int beat = 1; beat <= 3; ++beat)
            QVERIFY(amplitude(stereo, beat * period - 0.05, 200) >
                    20 * amplitude(stereo, (beat - 0.5) * period - 0.05, 200));
    }

    void anEngineHardlyAliases() {
        // Partials above half the sample rate would fold back to these places between the true ones.
        const Samples stereo = rendered(Drone{.pitch = 441, .cutoff = 1e6, .volume = 0.15}, 1.5);
        const double saw = 441 * std::exp2(DroneVoice::detuneCents / 2400);
        const auto strength = [&](double hertz) { return amplitude(stereo, 0.5, hertz, 0, sampleRate); };
        for (int partial = 98; partial <= 107; ++partial) {
            QVERIFY(strength(sampleRate - partial * saw) < strength(saw) / 2000);
            QVERIFY(strength(sampleRate - partial * 441) < strength(saw) / 2000);
        }
    }

    void aDroneGlidesToEachSettingAndFadesOut() {
        const Drone idle{.pitch = 46, .cutoff = 200, .volume = 0.02, .pan = -1};
        const Drone racing{.pitch = 140, .cutoff = 300, .volume = 0.2, .pan = 1};
        Mixer mixer;
        Samples stereo;
        for (int change = 0; change < 60; ++change) {
            mixer.hold({change % 2 == 0 ? &racing : &idle, 1});
            std::ranges::copy(rendered(mixer, 0.0173 * (1 + change % 7)), std::back_inserter(stereo));
        }
        mixer.hold({&racing, 1});
        std::ranges::copy(rendered(mixer, 0.3), std::back_inserter(stereo));
        QVERIFY(!mixer.silent());
        mixer.hold({});
        std::ranges::copy(rendered(mixer, 0.3), std::back_inserter(stereo));
        QVERIFY(mixer.silent());
        QVERIFY(largestJump(stereo) < peak(stereo) / 30);
    }

    void theLatestDronesAreHeardEachInItsPlace() {
        Mixer mixer;
        for (int tick = 0; tick < 1000; ++tick)
            mixer.hold(std::vector(Mixer::maxDrones + 1, Drone{.pitch = 230, .volume = 0.1}));
        mixer.hold(
            std::array{Drone{.pitch = 100, .volume = 0.1, .pan = -1}, Drone{.pitch = 150, .volume = 0.1, .pan = 1}});
        const Samples stereo = rendered(mixer, 0.3);
        QVERIFY(amplitude(stereo, 0.1, 100, 0) > 2000 && amplitude(stereo, 0.1, 100, 1) < 20);
        QVERIFY(amplitude(stereo, 0.1, 150, 1) > 2000 && amplitude(stereo, 0.1, 150, 0) < 20);
        QVERIFY(amplitude(stereo, 0.1, 230) < 20);
    }

    void twoHissesAreNotOneInTheMiddle() {
        Mixer mixer;
        mixer.hold(
            std::array{Drone{.noise = true, .volume = 0.1, .pan = -1}, Drone{.noise = true, .volume = 0.1, .pan = 1}});
        const Samples stereo = rendered(mixer, 1);
        double together = 0;
        double left = 0;
        for (std::size_t i = 0; i < stereo.size(); i += 2) {
            together += stereo[i] * stereo[i + 1];
            left += stereo[i] * stereo[i];
        }
        QVERIFY(std::abs(together) < left / 20);
    }

    void aWavFileHasTheStandardHeader() {
        const QByteArray expected = "RIFF" + QByteArray::fromHex("28000000") + "WAVEfmt " +
                                    QByteArray::fromHex("10000000 0100 0200 80bb0000 00ee0200 0400 1000") + "data" +
                                    QByteArray::fromHex("04000000 3412 feff");
        QCOMPARE(QByteArray::fromStdString(encodeWav(Samples{0x1234, -2})), expected);
    }
};

TRIPTYCH_SUITE(SynthTest)

} // namespace triptych::test

#include "synth_test.moc"

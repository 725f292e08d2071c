#include "runtime/gl/gamepad.h"
#include "tests/editor/driver.h"
#include "tests/editor/recording.h"

#include <QAudioDevice>
#include <QComboBox>
#include <QLabel>
#include <QListView>
#include <QMediaDevices>
#include <QPushButton>
#include <QSlider>

namespace triptych::test {

/// The sound panel, the output device, keys, gamepads and the seed finder.
class SoundAndControls : public QObject {
    Q_OBJECT

    static QString pactl(const QStringList& arguments) {
        QProcess process;
        process.start("pactl", arguments);
        process.waitForFinished();
        return process.readAllStandardOutput().trimmed();
    }
    static double reading(const Driver& ui) { return ui.simulation().spot().at.x; }

private Q_SLOTS:
    void aChangedSoundIsHeardStoredAndExported() {
        const Recording recording;
        if (!recording.running())
            QSKIP("there is no null sink");
        Driver ui;
        ui.newLevel("galaga");
        const std::string before = ui.bytes();
        ui.choose("dock.sounds");
        const QImage usual = ui.find("waveform").grab().toImage();
        for (const auto& [field, value] : {std::pair("slide", "0"), std::pair("noise", "0"), std::pair("volume", "0.6"),
                                           std::pair("pitch", "500"), std::pair("noteLength", "0.15")})
            ui.setField(field, value);
        ui.setField("tune", "0 7 3");
        QVERIFY(waitUntil([&] { return recording.holdsTune({500, 749.2, 594.6}); }));
        QVERIFY(ui.document().level()->sounds.size() == 1 &&
                pixelsDiffering(usual, ui.find("waveform").grab().toImage()) > 200);

        ui.onFileDialog(ui.path("tune.wav"));
        ui.click(ui.find("exportWav"));
        const LevelSound sound = ui.document().level()->sounds[0];
        QCOMPARE(bytesOfFile(ui.path("tune.wav")).toStdString(), encodeWav(samplesOf(sound.recipe())));
        ui.click(ui.find("mutate"));
        QVERIFY(ui.document().level()->sounds[0] != sound);
        ui.click(ui.find("resetSound"));
        QCOMPARE(ui.bytes(), before);
    }

    void theEngineIsTriedAtAnyRevs() {
        const Recording recording;
        if (!recording.running())
            QSKIP("there is no null sink");
        Driver ui;
        ui.newLevel("race");
        ui.choose("dock.sounds");
        auto& cue = ui.find<QComboBox>("cue");
        cue.setCurrentIndex(cue.findText("Engine"));
        const QImage idle = ui.find("waveform").grab().toImage();
        ui.find("revs").setFocus();
        ui.press("End");
        QVERIFY(waitUntil([&] { return recording.peak() > 0.02; }));
        QVERIFY(pixelsDiffering(idle, ui.find("waveform").grab().toImage()) > 50 && ui.undoSteps() == 0);
    }

    void playGoesOnWhenTheChosenDeviceIsUnplugged() {
        const Recording recording;
        if (!recording.running())
            QSKIP("there is no null sink");
        Driver ui;
        ui.newLevel("race");
        const QString module = pactl({"load-module", "module-null-sink", "sink_name=headphones", "norewinds=1"});
        QVERIFY(waitUntil([] { return QMediaDevices::audioOutputs().size() == 2; }));
        ui.onDialog([&](QDialog& dialog) {
            auto& device = ui.find<QComboBox>("device");
            device.setCurrentIndex(device.findData(QByteArray("headphones")));
            dialog.reject();
        });
        ui.choose("controls");
        ui.press("F5");
        QVERIFY(ui.waitTicks(30));
        const qsizetype from = recording.length();
        QVERIFY(ui.waitTicks(30));
        QCOMPARE(recording.peak(from), 0);
        pactl({"unload-module", module});
        QVERIFY(waitUntil([&] { return recording.peak(from) > 0.01; }) && ui.waitTicks(10));
    }

    void aLeaseMayOutliveItsSpeaker() {
        Speaker::Lease lease = std::make_unique<Speaker>()->open();
        QCOMPARE(lease.use_count(), 1);
        // The memory of the speaker's parts is used again by now.
        const std::vector<std::vector<char>> litter(64, std::vector<char>(4300, '\x7f'));
        lease.reset();
        QVERIFY(std::ranges::all_of(litter, [&](const std::vector<char>& bytes) { return bytes == litter[0]; }));
    }

    void keysAreRebound() {
        Driver ui;
        ui.newLevel("galaga");
        ui.onDialog([&](QDialog& dialog) {
            ui.click(ui.find("key.0.1"));
            ui.press("P");
            ui.press("D");
            QCOMPARE(ui.find<QPushButton>("key.0.1").text(), "D");
            QCOMPARE(ui.find<QPushButton>("key.1.2").text(), "–");
            dialog.reject();
        });
        ui.choose("controls");
        ui.press("F5");
        const double start = reading(ui);
        ui.hold(Qt::Key_Left);
        QVERIFY(ui.waitTicks(20) && reading(ui) == start);
        ui.hold(Qt::Key_Left, false);
        ui.hold(Qt::Key_D);
        QVERIFY(waitUntil([&] { return reading(ui) < start - 10; }));
        ui.hold(Qt::Key_D, false);
        ui.onDialog([&](QDialog& dialog) {
            ui.click(ui.find("usualKeys"));
            dialog.reject();
        });
        ui.choose("controls");
        QVERIFY(chosenBindings() == usualBindings());
    }

    void aGamepadThatIsPluggedInDuringPlaySteers() {
        auto* attach = reinterpret_cast<int (*)(int, int, int, int)>(sdl().resolve("SDL_JoystickAttachVirtual"));
        if (!attach)
            QSKIP("SDL2 is not installed");
        Driver ui;
        ui.newLevel("galaga");
        ui.press("F5");
        QVERIFY(ui.waitTicks(5));
        const double start = reading(ui);
        ui.press("F7");
        constexpr int gameController = 1;
        const int index = attach(gameController, 6, 15, 0);
        void* pad = reinterpret_cast<void* (*)(int)>(sdl().resolve("SDL_JoystickOpen"))(index);
        reinterpret_cast<int (*)(void*, int, std::int16_t)>(sdl().resolve("SDL_JoystickSetVirtualAxis"))(pad, 0, 32000);
        QVERIFY(waitUntil([&] {
            return ui.viewport().session()->steering() == PlaySession::Steering::Player && reading(ui) > start + 10;
        }));
        reinterpret_cast<int (*)(int)>(sdl().resolve("SDL_JoystickDetachVirtual"))(index);
        QVERIFY(ui.waitTicks(5));
        const double unplugged = reading(ui);
        QVERIFY(ui.waitTicks(5) && reading(ui) == unplugged);
    }

    void aCourseIsFoundAndAdopted() {
        Driver ui;
        ui.newLevel("race");
        ui.click(ui.find("findSeeds"));
        ui.setField("wish.turns.least", "8");
        ui.setField("wish.turns.most", "8");
        auto& gallery = ui.find<QListView>("gallery");
        QVERIFY(waitUntil([&] {
            return ui.find<QLabel>("searchState").text().startsWith("24 fit") && gallery.model()->rowCount() == 24;
        }));
        ui.clickRow(gallery, 3);
        QVERIFY(ui.undoSteps() == 1 && ui.document().level()->mode().traitsOf(*ui.document().level(), false)[2] == 8);
        ui.click(ui.find("findSeeds"));
        QVERIFY(waitUntil([&] { return gallery.model()->rowCount() > 24; }));
    }
};

TRIPTYCH_SUITE(SoundAndControls)

} // namespace triptych::test

#include "sound_and_controls_test.moc"

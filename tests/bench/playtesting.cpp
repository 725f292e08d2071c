#include "editor/document/files.h"
#include "editor/document/samples.h"
#include "editor/modes/editor_modes.h"
#include "runtime/modes/galaga/presets.h"
#include "runtime/sim/level_file.h"
#include "runtime/sim/playtest.h"
#include "tests/bench/bench.h"
#include "tests/bench/screen.h"
#include "tests/support/heap.h"

#include <QEventLoop>
#include <QProcess>
#include <QTimer>

namespace triptych::bench {
namespace {

constexpr int tenMinutes = 600 * ticksPerSecond;

LevelPtr largestSample(const Mode& mode) {
    LevelPtr largest = required(starterLevel(mode));
    for (const QString& path : samplesOf(mode))
        if (const LevelPtr sample = required(loadSample(path));
            writeLevel(*sample, "/").size() > writeLevel(*largest, "/").size())
            largest = sample;
    return largest;
}

/// As in the editor, which has drawn the level by then. The first time counts, since it makes what later ones reuse.
void timeFirstFrame(const EditorMode& mode) {
    const LevelPtr level = largestSample(*mode.rules);
    Speaker speaker;
    std::vector<double> first;
    std::vector<double> later;
    for (int round = 0; round < 3; ++round) {
        Screen screen;
        const std::unique_ptr<Picture> picture = mode.picture(level);
        for (bool complete = false; !complete;)
            screen.present([&](DrawList& list) {
                list.setCamera({picture->bounds().centre(), list.view().zoomToShow(picture->bounds().size(), 16)});
                complete = picture->drawLevel(list);
            });
        std::optional<PlaySession> session;
        const Trial frame = timed([&] { screen.present([&](DrawList& list) { session->frame(list); }); });
        first.push_back(timed([&] {
            session.emplace(std::make_shared<Run>(level, PlayOptions{}), *picture, speaker, Text());
            frame();
        })());
        for (int count = 0; count < 5; ++count)
            later.push_back(frame());
    }
    row(QString("F5 to the first frame, %1").arg(toQt(mode.rules->id())), median(first), "50 ms and a frame",
        50 + median(later));
}

double megabytesInUse() {
    return static_cast<double>(test::heapInUse()) / 1e6;
}

LevelPtr lastingTenMinutes(const Mode& mode) {
    if (mode.id() != "galaga")
        return required(starterLevel(mode, mode.id() == "race" ? std::vector<std::string>{"rules.laps=9"}
                                                               : std::vector<std::string>()));
    const auto level = std::make_shared<galaga::GalagaLevel>();
    galaga::writeCampaign(*level);
    level->ship.lives = 99;
    for (int index = 0; index < 60; ++index) {
        galaga::Stage again = level->stages[index];
        again.id = {"again-" + std::to_string(index)};
        level->stages.append(again);
    }
    return level;
}

void timeJumps(const Mode& mode) {
    const double before = megabytesInUse();
    Run run(lastingTenMinutes(mode), {{1}});
    const std::unique_ptr<Bot> bot = mode.bot({1}, Skill::Expert);
    // A walk to the goal would end too soon.
    while (run.length() < tenMinutes && !run.game().over())
        run.step(mode.id() == "iso" ? Input{run.length() % 40 < 20 ? Input::full : -Input::full, 0, true}
                                    : bot->next(run.game()));
    const QString work =
        QString("%1 minutes of %2").arg(run.length() * tickSeconds / 60, 0, 'f', 0).arg(toQt(mode.id()));
    const double history = megabytesInUse() - before;
    Random random{Seed{}};
    double slowest = 0;
    for (int jump = 0; jump < 100; ++jump)
        slowest = std::max(slowest, timed([&] { run.seek(random.below(run.length())); })());
    row("Slowest of 100 jumps in " + work, slowest, "the aim", 100);
    row("History of " + work, history, "the aim", 100, "MB");
}

void timeBots() {
    const auto level = std::make_shared<galaga::GalagaLevel>();
    galaga::writeCampaign(*level);
    level->stages = {level->stages[0]};
    compare(
        "1,000 runs of one Galaga stage", timed([&] { playtest(level, {{1}, 1000}); }), "the aim",
        [] { return 10'000.0; }, 1);
}

void timeVoices() {
    const auto mixer = std::make_unique<Mixer>();
    std::vector<std::int16_t> second(std::size_t{2} * sampleRate);
    const auto mix = [&] {
        for (int voice = 0; voice < Mixer::maxVoices; ++voice) {
            const Sound sound{.wave = static_cast<Wave>(voice % 4),
                              .pitch = 100.0 + 20 * voice,
                              .slide = 0.2,
                              .vibrato = 1,
                              .noise = 0.1,
                              .hold = 0.9,
                              .decay = 0.09,
                              .volume = 0.05};
            mixer->play({&sound});
        }
        mixer->render(second);
    };
    compare("A second of 64 voices", timed(mix), "real time", [] { return 1000.0; });
}

/// Records the null sink while a tone plays and this thread sleeps.
void measureStall() {
    QProcess recorder;
    recorder.setStandardOutputFile(scratchFile("stall.raw"));
    recorder.start("parec", {"--device=triptych.monitor", "--raw", "--format=s16ne", "--channels=1", "--rate=48000",
                             "--latency-msec=20"});
    Speaker speaker;
    const Speaker::Lease lease = speaker.open();
    const auto runEvents = [] {
        QEventLoop loop;
        QTimer::singleShot(700, &loop, &QEventLoop::quit);
        loop.exec();
    };
    runEvents();
    const Sound tone{.wave = Wave::Sine, .hold = 3, .volume = 0.5};
    speaker.play({&tone});
    runEvents();
    QThread::msleep(500);
    runEvents();
    recorder.terminate();
    recorder.waitForFinished();
    const QByteArray bytes = QByteArray::fromStdString(required(readFile(scratchFile("stall.raw"))));
    const std::span samples(reinterpret_cast<const std::int16_t*>(bytes.constData()),
                            static_cast<std::size_t>(bytes.size() / 2));
    int heard = 0;
    int quiet = 0;
    int longest = 0;
    for (const std::int16_t sample : samples) {
        quiet = sample == 0 && heard > 0 ? quiet + 1 : 0;
        heard += sample != 0 ? 1 : 0;
        longest = std::max(longest, quiet - 1);
    }
    if (heard < 3 * sampleRate / 2)
        throw std::runtime_error("the null sink has recorded too little of the tone");
    row("Longest gap in the sound", 1000.0 * longest / sampleRate, "a stall of the GUI thread", 500);
}

void playtestingRows() {
    for (const EditorMode& mode : allEditorModes())
        timeFirstFrame(mode);
    for (const EditorMode& mode : allEditorModes())
        timeJumps(*mode.rules);
    timeBots();
    timeVoices();
    measureStall();
}

TRIPTYCH_BENCH("playtesting", playtestingRows)

} // namespace
} // namespace triptych::bench

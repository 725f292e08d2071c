#include "runtime/sim/replay.h"

#include "app/command.h"
#include "editor/document/files.h"
#include "runtime/audio/mixer.h"
#include "runtime/modes/modes.h"
#include "runtime/sim/level_file.h"
#include "runtime/sim/statistics.h"

namespace triptych::app {
namespace {

/// What the game would have played.
class Soundtrack {
public:
    explicit Soundtrack(const Level& level) : sounds_(soundsOf(level)) {}

    void add(const Simulation& game) {
        for (const SoundEvent& event : game.sounds())
            mixer_.play(sounds_.voiced(event));
        mixer_.hold(sounds_.voiced(game.drones()));
        renderTick();
    }
    std::string finish() {
        mixer_.hold({});
        while (!mixer_.silent())
            renderTick();
        return encodeWav(samples_);
    }

private:
    void renderTick() {
        constexpr std::size_t perTick = 2 * sampleRate / ticksPerSecond;
        samples_.resize(samples_.size() + perTick);
        mixer_.render(std::span(samples_).last(perTick));
    }

    SoundBank sounds_;
    Mixer mixer_;
    std::vector<std::int16_t> samples_;
};

void addToTrace(std::string& csv, const Simulation& game) {
    std::vector<std::string> names{"tick"};
    std::vector<std::string> values{std::to_string(game.ticks())};
    for (const Reading& reading : game.readings()) {
        names.emplace_back(reading.name);
        values.push_back(formatNumber(reading.value));
    }
    csv += (csv.empty() ? join(names, ",") + '\n' : "") + join(values, ",") + '\n';
}

Result<Replay> loadReplay(const QString& path) {
    const Result<Replay> replay = readFile(path).and_then(
        [&](const std::string& bytes) { return readReplay(bytes, folderOf(path), allModes()); });
    return replay ? replay : failIn(path.toStdString(), replay.error());
}

Result<Exit> replay(const Arguments& arguments) {
    const Result<Replay> loaded = loadReplay(arguments.operand(0));
    if (!loaded)
        return fail(loaded.error());
    const Result<LevelPtr> level = arguments.has("level") ? levelAt(arguments.text("level")) : loaded->level;
    const Result<> safe =
        level ? refuseToOverwrite(arguments, {"audio", "trace"}, {arguments.operand(0), arguments.text("level")})
              : fail(level.error());
    if (!safe)
        return fail(safe.error());

    const bool listening = arguments.has("audio");
    const bool tracing = arguments.has("trace");
    Soundtrack soundtrack(**level);
    std::string trace;
    Verdict verdict = verify(*loaded, [&](const Simulation& game) {
        if (listening)
            soundtrack.add(game);
        if (tracing)
            addToTrace(trace, game);
    });
    if (*level != loaded->level && playFingerprint(**level) != playFingerprint(*loaded->level))
        verdict.objection =
            tr("it was made on another level than %1, or on other settings").arg(arguments.text("level").toStdString());
    std::vector<OutputFile> outputs;
    if (listening)
        outputs.push_back({arguments.text("audio"), soundtrack.finish()});
    if (tracing)
        outputs.push_back({arguments.text("trace"), std::move(trace)});
    if (const Result<> written = writeFiles(outputs); !written)
        return fail(written.error());

    const bool verified = verdict.objection.empty();
    if (!verified)
        tell(tr("%1: the replay does not verify: %2")
                 .arg(arguments.operand(0).toStdString())
                 .arg(verdict.objection)
                 .str());
    Node::Object result = membersOf(verdict.result);
    result.insert(result.begin(), {"verified", {verified}});
    if (arguments.has("json"))
        print(writeIndented({result}));
    else if (verified)
        print(tr("Verified: %1 after %2 ticks, with the hash %3.")
                  .arg(keyOf(verdict.result.outcome))
                  .arg(verdict.result.ticks)
                  .arg(verdict.result.hash)
                  .str() +
              '\n');
    return verified ? Exit::Fine : Exit::Faulty;
}

} // namespace

Command replayCommand() {
    return {"replay",
            "FILE",
            tr("Simulate a replay again, and verify its result."),
            1,
            1,
            {option("level", tr("Also require that it was made on this level."), "LEVEL"), jsonOption(),
             option("audio", tr("Write the game's sound."), "OUT.wav"),
             option("trace", tr("Write the game's state at each tick."), "OUT.csv")},
            replay};
}

} // namespace triptych::app

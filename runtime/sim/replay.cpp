#include "runtime/sim/replay.h"

#include "runtime/sim/level_file.h"

namespace triptych {

std::vector<Option> options(Type<Ending> /*type*/) {
    return {{"won", tr("Won")}, {"lost", tr("Lost")}, {"timeout", tr("Out of time")}};
}

static Fields fields(Type<Recording> /*type*/) {
    return {
        field("rules", &Recording::rules, tr("Rules")),
        field("seed", &Recording::seed, tr("Seed")),
        field("outcome", &Recording::outcome, tr("Outcome")),
        field("ticks", &Recording::ticks, tr("Ticks")).range(0, Recording::longestTicks),
        field("hash", &Recording::hash, tr("Hash")),
        field("checkpoints", &Recording::checkpoints, tr("Checkpoints")),
        field("inputs", &Recording::inputs, tr("Inputs")).atMost(Recording::longestTicks),
    };
}

namespace {

constexpr std::string_view replayFormat = "triptych-replay";
constexpr int replayFormatVersion = 1;

Input inputOf(const List<int>& run) {
    return {run[1], run[2], (run[3] & 1) != 0, (run[3] & 2) != 0};
}

std::string hashOf(const Simulation& game) {
    return toHex(game.hash(), 16);
}

Result<> checkInputs(const Recording& recording) {
    std::int64_t total = 0;
    for (int index = 0; const List<int>& run : recording.inputs) {
        if (run.size() != 4 || run[0] < 1 || std::abs(run[1]) > Input::full || std::abs(run[2]) > Input::full ||
            run[3] < 0 || run[3] > 3)
            return fail(tr("expected [ticks, x, y, buttons], with x and y from -127 to 127 and buttons from 0 to 3"),
                        itemPath("inputs", index));
        total += run[0];
        ++index;
    }
    if (total > Recording::longestTicks)
        return fail(tr("a replay may be at most %1 ticks long").arg(Recording::longestTicks), "inputs");
    return {};
}

Text objectToResult(const Recording& claim, const RunResult& real) {
    if (claim.outcome != real.outcome || claim.ticks != real.ticks)
        return tr("it claims \"%1\" after %2 ticks, but its inputs lead to \"%3\" after %4")
            .arg(keyOf(claim.outcome))
            .arg(claim.ticks)
            .arg(keyOf(real.outcome))
            .arg(real.ticks);
    if (!equalIgnoringCase(claim.hash, real.hash))
        return tr("it claims the final hash %1, but its inputs lead to %2").arg(claim.hash).arg(real.hash);
    if (claim.checkpoints.size() != real.ticks / Recording::checkpointTicks)
        return tr("it has %1 checkpoints, but a run of its length has %2")
            .arg(claim.checkpoints.size())
            .arg(real.ticks / Recording::checkpointTicks);
    return {};
}

} // namespace

std::string_view keyOf(Ending ending) {
    return typeOf<Ending>().options[static_cast<std::size_t>(ending)].key;
}

RunResult RunResult::of(const Simulation& game) {
    const Ending ending = !game.over() ? Ending::Timeout : game.outcome() == Outcome::Won ? Ending::Won : Ending::Lost;
    return {ending, game.ticks(), hashOf(game)};
}

void Recording::add(Input input, const Simulation& game) {
    if (!inputs.empty() && inputOf(inputs[inputs.size() - 1]) == input)
        ++inputs.edit(inputs.size() - 1).edit(0);
    else
        inputs.append({1, input.x, input.y, int{input.action} + 2 * int{input.second}});
    if (game.ticks() % checkpointTicks == 0)
        checkpoints.append(hashOf(game));
}

void Recording::forEachInput(const std::function<void(Input)>& visit) const {
    for (const List<int>& run : inputs)
        for (int tick = 0; tick < run[0]; ++tick)
            visit(inputOf(run));
}

void Recording::finish(const Simulation& game) {
    const RunResult result = RunResult::of(game);
    outcome = result.outcome;
    ticks = result.ticks;
    hash = result.hash;
}

std::string writeReplay(const Replay& replay, const std::string& folder) {
    const std::vector<RawMember> header{{"format", std::string("\"").append(replayFormat).append("\"")},
                                        {"version", std::to_string(replayFormatVersion)},
                                        {"level", writeNestedLevel(*replay.level, folder)}};
    return writeRecord(typeOf<Recording>(), &replay.recording, {}, header) + "\n";
}

Result<Replay> readReplay(std::string_view text, const std::string& folder, Modes modes) {
    return parseJson(text).and_then([&](const Node& root) { return readReplay(root, folder, modes); });
}

bool isReplay(const Node& root) {
    return hasFormat(root, replayFormat);
}

Result<Replay> readReplay(const Node& root, const std::string& folder, Modes modes) {
    Replay replay;
    const Result<> read =
        checkHeader(root, replayFormat, replayFormatVersion, tr("a Triptych replay"))
            .and_then([&] {
                return readRecord(root, typeOf<Recording>(), &replay.recording, {}, {"format", "version", "level"});
            })
            .and_then([&] { return checkInputs(replay.recording); });
    if (!read)
        return fail(read.error());
    const Node* nested = root.find("level");
    if (!nested)
        return fail(tr("the replay lacks its level"), "level");
    const Result<LevelPtr> level = readLevel(*nested, folder, modes);
    if (!level)
        return fail(level.error().cause, "level." + level.error().place);
    replay.level = *level;
    return replay;
}

Verdict verify(const Replay& replay, const std::function<void(const Simulation&)>& afterTick) {
    const Mode& mode = replay.level->mode();
    const Recording& claim = replay.recording;
    const std::unique_ptr<Simulation> game = mode.start(replay.level, {claim.seed});
    Text objection;
    const auto object = [&](Text text) {
        if (objection.empty())
            objection = std::move(text);
    };
    if (claim.rules != mode.rulesVersion())
        object(tr("it was made under version %1 of the rules, and these are version %2")
                   .arg(claim.rules)
                   .arg(mode.rulesVersion()));
    for (const List<int>& run : claim.inputs) {
        for (int i = 0; i < run[0]; ++i) {
            if (game->over()) {
                object(tr("its inputs go on after the game has ended at tick %1").arg(game->ticks()));
                break;
            }
            game->step(inputOf(run));
            if (afterTick)
                afterTick(*game);
            const int checkpoint = game->ticks() / Recording::checkpointTicks - 1;
            if (game->ticks() % Recording::checkpointTicks == 0 && checkpoint < claim.checkpoints.size() &&
                !equalIgnoringCase(claim.checkpoints[checkpoint], hashOf(*game)))
                object(tr("checkpoint %1, at tick %2, is the first that differs").arg(checkpoint).arg(game->ticks()));
        }
    }
    const RunResult result = RunResult::of(*game);
    object(objectToResult(claim, result));
    return {result, objection};
}

} // namespace triptych

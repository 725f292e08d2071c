#include "tests/fuzz/targets.h"

#include "editor/document/files.h"
#include "editor/modes/editor_modes.h"
#include "editor/ui/opening.h"
#include "runtime/audio/mixer.h"
#include "runtime/core/random.h"
#include "runtime/modes/modes.h"
#include "runtime/sim/level_file.h"
#include "runtime/sim/replay.h"

#include <ranges>
#include <stdexcept>

namespace triptych::test {
namespace {

constexpr const char* folder = "/nowhere";
/// Beyond this a level is only read, since each run must take a moment.
constexpr int mostCells = 160 * 160;

template <class T>
bool accepted(const Result<T>& result) {
    if (!result && result.error().cause.str().empty())
        throw std::runtime_error("a refusal has no cause");
    return result.has_value();
}

void play(const LevelPtr& level, Picture& picture) {
    const Mode& mode = level->mode();
    const std::unique_ptr<Simulation> game = mode.start(level, {});
    const std::unique_ptr<Bot> bot = mode.bot({}, Skill::Regular);
    const SoundBank sounds = soundsOf(*level);
    Mixer mixer;
    std::array<std::int16_t, 32> samples{};
    Random random({1});
    for (int tick = 0; tick < 330 && !game->over(); ++tick) {
        const int x = random.below(3) - 1;
        const int y = random.below(3) - 1;
        game->step(tick < 300 ? bot->next(*game)
                              : Input{x * Input::full, y * Input::full, random.chance(0.3), tick == 320});
        for (const SoundEvent& event : game->sounds())
            mixer.play(sounds.voiced(event));
        mixer.render(samples);
        if (tick == 200)
            game->adopt(level);
    }
    if (game->clone()->hash() != game->hash() || game->measures().empty() || game->readings().empty())
        throw std::runtime_error("a copy of the game differs, or it says nothing of itself");
    static_cast<void>(game->guides());
    const Vec2 size = glm::max(picture.bounds().size(), 1.0);
    accepted(picture.still(std::min(1.0, 160 / std::max(size.x, size.y)), game.get()));
}

} // namespace

void exercise(const LevelPtr& level) {
    if (level->gridSize().x * level->gridSize().y > mostCells)
        return;
    const std::string text = writeLevel(*level, folder);
    const Result<LevelPtr> again = readLevel(text, folder, allModes());
    if (!again || writeLevel(**again, folder) != text)
        throw std::runtime_error("it does not come back the same from its file: " +
                                 (again ? text : again.error().message()));
    for (const Problem& problem : checkLevelAndFiles(*level).problems | std::views::take(3))
        for (const std::optional<Fix>& fix : {problem.fix, problem.otherFix})
            if (fix)
                fix->apply(*level->clone());
    if (!level->isLibrary)
        play(level, *modeOf(allEditorModes(), *level).picture(level));
}

bool tryAsLevel(std::string_view bytes) {
    return accepted(readLevel(bytes, folder, allModes()).transform(exercise));
}

bool tryAsReplay(std::string_view bytes) {
    return accepted(readReplay(bytes, folder, allModes()).transform([](const Replay& replay) {
        int ticks = 0;
        for (const List<int>& run : replay.recording.inputs)
            ticks += run[0];
        if (ticks <= 3000 && replay.level->gridSize().x * replay.level->gridSize().y <= mostCells)
            verify(replay);
    }));
}

bool tryAsTiled(std::string_view bytes) {
    // Beside the built-in art, so that a map can name images that are there.
    return accepted(sourceOf(TRIPTYCH_SOURCE_DIR "/resources/iso/map.tmx", bytes)
                        .and_then([](const Source& source) { return openLevel(allEditorModes(), source); })
                        .transform([](const Opened& opened) { exercise(opened.level); }));
}

} // namespace triptych::test

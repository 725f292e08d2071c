#include "runtime/sim/mode.h"

#include "editor/modes/race/bake.h"
#include "editor/modes/race/editor.h"

namespace triptych::race {

EditorMode editorMode() {
    return {&RaceLevel().mode(),
            tr("New boat race"),
            tr("Gates, islands and open sea"),
            [](LevelPtr level) -> std::unique_ptr<Picture> { return std::make_unique<RacePicture>(std::move(level)); },
            [](Document& document) -> std::unique_ptr<ModeEditor> { return std::make_unique<RaceEditor>(document); },
            bakeForGame};
}

} // namespace triptych::race

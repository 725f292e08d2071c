#include "runtime/sim/mode.h"

#include "editor/modes/galaga/bake.h"
#include "editor/modes/galaga/editor.h"

namespace triptych::galaga {

EditorMode editorMode() {
    return {
        &GalagaLevel().mode(),
        tr("New Galaga level"),
        tr("Formations, paths and waves"),
        [](LevelPtr level) -> std::unique_ptr<Picture> { return std::make_unique<GalagaPicture>(std::move(level)); },
        [](Document& document) -> std::unique_ptr<ModeEditor> { return std::make_unique<GalagaEditor>(document); },
        bakeForGame};
}

} // namespace triptych::galaga

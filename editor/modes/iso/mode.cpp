#include "runtime/sim/mode.h"

#include "editor/modes/iso/bake.h"
#include "editor/modes/iso/editor.h"
#include "editor/modes/iso/tiled/exchange.h"

namespace triptych::iso {

EditorMode editorMode() {
    return {&IsoLevel().mode(),
            tr("New isometric level"),
            tr("Paint a map with real height"),
            [](LevelPtr level) -> std::unique_ptr<Picture> { return std::make_unique<IsoPicture>(std::move(level)); },
            [](Document& document) -> std::unique_ptr<ModeEditor> { return std::make_unique<IsoEditor>(document); },
            bakeForGame,
            &tiled::exchange()};
}

} // namespace triptych::iso

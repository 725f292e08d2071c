#include "editor/modes/editor_modes.h"

#include "mode_list.h"

namespace triptych {

#define TRIPTYCH_DECLARE_EDITOR(id)                                                                                    \
    namespace id {                                                                                                     \
    EditorMode editorMode();                                                                                           \
    }
TRIPTYCH_FOR_EACH_MODE(TRIPTYCH_DECLARE_EDITOR)

EditorModes allEditorModes() {
#define TRIPTYCH_LIST_EDITOR(id) id::editorMode(),
    static const std::vector<EditorMode> modes{TRIPTYCH_FOR_EACH_MODE(TRIPTYCH_LIST_EDITOR)};
    return modes;
}

} // namespace triptych

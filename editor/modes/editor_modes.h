#pragma once

#include "editor/ui/mode_editor.h"

namespace triptych {

/// The modes in TRIPTYCH_MODES, with their pictures and editors.
EditorModes allEditorModes();

} // namespace triptych

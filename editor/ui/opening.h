#pragma once

#include "editor/ui/mode_editor.h"

namespace triptych {

/// Reads one of our levels, or another program's file that a mode knows. They are told apart by what they hold.
Result<Opened> openLevel(EditorModes modes, const Source& source, const Locator& locate = {});
Result<Opened> openLevel(EditorModes modes, const QString& path, const Locator& locate = {});

/// The mode that takes this file as a part of a level. Null if there is none.
const EditorMode* modeForPart(EditorModes modes, const Source& source);

} // namespace triptych

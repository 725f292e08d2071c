#include "editor/ui/opening.h"

#include "editor/document/files.h"
#include "runtime/modes/modes.h"
#include "runtime/sim/level_file.h"
#include "runtime/sim/loading.h"

namespace triptych {

Result<Opened> openLevel(EditorModes modes, const Source& source, const Locator& locate) {
    for (const EditorMode& mode : modes)
        if (mode.exchange && mode.exchange->recognise(source) != Exchange::Holds::Nothing)
            return mode.exchange->read(source, locate);
    const Result<LevelPtr> level = source.bytes.isEmpty()
                                       ? readLevel(source.json, folderOf(source.path), allModes())
                                       : fail(tr("this XML is neither a level nor a map that Triptych reads"));
    if (!level)
        return failIn(source.path.toStdString(), level.error());
    return Opened{.level = withLibraries(*level), .digest = source.digest};
}

Result<Opened> openLevel(EditorModes modes, const QString& path, const Locator& locate) {
    return readSource(path).and_then([&](const Source& source) { return openLevel(modes, source, locate); });
}

const EditorMode* modeForPart(EditorModes modes, const Source& source) {
    const auto found = std::ranges::find_if(modes, [&](const EditorMode& mode) {
        return mode.exchange && mode.exchange->recognise(source) == Exchange::Holds::Part;
    });
    return found == modes.end() ? nullptr : &*found;
}

} // namespace triptych

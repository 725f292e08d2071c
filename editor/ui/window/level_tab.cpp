#include "editor/ui/window/level_tab.h"

namespace triptych {

LevelTab::LevelTab(const EditorMode& mode, LevelPtr level, const QString& path)
    : document(std::move(level), path), checker(document), editor(mode.editor(document)) {
    connect(&checker, &Checker::checked, this, &LevelTab::watchImages);
    connect(&images_, &QFileSystemWatcher::fileChanged, this, [this] {
        constexpr int timeToFinishWriting = 200;
        QTimer::singleShot(timeToFinishWriting, this, [this] {
            checker.recheck();
            if (editor->picture().reloadImages())
                Q_EMIT editor->imagesReloaded();
        });
    });
}

void LevelTab::watchImages() {
    // Again after each check, because the watcher forgets a file that is replaced.
    for (const QString& file : checker.imageFiles())
        images_.addPath(file);
}

} // namespace triptych

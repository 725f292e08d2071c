#include "editor/ui/window/level_tab.h"

#include <QDir>
#include <QRegularExpression>

namespace triptych {

LevelTab::LevelTab(const EditorMode& mode, std::shared_ptr<OpenFile> opened)
    : file(std::move(opened)), document(file->document), checker(document), editor(mode.editor(document)), mode_(mode) {
    connect(&checker, &Checker::checked, this, &LevelTab::watchImages);
    connect(&images_, &QFileSystemWatcher::fileChanged, this, [this] {
        constexpr int timeToFinishWriting = 200;
        QTimer::singleShot(timeToFinishWriting, this, [this] {
            checker.recheck();
            reloadImages();
        });
    });
}

QString LevelTab::suggestedName() const {
    static const QRegularExpression separators(R"([/\\:])");
    const QFileInfo known(document.path().isEmpty() ? file->importedFrom : document.path());
    return known.filePath().isEmpty() ? document.title().replace(separators, "-")
                                      : known.dir().filePath(known.completeBaseName());
}

void LevelTab::renewEditor() {
    editor = mode_.editor(document);
    checker.recheck();
}

void LevelTab::watchImages() {
    // Again after each check, because the watcher forgets a file that is replaced.
    bool anyNew = false;
    for (const QString& file : checker.imageFiles())
        anyNew = images_.addPath(file) || anyNew;
    // A file may have been saved after it was read and before it was watched.
    if (anyNew && reloadImages())
        checker.recheck();
}

bool LevelTab::reloadImages() {
    const bool changed = editor->picture().reloadImages();
    if (changed)
        Q_EMIT editor->imagesReloaded();
    return changed;
}

} // namespace triptych

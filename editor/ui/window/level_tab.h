#pragma once

#include "editor/document/checker.h"
#include "editor/ui/mode_editor.h"
#include "editor/ui/playtesting/trials.h"

#include <QFileSystemWatcher>

namespace triptych {

/// An open level with all that the window remembers about it.
class LevelTab : public QObject {
    Q_OBJECT

public:
    LevelTab(const EditorMode& mode, LevelPtr level, const QString& path);

    [[nodiscard]] const EditorMode& mode() const { return mode_; }
    /// For when the language has changed.
    void renewEditor();

    Document document;
    Checker checker;
    std::unique_ptr<ModeEditor> editor;
    /// None while the whole level is kept in view.
    std::optional<Camera> camera;
    /// The other program's file that the level was read from.
    QString importedFrom;
    /// Until the designer closes it.
    std::optional<Report> report;
    Trials trials;

private:
    void watchImages();
    bool reloadImages();

    const EditorMode& mode_;
    QFileSystemWatcher images_;
};

} // namespace triptych

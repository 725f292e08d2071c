#pragma once

#include "editor/document/checker.h"
#include "editor/document/open_file.h"
#include "editor/ui/mode_editor.h"
#include "editor/ui/playtesting/trials.h"

#include <QFileSystemWatcher>

namespace triptych {

/// An open level or library with all that the window remembers about it.
class LevelTab : public QObject {
    Q_OBJECT

public:
    LevelTab(const EditorMode& mode, std::shared_ptr<OpenFile> opened);

    [[nodiscard]] const EditorMode& mode() const { return mode_; }
    /// For a file that is made from it. It has no suffix.
    [[nodiscard]] QString suggestedName() const;
    /// For when the language has changed.
    void renewEditor();

    std::shared_ptr<OpenFile> file;
    Document& document;
    Checker checker;
    std::unique_ptr<ModeEditor> editor;
    /// None while the whole level is kept in view.
    std::optional<Camera> camera;
    /// The export targets that the designer has chosen or allowed in this tab.
    QStringList chosenTargets;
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

#pragma once

#include "editor/ui/mode_editor.h"

#include <QScrollArea>

class QBoxLayout;

namespace triptych {

class Card;

/// Offers each kind of level, the samples and the recent files, with pictures.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    explicit WelcomePage(EditorModes modes);

    static void rememberFile(const QString& path);

Q_SIGNALS:
    void newChosen(const triptych::EditorMode& mode);
    /// A sample's path begins with a colon.
    void fileChosen(const QString& path);
    void browseChosen();

private:
    void showEvent(QShowEvent* event) override;
    void rebuild();
    Card* levelCard(const QString& title, const QString& detail, std::function<Result<LevelPtr>()> load);
    Card* fileCard(const QString& path, const QString& title, const QString& detail);

    EditorModes modes_;
};

} // namespace triptych

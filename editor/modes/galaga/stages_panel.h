#pragma once

#include "editor/modes/galaga/editor.h"

#include <QWidget>

class QListWidget;

namespace triptych::galaga {

/// The campaign's stages in order, each with a picture of its formation.
class StagesPanel : public QWidget {
    Q_OBJECT

public:
    explicit StagesPanel(GalagaEditor& editor);

private:
    void refresh();

    GalagaEditor& editor_;
    QListWidget* list_;
    // What the list was last filled from
    List<Stage> listed_;
    List<EnemyType> listedTypes_;
};

} // namespace triptych::galaga

#pragma once

#include "editor/modes/galaga/editor.h"

#include <QWidget>

class QListWidget;

namespace triptych::galaga {

/// The level's enemy types and paths.
class Palette : public QWidget {
    Q_OBJECT

public:
    explicit Palette(GalagaEditor& editor);

private:
    void refresh();

    GalagaEditor& editor_;
    QListWidget* types_;
    QListWidget* paths_;
    // What the lists were last filled from
    List<EnemyType> listedTypes_;
    List<FlightPath> listedPaths_;
};

/// Ticks the paths that the selected enemy type dives along.
QWidget* makeDivePathsControl(GalagaEditor& editor);

} // namespace triptych::galaga

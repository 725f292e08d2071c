#pragma once

#include "editor/modes/iso/editor.h"

#include <QWidget>

class QTreeWidget;

namespace triptych::iso {

/// The layers from the top down, with the ground last. The chosen one is painted on.
class LayersPanel : public QWidget {
    Q_OBJECT

public:
    enum Column { Eye, Padlock, Name, Detail, ColumnCount };

    explicit LayersPanel(IsoEditor& editor);

private:
    void refresh();
    void toggle(int layer, int column);
    /// Its own inverse.
    [[nodiscard]] int layerOfRow(int row) const { return editor_.level().layers.size() - 1 - row; }

    IsoEditor& editor_;
    QTreeWidget* list_;
};

} // namespace triptych::iso

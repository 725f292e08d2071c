#pragma once

#include "editor/modes/iso/editor.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QListView;

namespace triptych::iso {

/// Lists the level's objects, and finds them by name, type, role, layer, text or custom value.
class ObjectsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ObjectsPanel(IsoEditor& editor);

private:
    class Model;

    void refill();
    void showSelection();
    void choose();
    void showEvent(QShowEvent* event) override;

    IsoEditor& editor_;
    QLineEdit* search_;
    QLabel* count_;
    QListView* list_;
    Model* model_;
    QTimer* lull_;
    bool choosing_ = false;
};

} // namespace triptych::iso

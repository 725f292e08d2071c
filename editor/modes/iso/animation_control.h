#pragma once

#include "editor/modes/iso/editor.h"

#include <QWidget>

class QLabel;
class QSpinBox;
class QToolButton;

namespace triptych::iso {

/// Makes the first tile in hand run through all the tiles in hand, and sets its pace.
class AnimationControl : public QWidget {
    Q_OBJECT

public:
    explicit AnimationControl(IsoEditor& editor);

private:
    void refresh();
    void change(const QString& text, const std::function<void(List<AnimationFrame>&)>& how);

    IsoEditor& editor_;
    QLabel* state_;
    QSpinBox* duration_;
    QToolButton* animate_;
    QToolButton* clear_;
};

} // namespace triptych::iso

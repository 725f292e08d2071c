#pragma once

#include "runtime/schema/field.h"

#include <QAbstractSpinBox>

namespace triptych {

/// Whether a field is being offered the keys for undo or redo. Unless it is being typed in, they are the level's.
bool asksForHistory(const QEvent& event);

/// A number with its unit. It can stand for several different values, and takes a decimal comma or point.
class NumberBox : public QAbstractSpinBox {
    Q_OBJECT

public:
    NumberBox(const Field& field, bool whole);

    /// Without a value it shows that the selected things differ.
    void setValue(std::optional<double> value);
    /// What one press of an arrow key adds.
    [[nodiscard]] double step() const { return step_; }

    void stepBy(int steps) override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

Q_SIGNALS:
    /// `stepped` tells an arrow from a typed number.
    void entered(double value, bool stepped);

private:
    [[nodiscard]] StepEnabled stepEnabled() const override { return StepUpEnabled | StepDownEnabled; }
    bool event(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    /// QLineEdit::isModified() will not do, since a spin box resets it.
    [[nodiscard]] bool typing() const { return text() != shown_; }
    [[nodiscard]] std::optional<double> typed() const;
    void enter(std::optional<double> value, bool stepped);
    void showValue();

    const Field& field_;
    bool whole_;
    QString unit_;
    QString shown_;
    double step_ = 1;
    std::optional<double> value_;
};

} // namespace triptych

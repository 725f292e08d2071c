#pragma once

#include "editor/document/document.h"
#include "editor/ui/inspector/subject.h"

#include <QWidget>

namespace triptych {

/// The control for one field of all selected records.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    /// Gives a record's new value from its old one.
    using Change = std::function<Scalar(const Scalar&)>;

    FieldEditor();
    /// One value for each record; never none.
    virtual void showValues(const std::vector<Scalar>& values) = 0;
    virtual void setChoices(const std::vector<Choice>& /*choices*/) {}

Q_SIGNALS:
    void edited(const triptych::FieldEditor::Change& change, triptych::Gesture gesture);
    void cancelled(triptych::Gesture gesture);

protected:
    void set(const Scalar& value, Gesture gesture = {});
    /// The first control added is the one that takes the focus.
    template <class Control>
    Control* add(Control* control, int stretch = 1) {
        addControl(control, stretch);
        return control;
    }

private:
    void addControl(QWidget* control, int stretch);
};

FieldEditor* makeFieldEditor(const Field& field, bool asChoice);

} // namespace triptych

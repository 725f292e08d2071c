#pragma once

#include "editor/ui/inspector/field_editors.h"
#include "runtime/schema/path.h"

class QGridLayout;
class QToolButton;

namespace triptych {

/// A row for each field of a subject, made from the field descriptions. Each editor's object name is its path.
class Form : public QWidget {
    Q_OBJECT

public:
    Form(Document& document, Subject subject);

    [[nodiscard]] const Subject& subject() const { return subject_; }
    /// It must be of the same type as the one before. One that has no `write` is shown, but cannot be changed.
    void setSubject(Subject subject);
    /// A record of the subject's type, which the fields are reset to in place of the type's own defaults.
    void setDefaults(std::shared_ptr<const void> record);

private:
    struct Row {
        const Field* field;
        Path owner; ///< to the record that has the field
        Path path;
        FieldEditor* editor;
        QToolButton* reset; ///< null if the field has no default worth going back to
        QWidget* label = nullptr;
        bool asChoice = false;
    };

    void addRows(const TypeInfo& type, const Path& path);
    void addRow(const Field& field, const Path& owner);
    void makeEditor(Row& row, bool asChoice);
    [[nodiscard]] std::vector<Choice> choicesFor(const Field& field) const;
    [[nodiscard]] Scalar defaultOf(const Row& row) const;
    void apply(const Row& row, const QString& text, const FieldEditor::Change& change, Gesture gesture);
    void refresh();

    Document& document_;
    Subject subject_;
    std::shared_ptr<const void> defaults_;
    QGridLayout* grid_;
    std::vector<Row> rows_;
};

} // namespace triptych

#pragma once

#include "editor/modes/iso/editor.h"
#include "editor/ui/inspector/field_editors.h"
#include "runtime/modes/iso/field_edits.h"

class QGridLayout;

namespace triptych::iso {

/// A row for each custom field of what the inspector shows, and a button to define the fields.
class ValuesForm : public QWidget {
    Q_OBJECT

public:
    using Writer = std::function<void(IsoLevel&, const std::function<void(AnyValue&)>&)>;
    /// These are asked anew whenever the level or the selection changes.
    struct Source {
        /// None if the things shown do not share their fields.
        std::function<std::optional<FieldOwner>()> owner;
        std::function<std::vector<AnyValue>(const IsoLevel&)> read;
        /// Gives something that changes the values of what is shown now, even if it is used later.
        std::function<Writer()> writer;
    };

    ValuesForm(IsoEditor& editor, Source source);
    /// For the fields' defaults, and not for any one thing's values.
    static ValuesForm* ofDefaults(IsoEditor& editor, const std::function<FieldOwner()>& owner);

private:
    /// A single value, or one item of a list.
    struct Slot {
        CustomField field;
        int item = -1;

        [[nodiscard]] Node in(const AnyValue& values) const;
        void change(AnyValue& values, const std::function<Node(const Node&)>& how) const;
    };
    struct Row {
        Slot slot;
        FieldEditor* editor = nullptr; ///< null for a path, which is drawn in the view
        QWidget* pathLabel = nullptr;
        QWidget* clear = nullptr;
    };

    void refresh();
    void rebuild(const std::vector<std::pair<CustomField, int>>& shape);
    void addRow(const Slot& slot, const QString& label);
    void addItem(const std::string& key);
    QWidget* addButton(int column, const char* icon, const QString& name, const QString& tip,
                       const std::function<void()>& clicked);
    void apply(const QString& key, Gesture gesture, const std::function<void(AnyValue&)>& change);
    void pickInView(const Slot& slot);
    [[nodiscard]] std::vector<Choice> choicesFor(const CustomField& field, const std::vector<Scalar>& held) const;

    IsoEditor& editor_;
    Source source_;
    QWidget* body_ = nullptr;
    QGridLayout* grid_ = nullptr;
    QWidget* define_;
    /// Each field, with how many items its list has. The rows are made anew when this changes.
    std::vector<std::pair<CustomField, int>> shape_;
    std::vector<Row> rows_;
};

} // namespace triptych::iso

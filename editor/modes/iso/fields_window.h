#pragma once

#include "editor/modes/iso/editor.h"
#include "editor/ui/settings_dialog.h"
#include "runtime/modes/iso/field_edits.h"

class QLineEdit;
class QListWidget;

namespace triptych {
class Form;
}

namespace triptych::iso {

/// Defines the custom fields of a type, a tileset, the layers or the level, and their defaults.
class FieldsWindow : public ToolWindow {
    Q_OBJECT

public:
    FieldsWindow(IsoEditor& editor, FieldOwner owner);

private:
    [[nodiscard]] Subject subject();
    void addField();
    void changeField(const QString& text, const std::function<void(CustomField&)>& change);
    void refresh();

    IsoEditor& editor_;
    FieldOwner owner_;
    QListWidget* list_;
    Form* form_ = nullptr;
    QLineEdit* choices_;
    QWidget* remove_ = nullptr;
    QWidget* details_ = nullptr;
    QWidget* introduction_ = nullptr;
    CustomFields listed_;
    int current_ = 0;
};

} // namespace triptych::iso

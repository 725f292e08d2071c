#pragma once

#include "editor/document/document.h"

#include <QDialog>

namespace triptych {

/// Asks for the settings of one edit, and shows its result in the level while they are changed. It ends as one undo
/// step, or as none.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    template <class ModeLevel, class Settings>
    static bool edit(Document& document, const QString& title, Settings& settings,
                     const std::function<void(ModeLevel&)>& apply) {
        return SettingsDialog(
                   document, title, typeOf<Settings>(), &settings,
                   [&](Level& level) { apply(static_cast<ModeLevel&>(level)); },
                   [](Level& to, const Level& from) {
                       static_cast<ModeLevel&>(to) = static_cast<const ModeLevel&>(from);
                   })
                   .exec() == Accepted;
    }

private:
    SettingsDialog(Document& document, const QString& title, const TypeInfo& type, void* settings,
                   std::function<void(Level&)> apply, void (*assign)(Level&, const Level&));

    /// The form edits through a document. This one only tells it when the settings have changed.
    Document draft_;
};

/// A window beside the main one that edits a document directly, and shares its history. It closes with `owner`.
class ToolWindow : public QDialog {
    Q_OBJECT

public:
    ToolWindow(Document& document, QObject& owner, const QString& title);

private:
    void keyPressEvent(QKeyEvent* event) override;

    Document& document_;
};

} // namespace triptych

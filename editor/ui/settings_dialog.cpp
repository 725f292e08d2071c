#include "editor/ui/settings_dialog.h"

#include "editor/ui/dialogs.h"
#include "editor/ui/inspector/form.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QPushButton>

namespace triptych {

SettingsDialog::SettingsDialog(Document& document, const QString& title, const TypeInfo& type, void* settings,
                               std::function<void(Level&)> apply, void (*assign)(Level&, const Level&))
    : QDialog(Dialogs::mainWindow()), draft_(document.level()) {
    setWindowTitle(title);
    const Gesture gesture = Gesture::begin();
    const auto show = [&document, title, gesture, assign, apply = std::move(apply), before = document.level()] {
        document.edit(title, gesture, [&](Level& level) {
            assign(level, *before);
            apply(level);
        });
    };
    auto* form = new Form(draft_, {{},
                                   &type,
                                   [settings](const Level& /*level*/, const auto& visit) { visit(settings); },
                                   [settings](Level& level, const auto& change) {
                                       change(settings);
                                       ++level.seed.value;
                                   }});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("accept");
    auto* column = new QVBoxLayout(this);
    column->addWidget(form);
    column->addWidget(buttons);
    setMinimumWidth(340);
    // To one side, where it hides little of the result.
    if (const QWidget* window = parentWidget())
        move(window->mapToGlobal(QPoint(window->width() - minimumWidth() - 8, 90)));

    connect(&draft_, &Document::changed, this, show);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, buttons] {
        buttons->button(QDialogButtonBox::Ok)->setFocus(); // so that a half-typed number counts
        accept();
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::rejected, this, [this, &document, gesture] {
        draft_.disconnect(this);
        document.cancel(gesture);
    });
    show();
}

ToolWindow::ToolWindow(Document& document, QObject& owner, const QString& title)
    : QDialog(Dialogs::mainWindow()), document_(document) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    connect(&owner, &QObject::destroyed, this, [this] { delete this; });
}

void ToolWindow::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Undo))
        document_.undo();
    else if (event->matches(QKeySequence::Redo))
        document_.redo();
    else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QDialog::keyPressEvent(event);
}

} // namespace triptych

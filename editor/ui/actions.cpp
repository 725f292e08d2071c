#include "editor/ui/actions.h"

#include "editor/ui/theme.h"

#include <QPointer>

namespace triptych {

void ActionSet::add(std::vector<Action> actions) {
    for (Action& action : actions) {
        auto* qt = new QAction(icon(action.icon), action.text, this);
        qt->setObjectName(action.id);
        qt->setShortcuts(action.keys);
        qt->setMenuRole(action.role);
        qt->setIconText(plainName(action.text));
        qt->setCheckable(action.checked != nullptr);
        const QString key = qt->shortcut().toString(QKeySequence::NativeText);
        qt->setToolTip(
            plainTip((key.isEmpty() ? qt->iconText() : tr("%1 (%2)").arg(qt->iconText(), key)) + '\n' + action.tip));
        connect(qt, &QAction::triggered, this, [this, run = action.run] {
            const QPointer alive(this);
            Q_EMIT aboutToRun();
            run();
            if (alive)
                Q_EMIT ran();
        });
        entries_.push_back({std::move(action), qt});
    }
}

void ActionSet::clear() {
    for (const Entry& entry : std::exchange(entries_, {}))
        delete entry.qt;
}

QAction* ActionSet::find(const QString& id) const {
    return findChild<QAction*>(id);
}

void ActionSet::refresh(bool available) {
    for (const auto& [action, qt] : entries_) {
        qt->setEnabled(available && (!action.enabled || action.enabled()));
        if (action.checked)
            qt->setChecked(action.checked());
    }
}

} // namespace triptych

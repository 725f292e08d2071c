#include "editor/ui/window/command_palette.h"

#include "editor/ui/theme.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QTextDocumentFragment>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace triptych {
namespace {

/// Lower is better: the name's start, anywhere in the name, then the menu and the tooltip. -1 for no match.
int rankOf(const QString& query, const QString& name, const QString& more) {
    const auto holdsAll = [&](const QString& text) {
        return std::ranges::all_of(query.split(' '),
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    if (name.startsWith(query, Qt::CaseInsensitive))
        return 0;
    return holdsAll(name) ? 1 : holdsAll(name + ' ' + more) ? 2 : -1;
}

} // namespace

CommandPalette::CommandPalette(QWidget* window, const QList<QMenu*>& menus)
    : QWidget(window), focusBefore_(window->focusWidget()), box_(new QFrame(this)), query_(new QLineEdit),
      list_(new QTreeWidget) {
    box_->setObjectName("commandPalette");
    box_->setAttribute(Qt::WA_NoMousePropagation);
    for (const QMenu* menu : menus)
        for (QAction* action : menu->actions())
            if (action->isEnabled() && !action->isSeparator())
                commands_.push_back({action, plainName(menu->title())});

    query_->setPlaceholderText(tr("Type a command"));
    query_->setAccessibleName(query_->placeholderText());
    query_->installEventFilter(this);
    list_->setColumnCount(3);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* column = new QVBoxLayout(box_);
    column->setContentsMargins(1, 1, 1, 1);
    column->setSpacing(0);
    column->addWidget(query_);
    column->addWidget(list_);
    connect(query_, &QLineEdit::textChanged, this, &CommandPalette::filter);
    connect(query_, &QLineEdit::returnPressed, this, &CommandPalette::runCurrent);
    connect(list_, &QTreeWidget::itemClicked, this, &CommandPalette::runCurrent);

    resize(window->size());
    box_->setGeometry((width() - 540) / 2, 72, 540, 380);
    filter();
    query_->setFocus();
}

void CommandPalette::filter() {
    std::multimap<int, const Command*> found;
    for (const Command& command : commands_) {
        const QString tip = QTextDocumentFragment::fromHtml(command.action->toolTip()).toPlainText();
        if (const int rank = rankOf(query_->text().simplified(), command.action->iconText(), command.menu + ' ' + tip);
            rank >= 0)
            found.emplace(rank, &command);
    }
    QPixmap noIcon(16, 16);
    noIcon.fill(Qt::transparent);
    list_->clear();
    for (const auto& [rank, command] : found) {
        QAction* action = command->action;
        auto* item = new QTreeWidgetItem(
            list_, {action->iconText(), command->menu, action->shortcut().toString(QKeySequence::NativeText)});
        item->setIcon(0, action->icon().isNull() ? noIcon : action->icon());
        item->setData(0, Qt::UserRole, QVariant::fromValue(action));
        item->setToolTip(0, action->toolTip());
        item->setSizeHint(0, {0, fontMetrics().height() + 12});
        item->setForeground(1, palette().placeholderText());
    }
    if (found.empty())
        (new QTreeWidgetItem(list_, {tr("No command matches.")}))->setFlags(Qt::NoItemFlags);
    else
        list_->setCurrentItem(list_->topLevelItem(0));
    constexpr int mostRows = 12;
    list_->setFixedHeight(std::min(list_->topLevelItemCount(), mostRows) * list_->sizeHintForRow(0) + 4);
    box_->layout()->activate();
    box_->resize(box_->width(), box_->sizeHint().height());
}

void CommandPalette::runCurrent() {
    if (!list_->currentItem())
        return;
    auto* action = list_->currentItem()->data(0, Qt::UserRole).value<QAction*>();
    dismiss();
    QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
}

void CommandPalette::dismiss() {
    query_->removeEventFilter(this);
    if (focusBefore_)
        focusBefore_->setFocus();
    hide();
    deleteLater();
}

void CommandPalette::mousePressEvent(QMouseEvent* /*event*/) {
    dismiss();
}

bool CommandPalette::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool left =
        event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason;
    if (key == Qt::Key_Escape || left) {
        dismiss();
        return !left;
    }
    if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown)
        return false;
    return QCoreApplication::sendEvent(list_, event);
}

} // namespace triptych

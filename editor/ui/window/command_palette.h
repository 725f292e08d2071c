#pragma once

#include <QFrame>

class QLineEdit;
class QTreeWidget;

namespace triptych {

/// Finds any command by a few letters of its name. It deletes itself when it closes.
class CommandPalette : public QFrame {
    Q_OBJECT

public:
    /// Offers what the menus hold and can run at present.
    CommandPalette(QWidget* window, const QList<QMenu*>& menus);

private:
    struct Command {
        QAction* action;
        QString menu;
    };

    void filter();
    void runCurrent();
    bool eventFilter(QObject* watched, QEvent* event) override;

    std::vector<Command> commands_;
    QLineEdit* query_;
    QTreeWidget* list_;
};

} // namespace triptych

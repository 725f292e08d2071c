#pragma once

#include <QFrame>
#include <QPointer>

class QLineEdit;
class QTreeWidget;

namespace triptych {

/// Finds any command by a few letters of its name. It deletes itself when it closes.
///
/// It covers the window, to catch a click beside it. It is no popup, since Wayland closes one that a key has opened.
class CommandPalette : public QWidget {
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
    void dismiss();
    void mousePressEvent(QMouseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    std::vector<Command> commands_;
    QPointer<QWidget> focusBefore_;
    QFrame* box_;
    QLineEdit* query_;
    QTreeWidget* list_;
};

} // namespace triptych

#pragma once

#include <QAction>

#include <functional>

namespace triptych {

enum class Menu { File, Edit, View, Tools, Level, Play, Settings, Help };

/// Something that the designer can do. Menus, toolbars and the command palette are made from these.
struct Action {
    QString id;
    Menu menu = Menu::Edit;
    /// Actions of one group stand together in their menu, and groups are in order.
    int group = 0;
    QString text;
    QString tip;
    QString icon{};
    QList<QKeySequence> keys{};
    std::function<void()> run;
    std::function<bool()> enabled{};
    std::function<bool()> checked{};
    /// macOS moves About and Quit to the application's menu. Left to itself, Qt would guess from the English text.
    QAction::MenuRole role = QAction::NoRole;
};

/// Gives each action a QAction, and keeps its state up to date.
class ActionSet : public QObject {
    Q_OBJECT

public:
    struct Entry {
        Action action;
        QAction* qt;
    };

    void add(std::vector<Action> actions);
    void clear();
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] QAction* find(const QString& id) const;
    /// With `available` false, all are disabled.
    void refresh(bool available = true);

Q_SIGNALS:
    void aboutToRun();
    void ran();

private:
    std::vector<Entry> entries_;
};

} // namespace triptych

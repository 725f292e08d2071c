#pragma once

#include "editor/ui/window/level_tab.h"

#include <QCoreApplication>

namespace triptych {

/// A level's exports. Its file says where they go, and a file may come from anyone, so nothing is written to a place
/// that the designer has not chosen or allowed on this computer.
class Exports {
    Q_DECLARE_TR_FUNCTIONS(triptych::Exports)

public:
    Exports(QWidget* window, LevelTab& tab) : window_(window), tab_(tab) {}

    void toGame();
    void to(const Exchange& exchange);
    /// False if one failed, or was not allowed.
    bool repeat(bool onlyThoseOnSave);
    /// Call after a save: what was chosen while the level had no file now holds for that file.
    void rememberChoices();
    /// Lists the targets, with a box for each to repeat it on save.
    void arrange();

private:
    void add(ExportTarget target);
    [[nodiscard]] bool allowed(const ExportTarget& target) const;
    void allow(const ExportTarget& target);
    bool run(const ExportTarget& target, bool quietly);

    QWidget* window_;
    LevelTab& tab_;
};

} // namespace triptych

#pragma once

#include "editor/document/shelf.h"
#include "runtime/schema/references.h"

#include <QCoreApplication>

class QWidget;

namespace triptych {

/// Finds the levels that use a library's definitions, and has the designer see them before a change reaches them.
class Usage {
    Q_DECLARE_TR_FUNCTIONS(triptych::Usage)

public:
    struct User {
        QString title;
        LevelPtr level;
        std::map<Reference, int> uses;
    };

    /// `folder` gives the folder that is open, if any.
    Usage(QWidget* window, Shelf& shelf, std::function<QString()> folder);

    /// Open levels as they are now, and those on disk in the open folder or beside the library or one of those levels.
    /// Nothing if the designer cancelled.
    [[nodiscard]] std::optional<std::vector<User>> usersOf(const QString& library) const;
    /// As in "cave.json (3), town.json (12)".
    static QString describe(const std::vector<User>& users, const QString& library, const Reference& definition);

    /// Asks before a shared definition or field that is in use is removed. `tell` gets a note of what a renaming
    /// reaches.
    bool allow(const Document& document, const Level& before, const Level& after,
               const std::function<void(const QString&)>& tell) const;

private:
    QWidget* window_;
    Shelf& shelf_;
    std::function<QString()> folder_;
};

} // namespace triptych

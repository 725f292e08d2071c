#pragma once

#include "editor/document/open_file.h"

#include <list>
#include <set>

namespace triptych {

/// The open levels and the libraries that they use, kept in step. A change to a borrowed definition goes to its
/// library, and a change to a library goes to every level that uses it.
class Shelf : public QObject {
    Q_OBJECT

public:
    /// A library that is open already is not opened twice.
    std::shared_ptr<OpenFile> open(const LevelPtr& level, const QString& path, Digest digest);
    /// Opens it if need be. A library stays open, with or without a tab.
    Result<std::shared_ptr<OpenFile>> library(const LinkedFile& file);
    /// The level with its libraries as they are in the editor.
    LevelPtr inStep(const LevelPtr& level);
    /// Looks again for libraries that could not be read.
    void retry();
    /// A file has been renamed, and the links to it on disk have been mended.
    void follow(const QString& from, const QString& to);
    /// Levels and libraries.
    [[nodiscard]] std::vector<std::shared_ptr<OpenFile>> all() const;

Q_SIGNALS:
    /// It now has something to lose, so the designer should see it.
    void libraryModified(const std::shared_ptr<triptych::OpenFile>& library);
    void aboutToReload();

private:
    struct Library {
        std::shared_ptr<OpenFile> file;
        /// The paths by which levels have named it.
        std::set<std::string> names{};
    };

    void levelChanged(OpenFile& level, const Level& before, const Level& after);
    void libraryChanged(const Library& library, const Level& before, const Level& after);
    void lendTo(Level& level);

    std::list<Library> libraries_;
    std::vector<std::weak_ptr<OpenFile>> levels_;
    /// The document whose change is being passed on.
    const OpenFile* origin_ = nullptr;
};

} // namespace triptych

#include "editor/document/shelf.h"

#include "runtime/gl/qt_types.h"
#include "runtime/modes/modes.h"
#include "runtime/sim/level_file.h"
#include "runtime/sim/library.h"

#include <QScopedValueRollback>

namespace triptych {

std::shared_ptr<OpenFile> Shelf::open(const LevelPtr& level, const QString& path, Digest digest) {
    for (const Library& known : libraries_)
        if (level->isLibrary && known.file->document.path() == realPath(path))
            return known.file;
    auto file = std::make_shared<OpenFile>(inStep(level), path, digest);
    Document& document = file->document;
    if (!level->isLibrary) {
        std::erase_if(levels_, [](const std::weak_ptr<OpenFile>& other) { return other.expired(); });
        levels_.push_back(file);
        file->prepare = [this](const LevelPtr& read) { return inStep(read); };
        connect(&document, &Document::changed, this,
                [this, opened = file.get()](const LevelPtr& before, const LevelPtr& after) {
                    levelChanged(*opened, *before, *after);
                });
        return file;
    }
    const Library& added = libraries_.emplace_back(file);
    const auto tell = [this, &added] {
        if (added.file->document.modified())
            Q_EMIT libraryModified(added.file);
    };
    connect(&document, &Document::changed, this,
            [this, &added](const LevelPtr& before, const LevelPtr& after) { libraryChanged(added, *before, *after); });
    // Queued, since a reload is a change until it is marked as saved.
    connect(&document, &Document::changed, this, tell, Qt::QueuedConnection);
    connect(&document, &Document::saved, this, tell, Qt::QueuedConnection);
    connect(file.get(), &OpenFile::aboutToReload, this, &Shelf::aboutToReload);
    return file;
}

Result<std::shared_ptr<OpenFile>> Shelf::library(const LinkedFile& file) {
    const QString path = realPath(toQt(file.path));
    for (Library& known : libraries_) {
        if (known.file->document.path() == path) {
            known.names.insert(file.path);
            return known.file;
        }
    }
    const Result<std::string> text = readFile(path);
    Result<LevelPtr> read = text ? readLevel(*text, folderOf(path), allModes()) : fail(text.error());
    if (read && !(*read)->isLibrary)
        read = fail(triptych::tr("this is a level, not a library"));
    if (!read)
        return failIn(file.path, read.error());
    std::shared_ptr<OpenFile> opened = open(*read, path, digestOf(*text));
    libraries_.back().names.insert(file.path);
    return opened;
}

void Shelf::lendTo(Level& level) {
    borrow(level, [this](const LinkedFile& file) {
        return library(file).transform([](const std::shared_ptr<OpenFile>& found) { return found->document.level(); });
    });
}

LevelPtr Shelf::inStep(const LevelPtr& level) {
    if (level->libraries.empty())
        return level;
    const std::shared_ptr<Level> copy = level->clone();
    lendTo(*copy);
    return copy;
}

std::vector<std::shared_ptr<OpenFile>> Shelf::all() const {
    std::vector<std::shared_ptr<OpenFile>> files;
    std::ranges::transform(libraries_, std::back_inserter(files), &Library::file);
    for (const std::weak_ptr<OpenFile>& level : levels_)
        if (!level.expired())
            files.push_back(level.lock());
    return files;
}

void Shelf::retry() {
    const auto mended = [this](const LibraryLink& link) { return !link.failure.empty() && library(link.file); };
    for (const std::shared_ptr<OpenFile>& file : all()) {
        const QScopedValueRollback<const OpenFile*> passing(origin_, file.get());
        if (std::ranges::any_of(file->document.level()->libraries, mended))
            file->document.rebase([this](Level& level) { lendTo(level); });
    }
}

void Shelf::follow(const QString& from, const QString& to) {
    for (Library& known : libraries_)
        if (known.file->document.path() == from)
            known.names.insert(to.toStdString());
    for (const std::shared_ptr<OpenFile>& file : all()) {
        const QScopedValueRollback<const OpenFile*> passing(origin_, file.get());
        if (file->document.path() == from)
            file->follow(to);
        file->document.rebase([&](Level& level) {
            changeFiles(level.type(), level.record(),
                        [&](const std::string& path) { return path == from.toStdString() ? to.toStdString() : path; });
        });
    }
}

void Shelf::levelChanged(OpenFile& level, const Level& before, const Level& after) {
    if (origin_ || after.libraries.empty() || sameDefinitions(before, after))
        return;
    const QScopedValueRollback<const OpenFile*> passing(origin_, &level);
    const Document::Step step = level.document.steps()[toIndex(level.document.position())];
    for (const LibraryLink& link : after.libraries) {
        const Result<std::shared_ptr<OpenFile>> lender = link.failure.empty() ? library(link.file) : fail(Error{});
        if (!lender)
            continue;
        Document& shared = (*lender)->document;
        const std::shared_ptr<Level> changed = shared.level()->clone();
        handOver(before, after, link.file, *changed);
        // So that undoing an edit in the level leaves the library unmodified too.
        if (shared.canUndo() && changed->sameAs(*shared.steps()[toIndex(shared.position() - 1)].level))
            shared.undo();
        else
            shared.replace(level.document.canRedo() ? tr("Undo in %1").arg(level.document.title()) : step.text, changed,
                           step.gesture);
    }
}

void Shelf::libraryChanged(const Library& library, const Level& before, const Level& after) {
    const OpenFile* source = origin_;
    const QScopedValueRollback<const OpenFile*> passing(origin_, library.file.get());
    for (const std::shared_ptr<OpenFile>& file : all()) {
        if (file.get() == source || file->document.level()->isLibrary)
            continue;
        file->document.rebase([&](Level& level) {
            for (const std::string& name : library.names)
                if (&level.mode() == &after.mode())
                    takeOver(before, after, {name}, level);
        });
    }
}

} // namespace triptych

#include "editor/document/open_file.h"

#include "editor/document/background.h"
#include "editor/document/files.h"
#include "runtime/modes/modes.h"
#include "runtime/sim/level_file.h"
#include "runtime/sim/level_merge.h"
#include "runtime/sim/library.h"

#include <QFileInfo>
#include <QFutureWatcher>
#include <QGuiApplication>

namespace triptych {
namespace {

/// None if it was cancelled. `expected` is None if whatever is there may be replaced.
Result<Digest> writeUnlessChanged(const Level& level, const QString& path, Digest expected,
                                  const Cancellation& cancellation) {
    const Result<std::string> text = textOfLevel(level, path);
    if (!text)
        return fail(text.error());
    if (expected != Digest::None && QFileInfo::exists(path) && readFile(path).transform(digestOf) != expected)
        return failIn(path.toStdString(),
                      {tr("another program has changed the file; choose above the level which version to keep")});
    if (cancellation.requested())
        return Digest::None;
    return writeFile(path, *text).transform([&] { return digestOf(*text); });
}

} // namespace

OpenFile::OpenFile(LevelPtr level, const QString& path, Digest digest)
    : document(std::move(level), path), digest_(digest), journal_([this](const Result<>& written) {
          QMetaObject::invokeMethod(this, [this, written] {
              journalling_ = written;
              Q_EMIT standingChanged();
          });
      }) {
    constexpr int timeToFinishWriting = 150;
    lull_.setSingleShot(true);
    lull_.setInterval(timeToFinishWriting);
    connect(&lull_, &QTimer::timeout, this, &OpenFile::look);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &lull_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!watcher_.files().contains(document.path()))
            lull_.start();
    });
    connect(&document, &Document::changed, this, &OpenFile::journal);
    connect(&document, &Document::saved, this, &OpenFile::journal);
    // The file may have changed after it was read and before it was watched.
    if (!path.isEmpty())
        lull_.start();
}

void OpenFile::journal() {
    journal_.note({document.modified() ? document.level() : nullptr, document.path(), importedFrom, digest_});
}

void OpenFile::watch() {
    // Anew each time, because the watcher forgets a file that is replaced. The folder tells when one comes back.
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    QString folder = QFileInfo(document.path()).path();
    while (!QFileInfo::exists(folder) && QFileInfo(folder).path() != folder)
        folder = QFileInfo(folder).path();
    watcher_.addPaths({document.path(), folder});
}

OpenFile::OnDisk OpenFile::readFromDisk(const QString& path, Digest known) {
    const Result<std::string> text = readFile(path);
    if (!text)
        return {Digest::None, fail(text.error())};
    const Digest digest = digestOf(*text);
    return {digest, digest == known ? LevelPtr() : readLevel(*text, folderOf(path), allModes())};
}

void OpenFile::look() {
    if (saving_)
        return;
    watch();
    auto* reading = new QFutureWatcher<OnDisk>(this);
    connect(reading, &QFutureWatcherBase::finished, this, [this, reading, visit = ++visit_] {
        reading->deleteLater();
        // A dialog may be working on the level as it was.
        if (visit == visit_ && QGuiApplication::modalWindow() && reading->result().digest != digest_)
            lull_.start();
        else if (visit == visit_)
            consider(reading->result());
    });
    reading->setFuture(inBackground(readFromDisk, document.path(), digest_));
}

void OpenFile::consider(const OnDisk& found) {
    theirs_ = found;
    const Level& saved = *document.savedLevel();
    if (const LevelPtr level = found.level.value_or(nullptr);
        level && (&level->mode() != &saved.mode() || level->isLibrary != saved.isLibrary))
        theirs_.level = fail(triptych::tr("it now holds another kind of level"));
    if (!theirs_.level) {
        fault_ = {theirs_.level.error().cause, theirs_.level.error().place};
        setStanding(QFileInfo::exists(document.path()) ? Standing::Unreadable : Standing::Gone);
    } else if (!*theirs_.level || (baseKnown_ && prepare(*theirs_.level)->sameAs(*prepare(document.savedLevel())))) {
        digest_ = found.digest;
        setStanding(Standing::InStep);
    } else {
        Q_EMIT aboutToReload();
        document.edited() && !prepare(*theirs_.level)->sameAs(*document.level()) ? setStanding(Standing::Changed)
                                                                                 : takeTheirs();
    }
}

void OpenFile::setStanding(Standing standing) {
    standing_ = standing;
    if (standing == Standing::InStep) {
        theirs_ = {};
        baseKnown_ = true;
    }
    document.setFileLost(standing != Standing::InStep);
    Q_EMIT standingChanged();
}

void OpenFile::stepToTheirs() {
    digest_ = theirs_.digest;
    document.replace(tr("Reload from disk"), prepare(*theirs_.level));
    document.markSaved(document.level(), document.path());
}

void OpenFile::takeTheirs() {
    stepToTheirs();
    setStanding(Standing::InStep);
}

void OpenFile::keepMine() {
    const LevelPtr mine = document.level();
    if (standing_ != Standing::Changed) {
        digest_ = theirs_.digest;
        // No file holds it, so it stays unsaved even if the next save fails.
        document.markSaved(mine->clone(), document.path());
        return;
    }
    stepToTheirs();
    document.replace(tr("Keep my version"), mine);
    setStanding(Standing::InStep);
}

Result<> OpenFile::mergeBoth() {
    return mergeLevels(*withoutBorrowed(*document.savedLevel()), *withoutBorrowed(*document.level()), **theirs_.level)
        .transform([&](const LevelPtr& merged) {
            stepToTheirs();
            document.replace(tr("Merge both versions"), prepare(merged));
            setStanding(Standing::InStep);
        });
}

Result<bool> OpenFile::saveAs(const QString& path, const Waiter& wait) {
    const LevelPtr level = document.level();
    const Digest expected = realPath(path) == document.path() ? digest_ : Digest::None;
    Result<Digest> written;
    ++visit_;
    saving_ = true;
    wait([&](const Cancellation& cancellation) { written = writeUnlessChanged(*level, path, expected, cancellation); });
    saving_ = false;
    if (written && *written != Digest::None) {
        digest_ = *written;
        document.markSaved(level, path);
        setStanding(Standing::InStep);
    }
    if (!document.path().isEmpty())
        lull_.start();
    return written.transform([](Digest digest) { return digest != Digest::None; });
}

void OpenFile::discard() {
    // A library stays open for its levels, so it goes back to what its file holds. A level is simply forgotten.
    if (document.level()->isLibrary && standing_ == Standing::Changed)
        takeTheirs();
    else if (document.level()->isLibrary)
        document.replace(tr("Discard changes"), document.savedLevel());
    document.markSaved(document.level(), document.path());
}

void OpenFile::restore(const UnsavedWork& work, JournalFile from) {
    importedFrom = work.importedFrom;
    const OnDisk opened{digest_, document.savedLevel()};
    document.replace(tr("Recover unsaved changes"), prepare(work.level));
    if (opened.digest == Digest::None) {
        // No file holds it, so it is unsaved even as it stands.
        digest_ = work.digest;
        baseKnown_ = false;
        document.markSaved(document.level()->clone(), work.path);
    } else if (opened.digest != work.digest && document.edited()) {
        digest_ = work.digest;
        baseKnown_ = false;
        theirs_ = opened;
        setStanding(Standing::Changed);
    }
    document.modified() ? journal_.supersede(std::move(from)) : from.remove();
    journal();
}

void OpenFile::follow(const QString& renamedTo) {
    document.markSaved(document.savedLevel(), renamedTo);
    ++visit_;
    lull_.start();
}

} // namespace triptych

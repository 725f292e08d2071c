#include "editor/ui/project/folder_index.h"

#include "editor/document/background.h"
#include "editor/document/files.h"
#include "editor/document/folder.h"
#include "editor/ui/window/card.h"
#include "runtime/schema/path.h"

#include <QDateTime>
#include <QElapsedTimer>
#include <QFileInfo>

namespace triptych {
namespace {

using Entry = FolderIndex::Entry;

QString stampOf(const QStringList& files) {
    QString stamp;
    for (const QString& path : files) {
        const QFileInfo file(path);
        stamp +=
            file.exists() ? QString("%1 %2;").arg(file.size()).arg(file.metadataChangeTime().toMSecsSinceEpoch()) : ";";
    }
    return stamp;
}

Entry readEntry(EditorModes modes, const QString& path, double pixelRatio, const Cancellation& cancellation) {
    Entry entry{.path = path, .needs = {path}, .stamp = stampOf({path})};
    const std::optional<Result<LevelPtr>> found = loadIfOurs(path);
    entry.ours = found.has_value();
    if (found && !*found) {
        entry.problems = {toQt(Error{found->error().cause, found->error().place}.message())};
        entry.errors = 1;
    }
    if (!found || !*found)
        return entry;
    entry.level = **found;
    entry.leadsTo = linksOf(*entry.level);
    QStringList others;
    changeFiles(entry.level->type(), entry.level->clone()->record(), [&](const std::string& named) {
        others.append(toQt(named));
        return named;
    });
    others.removeDuplicates();
    entry.needs += others;
    entry.stamp += stampOf(others);
    for (const Problem& problem : checkLevelAndFiles(*entry.level, cancellation).problems) {
        entry.problems.append(toQt(problem.message));
        entry.errors += problem.severity == Severity::Error ? 1 : 0;
    }
    if (!entry.level->isLibrary)
        entry.picture = thumbnailOf(modes, entry.level, pixelRatio);
    return entry;
}

} // namespace

FolderIndex::FolderIndex(EditorModes modes, QString folder, double pixelRatio)
    : modes_(modes), folder_(std::move(folder)), pixelRatio_(pixelRatio) {
    lull_.setSingleShot(true);
    lull_.setInterval(200);
    connect(&lull_, &QTimer::timeout, this, &FolderIndex::start);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&watcher_, signal, &lull_, qOverload<>(&QTimer::start));
    connect(&running_, &QFutureWatcherBase::finished, this, [this] { take(running_.result()); });
}

FolderIndex::~FolderIndex() {
    cancellation_.request();
}

void FolderIndex::setWanted(bool wanted) {
    wanted_ = wanted;
    start();
}

void FolderIndex::start() {
    if (!wanted_)
        return;
    if (running_.isRunning()) {
        lull_.start();
        return;
    }
    running_.setFuture(inBackground(
        [modes = modes_, folder = folder_, ratio = pixelRatio_, known = known_, cancellation = cancellation_] {
            // In rounds, so that a large folder fills in as it is read.
            constexpr int roundMilliseconds = 700;
            const FolderListing listing = listFolder(folder, cancellation);
            Scan scan{{}, listing.folders, true};
            QElapsedTimer spent;
            spent.start();
            for (const QString& path : listing.jsonFiles) {
                const auto old = known.find(path);
                const bool stale = old == known.end() || stampOf(old->second.needs) != old->second.stamp;
                const bool later = stale && (spent.hasExpired(roundMilliseconds) || cancellation.requested());
                scan.complete = scan.complete && !later;
                if (later && old == known.end())
                    continue;
                const Entry& entry = scan.files[path] =
                    stale && !later ? readEntry(modes, path, ratio, cancellation) : old->second;
                if (entry.ours)
                    scan.watched.append(path);
            }
            return scan;
        }));
}

void FolderIndex::take(const Scan& scan) {
    const auto same = [](const auto& a, const auto& b) {
        return a.first == b.first && a.second.stamp == b.second.stamp;
    };
    const bool news = !std::ranges::equal(known_, scan.files, same) || (!ready_ && scan.complete);
    known_ = scan.files;
    ready_ = ready_ || scan.complete;
    watcher_.addPaths(scan.watched);
    if (!scan.complete)
        start();
    if (!news)
        return;
    entries_.clear();
    for (const auto& [path, entry] : known_)
        if (entry.ours)
            entries_.push_back(entry);
    Q_EMIT changed();
}

} // namespace triptych

#include "editor/document/folder.h"

#include "editor/document/files.h"
#include "runtime/gl/qt_types.h"
#include "runtime/modes/modes.h"
#include "runtime/sim/level_file.h"
#include "runtime/sim/library.h"
#include "runtime/sim/loading.h"

#include <QDir>

namespace triptych {

FolderListing listFolder(const QString& folder, const Cancellation& cancellation) {
    FolderListing listing{{}, {folder}};
    for (qsizetype next = 0; next < listing.folders.size() && !cancellation.requested(); ++next) {
        const QDir here(listing.folders[next]);
        for (const QFileInfo& entry : here.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
            if (entry.fileName() != "node_modules")
                listing.folders.append(entry.filePath());
        for (const QFileInfo& entry :
             here.exists(exportManifest) ? QFileInfoList() : here.entryInfoList({"*.json"}, QDir::Files))
            listing.jsonFiles.append(entry.filePath());
    }
    listing.jsonFiles.sort(Qt::CaseInsensitive);
    return listing;
}

std::optional<Result<LevelPtr>> loadIfOurs(const QString& path) {
    const Result<std::string> text = readFile(path);
    if (!text)
        return fail(text.error());
    // By its text, since a file that is damaged cannot be asked for its format.
    if (!QLatin1String(text->data(), std::ssize(*text)).contains(QLatin1String("\"triptych-l"), Qt::CaseInsensitive))
        return std::nullopt;
    const Result<Node> root = parseJson(*text);
    if (root && !hasFormat(*root, levelFormat) && !hasFormat(*root, libraryFormat))
        return std::nullopt;
    const Result<LevelPtr> level = root ? readLevel(*root, folderOf(path), allModes()) : fail(root.error());
    return level ? withLibraries(*level) : Result<LevelPtr>(failIn(path.toStdString(), level.error()));
}

QStringList linksOf(const Level& level) {
    QStringList links;
    const std::shared_ptr<Level> bare = standalone(level);
    changeFiles(bare->type(), bare->record(), [&](const std::string& path) {
        if (toQt(path).endsWith(".json", Qt::CaseInsensitive))
            links.append(realPath(toQt(path)));
        return path;
    });
    links.removeDuplicates();
    return links;
}

Result<QStringList> renameInFolder(const QString& folder, const QString& from, const QString& to) {
    std::vector<OutputFile> outputs;
    QStringList mended;
    for (const QString& path : listFolder(folder).jsonFiles) {
        const std::optional<Result<LevelPtr>> found = loadIfOurs(path);
        if (!found || !*found)
            continue;
        const std::shared_ptr<Level> level = withoutBorrowed(***found);
        const LevelPtr before = level->clone();
        changeFiles(level->type(), level->record(), [&](const std::string& named) {
            return toQt(named).endsWith(QFileInfo(from).fileName()) && realPath(toQt(named)) == from ? to.toStdString()
                                                                                                     : named;
        });
        if (level->sameAs(*before))
            continue;
        Result<std::string> text = textOfLevel(*level, path);
        if (!text)
            return fail(text.error());
        mended.append(path == from ? to : path);
        outputs.push_back({mended.back(), std::move(*text)});
    }
    if (QFile file(from); !file.rename(to))
        return failIn(to.toStdString(), {tr("cannot rename the file (%1)").arg(file.errorString().toStdString())});
    if (const Result<> written = writeFiles(outputs); !written) {
        QFile::rename(to, from);
        return fail(written.error());
    }
    return mended;
}

} // namespace triptych

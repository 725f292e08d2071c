#include "editor/document/exchange.h"

#include "editor/document/files.h"

#include <QDirIterator>
#include <QStringDecoder>

namespace triptych {

Result<Source> sourceOf(const QString& path, std::string_view bytes) {
    const QByteArray head = QByteArray(bytes.data(), std::min<qsizetype>(std::ssize(bytes), 256));
    const QString start =
        QStringDecoder(QStringConverter::encodingForData(head).value_or(QStringConverter::Utf8))(head);
    // A conflict marker is no XML.
    if (start.trimmed().startsWith('<') && !start.startsWith("<<"))
        return Source{path, QByteArray(bytes.data(), std::ssize(bytes)), {}};
    Result<Node> json = parseJson(bytes);
    if (!json)
        return failIn(path.toStdString(), json.error());
    return Source{path, {}, std::move(*json), digestOf(bytes)};
}

Result<Source> readSource(const QString& path) {
    return readFile(path).and_then([&](const std::string& bytes) { return sourceOf(path, bytes); });
}

Locator searchIn(const QStringList& folders) {
    return [folders](const QString& missing) {
        QStringList found;
        for (const QString& folder : folders)
            for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
                if (files.nextFileInfo().fileName().compare(QFileInfo(missing).fileName(), Qt::CaseInsensitive) == 0)
                    found.append(files.fileInfo().absoluteFilePath());
        // Of several, the one whose folders are named most alike.
        const auto sharedEnd = [&](const QString& path) {
            return std::mismatch(path.rbegin(), path.rend(), missing.rbegin(), missing.rend()).first - path.rbegin();
        };
        found.sort();
        return found.isEmpty() ? QString() : *std::ranges::max_element(found, {}, sharedEnd);
    };
}

} // namespace triptych

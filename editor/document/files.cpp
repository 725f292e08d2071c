#include "editor/document/files.h"

#include "runtime/gl/images.h"
#include "runtime/modes/modes.h"
#include "runtime/sim/level_file.h"

#include <QDir>
#include <QSaveFile>

namespace triptych {

Coverage coverageOf(const ImageFile& file) {
    const QImage image = loadImage(file).value_or(QImage());
    return {fromQt(image.size()), [image](IVec2 pixel) {
                return qAlpha(reinterpret_cast<const QRgb*>(image.constScanLine(pixel.y))[pixel.x]) >= 128;
            }};
}

Result<QByteArray> readFile(const QString& path) {
    QFile file(path);
    const auto refuse = [&](Text cause) { return failIn(path.toStdString(), {std::move(cause)}); };
    if (QFileInfo(path).isDir())
        return refuse(tr("this is a folder, not a file"));
    if (!file.open(QIODevice::ReadOnly))
        return refuse(tr("cannot read the file (%1)").arg(file.errorString().toStdString()));
    if (file.size() > qint64{limits::fileBytes})
        return refuse(tr("the file is larger than %1 MB").arg(limits::fileBytes >> 20));
    QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError)
        return refuse(tr("cannot read the file (%1)").arg(file.errorString().toStdString()));
    return bytes;
}

Result<> writeFile(const QString& path, std::string_view bytes) {
    QSaveFile file(path);
    const auto size = static_cast<qint64>(bytes.size());
    // Each step is checked, because commit() alone can report success after a short write.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes.data(), size) == size && file.flush() && file.commit())
        return {};
    return failIn(path.toStdString(), {tr("cannot write the file (%1)").arg(file.errorString().toStdString())});
}

std::string folderOf(const QString& path) {
    const QFileInfo file(path);
    const QDir folder = (file.isSymLink() ? QFileInfo(file.symLinkTarget()) : file).absoluteDir();
    return (folder.exists() ? folder.canonicalPath() : folder.path()).toStdString();
}

Result<LevelPtr> loadLevel(const QString& path) {
    // Two steps, so that the text is freed before the level is built.
    const Result<Node> root = readFile(path).and_then([](const QByteArray& bytes) { return parseJson(viewOf(bytes)); });
    const Result<LevelPtr> level = root ? readLevel(*root, folderOf(path), allModes()) : fail(root.error());
    return level ? level : failIn(path.toStdString(), level.error());
}

Result<> saveLevel(const Level& level, const QString& path) {
    // A file that could not be opened again must not replace one that can.
    Result<> fits;
    forEachRecord(level.type(), level.record(), [&](const TypeInfo& type, const void* record, const Path& where) {
        for (const Field& field : type.fields)
            if (const int count = field.type->kind == Kind::List ? field.type->size(field.of(record)) : 0;
                count > field.maxItems)
                fits = failIn(path.toStdString(),
                              {tr("this list has %1 items; the limit is %2").arg(count).arg(field.maxItems),
                               (where / field.key).text()});
    });
    if (!fits)
        return fits;
    const std::string text = writeLevel(level, folderOf(path));
    if (text.size() > limits::fileBytes)
        return failIn(path.toStdString(), {tr("the file would be larger than %1 MB").arg(limits::fileBytes >> 20)});
    return writeFile(path, text);
}

void relocateImages(Level& level, const QString& from, const QString& to) {
    const QDir oldFolder = QFileInfo(from).dir();
    const QDir newFolder = QFileInfo(to).dir();
    const LevelPtr before = level.clone();
    forEachRecord(before->type(), before->record(), [&](const TypeInfo& type, const void* record, const Path& path) {
        for (const Field& field : type.fields) {
            const auto* image =
                field.type->kind == Kind::Image ? static_cast<const ImageFile*>(field.of(record)) : nullptr;
            if (!image || image->path.empty() || image->builtin())
                continue;
            const QString old = toQt(image->path);
            const QString moved = old == from ? to : newFolder.filePath(oldFolder.relativeFilePath(old));
            if (old == from || (!QFileInfo::exists(old) && QFileInfo(moved).isFile()))
                *static_cast<ImageFile*>((path / field.key).edit(level.type(), level.record())) = imageFileAt(moved);
        }
    });
}

Findings checkLevelAndFiles(const Level& level, const Cancellation& cancellation) {
    Problems problems;
    QStringList imageFiles;
    forEachRecord(level.type(), level.record(), [&](const TypeInfo& type, const void* record, const Path& path) {
        for (const Field& field : type.fields) {
            if (field.type->kind == Kind::File)
                if (const std::string& linked = static_cast<const LinkedFile*>(field.of(record))->path;
                    !linked.empty() && !QFileInfo(toQt(linked)).isFile())
                    problems.push_back({Severity::Error, (path / field.key).text(),
                                        tr("%1: there is no such file").arg(linked),
                                        Place{scalarOf<Id>(type, record, "id").value_or(Id{})}});
            if (field.type->kind != Kind::Image)
                continue;
            const auto& file = *static_cast<const ImageFile*>(field.of(record));
            if (file.path.empty() && field.mayBeEmpty)
                continue;
            if (QFileInfo::exists(toQt(file.path)))
                imageFiles.append(toQt(file.path));
            if (const Result<QImage> image = loadImage(file); !image)
                problems.push_back({Severity::Error, (path / field.key).text(), Text::verbatim(image.error().message()),
                                    Place{scalarOf<Id>(type, record, "id").value_or(Id{})}, std::nullopt,
                                    file.builtin() ? "" : file.path});
        }
    });
    std::ranges::move(checkLevel(level, cancellation), std::back_inserter(problems));
    level.mode().checkArt(level, coverageOf, problems);
    return {std::move(problems), imageFiles};
}

} // namespace triptych

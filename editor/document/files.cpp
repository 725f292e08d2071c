#include "editor/document/files.h"

#include "editor/document/samples.h"
#include "runtime/gl/images.h"
#include "runtime/modes/modes.h"
#include "runtime/sim/level_file.h"
#include "runtime/sim/library.h"
#include "runtime/sim/loading.h"

#include <QDir>

#include <format>

namespace triptych {

Coverage coverageOf(const ImageFile& file) {
    const QImage image = loadImage(file).value_or(QImage());
    return {fromQt(image.size()), [image](IVec2 pixel) {
                return qAlpha(reinterpret_cast<const QRgb*>(image.constScanLine(pixel.y))[pixel.x]) >= 128;
            }};
}

Result<LevelPtr> loadLevel(const QString& path) {
    if (isSample(path))
        return readFile(path).and_then(
            [&](const std::string& text) { return readLevel(text, folderOf(path), allModes()); });
    return loadLevelFile(path.toStdString(), allModes());
}

Result<std::string> textOfLevel(const Level& level, const QString& path, const std::optional<std::string>& folder) {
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
        return fail(fits.error());
    std::string text = writeLevel(level, folder.value_or(folderOf(path)));
    if (text.size() > limits::fileBytes)
        return failIn(path.toStdString(), {tr("the file would be larger than %1 MB").arg(limits::fileBytes >> 20)});
    return text;
}

Result<> saveLevel(const Level& level, const QString& path) {
    return textOfLevel(level, path).and_then([&](const std::string& text) { return writeFile(path, text); });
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

/// In memory a list also holds what is borrowed, so its indices are not those of the file.
static void placeInFiles(const Level& level, Problems& problems) {
    if (level.libraries.empty())
        return;
    std::map<std::string, std::string> places;
    std::map<std::string_view, std::pair<int, int>> counts;
    for (const Reference& definition : definitionsOf(level)) {
        auto& [all, own] = counts[definition.list];
        const LibraryLink* lender = lenderOf(level, definition);
        places[itemPath(definition.list, all++)] =
            lender ? std::format("{}: {}.{}", QFileInfo(toQt(lender->file.path)).fileName().toStdString(),
                                 definition.list, definition.id.text)
                   : itemPath(definition.list, own++);
    }
    for (Problem& problem : problems)
        if (const auto found = places.find(problem.where.substr(0, problem.where.find(']') + 1)); found != places.end())
            problem.where.replace(0, found->first.size(), found->second);
}

Findings checkLevelAndFiles(const Level& level, const Cancellation& cancellation) {
    Problems problems;
    QStringList imageFiles;
    forEachRecord(level.type(), level.record(), [&](const TypeInfo& type, const void* record, const Path& path) {
        for (const Field& field : type.fields) {
            // A library reports its own failure, and an export need not have been made on this computer.
            if (field.type->kind == Kind::File && &type != &typeOf<LibraryLink>() && &type != &typeOf<ExportTarget>())
                if (const std::string& linked = static_cast<const LinkedFile*>(field.of(record))->path;
                    !linked.empty() && !QFileInfo(toQt(linked)).isFile())
                    problems.push_back({Severity::Error, (path / field.key).text(),
                                        tr("%1: there is no such file").arg(linked), Place{idOf(type, record)}});
            if (field.type->kind != Kind::Image)
                continue;
            const auto& file = *static_cast<const ImageFile*>(field.of(record));
            if (file.path.empty() && field.mayBeEmpty)
                continue;
            if (QFileInfo::exists(toQt(file.path)))
                imageFiles.append(toQt(file.path));
            if (const Result<QImage> image = loadImage(file); !image)
                problems.push_back({Severity::Error, (path / field.key).text(), Text::verbatim(image.error().message()),
                                    Place{idOf(type, record)}, std::nullopt, file.builtin() ? "" : file.path});
        }
    });
    std::ranges::move(checkLevel(level, cancellation), std::back_inserter(problems));
    level.mode().checkArt(level, coverageOf, problems);
    placeInFiles(level, problems);
    return {std::move(problems), imageFiles};
}

} // namespace triptych

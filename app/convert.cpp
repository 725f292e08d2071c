#include "app/command.h"
#include "editor/document/files.h"
#include "editor/modes/editor_modes.h"
#include "editor/ui/opening.h"
#include "runtime/sim/level_file.h"
#include "runtime/sim/library.h"

#include <QFileInfo>

namespace triptych::app {
namespace {

Result<> write(const Level& level, const QString& out, const QString& compression) {
    const QString suffix = QFileInfo(out).suffix().toLower();
    if (suffix == "json" && compression.isEmpty())
        return saveLevel(level, out);
    const Exchange* exchange = level.isLibrary ? nullptr : modeOf(allEditorModes(), level).exchange;
    QStringList suffixes{".json"};
    QStringList compressions;
    for (const Exchange::Format& format : exchange ? exchange->formats() : std::vector<Exchange::Format>()) {
        if (format.suffix == suffix && format.compression == compression)
            return exchange->write(level, out, format).transform([&](const Report& report) { tellOf(report, out); });
        suffixes.append('.' + format.suffix);
        if (format.suffix == suffix && !format.compression.isEmpty())
            compressions.append(format.compression);
    }
    suffixes.removeDuplicates();
    return failIn(out.toStdString(),
                  {!suffixes.contains('.' + suffix)
                       ? tr("the name of the output must end in %1").arg(suffixes.join(", ").toStdString())
                   : compressions.isEmpty()
                       ? tr("this kind of file is never compressed")
                       : tr("--compress must be one of %1").arg(compressions.join(", ").toStdString())});
}

/// The output would leave such a setting out.
Result<> refuseToChangeBorrowed(const Level& before, const Level& after) {
    for (const Reference& definition : definitionsOf(before)) {
        const LibraryLink* lender = lenderOf(before, definition);
        const void* now = lender ? definition.find(after.type(), after.record()) : nullptr;
        if (now && !before.type()
                        .field(definition.list)
                        ->type->item->equal(definition.find(before.type(), before.record()), now))
            return fail(
                tr("\"%1\" is in the library %2; change it there").arg(definition.id.text).arg(lender->file.path),
                "--set");
    }
    return {};
}

Result<Exit> convert(const Arguments& arguments) {
    const QString in = arguments.operand(0);
    const QString out = arguments.operand(1);
    const Result<Opened> opened = openLevel(allEditorModes(), in, searchIn(arguments.all("find")));
    if (!opened)
        return fail(opened.error());
    if (opened->import && QFileInfo(in) == QFileInfo(out))
        return failIn(out.toStdString(), {tr("this is the map that was imported, and it is never overwritten")});
    if (opened->import)
        tellOf(*opened->import, in);
    return withSettings(*opened->level, arguments.texts("set"), folderOf(out))
        .and_then([&](const LevelPtr& level) {
            return refuseToChangeBorrowed(*opened->level, *level).transform([&] { return level; });
        })
        .and_then([&](const LevelPtr& level) { return write(*level, out, arguments.text("compress").toLower()); })
        .transform([&] { return opened->missingFiles.isEmpty() ? Exit::Fine : Exit::Faulty; });
}

} // namespace

Command convertCommand() {
    return {"convert",
            "IN OUT",
            tr("Read a level or a Tiled map, and write it as .json, .tmx or .tmj."),
            2,
            2,
            {setOption(),
             option("find", tr("Look in this folder for images and tilesets that a Tiled map misses. May be repeated."),
                    "FOLDER"),
             option("compress", tr("Compress a Tiled map's layers with zlib, gzip or zstd."), "METHOD")},
            convert};
}

} // namespace triptych::app

#include "editor/document/files.h"
#include "tests/bench/bench.h"
#include "tests/bench/hills.h"
#include "tests/bench/programs.h"
#include "tests/bench/tiled_window.h"
#include "tests/bench/window.h"

#include <QDateTime>
#include <QProcess>

namespace triptych::bench {
namespace {

QString savedHills(const Level& level) {
    QString path = scratchFile("hills.json");
    required(saveLevel(level, path));
    return path;
}

void isoConvert() {
    const QString out = scratchFile("out.json");
    for (const auto& level : {hills(1024), hills(2048)})
        for (const bool zlib : {false, true})
            comparePrograms("iso: `convert`, " + QString::number(level->width) + "²",
                            {"convert", savedHills(*level), out}, zlib ? "Tiled, zlib layers" : "Tiled, plain JSON",
                            {"tiled", "--export-map", "json", writeForTiled(*level, zlib), out},
                            level->width > 1024 && !zlib ? 1 : 3);
}

void isoImport() {
    const auto level = hills(1024);
    for (const bool zlib : {false, true}) {
        const QString map = writeForTiled(*level, zlib);
        comparePrograms(zlib ? "iso: import of 1024², zlib layers" : "iso: import of 1024², plain JSON",
                        {"convert", map, scratchFile("out.json")}, "Tiled loads and saves it",
                        {"tiled", "--export-map", "json", map, scratchFile("out.tmj")});
    }
}

void isoRender() {
    const auto level = hills(256);
    const QString out = scratchFile("out.png");
    comparePrograms("iso: `render --scale 0.25`, 256²", {"render", savedHills(*level), out, "--scale", "0.25"},
                    "tmxrasterizer", {"tmxrasterizer", "--scale", "0.25", writeForTiled(*level, true), out});
}

void isoStart() {
    const auto level = hills(1024);
    const QString path = savedHills(*level);
    const QString map = writeForTiled(*level, true);
    const Trial ours = [&] {
        const qint64 start = QDateTime::currentMSecsSinceEpoch();
        QProcess editor;
        editor.start(QCoreApplication::applicationFilePath(), {firstFrameOption, path});
        if (!editor.waitForFinished() || editor.exitCode() != 0)
            throw std::runtime_error("the editor did not show the level");
        return static_cast<double>(editor.readAllStandardOutput().toLongLong() - start);
    };
    compare(
        "iso: start, open 1024², first whole frame", ours, "Tiled, zlib layers", [&] { return tiledFirstFrame(map); },
        5);
}

TRIPTYCH_BENCH("iso-start", isoStart)
TRIPTYCH_BENCH("iso-convert", isoConvert)
TRIPTYCH_BENCH("iso-import", isoImport)
TRIPTYCH_BENCH("iso-render", isoRender)

} // namespace
} // namespace triptych::bench

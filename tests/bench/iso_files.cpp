#include "editor/document/files.h"
#include "tests/bench/bench.h"
#include "tests/bench/hills.h"
#include "tests/bench/programs.h"

namespace triptych::bench {
namespace {

QString savedHills(const Level& level) {
    QString path = scratchFile("hills.json");
    required(saveLevel(level, path));
    return path;
}

void isoConvert() {
    const auto level = hills(1024);
    const QString out = scratchFile("out.json");
    for (const bool zlib : {false, true})
        comparePrograms("iso: `convert`, 1024²", {"convert", savedHills(*level), out},
                        zlib ? "Tiled, zlib layers" : "Tiled, plain JSON",
                        {"tiled", "--export-map", "json", writeForTiled(*level, zlib), out});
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

TRIPTYCH_BENCH("iso-convert", isoConvert)
TRIPTYCH_BENCH("iso-import", isoImport)
TRIPTYCH_BENCH("iso-render", isoRender)

} // namespace
} // namespace triptych::bench

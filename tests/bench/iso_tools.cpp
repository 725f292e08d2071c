#include "editor/document/document.h"
#include "runtime/modes/iso/builtin.h"
#include "runtime/modes/iso/clip.h"
#include "runtime/modes/iso/painting.h"
#include "runtime/modes/iso/picture/picture.h"
#include "runtime/modes/iso/transform.h"
#include "runtime/sim/level_file.h"
#include "tests/bench/bench.h"
#include "tests/bench/hills.h"

namespace triptych::bench {
namespace {

using iso::IsoLevel;

/// A pause that is longer than this is felt.
double noticeablePause() {
    return 100;
}

/// An edit of the whole of a large map and its undo, with the picture told of each.
void timeEdit(const QString& work, const std::function<void(IsoLevel&)>& change) {
    Document document(hills(2048));
    iso::IsoPicture picture(document.level());
    const auto editAndUndo = [&] {
        document.edit<IsoLevel>(work, {}, change);
        picture.show(document.level());
        document.undo();
        picture.show(document.level());
    };
    compare(QString("iso: %1 and undo, 2048²").arg(work), timed(editAndUndo), "a pause that is felt", noticeablePause,
            5);
}

void isoTools() {
    const iso::Paint sand{{.tiles = {{IVec2(0), {"meadow"}, iso::meadow::sand}}}};
    timeEdit("fill",
             [&](IsoLevel& level) { iso::paint(level, iso::groundLayer, Region(level.cells()), sand, IVec2(0), {}); });
    timeEdit("fill with a terrain", [](IsoLevel& level) {
        iso::paint(level, iso::groundLayer, Region(level.cells()), {{}, iso::TerrainRef{{"meadow"}, {"land"}}},
                   IVec2(0), {});
    });
    timeEdit("copy all, paste",
             [](IsoLevel& level) { iso::paste(level, iso::copyOf(level, {Region(level.cells())}).content, IVec2(1)); });
    timeEdit("rotate", [](IsoLevel& level) { iso::turnMap(level, iso::Turn::Right); });

    const LevelPtr island = required(starterLevel(IsoLevel().mode(), {"width=256", "height=256"}));
    const iso::World world(island);
    compare("iso: all that the player can reach, 256², in the background",
            timed([&] { iso::reachFrom({world, iso::spawn(world)}); }), "a pause that is felt", noticeablePause, 5);
}

TRIPTYCH_BENCH("iso-tools", isoTools)

} // namespace
} // namespace triptych::bench

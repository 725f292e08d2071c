#include "editor/document/document.h"
#include "runtime/modes/iso/picture/picture.h"
#include "runtime/modes/iso/sculpting.h"
#include "runtime/sim/playtest.h"
#include "tests/bench/bench.h"
#include "tests/bench/hills.h"
#include "tests/bench/screen.h"

namespace triptych::bench {
namespace {

void composeAll(Picture& picture, const View& view) {
    for (bool done = false; !done;) {
        DrawList list(view);
        done = picture.drawLevel(list);
    }
}

void isoFrames() {
    const LevelPtr level = hills(2048);
    iso::IsoPicture picture(level);
    const Rect bounds = picture.bounds();
    Screen screen;
    const auto editing = [&](const QString& work, double zoom, Vec2 pan) {
        Camera camera{bounds.centre(), zoom};
        composeAll(picture, screen.viewWith(camera));
        screen.compareWithEmpty(work, [&](DrawList& list) {
            camera.centre += pan / zoom;
            list.setCamera(camera);
            picture.drawLevel(list);
        });
    };
    const double fit = screen.width() / bounds.size().x;
    editing("iso: frame at 100%, editing", 1, Vec2(0));
    editing("iso: frame at 25%, panning 60 px a frame", 0.25, {48, 36});
    editing("iso: frame with all of 2048² in view", fit, Vec2(0));

    const Trial firstSight = timed([&] {
        iso::IsoPicture fresh(level);
        for (bool done = false; !done;)
            screen.present([&](DrawList& list) {
                list.setCamera({bounds.centre(), fit});
                done = fresh.drawLevel(list);
            });
    });
    compare("iso: all of 2048² composed and shown", firstSight, "empty frame", timed([&] { screen.present({}); }), 5);

    BotRun run(level, Seed{});
    run.playTo(1);
    screen.compareWithEmpty("iso: frame in play", [&](DrawList& list) {
        run.playTo(run.game().ticks() + 2);
        picture.drawGame(list, run.game(), 1);
    });
}

/// Raises 3 × 3 cells and takes that back, with the pages in view brought up to date after each.
Trial dabAndUndo(int side) {
    const auto document = std::make_shared<Document>(hills(side));
    const auto picture = std::make_shared<iso::IsoPicture>(document->level());
    const IRect brush = IRect::at(IVec2(30), IVec2(3));
    const View view{{picture->scene().projection().toPicture(brush.min), 1}, {1920, 1080}};
    composeAll(*picture, view);
    return timed([=] {
        document->edit<iso::IsoLevel>("Raise", {}, [&](iso::IsoLevel& level) {
            iso::reshape(level, Region(brush), [](IVec2 /*cell*/, int height) { return height + 1; });
        });
        picture->show(document->level());
        composeAll(*picture, view);
        document->undo();
        picture->show(document->level());
        composeAll(*picture, view);
    });
}

void isoEdit() {
    compare("iso: brush dab and undo, 4096²", dabAndUndo(4096), "the same on 64²", dabAndUndo(64), 101);
}

void isoBot() {
    compareBotWithRealTime("iso: bot crosses a quarter of 256²", hills(256));
}

TRIPTYCH_BENCH("iso-frames", isoFrames)
TRIPTYCH_BENCH("iso-edit", isoEdit)
TRIPTYCH_BENCH("iso-bot", isoBot)

} // namespace
} // namespace triptych::bench

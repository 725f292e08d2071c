#include "editor/document/document.h"
#include "runtime/core/random.h"
#include "runtime/modes/iso/picture/picture.h"
#include "runtime/modes/iso/sculpting.h"
#include "runtime/sim/playtest.h"
#include "tests/bench/bench.h"
#include "tests/bench/hills.h"
#include "tests/bench/screen.h"
#include "tests/bench/tiled_window.h"
#include "tests/bench/window.h"
#include "tests/support/heap.h"

#include <QTest>

#include <ctime>
#include <ranges>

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

void isoFramesAgainstTiled() {
    for (const int side : {1024, 2048}) {
        const auto level = hills(side);
        std::vector<std::pair<QString, TiledView>> views{
            {"with all of " + QString::number(side) + "² in view", {0, 0, 2}}};
        if (side == 1024)
            views.append_range(decltype(views){{"at 25%, panning", {0.25, 60, 10}}, {"at 100%", {1, 0, 40}}});
        const std::vector<double> theirs =
            tiledFrames(writeForTiled(*level, true), views | std::views::values | std::ranges::to<std::vector>());
        iso::IsoPicture picture(level);
        Screen screen;
        for (std::size_t index = 0; const auto& [name, view] : views) {
            Camera camera{picture.bounds().centre(),
                          view.zoom > 0 ? view.zoom : screen.width() / picture.bounds().size().x};
            composeAll(picture, screen.viewWith(camera));
            std::vector<double> ours(41);
            std::ranges::generate(ours, timed([&] {
                                      screen.present([&](DrawList& list) {
                                          camera.centre.x += view.pan / camera.zoom;
                                          list.setCamera(camera);
                                          picture.drawLevel(list);
                                      });
                                  }));
            // The mean, as Tiled's is, so that frames which compose new pages count.
            row("iso: frame " + name, std::ranges::fold_left(ours, 0.0, std::plus()) / countOf(ours), "Tiled's repaint",
                theirs[index++]);
        }
    }
}

/// A click with the tool that raises ground, and its undo, in the editor's window at 100%.
double dabAndUndo(int side) {
    Window editor(*hills(side));
    editor.run("actualSize");
    editor.run("tool.raise");
    editor.window.viewport().minimap().setWanted(false);
    editor.settle();
    const QPoint middle = editor.window.viewport().rect().center();
    std::vector<double> costs;
    for (int round = 0; round < 41; ++round) {
        costs.push_back(timed([&] {
            editor.longestStall([&] { editor.stroke(middle, middle); });
            if (!editor.tab().document.canUndo())
                throw std::runtime_error("the dab changed nothing");
            editor.longestStall([&] { editor.run("undo"); });
        })());
        // Long enough, now and then, for the checks and the journal to be at work during the next.
        QTest::qWait(round % 4 == 0 ? 160 : 0);
    }
    editor.window.viewport().minimap().setWanted(true);
    return median(costs);
}

void isoEdit() {
    row("iso: brush dab and undo with their frames, 4096²", dabAndUndo(4096), "the same on 64²", dabAndUndo(64));

    Document document(hills(2048));
    Random random({1});
    const std::int64_t before = test::heapInUse();
    for (int stroke = 0; stroke < 1000; ++stroke) {
        const int x = random.below(1980);
        const IVec2 start(x, random.below(1980));
        const Gesture gesture = Gesture::begin();
        for (int dab = 0; dab < 20; ++dab)
            document.edit<iso::IsoLevel>("Raise", gesture, [&](iso::IsoLevel& level) {
                iso::reshape(level, Region(IRect::at(start + dab * IVec2(3, 2), IVec2(5))),
                             [](IVec2 /*cell*/, int height) { return height + 1; });
            });
    }
    row("iso: 1,000 undo steps of strokes 70 cells long, 2048²", static_cast<double>(test::heapInUse() - before) / 1e6,
        "the aim", 100, "MB");
}

void idle() {
    Window editor(*hills(1024));
    QEventLoop loop;
    const auto wait = [&](int milliseconds) {
        QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
        loop.exec();
    };
    wait(2000);
    const std::clock_t before = std::clock();
    wait(5000);
    row("Processor time of an idle editor", 1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC,
        "real time", 5000);
}

void isoBot() {
    compareBotWithRealTime("iso: bot crosses a quarter of 256²", hills(256));
}

TRIPTYCH_BENCH("iso-frames", isoFrames)
TRIPTYCH_BENCH("iso-frames-tiled", isoFramesAgainstTiled)
TRIPTYCH_BENCH("idle", idle)
TRIPTYCH_BENCH("iso-edit", isoEdit)
TRIPTYCH_BENCH("iso-bot", isoBot)

} // namespace
} // namespace triptych::bench

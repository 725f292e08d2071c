#include "editor/document/files.h"
#include "runtime/modes/iso/painting.h"
#include "runtime/sim/playtest.h"
#include "tests/picture/swatches.h"
#include "tests/runtime/iso_yard.h"

#include <QPainter>

namespace triptych::test {
namespace {

using namespace iso;

/// What the screen would show of the pages, which are the opaque batches.
QImage pagesOf(const DrawList& list) {
    QImage screen(roundToInt(list.view().size.x), roundToInt(list.view().size.y), QImage::Format_RGB32);
    screen.fill(toQt(list.background()));
    QPainter painter(&screen);
    std::size_t first = 0;
    for (const DrawList::Batch& batch : list.batches()) {
        const DrawList::Vertex& from = list.vertices()[first];
        const DrawList::Vertex& to = list.vertices()[first + 2];
        if (batch.opaque)
            painter.drawImage(QRectF(QPointF(from.x, from.y), QPointF(to.x, to.y)), batch.image);
        first += toIndex(batch.vertexCount);
    }
    return screen;
}

QImage editorView(IsoPicture& picture, const Camera& camera) {
    for (;;) {
        DrawList list(View{camera, {420, 300}});
        if (picture.drawLevel(list))
            return pagesOf(list);
    }
}

QImage playView(IsoPicture& picture, const Simulation& game) {
    DrawList list(View{{}, {580, 360}});
    picture.drawGame(list, game, 0.5);
    return pagesOf(list);
}

bool showsSameAsFresh(IsoPicture& picture, const Camera& camera) {
    IsoPicture fresh(picture.scene().world().snapshot());
    fresh.setAids(picture.aids());
    fresh.setSight(picture.scene().sight());
    return editorView(picture, camera) == editorView(fresh, camera);
}

void editNear(IsoLevel& level, IVec2 cell, Random& random) {
    const auto some = [&](int bound) { return static_cast<Grid::Value>(random.below(bound)); };
    const int object = random.below(level.objects.size());
    const std::vector<std::function<void()>> edits{
        [&] { level.elevation.set(cell, some(14)); },
        [&] { level.ground.set(cell, some(level.tiles.size() + 2)); },
        [&] { level.shapes.set(cell, some(Slope::lastCode + 1)); },
        [&] { erase(level, groundLayer, Region(IRect::at(cell, IVec2(1)))); },
        [&] { level.sides.set(cell, numberFor(level, SideMaterial{{1 + some(3), 4}})); },
        [&] { level.layers.edit(0).tiles.set(cell, some(level.tiles.size() + 1)); },
        [&] { level.layers.edit(0).tiles.set(cell, numberFor(level, TileRef{{"posts"}, {some(4), 0}})); },
        [&] { level.objects.edit(object).position = Vec2(cell) + random.unit(); },
        [&] { level.objects.remove(object); },
        [&] { level.layers.edit(0).followsGround = random.chance(0.5); },
        [&] { level.layers.edit(0).offset[some(2)] = some(60) - 30; },
        [&] { level.layers.edit(0).opacity = random.chance(0.5) ? 1 : 0.5; },
        [&] { level.water.level = some(5); },
        [&] { level.objectTypes.edit(0).footprint = IVec2(some(6)); },
        [&] { level.objects.edit(object).facing = static_cast<Facing>(some(4)); },
    };
    edits[toIndex(random.below(countOf(edits)))]();
}

} // namespace

class IsoPagesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editsLeaveNothingStale_data() {
        QTest::addColumn<QSize>("cell");
        QTest::addColumn<int>("step");
        QTest::newRow("usual") << QSize(64, 32) << 16;
        QTest::newRow("odd") << QSize(45, 23) << 7;
        QTest::newRow("steep") << QSize(24, 12) << 60;
    }
    void editsLeaveNothingStale() {
        QFETCH(QSize, cell);
        QFETCH(int, step);
        Swatches swatches(fromQt(cell), step, Cliffs::FromTileset);
        Random random(Seed{toIndex(step)});
        swatches.roughen(random, 40, true);
        swatches.level.look.shadeEdges = true;
        IsoPicture picture(swatches.level.clone());
        picture.setAids({.grid = true});
        const Vec2 centre = picture.scene().projection().toPicture({16, 16}, 2);
        for (int round = 0; round < 40; ++round) {
            for (const int lod : {0, 1, 3, 5, 6})
                QVERIFY2(showsSameAsFresh(picture, {centre, std::exp2(-lod)}),
                         qPrintable(QString("round %1, level %2").arg(round).arg(lod)));
            // The cells that stand for others far out are among these.
            editNear(swatches.level, round % 2 == 0 ? IVec2(16) : 13 + randomCell(random, IVec2(6)), random);
            picture.show(swatches.level.clone());
        }
    }

    void settingsRepaintWholePages() {
        Yard yard{"S1", ".G"};
        IsoPicture picture(yard.level.clone());
        QVERIFY(showsSameAsFresh(picture, {}));
        yard.level.look.background = Colour::rgb(0x804020);
        picture.show(yard.level.clone());
        QVERIFY(showsSameAsFresh(picture, {}));
        picture.setAids({.grid = true});
        QVERIFY(showsSameAsFresh(picture, {}));
    }

    void aidsLeaveNothingStale() {
        Yard yard{"S.1.4.", "..1.4.", "....4G"};
        IsoPicture picture(yard.level.clone());
        const auto reachNow = [&] {
            return std::make_shared<const Reach>(reachFrom({picture.scene().world(), spawn(picture.scene().world())}));
        };
        const std::vector<std::function<void()>> changes{
            [&] { picture.setAids({false, true}); },
            [&] { yard.level.elevation.set({0, 2}, 9); },
            [&] { picture.setSight({2}); },
            [&] { picture.setAids({false, false, reachNow()}); },
            [&] { yard.level.elevation.set({4, 1}, 1); },
            [&] { picture.setAids({false, false, reachNow()}); },
            [&] { picture.setSight({}); },
        };
        for (const auto& change : changes) {
            const QImage before = editorView(picture, {});
            change();
            picture.show(yard.level.clone());
            QVERIFY(editorView(picture, {}) != before);
            QVERIFY(showsSameAsFresh(picture, {}));
        }
    }

    void anAnimatedTileRunsInTheEditorOnlyWhileItIsInView() {
        Yard yard{"..", ".."};
        yard.level.ground.set({0, 0}, yard.number(meadow::lava));
        IsoPicture picture(yard.level.clone());
        const QImage first = editorView(picture, {});
        QVERIFY(!picture.animateTo(199));
        QVERIFY(picture.animateTo(200));
        QVERIFY(editorView(picture, {}) != first);
        QVERIFY(picture.animateTo(800));
        QCOMPARE(editorView(picture, {}), first);
        editorView(picture, {{9000, 0}});
        QVERIFY(!picture.animateTo(1000));
    }

    void doorsHazardsAndPatrolsLeaveNothingStale() {
        const LevelPtr level = valueOf(loadLevel(":/iso/samples/millbrook.json"));
        IsoPicture picture(level);
        BotRun run(level, Seed{});
        for (int tick = 0; !run.game().over(); tick += 45) {
            QVERIFY(tick < 9000);
            run.playTo(tick);
            IsoPicture fresh(level);
            QVERIFY2(playView(picture, run.game()) == playView(fresh, run.game()), QByteArray::number(tick));
        }
    }

    void aNumberThatGainsAMeaningIsRepainted() {
        Yard yard{"..", ".."};
        yard.level.ground.set({0, 0}, static_cast<Grid::Value>(yard.level.tiles.size() + 1));
        const LevelPtr before = yard.level.clone();
        IsoPicture picture(before);
        QVERIFY(showsSameAsFresh(picture, {}));
        yard.number(meadow::sand);
        for (const LevelPtr& level : {LevelPtr(yard.level.clone()), before}) {
            picture.show(level);
            QVERIFY(showsSameAsFresh(picture, {}));
        }
    }

    void playLeavesNothingStale() {
        Yard yard{"S.*...1.*....*...*..", "..*..*.2..*.T..*...G", "*...*...*...*...*..*"};
        yard.level.collectAll = true;
        const LevelPtr level = yard.level.clone();
        IsoPicture picture(level);
        // The second run is a restart.
        for (const int ticks : {500, 30}) {
            BotRun run(level, Seed{});
            for (int tick = 0; tick < ticks; tick += 3) {
                run.playTo(tick);
                IsoPicture fresh(level);
                QVERIFY2(playView(picture, run.game()) == playView(fresh, run.game()), QByteArray::number(tick));
            }
        }
    }
};

TRIPTYCH_SUITE(IsoPagesTest)

} // namespace triptych::test

#include "iso_pages_test.moc"

#include "runtime/modes/iso/sounds.h"
#include "tests/editor/iso_driver.h"
#include "tests/editor/recording.h"

#include <QFileInfo>

namespace triptych::test {

/// A designer's first level, from the welcome page to the end screen.
class IsoJob : public QObject {
    Q_OBJECT

    static std::vector<double> pitchesOf(const Sound& sound, int count) {
        std::vector<double> pitches(toIndex(count));
        for (std::size_t note = 0; note < pitches.size(); ++note)
            pitches[note] = sound.pitch * std::exp2(sound.notes[note] / 12.0);
        return pitches;
    }

    static void paintAndBuild(IsoDriver& ui) {
        ui.pickTile(0);
        ui.setField("brushSize", "30");
        ui.clickAt(ui.top({6, 6}));
        for (const IVec2 corner : {IVec2(0), IVec2(0, 11), IVec2(11)})
            QCOMPARE(ui.tileAt(corner), ui.editor().tile());

        // A plateau four steps high, with stairs on its left.
        ui.press("R");
        ui.setField("brushSize", "3");
        for (int step = 0; step < 4; ++step)
            ui.clickAt(ui.top({6, 6}));
        ui.setField("brushSize", "1");
        for (int y = 8; y <= 10; ++y)
            for (int step = 0; step < 11 - y; ++step)
                ui.clickAt(ui.top({6, y}));
        QCOMPARE(ui.level().elevation.at({5, 5}), 4);
        QCOMPARE(ui.level().elevation.at({6, 10}), 1);

        for (const auto& [type, cell] :
             {std::pair("start", IVec2(1, 4)), std::pair("gem", IVec2(3, 9)), std::pair("goal", IVec2(6, 6))}) {
            ui.pickObjectType(type);
            ui.clickAt(ui.top(cell));
        }
        QCOMPARE(ui.level().objects.size(), 3);
        QVERIFY(ui.problems().empty());
    }

private Q_SLOTS:
    void aLevelIsPaintedSavedPlayedAndHeard() {
        const QString sheet = TRIPTYCH_SOURCE_DIR "/../shared/maps/tiled/examples/isometric_grass_and_water.png";
        if (!QFileInfo::exists(sheet))
            QSKIP("Tiled's isometric_grass_and_water.png is not in ../shared/maps/tiled/examples.");
        const Recording sound;
        QVERIFY2(sound.running(), "There is no sound server to record from: see tests/on_screen.sh.");
        IsoDriver ui;
        ui.newLevel("iso");
        ui.choose("clearMap");
        ui.setField("width", "12");
        ui.setField("height", "12");
        QCOMPARE(ui.level().gridSize(), IVec2(12));
        const QImage empty = ui.pixels();

        ui.onFileDialog(QFileInfo(sheet).canonicalFilePath());
        ui.onDialog([&](QDialog& /*dialog*/) {
            QCOMPARE(ui.fieldText("tileSize", 0), "64 px");
            QCOMPARE(ui.fieldText("tileSize", 1), "64 px");
            ui.click(ui.find("accept"));
        });
        ui.press("Ctrl+T");
        QCOMPARE(ui.level().tilesets.find(ui.editor().tile().tileset)->name, "isometric_grass_and_water");
        paintAndBuild(ui);
        if (QTest::currentTestFailed())
            return;
        ui.leaveViewport();
        const QImage painted = ui.pixels();
        const QRect lawnPatch = ui.pixelsOf(Rect::around(ui.top({9, 2}), Vec2(16)));
        QCOMPARE(pixelsDiffering(empty, painted, lawnPatch), lawnPatch.width() * lawnPatch.height());
        const QColor grass = painted.pixelColor(lawnPatch.center());
        QVERIFY(grass.green() > grass.blue());

        ui.onFileDialog(ui.path("hill.json"));
        ui.press("Ctrl+S");
        const std::string saved = ui.bytes();
        QCOMPARE(bytesOfFile(ui.path("hill.json")).toStdString(), saved);
        ui.press("Ctrl+W");
        QVERIFY(!ui.window().currentTab());
        ui.onFileDialog(ui.path("hill.json"));
        ui.press("Ctrl+O");
        QCOMPARE(ui.bytes(), saved);

        // One more edit, a selection and a camera, for play to leave alone.
        ui.press("R");
        ui.clickAt(ui.top({10, 2}));
        ui.press("V");
        ui.clickAt(ui.top({1, 4}) - Vec2(0, 2));
        ui.wheel(ui.top({5, 5}), 1);
        ui.leaveViewport();
        const std::set<Id> selection = ui.editor().selection();
        const Camera camera = ui.viewport().view().camera;
        const QImage editing = ui.pixels();
        QCOMPARE(selection.size(), 1U);
        QCOMPARE(sound.peak(), 0);

        ui.press("F5");
        QVERIFY(ui.playing());
        QVERIFY(ui.hero() == IsoDriver::Seen::Plainly);
        QVERIFY(ui.walkTo({4.5, 4.5}));
        QVERIFY(ui.hero() == IsoDriver::Seen::AsSilhouette);
        QVERIFY2(waitUntil([&] { return sound.peak() > 0.02; }), "footsteps are heard");
        QVERIFY(!sound.holdsTune(pitchesOf(iso::sounds::winTune, 4)));
        for (const Vec2 corner : {Vec2(3.5, 4.5), Vec2(3.5, 11.5), Vec2(6.5, 11.5)})
            QVERIFY(ui.walkTo(corner));
        QCOMPARE(ui.game().count(iso::Role::Pickup), 1);
        QVERIFY(waitUntil([&] { return sound.holdsTune(pitchesOf(iso::sounds::pickup, 3)); }));
        const qsizetype beforeClimb = sound.length();
        QVERIFY(ui.walkTo({6.5, 6.5}));
        QVERIFY(ui.game().outcome() == Outcome::Won);
        QCOMPARE(ui.game().walker().z, 4);
        const QImage end = ui.pixels();
        QVERIFY2(end.pixelColor(end.rect().center() + QPoint(140, 0)).value() < 60, "a dark card covers the level");
        QVERIFY(waitUntil([&] { return sound.holdsTune(pitchesOf(iso::sounds::winTune, 4), beforeClimb); }));

        ui.press("Esc");
        QVERIFY(!ui.playing());
        QVERIFY(ui.viewport().view().camera == camera);
        QVERIFY(ui.editor().selection() == selection);
        QCOMPARE(ui.toolId(), "select");
        QVERIFY(pixelsDiffering(editing, ui.pixels()) > 0);
        ui.choose("showTrail");
        QCOMPARE(pixelsDiffering(editing, ui.pixels()), 0);
        ui.press("Ctrl+Z");
        QCOMPARE(ui.bytes(), saved);
        QVERIFY(!ui.window().isWindowModified());
    }
};

TRIPTYCH_SUITE(IsoJob)

} // namespace triptych::test

#include "iso_job_test.moc"

#include "runtime/sim/level_file.h"
#include "tests/editor/iso_objects_driver.h"

namespace triptych::test {

/// Levels that are wired up in the view, and then played.
class IsoWiring : public QObject {
    Q_OBJECT

    /// The door is on the straight way from the start to the goal.
    static iso::IsoLevel withDoor() {
        iso::IsoLevel level = lawn();
        level.player.speed = 7;
        addToLawn(level, "door", "door", {5, 8});
        addToLawn(level, "key", "key", {1, 6});
        return level;
    }
    static void placeExitTo(ObjectsDriver& ui, const QString& file) {
        ui.pickObjectType("exit");
        ui.clickAt(ui.top({2, 8}));
        ui.onFileDialog(file);
        ui.click(ui.find("level"));
    }
    /// Until the game is over, or is that of another level.
    static bool takeExit(ObjectsDriver& ui) {
        ui.press("F5");
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down})
            ui.hold(key);
        const bool taken = waitUntil([&] { return ui.game().over() || ui.game().world().level().name != "Lawn"; });
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down})
            ui.hold(key, false);
        return taken;
    }

private Q_SLOTS:
    void linksAreDraggedFromEitherEndAndDraggedAway() {
        ObjectsDriver ui(withDoor());
        ui.press("Shift+L");
        QVERIFY(ui.previewsAt(ui.body("key")));
        ui.drag({ui.body("key"), ui.body("door"), ui.body("goal")});
        QCOMPARE(ui.undoSteps(), 0);
        ui.leaveViewport();
        const QImage unlinked = ui.pixels();
        QVERIFY(ui.dragsAsOneStep(ui.body("key"), ui.body("door")));
        QCOMPARE(ui.object("key").links, List<Id>{{"door"}});
        ui.leaveViewport();
        QVERIFY(pixelsDiffering(unlinked, ui.pixels()) > 100);
        QVERIFY(ui.dragsAsOneStep(ui.body("door"), ui.body("key")));
        QVERIFY(ui.object("key").links.empty());
        ui.press("Ctrl+Z");
        ui.press("Del");
        QVERIFY2(ui.object("key").links.empty(), "the link goes with the door");
    }

    void aKeyOpensItsDoor() {
        ObjectsDriver ui(withDoor());
        ui.press("Shift+L");
        ui.drag({ui.body("key"), ui.body("door")});
        ui.press("F5");
        QVERIFY(ui.walkTo({4.2, 8.5}));
        for (const bool down : {true, false}) {
            ui.hold(Qt::Key_Right, down);
            ui.hold(Qt::Key_Down, down);
            QVERIFY(ui.waitTicks(15));
        }
        QVERIFY(ui.game().lockedDoor() && ui.game().walker().position.x < 5);
        for (const Vec2 position : {Vec2(1.5, 6.5), Vec2(4.2, 8.5), Vec2(8.5, 8.5)})
            QVERIFY(ui.walkTo(position));
        QVERIFY(ui.game().outcome() == Outcome::Won);
    }

    void aHazardSendsThePlayerBackToTheCheckpointUntilItsSwitchIsPulled() {
        iso::IsoLevel level = lawn();
        addToLawn(level, "flag", "checkpoint", {3, 8});
        addToLawn(level, "spikes", "spikes", {5, 8});
        addToLawn(level, "lever", "switch", {3, 6});
        ObjectsDriver ui(level);
        ui.press("Shift+L");
        ui.drag({ui.body("lever"), ui.body("spikes")});
        ui.press("F5");
        QVERIFY(ui.walkTo({3.5, 8.5}));
        for (const bool down : {true, false}) {
            ui.hold(Qt::Key_Right, down);
            ui.hold(Qt::Key_Down, down);
            QVERIFY(waitUntil([&] { return ui.game().deaths() > 0 && (down || !ui.game().stunned()); }));
        }
        QVERIFY(glm::distance(ui.game().walker().position, Vec2(3.5, 8.5)) < 1);
        const int deaths = ui.game().deaths();
        for (const Vec2 position : {Vec2(3.5, 6.5), Vec2(5.5, 8.5)})
            QVERIFY(ui.walkTo(position));
        QCOMPARE(ui.game().deaths(), deaths);
    }

    void aSignSaysWhatWasTypedForIt() {
        ObjectsDriver ui(lawn());
        ui.pickObjectType("signpost");
        ui.clickAt(ui.top({3, 8}));
        ui.setField("text", "Mind the slime on the way to the flag");
        ui.press("F5");
        QVERIFY(ui.walkTo({2.9, 8.5}));
        const auto brightAtTheBottom = [&] {
            const QImage shown = ui.pixels();
            int count = 0;
            IRect::at({0, shown.height() - 70}, {shown.width(), 40}).forEach([&](IVec2 at) {
                count += qBlue(shown.pixel(at.x, at.y)) > 220 ? 1 : 0;
            });
            return count;
        };
        const int reading = brightAtTheBottom();
        QVERIFY(ui.walkTo({0.5, 8.5}));
        QVERIFY(reading > brightAtTheBottom() + 200);
    }

    void aPatrolFollowsTheCurveThatItsHandlesMake() {
        ObjectsDriver ui(lawn());
        ui.press("A");
        QVERIFY(ui.previewsAt(ui.top({1, 2})));
        ui.clickAt(ui.top({1, 2}));
        QVERIFY(ui.previewsAt(ui.top({7, 2})));
        QVERIFY(ui.dragsAsOneStep(ui.top({7, 2}), ui.top({7, 0})));
        QCOMPARE(ui.newest().object->path[1].handle, Vec2(0, -2));
        QVERIFY(ui.dragsAsOneStep(ui.top({7, 4}), ui.top({7, 7})));
        QCOMPARE(ui.newest().object->path[1].handle, Vec2(0, -5));
        ui.clickAt(ui.top({4, 8}));
        QCOMPARE(ui.newest().object->path.size(), 3);
        ui.clickAt(ui.top({4, 8}), Qt::ControlModifier);
        QCOMPARE(ui.newest().object->path.size(), 2);
        ui.setField("speed", "6");

        // Both ends lie two cells from here, so only the bulge can reach the player.
        ui.hover(ui.top({6, 4}));
        ui.press("F6");
        QVERIFY(waitUntil([&] { return ui.game().deaths() > 0; }));
    }

    void anExitLeadsToALevelOnDiskOrAsItIsInItsTab() {
        ObjectsDriver ui(lawn());
        iso::IsoLevel cave = lawn();
        cave.name = "Cave";
        QVERIFY(saveLevel(cave, ui.path("cave.json")));
        placeExitTo(ui, ui.path("cave.json"));
        QVERIFY(takeExit(ui));
        QCOMPARE(ui.game().world().level().name, "Cave");
        ui.press("Esc");
        QCOMPARE(ui.level().name, "Lawn");

        ui.drop(ui.path("cave.json"));
        ui.setField("name", "Grotto");
        ui.drop(ui.path("level.json"));
        QVERIFY(takeExit(ui));
        QCOMPARE(ui.game().world().level().name, "Grotto");
    }

    void anExitToAMissingLevelEndsTheGameAndSaysSo() {
        ObjectsDriver ui(lawn());
        QVERIFY(saveLevel(lawn(), ui.path("cave.json")));
        placeExitTo(ui, ui.path("cave.json"));
        QVERIFY(QFile::remove(ui.path("cave.json")));
        QVERIFY(takeExit(ui));
        QVERIFY(ui.game().outcome() == Outcome::Won);
        const QImage stranded = ui.pixels();
        ui.press("Esc");
        ui.click(ui.find("level.reset"));
        QVERIFY(takeExit(ui));
        QVERIFY(pixelsDiffering(stranded, ui.pixels(), QRect(0, stranded.height() - 50, stranded.width(), 40)) > 500);
    }

    void thePlayerWearsTheDesignersSheet() {
        ObjectsDriver ui(lawn());
        // A row for facing the viewer, and one for facing away.
        QImage sheet(160, 64, QImage::Format_RGB32);
        sheet.fill(Qt::magenta);
        std::fill_n(reinterpret_cast<QRgb*>(sheet.scanLine(32)), 160 * 32, QColor(Qt::cyan).rgb());
        QVERIFY(sheet.save(ui.path("knight.png")));
        ui.onFileDialog(ui.path("knight.png"));
        ui.click(ui.find("costume.image"));
        ui.pickFromField("costume.directions", toQt(typeOf<iso::Directions>().options[1].label));
        const auto wears = [&](const QColor& colour) {
            const QImage shown = ui.pixels();
            const auto* first = reinterpret_cast<const QRgb*>(shown.constBits());
            return std::count(first, first + shown.sizeInBytes() / 4, colour.rgb()) > 300;
        };
        ui.press("F5");
        QVERIFY(wears(Qt::magenta) && !wears(Qt::cyan));
        QVERIFY(ui.walkTo({0.8, 7.8}));
        ui.press("Up");
        QVERIFY(ui.waitTicks(2));
        QVERIFY(wears(Qt::cyan) && !wears(Qt::magenta));
    }
};

TRIPTYCH_SUITE(IsoWiring)

} // namespace triptych::test

#include "iso_wiring_test.moc"

#include "runtime/modes/iso/builtin.h"
#include "tests/editor/iso_objects_driver.h"

namespace triptych::test {

class IsoObjects : public QObject {
    Q_OBJECT

    static iso::IsoLevel orchard() {
        iso::IsoLevel level = lawn();
        addToLawn(level, "left", "oak", {3, 5});
        addToLawn(level, "right", "oak", {5, 3});
        return level;
    }
    static Vec2 crown(const IsoDriver& ui, IVec2 cell) { return ui.top(cell) - Vec2(0, 45); }

private Q_SLOTS:
    void objectsArePlacedOnCellsOrOffTheGrid() {
        ObjectsDriver ui(lawn());
        ui.pickObjectType("gem");
        ui.clickAt(ui.top({2, 2}) + Vec2(9, 2));
        QCOMPARE(ui.level().objects[2].position, Vec2(2.5));
        ui.clickAt(ui.top({2, 2}));
        QCOMPARE(ui.level().objects.size(), 3);
        ui.clickAt(ui.top({4, 4}) + Vec2(0, 8), Qt::ControlModifier);
        QVERIFY(glm::distance(ui.level().objects[3].position, Vec2(4.75)) < 0.06);
        QCOMPARE(ui.stroke({{0, 6}, {5, 6}}), "");
        QCOMPARE(ui.level().objects.size(), 10);
        QCOMPARE(ui.undoSteps(), 3);
    }

    void placingASecondStartMovesTheFirst() {
        ObjectsDriver ui(lawn());
        ui.pickObjectType("start");
        ui.clickAt(ui.top({3, 3}));
        QCOMPARE(ui.level().objects.size(), 2);
        QCOMPARE(ui.positionOf("start"), Vec2(3.5));
    }

    void aClickOnACrownSelectsTheTree() {
        ObjectsDriver ui(orchard());
        const QImage bare = ui.pixels();
        ui.clickAt(crown(ui, {3, 5}));
        QCOMPARE(ui.selected(), "left");
        QCOMPARE(ui.fieldText("position", 1), "5.5");
        QVERIFY(pixelsDiffering(bare, ui.pixels()) > 100);
        ui.clickAt(crown(ui, {5, 3}), Qt::ShiftModifier);
        QCOMPARE(ui.selected(), "left right");
        ui.clickAt(crown(ui, {3, 5}), Qt::ShiftModifier);
        QCOMPARE(ui.selected(), "right");
        // Inside the sprite's frame, but beside the trunk.
        ui.clickAt(ui.top({5, 3}) + Vec2(22, 0));
        QCOMPARE(ui.selected(), "");
        ui.press("Ctrl+Shift+A");
        QCOMPARE(ui.selected(), "goal left right start");
        ui.clickAt(crown(ui, {3, 5}));
        QCOMPARE(ui.selected(), "left");
        ui.press("Esc");
        QCOMPARE(ui.selected(), "");
    }

    void aBoxSelectsAndADragMoves() {
        ObjectsDriver ui(orchard());
        ui.drag({ui.top({3, 5}) + Vec2(-60, -100), ui.top({5, 3}) + Vec2(60, 20)});
        QCOMPARE(ui.selected(), "left right");
        ui.drag({crown(ui, {3, 5}), crown(ui, {4, 5}), crown(ui, {5, 6})});
        QCOMPARE(ui.positionOf("left"), Vec2(5.5, 6.5));
        QCOMPARE(ui.positionOf("right"), Vec2(7.5, 4.5));
        QCOMPARE(ui.undoSteps(), 1);
        QCOMPARE(ui.selected(), "left right");

        ui.pressAt(crown(ui, {5, 6}));
        ui.hover(crown(ui, {9, 6}));
        // The group stops at the edge of the map, and keeps its shape.
        QCOMPARE(ui.positionOf("right"), Vec2(9.5, 4.5));
        QCOMPARE(ui.positionOf("left"), Vec2(7.5, 6.5));
        ui.press("Esc");
        ui.releaseAt(crown(ui, {9, 6}));
        QCOMPARE(ui.positionOf("left"), Vec2(5.5, 6.5));
        QCOMPARE(ui.undoSteps(), 1);
    }

    void aDraggedObjectClimbsAHill() {
        iso::IsoLevel level = orchard();
        level.elevation.set({7, 6}, 2);
        ObjectsDriver ui(level);
        ui.drag({crown(ui, {3, 5}), crown(ui, {7, 6})});
        QCOMPARE(ui.positionOf("left"), Vec2(7.5, 6.5));
    }

    void objectsAreDuplicatedAndDeleted() {
        ObjectsDriver ui(orchard());
        QVERIFY(!ui.action("delete").isEnabled());
        ui.clickAt(crown(ui, {3, 5}));
        ui.press("Ctrl+D");
        QCOMPARE(ui.level().objects[4].position, Vec2(4.5, 5.5));
        QCOMPARE(ui.selected(), toQt(ui.level().objects[4].id.text));
        ui.press("Del");
        QCOMPARE(ui.level().objects, orchard().objects);
        QCOMPARE(ui.selected(), "");
    }

    void severalObjectsAreEditedAtOnce() {
        ObjectsDriver ui(orchard());
        ui.clickAt(crown(ui, {3, 5}));
        ui.clickAt(crown(ui, {5, 3}), Qt::ShiftModifier);
        QCOMPARE(ui.fieldText("position", 0), "Mixed");
        auto& type = ui.find<QComboBox>({}, &ui.find("type"));
        QCOMPARE(type.currentText(), "Oak");
        ui.setField("position", "6.5", 0);
        QCOMPARE(ui.positionOf("left"), Vec2(6.5, 5.5));
        QCOMPARE(ui.positionOf("right"), Vec2(6.5, 3.5));
        QCOMPARE(ui.fieldText("position", 0), "6.5");
        QCOMPARE(ui.fieldText("position", 1), "Mixed");
        type.setFocus();
        ui.press("Down");
        QVERIFY(ui.level().objects[2].type.text == "pine" && ui.level().objects[3].type.text == "pine");
        QCOMPARE(ui.undoSteps(), 2);
    }

    void anObjectStandsOnTheFloorThatIsClicked() {
        iso::IsoLevel level = lawn();
        addPlankFloor(level, IRect::at({4, 4}, {3, 3}), 4);
        addToLawn(level, "below", "barrel", {2, 6});
        ObjectsDriver ui(level);
        const Vec2 up(0, -4 * 16);
        ui.pickObjectType("barrel");
        ui.clickAt(ui.top({5, 5}) + up);
        const std::string id = ui.newest().object->id.text;
        QCOMPARE(ui.editor().scene().world().heightOf(ui.newest()), 4);
        ui.press("V");
        ui.drag({ui.body(id.c_str()), ui.body(id.c_str()) + ui.top({6, 5}) - ui.top({5, 5})});
        QCOMPARE(ui.newest().object->position, Vec2(6.5, 5.5));
        QCOMPARE(ui.newest().object->layer.text, "floor");
        ui.pickFromField("layer", "Ground");
        QCOMPARE(ui.editor().scene().world().heightOf(ui.newest()), 0);

        // What is on the ground stays under the pointer while the floor hides it.
        ui.drag({ui.body("below"), ui.body("below") + ui.top({3, 3}) - ui.top({2, 6})});
        QCOMPARE(ui.positionOf("below"), Vec2(3.5));
    }

    void anObjectOnAShiftedLayerFollowsThePointer() {
        iso::IsoLevel level = orchard();
        level.layers.append({.id = {"shifted"}, .name = "Shifted", .offset = {64, 0}});
        level.objects.edit(2).layer = {"shifted"};
        ObjectsDriver ui(level);
        ui.drag({ui.body("left"), ui.body("left") + ui.top({3, 7}) - ui.top({3, 5})});
        QCOMPARE(ui.positionOf("left"), Vec2(3.5, 7.5));
        ui.choose("addLayer");
        ui.clickAt(ui.body("left"));
        ui.press("Z");
        QVERIFY2(ui.object("left").layer.text == "shifted", "a turn does not bring it to the current layer");
    }

    void aLockedLayerProtectsItsObjects() {
        ObjectsDriver ui(orchard());
        ui.clickLayer(iso::groundLayer, iso::LayersPanel::Padlock);
        const std::string locked = ui.bytes();
        for (const char* key : {"Del", "Ctrl+X", "Z"}) {
            ui.clickRow(ui.objectList(), 2);
            QCOMPARE(ui.selected(), "left");
            QVERIFY(!ui.find("position").isEnabled());
            ui.press(key);
            QCOMPARE(ui.bytes(), locked);
        }
        ui.press("F");
        for (const char* key : {"V", "O", "Q", "A", "Shift+L"}) {
            ui.press(key);
            ui.drag({crown(ui, {3, 5}), crown(ui, {6, 6})});
            QCOMPARE(ui.bytes(), locked);
        }
        ui.choose("addLayer");
        ui.pickObjectType("start");
        ui.clickAt(ui.top({6, 6}));
        QVERIFY(ui.level().objects == orchard().objects);
        ui.clickRow(ui.objectList(), 2);
        ui.press("Ctrl+Z");
        ui.press("Ctrl+Z");
        QVERIFY(ui.find("position").isEnabled());
    }

    void layersArePaintedHiddenReorderedAndRemoved() {
        ObjectsDriver ui(lawn());
        const QImage bare = ui.pixels();
        ui.choose("addLayer");
        ui.pickTile(8);
        ui.clickAt(ui.top({3, 3}));
        ui.leaveViewport();
        QCOMPARE(ui.tileAt({3, 3}, 0).place, iso::meadow::sand);
        QCOMPARE(ui.tileAt({3, 3}).place, iso::meadow::grass);
        QVERIFY(pixelsDiffering(bare, ui.pixels()) > 500);

        ui.clickLayer(0, iso::LayersPanel::Eye);
        QVERIFY(!ui.level().layers[0].visible);
        QCOMPARE(pixelsDiffering(bare, ui.pixels()), 0);
        ui.clickAt(ui.top({4, 4}));
        QVERIFY2(ui.level().layers[0].visible, "painting shows the layer");

        ui.choose("addLayer");
        QCOMPARE(ui.level().layers[1].name, "Layer 2");
        ui.choose("lowerLayer");
        QCOMPARE(ui.level().layers[0].name, "Layer 2");
        QCOMPARE(ui.editor().layer(), 0);
        ui.choose("raiseLayer");
        ui.clickLayer(0);
        ui.choose("removeLayer");
        QCOMPARE(ui.level().layers.size(), 1);
        QCOMPARE(ui.editor().layer(), iso::groundLayer);
        QCOMPARE(pixelsDiffering(bare, ui.pixels()), 0);
    }

    void aLayerAtItsOwnHeightIsPaintedWhereItIsSeen() {
        ObjectsDriver ui(lawn());
        ui.choose("addLayer");
        ui.tickField("followsGround");
        QVERIFY(ui.viewport().hasFocus());
        ui.pickTile(13);
        ui.clickAt(ui.top({5, 5}) - Vec2(0, 3 * 16));
        QCOMPARE(ui.tileAt({5, 5}, 0).place, iso::meadow::planks);
    }

    void aHalfTypedNameGoesToTheLayerThatItWasTypedFor() {
        ObjectsDriver ui(lawn());
        ui.choose("addLayer");
        ui.choose("addLayer");
        QWidget& form = *ui.find("followsGround").parentWidget();
        ui.click(ui.find<QLineEdit>({}, &ui.find("name", &form)));
        ui.press("Ctrl+A");
        ui.type("Roof");
        ui.clickLayer(0);
        QCOMPARE(ui.level().layers[1].name, "Roof");
        QCOMPARE(ui.level().layers[0].name, "Layer 1");
    }

    void thePaletteGrowsAndShrinks() {
        ObjectsDriver ui(orchard());
        const int types = ui.level().objectTypes.size();
        ui.pickTile(20);
        ui.choose("addObjectType");
        ui.clickAt(ui.top({1, 1}));
        QCOMPARE(ui.level().objectTypes.find(ui.level().objects[4].type)->place, iso::meadow::wall);
        ui.choose("removeObjectType");
        QCOMPARE(ui.level().objects.size(), 4);
        ui.choose("removeTileset");
        QVERIFY(!ui.level().hasGround({1, 1}));
        ui.choose("removeTileset");
        ui.choose("removeTileset");
        QCOMPARE(ui.level().objectTypes.indexWhere([](const iso::ObjectType& type) { return !type.zone; }), -1);
        while (!ui.level().objectTypes.empty())
            ui.choose("removeObjectType");
        QCOMPARE(ui.find<QListView>("objectTypes").model()->rowCount(), 0);
        // With nothing in hand, the tools do nothing.
        const int steps = ui.undoSteps();
        for (const char* key : {"B", "O", "C", "I"}) {
            ui.press(key);
            ui.clickAt(ui.top({1, 1}));
        }
        QCOMPARE(ui.undoSteps(), steps);
        ui.choose("addBuiltins");
        QCOMPARE(ui.find<QListView>("objectTypes").model()->rowCount(), types);
    }

    void aProblemIsShownByAClickAndFixedByAButton() {
        iso::IsoLevel level = lawn();
        level.ground.set({8, 8}, 0);
        ObjectsDriver ui(level);
        QCOMPARE(ui.problems().size(), 1U);
        auto& panel = ui.find<QAbstractItemView>("problems");
        QCOMPARE(panel.model()->index(0, 0).data().toString(), "Goal is where the player cannot stand.");
        QCOMPARE(ui.find("dock.problems").windowTitle(), "Problems (1)");
        ui.clickRow(panel, 0);
        QCOMPARE(ui.selected(), "goal");
        QVERIFY(glm::distance(ui.viewport().view().camera.centre, ui.top({8, 8})) < 2);
        ui.click(ui.find<QAbstractButton>({}, &panel));
        QVERIFY(ui.problems().empty());
        QVERIFY(panel.model()->index(0, 0).data().toString().startsWith("No problems"));
        ui.press("Ctrl+Z");
        QCOMPARE(ui.problems().size(), 1U);
    }
};

TRIPTYCH_SUITE(IsoObjects)

} // namespace triptych::test

#include "iso_objects_test.moc"

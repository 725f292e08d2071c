#include "tests/editor/iso_objects_driver.h"

namespace triptych::test {

/// What takes up ground: buildings, zones, and the designer's own types of both.
class IsoBuildings : public QObject {
    Q_OBJECT

    /// Its cells are 1, 1 to 3, 2.
    static iso::IsoLevel withHouse() {
        iso::IsoLevel level = lawn();
        level.objects.append({{"house"}, {"house"}, {2.5, 2}});
        return level;
    }
    static std::vector<Vec2> cornersOf(const iso::Placed& zone) {
        std::vector<Vec2> corners;
        for (const Vec2 corner : zone.object->outline)
            corners.push_back(zone.object->position + corner);
        return corners;
    }

private Q_SLOTS:
    void aHouseTakesSixCellsAndTurnsInHand() {
        ObjectsDriver ui(lawn());
        ui.pickObjectType("house");
        QVERIFY(ui.previewsAt(ui.ground({2.5, 2})));
        ui.clickAt(ui.ground({2.5, 2}));
        QCOMPARE(ui.newest().cells(), IRect::at({1, 1}, {3, 2}));
        ui.press("Z");
        ui.clickAt(ui.ground({7, 3.5}));
        QCOMPARE(ui.newest().cells(), IRect::at({6, 2}, {2, 3}));
        QCOMPARE(ui.undoSteps(), 2);
        ui.pickObjectType("door");
        ui.clickAt(ui.top({4, 7}));
        QVERIFY2(ui.newest().object->facing == iso::Facing::DownLeft, "another type starts unturned");
    }

    void aHouseIsNotPlacedOnAnotherOrOverTheEdge() {
        ObjectsDriver ui(withHouse());
        ui.pickObjectType("house");
        for (const Vec2 position : {Vec2(4.5, 3), Vec2(9.5, 5)})
            ui.clickAt(ui.ground(position));
        ui.pickObjectType("oak");
        ui.clickAt(ui.top({3, 2}));
        QCOMPARE(ui.undoSteps(), 0);
        ui.pickObjectType("house");
        ui.clickAt(ui.ground({5.5, 3}));
        QCOMPARE(ui.newest().cells(), IRect::at({4, 2}, {3, 2}));
    }

    void aDraggedHouseStopsAtAnotherAndAtTheEdge() {
        iso::IsoLevel level = withHouse();
        level.objects.append({{"other"}, {"house"}, {6.5, 6}});
        ObjectsDriver ui(level);
        const auto step = [&](Vec2 cells) { return ui.ground(Vec2(5) + cells) - ui.ground(Vec2(5)); };
        QVERIFY(ui.previewsAt(ui.body("other")));
        QVERIFY(ui.dragsAsOneStep(ui.body("other"), ui.body("other") + step({0, -4})));
        QCOMPARE(ui.placed("other").cells(), IRect::at({5, 1}, {3, 2}));
        Vec2 from = ui.body("other");
        ui.drag({from, from + step({-1, 0}), from + step({-2, 0})});
        QCOMPARE(ui.placed("other").cells(), IRect::at({4, 1}, {3, 2}));
        from = ui.body("other");
        ui.drag({from, from + step({4.9, 0})});
        QCOMPARE(ui.placed("other").cells(), IRect::at({7, 1}, {3, 2}));
    }

    void aHouseOnUnevenGroundDoesNotJumpWhenItIsTakenUp() {
        iso::IsoLevel level = withHouse();
        level.elevation.set({3, 1}, 3);
        ObjectsDriver ui(level);
        ui.drag({ui.body("house"), ui.body("house") + Vec2(7, 0)});
        QCOMPARE(ui.selected(), "house");
        QCOMPARE(ui.undoSteps(), 0);
    }

    void aHouseTurnsOnlyWhereThereIsRoom() {
        ObjectsDriver ui(withHouse());
        ui.clickAt(ui.body("house"));
        ui.press("Z");
        const IRect turned = ui.placed("house").cells();
        QCOMPARE(turned.size(), IVec2(2, 3));
        for (int turn = 0; turn < 3; ++turn)
            ui.press("Z");
        QVERIFY(ui.level().objects == withHouse().objects);

        iso::IsoLevel crowded = withHouse();
        crowded.objects.append({{"other"}, {"house"}, {2.5, 4}});
        QVERIFY(turned.intersects(IRect::at({1, 3}, {3, 2})));
        ui.openLevel(crowded, "crowded.json");
        ui.clickAt(ui.body("house"));
        ui.press("Z");
        QCOMPARE(ui.selected(), "house");
        QCOMPARE(ui.undoSteps(), 0);
    }

    void anObjectTypeIsGivenItsPictureAndFootprint() {
        ObjectsDriver ui(lawn());
        // The form is then made for a type that has no tiles to list.
        ui.pickObjectType("zone");
        ui.pickObjectType("oak");
        QCOMPARE(ui.find<QComboBox>({}, &ui.find("place")).currentText(), "Tile 0, 0");

        ui.choose("addObjectType");
        ui.setField("name", "Barn");
        ui.pickFromField("tileset", "Buildings");
        ui.pickFromField("place", "Tile 2, 0");
        ui.setField("footprint", "2", 0);
        ui.setField("footprint", "4", 1);
        ui.clickAt(ui.ground({4, 4}));
        QCOMPARE(ui.newest().name(), "Barn");
        QCOMPARE(ui.newest().type->place, IVec2(2, 0));
        QCOMPARE(ui.newest().cells(), IRect::at({3, 2}, {2, 4}));
        QVERIFY(ui.editor().scene().pieceOf(ui.newest()).rect().size().x > 100);
    }

    void aZoneOfTheDesignersTypeDoesItsJob() {
        ObjectsDriver ui(lawn());
        ui.choose("addZoneType");
        ui.setField("name", "Finish");
        ui.pickFromField("role", "Goal");
        QCOMPARE(ui.stroke({{3, 6}, {4, 7}, {4, 9}}), "");
        QCOMPARE(ui.newest().name(), "Finish");
        QCOMPARE(cornersOf(ui.newest()), (std::vector<Vec2>{{3, 6}, {5, 6}, {5, 10}, {3, 10}}));
        ui.press("F5");
        QVERIFY(ui.walkTo({4, 8.5}));
        QVERIFY(ui.game().outcome() == Outcome::Won);
    }

    void aRectangleIsResizedByItsCornersAndMovedByItsInside() {
        ObjectsDriver ui(lawn());
        ui.press("Q");
        ui.drag({ui.top({2, 2}), ui.top({4, 3})});
        ui.press("V");
        QVERIFY(ui.previewsAt(ui.ground({5, 4})));
        QVERIFY(ui.dragsAsOneStep(ui.ground({5, 4}), ui.ground({6, 6})));
        QCOMPARE(cornersOf(ui.newest()), (std::vector<Vec2>{{2, 2}, {6, 2}, {6, 6}, {2, 6}}));
        QCOMPARE(ui.newest().object->position, Vec2(4));
        QVERIFY(ui.dragsAsOneStep(ui.top({3, 3}), ui.top({9, 3})));
        QCOMPARE(ui.newest().extent().min, Vec2(6, 2));
        ui.drag({ui.ground({6, 2}), ui.ground({6, 6})});
        QCOMPARE(ui.newest().extent().size(), Vec2(4, 1));
    }

    void aPolygonIsClickedOutAndGainsAndLosesCorners() {
        ObjectsDriver ui(lawn());
        ui.press("Shift+Q");
        QVERIFY(ui.previewsAt(ui.ground({1, 1})));
        ui.clickAt(ui.ground({1, 1}));
        ui.press("Esc");
        for (const Vec2 corner : {Vec2(2, 2), Vec2(6, 2), Vec2(2, 6), Vec2(2, 2)})
            ui.clickAt(ui.ground(corner));
        QCOMPARE(cornersOf(ui.newest()), (std::vector<Vec2>{{2, 2}, {6, 2}, {2, 6}}));
        QCOMPARE(ui.undoSteps(), 1);

        ui.press("V");
        QVERIFY(ui.dragsAsOneStep(ui.ground({4, 4}), ui.ground({7, 5})));
        QVERIFY(ui.dragsAsOneStep(ui.ground({2, 6}), ui.ground({3, 7})));
        for (const Vec2 corner : {Vec2(6, 2), Vec2(2, 2)})
            ui.clickAt(ui.ground(corner), Qt::AltModifier);
        QCOMPARE(cornersOf(ui.newest()), (std::vector<Vec2>{{2, 2}, {7, 5}, {3, 7}}));
        ui.press("Esc");
        ui.clickAt(ui.top({3, 4}));
        QCOMPARE(ui.editor().selectedObject(), &ui.newest());
    }
};

TRIPTYCH_SUITE(IsoBuildings)

} // namespace triptych::test

#include "iso_buildings_test.moc"

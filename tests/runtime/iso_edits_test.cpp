#include "runtime/modes/iso/painting.h"
#include "tests/runtime/iso_yard.h"

namespace triptych::test {

class IsoEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTileKeepsItsNumber() {
        iso::IsoLevel level;
        const iso::TileRef flipped{{"meadow"}, iso::meadow::sand, true};
        QCOMPARE(iso::numberFor(level, iso::meadow::tile(iso::meadow::sand)), 1);
        QCOMPARE(iso::numberFor(level, flipped), 2);
        level.tiles.edit(0).unknown = {std::make_shared<Node::Object>(1, Node::Member{"note", {}})};
        QCOMPARE(iso::numberFor(level, iso::meadow::tile(iso::meadow::sand)), 1);
        QCOMPARE(level.tiles.size(), 2);
    }

    void removingATilesetKeepsTheOtherTiles() {
        Random random({1});
        Yard yard(std::vector(40, std::string(70, '.')));
        iso::IsoLevel& level = yard.level;
        yard.bridge({}, 3);
        yard.put("oak", Vec2(1));
        const auto anyTile = [&] {
            const Id tileset{random.chance(0.5) ? "meadow" : "props"};
            return iso::numberFor(level, iso::TileRef{tileset, randomCell(random, IVec2(4))});
        };
        for (int i = 0; i < 2000; ++i) {
            const iso::TileNumber tile = anyTile();
            iso::tilesOf(level, i % 2 - 1).set(randomCell(random, level.gridSize()), tile);
        }
        level.sideMaterials.append({{anyTile(), anyTile(), anyTile(), anyTile(), 0}});

        const iso::IsoLevel before = level;
        iso::removeTileset(level, level.tilesets[1].id);
        const auto same = [&](int was, int now) {
            return was == 0 || before.tiles[was - 1].tileset == Id{"props"}
                       ? now == 0
                       : now != 0 && level.tiles[now - 1] == before.tiles[was - 1];
        };
        for (const int layer : {iso::groundLayer, 0})
            level.cells().forEach([&](IVec2 cell) {
                QVERIFY(same(iso::tilesOf(before, layer).at(cell), iso::tilesOf(level, layer).at(cell)));
            });
        for (int i = 0; i < 5; ++i)
            QVERIFY(same(before.sideMaterials[0].tiles[i], level.sideMaterials[0].tiles[i]));
        QVERIFY(level.objects.empty() && !level.objectTypes.find({"oak"}) && level.tilesets.size() == 2);
        QVERIFY(!hasErrors(checkLevel(level)));
    }

    void removingALayerTakesOnlyItsOwnObjects() {
        Yard yard{"S.G"};
        yard.put("gem", Vec2(0.5), yard.bridge({{0, 0}, {1, 1}}, 3));
        yard.put("gem", Vec2(0.5), yard.bridge({{0, 0}, {1, 1}}, 6));
        yard.level.layers.append({});
        iso::removeLayer(yard.level, yard.level.objects[2].layer);
        iso::removeLayer(yard.level, {});
        QCOMPARE(yard.level.objects.size(), 3);
        QCOMPARE(yard.level.layers.size(), 1);
        QCOMPARE(yard.level.layers[0].height, 6);
    }

    void removingATypeTakesOnlyItsOwnObjects() {
        Yard yard{"TST*G"};
        iso::removeObjectType(yard.level, yard.level.objects[0].type);
        QCOMPARE(yard.level.objects.size(), 3);
        QVERIFY(!yard.level.objectTypes.find({"oak"}));
        QVERIFY(checkLevel(yard.level).empty());
    }

    void erasingTheGroundLeavesAHoleButErasingALayerDoesNot() {
        Yard yard{"3"};
        yard.bridge(yard.level.cells(), 6);
        iso::erase(yard.level, 0, Region(yard.level.cells()));
        QVERIFY(yard.level.layers[0].tiles == Grid() && yard.level.elevation.at({0, 0}) == 3);
        iso::erase(yard.level, iso::groundLayer, Region(yard.level.cells()));
        QVERIFY(!yard.level.hasGround({0, 0}));
    }

    void raisingStopsAtTheLimits() {
        Yard yard{"33"};
        raiseCell(yard.level, {0, 0}, -4);
        raiseCell(yard.level, {1, 0}, 1000);
        QCOMPARE(yard.level.elevation.at({0, 0}), 0);
        QCOMPARE(yard.level.elevation.at({1, 0}), iso::maxElevation);
    }

    void aSlopeRisesTowardTheStepThatItJoins() {
        const Yard yard{".5.", "1..", "..."};
        QCOMPARE(iso::compass.at(toIndex(iso::fittingSlope(yard.level, {1, 1}, false).direction())), IVec2(-1, 0));
        QVERIFY(iso::fittingSlope(yard.level, {1, 1}, true).stairs());
        QVERIFY(iso::fittingSlope(yard.level, {2, 2}, false).flat());
    }

    void traitsAreStoredOnlyWhileTheyDiffer() {
        iso::Tileset tileset;
        iso::editTraits(tileset, {2, 1}, [](iso::TileTraits& traits) { traits.footing = iso::Footing::Solid; });
        QCOMPARE(iso::TraitTable(tileset).at({2, 1}).footing, iso::Footing::Solid);
        QCOMPARE(iso::TraitTable(tileset).at({1, 2}).footing, iso::Footing::Firm);
        iso::editTraits(tileset, {2, 1}, [](iso::TileTraits& traits) { traits.footing = iso::Footing::Firm; });
        QVERIFY(tileset.tiles.empty());
    }

    void placingASecondStartMovesTheFirst() {
        Yard yard{"S.G"};
        QCOMPARE(iso::placeObject(yard.level, {{"new"}, {"start"}, {1.5, 0.5}}), yard.level.objects[0].id);
        QCOMPARE(yard.level.objects[0].position, Vec2(1.5, 0.5));
        QCOMPARE(iso::placeObject(yard.level, {{"new"}, {"goal"}}), Id{"new"});
        QCOMPARE(yard.level.objects.size(), 3);
    }

    void aWorldBuiltOnAnEarlierOneSeesTheEdit() {
        Yard yard{"S.T"};
        const iso::World before(yard.level.clone());
        yard.level.objects.edit(1).position.x = 1.5;
        iso::editTraits(yard.level.tilesets.edit(0), iso::meadow::grass,
                        [](iso::TileTraits& traits) { traits.footing = iso::Footing::Solid; });
        const iso::World after(yard.level.clone(), &before);
        QCOMPARE(after.objects()[1].object->position.x, 1.5);
        QCOMPARE(after.facts(1).footing, iso::Footing::Solid);
        QCOMPARE(before.objects()[1].object->position.x, 2.5);
    }
};

TRIPTYCH_SUITE(IsoEditsTest)

} // namespace triptych::test

#include "iso_edits_test.moc"

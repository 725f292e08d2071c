#include "runtime/modes/iso/terrain.h"
#include "tests/runtime/iso_yard.h"

namespace triptych::test {

class IsoPaintingTest : public QObject {
    Q_OBJECT

    static constexpr int side = 9;

    static Yard lawn() { return Yard(std::vector(side, std::string(side, '.'))); }
    static Region only(IVec2 cell) { return Region(IRect::at(cell, IVec2(1))); }
    static iso::TerrainRef terrain(int set, int number) { return {{"meadow"}, {set == 0 ? "land" : "roads"}, number}; }
    static IVec2 placeAt(const iso::IsoLevel& level, int layer, IVec2 cell) {
        const int number = iso::tilesOf(level, layer).at(cell);
        return number == 0 ? iso::noTile : level.tiles[number - 1].place;
    }
    static iso::Marks marksAt(const iso::IsoLevel& level, int set, IVec2 cell, int layer = iso::groundLayer) {
        return level.tilesets[0].terrainSets[set].marksOf(placeAt(level, layer, cell));
    }
    static std::vector<IVec2> someCells(Random& random) {
        std::vector<IVec2> cells(toIndex(1 + random.below(30)));
        std::ranges::generate(cells, [&] { return randomCell(random, IVec2(side)); });
        return cells;
    }

    /// Paints cells all at once, and one by one in two orders.
    static void sameInAnyOrder(const iso::TerrainRef& ref, const std::function<void(Yard&, Random&)>& prepare,
                               int layer = iso::groundLayer) {
        for (std::uint64_t seed = 0; seed < 25; ++seed) {
            Random random({seed});
            Yard yard = lawn();
            prepare(yard, random);
            std::vector<IVec2> cells = someCells(random);
            iso::IsoLevel atOnce = yard.level;
            iso::paintTerrain(atOnce, layer, Region::of(cells), ref);
            QVERIFY(atOnce != yard.level);
            for (int order = 0; order < 2; ++order, std::ranges::reverse(cells)) {
                iso::IsoLevel level = yard.level;
                for (const IVec2 cell : cells)
                    iso::paintTerrain(level, layer, only(cell), ref);
                bool same = true;
                level.cells().forEach(
                    [&](IVec2 cell) { same = same && placeAt(level, layer, cell) == placeAt(atOnce, layer, cell); });
                QVERIFY2(same, std::to_string(seed).c_str());
            }
        }
    }

private Q_SLOTS:
    void bordersDoNotDependOnTheOrder() {
        for (const iso::TerrainRef& ref : {terrain(0, 2), terrain(1, 1)}) {
            sameInAnyOrder(ref, [](Yard& /*yard*/, Random& /*random*/) {});
            sameInAnyOrder(ref, [](Yard& yard, Random& /*random*/) { yard.bridge({}, 3); }, 0);
        }
    }

    void norDoTheyBesideOtherTerrainsAndTiles() {
        for (const iso::TerrainRef& ref : {terrain(0, 2), terrain(1, 1)})
            sameInAnyOrder(ref, [](Yard& yard, Random& random) {
                for (const int other : {3, 4})
                    iso::paintTerrain(yard.level, iso::groundLayer, Region::of(someCells(random)), terrain(0, other));
                for (const IVec2 cell : someCells(random))
                    yard.draw(cell, random.chance(0.8) ? '#' : ' ');
            });
    }

    void norAmongCliffsAndRamps() {
        for (const iso::TerrainRef& ref : {terrain(0, 2), terrain(1, 1)})
            sameInAnyOrder(ref, [](Yard& yard, Random& random) {
                Region::of(someCells(random)).fill(yard.level.elevation, 1);
                Region::of(someCells(random)).fill(yard.level.shapes, 1);
            });
    }

    void norWithASetThatLacksTheDiagonals() {
        sameInAnyOrder(terrain(0, 2), [](Yard& yard, Random& /*random*/) {
            iso::TerrainSet& set = yard.level.tilesets.edit(0).terrainSets.edit(0);
            iso::TerrainSet(set).forEachMarked([&](IVec2 place, const iso::Marks& marks) {
                if (std::ranges::max(marks) > 2 || marks == iso::Marks{1, 2, 1, 2} || marks == iso::Marks{2, 1, 2, 1})
                    set.setMarks(place, {});
            });
        });
    }

    void aSetWithNoBordersPaintsJustTheCells() {
        Yard yard = lawn();
        iso::TerrainSet& set = yard.level.tilesets.edit(0).terrainSets.edit(0);
        while (set.marks.size() > iso::meadow::borders.y)
            set.marks.remove(set.marks.size() - 1);
        const Region cells = Region::line({1, 1}, {7, 5});
        iso::paintTerrain(yard.level, iso::groundLayer, cells, terrain(0, 2));
        yard.level.cells().forEach(
            [&](IVec2 cell) { QCOMPARE(marksAt(yard.level, 0, cell)[0], cells.contains(cell) ? 2 : 1); });
    }

    void neighboursAgreeAfterAnyStrokes() {
        Random random({1});
        Yard yard = lawn();
        yard.bridge({}, 0);
        const iso::IsoLevel& level = yard.level;
        for (int stroke = 0; stroke < 60; ++stroke) {
            const Region cells = Region::of(someCells(random));
            const int number = 1 + random.below(4);
            iso::paintTerrain(yard.level, iso::groundLayer, cells, terrain(0, number));
            cells.forEach([&](IVec2 cell) { QCOMPARE(std::ranges::count(marksAt(level, 0, cell), number), 4); });
            if (stroke % 2 == 0)
                iso::paintTerrain(yard.level, 0, cells, terrain(1, 1));
            else
                iso::erase(yard.level, 0, cells, {{}, terrain(1, 1)});
            IRect{IVec2(0), IVec2(side - 1)}.forEach([&](IVec2 cell) {
                const int corner = marksAt(level, 0, cell)[2];
                QVERIFY(corner == marksAt(level, 0, cell + IVec2(1, 0))[3] &&
                        corner == marksAt(level, 0, cell + 1)[0] && corner == marksAt(level, 0, cell + IVec2(0, 1))[1]);
                const iso::Marks road = marksAt(level, 1, cell, 0);
                const iso::Marks next = marksAt(level, 1, cell + IVec2(1, 0), 0);
                // A lone piece is a crossing.
                if (road != iso::Marks{1, 1, 1, 1} && next != iso::Marks{1, 1, 1, 1})
                    QCOMPARE(road[1], next[3]);
                if (road != iso::Marks{} && next != iso::Marks{})
                    QVERIFY(road[1] == 1 && next[3] == 1);
            });
        }
    }

    void erasingRoadSparesTheLastPiece() {
        Yard yard = lawn();
        yard.bridge({}, 0);
        iso::paintTerrain(yard.level, 0, Region::line({2, 2}, {3, 2}), terrain(1, 1));
        iso::erase(yard.level, 0, only({3, 2}), {{}, terrain(1, 1)});
        QVERIFY(yard.level.layers[0].tiles.at({2, 2}) != 0 && yard.level.layers[0].tiles.at({3, 2}) == 0);
    }

    void scatterFollowsTheWeightsAndTheDensity() {
        Yard yard(std::vector(100, std::string(100, ' ')));
        iso::Paint with{.stamp = {}, .scatter = true, .density = 0.5};
        const std::array weights{1.0, 0.0, 3.0};
        for (int x = 0; x < 3; ++x) {
            with.stamp.tiles.append({{x, 0}, {"meadow"}, {x, 0}});
            iso::editTraits(yard.level.tilesets.edit(0), {x, 0},
                            [&](iso::TileTraits& traits) { traits.weight = weights[toIndex(x)]; });
        }
        iso::paint(yard.level, iso::groundLayer, Region(yard.level.cells()), with, {}, {7});
        std::map<int, int> counts;
        yard.level.cells().forEach([&](IVec2 cell) { ++counts[placeAt(yard.level, iso::groundLayer, cell).x]; });
        QVERIFY(std::abs(counts[0] - 1250) < 150 && counts[1] == 0 && std::abs(counts[2] - 3750) < 200);
    }

    void aStampRepeatsAndTurnsBack() {
        Yard yard{".~,...", "#!~..."};
        const iso::Stamp stamp = iso::stampFrom(yard.level, iso::groundLayer, Region(IRect{{0, 0}, {3, 2}}));
        iso::paint(yard.level, iso::groundLayer, Region(IRect{{3, 0}, {6, 2}}), {stamp}, {6, 4}, {});
        IRect{{0, 0}, {3, 2}}.forEach(
            [&](IVec2 cell) { QCOMPARE(yard.level.ground.at(cell + IVec2(3, 0)), yard.level.ground.at(cell)); });
        for (const bool way : {false, true}) {
            QVERIFY(iso::flipped(stamp, way) != stamp && iso::flipped(iso::flipped(stamp, way), way) == stamp);
            QVERIFY(iso::rotated(stamp, way).size() == IVec2(2, 3) &&
                    iso::rotated(iso::rotated(stamp, way), !way) == stamp);
        }
    }

    void theWandStopsAtCliffsButNotAtVariants() {
        Yard yard{"..1.~."};
        yard.level.ground.set({1, 0}, yard.number(iso::meadow::grass + IVec2(1, 0)));
        QCOMPARE(iso::sameTile(yard.level, iso::groundLayer, {0, 0}, true).count(), 2);
        QCOMPARE(iso::sameTile(yard.level, iso::groundLayer, {0, 0}, false).count(), 5);
    }

    void aRampTurnsToFitOrGoesWhenTheGroundChanges() {
        Yard yard{"..1"};
        yard.level.shapes.set({1, 0}, iso::Slope::rising(1, true).code);
        raiseCell(yard.level, {0, 0}, 1);
        raiseCell(yard.level, {2, 0}, -1);
        QCOMPARE(yard.level.shapes.at({1, 0}), iso::Slope::rising(3, true).code);
        raiseCell(yard.level, {0, 0}, -1);
        QCOMPARE(yard.level.shapes.at({1, 0}), 0);
    }

    void smoothingEvensOutAndIgnoresHoles() {
        QCOMPARE(iso::smoothedHeight(Yard{"...", ".9.", "..."}.level, {1, 1}), 1);
        QCOMPARE(iso::smoothedHeight(Yard{" 55"}.level, {1, 0}), 5);
        QCOMPARE(iso::smoothedHeight(Yard{" 55"}.level, {0, 0}), 0);
    }

    void aLandscapeKeepsToItsSeedItsCellsAndItsHeight() {
        Random random({1});
        const iso::Stamp bands{
            .tiles = {{{0, 0}, {"meadow"}, iso::meadow::sand}, {{1, 0}, {"meadow"}, iso::meadow::grass}}};
        const IRect cells{{2, 2}, {30, 26}};
        for (int round = 0; round < 20; ++round) {
            iso::Landscape landscape{{random.bits()}, 4 + random.below(61), random.between(3, 20),
                                     random.unit(),   random.chance(0.5),   random.below(65)};
            const auto grown = [&] {
                Yard yard(std::vector(32, std::string(32, ' ')));
                iso::growLandscape(yard.level, Region(cells), landscape, bands);
                return yard.level;
            };
            const iso::IsoLevel level = grown();
            QVERIFY(level == grown() && reread(level) == level && level.elevation.maximum(cells) <= landscape.height);
            level.cells().forEach([&](IVec2 cell) {
                QCOMPARE(placeAt(level, iso::groundLayer, cell), !cells.contains(cell) ? iso::noTile
                                                                 : level.elevation.at(cell) <= landscape.water
                                                                     ? iso::meadow::sand
                                                                     : iso::meadow::grass);
            });
            ++landscape.seed.value;
            QVERIFY(level.elevation != grown().elevation);
        }
    }
};

TRIPTYCH_SUITE(IsoPaintingTest)

} // namespace triptych::test

#include "iso_painting_test.moc"

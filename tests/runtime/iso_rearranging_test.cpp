#include "runtime/modes/iso/clip.h"
#include "runtime/modes/iso/solver.h"
#include "runtime/modes/iso/terrain.h"
#include "runtime/modes/iso/transform.h"
#include "tests/runtime/iso_yard.h"

namespace triptych::test {

class IsoRearrangingTest : public QObject {
    Q_OBJECT

    using Turn = iso::Turn;

    static iso::IsoLevel richLevel(Random& random) {
        Yard yard = questYard(random);
        iso::IsoLevel& level = yard.level;
        for (const char* set : {"land", "roads"})
            iso::paintTerrain(level, iso::groundLayer, Region::line(randomCell(random, IVec2(6)), {3, 3}),
                              {{"meadow"}, {set}, set[0] == 'l' ? 2 : 1});
        level.sides.set({3, 3}, iso::numberFor(level, iso::SideMaterial{{yard.number(iso::meadow::wall)}}));
        level.objectTypes.edit(Id{"slime"})->customFields = {{"lair", iso::ValueKind::Point},
                                                             {"friend", iso::ValueKind::Reference}};
        iso::Object& slime = yard.edit(yard.put("slime", {1.1, 2.3}));
        slime.path = {{{0, 0}, {1, 0.5}}, {{2, 1}, {0, -1}}};
        slime.values.setMember("lair", iso::nodeOf({0.1, 4.7}));
        slime.values.setMember("friend", {Id::fromBits(2).text});
        level.objects.editIf([](const iso::Object& object) { return object.type == Id{"stall"}; },
                             [&](iso::Object& stall) {
                                 stall.position =
                                     iso::snappedToCells(stall, *level.objectTypes.find(stall.type), Vec2(3));
                             });
        return level;
    }

    /// The level's file, whatever numbers its tiles have and whatever the order of its objects.
    static std::string plainly(iso::IsoLevel level) {
        iso::IsoLevel plain = level;
        plain.tiles = {};
        for (int layer = iso::groundLayer; layer < level.layers.size(); ++layer)
            Region(level.cells()).change(iso::tilesOf(plain, layer), [&](IVec2 /*cell*/, int number) {
                return number == 0 ? 0 : iso::numberFor(plain, level.tiles[number - 1]);
            });
        plain.sideMaterials.editEach([&](iso::SideMaterial& material) {
            material.tiles.editEach([&](int& number) { number = iso::numberFor(plain, level.tiles[number - 1]); });
        });
        std::vector objects(level.objects.begin(), level.objects.end());
        std::ranges::stable_sort(objects, {}, [](const iso::Object& object) { return object.id.text; });
        plain.objects = {};
        for (const iso::Object& object : objects)
            plain.objects.append(object);
        return writeLevel(plain, {});
    }

    static Vec2 imageOf(Vec2 point, Vec2 size, Turn turn) {
        const std::array all{Vec2(size.y - point.y, point.x), Vec2(point.y, size.x - point.x), Vec2(point.y, point.x),
                             Vec2(size.y - point.y, size.x - point.x)};
        return all[static_cast<std::size_t>(turn)];
    }

    static int terrainAt(const iso::IsoLevel& level, int set, Vec2 point) {
        const int number = level.ground.at(floorToInt(point));
        const Vec2 at = glm::fract(point) - 0.5;
        const int corner = at.y < 0 ? (at.x < 0 ? 0 : 1) : at.x < 0 ? 3 : 2;
        const int edge = std::abs(at.x) > std::abs(at.y) ? (at.x < 0 ? 3 : 1) : at.y < 0 ? 0 : 2;
        return number == 0 ? 0
                           : level.tilesets[0].terrainSets[set].marksOf(
                                 level.tiles[number - 1].place)[toIndex(set == 0 ? corner : edge)];
    }

    static bool winnable(const iso::World& world) { return !iso::solve({world, iso::spawn(world)}).visits.empty(); }

private Q_SLOTS:
    void turningAllTheWayRoundGivesTheLevelBack() {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Random random({seed});
            const iso::IsoLevel before = richLevel(random);
            for (const auto& [turn, times] :
                 {std::pair(Turn::Right, 4), {Turn::Left, 4}, {Turn::MirrorAcross, 2}, {Turn::MirrorDown, 2}}) {
                iso::IsoLevel level = before;
                for (int time = 1; time <= times; ++time) {
                    iso::turnMap(level, turn);
                    QVERIFY2((plainly(level) == plainly(before)) == (time == times), std::to_string(seed).c_str());
                }
            }
        }
    }

    void everythingFollowsATurn() {
        int changedOutcomes = 0;
        for (std::uint64_t seed = 0; seed < 80; ++seed) {
            Random random({seed});
            iso::IsoLevel level = richLevel(random);
            level.objects.append({{"unsnapped"}, {"cottage"}, {4.5, 1.5}});
            const iso::World before(level.clone());
            const auto turn = static_cast<Turn>(seed % 4);
            iso::turnMap(level, turn);
            const iso::World after(reread(level).clone());
            const auto moved = [&](Vec2 point) { return imageOf(point, before.level().gridSize(), turn); };
            before.level().cells().forEach([&](IVec2 cell) {
                const Vec2 point = Vec2(cell) + Vec2(random.between(0.01, 0.49), 0.505 + 0.1 * (cell.x % 5));
                QVERIFY(std::abs(before.heightAt(point, -1) - after.heightAt(moved(point), -1)) < 1e-9);
                QCOMPARE(after.index().covering(floorToInt(moved(point))).size(), before.index().covering(cell).size());
                QCOMPARE(level.sides.at(floorToInt(moved(point))), before.level().sides.at(cell));
                QCOMPARE(level.layers[0].tiles.at(floorToInt(moved(point))) == 0,
                         before.level().layers[0].tiles.at(cell) == 0);
                for (const int set : {0, 1})
                    QCOMPARE(terrainAt(level, set, moved(point)), terrainAt(before.level(), set, point));
                QCOMPARE(after.index().zones()[0].second->object->encloses(moved(point)),
                         before.index().zones()[0].second->object->encloses(point));
            });
            const iso::Patrol& patrol = after.index().patrols()[0];
            QVERIFY(glm::distance(patrol.at(1).position, moved(before.index().patrols()[0].at(1).position)) < 1e-9);
            QVERIFY(glm::distance(iso::pointOf(*patrol.placed->object->values.member("lair")).value_or(Vec2(0)),
                                  moved({0.1, 4.7})) < 1e-9);
            if (moved(iso::spawn(before).position) == iso::spawn(after).position)
                changedOutcomes += winnable(before) != winnable(after) ? 1 : 0;
        }
        // Sliding tries x first and trees are passed on one side, which may decide a jump that only just works.
        QVERIFY(changedOutcomes <= 1);
    }

    void aTurnKeepsObjectsOnTheMapAndInTheFile() {
        for (const Turn turn : {Turn::Right, Turn::Left, Turn::MirrorDown}) {
            Yard yard{"...", "..."};
            yard.put("gem", Vec2(0));
            yard.put("gem", Vec2(50));
            iso::turnMap(yard.level, turn);
            QVERIFY(Rect::of(yard.level.cells()).contains(reread(yard.level).objects[0].position));
        }
    }

    void liftingAndPastingInPlaceGivesTheLevelBack() {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            Random random({seed});
            const iso::IsoLevel before = richLevel(random);
            const IVec2 corner = randomCell(random, before.gridSize());
            const iso::Part part{Region::ellipse(spanning(corner, randomCell(random, before.gridSize()))),
                                 seed % 4 == 0 ? 0 : iso::groundLayer,
                                 {Id::fromBits(seed % 12)}};
            iso::IsoLevel level = before;
            const iso::Clip clip = iso::copyOf(level, part);
            iso::lift(level, part);
            QVERIFY(level.objects.size() < before.objects.size());
            iso::paste(level, reread(clip.content), clip.origin, part.layer);
            QVERIFY2(plainly(level) == plainly(before), std::to_string(seed).c_str());
        }
    }

    void aPasteBringsAllThatAnotherLevelLacks() {
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Random random({seed});
            const iso::IsoLevel source = richLevel(random);
            iso::IsoLevel level;
            // The same ids and numbers, for other things.
            level.tilesets.append({{"meadow"}, "Other", {"/other.png"}});
            level.tiles.append({{"meadow"}});
            const IVec2 at(7, 11);
            iso::paste(level, iso::copyOf(source, {Region(source.cells())}).content, at);
            level = reread(level);
            const auto picture = [](const iso::IsoLevel& in, int number) {
                return number == 0 ? std::pair(ImageFile{}, iso::noTile)
                                   : std::pair(in.tilesets.find(in.tiles[number - 1].tileset)->image,
                                               in.tiles[number - 1].place);
            };
            source.cells().forEach([&](IVec2 cell) {
                QCOMPARE(level.elevation.at(cell + at), source.elevation.at(cell));
                QCOMPARE(level.shapes.at(cell + at), source.shapes.at(cell));
                for (const int layer : {iso::groundLayer, 0})
                    QVERIFY(picture(level, iso::tilesOf(level, layer).at(cell + at)) ==
                            picture(source, iso::tilesOf(source, layer).at(cell)));
            });
            QVERIFY(picture(level, level.sideMaterials[level.sides.at(at + 3) - 1].tiles[0]) ==
                    picture(source, source.sideMaterials[0].tiles[0]));
            QCOMPARE(level.layers[0].height, source.layers[0].height);
            for (iso::Object object : source.objects) {
                iso::shiftObject(source, object, at);
                QVERIFY(level.objects.find(object.id) && *level.objects.find(object.id) == object &&
                        level.objectTypes.find(object.type));
            }
        }
    }

    void aCopyIsWiredToItself() {
        Yard yard{"S....."};
        const Id door = yard.put("door", {2.5, 0.5});
        const Id key = yard.trigger("key", {1.5, 0.5}, door);
        yard.level.objectTypes.edit(Id{"key"})->customFields = {{"opens", iso::ValueKind::Reference}};
        yard.edit(key).values.setMember("opens", {door.text});
        const iso::Part pasted =
            iso::paste(yard.level, iso::copyOf(yard.level, {Region(IRect{{0, 0}, {3, 1}})}).content, {3, 0});
        const List<iso::Object>& objects = yard.level.objects;
        QVERIFY(pasted.objects.size() == 2 && objects.size() == 5 && objects[3].id != door);
        QVERIFY(objects[2].links == List<Id>{door} && objects[4].links == List<Id>{objects[3].id});
        QCOMPARE(*objects[4].values.member("opens")->as<std::string>(), objects[3].id.text);
    }

    void lockedLayersNeitherGiveNorTake() {
        Yard yard{"3*.."};
        yard.put("gem", Vec2(0.5), yard.bridge({{0, 0}, {1, 1}}, 6));
        const iso::Part part{Region(IRect{{0, 0}, {2, 1}}), iso::groundLayer, {Id::fromBits(0)}};
        const iso::Clip clip = iso::copyOf(yard.level, part);
        yard.level.groundLocked = yard.level.layers.edit(0).locked = true;
        const iso::IsoLevel before = yard.level;
        iso::lift(yard.level, part);
        iso::paste(yard.level, clip.content, {2, 0});
        QVERIFY(yard.level == before);
    }

    void editsStopAtWhatAFileMayHold() {
        Yard full{".."};
        for (int height = 0; height < 256; ++height)
            full.bridge({}, height);
        Yard other{".."};
        other.bridge(other.level.cells(), 3);
        other.level.layers.edit(0).id = {"roof"};
        other.level.layers.edit(0).name = "Roof";
        iso::paste(full.level, other.level, {});
        const Id key = full.put("key", Vec2(0.5));
        for (int door = 0; door < 1001; ++door)
            iso::toggleLink(full.level, key, full.put("door", {1.5, 0.5}));
        QVERIFY(reread(full.level) == full.level);
    }

    void growingAndCroppingBackGivesTheLevelBack() {
        Random random({1});
        const iso::IsoLevel before = richLevel(random);
        iso::IsoLevel level = before;
        iso::reframe(level, {{-3, -5}, {20, 20}});
        QVERIFY(level.gridSize() == IVec2(23, 25) && level.sides.at({6, 8}) == 1);
        QCOMPARE(level.objects[0].position, before.objects[0].position + Vec2(3, 5));
        iso::reframe(level, before.cells().moved({3, 5}));
        QVERIFY(level == before);
    }

    void croppingDropsWhatIsOutsideForGood() {
        Yard yard{"S.G.9"};
        yard.trigger("key", {1.5, 0.5}, yard.put("door", {3.5, 0.5}));
        iso::reframe(yard.level, {{0, 0}, {3, 1}});
        QVERIFY(yard.level.objects.size() == 3 && yard.level.objects[2].links.empty());
        iso::reframe(yard.level, {{0, 0}, {5, 1}});
        QVERIFY(!yard.level.hasGround({4, 0}));
    }
};

TRIPTYCH_SUITE(IsoRearrangingTest)

} // namespace triptych::test

#include "iso_rearranging_test.moc"

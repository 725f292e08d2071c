#include "runtime/modes/iso/edits.h"
#include "runtime/sim/level_merge.h"
#include "tests/fuzz/wild.h"
#include "tests/runtime/helpers.h"

namespace triptych::test {

using namespace iso;

class MergingLevels : public QObject {
    Q_OBJECT

    IsoLevel base_;
    IsoLevel ours_;
    IsoLevel theirs_;

    [[nodiscard]] IsoLevel merged() const {
        // Through its file, as git would leave it.
        const std::string text = writeLevel(*valueOf(mergeLevels(base_, ours_, theirs_)), {});
        return asIso(*valueOf(readLevel(text, {}, allModes())));
    }
    static IsoLevel settled(IsoLevel level, Branch side) {
        for (const Problem& problem : checkLevel(level))
            if (problem.otherFix)
                (side == Branch::Ours ? problem.fix : problem.otherFix).value_or(Fix()).apply(level);
        return level;
    }
    static void paint(IsoLevel& level, IVec2 cell, const char* tileset, IVec2 place) {
        level.tiles.append({{tileset}, place, true});
        level.ground.set(cell, static_cast<TileNumber>(level.tiles.size()));
    }
    static TileRef tileAt(const IsoLevel& level, IVec2 cell) { return level.tiles[level.ground.at(cell) - 1]; }

private Q_SLOTS:
    void init() {
        base_ = asIso(*valueOf(starterLevel(base_.mode())));
        ours_ = theirs_ = base_;
    }

    void newTilesOfBothSidesKeepTheirPictures() {
        paint(ours_, {3, 5}, "meadow", {1, 1});
        paint(theirs_, {4, 5}, "meadow", {2, 1});
        theirs_.sideMaterials.append({{theirs_.tiles.size()}});
        theirs_.sides.set({4, 5}, static_cast<Grid::Value>(theirs_.sideMaterials.size()));
        ours_.sideMaterials.append({{1}});
        const IsoLevel both = merged();
        QVERIFY(both.conflicts.empty());
        QVERIFY(tileAt(both, {3, 5}) == tileAt(ours_, {3, 5}) && tileAt(both, {4, 5}) == tileAt(theirs_, {4, 5}));
        QVERIFY(both.tiles[both.sideMaterials[both.sides.at({4, 5}) - 1].tiles[0] - 1] == tileAt(theirs_, {4, 5}));
    }

    void aSideThatRenumbersItsTilesChangesNoPicture() {
        base_.tilesets.append({{"spare"}, "Spare", {"builtin:iso/props"}});
        paint(base_, {0, 0}, "spare", {0, 0});
        paint(base_, {1, 0}, "meadow", {3, 1});
        ours_ = theirs_ = base_;
        removeTileset(theirs_, {"spare"});
        ours_.ground.set({2, 0}, base_.ground.at({1, 0}));
        const IsoLevel both = merged();
        QCOMPARE(listed(checkLevel(both)), listed(checkLevel(theirs_)));
        QVERIFY(both.ground.at({0, 0}) == 0 && tileAt(both, {2, 0}) == tileAt(base_, {1, 0}) &&
                !both.tilesets.find({"spare"}));
    }

    void eitherSideOfEachConflictCanBeHad() {
        const Id first = base_.objects[0].id;
        const Id second = base_.objects[1].id;
        ours_.name = "Ours";
        theirs_.name = "Theirs";
        paint(ours_, {3, 5}, "meadow", {1, 1});
        paint(theirs_, {3, 5}, "meadow", {2, 1});
        ours_.objects.remove(first);
        theirs_.objects.edit(first)->name = "Kept";
        ours_.objects.edit(second)->values.setMember("gold", {std::int64_t{1}});
        theirs_.objects.edit(second)->values.setMember("gold", {std::int64_t{2}});
        ours_.costume.image = {"art/ours.png"};
        theirs_.costume.image = {"../theirs.png"};
        theirs_.player.speed = 7;
        const IsoLevel both = merged();
        QCOMPARE(both.conflicts.size(), 5);
        QVERIFY(hasErrors(checkLevel(both)));
        for (const auto& [branch, side] : {std::pair(Branch::Ours, &ours_), std::pair(Branch::Theirs, &theirs_)}) {
            const IsoLevel level = settled(both, branch);
            QVERIFY(level.conflicts.empty() && level.name == side->name && level.player.speed == 7);
            QVERIFY(level.objects == side->objects && level.costume == side->costume);
            QVERIFY(tileAt(level, {3, 5}) == tileAt(*side, {3, 5}));
        }
    }

    void aTypeThatOneSideRemovesAndTheOtherUsesIsAConflict() {
        base_.objectTypes.append({{"urn"}, "Urn"});
        ours_ = theirs_ = base_;
        ours_.objectTypes.remove(Id{"urn"});
        theirs_.objects.append({{"new"}, {"urn"}});
        const IsoLevel both = merged();
        QVERIFY(both.objectTypes.find({"urn"}) && both.conflicts.size() == 1);
        QCOMPARE(both.conflicts[0].path(), "objectTypes.urn");
    }

    void pointsOfOnePathMergeWhereTheyAreApart() {
        base_.objects.edit(0).outline = {Vec2(0), Vec2(1), Vec2(2), Vec2(3)};
        ours_ = theirs_ = base_;
        ours_.objects.edit(0).outline.insert(1, Vec2(9));
        theirs_.objects.edit(0).outline.edit(3) = Vec2(7);
        QVERIFY(merged().objects[0].outline == List<Vec2>({Vec2(0), Vec2(9), Vec2(1), Vec2(2), Vec2(7)}));
        theirs_.objects.edit(0).outline.insert(1, Vec2(8));
        QCOMPARE(merged().conflicts.size(), 1);
    }

    void aMapThatHasMovedUnderAnEditIsNotMerged() {
        theirs_.elevation.set({31, 31}, 4);
        ours_.width = 40;
        QVERIFY(merged().width == 40 && merged().elevation.at({31, 31}) == 4);
        ours_.width = 20;
        QVERIFY(!mergeLevels(base_, ours_, theirs_) && !mergeLevels(base_, theirs_, ours_));
    }

    static void anyTwoEditsGiveALevelThatOpensAndTheSameConflictsEitherWay() {
        int clean = 0;
        for (const Mode* mode : allModes()) {
            const LevelPtr base = valueOf(starterLevel(*mode));
            for (std::uint64_t seed = 0; seed < 80; ++seed) {
                Random random({seed});
                const std::array sides{base->clone(), base->clone()};
                for (int change = 0; change < 6; ++change)
                    changeWildly(*sides[toIndex(change % 2)], random);
                QCOMPARE(writeLevel(*valueOf(mergeLevels(*base, *base, *sides[0])), {}), writeLevel(*sides[0], {}));
                QCOMPARE(writeLevel(*valueOf(mergeLevels(*base, *sides[0], *base)), {}), writeLevel(*sides[0], {}));
                const auto one = mergeLevels(*base, *sides[0], *sides[1]);
                const auto other = mergeLevels(*base, *sides[1], *sides[0]);
                QCOMPARE(one.has_value(), other.has_value());
                if (!one)
                    continue;
                QVERIFY2(readLevel(writeLevel(**one, {}), {}, allModes()), qPrintable(QString::number(seed)));
                QCOMPARE((*one)->conflicts.size(), (*other)->conflicts.size());
                clean += (*one)->conflicts.empty() ? 1 : 0;
            }
        }
        QVERIFY(clean > 100 && clean < 240);
    }
};

TRIPTYCH_SUITE(MergingLevels)

} // namespace triptych::test

#include "level_merge_test.moc"

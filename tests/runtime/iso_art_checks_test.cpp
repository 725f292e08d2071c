#include "runtime/modes/iso/checks.h"
#include "tests/runtime/iso_yard.h"

namespace triptych::test {

class IsoArtChecksTest : public QObject {
    Q_OBJECT

    /// A sheet of two tiles: a diamond of this width at the top of the first, and a post in the second.
    static Problems problemsOf(const iso::IsoLevel& level, int width) {
        const auto covers = [width](IVec2 pixel) {
            const Vec2 at = (Vec2(pixel) + 0.5) / (width / 2.0);
            return at.x < 2 ? std::abs(at.x - 1) + std::abs(2 * at.y - 1) <= 1 : std::abs(at.x - 3) < 0.2 && at.y < 1.8;
        };
        Problems problems;
        iso::checkIsoArt(
            level, [&](const ImageFile& /*file*/) { return Coverage{{2 * width, width}, covers}; }, problems);
        return problems;
    }
    static iso::IsoLevel levelWith(int width, IVec2 anchor) {
        iso::IsoLevel level;
        level.tilesets.append({{"own"}, "Own", {"/own.png"}, IVec2(width), 0, 0, anchor});
        level.ground.set({0, 0}, iso::numberFor(level, iso::TileRef{{"own"}}));
        return level;
    }
    /// Where each problem was, as the first is fixed again and again.
    static std::string fixed(iso::IsoLevel& level, int width) {
        std::vector<std::string> places;
        for (int round = 0; round < 4 && !problemsOf(level, width).empty(); ++round) {
            const Problem problem = problemsOf(level, width)[0];
            places.push_back(problem.where);
            problem.fix.value_or(Fix{}).apply(level);
        }
        return join(places, " ");
    }

private Q_SLOTS:
    void eachFixClearsItsProblem() {
        for (const int width : {16, 32, 64, 100, 256}) {
            for (const bool anchored : {false, true}) {
                iso::IsoLevel level = levelWith(width, anchored ? IVec2(width / 2, width / 4) : IVec2(0, width));
                std::vector<std::string> expected;
                if (width != 64)
                    expected.emplace_back("tilesets[0].scale");
                if (!anchored)
                    expected.emplace_back("tilesets[0].anchor");
                QCOMPARE(fixed(level, width), join(expected, " "));
                QCOMPARE(level.tilesets[0].scale, 64.0 / width);
                QVERIFY(glm::length(Vec2(level.tilesets[0].anchor - IVec2(width / 2, width / 4))) <= 1 + width / 64.0);
            }
        }
    }

    void allThePicturesOfAnObjectAreAnchoredAtItsFeet() {
        iso::IsoLevel level = levelWith(64, {32, 16});
        level.objectTypes.append(
            {.id = {"post"}, .name = "Post", .tileset = {"own"}, .place = {1, 0}, .active = {2, 0}});
        QCOMPARE(fixed(level, 64), "");
        level.objects.append({{"one"}, {"post"}});
        QCOMPARE(fixed(level, 64), "objectTypes[0]");
        const iso::TraitTable table(reread(level).tilesets[0]);
        QVERIFY(table.at({1, 0}).shift.y > 30 && table.at({2, 0}).shift == table.at({1, 0}).shift);
        QCOMPARE(table.at({0, 0}).shift, IVec2(0));
    }

    void aTileBeyondTheImageIsAnErrorButAMissingImageIsNotJudged() {
        iso::IsoLevel level = levelWith(64, {32, 16});
        level.ground.set({1, 0}, iso::numberFor(level, iso::TileRef{{"own"}, {5, 0}}));
        QVERIFY(hasErrors(problemsOf(level, 64)));
        QVERIFY(problemsOf(level, 0).empty());
    }
};

TRIPTYCH_SUITE(IsoArtChecksTest)

} // namespace triptych::test

#include "iso_art_checks_test.moc"

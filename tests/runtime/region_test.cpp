#include "runtime/core/region.h"
#include "tests/runtime/helpers.h"

#include <set>

namespace triptych::test {

class RegionTest : public QObject {
    Q_OBJECT

    using Cells = std::set<std::pair<int, int>>;

    static Cells cellsOf(const Region& region) {
        Cells cells;
        region.forEach([&](IVec2 cell) { cells.emplace(cell.x, cell.y); });
        return cells;
    }
    /// Equal regions must also be stored alike.
    static bool holds(const Region& region, const std::function<bool(IVec2)>& wanted) {
        std::vector<IVec2> cells;
        IRect bounds;
        bool agrees = true;
        IRect{IVec2(-12), IVec2(20)}.forEach([&](IVec2 cell) {
            agrees = agrees && region.contains(cell) == wanted(cell);
            if (wanted(cell)) {
                cells.push_back(cell);
                bounds = bounds.united(IRect::at(cell, IVec2(1)));
            }
        });
        return agrees && region == Region::of(cells) && region.count() == countOf(cells) && region.bounds() == bounds;
    }
    static Region ragged(Random& random, Cells& cells) {
        std::vector<Region::Run> runs;
        for (int count = random.below(30); count > 0; --count) {
            const IVec2 at = randomCell(random, {12, 8}) - 3;
            runs.push_back({at.y, at.x, at.x + random.below(6) - 1});
            for (int x = at.x; x < runs.back().end; ++x)
                cells.emplace(x, at.y);
        }
        return Region(runs);
    }

private Q_SLOTS:
    void behavesAsAPlainSet() {
        Random random({1});
        for (int round = 0; round < 200; ++round) {
            Cells first;
            Cells second;
            const Region a = ragged(random, first);
            const Region b = ragged(random, second);
            const auto inA = [&](IVec2 cell) { return first.contains({cell.x, cell.y}); };
            const auto inB = [&](IVec2 cell) { return second.contains({cell.x, cell.y}); };
            QVERIFY(cellsOf(a) == first && holds(a, inA));
            QVERIFY(holds(a.united(b), [&](IVec2 cell) { return inA(cell) || inB(cell); }));
            QVERIFY(holds(a.without(b), [&](IVec2 cell) { return inA(cell) && !inB(cell); }));
            QVERIFY(holds(a.intersected(b), [&](IVec2 cell) { return inA(cell) && inB(cell); }));
            QVERIFY(holds(a.moved({2, -3}), [&](IVec2 cell) { return inA(cell - IVec2(2, -3)); }));
            QVERIFY(holds(a.grown(), [&](IVec2 cell) {
                bool nearby = false;
                IRect{cell - 1, cell + 2}.forEach([&](IVec2 other) { nearby = nearby || inA(other); });
                return nearby;
            }));
        }
    }

    void aFloodTakesWhatIsJoinedBySides() {
        const IRect map{IVec2(0), {14, 11}};
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const auto open = [&](IVec2 cell) { return map.contains(cell) && latticeNoise({seed}, cell) < 0.62; };
            const auto test = [&](int y, std::span<std::uint8_t> flags) {
                for (int x = 0; std::uint8_t& flag : flags)
                    flag = open({x++, y}) ? 1 : 0;
            };
            Cells joined;
            const std::function<void(IVec2)> spread = [&](IVec2 cell) {
                if (open(cell) && joined.emplace(cell.x, cell.y).second)
                    for (const IVec2 way : {IVec2(1, 0), IVec2(-1, 0), IVec2(0, 1), IVec2(0, -1)})
                        spread(cell + way);
            };
            spread({5, 5});
            QVERIFY(cellsOf(Region::flood(map.size(), {5, 5}, test)) == joined);
            QVERIFY(holds(Region::where(map.size(), test), open));
        }
    }

    void aLineCanBeWalkedAndAnEllipseFillsItsBox() {
        IRect{IVec2(-9), IVec2(10)}.forEach([](IVec2 to) {
            const Region line = Region::line(IVec2(0), to);
            QVERIFY(line.contains(IVec2(0)) && line.contains(to));
            QCOMPARE(line.count(), std::abs(to.x) + std::abs(to.y) + 1);
            const IRect box = spanning(IVec2(0), to);
            const Region ellipse = Region::ellipse(box);
            QVERIFY2(ellipse.bounds() == box, Text("%1, %2").arg(to.x).arg(to.y).str().c_str());
            QVERIFY(holds(ellipse, [&](IVec2 cell) { return ellipse.contains(box.min + box.max - 1 - cell); }));
        });
        QVERIFY(!Region::ellipse({IVec2(0), IVec2(5)}).contains({0, 0}));
    }
};

TRIPTYCH_SUITE(RegionTest)

} // namespace triptych::test

#include "region_test.moc"

#include "tests/runtime/helpers.h"

namespace triptych::test {

class ContainersTest : public QObject {
    Q_OBJECT

    /// Wide enough to cross from one block of chunks to the next.
    static constexpr IVec2 gridArea{530, 70};
    struct ModelledGrid {
        Grid grid;
        std::vector<Grid::Value> model = std::vector<Grid::Value>(toIndex(gridArea.x * gridArea.y));

        static std::size_t indexOf(IVec2 cell) { return toIndex(cell.y * gridArea.x + cell.x); }
        void scribble(Random& random) {
            for (int edits = random.below(40); edits > 0; --edits) {
                const IVec2 cell = randomCell(random, gridArea);
                grid.set(cell, model[indexOf(cell)] = static_cast<Grid::Value>(random.below(3) * random.below(30'000)));
            }
            const int y = random.below(gridArea.y);
            const auto row = std::span(model).subspan(indexOf({0, y}), toIndex(1 + random.below(gridArea.x)));
            std::ranges::fill(row, static_cast<Grid::Value>(random.below(2)));
            grid.setRow(y, row);
        }
    };

    static std::vector<ModelledGrid> gridHistory() {
        Random random({1});
        std::vector<ModelledGrid> history(1);
        ModelledGrid current;
        while (history.size() < 20) {
            current.scribble(random);
            history.push_back(current);
        }
        return history;
    }

    static void changeBoth(List<int>& list, std::vector<int>& model, Random& random) {
        const int value = random.below(1000);
        const int index = random.below(countOf(model));
        const int other = random.below(countOf(model));
        const auto rare = [&](int item) { return item % 200 == value; };
        const int choice = model.empty() ? 0 : random.below(9);
        if (choice < 3) {
            list.append(value);
            model.push_back(value);
        } else if (choice == 3) {
            list.insert(index, value);
            model.insert(model.begin() + index, value);
        } else if (choice == 4) {
            list.remove(index);
            model.erase(model.begin() + index);
        } else if (choice == 5) {
            list.edit(index) = model[toIndex(index)] = value;
        } else if (choice == 6) {
            list.move(index, other);
            const int moved = model[toIndex(index)];
            model.erase(model.begin() + index);
            model.insert(model.begin() + other, moved);
        } else if (choice == 7) {
            list.removeIf(rare);
            std::erase_if(model, rare);
        } else {
            list.editIf(rare, [](int& item) { item = -1; });
            std::ranges::replace_if(model, rare, -1);
        }
    }

private Q_SLOTS:
    void everyGridSnapshotMatchesItsModel() {
        Random random({2});
        for (const ModelledGrid& version : gridHistory()) {
            std::vector<Grid::Value> byRow(version.model.size(), 9);
            for (int y = 0; y < gridArea.y; ++y)
                version.grid.copyRow(y, std::span(byRow).subspan(ModelledGrid::indexOf({0, y}), gridArea.x));
            QCOMPARE(byRow, version.model);
            std::vector<Grid::Value> byCell;
            IRect{IVec2(0), gridArea}.forEach([&](IVec2 cell) { byCell.push_back(version.grid.at(cell)); });
            QCOMPARE(byCell, version.model);

            const IVec2 corner = randomCell(random, gridArea);
            const IRect part = IRect::at(corner, randomCell(random, gridArea - corner));
            Grid::Value most = 0;
            part.forEach([&](IVec2 cell) { most = std::max(most, version.model[ModelledGrid::indexOf(cell)]); });
            QCOMPARE(version.grid.maximum(part), most);
        }
    }

    void differencesAreTheTightBoundsInEachChunk() {
        const std::vector<ModelledGrid> history = gridHistory();
        using Bounds = std::map<int, IRect>;
        const auto chunkOf = [](IVec2 cell) { return cell.y / Grid::chunkSide * 1000 + cell.x / Grid::chunkSide; };
        for (std::size_t i = 1; i < history.size(); ++i) {
            const ModelledGrid& a = history[i];
            const ModelledGrid& b = history[i % 2 == 0 ? i - 1 : i / 2];
            Bounds expected;
            IRect{IVec2(0), gridArea}.forEach([&](IVec2 cell) {
                if (a.model[ModelledGrid::indexOf(cell)] != b.model[ModelledGrid::indexOf(cell)])
                    expected[chunkOf(cell)] = expected[chunkOf(cell)].united(IRect::at(cell, IVec2(1)));
            });
            Bounds found;
            Grid::forEachDifference(a.grid, b.grid, [&](const IRect& cells) { found[chunkOf(cells.min)] = cells; });
            QVERIFY(found == expected);
            QCOMPARE(a.grid == b.grid, expected.empty());
        }
    }

    void aClearedGridEqualsAnUntouchedOne() {
        Grid grid;
        grid.set(IVec2(Grid::maxSide - 1), 7);
        QCOMPARE(grid.maximum({IVec2(0), IVec2(Grid::maxSide)}), 7);
        QVERIFY(grid != Grid());
        grid.set(IVec2(Grid::maxSide - 1), 0);
        QVERIFY(grid == Grid());
    }

    void everyListSnapshotMatchesItsModel() {
        Random random({3});
        List<int> list;
        std::vector<int> model;
        std::vector<std::pair<List<int>, std::vector<int>>> history;
        for (int edit = 0; edit < 3000; ++edit) {
            changeBoth(list, model, random);
            if (random.chance(0.1))
                history.emplace_back(list, model);
        }
        QVERIFY(model.size() > 200);
        for (const auto& [snapshot, expected] : history) {
            QCOMPARE(std::vector(snapshot.begin(), snapshot.end()), expected);
            QCOMPARE(snapshot.size(), countOf(expected));
            for (int index = 0; index < snapshot.size(); ++index)
                QCOMPARE(snapshot[index], expected[toIndex(index)]);
            QCOMPARE(snapshot == list, expected == model);
        }
    }

    void anEditUnsharesFewItems() {
        for (const bool atFront : {false, true}) {
            List<int> before;
            for (int item = 0; item < 5000; ++item)
                before.insert(atFront ? 0 : item, item);
            List<int> after = before;
            after.edit(2500) = -1;
            std::vector<int> unshared;
            after.forEachNotShared(before, [&](int item) { unshared.push_back(item); });
            QCOMPARE(std::ranges::count(unshared, -1), 1);
            QVERIFY(unshared.size() <= 128);
        }
    }
};

TRIPTYCH_SUITE(ContainersTest)

} // namespace triptych::test

#include "containers_test.moc"

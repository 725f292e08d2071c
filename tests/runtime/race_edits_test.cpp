#include "runtime/modes/race/faults.h"
#include "runtime/modes/race/generator.h"
#include "tests/runtime/race_regatta.h"

#include <set>

namespace triptych::race::tests {

class RaceEditsTest : public QObject {
    Q_OBJECT

    static Vec2 offset(Random& random, int most) { return Vec2(test::randomCell(random, IVec2(2 * most + 1)) - most); }

    template <class Things>
    static const auto& anyOf(Random& random, const Things& things) {
        return things[toIndex(random.below(countOf(things)))];
    }

    /// Makes one hand edit, and says to what.
    static Id editSomething(RaceLevel& level, Random& random) {
        const Layout layout = generate(level);
        const Course course(level);
        const GateEdit& gate = anyOf(random, layout.gates);
        const IslandEdit island = layout.islands.empty() ? IslandEdit{} : anyOf(random, layout.islands);
        Id fresh = Id::fromBits(random.bits());
        Id either = random.chance(0.7) ? gate.id : island.id;
        const int leg = random.below(countOf(course.gates));
        switch (random.below(10)) {
        case 0:
            moveThing(level, either, (either == gate.id ? gate.at : island.at) + offset(random, 25));
            return either;
        case 1:
            editGate(level, gate.id, [&](GateEdit& edit) {
                edit.width = random.between(-20, 150);
                edit.turned = random.chance(0.5);
            });
            return gate.id;
        case 2:
            editIsland(level, island.id, [&](IslandEdit& edit) {
                edit.radius = random.between(-20, 90);
                edit.height = random.between(-20, 200);
            });
            return island.id;
        case 3:
            insertGate(level, fresh, leg, course.leg(leg).at(0.5) + offset(random, 20));
            return fresh;
        case 4:
            addIsland(level, fresh, offset(random, 6000));
            return fresh;
        case 5:
            pinThing(level, either);
            return either;
        case 6:
        case 7:
            restoreThing(level, either);
            return either;
        default:
            removeThing(level, either);
            return either;
        }
    }

    /// Rolls the seed, or moves one of the course's sliders.
    static void regenerate(RaceLevel& level, Random& random) {
        const Field& field = anyOf(random, typeOf<CourseSettings>().fields);
        const double value = random.between(field.sliderMinimum, field.sliderMaximum);
        if (random.chance(0.25))
            level.seed = {toIndex(random.below(3))}; // few, so that earlier courses come back
        else if (random.chance(0.4))
            level.course.gates = 3 + random.below(6);
        else
            field.type->set(field.of(&level.course),
                            field.type->kind == Kind::Integer ? Scalar(roundToInt(value)) : value);
    }

    static std::vector<Id> idsOfGates(const RaceLevel& level, bool onlyPinned = false) {
        std::vector<Id> ids;
        for (const Gate& gate : Course(level).gates)
            if (gate.pinned || !onlyPinned)
                ids.push_back(gate.source.id);
        return ids;
    }

    static RaceLevel worked(int seed, Random& random) {
        RaceLevel level = seeded(seed);
        for (int step = 0; step < 20; ++step)
            if (random.chance(0.3))
                regenerate(level, random);
            else
                editSomething(level, random);
        return level;
    }

private Q_SLOTS:
    void anEditMovesNothingElse() {
        Random random({1});
        for (int seed = 0; seed < 300; ++seed) {
            RaceLevel level = seeded(seed % 3);
            for (int step = 0; step < 30; ++step) {
                if (random.chance(0.25))
                    regenerate(level, random);
                const RaceLevel before = level;
                const Id id = editSomething(level, random);
                QVERIFY2(shapeOf(level, id) == shapeOf(before, id),
                         qPrintable(QString("%1, step %2").arg(seed).arg(step)));
                const std::vector<Id> gates = idsOfGates(level);
                QVERIFY(gates.size() >= 3 && std::set(gates.begin(), gates.end()).size() == gates.size());
            }
        }
    }

    void handEditsOutlastRollsAndEverySlider() {
        Random random({2});
        for (int seed = 0; seed < 200; ++seed) {
            RaceLevel level = worked(seed, random);
            const std::vector<Id> order = idsOfGates(level, true);
            for (int step = 0; step < 10; ++step) {
                regenerate(level, random);
                QCOMPARE(idsOfGates(level, true), order);
                const Course course(level);
                const auto standing = [](const auto& things, const auto& edit) {
                    return std::ranges::count_if(things, [&](const auto& thing) {
                        return thing.source.id == edit.id && (edit.removed || thing.source == edit);
                    });
                };
                for (const GateEdit& edit : level.gateEdits)
                    QCOMPARE(standing(course.gates, edit), edit.removed ? 0 : 1);
                for (const IslandEdit& edit : level.islandEdits)
                    QCOMPARE(standing(course.islands, edit), edit.removed ? 0 : 1);
            }
        }
    }

    void aPinnedGateStandsInForOneAndAnInsertedOneIsExtra() {
        RaceLevel level;
        pinThing(level, gateId(level, 4));
        removeThing(level, gateId(level, 6));
        insertGate(level, {"extra"}, 1, Course(level).leg(1).at(0.5));
        insertGate(level, {"more"}, 0, Course(level).leg(0).at(0.5));
        for (level.course.gates = 3; level.course.gates <= 24; ++level.course.gates)
            QCOMPARE(countOf(Course(level).gates), level.course.gates + 1);
    }

    void aGateIsInsertedIntoTheLegThatWasNamed() {
        Random random({3});
        for (int seed = 0; seed < 100; ++seed) {
            RaceLevel level = worked(seed, random);
            std::vector<Id> expected = idsOfGates(level);
            const int leg = random.below(countOf(expected));
            // Again and again beside one gate, until no order is left between them.
            for (int count = 0; count < 20; ++count) {
                const Id id{"new" + std::to_string(count)};
                insertGate(level, id, leg, Course(level).gate(leg).at());
                expected.insert(expected.begin() + leg + 1, id);
                QCOMPARE(idsOfGates(level), expected);
            }
        }
    }

    void theRestIsGeneratedAroundWhatIsPinned() {
        Random random({4});
        int sound = 0;
        int tried = 0;
        for (int seed = 0; seed < 300; ++seed) {
            RaceLevel level = seeded(seed);
            const Course course(level);
            for (int pin = 0; pin <= seed % 3; ++pin) {
                pinThing(level, anyOf(random, course.gates).source.id);
                pinThing(level, anyOf(random, course.islands).source.id);
            }
            for (int roll = 0; roll < 10; ++roll, ++tried) {
                const std::uint64_t before = shapeOf(level);
                level.seed = {random.bits()};
                level.course.gates = 7 + roll % 3;
                QVERIFY(shapeOf(level) != before);
                sound += level.mode().generated(level).value_or(Generated{}).sound;
            }
        }
        qInfo("%d of %d are sound", sound, tried);
        VERIFY_BETWEEN(100.0 * sound / tried, 99, 100);
    }

    void removingRestoringAndRevertingUndoEachOther() {
        const RaceLevel original;
        for (const Id& id : {gateId(original, 0), gateId(original, 5), Course(original).islands[2].source.id}) {
            RaceLevel level = original;
            removeThing(level, id);
            QCOMPARE(Course(level).gates.size() + Course(level).islands.size(), 15U);
            restoreThing(level, id);
            QCOMPARE(shapeOf(level), shapeOf(original));
            moveThing(level, id, {1, 2});
            QVERIFY(shapeOf(level) != shapeOf(original));
            revertThing(level, id);
            QVERIFY(level == original);
        }
        RaceLevel level = original;
        insertGate(level, {"gate"}, 2, {0, 0});
        addIsland(level, {"island"}, {0, 0});
        for (const char* id : {"gate", "island", "nothing"})
            removeThing(level, {id});
        QVERIFY(level == original);
    }

    void theLastThreeGatesStay() {
        RaceLevel level;
        for (int count = 0; count < 8; ++count)
            removeThing(level, gateId(level, 0));
        QCOMPARE(countOf(Course(level).gates), 3);
        level.course.gates = 3;
        QCOMPARE(countOf(Course(level).gates), 3);
    }

    void aGateKeepsItsWayWhenGivenItsOwnHeading() {
        RaceLevel level;
        const Vec2 facing = Course(level).gate(3).facing;
        editGate(level, gateId(level, 3), [](GateEdit& gate) { gate.turned = true; });
        moveThing(level, gateId(level, 4), {0, 0});
        QVERIFY(glm::length(Course(level).gate(3).facing - facing) < degree);
        editGate(level, gateId(level, 3), [](GateEdit& gate) { gate.heading = 90; });
        QVERIFY(glm::length(Course(level).gate(3).facing - Vec2(1, 0)) < 1e-9);
    }

    /// The reader refuses what is outside a field's range.
    void editsComeBackFromTheFile() {
        Random random({5});
        for (int seed = 0; seed < 100; ++seed) {
            RaceLevel level = worked(seed, random);
            for (int extra = 0; seed == 0 && extra < 2 * RaceLevel::mostEdits; ++extra) {
                addIsland(level, Id::fromBits(random.bits()), offset(random, 500));
                insertGate(level, Id::fromBits(random.bits()), 0, offset(random, 500));
            }
            const LevelPtr read = valueOf(readLevel(writeLevel(level, {}), {}, allModes()));
            QVERIFY(read->sameAs(level));
            QCOMPARE(shapeOf(asRace(*read)), shapeOf(level));
        }
    }
};

TRIPTYCH_SUITE(RaceEditsTest)

} // namespace triptych::race::tests

#include "race_edits_test.moc"

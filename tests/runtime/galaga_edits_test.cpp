#include "runtime/modes/galaga/edits.h"
#include "tests/runtime/galaga_arena.h"

namespace triptych::galaga::tests {

class GalagaEditsTest : public QObject {
    Q_OBJECT

    struct Fault {
        std::string words;
        Severity severity;
        std::function<void(Arena&)> make;
    };

    static std::vector<Fault> faults() {
        const auto slot = [](Arena& arena) -> Slot& { return arena.stage().slots.edit(0); };
        constexpr Severity error = Severity::Error;
        constexpr Severity warning = Severity::Warning;
        return {
            {"in no wave", error, [=](Arena& arena) { slot(arena).wave = {}; }},
            {"in no wave", error, [](Arena& arena) { arena.stage().waves = {}; }},
            {"share a place", error, [](Arena& arena) { arena.put({5, 0}, "boss"); }},
            {"no enemies", warning, [](Arena& arena) { arena.level.stages.append({{"two"}, "Two"}); }},
            {"no stages", warning, [](Arena& arena) { arena.level.stages = {}; }},
            {"wider than the field", error, [](Arena& arena) { arena.level.formation.spacing = 21; }},
            {"\"bee\"", error,
             [](Arena& arena) {
                 arena.level.enemyTypes = {};
                 arena.stage().slots.remove(1);
             }},
            {"\"spiral\"", error, [](Arena& arena) { arena.wave().path = {"spiral"}; }},
            {"\"spiral\"", error, [](Arena& arena) { arena.type("bee").divePaths.append({"spiral"}); }},
            {"\"wasp\"", error, [=](Arena& arena) { slot(arena).type = {"wasp"}; }},
            {"two points", warning, [](Arena& arena) { arena.level.paths.edit(0).points = {}; }},
            {"cannot end", error, [=](Arena& arena) { slot(arena).place.y = 15; }},
        };
    }

    /// The type of a stage's first slot, its escort, the escort of that, and so on.
    static std::vector<int> escortScores(const GalagaLevel& level, const Stage& stage) {
        std::vector<int> scores;
        for (const EnemyType* type = level.enemyTypes.find(stage.slots[0].type); type && scores.size() < 6;
             type = level.enemyTypes.find(type->escortType))
            scores.push_back(type->score);
        return scores;
    }

private Q_SLOTS:
    void eachFaultIsFoundAndFixed() {
        for (const Fault& fault : faults()) {
            Arena arena({{0, 0}, {5, 0}});
            QCOMPARE(listed(checkLevel(arena.level)), "");
            fault.make(arena);
            const Problems problems = checkLevel(arena.level);
            QVERIFY2(problems.size() == 1 && mentions(listed(problems), fault.words), fault.words.c_str());
            QCOMPARE(problems[0].severity, fault.severity);
            const std::optional<Fix>& fix = problems[0].fix;
            if (!fix)
                QFAIL("There is no fix.");
            fix->apply(arena.level);
            QCOMPARE(listed(checkLevel(arena.level)), "");
        }
    }

    void anEnemyBelowTheShipMustBeAbleToDive() {
        Arena arena({{5, 15}});
        arena.stage().diveRate = 1;
        QCOMPARE(listed(checkLevel(arena.level)), "");
        arena.type("bee").divePaths = {{"dive"}};
        arena.level.paths.edit(Id{"dive"})->points = {};
        QVERIFY(mentions(listed(checkLevel(arena.level)), "cannot end"));
    }

    void slotsThatShareAPlaceAreEachGivenAWave() {
        Arena arena({{5, 0}, {5, 0}});
        arena.stage().slots.edit(1).wave = {};
        checkLevel(arena.level)[0].fix.value_or(Fix()).apply(arena.level);
        QVERIFY(!mentions(listed(checkLevel(arena.level)), "in no wave"));
    }

    void paintedSlotsJoinWaves() {
        Arena arena;
        arena.stage().waves = {};
        removePath(arena.level, {"swoop"});
        for (int index = 0; index < 25; ++index)
            paintSlot(arena.level, arena.stage(), {index % 10, index / 10}, {"bee"});
        QCOMPARE(listed(checkLevel(arena.level)), "");
        QCOMPARE(arena.stage().waves.size(), 3);
        QVERIFY(arena.stage().waves[1].start > arena.wave().start && arena.stage().waves[1].side != arena.wave().side);
        paintSlot(arena.level, arena.stage(), {0, 0}, {"boss"});
        QVERIFY((arena.stage().slots[0] == Slot{{0, 0}, {"boss"}, arena.wave().id}));
        putInWave(arena.stage(), {0, 0}, arena.stage().waves[2].id);
        QVERIFY((arena.stage().slots[24] == Slot{{0, 0}, {"boss"}, arena.stage().waves[2].id}));
    }

    void movedSlotsReplaceThoseTheyLandOn() {
        Arena arena({{3, 0}, {9, 0}});
        arena.put({1, 0}, "boss");
        arena.put({2, 0}, "butterfly");
        moveSlots(arena.stage(),
                  [](IVec2 place) { return place.x < 3 ? std::optional(place + IVec2(1, 0)) : std::nullopt; });
        Arena expected({{9, 0}});
        expected.put({2, 0}, "boss");
        expected.put({3, 0}, "butterfly");
        QVERIFY(arena.level == expected.level);
    }

    void removalsLeaveNoLooseEnds() {
        GalagaLevel level = starterCampaign();
        Stage& last = level.stages.edit(4);
        for (int round = 0; round < 8; ++round)
            removeWave(level, last, last.waves[0].id);
        QCOMPARE(last.slots.size(), 39);
        removeEnemyType(level, level.enemyTypes[1].id);
        QCOMPARE(level.stages[4].slots.size(), 25);
        for (int round = 0; round < 8; ++round) {
            removePath(level, level.paths[0].id);
            QCOMPARE(listed(checkLevel(level)), "");
        }
    }

    void aStageTakesOnlyWhatItNeeds() {
        GalagaLevel level = starterCampaign();
        const GalagaLevel part = extractStage(level, level.stages[0]);
        QVERIFY(part.stages.size() == 1 && part.enemyTypes.size() == 1 && part.paths.size() == 3);
        QCOMPARE(listed(checkLevel(part)), "");
        const Id copy = insertStages(level, 1, part);
        QVERIFY(level.stages.indexOf(copy) == 1 && level.enemyTypes.size() == 3 && level.paths.size() == 5);
    }

    void aPastedStagePlaysAsItDidWhereDefinitionsClash() {
        const GalagaLevel source = starterCampaign();
        const GalagaLevel part = extractStage(source, source.stages[4]);
        GalagaLevel level = source;
        level.paths.edit(Id{"dive"})->points.edit(1).at.x += 9;
        level.paths.edit(Id{"loop"})->points.edit(1).at.x += 9;
        level.enemyTypes.edit(Id{"butterfly"})->speed = 50;
        const GalagaLevel before = level;
        insertStages(level, 0, part);
        const Id pasted = insertStages(level, 0, part);
        QCOMPARE(listed(checkLevel(level)), "");
        QVERIFY(level.enemyTypes.size() == 6 && level.paths.size() == 7);
        QVERIFY(extractStage(level, level.stages[6]) == extractStage(before, before.stages[4]));
        QCOMPARE(Game(level.clone(), {{1}, Place{pasted, {}, 2000}}).hash(),
                 Game(part.clone(), {{1}, Place{part.stages[0].id, {}, 2000}}).hash());
    }

    void chainsAndCirclesOfEscortsArePastedWhole() {
        for (const char* last : {"", "bee", "boss"}) {
            Arena source;
            source.put({5, 0}, "boss");
            source.type("butterfly").escortType = {"bee"};
            source.type("bee").escortType = {last};
            Arena target = source;
            target.type("bee").score = 1;
            insertStages(target.level, 0, source.level);
            insertStages(target.level, 0, source.level);
            QCOMPARE(escortScores(target.level, target.stage()), escortScores(source.level, source.stage()));
            QCOMPARE(target.level.enemyTypes.size(), 6);
        }
    }
};

TRIPTYCH_SUITE(GalagaEditsTest)

} // namespace triptych::galaga::tests

#include "galaga_edits_test.moc"

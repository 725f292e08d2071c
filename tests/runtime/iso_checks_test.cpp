#include "runtime/sim/playtest.h"
#include "tests/runtime/iso_yard.h"

namespace triptych::test {

class IsoChecksTest : public QObject {
    Q_OBJECT

    struct Fault {
        std::string where;
        Severity severity;
        std::string words;
        std::function<void(Yard&)> make;
    };

    static std::vector<Fault> faults() {
        const auto oak = [](Yard& yard) -> iso::Object& { return yard.level.objects.edit(3); };
        constexpr Severity error = Severity::Error;
        constexpr Severity warning = Severity::Warning;
        return {
            {"objects", warning, "no start", [](Yard& yard) { yard.level.objects.remove(0); }},
            {"objects", warning, "no goal", [](Yard& yard) { yard.level.objects.remove(2); }},
            {"objects", warning, "no goal",
             [](Yard& yard) { yard.level.objectTypes.edit(Id{"goal"})->role = iso::Role::Scenery; }},
            {"objects[4]", warning, "first start", [](Yard& yard) { yard.put("start", {1.5, 1.5}); }},
            {"objects[0]", error, "cannot stand", [](Yard& yard) { yard.draw({0, 0}, '~'); }},
            {"objects[1]", warning, "cannot stand", [](Yard& yard) { yard.draw({2, 0}, '#'); }},
            {"objects[1]", error, "cannot stand",
             [](Yard& yard) {
                 yard.draw({2, 0}, ' ');
                 yard.level.collectAll = true;
             }},
            {"objects[2]", error, "outside", [](Yard& yard) { yard.level.width = 4; }},
            {"objects[3]", warning, "outside", [=](Yard& yard) { oak(yard).position.x = 50; }},
            {"objects[3].id", error, "no id", [=](Yard& yard) { oak(yard).id = {}; }},
            {"objects[3].id", error, "twice", [=](Yard& yard) { oak(yard).id = Id::fromBits(0); }},
            {"objects[3].type", error, "elm", [=](Yard& yard) { oak(yard).type = {"elm"}; }},
            {"objects[3].layer", error, "roof", [=](Yard& yard) { oak(yard).layer = {"roof"}; }},
            {"tiles[0].tileset", error, "gone", [](Yard& yard) { yard.level.tiles.edit(0).tileset = {"gone"}; }},
            {"ground[1][3]", error, "99", [](Yard& yard) { yard.level.ground.set({3, 1}, 99); }},
            {"sides[0][1]", error, "ends at 0", [](Yard& yard) { yard.level.sides.set({1, 0}, 1); }},
            {"sideMaterials[0]", error, "99", [](Yard& yard) { yard.level.sideMaterials.append({{1, 99}}); }},
            {"layers[0].tiles[1][2]", error, "99",
             [](Yard& yard) {
                 yard.bridge({}, 5);
                 yard.level.layers.edit(0).tiles.set({2, 1}, 99);
             }},
            {"player.colour", warning, "means nothing",
             [](Yard& yard) {
                 yard.level.player.unknown = {std::make_shared<Node::Object>(1, Node::Member{"colour", {}})};
             }},
        };
    }

    /// Applies the fix of the first problem until none is left, and gives those that remain.
    static std::string afterFixing(iso::IsoLevel& level) {
        for (int round = 0; round < 10; ++round)
            if (const Problems problems = checkLevel(level); !problems.empty() && problems[0].fix)
                problems[0].fix->apply(level);
        return listed(checkLevel(level));
    }

private Q_SLOTS:
    void eachFaultIsOneProblemThatItsFixRemoves() {
        for (const Fault& fault : faults()) {
            Yard yard{"S.*.G", "T...."};
            fault.make(yard);
            const Problems problems = checkLevel(yard.level);
            QVERIFY2(problems.size() == 1, (fault.where + " gives " + listed(problems)).c_str());
            const Problem& problem = problems[0];
            QVERIFY2(problem.where == fault.where && problem.severity == fault.severity &&
                         mentions(problem.message.str(), fault.words) && problem.fix,
                     listed(problems).c_str());
            if (problem.fix)
                problem.fix->apply(yard.level);
            QVERIFY2(checkLevel(yard.level).empty(), listed(checkLevel(yard.level)).c_str());
        }
    }

    void fixesMakeEvenAnEmptyLevelWinnable() {
        iso::IsoLevel level;
        QCOMPARE(afterFixing(level).c_str(), "");
        QCOMPARE(BotRun(level.clone(), {1}).finish().outcome, Ending::Won);
    }

    void theOnlyFirmGroundMayBeABridge() {
        Yard yard{"~~~~"};
        const Id bridge = yard.bridge({{2, 0}, {4, 1}}, 4);
        yard.put("start", {0.5, 0.5});
        QCOMPARE(afterFixing(yard.level).c_str(), "");
        QCOMPARE(yard.level.objects[0].layer, bridge);
        QCOMPARE(yard.level.objects[1].layer, bridge);
    }

    void aLateFixSparesWhatHasBecomeRight() {
        Yard yard{"S.G"};
        yard.level.ground.set({1, 0}, 2);
        const Fix clear = checkLevel(yard.level).at(0).fix.value_or(Fix{});
        QCOMPARE(yard.number(iso::meadow::sand), 2);
        clear.apply(yard.level);
        QCOMPARE(yard.level.ground.at({1, 0}), 2);
    }

    void aLateFixLeavesOtherThingsAlone() {
        Yard yard{"SGTT"};
        yard.level.objects.edit(2).type = {"elm"};
        const Fix retype = checkLevel(yard.level).at(0).fix.value_or(Fix{});
        for (int removed = 0; removed < 2; ++removed) {
            yard.level.objects.remove(2);
            const iso::IsoLevel before = yard.level;
            retype.apply(yard.level);
            QVERIFY(yard.level == before);
        }
    }

    void errorsComeFirstAndCancellingStopsEarly() {
        Yard yard{"~"};
        yard.put("start", Vec2(0.5));
        QCOMPARE(checkLevel(yard.level).at(0).severity, Severity::Error);
        const Cancellation cancellation;
        cancellation.request();
        QVERIFY(!hasErrors(checkLevel(yard.level, cancellation)));
    }
};

TRIPTYCH_SUITE(IsoChecksTest)

} // namespace triptych::test

#include "iso_checks_test.moc"

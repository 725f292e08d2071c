#include "runtime/modes/iso/level.h"
#include "runtime/schema/merge.h"
#include "tests/runtime/helpers.h"

namespace triptych::test {

using namespace iso;

class ApplyingChanges : public QObject {
    Q_OBJECT

    static IsoLevel merged(const IsoLevel& base, const IsoLevel& theirs, IsoLevel ours) {
        applyChanges(base.type(), base.record(), theirs.record(), ours.record());
        return ours;
    }

    /// Touches only what has this parity, so that the two sides never meet.
    static void editAtRandom(IsoLevel& level, Seed seed, int parity) {
        Random random(seed);
        for (int round = 0; round < 12; ++round) {
            const int number = 2 * random.below(8) + parity;
            const Id id{std::to_string(number)};
            Object* object = level.objects.edit(id);
            switch (random.below(5)) {
            case 0:
                level.elevation.set({number, 3}, static_cast<Grid::Value>(random.below(9)));
                break;
            case 1:
                level.values.setMember(id.text, {std::int64_t{round}});
                break;
            case 2:
                level.objects.remove(id);
                break;
            case 3:
                level.objects.append({Id::fromBits(random.bits()), {"oak"}});
                break;
            default:
                if (object)
                    object->position = Vec2(round);
            }
        }
        (parity == 0 ? level.player.speed : level.player.jumpHeight) = 5;
    }

    static List<Object> sorted(const List<Object>& objects) {
        std::map<Id, Object> byId;
        for (const Object& object : objects)
            byId.emplace(object.id, object);
        List<Object> all;
        for (const auto& [id, object] : byId)
            all.append(object);
        return all;
    }

private Q_SLOTS:
    void changesOnTwoSidesBothCount() {
        IsoLevel base;
        for (int number = 0; number < 16; ++number)
            base.objects.append({{std::to_string(number)}, {"oak"}});
        for (std::uint64_t seed = 0; seed < 200; seed += 2) {
            IsoLevel ours = base;
            IsoLevel theirs = base;
            editAtRandom(ours, {seed}, 0);
            editAtRandom(theirs, {seed + 1}, 1);
            IsoLevel both = ours;
            editAtRandom(both, {seed + 1}, 1);
            IsoLevel result = merged(base, theirs, ours);
            result.objects = sorted(result.objects);
            both.objects = sorted(both.objects);
            QVERIFY(result == both);
            QVERIFY(merged(base, base, ours) == ours && merged(base, theirs, base) == theirs);
        }
    }

    void theirOrderCountsIfTheyChangedIt() {
        IsoLevel base;
        base.layers = {{{"a"}, "A"}, {{"b"}, "B"}};
        IsoLevel theirs = base;
        theirs.layers.move(0, 1);
        IsoLevel ours = base;
        ours.layers.insert(1, {{"c"}, "C"});
        const List<Layer> layers = merged(base, theirs, ours).layers;
        QCOMPARE(layers[0].name + layers[1].name + layers[2].name, "BAC");
    }
};

TRIPTYCH_SUITE(ApplyingChanges)

} // namespace triptych::test

#include "merge_test.moc"

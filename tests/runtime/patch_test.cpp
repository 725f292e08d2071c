#include "runtime/modes/iso/level.h"
#include "runtime/schema/patch.h"
#include "tests/fuzz/wild.h"
#include "tests/runtime/helpers.h"

namespace triptych::test {

class Patches : public QObject {
    Q_OBJECT

    static std::string patchBetween(const Level& before, const Level& after) {
        return makePatch(before.type(), before.record(), after.record());
    }

private Q_SLOTS:
    static void aChainOfPatchesGivesEachVersion() {
        for (const Mode* mode : allModes()) {
            Random random({7});
            LevelPtr before = mode->blank();
            std::shared_ptr<Level> after = valueOf(starterLevel(*mode))->clone();
            after->unknown.members = std::make_shared<const Node::Object>(Node::Object{{"studio", {true}}});
            const std::shared_ptr<Level> followed = mode->blank();
            for (int round = 0; round < 300; ++round) {
                QVERIFY(applyPatch(patchBetween(*before, *after), followed->type(), followed->record()));
                QVERIFY2(followed->sameAs(*after), qPrintable(QString::number(round)));
                before = std::exchange(after, after->clone());
                for (int count = random.below(4); count > 0; --count)
                    changeWildly(*after, random);
            }
        }
    }

    static void aPatchCostsWhatChanged() {
        iso::IsoLevel before;
        before.width = before.height = Grid::maxSide;
        for (int index = 0; index < 20'000; ++index) {
            before.objects.append({Id{std::to_string(index)}, {"oak"}});
            before.elevation.set({index % Grid::maxSide, index / 5}, 3);
        }
        iso::IsoLevel after = before;
        after.elevation.set({4000, 4000}, 1);
        after.objects.edit(777).position = Vec2(5);
        QVERIFY(patchBetween(before, after).size() < 150);
    }

    static void aDamagedPatchIsRefusedOrHarmless() {
        Random random({3});
        for (const Mode* mode : allModes()) {
            const std::string whole = patchBetween(*mode->blank(), *valueOf(starterLevel(*mode)));
            for (int round = 0; round < 100; ++round) {
                const auto at = toIndex(random.below(countOf(whole)));
                const std::shared_ptr<Level> level = mode->blank();
                QVERIFY(!applyPatch(whole.substr(0, at), level->type(), level->record()));
                applyPatch(std::string(whole).replace(at, 1, 1, static_cast<char>(random.bits())), level->type(),
                           mode->blank()->record());
            }
        }
    }
};

TRIPTYCH_SUITE(Patches)

} // namespace triptych::test

#include "patch_test.moc"

#include "editor/modes/race/overlays.h"
#include "runtime/modes/race/picture/models.h"
#include "tests/editor/race_driver.h"

namespace triptych::test {

/// Each tool and command, on the chart and in 3D.
class RaceTools : public QObject {
    Q_OBJECT

    struct Desk : RaceDriver {
        Desk() {
            QFETCH_GLOBAL(bool, solid);
            if (solid) {
                press("3");
                press("Shift+Left");
            }
            QCOMPARE(editor().orbit().has_value(), solid);
        }
        [[nodiscard]] Vec2 handle(race::Handle::Kind kind) const {
            const auto all =
                race::handlesOf(editor(), viewport().view().pixelAt(*editor().placeOf(editor().selection())));
            return std::ranges::find(all, kind, &race::Handle::kind)->at;
        }
        /// The one nearest to the middle, which is in view.
        [[nodiscard]] race::IslandEdit island() const {
            return std::ranges::min(course().islands, {},
                                    [](const race::Island& each) { return glm::length(each.at()); })
                .source;
        }
        /// A point on the leg after gate 3, where there is nothing to pick.
        [[nodiscard]] Vec2 water() const { return course().leg(2).at(0.5); }
        [[nodiscard]] int marked(const QImage& before, Vec2 point) const {
            return pixelsDiffering(before, pixels(), QRect(onScreen(point) - QPoint(60, 60), QSize(120, 120)));
        }
    };

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<bool>("solid");
        QTest::newRow("chart") << false;
        QTest::newRow("3D") << true;
    }

    void aClickSelectsAndPinsNothing() {
        Desk ui;
        ui.clickAt(ui.gate(2).at());
        QCOMPARE(ui.editor().selection(), ui.gate(2).source.id);
        QCOMPARE(ui.fieldText("width"), "20 m");
        ui.clickAt(ui.island().at);
        QCOMPARE(ui.editor().selection(), ui.island().id);
        ui.clickAt(ui.water());
        QVERIFY(ui.editor().selection().empty());
        QCOMPARE(ui.undoSteps(), 0);
    }

    void aDragMovesOneGateAndNothingElse() {
        Desk ui;
        const race::Course before = ui.course();
        const Vec2 to = before.gate(2).at() * 0.8;
        ui.drag({before.gate(2).at(), before.gate(2).at() * 0.9, to});
        QVERIFY(ui.meet(ui.gate(2).at(), to) && ui.gate(2).pinned);
        for (const int other : {0, 1, 3, 4, 5, 6, 7})
            QVERIFY(ui.gate(other).at() == before.gate(other).at());
        QVERIFY(
            std::ranges::equal(ui.course().islands, before.islands, {}, &race::Island::source, &race::Island::source));
        QCOMPARE(ui.undoSteps(), 1);
        ui.press("Ctrl+Z");
        QVERIFY(ui.gate(2).at() == before.gate(2).at() && ui.level().gateEdits.empty());
    }

    void shiftSnapsAndEscapeCancels() {
        Desk ui;
        const Vec2 from = ui.gate(2).at();
        ui.pressAt(from);
        ui.hover(from * 0.8, Qt::ShiftModifier);
        QVERIFY(ui.gate(2).at() != from && ui.gate(2).at() == glm::round(ui.gate(2).at() / 10.0) * 10.0);
        ui.press("Esc");
        ui.releaseAt(from * 0.7);
        QVERIFY(ui.gate(2).at() == from && ui.level().gateEdits.empty());
        QCOMPARE(ui.undoSteps(), 0);
    }

    void handlesTurnAndWidenAGate() {
        Desk ui;
        const Vec2 centre = ui.gate(2).at();
        ui.clickAt(centre);
        ui.drag({ui.handle(race::Handle::Kind::Heading), centre + Vec2(0, 50), centre + Vec2(-60, 0)},
                Qt::ShiftModifier);
        QCOMPARE(ui.gate(2).source.heading, 270);
        QVERIFY(ui.gate(2).facing.x < -0.99);
        QCOMPARE(ui.undoSteps(), 1);
        const Vec2 grip = ui.handle(race::Handle::Kind::Width);
        const Vec2 outward = race::unit(grip - centre);
        ui.drag({grip, grip + outward * 30.0, grip + outward * 20.0});
        QVERIFY(std::abs(ui.gate(2).source.width - 60) < 6 && ui.gate(2).at() == centre);
        QCOMPARE(ui.undoSteps(), 2);
    }

    void theGateToolInsertsIntoTheNearestLeg() {
        Desk ui;
        const Id after = ui.gate(3).source.id;
        const Vec2 at = ui.water();
        ui.press("G");
        const QImage plain = ui.pixels();
        ui.hover(at);
        QVERIFY(ui.marked(plain, at) > 40);
        ui.drag({at, at * 0.9, at * 0.85});
        QCOMPARE(ui.course().gates.size(), 9U);
        QVERIFY(ui.gate(3).source.added && ui.meet(ui.gate(3).at(), at * 0.85));
        QCOMPARE(ui.gate(4).source.id, after);
        QCOMPARE(ui.undoSteps(), 1);
    }

    void theIslandToolAddsAndSizesAnIsland() {
        Desk ui;
        const std::size_t before = ui.course().islands.size();
        const Vec2 at = ui.water();
        ui.press("I");
        ui.drag({at, at + Vec2(30, 0), at + Vec2(60, 0)});
        QCOMPARE(ui.course().islands.size(), before + 1);
        QVERIFY(ui.meet(ui.level().islandEdits[0].at, at) && std::abs(ui.level().islandEdits[0].radius - 60) < 4);
        QCOMPARE(ui.undoSteps(), 1);
        ui.clickAt(ui.course().leg(5).at(0.5));
        QCOMPARE(ui.level().islandEdits[1].radius, ui.level().course.islandSize);
    }

    void anIslandIsMovedAndResized() {
        Desk ui;
        const race::IslandEdit before = ui.island();
        const Vec2 to = before.at + Vec2(30, 20);
        ui.drag({before.at, before.at + Vec2(50, 0), to});
        QVERIFY(ui.meet(ui.editor().island(before.id)->at(), to));
        const Vec2 grip = ui.handle(race::Handle::Kind::Radius);
        ui.drag({grip, grip + race::unit(grip - to) * 40.0, grip + race::unit(grip - to) * 25.0});
        const race::IslandEdit after = ui.editor().island(before.id)->source;
        QVERIFY(std::abs(after.radius - before.radius - 25) < 4 && after.height > before.height);
        QCOMPARE(after.shape.value, before.shape.value);
        QCOMPARE(ui.undoSteps(), 2);
    }

    void theEraserRemovesAndBringsBack() {
        Desk ui;
        ui.press("E");
        for (const auto& [id, at] :
             {std::pair(ui.gate(2).source.id, ui.gate(2).at()), std::pair(ui.island().id, ui.island().at)}) {
            ui.clickAt(at);
            QVERIFY(!ui.editor().gate(id) && !ui.editor().island(id));
            ui.clickAt(at);
            QVERIFY(ui.editor().gate(id) || ui.editor().island(id));
        }
        ui.clickAt(ui.water());
        QCOMPARE(ui.undoSteps(), 4);
    }

    void threeGatesAlwaysStay() {
        Desk ui;
        ui.setField("course.gates", "4");
        ui.press("F");
        ui.clickAt(ui.gate(1).at());
        ui.press("Del");
        QCOMPARE(ui.course().gates.size(), 3U);
        ui.clickAt(ui.gate(1).at());
        QVERIFY(!ui.action("delete").isEnabled());
        ui.press("E");
        ui.clickAt(ui.gate(1).at());
        QCOMPARE(ui.course().gates.size(), 3U);
        QCOMPARE(ui.undoSteps(), 2);
    }

    void pinnedThingsAreMarkedAndOutliveARoll() {
        Desk ui;
        const race::GateEdit gate = ui.gate(2).source;
        const race::IslandEdit island = ui.island();
        const Vec2 other = ui.gate(5).at();
        for (const Vec2 at : {gate.at, island.at}) {
            ui.clickAt(at);
            QVERIFY(ui.trial().lapTicks > 0);
            const QImage loose = ui.pixels();
            ui.press("K");
            QVERIFY(ui.trial().lapTicks > 0 && ui.marked(loose, at) > 40);
        }
        ui.press("D");
        QVERIFY(ui.editor().gate(gate.id)->at() == gate.at && ui.editor().island(island.id)->at() == island.at);
        QVERIFY(ui.gate(5).at() != other);
    }

    void editsAreListedAndReverted() {
        Desk ui;
        const std::string untouched = ui.bytes();
        const race::Course before = ui.course();
        for (const int number : {1, 2, 4})
            ui.drag({before.gate(number).at(), before.gate(number).at() * 0.85});
        auto& list = ui.find<QListWidget>("handEdits");
        QCOMPARE(list.count(), 3);
        ui.clickRow(list, 0);
        ui.press("Shift+K");
        QVERIFY(ui.gate(1).at() == before.gate(1).at() && ui.gate(2).pinned);
        QCOMPARE(list.count(), 2);
        ui.choose("revertAll");
        QCOMPARE(ui.bytes(), untouched);
        QCOMPARE(ui.undoSteps(), 5);
    }

    void theInspectorPinsWhatItChanges() {
        Desk ui;
        ui.clickAt(ui.gate(2).at());
        ui.setField("width", "35");
        QCOMPARE(ui.gate(2).source.width, 35);
        QCOMPARE(ui.level().gateEdits.size(), 1);
    }

    void playStartsFromThePointer() {
        Desk ui;
        ui.hover(ui.water());
        ui.press("F6");
        QVERIFY(ui.playing() && ui.game().started());
        QVERIFY(glm::length(ui.game().racer(0).boat.pose.at - ui.water()) < 6);
        QCOMPARE(ui.game().racer(0).passed, 3);
    }
};

TRIPTYCH_SUITE(RaceTools)

} // namespace triptych::test

#include "race_tools_test.moc"

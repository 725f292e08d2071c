#include "tests/runtime/iso_yard.h"

namespace triptych::test {

class IsoMovementTest : public QObject {
    Q_OBJECT

    static iso::Walker walked(const Yard& yard, Input input = alongX, int ticks = 240) {
        iso::Game game = yard.play();
        hold(game, input, ticks);
        return game.walker();
    }
    static iso::Walker hopped(const Yard& yard) {
        iso::Game game = yard.play();
        hop(game, alongX, 240);
        return game.walker();
    }
    static bool restsAgainst(const iso::Walker& walker, double wallX) {
        const double gap = wallX - walker.position.x - iso::Walker::radius;
        return gap > -1e-9 && gap < 0.02;
    }
    static Yard openField() {
        Yard yard(std::vector(21, std::string(21, '.')));
        yard.draw({10, 10}, 'S');
        return yard;
    }

    /// Looks at the cells themselves, not through roomAt, which is what is being tested.
    static bool insideSomething(const iso::Game& game) {
        const iso::IsoLevel& level = game.world().level();
        const iso::Walker& walker = game.walker();
        bool inside = false;
        for (const Vec2 corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(-1, 1), Vec2(1, 1)}) {
            const Vec2 point = walker.position + corner * (iso::Walker::radius - 1e-6);
            const IVec2 cell = floorToInt(point);
            if (!level.cells().contains(cell))
                return true;
            const iso::Layer& bridge = level.layers[0];
            const bool onBridge = bridge.tiles.at(cell) != 0 && walker.z >= bridge.height;
            const bool headInBridge =
                bridge.tiles.at(cell) != 0 && !onBridge && walker.z + level.player.headroom > bridge.height + 1e-6;
            const bool forbidden =
                !level.hasGround(cell) || game.world().facts(level.ground.at(cell)).footing >= iso::Footing::DeepWater;
            const double top = level.elevation.at(cell) + iso::Slope{level.shapes.at(cell)}.riseAt(point - Vec2(cell));
            inside =
                inside || headInBridge || (forbidden && !onBridge) || (level.hasGround(cell) && walker.z < top - 1e-6);
        }
        return inside;
    }

private Q_SLOTS:
    void walksInScreenDirectionsAtOneSpeed() {
        IRect{IVec2(-1), IVec2(2)}.forEach([](IVec2 way) {
            const Vec2 moved = walked(openField(), {way.x * Input::full, way.y * Input::full}, 60).position - 10.5;
            const Vec2 onScreen(moved.x - moved.y, moved.x + moved.y);
            QCOMPARE(IVec2(glm::sign(Vec2(roundToInt(onScreen * 1000.0)))), way);
            QVERIFY(std::abs(glm::length(moved) - (way == IVec2(0) ? 0 : 4)) < 1e-9);
        });
    }

    void theSpeedFieldAndWadingSetThePace() {
        Yard yard{"S,,,,,,,,,,,"};
        const double wading = walked(yard, alongX, 60).position.x;
        yard = {"S..........."};
        QVERIFY(wading < walked(yard, alongX, 60).position.x - 1);
        yard.level.player.speed = 7;
        QVERIFY(std::abs(walked(yard, alongX, 60).position.x - 7.5) < 1e-9);
    }

    void slidesAlongWallsOfAnyKind() {
        for (const char* wall : {"99999999", "~~~~~~~~", "#9~ #9~ "})
            QVERIFY2(restsAgainst(walked({"S.......", wall}, {0, Input::full}), 8), wall);
    }

    void slidesRoundATree() {
        for (const double offset : {0.0, 0.01, -0.05, 0.2, -0.4}) {
            Yard yard{"........", "S.......", "........"};
            yard.put("oak", {2.5, 1.5 + offset});
            iso::Game game = yard.play();
            for (int tick = 0; tick < 150; ++tick) {
                game.step(alongX);
                QVERIFY(glm::distance(game.walker().position, Vec2(2.5, 1.5 + offset)) >
                        0.25 + iso::Walker::radius - 0.011);
            }
            QVERIFY2(game.walker().position.x > 6, formatNumber(offset).c_str());
        }
    }

    void isStoppedBySolidObjectsThatLeaveNoGap() {
        QVERIFY(hopped({"S.T..."}).position.x < 2.5);
        Yard yard{"......", "S.....", "......"};
        for (const double y : {0.3, 1.1, 1.9, 2.7})
            yard.put("oak", {2.5, y});
        QVERIFY(hopped(yard).position.x < 2.5);
    }

    void jumpsOverALowObject() {
        Yard yard{"S....."};
        yard.put("bush", {2.5, 0.5});
        QVERIFY(walked(yard).position.x < 2.5);
        QVERIFY(restsAgainst(hopped(yard), 6));
    }

    void stepsUpOneButNotTwo() {
        QCOMPARE(walked({"S123"}).z, 3);
        QVERIFY(restsAgainst(walked({"S.22"}), 2));
        Yard yard{"S.22"};
        yard.level.player.stepHeight = 2;
        QCOMPARE(walked(yard).z, 2);
    }

    void jumpsUpTwoButNotThree() {
        QCOMPARE(hopped({"S.22"}).z, 2);
        QVERIFY(restsAgainst(hopped({"S.33"}), 2));
    }

    void aJumpClearsExactlyItsHeight() {
        for (int height = 0; height <= 16; ++height) {
            Yard yard{"S.."};
            yard.level.player = {4, 0, static_cast<double>(height)};
            raiseCell(yard.level, {2, 0}, height);
            QCOMPARE(hopped(yard).z, height);
            raiseCell(yard.level, {2, 0}, 1);
            QVERIFY(restsAgainst(hopped(yard), 2));
        }
    }

    void fallsFasterAndFasterAndLands() {
        Yard yard{"S....."};
        raiseCell(yard.level, {0, 0}, 9);
        iso::Game game = yard.play();
        std::vector<double> drops;
        for (int tick = 0; tick < 120; ++tick) {
            const double before = game.walker().z;
            game.step(alongX);
            if (!game.walker().grounded())
                drops.push_back(before - game.walker().z);
        }
        QVERIFY(drops.size() > 20 && std::ranges::is_sorted(drops));
        QVERIFY(game.walker().grounded() && game.walker().z == 0);
    }

    void isStoppedAtTopSpeedEvenWhenJumping() {
        for (const char* row : {"S.9.", "S.~.", "S.#.", "S. .", "S."}) {
            Yard yard{row};
            yard.level.player.speed = 12;
            QVERIFY2(hopped(yard).position.x < 2 - iso::Walker::radius + 1e-9, row);
            QVERIFY2(restsAgainst(walked(Yard{row}), 2), row);
        }
    }

    void rampsAndStairsNeedNoStepHeight() {
        for (const bool stairs : {false, true}) {
            for (const double speed : {1.0, 4.0, 12.0}) {
                Yard yard{"S012"};
                yard.level.player = {speed, 0};
                QVERIFY(walked(yard).z == 0);
                for (const int x : {1, 2})
                    yard.level.shapes.set({x, 0}, iso::Slope::rising(1, stairs).code);
                iso::Game game = yard.play();
                hold(game, alongX, 240);
                QCOMPARE(game.walker().z, 2);
                for (int tick = 0; tick < 240; ++tick) {
                    game.step(againstX);
                    QVERIFY(game.walker().grounded());
                }
                QVERIFY(game.walker().z == 0);
            }
        }
    }

    void crossesWaterOnABridge() {
        Yard yard{"S123~~33"};
        QVERIFY(restsAgainst(walked(yard), 4));
        yard.bridge({{4, 0}, {6, 1}}, 3);
        QVERIFY(restsAgainst(walked(yard), 8));
    }

    void passesUnderABridgeThatLeavesHeadroom() {
        Yard yard{"S....."};
        yard.bridge({{2, 0}, {6, 1}}, 3);
        iso::Game game = yard.play();
        hold(game, alongX, 60);
        double highest = 0;
        for (int tick = 0; tick < 60; ++tick) {
            game.step({0, 0, true});
            highest = std::max(highest, game.walker().z);
        }
        QCOMPARE(highest, 1);
        QVERIFY(game.walker().position.x > 4 && game.walker().z == 0);
        yard.level.player.headroom = 3.5;
        QVERIFY(restsAgainst(walked(yard), 2));
    }

    void randomInputNeverEndsInsideAnything() {
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            Random random({seed});
            const Yard yard = wildYard(random);
            iso::Game game = yard.play();
            Input input;
            for (int tick = 0; tick < 1500; ++tick) {
                input = random.chance(0.08) ? randomInput(random) : input;
                const Vec2 before = game.walker().position;
                game.step(input);
                // Also false for a position that is not a number.
                const bool nearby = glm::distance(before, game.walker().position) < 0.9 && game.walker().z < 20;
                if (!nearby || insideSomething(game))
                    QFAIL(qPrintable(QString("seed %1, tick %2").arg(seed).arg(tick)));
            }
        }
    }
};

TRIPTYCH_SUITE(IsoMovementTest)

} // namespace triptych::test

#include "iso_movement_test.moc"

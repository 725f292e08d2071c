#include "runtime/core/parallel.h"
#include "runtime/modes/race/faults.h"
#include "tests/runtime/race_regatta.h"

#include <set>

namespace triptych::race::tests {

class RaceCourseTest : public QObject {
    Q_OBJECT

    // Geometry of its own, so that a mistake in the course's cannot hide itself.
    static double turn(Vec2 a, Vec2 b, Vec2 c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); }
    static bool intersect(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
        return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
    }
    static double squaredGap(Vec2 point, Vec2 a, Vec2 b) {
        if (glm::dot(point - a, b - a) <= 0)
            return squared(point - a);
        if (glm::dot(point - b, a - b) <= 0)
            return squared(point - b);
        return turn(a, b, point) * turn(a, b, point) / squared(b - a);
    }
    /// 0 if the line touches land.
    static double gapToLand(const Island& island, Vec2 a, Vec2 b) {
        double least = 1e18;
        bool inside = false;
        Vec2 last = island.outline.back();
        for (const Vec2 corner : island.outline) {
            if (intersect(a, b, last, corner))
                return 0;
            inside ^= (last.y > a.y) != (corner.y > a.y) && (turn(last, corner, a) > 0) == (corner.y > last.y);
            least =
                std::min({least, squaredGap(corner, a, b), squaredGap(a, last, corner), squaredGap(b, last, corner)});
            last = corner;
        }
        return inside ? 0 : std::sqrt(least);
    }

    struct Measures {
        double gateToLand = 1e9;
        double legToLand = 1e9;
        int crossings = 0;
        int islands = 0;
        bool left = false;
        bool right = false;
    };

    static Measures measure(const Course& course) {
        Measures found{.islands = countOf(course.islands)};
        for (int number = 0; number < countOf(course.gates); ++number) {
            const Gate& gate = course.gate(number);
            const Vec2 next = course.gate(number + 1).at();
            const Vec2 half = Vec2(gate.facing.y, -gate.facing.x) * (gate.source.width / 2);
            for (const Island& island : course.islands) {
                found.gateToLand = std::min(found.gateToLand, gapToLand(island, gate.at() - half, gate.at() + half));
                found.legToLand = std::min(found.legToLand, gapToLand(island, gate.at(), next));
            }
            for (int other = 0; other < number; ++other)
                found.crossings += intersect(gate.at(), next, course.gate(other).at(), course.gate(other + 1).at());
            const Vec2 before = course.gate(number - 1).at();
            const double sine =
                turn(before, gate.at(), next) / glm::length(gate.at() - before) / glm::length(next - gate.at());
            found.left |= sine < -0.1;
            found.right |= sine > 0.1;
        }
        return found;
    }

private Q_SLOTS:
    void aHundredThousandSeedsGiveSoundAndVariedCourses() {
        std::vector<Measures> all(100'000);
        parallelFor(countOf(all), [&](int seed) { all[toIndex(seed)] = measure(Course(seeded(seed))); });
        int closeToLand = 0;
        int winding = 0;
        for (int seed = 0; seed < countOf(all); ++seed) {
            const Measures& course = all[toIndex(seed)];
            QVERIFY2(course.gateToLand >= 60 && course.legToLand > Boat::hullRadius && course.crossings == 0 &&
                         course.islands >= 5,
                     qPrintable(QString::number(seed)));
            closeToLand += course.legToLand < 120;
            winding += course.left && course.right;
        }
        qInfo("nearest gate %.2f m, fewest islands %d, near land %d, winding %d",
              std::ranges::min(all, {}, &Measures::gateToLand).gateToLand,
              std::ranges::min(all, {}, &Measures::islands).islands, closeToLand, winding);
        VERIFY_BETWEEN(closeToLand, 95'000, 100'000);
        VERIFY_BETWEEN(winding, 90'000, 100'000);
    }

    void distancesToLandAgreeWithPlainGeometry() {
        Random random({3});
        const auto point = [&] { return Vec2(test::randomCell(random, IVec2(20'000))) / 100.0 - 100.0; };
        int touching = 0;
        for (std::uint64_t shape = 0; shape < 5000; ++shape) {
            const Island island({.id = {}, .shape = {shape}});
            const Vec2 from = point();
            const Segment line{from, from + point() * 0.5};
            const double gap = gapToLand(island, line.from, line.to);
            touching += gap == 0;
            VERIFY_BETWEEN(island.distanceTo(line, 1000) - gap, -1e-6, 1e-6);
            QVERIFY(island.within(line, gap + 0.01));
            QVERIFY(gap == 0 || !island.within(line, 0.99 * gap));
        }
        VERIFY_BETWEEN(touching, 500, 4500);
    }

    void gatesFaceFromTheOneBeforeToTheOneAfter() {
        for (int seed = 0; seed < 100; ++seed) {
            const Course course(seeded(seed));
            QCOMPARE(countOf(course.gates), 8);
            for (std::size_t number = 0; number < 8; ++number) {
                const Vec2 line = course.gates[(number + 1) % 8].at() - course.gates[(number + 7) % 8].at();
                QVERIFY(glm::length(course.gates[number].facing - glm::normalize(line)) < 1e-12);
            }
        }
    }

    void withoutJitterOrLandTheGatesLieOnTheCircle() {
        const Course course(millpond());
        for (int number = 0; number < 8; ++number) {
            VERIFY_BETWEEN(glm::length(course.gate(number).at()), 189.99, 190.01);
            VERIFY_BETWEEN(course.leg(number).length(), 145.4, 145.5);
        }
    }

    void aGateIsCrossedFromBehindBetweenItsPostsAtAnySpeed() {
        const Gate gate{{.id = {}, .at = {100, 50}, .width = 20}, false, {0.6, 0.8}};
        const auto crossed = [&](Vec2 from, Vec2 to) {
            return gate.crossedBy({gate.at() + turnedBy(from, gate.facing), gate.at() + turnedBy(to, gate.facing)});
        };
        for (const double step : {1e-6, 0.1, 5000.0}) {
            for (const double aside : {-9.9, 0.0, 9.9}) {
                QVERIFY(crossed({-step, aside}, {step, aside}));
                QVERIFY(!crossed({step, aside}, {-step, aside}));
                QVERIFY(!crossed({-2 * step, aside}, {-step, aside}));
                QVERIFY(!crossed({step, aside}, {2 * step, aside}));
            }
            QVERIFY(!crossed({-step, 10.1}, {step, 10.1}));
            QVERIFY(!crossed({-step, -10.1}, {step, -10.1}));
        }
        // What counts is where the plane is met, not where the move begins or ends.
        QVERIFY(crossed({-1, -30}, {1, 30}));
        QVERIFY(!crossed({-9, 0}, {1, 12}));
        // A tick that ends on the plane counts, and the next does not count again.
        const Vec2 at = gate.at();
        QVERIFY(gate.crossedBy({at - gate.facing, at}) && !gate.crossedBy({at, at + gate.facing}));
    }

    void otherSettingsAreMetOrReported() {
        Random random({5});
        int sound = 0;
        for (int seed = 0; seed < 1000; ++seed) {
            RaceLevel level = seeded(seed);
            level.course.gates = 3 + random.below(14);
            level.course.radius = random.between(80, 500);
            level.course.jitter = random.unit();
            level.course.clearance = random.between(5, 150);
            level.course.islands = random.below(20);
            const Measures found = measure(Course(level));
            if (!level.mode().generated(level).value_or(Generated{}).sound)
                continue;
            ++sound;
            QVERIFY(found.gateToLand >= level.course.clearance && found.legToLand > 0 && found.crossings == 0);
            QCOMPARE(found.islands, level.course.islands);
        }
        VERIFY_BETWEEN(sound, 700, 999);
    }

    /// Levels store only the seed. If this fails, the generator needs a new version, not this test a new hash.
    void aSeedGivesTheSameCourseForEver() {
        Hasher plain;
        Hasher crowded;
        Hasher pinned;
        std::set<std::uint64_t> shapes;
        for (int seed = 0; seed < 300; ++seed) {
            RaceLevel level = seeded(seed);
            plain.add(shapeOf(level));
            shapes.insert(shapeOf(level));
            level.course = {.gates = 3 + seed % 22, .radius = 80.0 + seed, .jitter = 1, .clearance = 30, .islands = 25};
            crowded.add(shapeOf(level));

            level = seeded(seed);
            moveThing(level, gateId(level, 2), Course(level).gate(2).at() * 1.1);
            insertGate(level, {"extra"}, 4, Course(level).leg(4).at(0.5));
            removeThing(level, gateId(level, 7));
            pinThing(level, Course(level).islands[1].source.id);
            dropIsland(level, {0, 0}, 20);
            pinned.add(shapeOf(level), level.gateEdits[0].id, level.gateEdits[0].pin.course, level.islandEdits[0].id);
            level.seed.value += 1000;
            level.course.gates = 6 + seed % 5;
            pinned.add(shapeOf(level));
        }
        QCOMPARE(countOf(shapes), 300);
        QCOMPARE(QString::number(plain.value(), 16), "1eb1c99faa3de853");
        QCOMPARE(QString::number(crowded.value(), 16), "a3330fd4f82a90b0");
        QCOMPARE(QString::number(pinned.value(), 16), "63e026bcd3a6a2f6");
    }

    void onlyTheSeedAndTheCourseSettingsShapeIt() {
        RaceLevel level;
        dropIsland(level, {0, 0}, 60);
        const std::uint64_t before = shapeOf(level);
        roughen(level);
        level.name = "Other";
        level.rules.rivals = 11;
        level.boat.topSpeed = 30;
        QCOMPARE(shapeOf(level), before);
    }
};

TRIPTYCH_SUITE(RaceCourseTest)

} // namespace triptych::race::tests

#include "race_course_test.moc"

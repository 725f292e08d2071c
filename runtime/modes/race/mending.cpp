#include "runtime/modes/race/mending.h"

#include "runtime/modes/race/edits.h"
#include "runtime/modes/race/faults.h"

namespace triptych::race {
namespace {

/// Tries a move on a copy of the course, which is far quicker than generating it again.
std::optional<Vec2> shift(Course& course, const Id& id, Vec2 by) {
    for (Island& island : course.islands) {
        if (island.source.id != id)
            continue;
        island.source.at += by;
        for (Vec2& corner : island.outline)
            corner += by;
        return island.at();
    }
    const auto gate = std::ranges::find(course.gates, id, [](const Gate& each) { return each.source.id; });
    if (gate == course.gates.end())
        return std::nullopt;
    gate->source.at += by;
    course.faceGates();
    return gate->at();
}

} // namespace

void moveClear(RaceLevel& level, const std::vector<Id>& things) {
    constexpr int ways = 16;
    constexpr int rings = 24;
    constexpr double spare = 0.5; // for the rounding of the place
    RaceLevel strict = level;
    strict.course.clearance += spare;
    const Course course(level);
    // Only what involves the thing that moves can change, so the spare half metre counts alike in every try.
    std::size_t fewest = faultsOf(strict, course).size();
    std::optional<std::pair<Id, Vec2>> best;
    for (int ring = 1; ring <= rings && fewest > 0; ++ring) {
        for (const Id& id : things) {
            for (int way = 0; way < ways; ++way) {
                Course tried = course;
                const std::optional<Vec2> to =
                    shift(tried, id, onCircle(2 * pi * way / ways) * (ring * (3.0 + 0.6 * ring)));
                if (const std::size_t faults = faultsOf(strict, tried).size(); to && faults < fewest) {
                    fewest = faults;
                    best = {id, *to};
                }
            }
        }
    }
    if (best)
        moveThing(level, best->first, best->second);
}

void easeGate(RaceLevel& level, const Id& gate) {
    const double usual = std::max(level.course.gateWidth, CourseSettings().gateWidth);
    editGate(level, gate, [&](GateEdit& edit) {
        edit.width = std::min(GateEdit::widest,
                              edit.width < usual || edit.turned ? std::max(edit.width, usual) : 1.5 * edit.width);
        edit.turned = false;
    });
    moveClear(level, {gate});
}

void askForFewerIslands(RaceLevel& level) {
    while (level.course.islands > 0 && Course(level).islandsLeftOut > 0)
        --level.course.islands;
}

void enlargeCourse(RaceLevel& level) {
    const double largest = typeOf<CourseSettings>().field("radius")->maximum;
    while (level.course.radius < largest && !faultsOf(level, Course(level)).empty())
        level.course.radius = std::min(largest, level.course.radius + 10);
}

} // namespace triptych::race

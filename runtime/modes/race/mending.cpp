#include "runtime/modes/race/mending.h"

#include "runtime/modes/race/edits.h"
#include "runtime/modes/race/faults.h"
#include "runtime/modes/race/generator.h"

namespace triptych::race {
namespace {

/// More than any move is long, so that distance only decides between moves that clear as many faults.
constexpr double metresPerFault = 20'000;

struct Move {
    Id thing{};
    Vec2 to{0};
    double gain = 0;
};

/// Rings that are close together near the centre, and reach across the largest course.
std::vector<Vec2> placesAround(Vec2 centre) {
    constexpr int ways = 16;
    constexpr int rings = 32;
    std::vector<Vec2> places{centre};
    double radius = 3;
    for (int ring = 0; ring < rings; ++ring, radius = 1.17 * radius + 2)
        for (int way = 0; way < ways; ++way)
            places.push_back(withinReach(centre + onCircle(pi * (2 * way + ring) / ways) * radius));
    return places;
}

/// Improves on `best`, if it can. `faultsAt` puts the thing somewhere and counts the faults that it has a part in.
void search(Move& best, const Id& thing, Vec2 from, std::vector<Vec2> places,
            const std::function<int(Vec2)>& faultsAt) {
    std::ranges::stable_sort(places, {}, [&](Vec2 place) { return squared(place - from); });
    const int before = faultsAt(from);
    for (const Vec2 place : places) {
        const double most = before * metresPerFault - glm::length(place - from);
        if (most <= best.gain)
            return;
        if (const double gain = most - faultsAt(place) * metresPerFault; gain > best.gain)
            best = {thing, place, gain};
    }
}

// These try their moves on a copy of the course, which is far quicker than generating it again.

void searchForGate(Move& best, const RaceLevel& level, Course course, int number) {
    GateEdit& gate = course.gates[toIndex(number)].source;
    std::vector<Vec2> places = placesAround(gate.at);
    // From far away the rings are too coarse to find the gap between its neighbours.
    const Vec2 gap = withinReach(blend(course.gate(number - 1).at(), course.gate(number + 1).at(), 0.5));
    std::ranges::copy(placesAround(gap), std::back_inserter(places));
    search(best, gate.id, gate.at, std::move(places), [&](Vec2 place) {
        gate.at = place;
        course.faceGates();
        return faultsAroundGate(level, course, number);
    });
}

void searchForIsland(Move& best, const RaceLevel& level, Course course, int index) {
    IslandEdit edit = course.islands[toIndex(index)].source;
    search(best, edit.id, edit.at, placesAround(edit.at), [&](Vec2 place) {
        edit.at = place;
        course.islands[toIndex(index)] = Island(edit);
        return faultsOfIsland(level, course, index);
    });
}

} // namespace

void moveClear(RaceLevel& level, const std::vector<Id>& things) {
    const Course course(level);
    const auto named = [&](const auto& thing) { return std::ranges::count(things, thing.source.id) > 0; };
    Move best;
    for (int index = 0; index < countOf(course.islands); ++index)
        if (named(course.islands[toIndex(index)]))
            searchForIsland(best, level, course, index);
    for (int number = 0; number < countOf(course.gates); ++number)
        if (named(course.gate(number)))
            searchForGate(best, level, course, number);
    if (best.gain > 0)
        moveThing(level, best.thing, best.to);
}

void easeGate(RaceLevel& level, const Id& gate) {
    const double usual = std::max(level.course.gateWidth, CourseSettings().gateWidth);
    editGate(level, gate, [&](GateEdit& edit) {
        edit.width = edit.width < usual || edit.turned ? std::max(edit.width, usual) : 1.5 * edit.width;
        edit.turned = false;
    });
    moveClear(level, {gate});
}

void askForFewerIslands(RaceLevel& level) {
    // The islands are placed in turn, so this never takes away one that comes before the first that is left out.
    while (const int leftOut = generate(level).islandsLeftOut)
        level.course.islands -= leftOut;
}

void enlargeCourse(RaceLevel& level) {
    const double largest = typeOf<CourseSettings>().field("radius")->maximum;
    const double fewestGates = typeOf<CourseSettings>().field("gates")->minimum;
    CourseSettings& course = level.course;
    while (!settingsAreMet(level)) {
        if (course.radius < largest)
            course.radius = std::min(largest, 10 * std::ceil(0.11 * course.radius));
        else if (course.gates > fewestGates)
            --course.gates;
        else
            return;
    }
}

} // namespace triptych::race

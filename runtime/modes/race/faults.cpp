#include "runtime/modes/race/faults.h"

#include "runtime/modes/race/game.h"

namespace triptych::race {
namespace {

class Survey {
public:
    Survey(const RaceLevel& level, const Course& course) : level_(level), course_(course) {}

    void island(int index) {
        for (int number = 0; number < countOf(course_.gates); ++number)
            landAtGate(index, number);
        landAtStart(index);
    }

    /// At a gate, and on the leg after it.
    void landAtGate(int index, int number) {
        const Island& land = course_.islands[toIndex(index)];
        const Gate& gate = course_.gate(number);
        const double clearance = level_.course.clearance;
        if (land.within(gate.posts(), clearance))
            faults.push_back({Fault::Kind::NearLand, number, index, gate.at(),
                              measured ? land.distanceTo(gate.posts(), clearance) : 0});
        if (land.within(course_.leg(number), Boat::hullRadius))
            faults.push_back({Fault::Kind::BlockedLeg, number, index, course_.leg(number).nearest(land.at())});
    }

    void landAtStart(int index) {
        for (int racer = 0; racer <= level_.rules.rivals; ++racer) {
            const Vec2 at = startingPose(course_, racer, level_.rules.rivals + 1).at;
            if (course_.islands[toIndex(index)].within({at, at}, Boat::hullReach + Boat::hullRadius)) {
                faults.push_back({Fault::Kind::StartOnLand, 0, index, at});
                return;
            }
        }
    }

    void turn(int number) {
        constexpr double mostAskewCosine = 0.17; // 80°
        const Gate& gate = course_.gate(number);
        const Vec2 before = course_.gate(number - 1).at();
        if (const double room = cornerRoom(before, gate.at(), course_.gate(number + 1).at());
            room < level_.boat.turningRadius())
            faults.push_back({Fault::Kind::TightTurn, number, 0, gate.at(), room});
        else if (gate.source.turned && glm::dot(gate.facing, unit(gate.at() - before)) < mostAskewCosine)
            faults.push_back({Fault::Kind::Askew, number, 0, gate.at()});
    }

    /// Of a leg with so many of those after the next, which it cannot cross.
    void crossings(int number, int legs) {
        const Segment leg = course_.leg(number);
        for (int other = number + 2; other < number + 2 + legs; ++other)
            if (const double share = meeting(leg, course_.leg(other)); share >= 0)
                faults.push_back({Fault::Kind::Crossing, number, other, leg.at(share)});
    }

    std::vector<Fault> faults;
    /// Whether to find how near the land is, which takes longer than finding that it is too near.
    bool measured = false;

private:
    const RaceLevel& level_;
    const Course& course_;
};

} // namespace

std::vector<Fault> faultsOf(const RaceLevel& level, const Course& course) {
    Survey survey(level, course);
    survey.measured = true;
    for (int index = 0; index < countOf(course.islands); ++index)
        survey.island(index);
    const int count = countOf(course.gates);
    for (int number = 0; number < count; ++number) {
        survey.turn(number);
        survey.crossings(number, count - std::max(number, 1) - 2);
    }
    return std::move(survey.faults);
}

bool settingsAreMet(RaceLevel level) {
    level.gateEdits = {};
    level.islandEdits = {};
    return faultsOf(level, Course(level)).empty();
}

int faultsOfIsland(const RaceLevel& level, const Course& course, int index) {
    Survey survey(level, course);
    survey.island(index);
    return countOf(survey.faults);
}

int faultsAroundGate(const RaceLevel& level, const Course& course, int number) {
    Survey survey(level, course);
    const int count = countOf(course.gates);
    for (int neighbour = number - 1; neighbour <= number + 1; ++neighbour) {
        survey.turn(neighbour);
        if (neighbour <= number)
            survey.crossings(neighbour, count - 3);
        for (int index = 0; index < countOf(course.islands); ++index) {
            survey.landAtGate(index, neighbour);
            if (neighbour % count == 0)
                survey.landAtStart(index);
        }
    }
    return countOf(survey.faults);
}

} // namespace triptych::race

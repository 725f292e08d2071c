#include "runtime/modes/race/faults.h"

#include "runtime/modes/race/game.h"

namespace triptych::race {
namespace {

void addLandFaults(const RaceLevel& level, const Course& course, int index, std::vector<Fault>& faults) {
    constexpr double boatLength = 2 * (Boat::hullReach + Boat::hullRadius);
    const Island& island = course.islands[toIndex(index)];
    const double clearance = level.course.clearance;
    for (int number = 0; number < countOf(course.gates); ++number) {
        const Gate& gate = course.gate(number);
        if (const double room = island.distanceTo(gate.posts(), clearance); room < clearance)
            faults.push_back({Fault::Kind::NearLand, number, index, gate.at(), room});
        if (island.distanceTo(course.leg(number), Boat::hullRadius) < Boat::hullRadius)
            faults.push_back({Fault::Kind::BlockedLeg, number, index, course.leg(number).nearest(island.at())});
    }
    for (int racer = 0; racer <= level.rules.rivals; ++racer) {
        const Vec2 at = startingPose(course, racer, level.rules.rivals + 1).at;
        if (island.distanceTo({at, at}, boatLength / 2) < boatLength / 2) {
            faults.push_back({Fault::Kind::StartOnLand, 0, index, at});
            break;
        }
    }
}

} // namespace

std::vector<Fault> faultsOf(const RaceLevel& level, const Course& course) {
    constexpr double mostAskewCosine = 0.17; // 80°
    std::vector<Fault> faults;
    for (int index = 0; index < countOf(course.islands); ++index)
        addLandFaults(level, course, index, faults);
    const int count = countOf(course.gates);
    for (int number = 0; number < count; ++number) {
        const Gate& gate = course.gate(number);
        const Segment leg = course.leg(number);
        const Vec2 before = course.gate(number - 1).at();
        if (const double room = cornerRoom(before, gate.at(), leg.to); room < level.boat.turningRadius())
            faults.push_back({Fault::Kind::TightTurn, number, 0, gate.at(), room});
        else if (gate.source.turned && glm::dot(gate.facing, unit(gate.at() - before)) < mostAskewCosine)
            faults.push_back({Fault::Kind::Askew, number, 0, gate.at()});
        for (int other = number + 2; other < count - (number == 0); ++other)
            if (const double share = meeting(leg, course.leg(other)); share >= 0)
                faults.push_back({Fault::Kind::Crossing, number, other, leg.at(share)});
    }
    return faults;
}

} // namespace triptych::race

#include "runtime/modes/race/traits.h"

#include "runtime/modes/race/trial.h"

namespace triptych::race {

std::vector<Trait> courseTraits() {
    return {{"length", tr("Length"), tr("m"), tr("From gate to gate, once round.")},
            {"lap", tr("Lap time"), tr("s"), tr("Of the best AI, alone. This makes the search slow."), true},
            {"turns", tr("Turns"), {}, tr("Gates at which the course turns by more than 30°.")},
            {"tightest", tr("Tightest turn"), tr("°"), tr("How far the course turns at its sharpest gate.")},
            {"land", tr("Nearest land"), tr("m"), tr("How close a straight leg comes to a shore.")}};
}

std::vector<double> measureCourse(const RaceLevel& level, bool withLapTime) {
    constexpr double openSea = 1000;
    const Course course(level);
    int turns = 0;
    double tightest = 0;
    double land = openSea;
    for (int number = 0; number < countOf(course.gates); ++number) {
        const Segment leg = course.leg(number);
        const double cosine = glm::dot(unit(leg.from - course.gate(number - 1).at()), unit(leg.to - leg.from));
        // Rounded, since the C library's last bits differ between platforms.
        const double angle = std::floor(std::acos(std::clamp(cosine, -1.0, 1.0)) / degree * 10 + 0.5) / 10;
        turns += angle > 30 ? 1 : 0;
        tightest = std::max(tightest, angle);
        for (const Island& island : course.islands)
            land = std::min(land, island.distanceTo(leg, land));
    }
    const int lapTicks = withLapTime ? driveTrial(level).lapTicks : 0;
    return {course.length(), lapTicks > 0 ? lapTicks * tickSeconds : NAN, 1.0 * turns, tightest, land};
}

} // namespace triptych::race

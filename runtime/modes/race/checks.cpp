#include "runtime/modes/race/checks.h"

#include "runtime/modes/race/edits.h"
#include "runtime/modes/race/faults.h"
#include "runtime/modes/race/mending.h"
#include "runtime/modes/race/trial.h"

namespace triptych::race {
namespace {

class RaceChecks {
public:
    RaceChecks(const RaceLevel& level, Problems& problems)
        : level_(level), course_(level), settingsAtFault_(!settingsAreMet(level)), problems_(problems) {}

    void run(const Cancellation& cancellation) {
        if (const int missing = course_.islandsLeftOut; missing > 0)
            problems_.push_back(
                {Severity::Error,
                 "course.islands",
                 tr("These settings cannot be met: %1 of the %2 islands find no room %3 m from the gates.")
                     .arg(missing)
                     .arg(level_.course.islands)
                     .arg(level_.course.clearance),
                 {},
                 fixWith<RaceLevel>(tr("Ask for fewer islands"), askForFewerIslands)});
        for (const Fault& fault : faultsOf(level_, course_))
            report(fault);
        const Trial trial = driveTrial(level_, cancellation);
        if (trial.lapTicks > 0 || cancellation.requested())
            return;
        const Id gate = gateId(trial.failedGate);
        problems_.push_back(
            {Severity::Error, pathOf({gate}),
             tr("The AI cannot finish this course: it does not get through gate %1.").arg(label(trial.failedGate)),
             Place{gate, trial.line.back().at},
             fixWith<RaceLevel>(tr("Make the gate easier"), [gate](RaceLevel& level) { easeGate(level, gate); })});
    }

private:
    [[nodiscard]] Id gateId(int number) const { return course_.gate(number).source.id; }
    [[nodiscard]] int label(int number) const { return number % countOf(course_.gates) + 1; }

    /// The hand edit that is to blame, or else the settings.
    [[nodiscard]] std::string pathOf(const std::vector<Id>& things) const {
        for (const Id& id : things) {
            if (const int index = level_.gateEdits.indexOf(id); index >= 0)
                return itemPath("gateEdits", index);
            if (const int index = level_.islandEdits.indexOf(id); index >= 0)
                return itemPath("islandEdits", index);
        }
        return "course";
    }

    void add(const Fault& fault, Severity severity, const Text& message, const Text& remedy,
             const std::vector<Id>& things) {
        const Place place{things.front(), fault.at};
        if (settingsAtFault_ && pathOf(things) == "course")
            problems_.push_back({severity, "course", tr("These settings cannot be met. %1").arg(message), place,
                                 fixWith<RaceLevel>(tr("Enlarge the course"), enlargeCourse)});
        else
            problems_.push_back({severity, pathOf(things), message, place,
                                 fixWith<RaceLevel>(remedy, [things](RaceLevel& level) { moveClear(level, things); })});
    }

    void report(const Fault& fault) {
        const int number = fault.gate;
        const Id gate = gateId(number);
        const auto island = [&] { return course_.islands[toIndex(fault.other)].source.id; };
        switch (fault.kind) {
        case Fault::Kind::NearLand:
            return add(fault, fault.measure > 0 ? Severity::Warning : Severity::Error,
                       fault.measure > 0 ? tr("Gate %1 is %2 m from land, and should be %3 m.")
                                               .arg(label(number))
                                               .arg(floorToInt(fault.measure))
                                               .arg(level_.course.clearance)
                                         : tr("Gate %1 is on land.").arg(label(number)),
                       tr("Move them apart"), {gate, island()});
        case Fault::Kind::BlockedLeg:
            return add(
                fault, Severity::Error,
                tr("An island blocks the leg from gate %1 to gate %2.").arg(label(number)).arg(label(number + 1)),
                tr("Clear the leg"), {island(), gate, gateId(number + 1)});
        case Fault::Kind::Crossing:
            return add(
                fault, Severity::Error,
                tr("The leg after gate %1 crosses the leg after gate %2.").arg(label(number)).arg(label(fault.other)),
                tr("Untangle the loop"), {gate, gateId(number + 1), gateId(fault.other), gateId(fault.other + 1)});
        case Fault::Kind::TightTurn:
            return add(fault, Severity::Warning,
                       tr("The turn at gate %1 is too tight: it has a radius of %2 m, and a boat at speed needs %3 m.")
                           .arg(label(number))
                           .arg(floorToInt(fault.measure))
                           .arg(-floorToInt(-level_.boat.turningRadius())),
                       tr("Ease the turn"), {gate, gateId(number - 1), gateId(number + 1)});
        case Fault::Kind::StartOnLand:
            return add(fault, Severity::Error, tr("A boat starts on land."), tr("Clear the start"), {island(), gate});
        case Fault::Kind::Askew:
            problems_.push_back(
                {Severity::Warning, pathOf({gate}),
                 tr("The turn into gate %1 is too tight: the gate faces away from the leg that leads to it.")
                     .arg(label(number)),
                 Place{gate, fault.at}, fixWith<RaceLevel>(tr("Face it along the course"), [gate](RaceLevel& level) {
                     editGate(level, gate, [](GateEdit& edit) { edit.turned = false; });
                 })});
        }
    }

    const RaceLevel& level_;
    Course course_;
    bool settingsAtFault_;
    Problems& problems_;
};

} // namespace

void checkRaceLevel(const RaceLevel& level, const Cancellation& cancellation, Problems& problems) {
    RaceChecks(level, problems).run(cancellation);
}

} // namespace triptych::race

#include "runtime/sim/mode.h"

#include "runtime/modes/race/checks.h"
#include "runtime/modes/race/faults.h"
#include "runtime/modes/race/sounds.h"
#include "runtime/modes/race/traits.h"
#include "runtime/modes/race/trial.h"

namespace triptych::race {
namespace {

Node::Object jsonOf(const Course& course) {
    Node::Array gates;
    for (const Gate& gate : course.gates)
        gates.push_back({Node::Object{{"x", {gate.at().x}},
                                      {"z", {gate.at().y}},
                                      {"dirX", {gate.facing.x}},
                                      {"dirZ", {gate.facing.y}},
                                      {"width", {gate.source.width}}}});
    Node::Array islands;
    for (const Island& island : course.islands) {
        Node::Array outline;
        outline.reserve(Island::corners);
        for (const Vec2 corner : island.outline)
            outline.push_back({Node::Array{{corner.x}, {corner.y}}});
        Node::Object members;
        members.push_back({"outline", {std::move(outline)}});
        islands.push_back({std::move(members)});
    }
    Node::Object members;
    members.push_back({"gates", {std::move(gates)}});
    members.push_back({"islands", {std::move(islands)}});
    return members;
}

Text summaryOf(const Course& course) {
    int right = 0;
    for (int number = 0; number < countOf(course.gates); ++number)
        right += cross(course.gate(number).at() - course.gate(number - 1).at(),
                       course.leg(number).to - course.leg(number).from) > 0;
    return tr("%1 m, %2 gates, %3 islands, %4 turns left and %5 right")
        .arg(roundToInt(course.length()))
        .arg(course.gates.size())
        .arg(course.islands.size())
        .arg(countOf(course.gates) - right)
        .arg(right);
}

class RaceMode final : public Mode {
public:
    [[nodiscard]] std::string_view id() const override { return "race"; }
    [[nodiscard]] int rulesVersion() const override { return 1; }
    [[nodiscard]] std::shared_ptr<Level> blank() const override { return std::make_shared<RaceLevel>(); }
    void furnish(Level& level) const override { level.name = tr("Regatta").str(); }
    void check(const Level& level, const Cancellation& cancellation, Problems& problems) const override {
        checkRaceLevel(asRace(level), cancellation, problems);
    }
    [[nodiscard]] std::unique_ptr<Simulation> start(LevelPtr level, const PlayOptions& options) const override {
        return std::make_unique<Game>(std::move(level), options);
    }
    [[nodiscard]] std::unique_ptr<Bot> bot(Seed seed, Skill skill) const override {
        return std::make_unique<Skipper>(seed, skill);
    }
    [[nodiscard]] int tickLimit(const Level& level) const override {
        const RaceLevel& race = asRace(level);
        const Course course(race);
        double ticks = 0;
        for (int leg = 0; leg <= race.rules.laps * countOf(course.gates); ++leg)
            ticks += patienceFor(course.leg(leg).length(), race.boat);
        return static_cast<int>(std::min(ticks, 1e9));
    }
    [[nodiscard]] std::optional<Generated> generated(const Level& level) const override {
        const Course course(asRace(level));
        return Generated{jsonOf(course), summaryOf(course),
                         course.islandsLeftOut == 0 && faultsOf(asRace(level), course).empty()};
    }
    [[nodiscard]] std::vector<Trait> traits() const override { return courseTraits(); }
    [[nodiscard]] std::vector<double> traitsOf(const Level& level, bool slowOnesToo) const override {
        return measureCourse(asRace(level), slowOnesToo);
    }
    [[nodiscard]] std::vector<Cue> cues() const override {
        return {
            {"engine", tr("Engine"), &sounds::engine, sounds::engineAt},
            {"water", tr("Water"), &sounds::water, sounds::waterAt},
            {"count", tr("Countdown"), &sounds::count},
            {"go", tr("Start signal"), &sounds::go},
            {"gate", tr("Gate"), &sounds::gate},
            {"lap", tr("Lap"), &sounds::lap},
            {"finish", tr("Finish line"), &sounds::finish},
            {"putBack", tr("Put back"), &sounds::putBack},
            {"cannon", tr("Cannon"), &sounds::cannon},
            {"hit", tr("Shell hit"), &sounds::hit},
            {"splash", tr("Splash"), &sounds::splash},
            {"slap", tr("Bow wave"), &sounds::slap},
            {"bump", tr("Bump"), &sounds::bump},
        };
    }
    [[nodiscard]] double grain() const override { return 10; }
};

} // namespace

const Mode& mode() {
    static const RaceMode instance;
    return instance;
}

const Mode& RaceLevel::mode() const {
    return race::mode();
}

} // namespace triptych::race

#include "runtime/modes/galaga/checks.h"

#include "runtime/modes/galaga/edits.h"
#include "runtime/modes/galaga/presets.h"
#include "runtime/modes/galaga/state.h"

#include <set>

namespace triptych::galaga {
namespace {

bool outsideWalls(const GalagaLevel& level, const Stage& stage, const Slot& slot) {
    const double x = level.homeOf(stage, slot.place).x;
    return x < level.formation.wallMargin || x > level.fieldSize.x - level.formation.wallMargin;
}

/// Shots go only up, so an enemy that sits level with the ship or below it has to dive to be hit.
bool neverInReach(const GalagaLevel& level, const Stage& stage, const Slot& slot) {
    const EnemyType* type = level.enemyTypes.find(slot.type);
    const Vec2 home = level.homeOf(stage, slot.place);
    const bool hidden = home.y > level.shipRow() - 2 * enemyRadius || home.x < 1 || home.x > level.fieldSize.x - 1;
    const auto flyable = [&](const Id& id) {
        const FlightPath* path = level.paths.find(id);
        return path && path->points.size() >= 2;
    };
    return type && hidden && (stage.diveRate == 0 || std::ranges::none_of(type->divePaths, flyable));
}

class StageChecks {
public:
    StageChecks(const GalagaLevel& level, int index, Problems& problems)
        : level_(level), stage_(level.stages[index]), where_(itemPath("stages", index)), problems_(problems) {}

    void run() {
        if (stage_.slots.empty())
            problems_.push_back(
                {Severity::Warning, where_, tr("The stage \"%1\" has no enemies.").arg(stage_.name), Place{stage_.id},
                 fixWith<GalagaLevel>(tr("Remove the stage"), [id = stage_.id](GalagaLevel& level) {
                     level.stages.removeIf([&](const Stage& stage) { return stage.id == id && stage.slots.empty(); });
                 })});
        report(
            Severity::Error, tr("In \"%1\", slots are in no wave and would never enter: %2."), tr("Put them in waves"),
            [&](const Slot& slot) { return !stage_.waves.find(slot.wave); },
            [](GalagaLevel& level, Stage& stage) {
                stage.slots.editIf([&](const Slot& slot) { return !stage.waves.find(slot.wave); },
                                   [&](Slot& slot) { slot.wave = waveFor(level, stage, slot.place); });
            });
        std::set<std::pair<int, int>> seen;
        report(
            Severity::Error, tr("In \"%1\", slots share a place with another: %2."), tr("Keep one in each place"),
            [&](const Slot& slot) { return !seen.emplace(slot.place.x, slot.place.y).second; },
            [](GalagaLevel& /*level*/, Stage& stage) {
                moveSlots(stage, [](IVec2 /*place*/) { return std::nullopt; });
            });
        if (stage_.challenging)
            return;
        reportAndRemove(tr("The formation of \"%1\" is wider than the field. Slots beyond the walls: %2."),
                        outsideWalls);
        reportAndRemove(tr("The stage \"%1\" cannot end. Enemies that never dive and sit where no shot reaches: %2."),
                        neverInReach);
    }

private:
    template <class Faulty, class Change>
    void report(Severity severity, const Text& message, const Text& fixText, Faulty faulty, Change change) {
        int count = 0;
        int first = 0;
        for (int index = 0; index < stage_.slots.size(); ++index)
            if (faulty(stage_.slots[index]) && count++ == 0)
                first = index;
        if (count == 0)
            return;
        const Fix fix = fixWith<GalagaLevel>(fixText, [id = stage_.id, change](GalagaLevel& level) {
            if (Stage* stage = level.stages.edit(id))
                change(level, *stage);
        });
        problems_.push_back({severity, itemPath(where_ + ".slots", first), message.arg(stage_.name).arg(count),
                             Place{stage_.id, level_.homeOf(stage_, stage_.slots[first].place)}, fix});
    }

    void reportAndRemove(const Text& message, bool (*faulty)(const GalagaLevel&, const Stage&, const Slot&)) {
        report(
            Severity::Error, message, tr("Remove those slots"),
            [&](const Slot& slot) { return faulty(level_, stage_, slot); },
            [faulty](GalagaLevel& level, Stage& stage) {
                stage.slots.removeIf([&](const Slot& slot) { return faulty(level, stage, slot); });
            });
    }

    const GalagaLevel& level_;
    const Stage& stage_;
    std::string where_;
    Problems& problems_;
};

} // namespace

void checkGalagaLevel(const GalagaLevel& level, const Cancellation& cancellation, Problems& problems) {
    if (level.stages.empty())
        problems.push_back({Severity::Warning, "stages", tr("The level has no stages."), Place{},
                            fixWith<GalagaLevel>(tr("Add the starter's stages"), [](GalagaLevel& edited) {
                                GalagaLevel starter = edited;
                                writeCampaign(starter);
                                insertStages(edited, edited.stages.size(), starter);
                            })});
    for (int index = 0; index < level.stages.size() && !cancellation.requested(); ++index)
        StageChecks(level, index, problems).run();
    for (int index = 0; index < level.paths.size(); ++index) {
        const FlightPath& path = level.paths[index];
        if (path.points.size() < 2)
            problems.push_back({Severity::Warning, itemPath("paths", index),
                                tr("The path \"%1\" needs at least two points.").arg(path.name), Place{path.id},
                                fixWith<GalagaLevel>(tr("Remove the path"),
                                                     [id = path.id](GalagaLevel& edited) { removePath(edited, id); })});
    }
}

} // namespace triptych::galaga

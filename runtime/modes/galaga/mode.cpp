#include "runtime/sim/mode.h"

#include "runtime/modes/galaga/bot.h"
#include "runtime/modes/galaga/checks.h"
#include "runtime/modes/galaga/presets.h"
#include "runtime/modes/galaga/sounds.h"

namespace triptych::galaga {
namespace {

class GalagaMode final : public Mode {
public:
    [[nodiscard]] std::string_view id() const override { return "galaga"; }
    [[nodiscard]] int rulesVersion() const override { return 1; }
    [[nodiscard]] std::shared_ptr<Level> blank() const override { return std::make_shared<GalagaLevel>(); }
    void furnish(Level& level) const override { writeCampaign(static_cast<GalagaLevel&>(level)); }
    void check(const Level& level, const Cancellation& cancellation, Problems& problems) const override {
        checkGalagaLevel(asGalaga(level), cancellation, problems);
    }
    [[nodiscard]] std::unique_ptr<Simulation> start(LevelPtr level, const PlayOptions& options) const override {
        return std::make_unique<Game>(std::move(level), options);
    }
    [[nodiscard]] std::unique_ptr<Bot> bot(Seed seed, Skill skill) const override {
        return std::make_unique<Pilot>(seed, skill);
    }
    /// Each stage gets the time of its waves, two minutes, and three seconds for each hit that it needs.
    [[nodiscard]] int tickLimit(const Level& level) const override {
        double seconds = 10;
        for (const Stage& stage : asGalaga(level).stages) {
            int lastEntry = 0;
            for (const Arrival& arrival : scheduleOf(asGalaga(level), stage)) {
                seconds += 3 * arrival.type->hitPoints;
                lastEntry = std::max(lastEntry, endOfEntry(arrival));
            }
            seconds += 120 + lastEntry * tickSeconds;
        }
        return toTicks(std::min(seconds, 1e6));
    }
    [[nodiscard]] std::vector<Cue> cues() const override {
        return {
            {"shot", tr("Shot"), &sounds::shot},
            {"enemyShot", tr("Enemy shot"), &sounds::enemyShot},
            {"dent", tr("Enemy hurt"), &sounds::dent},
            {"blast", tr("Enemy destroyed"), &sounds::blast},
            {"shipLost", tr("Ship lost"), &sounds::shipLost},
            {"dive", tr("Dive"), &sounds::dive},
            {"beam", tr("Beam"), &sounds::beam},
            {"captured", tr("Captured"), &sounds::captured},
            {"rescued", tr("Rescued"), &sounds::rescued},
            {"extraLife", tr("Extra life"), &sounds::extraLife},
            {"stageTune", tr("Stage tune"), &sounds::stageTune},
            {"challengeTune", tr("Challenge tune"), &sounds::challengeTune},
            {"victory", tr("Victory"), &sounds::victory},
            {"defeat", tr("Defeat"), &sounds::defeat},
        };
    }
    [[nodiscard]] double grain() const override { return 8; }
};

} // namespace

const Mode& mode() {
    static const GalagaMode instance;
    return instance;
}

const Mode& GalagaLevel::mode() const {
    return galaga::mode();
}

} // namespace triptych::galaga

#include "runtime/sim/mode.h"

#include "runtime/modes/iso/bot.h"
#include "runtime/modes/iso/checks.h"
#include "runtime/modes/iso/field_edits.h"
#include "runtime/modes/iso/sounds.h"
#include "runtime/modes/iso/starter.h"

namespace triptych::iso {
namespace {

class IsoMode final : public Mode {
public:
    [[nodiscard]] std::string_view id() const override { return "iso"; }
    [[nodiscard]] int rulesVersion() const override { return 1; }
    [[nodiscard]] std::shared_ptr<Level> blank() const override { return std::make_shared<IsoLevel>(); }
    void furnish(Level& level) const override { growIsland(static_cast<IsoLevel&>(level)); }
    void check(const Level& level, const Cancellation& cancellation, Problems& problems) const override {
        checkIsoLevel(asIso(level), cancellation, problems);
    }
    void checkArt(const Level& level, const ImageProbe& probe, Problems& problems) const override {
        checkIsoArt(asIso(level), probe, problems);
    }
    void followRenames(Level& level, const Level* earlier) const override {
        followRenamedFields(static_cast<IsoLevel&>(level), static_cast<const IsoLevel*>(earlier));
    }
    [[nodiscard]] std::unique_ptr<Simulation> start(LevelPtr level, const PlayOptions& options) const override {
        return std::make_unique<Game>(std::move(level), options);
    }
    [[nodiscard]] std::unique_ptr<Bot> bot(Seed seed, Skill skill) const override {
        return std::make_unique<Explorer>(seed, skill);
    }
    /// The bot knows when there is no way, so the limit need only be long enough for any walk.
    [[nodiscard]] int tickLimit(const Level& /*level*/) const override { return toTicks(4 * 60 * 60); }
    [[nodiscard]] std::vector<Cue> cues() const override {
        return {
            {"leftStep", tr("Left step"), &sounds::leftStep},
            {"rightStep", tr("Right step"), &sounds::rightStep},
            {"splash", tr("Splash"), &sounds::splash},
            {"jump", tr("Jump"), &sounds::jump},
            {"land", tr("Landing"), &sounds::land},
            {"pickup", tr("Pickup"), &sounds::pickup},
            {"key", tr("Key"), &sounds::key},
            {"lever", tr("Switch"), &sounds::lever},
            {"door", tr("Door"), &sounds::door},
            {"checkpoint", tr("Checkpoint"), &sounds::checkpoint},
            {"hurt", tr("Harm"), &sounds::hurt},
            {"winTune", tr("Winning tune"), &sounds::winTune},
            {"winBass", tr("Winning bass"), &sounds::winBass},
        };
    }
    [[nodiscard]] double grain() const override { return 1; }
};

} // namespace

const Mode& mode() {
    static const IsoMode instance;
    return instance;
}

const Mode& IsoLevel::mode() const {
    return iso::mode();
}

} // namespace triptych::iso

#pragma once

#include "runtime/sim/problem.h"
#include "runtime/sim/simulation.h"

namespace triptych {

/// What a level's seed and settings give, where its file does not hold that.
struct Generated {
    Node::Object members;
    Text summary;
    /// False if the settings could not be met.
    bool sound = true;
};

/// Something about what a seed gives that can be searched for.
struct Trait {
    std::string_view key;
    Text label;
    Text unit;
    Text help;
    bool slow = false;
};

/// An image as the checks see it.
struct Coverage {
    IVec2 size{0};
    /// Whether a pixel in it is more opaque than not.
    std::function<bool(IVec2)> covers{};
};
/// The size is 0 if the image cannot be read.
using ImageProbe = std::function<Coverage(const ImageFile&)>;

/// One kind of level and its game. Shared code reaches a mode's rules only through this.
class Mode {
public:
    virtual ~Mode() = default;

    [[nodiscard]] virtual std::string_view id() const = 0;
    /// Rises whenever the same level and inputs would play differently, so that old replays are told apart.
    [[nodiscard]] virtual int rulesVersion() const = 0;
    /// A level in which every field has its default.
    [[nodiscard]] virtual std::shared_ptr<Level> blank() const = 0;
    /// Makes a blank level playable, keeping to its seed and settings.
    virtual void furnish(Level& level) const = 0;
    virtual void check(const Level& level, const Cancellation& cancellation, Problems& problems) const = 0;
    /// The checks that must look at the level's images, which only a caller with Qt can read.
    virtual void checkArt(const Level& /*level*/, const ImageProbe& /*probe*/, Problems& /*problems*/) const {}
    /// Moves values to the new names of fields that were renamed in a library. `earlier` is the level before that, if
    /// it was open then.
    virtual void followRenames(Level& /*level*/, const Level* /*earlier*/) const {}
    /// Never fails: a level with problems plays as far as it can.
    [[nodiscard]] virtual std::unique_ptr<Simulation> start(LevelPtr level, const PlayOptions& options) const = 0;
    [[nodiscard]] virtual std::unique_ptr<Bot> bot(Seed seed, Skill skill) const = 0;
    /// When a bot's run counts as a timeout.
    [[nodiscard]] virtual int tickLimit(const Level& level) const = 0;
    [[nodiscard]] virtual std::optional<Generated> generated(const Level& /*level*/) const { return std::nullopt; }
    [[nodiscard]] virtual std::vector<Trait> traits() const { return {}; }
    /// In the order of `traits`. One that was not measured is NaN.
    [[nodiscard]] virtual std::vector<double> traitsOf(const Level& /*level*/, bool /*slowOnesToo*/) const {
        return {};
    }
    [[nodiscard]] virtual std::vector<Cue> cues() const = 0;
    /// The side of a heatmap's squares, in the level's units.
    [[nodiscard]] virtual double grain() const = 0;
};

inline SoundBank soundsOf(const Level& level) {
    return {level.mode().cues(), level.sounds};
}

using Modes = std::span<const Mode* const>;

/// An error that lists the modes if there is none of this id.
Result<const Mode*> findMode(Modes modes, std::string_view id);

} // namespace triptych

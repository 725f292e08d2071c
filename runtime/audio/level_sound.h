#pragma once

#include "runtime/audio/sound.h"
#include "runtime/schema/field.h"

namespace triptych {

/// One of the sounds that a mode's game makes.
struct Cue {
    std::string_view id;
    Text name;
    const Sound* usual = nullptr;
    /// Set for a sound that lasts, of which only pitch, cutoff and volume count.
    Drone (*lasting)(double revs, double load) = nullptr;
};

/// A level's own version of a cue.
struct LevelSound : Sound {
    Id id{};
    /// Semitones above the pitch, with spaces between them. It stands for `notes`, which is not stored.
    std::string tune{};
    UnknownKeys unknown{};

    static LevelSound of(std::string_view id, const Sound& sound);
    [[nodiscard]] Sound recipe() const;
    bool operator==(const LevelSound&) const = default;
};

std::vector<Option> options(Type<Wave>);
Fields fields(Type<LevelSound>);

/// Gives a game's sounds as the level has them.
class SoundBank {
public:
    SoundBank(const std::vector<Cue>& cues, const List<LevelSound>& own);

    /// The result points into the bank.
    [[nodiscard]] SoundEvent voiced(SoundEvent event) const;
    [[nodiscard]] std::vector<Drone> voiced(std::vector<Drone> drones) const;

private:
    std::vector<std::pair<const Sound*, Sound>> changed_;
};

/// Sounds to start from.
std::vector<std::pair<Text, Sound>> soundPresets();
/// A near relative, with every value in its range.
LevelSound mutated(LevelSound sound, Seed seed);
/// Interleaved stereo samples.
std::vector<std::int16_t> samplesOf(const Sound& sound);
std::vector<std::int16_t> samplesOf(const Drone& drone, double seconds);

} // namespace triptych

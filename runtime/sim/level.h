#pragma once

#include "runtime/audio/level_sound.h"

namespace triptych {

class Mode;

/// What every level has. A level is a value: an edit changes a cheap copy, and all else reads snapshots.
struct Level {
    std::string name;
    Seed seed;
    List<LevelSound> sounds;
    UnknownKeys unknown;

    Level() = default;
    Level(const Level&) = default;
    Level& operator=(const Level&) = default;
    virtual ~Level() = default;

    [[nodiscard]] virtual const Mode& mode() const = 0;
    [[nodiscard]] virtual std::shared_ptr<Level> clone() const = 0;
    [[nodiscard]] virtual const TypeInfo& type() const = 0;
    [[nodiscard]] virtual IVec2 gridSize() const { return IVec2(0); }

    /// The object that `type()` describes.
    [[nodiscard]] void* record() { return dynamic_cast<void*>(this); }
    [[nodiscard]] const void* record() const { return dynamic_cast<const void*>(this); }
    [[nodiscard]] bool sameAs(const Level& other) const { return type().equal(record(), other.record()); }
    bool operator==(const Level&) const = default;
};

using LevelPtr = std::shared_ptr<const Level>;

/// The fields that come first in every mode's level.
template <class ModeLevel>
Fields levelFields(Text seedHelp, const Fields& own) {
    Fields all{
        field<ModeLevel, std::string>("name", &Level::name, tr("Name")).cosmetic().help(tr("The level's title.")),
        field<ModeLevel, Seed>("seed", &Level::seed, tr("Seed")).help(std::move(seedHelp)),
    };
    all.insert(all.end(), own.begin(), own.end());
    all.push_back(field<ModeLevel, List<LevelSound>>("sounds", &Level::sounds, tr("Sounds"))
                      .atMost(100)
                      .hidden()
                      .cosmetic()
                      .help(tr("The sounds that differ from the game's usual ones.")));
    return all;
}

/// Somewhere in a level: where a problem is, or where play starts. Each mode uses the parts that it needs.
struct Place {
    Id thing{};
    std::optional<Vec2> point{};
    int tick = 0;
};

} // namespace triptych

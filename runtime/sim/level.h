#pragma once

#include "runtime/audio/level_sound.h"
#include "runtime/schema/conflict.h"

namespace triptych {

class Mode;

/// A library whose definitions a level uses. In memory they stand in the level's own lists.
struct LibraryLink {
    LinkedFile file{};
    /// Those definitions, each as "list/id".
    List<std::string> lent{};
    /// Why the library could not be read.
    std::string failure{};
    UnknownKeys unknown{};
    bool operator==(const LibraryLink&) const = default;
};

/// Where a level has been exported to.
struct ExportTarget {
    LinkedFile to{};
    /// Empty for a game's folder.
    std::string format{};
    std::string compression{};
    bool onSave = false;
    UnknownKeys unknown{};
    bool operator==(const ExportTarget&) const = default;
};

Fields fields(Type<LibraryLink>);
Fields fields(Type<ExportTarget>);

/// What every level has. A level is a value: an edit changes a cheap copy, and all else reads snapshots.
struct Level {
    std::string name;
    Seed seed;
    List<LevelSound> sounds;
    List<LibraryLink> libraries;
    List<ExportTarget> exports;
    List<Conflict> conflicts;
    /// A library is a level of which only the definitions count.
    bool isLibrary = false;
    UnknownKeys unknown;

    Level() = default;
    Level(const Level&) = default;
    Level& operator=(const Level&) = default;
    virtual ~Level() = default;

    [[nodiscard]] virtual const Mode& mode() const = 0;
    [[nodiscard]] virtual std::shared_ptr<Level> clone() const = 0;
    [[nodiscard]] virtual const TypeInfo& type() const = 0;
    [[nodiscard]] virtual IVec2 gridSize() const { return IVec2(0); }

    /// Those of its fields that its file has.
    [[nodiscard]] const TypeInfo& storedType() const;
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
        field<ModeLevel, List<LibraryLink>>("libraries", &Level::libraries, tr("Libraries"))
            .atMost(32)
            .hidden()
            .cosmetic()
            .help(tr("Files of definitions that it shares with other levels. Of two with one id, the level's own "
                     "counts, and then the earlier library's.")),
        field<ModeLevel, List<ExportTarget>>("exports", &Level::exports, tr("Exports"))
            .atMost(32)
            .hidden()
            .cosmetic()
            .help(tr("Where it has been exported to.")),
        field<ModeLevel, List<Conflict>>("conflicts", &Level::conflicts, tr("Conflicts"))
            .atMost(1'000'000)
            .hidden()
            .cosmetic()
            .help(tr("What a merge has left to be decided.")),
    };
    all.insert(all.end(), own.begin(), own.end());
    all.push_back(field<ModeLevel, List<LevelSound>>("sounds", &Level::sounds, tr("Sounds"))
                      .atMost(100)
                      .definitions()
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

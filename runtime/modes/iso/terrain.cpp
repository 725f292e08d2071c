#include "runtime/modes/iso/terrain.h"

#include "runtime/core/random.h"
#include "runtime/modes/iso/edits.h"

namespace triptych::iso {
namespace {

/// From a cell to the corners of its diamond, in the order of Marks.
constexpr std::array<IVec2, 4> cornerWays{IVec2(-1, -1), IVec2(1, -1), IVec2(1, 1), IVec2(-1, 1)};

/// As the tile is seen, flips and all.
Marks shownMarks(const TerrainSet& set, const TileRef& tile) {
    Marks marks = set.marksOf(tile.place);
    const bool corners = set.kind == TerrainKind::Corners;
    if (tile.flipX)
        marks = corners ? Marks{marks[0], marks[3], marks[2], marks[1]} : Marks{marks[3], marks[2], marks[1], marks[0]};
    if (tile.flipY)
        marks = corners ? Marks{marks[2], marks[1], marks[0], marks[3]} : Marks{marks[1], marks[0], marks[3], marks[2]};
    return marks;
}

bool isPlain(const Marks& marks) {
    return marks[0] != 0 && std::ranges::count(marks, marks[0]) == 4;
}

class TerrainPainter {
public:
    TerrainPainter(IsoLevel& level, int layer, const Tileset& tileset, const TerrainSet& set, int number)
        : level_(level), before_(tilesOf(level, layer)), layer_(layer), traits_(tileset), set_(set), number_(number),
          numbers_(level) {
        set.forEachMarked([&](IVec2 place, const Marks& marks) { tiles_[marks].push_back(place); });
        marks_.emplace_back();
        for (const TileRef& tile : level.tiles)
            marks_.push_back(tile.tileset == tileset.id ? shownMarks(set, tile) : Marks{});
    }

    void run(const Region& cells) {
        if (tiles_.empty())
            return;
        Grid& grid = tilesOf(level_, layer_);
        const Region border = cells.grown().intersected(Region(level_.cells())).without(cells);
        const Region rim = set_.kind == TerrainKind::Corners ? Region() : cells;
        const Marks whole{number_, number_, number_, number_};
        if (number_ != 0)
            cells.without(rim).change(grid,
                                      [&](IVec2 cell, TileNumber old) { return tileFor(cell, whole, old, true); });
        rim.change(grid, [&](IVec2 cell, TileNumber old) {
            // A lone piece of road is shown as a crossing, which still counts as road when the next piece comes.
            const Marks marks = edgesOf(cell, cells);
            return number_ == 0 ? old
                                : tileFor(cell, std::ranges::count(marks, number_) == 0 ? whole : marks, old, true);
        });
        border.change(grid, [&](IVec2 cell, TileNumber old) {
            Marks marks = set_.kind == TerrainKind::Corners ? cornersOf(cell, cells) : edgesOf(cell, cells);
            if (set_.kind == TerrainKind::Edges && marks == Marks{})
                marks.fill(std::ranges::max(marksAt(cell))); // the last piece of a road stays, as a lone one
            // What is not of this set is replaced only by a tile that fits exactly, and a hole in the ground stays.
            const bool ours = marksAt(cell) != Marks{};
            // Nor is it swallowed when it is surrounded, unless it could have been bordered a corner at a time.
            const bool stays = !ours && ((layer_ == groundLayer && old == 0) ||
                                         (marks == whole && !tiles_.contains({number_, 0, 0, 0})));
            return marks == marksAt(cell) || stays ? old
                   : marks == Marks{}              ? (layer_ == groundLayer ? old : TileNumber{0})
                                                   : tileFor(cell, marks, old, ours && number_ != 0);
        });
    }

private:
    [[nodiscard]] Marks marksAt(IVec2 cell) const {
        const TileNumber number = level_.cells().contains(cell) ? before_.at(cell) : 0;
        return number < marks_.size() ? marks_[number] : Marks{};
    }

    /// A border does not leap a cliff, but goes up a ramp.
    [[nodiscard]] bool adjoins(IVec2 a, IVec2 b) const {
        if (!level_.cells().contains(b) || level_.aloft(layer_))
            return level_.cells().contains(b);
        const int rise = level_.elevation.at(b) - level_.elevation.at(a);
        return rise == 0 || (std::abs(rise) == 1 && level_.shapes.at(rise > 0 ? a : b) != 0);
    }

    [[nodiscard]] Marks cornersOf(IVec2 cell, const Region& painted) const {
        Marks marks = marksAt(cell);
        bool bordered = false;
        for (std::size_t corner = 0; corner < 4; ++corner) {
            bool touched = false;
            for (const IVec2 way :
                 {cornerWays[corner], IVec2(cornerWays[corner].x, 0), IVec2(0, cornerWays[corner].y)}) {
                touched = touched || (painted.contains(cell + way) && adjoins(cell, cell + way));
                if (marks[corner] == number_)
                    marks[corner] = uninflated(cell, corner, way);
            }
            marks[corner] = touched ? number_ : marks[corner];
            bordered = bordered || touched;
        }
        return bordered ? marks : marksAt(cell);
    }

    /// A tile that stands in for a missing one has the terrain at a corner too many. A neighbour shows what belongs
    /// there, and that keeps the order of painting from mattering.
    [[nodiscard]] int uninflated(IVec2 cell, std::size_t corner, IVec2 way) const {
        const IVec2 other = cell + way;
        if (number_ == 0 || marksAt(other) == Marks{} || isPlain(marksAt(cell)) ||
            level_.elevation.at(other) != level_.elevation.at(cell))
            return number_;
        const auto shared = std::ranges::find(cornerWays, cornerWays[corner] - 2 * way) - cornerWays.begin();
        Marks truer = marksAt(cell);
        truer[corner] = marksAt(other)[static_cast<std::size_t>(shared)];
        return tiles_.contains(truer) ? number_ : truer[corner];
    }

    /// An edge has the terrain if the cells on both sides of it have.
    [[nodiscard]] Marks edgesOf(IVec2 cell, const Region& painted) const {
        const auto member = [&](IVec2 other) {
            return painted.contains(other) || std::ranges::count(marksAt(other), number_) > 0;
        };
        Marks marks = marksAt(cell);
        const auto touched = [&](IVec2 way) { return painted.contains(cell + way) && adjoins(cell, cell + way); };
        if (!painted.contains(cell) && (!member(cell) || std::ranges::none_of(compass, touched)) && number_ != 0)
            return marks;
        const auto bare = [&](IVec2 way) { return marksAt(cell + way) == Marks{}; };
        if (number_ == 0 && std::ranges::all_of(compass, bare)) // a lone piece, which was joined to nothing
            return marks;
        for (std::size_t edge = 0; edge < 4; ++edge) {
            const IVec2 next = cell + compass[edge];
            if (number_ == 0)
                marks[edge] = painted.contains(next) ? 0 : marks[edge];
            else if (member(next) && adjoins(cell, next))
                marks[edge] = number_;
            else if (marks[edge] == number_)
                marks[edge] = marksAt(next)[(edge + 2) % 4] == number_ ? 0 : marksAt(next)[(edge + 2) % 4];
        }
        return marks;
    }

    /// The marks of the tile that comes nearest. Above all, the painted terrain must lie where it is wanted.
    [[nodiscard]] Marks nearestTo(const Marks& wanted) const {
        const auto fault = [&](const auto& entry) {
            // A plain tile would pass for a painted one.
            int sum = std::ranges::count(entry.first, number_) == 4 && set_.kind == TerrainKind::Corners ? 100 : 0;
            for (std::size_t part = 0; part < 4; ++part)
                sum += entry.first[part] == wanted[part] ? 0
                       : wanted[part] == number_         ? 6
                       : entry.first[part] == number_    ? 5
                                                         : 1;
            return sum;
        };
        return std::ranges::min_element(tiles_, {}, fault)->first;
    }

    TileNumber tileFor(IVec2 cell, const Marks& wanted, TileNumber old, bool mayApproximate) {
        if (!mayApproximate && !tiles_.contains(wanted))
            return old;
        const auto [entry, isNew] = choices_.try_emplace(wanted);
        Choices& choices = entry->second;
        if (isNew)
            for (const IVec2 place : tiles_.at(tiles_.contains(wanted) ? wanted : nearestTo(wanted)))
                choices.push_back(
                    {place, traits_.at(place).weight + (choices.empty() ? 0 : choices.back().weightSoFar)});
        // The cell alone decides between variants, so the order of painting does not.
        const double luck = latticeNoise(level_.seed, cell) * choices.back().weightSoFar;
        Choice& choice =
            *std::min(std::ranges::upper_bound(choices, luck, {}, &Choice::weightSoFar), choices.end() - 1);
        if (choice.number == 0)
            choice.number = numbers_.of({traits_.tileset().id, choice.place});
        return choice.number != 0 ? choice.number : old;
    }

    struct Choice {
        IVec2 place;
        double weightSoFar;
        TileNumber number = 0;
    };
    using Choices = std::vector<Choice>;

    IsoLevel& level_;
    Grid before_;
    int layer_;
    TraitTable traits_;
    const TerrainSet& set_;
    int number_;
    TileNumbers numbers_;
    std::map<Marks, std::vector<IVec2>> tiles_;
    std::map<Marks, Choices> choices_;
    std::vector<Marks> marks_; ///< by tile number
};

} // namespace

void paintTerrain(IsoLevel& level, int layer, const Region& cells, const TerrainRef& terrain) {
    const Tileset* tileset = level.tilesets.find(terrain.tileset);
    if (const TerrainSet* set = tileset ? tileset->terrainSets.find(terrain.set) : nullptr)
        TerrainPainter(level, layer, *tileset, *set, terrain.number).run(cells);
}

std::vector<std::uint8_t> tilesLike(const IsoLevel& level, TileNumber number) {
    std::vector<std::uint8_t> alike(maxTileNumber + 1);
    alike[number] = 1;
    const Tileset* tileset =
        number > 0 && number <= level.tiles.size() ? level.tilesets.find(level.tiles[number - 1].tileset) : nullptr;
    for (const TerrainSet& set : tileset ? tileset->terrainSets : List<TerrainSet>()) {
        const Marks marks = set.marksOf(level.tiles[number - 1].place);
        for (std::size_t other = 1; const TileRef& tile : level.tiles)
            alike[other++] |= static_cast<std::uint8_t>(isPlain(marks) && tile.tileset == tileset->id &&
                                                        set.marksOf(tile.place) == marks);
    }
    return alike;
}

std::optional<TileRef> withMarksMoved(const IsoLevel& level, const TileRef& tile, const Marks& fromCorner,
                                      const Marks& fromEdge) {
    const Tileset* tileset = level.tilesets.find(tile.tileset);
    for (const TerrainSet& set : tileset ? tileset->terrainSets : List<TerrainSet>()) {
        const Marks marks = shownMarks(set, tile);
        if (marks == Marks{})
            continue;
        Marks moved{};
        std::ranges::transform(set.kind == TerrainKind::Corners ? fromCorner : fromEdge, moved.begin(),
                               [&](int from) { return marks[toIndex(from)]; });
        if (moved == marks)
            return tile;
        // The same variant among its like, so that turning all the way round gives the tile back.
        std::size_t rank = 0;
        std::vector<IVec2> fitting;
        set.forEachMarked([&](IVec2 place, const Marks& other) {
            rank += other == set.marksOf(tile.place) && RowOrder()(place, tile.place) ? 1U : 0U;
            if (other == moved)
                fitting.push_back(place);
        });
        if (!fitting.empty())
            return TileRef{tile.tileset, fitting[rank % fitting.size()]};
    }
    return std::nullopt;
}

IVec2 emblemOf(const TerrainSet& set, int number) {
    IVec2 best = noTile;
    std::ptrdiff_t most = 0;
    set.forEachMarked([&](IVec2 place, const Marks& marks) {
        if (std::ranges::count(marks, number) > most) {
            most = std::ranges::count(marks, number);
            best = place;
        }
    });
    return best;
}

void removeTerrain(TerrainSet& set, int number) {
    const TerrainSet before = set;
    set.marks = {};
    before.forEachMarked([&](IVec2 place, Marks marks) {
        for (int& mark : marks)
            mark = mark == number ? 0 : mark > number ? mark - 1 : mark;
        set.setMarks(place, marks);
    });
    set.terrains.remove(number - 1);
}

} // namespace triptych::iso

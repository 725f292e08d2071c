#include "runtime/modes/iso/painting.h"

#include "runtime/core/random.h"
#include "runtime/modes/iso/edits.h"
#include "runtime/modes/iso/terrain.h"

#include <numeric>

namespace triptych::iso {

Paint::Picker::Picker(const IsoLevel& level, const Paint& paint, IVec2 origin, Seed seed)
    : size_(paint.stamp.size()), origin_(origin), seed_(seed), density_(paint.density),
      pattern_(toIndex(size_.x * size_.y), -1) {
    const TraitTables tables(level);
    for (int index = 0; const StampTile& tile : paint.stamp.tiles) {
        pattern_[toIndex(tile.at.y * size_.x + tile.at.x)] = index++;
        if (paint.scatter)
            weights_.push_back(tables.at(tile.tile()).weight);
    }
    std::partial_sum(weights_.begin(), weights_.end(), weights_.begin());
}

int Paint::Picker::at(IVec2 cell) const {
    if (weights_.empty()) {
        const IVec2 inPattern = ((cell - origin_) % size_ + size_) % size_;
        return pattern_[toIndex(inPattern.y * size_.x + inPattern.x)];
    }
    const double luck = latticeNoise(seed_, cell) / density_;
    const auto chosen = std::ranges::upper_bound(weights_, luck * weights_.back());
    return luck >= 1 || chosen == weights_.end() ? -1 : static_cast<int>(chosen - weights_.begin());
}

void paint(IsoLevel& level, int layer, const Region& cells, const Paint& with, IVec2 origin, Seed seed) {
    if (with.terrain) {
        paintTerrain(level, layer, cells, *with.terrain);
        return;
    }
    const Paint::Picker picker(level, with, origin, seed);
    std::vector<TileNumber> numbers(toIndex(with.stamp.tiles.size()));
    TileNumbers table(level);
    const auto numberAt = [&](IVec2 cell, TileNumber old) {
        const int index = picker.at(cell);
        if (index < 0)
            return old;
        TileNumber& number = numbers[toIndex(index)];
        number = number != 0 ? number : table.of(with.stamp.tiles[index].tile());
        return number != 0 ? number : old;
    };
    if (const TileNumber only = numbers.size() == 1 && !with.scatter && with.stamp.size() == IVec2(1) && !cells.empty()
                                    ? numberAt(origin, 0)
                                    : 0)
        cells.fill(tilesOf(level, layer), only);
    else
        cells.change(tilesOf(level, layer), numberAt);
}

void erase(IsoLevel& level, int layer, const Region& cells, const Paint& with) {
    if (with.terrain)
        paintTerrain(level, layer, cells, {with.terrain->tileset, with.terrain->set, 0});
    cells.fill(tilesOf(level, layer), 0);
    if (layer == groundLayer)
        for (Grid* grid : {&level.elevation, &level.shapes, &level.sides})
            cells.fill(*grid, 0);
}

Stamp stampFrom(const IsoLevel& level, int layer, const Region& cells) {
    Stamp stamp;
    IVec2 corner = cells.bounds().max;
    cells.intersected(Region(level.cells().intersected(IRect::at(cells.bounds().min, IVec2(Stamp::widest)))))
        .forEach([&](IVec2 cell) {
            const TileNumber number = tilesOf(level, layer).at(cell);
            if (number == 0 || number > level.tiles.size())
                return;
            const TileRef& tile = level.tiles[number - 1];
            stamp.tiles.append(StampTile::of(cell, tile));
            corner = glm::min(corner, cell);
        });
    stamp.tiles.editEach([&](StampTile& tile) { tile.at -= corner; });
    return stamp;
}

Stamp flipped(Stamp stamp, bool across) {
    const IVec2 last = stamp.size() - 1;
    stamp.tiles.editEach([&](StampTile& tile) {
        const IVec2 at = across ? tile.at : last - tile.at;
        tile.at = {at.y, at.x};
        (across ? tile.flipX : tile.flipY) ^= true;
    });
    return {.tiles = stamp.tiles};
}

Stamp rotated(Stamp stamp, bool clockwise) {
    const IVec2 last = stamp.size() - 1;
    stamp.tiles.editEach([&](StampTile& tile) {
        tile.at = clockwise ? IVec2(last.y - tile.at.y, tile.at.x) : IVec2(tile.at.y, last.x - tile.at.x);
    });
    return {.tiles = stamp.tiles};
}

Region sameTile(const IsoLevel& level, int layer, IVec2 cell, bool joined) {
    const Grid& tiles = tilesOf(level, layer);
    const std::vector<std::uint8_t> alike = tilesLike(level, tiles.at(cell));
    const bool byHeight = joined && !level.aloft(layer);
    const Grid::Value height = level.elevation.at(cell);
    std::vector<Grid::Value> row(toIndex(level.width));
    const auto test = [&](int y, std::span<std::uint8_t> flags) {
        tiles.copyRow(y, row);
        std::ranges::transform(row, flags.begin(), [&](TileNumber number) { return alike[number]; });
        if (!byHeight)
            return;
        level.elevation.copyRow(y, row);
        for (std::size_t x = 0; x < row.size(); ++x)
            flags[x] = row[x] == height ? flags[x] : 0;
    };
    return joined ? Region::flood(level.gridSize(), cell, test) : Region::where(level.gridSize(), test);
}

const Region& SameTileCache::around(const IsoLevel& level, int layer, IVec2 cell, bool joined) {
    const std::tuple asked(tilesOf(level, layer), level.elevation, level.gridSize(), layer, joined);
    if (std::exchange(askedOf_, asked) != asked || !cells_.contains(cell))
        cells_ = sameTile(level, layer, cell, joined);
    return cells_;
}

} // namespace triptych::iso

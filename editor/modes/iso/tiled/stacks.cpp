// Tiled has no elevation, so its users stack layers, each a step higher. This finds the columns in them.
#include "editor/document/files.h"
#include "editor/modes/iso/tiled/ground.h"
#include "editor/modes/iso/tiled/map_reader.h"
#include "runtime/modes/iso/picture/projection.h"
#include "runtime/modes/iso/tile_shape.h"

#include <set>

namespace triptych::iso::tiled {
namespace {

/// How many steps above its layer a block's top is. None for a tile that is no block.
std::optional<int> riseOf(const TraitTable& table, IVec2 place, const Projection& projection) {
    const Coverage image = coverageOf(table.imageOf(place));
    const TileSource source = table.sourceOf(place, image.size);
    const std::optional<Shape> shape = table.tileset().scale == 1 ? measure(image, source) : std::nullopt;
    if (!shape)
        return std::nullopt;
    const int rise = std::max(0, roundToInt(-1.0 * shape->waist / projection.step));
    const int top = -rise * projection.step;
    int inside = 0;
    int covered = 0;
    Rect{-projection.half, projection.half + Vec2(0, projection.step)}.enclosing().forEach([&](IVec2 point) {
        const double half = projection.halfHeightAt(point.x + 0.5);
        if (point.y < -half || point.y + 1 > half + projection.step)
            return;
        const IVec2 pixel = source.rect.min + source.anchor + point + IVec2(0, top);
        ++inside;
        covered += source.rect.contains(pixel) && image.covers(pixel) ? 1 : 0;
    });
    const bool sticksOut = shape->covered.min.y < top - projection.half.y - std::max(2.0, projection.half.y * 0.75);
    return covered >= 0.88 * inside && !sticksOut ? std::optional(rise) : std::nullopt;
}

/// In pixels. Negative for a layer that cannot be part of a stack on `lowest`.
int liftOf(const Layer& layer, const Layer& lowest) {
    const bool stacks = isPlain(layer) && layer.offset.x == lowest.offset.x && layer.oddRowShift == lowest.oddRowShift;
    return stacks ? lowest.offset.y - layer.offset.y : -1;
}

class Stacker {
public:
    Stacker(const IsoLevel& layered, int lowest, int step, LayerOrder order)
        : from_(layered), level_(layered), lowest_(lowest), order_(order) {
        level_.look.elevationStep = step;
    }

    std::optional<IsoLevel> run() {
        findSteps();
        if (!findBlocks())
            return std::nullopt;
        for (int y = level_.height - 1; y >= 0; --y)
            stackRow(y);
        if (level_.elevation.maximum(level_.cells()) == 0)
            return std::nullopt;
        flagBlocks();
        gatherLayers();
        return level_.layers.size() <= Layer::most ? std::optional(level_) : std::nullopt;
    }

private:
    struct Stacked {
        int layer;
        int step;
        std::vector<TileNumber> row;
    };
    /// A layer for tiles that are in no column: what it comes from, and its height above that or above the ground.
    struct Rest {
        int layer;
        bool onGround;
        int lift;
        auto operator<=>(const Rest&) const = default; // NOLINT(modernize-use-nullptr): the compiler's own 0
    };

    void findSteps() {
        const int step = level_.look.elevationStep;
        for (int index = lowest_; index < from_.layers.size(); ++index)
            if (const int lift = liftOf(from_.layers[index], from_.layers[lowest_]);
                lift >= 0 && lift % step == 0 && lift / step < maxElevation)
                stack_.push_back({index, lift / step, std::vector<TileNumber>(toIndex(level_.width))});
    }

    bool findBlocks() {
        const TraitTables tables(from_);
        const Projection projection(level_.look);
        rises_.emplace_back();
        for (const TileRef& tile : from_.tiles)
            rises_.push_back(tile.flipY || tile.flipDiagonal
                                 ? std::nullopt
                                 : riseOf(*tables.find(tile.tileset), tile.place, projection));
        for (const Stacked& stacked : stack_)
            steps_ =
                std::min(maxElevation + 1, std::max(steps_, stacked.step + 1 + std::ranges::max(rises_).value_or(0)));
        tops_.assign(toIndex(level_.width + 1), -1);
        return std::ranges::max(rises_).has_value();
    }

    /// From the front, since a block may have been left out where the columns before it hide its place.
    void stackRow(int y) {
        for (Stacked& stacked : stack_)
            from_.layers[stacked.layer].tiles.copyRow(y, stacked.row);
        std::vector<TileNumber> ground(toIndex(level_.width));
        std::vector<Grid::Value> elevation(ground.size());
        std::vector<Grid::Value> sides(ground.size());
        std::vector<const Stacked*> holders(toIndex(steps_));
        std::vector<TileNumber> column;
        for (std::size_t x = ground.size(); x-- > 0;) {
            std::ranges::fill(holders, nullptr);
            for (const Stacked& stacked : stack_) {
                const std::optional<int> rise = rises_[stacked.row[x]];
                const int step = stacked.step + rise.value_or(0);
                if (stacked.row[x] != 0 && (rise || stacked.layer == lowest_) && step < steps_ &&
                    !holders[toIndex(step)])
                    holders[toIndex(step)] = &stacked;
            }
            const int hidden = std::min(tops_[x], tops_[x + 1]);
            int top = -1;
            for (int step = 0; step < steps_; ++step) {
                const Stacked* holder = holders[toIndex(step)];
                // A block that stands on its cell has nothing under it.
                const bool standsLower = step == 0 && holders.size() > 1 && holders[1] && holders[1]->step == 0;
                if (!holder && step > hidden && !standsLower)
                    break;
                top = holder ? step : top;
            }
            column.clear();
            for (int step = top; step >= 0; --step) {
                const Stacked* holder = holders[toIndex(step)];
                column.push_back(holder && (rises_[holder->row[x]] || column.empty()) ? holder->row[x] : column.back());
            }
            for (const Stacked& stacked : stack_)
                if (const TileNumber tile = stacked.row[x]; tile != 0)
                    if (const int step = stacked.step + rises_[tile].value_or(0);
                        step > top || holders[toIndex(step)] != &stacked)
                        leave(stacked, {static_cast<int>(x), y}, top);
            tops_[x] = top;
            ground[x] = column.empty() ? 0 : column.front();
            elevation[x] = static_cast<Grid::Value>(std::max(0, top));
            sides[x] = materialOf(level_, column, materials_);
        }
        level_.ground.setRow(y, ground);
        level_.elevation.setRow(y, elevation);
        level_.sides.setRow(y, sides);
    }

    /// What stands on a column's top follows the ground from now on. All else stays at its height.
    void leave(const Stacked& stacked, IVec2 cell, int top) {
        const TileNumber tile = stacked.row[toIndex(cell.x)];
        const int above = stacked.step - top;
        const Rest onGround{-1, true, above};
        const bool follows = order_ == LayerOrder::Depth && top >= 0 && !rises_[tile] && (above == 0 || above == 1) &&
                             rest_[onGround].at(cell) == 0;
        rest_[follows ? onGround : Rest{stacked.layer, false, rises_[tile].value_or(0)}].set(cell, tile);
    }

    /// A block's anchor is on its top.
    void flagBlocks() {
        std::map<Id, std::map<IVec2, std::optional<int>, RowOrder>> byTileset;
        for (std::size_t number = 1; const TileRef& tile : from_.tiles) {
            std::optional<int>& rise = byTileset[tile.tileset][tile.place];
            rise = std::max(rise, rises_[number++]);
        }
        for (const auto& [id, rises] : byTileset) {
            Tileset& tileset = *level_.tilesets.edit(id);
            const std::optional<int> first = rises.begin()->second;
            if (first && std::ranges::all_of(rises, [&](const auto& other) { return other.second == first; })) {
                tileset.blocks = true;
                tileset.anchor.y -= *first * level_.look.elevationStep;
                continue;
            }
            for (const auto& [place, rise] : rises)
                if (rise)
                    editTraits(tileset, place, [&, steps = *rise](TileTraits& traits) {
                        traits.form = TileForm::Block;
                        traits.shift.y -= steps * level_.look.elevationStep;
                    });
        }
    }

    void gatherLayers() {
        const int step = level_.look.elevationStep;
        level_.layers = {};
        for (int index = 0; index < from_.layers.size(); ++index) {
            const Layer& source = from_.layers[index];
            const auto stacked = std::ranges::find(stack_, index, &Stacked::layer);
            const bool inStack = stacked != stack_.end();
            const bool hasPicture = source.visible && (!source.tiles.untouched() || hasTileObjects(source));
            // Its blocks' anchors may have moved, and those of other tiles have not.
            if (!inStack && hasPicture && !source.tiles.untouched())
                level_.cells().forEach([&](IVec2 cell) {
                    if (const TileNumber tile = source.tiles.at(cell))
                        rest_[{index, false, rises_[tile].value_or(0)}].set(cell, tile);
                });
            else if (!inStack)
                level_.layers.append(source).followsGround = !hasPicture;
            if (!inStack && hasPicture && source.tiles.untouched())
                level_.layers.edit(source.id)->height = 0;
            for (const auto& [rest, tiles] : rest_) {
                if (rest.layer != index)
                    continue;
                Layer layer = source;
                if (level_.layers.find(source.id))
                    layer.id.text.append("-").append(std::to_string(rest.lift));
                layer.tiles = tiles;
                layer.followsGround = false;
                const int steps = std::clamp(-source.offset.y / step, 0, maxElevation - rest.lift);
                layer.height = steps + rest.lift;
                layer.offset.y += steps * step;
                layer.order = inStack ? order_ : source.order;
                level_.layers.append(layer);
            }
        }
        for (const auto& [rest, tiles] : rest_)
            if (rest.onGround && !tiles.untouched())
                level_.layers.insert(0, {.id = {"details-" + std::to_string(rest.lift)},
                                         .name = tr("Details").str(),
                                         .tiles = tiles,
                                         .offset = {0, -rest.lift * step},
                                         .oddRowShift = level_.look.oddRowShift});
        // Each step remembers one layer that has gone wholly into it. Another stays, empty, if it has anything to keep.
        for (const Stacked& stacked : stack_) {
            const Layer& source = from_.layers[stacked.layer];
            if (stacked.layer == lowest_ || level_.layers.find(source.id))
                continue;
            if (!descriptionOf(level_, stacked.step) && stacked.step <= level_.elevation.maximum(level_.cells()))
                describeStep(level_, stacked.step, source);
            else if (!source.values.empty() || !source.tiled.empty())
                level_.layers.append(
                    {.id = source.id, .name = source.name, .values = source.values, .tiled = source.tiled});
        }
    }

    [[nodiscard]] bool hasTileObjects(const Layer& layer) const {
        std::set<Id> standing;
        for (const ObjectType& type : from_.objectTypes)
            if (!type.zone)
                standing.insert(type.id);
        return from_.objects.indexWhere([&](const Object& object) {
            return object.layer == layer.id && standing.contains(object.type);
        }) >= 0;
    }

    const IsoLevel& from_;
    IsoLevel level_;
    int lowest_;
    LayerOrder order_;
    std::vector<Stacked> stack_;
    int steps_ = 0;
    /// By tile number.
    std::vector<std::optional<int>> rises_;
    /// Of the row in front, and to the right of the cell in hand of this row. -1 where there is no column.
    std::vector<int> tops_;
    std::map<std::vector<TileNumber>, Grid::Value> materials_;
    std::map<Rest, Grid> rest_;
};

} // namespace

std::vector<int> likelySteps(const IsoLevel& layered, int lowest) {
    constexpr std::size_t mostTried = 3;
    constexpr int highestStep = 512;
    std::set<int> lifts;
    for (int index = lowest; index < layered.layers.size(); ++index)
        if (const int lift = liftOf(layered.layers[index], layered.layers[lowest]); lift > 1 && lift <= highestStep)
            lifts.insert(lift);
    std::vector<int> steps(lifts.begin(), lifts.end());
    steps.resize(std::min(steps.size(), mostTried));
    return steps;
}

std::optional<IsoLevel> withColumns(const IsoLevel& layered, int lowest, int step, LayerOrder ofTheRest) {
    return Stacker(layered, lowest, step, ofTheRest).run();
}

} // namespace triptych::iso::tiled

#include "editor/modes/iso/tiled/ground.h"

#include "editor/document/files.h"
#include "editor/modes/iso/tiled/properties.h"
#include "runtime/core/parallel.h"
#include "runtime/core/random.h"
#include "runtime/modes/iso/picture/compose.h"
#include "runtime/modes/iso/tile_shape.h"

#include <numeric>

namespace triptych::iso::tiled {
namespace {

/// Edges that are partly clear come out a little differently by depth.
constexpr double mostDiffering = 0.004;
constexpr int windowSide = 256;
constexpr int mostWindows = 64;

/// The whole picture if it is small. Otherwise a sample of it, with each layer in it.
std::vector<IRect> windowsOn(const Scene& scene) {
    const IsoLevel& level = scene.level();
    const IRect all = scene.reachOf(level.cells());
    const IVec2 count = (all.size() + windowSide - 1) / windowSide;
    std::vector<IRect> windows;
    if (count.x * count.y <= mostWindows) {
        IRect{IVec2(0), count}.forEach(
            [&](IVec2 index) { windows.push_back(IRect::at(all.min + index * windowSide, IVec2(windowSide))); });
        return windows;
    }
    Random random{Seed{}};
    for (int tries = 0; tries < 1000 * mostWindows && countOf(windows) < mostWindows; ++tries) {
        const Layer& layer = level.layers[tries / 1000 % level.layers.size()];
        IVec2 cell(random.below(level.width), 0);
        cell.y = random.below(level.height);
        if (layer.tiles.at(cell) == 0)
            continue;
        windows.push_back(IRect::at(floorToInt(scene.projection().toPicture(cell)) + layer.offset - windowSide / 2,
                                    IVec2(windowSide)));
        tries += 999 - tries % 1000;
    }
    return windows;
}

bool looksLike(const Scene& wanted, const IsoLevel& candidate) {
    const Scene scene(candidate.clone());
    const std::vector<IRect> windows = windowsOn(wanted);
    std::atomic<int> shown = 0;
    std::atomic<int> differing = 0;
    parallelFor(countOf(windows), [&](int index) {
        const IRect& area = windows[toIndex(index)];
        const auto pixelsOf = [&](const Scene& from) {
            std::vector<QRgb> pixels(toIndex(windowSide * windowSide));
            compose(from.gather(area, 0), area, 0, {pixels.data(), windowSide, area.min});
            return pixels;
        };
        const std::vector<QRgb> before = pixelsOf(wanted);
        const std::vector<QRgb> after = pixelsOf(scene);
        shown += static_cast<int>(std::ranges::count_if(before, [](QRgb pixel) { return pixel != 0; }));
        differing += std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus(),
                                        [](QRgb was, QRgb now) { return qAlpha(was) == 255 && was != now; });
    });
    return differing <= mostDiffering * shown;
}

/// Where the tops of the lowest layer's tiles are, from their anchors.
IVec2 measureShift(const IsoLevel& level, const std::vector<int>& counts) {
    constexpr std::size_t mostMeasured = 48;
    const TraitTables tables(level);
    std::vector<std::pair<int, int>> commonest;
    for (int number = 1; number <= level.tiles.size(); ++number)
        if (counts[toIndex(number)] > 0)
            commonest.emplace_back(-counts[toIndex(number)], number);
    std::ranges::sort(commonest);
    std::vector<Shape> shapes;
    for (const auto& [count, number] : std::span(commonest).first(std::min(commonest.size(), mostMeasured))) {
        const TileRef& tile = level.tiles[number - 1];
        const TraitTable& table = *tables.find(tile.tileset);
        const Coverage image = coverageOf(table.imageOf(tile.place));
        const std::optional<Shape> shape = measure(image, table.sourceOf(tile.place, image.size));
        if (shape && table.tileset().scale == 1 && shape->covered.size().x >= 0.85 * level.look.cellWidth)
            shapes.push_back(*shape);
    }
    return shapes.empty() ? IVec2(0) : anchorMiss(shapes, level.look);
}

/// Collision shapes on most of the floor describe its tiles, and are not meant to keep anyone off it.
void makeWalkable(IsoLevel& level, const std::vector<int>& counts) {
    const TraitTables tables(level);
    std::vector<TileRef> solid;
    std::int64_t balance = 0;
    for (int number = 1; const TileRef& tile : level.tiles) {
        const int count = counts[toIndex(number++)];
        const bool isSolid = count > 0 && tables.at(tile).footing == Footing::Solid;
        balance += isSolid ? count : -count;
        if (isSolid)
            solid.push_back(tile);
    }
    for (const TileRef& tile : balance > 0 ? solid : std::vector<TileRef>())
        editTraits(*level.tilesets.edit(tile.tileset), tile.place,
                   [](TileTraits& traits) { traits.footing = Footing::Firm; });
}

IsoLevel withFlatGround(IsoLevel level, int lowest) {
    level.ground = level.layers[lowest].tiles;
    level.layers.remove(lowest);
    return level;
}

/// The ground is no layer, and so has no name and no values.
Node describe(const IsoLevel& level, const Layer& layer) {
    Record kept(layer.tiled.node());
    writeValues(level.layerFields, layer.values, {}, {}, kept);
    return kept.text("name", layer.name).take();
}

} // namespace

bool isPlain(const Layer& layer) {
    return layer.visible && !layer.collision && layer.opacity == 1 && layer.tint == Layer().tint &&
           !layer.tiles.untouched() && layer.order != LayerOrder::Foreground;
}

std::vector<int> census(const IsoLevel& level, const Grid& tiles) {
    std::vector<int> counts(toIndex(level.tiles.size() + 1));
    std::vector<TileNumber> row(toIndex(level.width));
    for (int y = 0; y < level.height && !tiles.untouched(); ++y) {
        tiles.copyRow(y, row);
        for (const TileNumber number : row)
            ++counts[number];
    }
    return counts;
}

IVec2 shiftOf(const IsoLevel& level) {
    const Node* shift = level.tiled.member("shift");
    return IVec2(
        glm::clamp(shift ? pointOf(*shift).value_or(Vec2(0)) : Vec2(0), Vec2(-largestTile), Vec2(largestTile)));
}

void applyShift(IsoLevel& level, IVec2 shift) {
    level.tilesets.editEach([&](Tileset& tileset) {
        tileset.anchor =
            glm::clamp(tileset.anchor + roundToInt(Vec2(shift) / tileset.scale), -largestTile, largestTile);
    });
    level.layers.editEach([&](Layer& layer) {
        layer.offset -= layer.tiled.member("objects") ? shift : IVec2(0);
        layer.image.at -= layer.image.file.path.empty() ? IVec2(0) : shift;
    });
    level.tiled.setMember("shift", shift == IVec2(0) ? Node{} : nodeOf(shift));
}

void findGround(Reading& reading, IsoLevel& level) {
    const int lowest =
        level.layers.indexWhere([](const Layer& layer) { return layer.visible && !layer.tiles.untouched(); });
    if (lowest < 0)
        return;
    const Layer first = level.layers[lowest];
    const std::vector<int> counts = census(level, first.tiles);
    makeWalkable(level, counts);
    applyShift(level, measureShift(level, counts));
    if (!isPlain(first))
        return;
    level.layers.editEach(
        [&](Layer& layer) { (layer.image.file.path.empty() ? layer.offset : layer.image.at) -= first.offset; });

    const Scene wanted(level.clone());
    IsoLevel grounded = level;
    for (int index = 0; index < lowest; ++index)
        grounded.layers.edit(index).order = LayerOrder::Background;
    grounded.look.oddRowShift = first.oddRowShift;
    grounded.groundLocked = first.locked;
    grounded.tiled.setMember("ground", describe(level, first));
    bool stacked = false;
    for (const LayerOrder order : {LayerOrder::Depth, LayerOrder::InOrder}) {
        const std::optional<IsoLevel> candidate = withColumns(grounded, lowest, order);
        stacked = candidate.has_value();
        if (!stacked || !looksLike(wanted, *candidate))
            continue;
        level = *candidate;
        reading.converted(
            tr("Stacked layers became elevation, from 0 to %1.").arg(level.elevation.maximum(level.cells())));
        return;
    }
    if (stacked)
        reading.caveat(tr("The stacked layers stay layers, because as elevation they would look different."));
    if (const IsoLevel candidate = withFlatGround(grounded, lowest); looksLike(wanted, candidate)) {
        level = candidate;
        reading.converted(tr("The layer \"%1\" became the ground.").arg(first.name));
    }
}

} // namespace triptych::iso::tiled

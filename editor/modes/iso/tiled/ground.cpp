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

/// A level of layers, moved so that one of them can be its ground.
IsoLevel standingOn(IsoLevel level, int lowest) {
    const Layer first = level.layers[lowest];
    applyShift(level, measureShift(level, census(level, first.tiles)));
    level.layers.editEach(
        [&](Layer& layer) { (layer.image.file.path.empty() ? layer.offset : layer.image.at) -= first.offset; });
    return level;
}

IsoLevel readyForGround(IsoLevel level, int lowest) {
    for (int index = 0; index < lowest; ++index)
        level.layers.edit(index).order = LayerOrder::Background;
    level.look.oddRowShift = level.layers[lowest].oddRowShift;
    level.groundLocked = level.layers[lowest].locked;
    describeStep(level, 0, level.layers[lowest]);
    return level;
}

/// Art that is larger than its cell overlaps, and then only Tiled's order gives Tiled's picture.
std::optional<IsoLevel> lookingLike(const Scene& wanted, IsoLevel candidate) {
    for (const bool inOrder : {false, true}) {
        candidate.look.groundInOrder = inOrder;
        if (looksLike(wanted, candidate))
            return candidate;
    }
    return std::nullopt;
}

struct Stack {
    IsoLevel layered;
    int lowest;
    int step;
    IsoLevel columns;
    std::int64_t volume = 0;
};

/// The ways to read the layers as a stack, the one with the most ground first. Water may lie under the land, and a
/// decoration may be moved up by less than a step.
std::vector<Stack> stacksIn(const IsoLevel& level) {
    constexpr int mostFloors = 3;
    std::vector<Stack> stacks;
    for (int lowest = 0, floors = 0; lowest < level.layers.size() && floors < mostFloors; ++lowest) {
        if (!isPlain(level.layers[lowest]))
            continue;
        ++floors;
        const std::vector<int> steps = likelySteps(level, lowest);
        const IsoLevel layered = steps.empty() ? IsoLevel() : standingOn(level, lowest);
        for (const int step : steps) {
            const auto columns = withColumns(readyForGround(layered, lowest), lowest, step, LayerOrder::Depth);
            if (!columns)
                continue;
            Stack& stack = stacks.emplace_back(Stack{layered, lowest, step, *columns});
            const auto aloft = [](const Layer& layer) { return !layer.followsGround && layer.height > 0; };
            if (stacks.size() == 1 && columns->layers.indexWhere(aloft) < 0)
                return stacks;
            level.cells().forEach(
                [&](IVec2 cell) { stack.volume += std::int64_t{step} * columns->elevation.at(cell); });
        }
    }
    std::ranges::stable_sort(stacks, std::greater(), &Stack::volume);
    return stacks;
}

std::optional<IsoLevel> withElevation(const Stack& stack) {
    const Scene wanted(stack.layered.clone());
    if (auto found = lookingLike(wanted, stack.columns))
        return found;
    const auto inOrder =
        withColumns(readyForGround(stack.layered, stack.lowest), stack.lowest, stack.step, LayerOrder::InOrder);
    return inOrder ? lookingLike(wanted, *inOrder) : std::nullopt;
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

void describeStep(IsoLevel& level, int step, const Layer& layer) {
    Record described(layer.tiled.node());
    described.text("name", layer.name);
    if (!layer.values.empty())
        described.set("values", layer.values.node());
    const Node* steps = level.tiled.member("ground");
    level.tiled.setMember("ground", Record(steps ? *steps : Node{}).set(std::to_string(step), described.take()).take());
}

const Node* descriptionOf(const IsoLevel& level, int step) {
    const Node* steps = level.tiled.member("ground");
    return steps ? steps->find(std::to_string(step)) : nullptr;
}

void findGround(Reading& reading, IsoLevel& level) {
    const int lowest =
        level.layers.indexWhere([](const Layer& layer) { return layer.visible && !layer.tiles.untouched(); });
    if (lowest < 0)
        return;
    const Layer first = level.layers[lowest];
    const std::vector<int> counts = census(level, first.tiles);
    makeWalkable(level, counts);
    const std::vector<Stack> stacks = stacksIn(level);
    if (const std::optional<IsoLevel> raised = stacks.empty() ? std::nullopt : withElevation(stacks.front())) {
        level = *raised;
        reading.converted(
            tr("Stacked layers became elevation, from 0 to %1.").arg(level.elevation.maximum(level.cells())));
        return;
    }
    if (!stacks.empty())
        reading.caveat(tr("The stacked layers stay layers, because as elevation they would look different."));
    if (!isPlain(first)) {
        applyShift(level, measureShift(level, counts));
        return;
    }
    level = standingOn(level, lowest);
    if (const auto flat = lookingLike(Scene(level.clone()), withFlatGround(readyForGround(level, lowest), lowest))) {
        level = *flat;
        reading.converted(tr("The layer \"%1\" became the ground.").arg(first.name));
    }
}

} // namespace triptych::iso::tiled

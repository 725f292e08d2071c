#include "runtime/modes/iso/sculpting.h"

#include "runtime/core/random.h"
#include "runtime/modes/iso/edits.h"

namespace triptych::iso {
namespace {

/// How far up the way on is in a neighbouring cell: an upper floor one step up, or else the ground.
int riseTo(const IsoLevel& level, IVec2 cell, IVec2 other) {
    const int height = level.elevation.at(cell);
    for (const Layer& layer : level.layers)
        if (!layer.followsGround && layer.height == height + 1 && level.cells().contains(other) &&
            layer.tiles.at(other) != 0)
            return 1;
    return level.hasGround(other) ? level.elevation.at(other) - height : -maxElevation;
}

bool leadsUp(const IsoLevel& level, IVec2 cell) {
    const Slope slope{level.shapes.at(cell)};
    return !slope.flat() && riseTo(level, cell, cell + compass[toIndex(slope.direction())]) > 0;
}

} // namespace

void reshape(IsoLevel& level, const Region& cells, const std::function<int(IVec2 cell, int height)>& heightFor) {
    const IsoLevel before = level;
    cells.change(level.elevation,
                 [&](IVec2 cell, int height) { return std::clamp(heightFor(cell, height), 0, maxElevation); });
    if (level.shapes.untouched())
        return;
    cells.grown().intersected(Region(level.cells())).change(level.shapes, [&](IVec2 cell, Grid::Value code) {
        return code != 0 && leadsUp(before, cell) && !leadsUp(level, cell)
                   ? fittingSlope(level, cell, Slope{code}.stairs()).code
                   : code;
    });
}

int smoothedHeight(const IsoLevel& level, IVec2 cell) {
    double sum = 0;
    int count = 0;
    IRect::at(cell, IVec2(1)).grown(1).forEach([&](IVec2 other) {
        if (level.hasGround(other)) {
            sum += level.elevation.at(other);
            ++count;
        }
    });
    return level.hasGround(cell) ? roundToInt(sum / count) : 0;
}

Slope fittingSlope(const IsoLevel& level, IVec2 cell, bool stairs) {
    Slope best;
    int bestScore = 0;
    for (int direction = 0; direction < 4; ++direction) {
        const IVec2 uphill = compass[toIndex(direction)];
        // Best is a rise of exactly one step, with a way on at the foot.
        const int rise = riseTo(level, cell, cell + uphill);
        const int foot = riseTo(level, cell, cell - uphill);
        const int score = (rise == 1 ? 4 : 1) + (foot == 0 || foot == -1 ? 2 : 0);
        if (rise > 0 && score > bestScore) {
            bestScore = score;
            best = Slope::rising(direction, stairs);
        }
    }
    return best;
}

Fields fields(Type<Landscape> /*type*/) {
    return {
        field("seed", &Landscape::seed, tr("Seed")).help(tr("Any other number gives another landscape.")),
        field("height", &Landscape::height, tr("Height"))
            .range(1, 64)
            .slider(1, 24)
            .unit(tr("steps"), tr("step"))
            .help(tr("Of the highest hills.")),
        field("breadth", &Landscape::breadth, tr("Breadth"))
            .range(3, 200)
            .slider(3, 60)
            .unit(tr("cells"))
            .help(tr("From one hill to the next.")),
        field("roughness", &Landscape::roughness, tr("Roughness"))
            .range(0, 1)
            .help(tr("How much small detail there is.")),
        field("island", &Landscape::island, tr("Island")).help(tr("The land falls away toward the edges.")),
        field("water", &Landscape::water, tr("Water level"))
            .range(0, 64)
            .slider(0, 16)
            .unit(tr("steps"), tr("step"))
            .help(tr("Lower ground lies under water.")),
        field("repaint", &Landscape::repaint, tr("Repaint"))
            .help(tr("Paints all ground with the tiles in hand, the first lowest and the last highest. Otherwise only "
                     "bare cells are painted.")),
    };
}

void growLandscape(IsoLevel& level, const Region& cells, const Landscape& landscape, const Stamp& bands) {
    const Rect box = Rect::of(cells.bounds());
    const double shore = std::min({box.size().x / 2, box.size().y / 2, 1.2 * landscape.breadth});
    const Seed detail{scramble(landscape.seed.value)};
    cells.change(level.elevation, [&](IVec2 cell, int /*old*/) {
        const Vec2 point = Vec2(cell) + 0.5;
        const double hills = blend(smoothNoise(landscape.seed, point / landscape.breadth),
                                   smoothNoise(detail, point * 3.1 / landscape.breadth), 0.5 * landscape.roughness);
        const Vec2 fromEdge = glm::min(point - box.min, box.max - point);
        const double inland =
            landscape.island ? std::clamp(1.3 * (1 - glm::length(glm::max(shore - fromEdge, 0.0)) / shore), 0.0, 1.0)
                             : 1;
        const double share = landscape.island ? inland * (0.15 + hills) : 1.5 * hills - 0.25;
        return std::clamp(roundToInt(share * landscape.height), 0, landscape.height);
    });
    cells.fill(level.shapes, 0);
    level.water.level = landscape.water;
    if (bands.tiles.empty())
        return;
    TileNumbers numbers(level);
    std::vector<TileNumber> byHeight(toIndex(landscape.height + 1));
    cells.change(level.ground, [&](IVec2 cell, TileNumber old) {
        if (old != 0 && !landscape.repaint)
            return old;
        // The first band reaches up to the shore, and the others share the land.
        const int height = level.elevation.at(cell);
        const int above = height - landscape.water;
        const int last = bands.tiles.size() - 1;
        TileNumber& number = byHeight[toIndex(height)];
        if (number == 0)
            number = numbers.of(
                bands.tiles[above <= 0 || last == 0 ? 0 : 1 + (above - 1) * last / (landscape.height - landscape.water)]
                    .tile());
        return number;
    });
}

} // namespace triptych::iso

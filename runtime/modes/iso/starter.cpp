#include "runtime/modes/iso/starter.h"

#include "runtime/core/random.h"
#include "runtime/modes/iso/builtin.h"
#include "runtime/modes/iso/edits.h"

#include <set>

namespace triptych::iso {
namespace {

// Distances inland from the deep sea, in cells.
constexpr double shoreline = 1.5;
constexpr double grassline = 3.4;
/// On a huge map, scenery thins out so that the file stays small.
constexpr double mostScenery = 20'000;

class Island {
public:
    explicit Island(IsoLevel& level)
        : level_(level), size_(level.gridSize()), random_(level.seed), shortSide_(std::min(size_.x, size_.y)) {
        IRect{IVec2(0), IVec2(8, 2)}.forEach([&](IVec2 place) { numberFor(level_, meadow::tile(place)); });
        summit_ = floorToInt(size_ / 2.0 - std::min(shortSide_ * 0.1, 6.0));
    }

    void grow() {
        shapeLand();
        const std::vector<IVec2> path = tracePath();
        pave(path);
        addGameObjects(path);
        addScenery();
    }

private:
    static TileNumber number(IVec2 place, int variant = 0) {
        return static_cast<TileNumber>(1 + place.y * 8 + place.x + variant);
    }
    [[nodiscard]] Seed seed(std::uint64_t purpose) const { return {scramble(level_.seed.value) + purpose}; }

    [[nodiscard]] double inland(IVec2 cell) const {
        const Vec2 fromEdge = glm::min(Vec2(cell) + 0.5, size_ - Vec2(cell) - 0.5);
        const double corner = std::min(shortSide_ / 2, 13.0);
        const double distance = corner - glm::length(glm::max(corner - fromEdge, 0.0));
        return distance - 2.6 + 3.2 * smoothNoise(seed(1), Vec2(cell) / 5.0) - std::min(shortSide_ - 24, 0.0) / 5;
    }

    [[nodiscard]] int elevationAt(IVec2 cell, double fromSea) const {
        constexpr std::array terraces{1, 2, 4, 5, 7};
        const double hill = std::max(0.0, 4.9 - glm::distance(Vec2(cell), Vec2(summit_)) * 0.52);
        const double rolling = 3.4 * smoothNoise(seed(2), Vec2(cell) / 6.0) - 1.5;
        const double height = std::min(hill + rolling * std::min(1.0, 1.25 - hill / 4), (fromSea - grassline) * 0.9);
        return terraces[toIndex(std::clamp(floorToInt(height), 0, countOf(terraces) - 1))];
    }

    [[nodiscard]] TileNumber landTile(IVec2 cell, int elevation) const {
        const double chance = latticeNoise(seed(3), cell);
        if (elevation >= 5)
            return number(elevation == 7 ? meadow::paving : meadow::rock);
        if (smoothNoise(seed(4), Vec2(cell) / 4.0) > 0.66)
            return number(meadow::forestFloor);
        return number(meadow::grass, chance < 0.06 ? 4 : chance < 0.16 ? 3 : floorToInt(chance * 300) % 3);
    }

    void shapeLand() {
        std::vector<Grid::Value> heights(toIndex(level_.width));
        std::vector<TileNumber> tiles(heights.size());
        for (int y = 0; y < level_.height; ++y) {
            for (int x = 0; x < level_.width; ++x) {
                const double fromSea = inland({x, y});
                const int elevation = fromSea < grassline ? 0 : elevationAt({x, y}, fromSea);
                heights[toIndex(x)] = static_cast<Grid::Value>(elevation);
                tiles[toIndex(x)] = fromSea < 0           ? number(meadow::deepWater)
                                    : fromSea < shoreline ? number(meadow::shallowWater)
                                    : fromSea < grassline
                                        ? number(meadow::sand, latticeNoise(seed(3), {x, y}) < 0.12 ? 1 : 0)
                                        : landTile({x, y}, elevation);
            }
            level_.elevation.setRow(y, heights);
            level_.ground.setRow(y, tiles);
        }
    }

    /// From the summit toward the viewer, in short straight runs, as far as the beach or a fair walk.
    std::vector<IVec2> tracePath() {
        constexpr int longest = 60;
        std::vector<IVec2> path{summit_};
        for (int run = 0; countOf(path) < longest; ++run) {
            const IVec2 way = run % 2 == 0 ? IVec2(0, 1) : IVec2(1, 0);
            const int length = run == 0 ? 7 : 3 + random_.below(3);
            for (int i = 0; i < length && level_.cells().contains(path.back() + way); ++i) {
                if (inland(path.back() + way) < shoreline + 0.7)
                    return path;
                path.push_back(path.back() + way);
            }
            if (path.back() == level_.gridSize() - 1)
                break;
        }
        return path;
    }

    /// Evens the path out to one step a cell, and builds stairs where it climbs.
    void pave(const std::vector<IVec2>& path) {
        for (std::size_t i = 0; i < path.size(); ++i) {
            taken_.insert({path[i].x, path[i].y});
            if (i == 0) {
                level_.ground.set(path[i], number(meadow::paving));
                continue;
            }
            const int above = level_.elevation.at(path[i - 1]);
            const int height = std::clamp<int>(level_.elevation.at(path[i]), above - 1, above);
            level_.elevation.set(path[i], static_cast<Grid::Value>(height));
            if (height < above) {
                const auto direction = std::ranges::find(compass, path[i - 1] - path[i]) - compass.begin();
                level_.shapes.set(path[i], Slope::rising(static_cast<int>(direction), true).code);
            }
            if (height < above || height >= 5)
                level_.ground.set(path[i], number(meadow::paving));
            else if (height > 0)
                level_.ground.set(path[i], number(meadow::path, random_.chance(0.25) ? 1 : 0));
        }
    }

    void add(const char* type, IVec2 cell) {
        level_.objects.append({Id::fromBits(random_.bits()), {type}, Vec2(cell) + 0.5});
        taken_.insert({cell.x, cell.y});
    }

    void addGameObjects(const std::vector<IVec2>& path) {
        add("start", path.back());
        add("goal", summit_);
        for (std::size_t i = 4; i + 3 < path.size(); i += 5)
            add("gem", path[i]);
        // A few more off the path, for those who look around.
        for (int tries = 0, gems = 0; tries < 200 && gems < 4; ++tries) {
            const int dx = random_.below(25) - 12;
            const IVec2 cell = summit_ + IVec2(dx, random_.below(25) - 12);
            if (level_.cells().contains(cell) && inland(cell) > shoreline && level_.elevation.at(cell) <= 2 &&
                !taken_.contains({cell.x, cell.y})) {
                add("gem", cell);
                ++gems;
            }
        }
        // Nothing tall may stand just in front of the path, or it would hide the way.
        for (const IVec2 cell : path)
            for (const IVec2 offset : {IVec2(1, 0), IVec2(0, 1), IVec2(1, 1), IVec2(2, 2), IVec2(2, 1), IVec2(1, 2)})
                taken_.insert({cell.x + offset.x, cell.y + offset.y});
    }

    const char* sceneryFor(TileNumber tile) {
        using Odds = std::initializer_list<std::pair<const char*, double>>;
        const auto pick = [&](Odds odds) -> const char* {
            double roll = random_.unit();
            for (const auto& [type, share] : odds)
                if ((roll -= share) < 0)
                    return type;
            return nullptr;
        };
        if (tile == number(meadow::forestFloor))
            return pick({{"pine", 0.3}, {"oak", 0.1}, {"mushrooms", 0.08}, {"stump", 0.03}});
        if (tile < number(meadow::forestFloor))
            return pick({{"oak", 0.035}, {"blossom", 0.02}, {"bush", 0.03}, {"flowers", 0.05}, {"boulder", 0.012}});
        if (tile == number(meadow::sand))
            return pick({{"palm", 0.04}, {"stones", 0.02}, {"barrel", 0.006}});
        if (tile == number(meadow::shallowWater))
            return pick({{"reeds", 0.05}, {"boulder", 0.012}});
        if (tile == number(meadow::rock))
            return pick({{"stones", 0.1}, {"pine", 0.08}});
        return tile == number(meadow::paving) ? pick({{"pillar", 0.25}}) : nullptr;
    }

    void addScenery() {
        if (shortSide_ < 4) // a tree or two would wall off part of the map
            return;
        const int stride = std::max(1, -floorToInt(-std::sqrt(size_.x * size_.y * 0.2 / mostScenery)));
        IRect{IVec2(0), level_.gridSize() / stride}.forEach([&](IVec2 index) {
            const int dx = random_.below(stride);
            const IVec2 cell = index * stride + IVec2(dx, random_.below(stride));
            const char* type = sceneryFor(level_.ground.at(cell));
            if (type && !taken_.contains({cell.x, cell.y}))
                add(type, cell);
        });
    }

    IsoLevel& level_;
    Vec2 size_;
    Random random_;
    double shortSide_;
    IVec2 summit_{0};
    std::set<std::pair<int, int>> taken_;
};

} // namespace

void growIsland(IsoLevel& level) {
    level.name = tr("Island").str();
    level.look.baseSteps = 1;
    level.tiles = {};
    addBuiltins(level);
    Island(level).grow();
}

} // namespace triptych::iso

#include "runtime/modes/iso/picture/columns.h"

namespace triptych::iso {
namespace {

/// Decals are a pixel or so wide, and are left out once they would be lost.
constexpr int fewestRowsForDecals = 8;

/// The coarsest detail at which a cell is still two pixels high. Beyond it, one cell stands for several.
int coarsestSprites(const Projection& projection) {
    int lod = 0;
    while (lod + 1 < SpriteLevels::count && 2 << lod <= std::min(projection.half.x, projection.half.y))
        ++lod;
    return lod;
}

class Columns {
public:
    Columns(const Scene& scene, const IRect& area, int lod, bool grid, std::vector<Piece>& pieces)
        : scene_(scene), level_(scene.level()), art_(scene.art()), area_(area), pieces_(pieces), lod_(lod),
          spriteLod_(std::min(lod, coarsestSprites(scene.projection()))), stride_(1 << (lod - spriteLod_)),
          step_(scene.projection().step), stepAtDetail_(std::ldexp(step_, -lod)),
          grid_(grid && level_.look.cellHeight >> lod >= fewestRowsForDecals),
          shade_(level_.look.shadeEdges && level_.look.cellHeight >> lod >= fewestRowsForDecals) {}

    /// Goes along the picture's rows of cells: x + y is the same in a row, and x - y counts across it.
    void gather() {
        const Vec2 half = scene_.projection().half / static_cast<double>(1 << spriteLod_);
        const IRect reach = IRect{art_.tileReach().min >> spriteLod_, art_.tileReach().max >> spriteLod_}.grown(2);
        const IVec2 size = (level_.gridSize() + stride_ - 1) / stride_;
        const int firstRow = floorToInt((area_.min.y - reach.max.y - lift(level_.look.baseSteps)) / half.y) - 1;
        const int lastRow = floorToInt((area_.max.y - reach.min.y + lift(scene_.ceiling())) / half.y);
        const int left = floorToInt((area_.min.x - reach.max.x) / half.x);
        const int right = floorToInt((area_.max.x - reach.min.x) / half.x);
        for (int row = std::max(0, firstRow); row <= std::min(lastRow, size.x + size.y - 2); ++row) {
            row_ = floorToInt(row * stride_ * scene_.projection().half.y);
            const int last = std::min({floorDiv(row + right, 2), size.x - 1, row});
            for (int x = std::max({floorDiv(row + left + 1, 2), 0, row - size.y + 1}); x <= last; ++x) {
                cell_ = IVec2(x, row - x) * stride_;
                middle_ = Vec2(2 * x - row, row + 1) * half;
                const int elevation = level_.elevation.at(cell_);
                if (middle_.y - lift(elevation) + reach.min.y < area_.max.y)
                    addGround(elevation);
                addLayers(elevation);
            }
        }
    }

private:
    [[nodiscard]] double lift(int steps) const { return steps * stepAtDetail_; }

    void add(const SpriteLevels& sprite, int steps, int layer = groundLayer, Piece::Kind kind = Piece::Kind::Tile) {
        const Piece piece{&sprite.at(spriteLod_),
                          floorToInt(Vec2(middle_.x, middle_.y - lift(steps))),
                          steps * step_ * depthPerPixel,
                          row_,
                          kind,
                          layer,
                          cell_};
        if (piece.rect().intersects(area_))
            pieces_.push_back(piece);
    }
    void add(Decal kind, int steps) { add(art_.decal(kind), steps, groundLayer, Piece::Kind::Decal); }

    /// Off the map and in a hole, the ground is as far down as the base goes.
    [[nodiscard]] int groundAt(IVec2 cell) const {
        if (!level_.cells().contains(cell))
            return -level_.look.baseSteps - 1;
        const int elevation = level_.elevation.at(cell);
        return elevation > 0 || level_.ground.at(cell) != 0 ? elevation : -level_.look.baseSteps - 1;
    }

    void addGround(int elevation) {
        const TileNumber number = level_.ground.at(cell_);
        const Slope slope{level_.shapes.at(cell_)};
        if (number != 0 || elevation > 0) {
            const Art::Tile& tile = art_.tile(number);
            addSides(tile, elevation);
            add(slope.flat() ? tile.top() : tile.sloped(slope, true), elevation);
            if (shade_ && slope.flat())
                addShading(number, elevation);
        }
        if (grid_ && slope.flat())
            add(Decal::Grid, elevation);
    }

    /// The steps of the column that the two cells in front do not hide, from the bottom up.
    void addSides(const Art::Tile& top, int elevation) {
        const int inFront = std::min(groundAt(cell_ + IVec2(stride_, 0)), groundAt(cell_ + IVec2(0, stride_)));
        // A block may have rounded corners, through which the one below it shows.
        const int lowest = top.block() ? std::max(inFront, std::min(0, 1 - level_.look.baseSteps))
                                       : std::max(inFront + 1, 1 - level_.look.baseSteps);
        if (lowest > elevation)
            return;
        const int material = level_.sides.at(cell_);
        const List<int>* painted = material > 0 && material <= level_.sideMaterials.size()
                                       ? &level_.sideMaterials[material - 1].tiles
                                       : nullptr;
        const std::size_t first = pieces_.size();
        const Art::Tile* own = top.block() ? &top : &top.below();
        for (int down = 0; down <= elevation - lowest; down += stride_, own = &own->below()) {
            const int number = painted && !painted->empty() ? (*painted)[std::min(down, painted->size() - 1)] : 0;
            const bool topIsTheSide = down == 0 && top.block() && level_.shapes.at(cell_) == 0;
            if (!topIsTheSide)
                add((number > 0 ? art_.tile(number) : *own).side(), elevation - down);
        }
        std::reverse(pieces_.begin() + static_cast<std::ptrdiff_t>(first), pieces_.end());
    }

    void addShading(TileNumber number, int elevation) {
        for (const bool left : {true, false}) {
            const IVec2 behind = cell_ - (left ? IVec2(1, 0) : IVec2(0, 1));
            if (!level_.hasGround(behind))
                continue;
            const int rise = groundAt(behind) - elevation;
            if (rise > 0)
                add(left ? Decal::ShadowLeft : Decal::ShadowRight, elevation);
            else if (rise < (level_.shapes.at(behind) == 0 ? 0 : -1))
                add(left ? Decal::LedgeLeft : Decal::LedgeRight, elevation);
        }
        if (!isWater(number))
            return;
        for (int side = 0; side < 4; ++side)
            if (const IVec2 next = cell_ + compass[toIndex(side)];
                groundAt(next) >= elevation && !isWater(level_.ground.at(next)))
                add(static_cast<Decal>(static_cast<int>(Decal::Foam) + side), elevation);
    }

    [[nodiscard]] bool isWater(TileNumber number) const {
        const Footing footing = scene_.world().facts(number).footing;
        return footing == Footing::ShallowWater || footing == Footing::DeepWater;
    }

    void addLayers(int elevation) {
        int stacked = elevation;
        for (int index = -1; const Layer& layer : level_.layers) {
            ++index;
            const TileNumber number = layer.tiles.at(cell_);
            if (number == 0)
                continue;
            const Art::Tile& tile = art_.tile(number);
            stacked += layer.followsGround && tile.block() ? 1 : 0;
            const Slope slope{layer.followsGround && stacked == elevation ? level_.shapes.at(cell_) : Grid::Value{0}};
            const bool stands = !tile.block() && tile.tall();
            if (layer.visible)
                add(stands         ? tile.standing()
                    : slope.flat() ? tile.top()
                                   : tile.sloped(slope, false),
                    layer.followsGround ? stacked : layer.height, index);
        }
    }

    const Scene& scene_;
    const IsoLevel& level_;
    const Art& art_;
    IRect area_;
    std::vector<Piece>& pieces_;
    int lod_;
    int spriteLod_;
    int stride_;
    int step_;
    double stepAtDetail_;
    bool grid_;
    bool shade_;
    // The cell in hand
    IVec2 cell_{0};
    Vec2 middle_{0};
    int row_ = 0;
};

} // namespace

int overreach(const Scene& scene, int lod) {
    const int spriteLod = coarsestSprites(scene.projection());
    const IRect reach = scene.art().tileReach();
    const IVec2 farthest = glm::max(-reach.min, reach.max);
    // Twice, since a cell also decides how much is drawn of its neighbours.
    return lod == 0 ? 0 : 2 + (lod > spriteLod ? 2 * std::max(farthest.x, farthest.y) >> spriteLod : 0);
}

void gatherColumns(const Scene& scene, const IRect& area, int lod, bool grid, std::vector<Piece>& pieces) {
    Columns(scene, area, lod, grid, pieces).gather();
}

} // namespace triptych::iso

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

struct Column {
    Grid::Value elevation = 0;
    TileNumber tile = 0;
};

/// The columns of one row of the picture, by their x, with one more at each end.
struct Row {
    int first = 0;
    int last = -1;
    std::vector<Column> columns;

    [[nodiscard]] Column at(int x) const { return columns[toIndex(x - first + 1)]; }
};

class Columns {
public:
    Columns(const Scene& scene, const IRect& area, int lod, const Staging& staging, std::vector<Piece>& pieces)
        : scene_(scene), staging_(staging), cut_(scene.sight().cut), level_(scene.level()), art_(scene.art()),
          area_(area), pieces_(pieces), lod_(lod), spriteLod_(std::min(lod, coarsestSprites(scene.projection()))),
          stride_(1 << (lod - spriteLod_)), step_(scene.projection().step), stepAtDetail_(std::ldexp(step_, -lod)),
          grid_(staging.grid && level_.look.cellHeight >> lod >= fewestRowsForDecals),
          shade_(level_.look.shadeEdges && level_.look.cellHeight >> lod >= fewestRowsForDecals) {}

    /// Goes along the picture's rows of cells: x + y is the same in a row, and x - y counts across it.
    template <class AfterCell>
    void gather(AfterCell afterCell) {
        const Vec2 half = scene_.projection().half / static_cast<double>(1 << spriteLod_);
        const IRect reach = IRect{scene_.tileReach().min >> spriteLod_, scene_.tileReach().max >> spriteLod_}.grown(2);
        const IVec2 size = (level_.gridSize() + stride_ - 1) / stride_;
        const int firstRow = floorToInt((area_.min.y - reach.max.y - lift(level_.look.baseSteps)) / half.y) - 1;
        const int lastRow = floorToInt((area_.max.y - reach.min.y + lift(scene_.ceiling())) / half.y);
        const int left = floorToInt((area_.min.x - reach.max.x) / half.x);
        const int right = floorToInt((area_.max.x - reach.min.x) / half.x);
        const auto read = [&](int row, Row& into) {
            readRow(row, std::max({floorDiv(row + left + 1, 2), 0, row - size.y + 1}),
                    std::min({floorDiv(row + right, 2), size.x - 1, row}), into);
        };
        Row here;
        Row front;
        read(std::max(0, firstRow), front);
        for (int row = std::max(0, firstRow); row <= std::min(lastRow, size.x + size.y - 2); ++row) {
            std::swap(here, front);
            read(row + 1, front);
            row_ = floorToInt(row * stride_ * scene_.projection().half.y);
            oddRow_ = lod_ == 0 ? row % 2 : 0;
            y_ = (row + 1) * half.y + oddRow_ * level_.look.oddRowShift.y;
            for (int x = here.first; x <= here.last; ++x) {
                cell_ = IVec2(x, row - x) * stride_;
                x_ = floorToInt((2 * x - row) * half.x) + oddRow_ * level_.look.oddRowShift.x;
                const Column column = here.at(x);
                if (level_.groundVisible && y_ - lift(column.elevation) + reach.min.y < area_.max.y)
                    addGround(column, std::min(topOf(front.at(x)), topOf(front.at(x + 1))));
                if (!level_.layers.empty())
                    addLayers();
                if (staging_.reach)
                    addReach();
                if (level_.water.level > 0)
                    addWater(column, topOf(front.at(x)), topOf(front.at(x + 1)));
                afterCell();
            }
        }
    }

private:
    [[nodiscard]] double lift(int steps) const { return steps * stepAtDetail_; }

    [[nodiscard]] Piece pieceOf(const SpriteLevels& sprite, int steps, int layer,
                                Piece::Kind kind = Piece::Kind::Tile) const {
        return {&sprite.at(spriteLod_),
                {x_, floorToInt(y_ - lift(steps))},
                steps * step_ * depthPerPixel,
                row_,
                kind,
                layer,
                cell_};
    }
    void add(const SpriteLevels& sprite, int steps, int layer, Piece::Kind kind) {
        // With room for water, which is lowered afterwards.
        if (const Piece piece = pieceOf(sprite, steps, layer, kind);
            piece.rect().grown(kind == Piece::Kind::Decal ? step_ / 4 >> lod_ : 0).intersects(area_))
            pieces_.push_back(piece);
    }
    void addGroundPiece(const SpriteLevels& sprite, int steps, const Art::Tile* plain, bool sloped = false) {
        Piece piece = pieceOf(sprite, steps, groundLayer);
        piece.plain = plain;
        piece.sloped = sloped;
        if (piece.rect().intersects(area_))
            pieces_.push_back(piece);
    }
    void add(Decal kind, int steps) { add(art_.decal(kind), steps, groundLayer, Piece::Kind::Decal); }

    [[nodiscard]] Column columnAt(IVec2 cell) const {
        return level_.cells().contains(cell)
                   ? Column{static_cast<Grid::Value>(std::min<int>(cut_, level_.elevation.at(cell))),
                            level_.ground.at(cell)}
                   : Column{};
    }
    /// A row runs across the grids' chunks, so most reads miss the cache. In a loop of their own the misses overlap.
    void readRow(int row, int first, int last, Row& into) const {
        into.first = first;
        into.last = last;
        into.columns.clear();
        for (int x = first - 1; x <= last + 1; ++x)
            into.columns.push_back(columnAt(IVec2(x, row - x) * stride_));
    }

    /// Off the map and in a hole, the ground is as far down as the base goes.
    [[nodiscard]] int topOf(Column column) const {
        return column.elevation > 0 || column.tile != 0 ? column.elevation : -level_.look.baseSteps - 1;
    }
    [[nodiscard]] int groundAt(IVec2 cell) const { return topOf(columnAt(cell)); }

    void addGround(Column column, int inFront) {
        const auto [elevation, number] = column;
        const bool cutOff = elevation == cut_ && level_.elevation.at(cell_) > cut_;
        const Slope slope{cutOff ? Grid::Value{0} : level_.shapes.at(cell_)};
        if (number != 0 || elevation > 0) {
            const Art::Tile& painted = art_.tile(number);
            const Art::Tile& tile = painted.at(staging_.milliseconds);
            const std::size_t first = pieces_.size();
            addSides(tile, elevation, inFront);
            addGroundPiece(slope.flat() ? tile.top() : tile.sloped(slope, true), elevation,
                           slope.flat() ? &painted : nullptr, !slope.flat());
            for (Piece& piece : std::span(pieces_).subspan(painted.animated() ? first : pieces_.size()))
                piece.animated = true;
            if (cutOff)
                add(art_.wash(Wash::Cut), elevation, groundLayer, Piece::Kind::Decal);
            if (shade_ && slope.flat())
                addShading(number, elevation);
        }
        if (grid_ && slope.flat())
            add(Decal::Grid, elevation);
    }

    /// The steps of the column that the two cells in front do not hide, from the bottom up.
    void addSides(const Art::Tile& top, int elevation, int inFront) {
        // A block may have rounded corners, through which the one below it shows.
        const int lowest =
            top.block() ? std::max(staging_.wholeColumns ? INT_MIN : inFront, std::min(0, 1 - level_.look.baseSteps))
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
            if (const Art::Tile& side = number > 0 ? art_.tile(number) : *own; !topIsTheSide)
                addGroundPiece(side.side(), elevation - down, side.block() ? &side : nullptr);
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

    /// The surface of the sea, with foam along its shores, and its sides where the map ends.
    void addWater(Column column, int leftTop, int rightTop) {
        const int level = level_.water.level;
        const int depth = level - column.elevation;
        if (depth <= 0 || level > cut_ || topOf(column) < 0)
            return;
        const std::size_t first = pieces_.size();
        for (const auto& [side, top] : {std::pair(Wash::WaterLeft, leftTop), std::pair(Wash::WaterRight, rightTop)})
            for (int step = column.elevation + 1; top < 0 && step <= level; step += stride_)
                add(art_.wash(side), step, groundLayer, Piece::Kind::Decal);
        add(art_.wash(depth == 1   ? Wash::Shallows
                      : depth == 2 ? Wash::Water
                                   : Wash::Depths),
            level, groundLayer, Piece::Kind::Decal);
        for (int side = 0; side < 4 && shade_; ++side)
            if (groundAt(cell_ + compass[toIndex(side)]) >= level)
                add(static_cast<Decal>(static_cast<int>(Decal::Foam) + side), level);
        // A little below the shore, so that the bank shows.
        const int sink = step_ / 4 >> lod_;
        for (Piece& piece : std::span(pieces_).subspan(first)) {
            piece.anchor.y += sink;
            piece.depth -= (sink << lod_) * depthPerPixel;
        }
    }

    void addLayers() {
        const int elevation = level_.elevation.at(cell_);
        int stacked = elevation;
        for (int index = -1; const Layer& layer : level_.layers) {
            ++index;
            const TileNumber number = layer.tiles.at(cell_);
            if (number == 0)
                continue;
            const Art::Tile& painted = art_.tile(number);
            const Art::Tile& tile = painted.at(staging_.milliseconds);
            stacked += layer.followsGround && painted.block() ? 1 : 0;
            const Slope slope{layer.followsGround && stacked == elevation ? level_.shapes.at(cell_) : Grid::Value{0}};
            const int height = layer.followsGround ? stacked : layer.height;
            if (!layer.visible || height > cut_)
                continue;
            const bool stands = !tile.block() && tile.tall();
            Piece piece = pieceOf(stands         ? tile.standing()
                                  : slope.flat() ? tile.top()
                                                 : tile.sloped(slope, false),
                                  height, index);
            // Only depth keeps the padding behind its neighbours.
            if (layer.order != LayerOrder::Depth && lod_ == 0 && !stands && slope.flat())
                piece.sprite = &tile.top().unpadded();
            applyLayer(piece, layer, lod_);
            piece.anchor += oddRow_ * layer.oddRowShift;
            piece.plain = stands || slope.flat() ? &painted : nullptr;
            piece.sloped = !piece.plain;
            // A frame that is out of sight now may be followed by one that is not.
            piece.animated = painted.animated();
            if (piece.animated || piece.rect().intersects(area_))
                pieces_.push_back(piece);
        }
    }

    void addReach() {
        scene_.world().surfacesAt(cell_, [&](const Surface& surface) {
            if (!surface.wall && surface.passable() && surface.elevation <= cut_ && level_.visible(surface.layer))
                add(art_.wash(staging_.reach->of(surface.layer).at(cell_) != 0 ? Wash::Reached : Wash::Unreached,
                              surface.slope),
                    surface.elevation, surface.layer, Piece::Kind::Decal);
        });
    }

    const Scene& scene_;
    const Staging& staging_;
    int cut_;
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
    int x_ = 0;
    double y_ = 0; ///< of its middle at elevation 0, not rounded yet
    int row_ = 0;
    int oddRow_ = 0;
};

} // namespace

int overreach(const Scene& scene, int lod) {
    const int spriteLod = coarsestSprites(scene.projection());
    const IRect reach = scene.tileReach();
    const IVec2 farthest = glm::max(-reach.min, reach.max);
    // Twice, since a cell also decides how much is drawn of its neighbours.
    return lod == 0 ? 0 : 2 + (lod > spriteLod ? 2 * std::max(farthest.x, farthest.y) >> spriteLod : 0);
}

void gatherColumns(const Scene& scene, const IRect& area, int lod, const Staging& staging, std::vector<Piece>& pieces) {
    Columns(scene, area, lod, staging, pieces).gather([] {});
}

void forEachColumn(const Scene& scene, const std::function<void(std::span<const Piece>)>& visit) {
    std::vector<Piece> pieces;
    const Staging staging{.wholeColumns = true};
    Columns(scene, scene.reachOf(scene.level().cells()).grown(4), 0, staging, pieces).gather([&] {
        if (!pieces.empty())
            visit(pieces);
        pieces.clear();
    });
}

} // namespace triptych::iso

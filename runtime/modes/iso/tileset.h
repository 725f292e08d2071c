#pragma once

#include "runtime/modes/iso/custom_fields.h"

#include <map>

namespace triptych::iso {

constexpr int maxTileNumber = 65'535;
constexpr int largestTile = 2048;
constexpr int mostTilesAcross = 16'384;
/// A place in a tileset that stands for none.
constexpr IVec2 noTile{-1, -1};

enum class TileForm { AsTileset, Flat, Block };
enum class Footing { Firm, ShallowWater, DeepWater, Solid, Harmful };
enum class TerrainKind { Corners, Edges };

/// Orders places and cells by row, then column.
struct RowOrder {
    bool operator()(IVec2 a, IVec2 b) const { return std::pair(a.y, a.x) < std::pair(b.y, b.x); }
};

struct AnimationFrame {
    IVec2 place{0};
    int milliseconds = 125;
    UnknownKeys unknown{};
    bool operator==(const AnimationFrame&) const = default;
};

/// What sets one tile apart from the others in its tileset.
struct TileTraits {
    IVec2 place{0};
    TileForm form = TileForm::AsTileset;
    Footing footing = Footing::Firm;
    IVec2 cliff = noTile;
    double weight = 1;
    IVec2 shift{0};
    ImageFile image{};
    List<AnimationFrame> animation{};
    AnyValue values{};
    IVec2 cutFrom{0};
    IVec2 cutSize{0};
    AnyValue tiled{};
    UnknownKeys unknown{};
    bool operator==(const TileTraits&) const = default;
};

struct Terrain {
    std::string name;
    Colour colour = Colour::rgb(0xe0524a);
    UnknownKeys unknown{};
    bool operator==(const Terrain&) const = default;
};

/// The terrain at each corner or edge of a tile, counted from 1; 0 is none. They go clockwise on the screen, from
/// the top corner or the upper right edge.
using Marks = std::array<int, 4>;

/// Terrains that can border each other.
struct TerrainSet {
    static constexpr int mostTerrains = 254;

    Id id;
    std::string name;
    TerrainKind kind = TerrainKind::Corners;
    List<Terrain> terrains{};
    /// For each row of the tileset, four numbers for each tile.
    List<List<int>> marks{};
    UnknownKeys unknown{};

    [[nodiscard]] Marks marksOf(IVec2 place) const;
    void setMarks(IVec2 place, const Marks& wanted);
    /// Each tile that has any mark, by row.
    void forEachMarked(const std::function<void(IVec2, const Marks&)>& visit) const;
    bool operator==(const TerrainSet&) const = default;
};

/// A sheet, or with no image a collection, in which each tile has an image of its own.
struct Tileset {
    Id id;
    std::string name;
    ImageFile image;
    IVec2 tileSize{64, 32};
    int margin = 0;
    int spacing = 0;
    IVec2 anchor{32, 16};
    bool blocks = false;
    double scale = 1;
    List<TileTraits> tiles{};
    List<TerrainSet> terrainSets{};
    CustomFields customFields{};
    bool keyed = false;
    Colour keyColour = Colour::rgb(0xff00ff);
    AnyValue tiled{};
    UnknownKeys unknown{};

    [[nodiscard]] bool collection() const { return image.path.empty(); }
    [[nodiscard]] ImageFile withKey(const ImageFile& file) const {
        return {file.path, keyed ? std::optional(keyColour) : std::nullopt};
    }
    [[nodiscard]] ImageFile sheet() const { return withKey(image); }
    [[nodiscard]] IRect tileRect(IVec2 place) const {
        return IRect::at(margin + place * (tileSize + spacing), tileSize);
    }
    /// How many whole tiles a sheet of this size holds, across and down. A collection goes by its images.
    [[nodiscard]] IVec2 tileCount(IVec2 imageSize) const;
    bool operator==(const Tileset&) const = default;
};

/// What a tile number stands for. Column and row, not an index, so that a wider image renumbers nothing.
struct TileRef {
    Id tileset;
    IVec2 place{0};
    bool flipX = false;
    bool flipY = false;
    /// Rows become columns, before the other two flips.
    bool flipDiagonal = false;
    UnknownKeys unknown{};

    using Key = std::tuple<Id, int, int, bool, bool, bool>;
    [[nodiscard]] Key key() const { return {tileset, place.x, place.y, flipX, flipY, flipDiagonal}; }
    bool operator==(const TileRef&) const = default;
};

/// Where a tile's pixels are, before the tileset's scale is applied.
struct TileSource {
    IRect rect; ///< empty if the image does not hold the tile
    IVec2 anchor{0};

    /// Once it is cut out and its rows have become columns. Its bottom left corner stays where it was.
    [[nodiscard]] TileSource transposed() const {
        const IVec2 size = rect.size();
        return {{IVec2(0), {size.y, size.x}}, anchor + IVec2(0, size.x - size.y)};
    }
};

/// The traits of a tileset's tiles. A border tile that has none of its own takes the form, footing and cliff of the
/// plain tile of the terrain that covers most of it.
class TraitTable {
public:
    explicit TraitTable(Tileset tileset);

    [[nodiscard]] const Tileset& tileset() const { return tileset_; }
    [[nodiscard]] TileTraits at(IVec2 place) const;
    [[nodiscard]] bool isBlock(IVec2 place) const;
    [[nodiscard]] ImageFile imageOf(IVec2 place) const {
        return tileset_.withKey(tileset_.collection() ? at(place).image : tileset_.image);
    }
    /// `imageSize` is that of `imageOf(place)`.
    [[nodiscard]] TileSource sourceOf(IVec2 place, IVec2 imageSize) const;

private:
    Tileset tileset_;
    std::map<IVec2, TileTraits, RowOrder> traits_;
};

/// Changes a tile's traits, which are stored only while they differ from what it has by default.
void editTraits(Tileset& tileset, IVec2 place, const std::function<void(TileTraits&)>& change);

std::vector<Option> options(Type<TileForm>);
std::vector<Option> options(Type<Footing>);
std::vector<Option> options(Type<TerrainKind>);
Fields fields(Type<AnimationFrame>);
Fields fields(Type<TileTraits>);
Fields fields(Type<Terrain>);
Fields fields(Type<TerrainSet>);
Fields fields(Type<Tileset>);
Fields fields(Type<TileRef>);

} // namespace triptych::iso

#pragma once

#include "runtime/modes/iso/object.h"
#include "runtime/sim/level.h"

namespace triptych::iso {

constexpr int groundLayer = -1;

/// An index into IsoLevel::tiles, counted from 1. 0 is no tile.
using TileNumber = Grid::Value;

/// The tiles of a column's sides, from its top step down. The last one repeats.
struct SideMaterial {
    List<int> tiles;
    UnknownKeys unknown{};
    bool operator==(const SideMaterial&) const = default;
};

/// Layers that are not sorted by depth are drawn one after the other, as Tiled does.
enum class LayerOrder { Depth, Background, InOrder, Foreground };

/// An image that a layer shows under its tiles.
struct LayerImage {
    ImageFile file{};
    IVec2 at{0};
    bool repeatX = false;
    bool repeatY = false;
    bool keyed = false;
    Colour keyColour = Colour::rgb(0xff00ff);
    UnknownKeys unknown{};

    [[nodiscard]] ImageFile withKey() const { return {file.path, keyed ? std::optional(keyColour) : std::nullopt}; }
    bool operator==(const LayerImage&) const = default;
};

struct Layer {
    static constexpr int most = 256;
    static constexpr int farthestOffset = 16'384;

    Id id;
    std::string name;
    bool visible = true;
    bool followsGround = true;
    int height = 3;
    Grid tiles{};
    bool locked = false;
    bool collision = false;
    double opacity = 1;
    IVec2 offset{0};
    AnyValue values{};
    LayerOrder order = LayerOrder::Depth;
    Colour tint = Colour::rgb(0xffffff);
    IVec2 oddRowShift{0};
    LayerImage image{};
    AnyValue tiled{};
    UnknownKeys unknown{};
    bool operator==(const Layer&) const = default;
};

struct StampTile {
    IVec2 at{0};
    Id tileset{};
    IVec2 place{0};
    bool flipX = false;
    bool flipY = false;
    bool flipDiagonal = false;
    UnknownKeys unknown{};

    static StampTile of(IVec2 at, const TileRef& tile) {
        return {at, tile.tileset, tile.place, tile.flipX, tile.flipY, tile.flipDiagonal};
    }
    [[nodiscard]] TileRef tile() const { return {tileset, place, flipX, flipY, flipDiagonal}; }
    bool operator==(const StampTile&) const = default;
};

/// Tiles that are painted together.
struct Stamp {
    static constexpr int widest = 256;

    Id id{};
    std::string name{};
    List<StampTile> tiles{};
    UnknownKeys unknown{};

    [[nodiscard]] IVec2 size() const;
    bool operator==(const Stamp&) const = default;
};

struct Water {
    int level = 0;
    Colour colour = Colour::rgb(0x2a86cf);
    UnknownKeys unknown{};
    bool operator==(const Water&) const = default;
};

enum class Directions { One, Two, Four, Eight };

/// The player's sprite sheet: a row for each direction, and in each row the frames at rest, walking and in the air.
struct Costume {
    ImageFile image{};
    Directions directions = Directions::Eight;
    int restFrames = 2;
    int walkFrames = 6;
    int airFrames = 2;
    int feet = 4;
    double scale = 1;
    UnknownKeys unknown{};
    bool operator==(const Costume&) const = default;
};

struct Player {
    double speed = 4;
    int stepHeight = 1;
    double jumpHeight = 2.4;
    double headroom = 2;
    int lives = 0;
    UnknownKeys unknown{};
    bool operator==(const Player&) const = default;
};

struct Look {
    int cellWidth = 64;
    int cellHeight = 32;
    int elevationStep = 16;
    int baseSteps = 0;
    bool shadeEdges = true;
    Colour background = Colour::rgb(0x1c2536);
    IVec2 oddRowShift{0};
    bool groundInOrder = false;
    UnknownKeys unknown{};
    bool operator==(const Look&) const = default;
};

struct IsoLevel final : Level {
    int width = 32;
    int height = 32;
    bool collectAll = false;
    Player player;
    Water water;
    Look look;
    Costume costume;
    bool groundVisible = true;
    bool groundLocked = false;
    CustomFields customFields;
    CustomFields layerFields;
    AnyValue values;
    List<Tileset> tilesets;
    List<TileRef> tiles;
    List<SideMaterial> sideMaterials;
    List<Stamp> stamps;
    List<ObjectType> objectTypes;
    List<Object> objects;
    Grid elevation;
    Grid ground;
    Grid shapes;
    Grid sides;
    List<Layer> layers;
    AnyValue tiled;

    [[nodiscard]] const Mode& mode() const override;
    [[nodiscard]] std::shared_ptr<Level> clone() const override;
    [[nodiscard]] const TypeInfo& type() const override;
    [[nodiscard]] IVec2 gridSize() const override { return {width, height}; }
    [[nodiscard]] IRect cells() const { return {IVec2(0), gridSize()}; }
    [[nodiscard]] bool visible(int layer) const { return layer == groundLayer ? groundVisible : layers[layer].visible; }
    [[nodiscard]] bool locked(int layer) const { return layer == groundLayer ? groundLocked : layers[layer].locked; }
    /// True for a layer that lies at its own height.
    [[nodiscard]] bool aloft(int layer) const { return layer != groundLayer && !layers[layer].followsGround; }
    /// The ground's is empty.
    [[nodiscard]] Id layerId(int layer) const { return layer == groundLayer ? Id{} : layers[layer].id; }
    /// A raised cell is a column even before it is painted.
    [[nodiscard]] bool hasGround(IVec2 cell) const {
        return cells().contains(cell) && (ground.at(cell) != 0 || elevation.at(cell) != 0);
    }
    bool operator==(const IsoLevel&) const = default;
};

/// The traits of all of a level's tiles.
class TraitTables {
public:
    explicit TraitTables(const IsoLevel& level);

    /// Null if the level has no such tileset.
    [[nodiscard]] const TraitTable* find(const Id& tileset) const;
    [[nodiscard]] TileTraits at(const TileRef& tile) const {
        return find(tile.tileset) ? find(tile.tileset)->at(tile.place) : TileTraits{};
    }
    [[nodiscard]] bool isBlock(const TileRef& tile) const {
        return find(tile.tileset) && find(tile.tileset)->isBlock(tile.place);
    }

private:
    std::map<Id, TraitTable> tables_;
};

inline const IsoLevel& asIso(const Level& level) {
    return static_cast<const IsoLevel&>(level);
}

Fields fields(Type<SideMaterial>);
std::vector<Option> options(Type<LayerOrder>);
Fields fields(Type<LayerImage>);
Fields fields(Type<Layer>);
std::vector<Option> options(Type<Directions>);
Fields fields(Type<StampTile>);
Fields fields(Type<Stamp>);
Fields fields(Type<Water>);
Fields fields(Type<Costume>);
Fields fields(Type<Player>);
Fields fields(Type<Look>);
Fields fields(Type<IsoLevel>);

} // namespace triptych::iso

#pragma once

#include "runtime/sim/level.h"

namespace triptych::iso {

/// An index into IsoLevel::tiles, counted from 1. 0 is no tile.
using TileNumber = Grid::Value;

constexpr int maxElevation = 255;
constexpr int maxTileNumber = 65'535;

enum class Form { AsTileset, Flat, Block };
enum class Footing { Firm, ShallowWater, DeepWater, Solid };
enum class Role { Scenery, Start, Goal, Pickup };

/// What sets one tile apart from the others in its tileset.
struct TileTraits {
    static constexpr IVec2 noCliff{-1, -1};
    IVec2 place{0};
    Form form = Form::AsTileset;
    Footing footing = Footing::Firm;
    IVec2 cliff = noCliff;
    UnknownKeys unknown{};
    bool operator==(const TileTraits&) const = default;
};

struct Tileset {
    Id id;
    std::string name;
    ImageFile image;
    IVec2 tileSize{64, 32};
    int margin = 0;
    int spacing = 0;
    IVec2 anchor{32, 16};
    bool blocks = false;
    List<TileTraits> tiles{};
    UnknownKeys unknown{};

    [[nodiscard]] IRect tileRect(IVec2 place) const {
        return IRect::at(margin + place * (tileSize + spacing), tileSize);
    }
    /// How many whole tiles an image of this size holds, across and down.
    [[nodiscard]] IVec2 tileCount(IVec2 imageSize) const {
        return glm::max(IVec2(0), (imageSize - margin + spacing) / (tileSize + spacing));
    }
    bool operator==(const Tileset&) const = default;
};

/// What a tile number stands for. Column and row, not an index, so that a wider image renumbers nothing.
struct TileRef {
    Id tileset;
    IVec2 place{0};
    bool flipX = false;
    bool flipY = false;
    UnknownKeys unknown{};
    bool operator==(const TileRef&) const = default;
};

/// The tiles of a column's sides, from its top step down. The last one repeats.
struct SideMaterial {
    List<int> tiles;
    UnknownKeys unknown{};
    bool operator==(const SideMaterial&) const = default;
};

struct Layer {
    Id id;
    std::string name;
    bool visible = true;
    bool followsGround = true;
    int height = 3;
    Grid tiles{};
    UnknownKeys unknown{};
    bool operator==(const Layer&) const = default;
};

struct ObjectType {
    Id id;
    std::string name;
    Role role = Role::Scenery;
    Id tileset{};
    IVec2 place{0};
    int frames = 1;
    double radius = 0;
    double height = 4;
    UnknownKeys unknown{};
    bool operator==(const ObjectType&) const = default;
};

struct Object {
    Id id;
    Id type;
    Vec2 position{0.5};
    Id layer{};
    UnknownKeys unknown{};
    bool operator==(const Object&) const = default;
};

struct Player {
    double speed = 4;
    int stepHeight = 1;
    double jumpHeight = 2.4;
    double headroom = 2;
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
    UnknownKeys unknown{};
    bool operator==(const Look&) const = default;
};

struct IsoLevel final : Level {
    int width = 32;
    int height = 32;
    bool collectAll = false;
    Player player;
    Look look;
    List<Tileset> tilesets;
    List<TileRef> tiles;
    List<SideMaterial> sideMaterials;
    List<ObjectType> objectTypes;
    List<Object> objects;
    Grid elevation;
    Grid ground;
    Grid shapes;
    Grid sides;
    List<Layer> layers;

    [[nodiscard]] const Mode& mode() const override;
    [[nodiscard]] std::shared_ptr<Level> clone() const override;
    [[nodiscard]] const TypeInfo& type() const override;
    [[nodiscard]] IVec2 gridSize() const override { return {width, height}; }
    [[nodiscard]] IRect cells() const { return {IVec2(0), gridSize()}; }
    /// A raised cell is a column even before it is painted.
    [[nodiscard]] bool hasGround(IVec2 cell) const {
        return cells().contains(cell) && (ground.at(cell) != 0 || elevation.at(cell) != 0);
    }
    bool operator==(const IsoLevel&) const = default;
};

inline const IsoLevel& asIso(const Level& level) {
    return static_cast<const IsoLevel&>(level);
}

std::vector<Option> options(Type<Form>);
std::vector<Option> options(Type<Footing>);
std::vector<Option> options(Type<Role>);
Fields fields(Type<TileTraits>);
Fields fields(Type<Tileset>);
Fields fields(Type<TileRef>);
Fields fields(Type<SideMaterial>);
Fields fields(Type<Layer>);
Fields fields(Type<ObjectType>);
Fields fields(Type<Object>);
Fields fields(Type<Player>);
Fields fields(Type<Look>);
Fields fields(Type<IsoLevel>);

} // namespace triptych::iso

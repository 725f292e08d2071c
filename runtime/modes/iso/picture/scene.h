#pragma once

#include "runtime/modes/iso/game.h"
#include "runtime/modes/iso/picture/art.h"
#include "runtime/modes/iso/solver.h"

namespace triptych::iso {

/// Larger than any picture.
constexpr IRect everywhere{IVec2(-(1 << 29)), IVec2(1 << 29)};

/// One sprite in its place.
struct Piece {
    enum class Kind : std::uint8_t { Tile, Decal, Object, Player, Image };
    /// Passes are drawn one after the other. A level whose layers all go by depth has only that one. The floor is
    /// the ground's tiles at elevation 0.
    enum class Pass : std::uint8_t { Background, Floor, Ground, InOrder, Depth, Foreground };

    const Sprite* sprite = nullptr;
    IVec2 anchor{0};
    int depth = 0;
    int row = 0; ///< of its foot at elevation 0; translucent texels are drawn in this order
    Kind kind = Kind::Tile;
    int layer = groundLayer;
    IVec2 cell{0};
    const Placed* object = nullptr;
    std::uint8_t opacity = 255;
    bool animated = false;
    Pass pass = Pass::Depth;
    /// Of a piece that is drawn in order: whether a hill in front of it hides it all the same.
    bool behindHills = false;
    bool sloped = false;
    QRgb tint = 0xffffffff;
    /// Set if the sprite is simply this tile's picture.
    const Art::Tile* plain = nullptr;

    [[nodiscard]] IRect rect() const { return sprite->rect.moved(anchor); }
};

/// A sprite that is not part of the level.
struct Actor {
    const SpriteLevels* sprite = nullptr;
    Vec2 position{0};
    double z = 0;
    double shownZ = 0;
    Piece::Kind kind = Piece::Kind::Decal;
    std::uint8_t opacity = 255;
};

/// What a picture shows beyond the level as it is stored.
struct Staging {
    bool grid = false;
    /// How far animations have got.
    int milliseconds = 0;
    /// Without a game, objects stand still and are as they begin.
    const Game* game = nullptr;
    std::vector<Actor> actors{};
    bool tintByHeight = false;
    const Reach* reach = nullptr;
    /// Blocks that their neighbours hide are listed too.
    bool wholeColumns = false;
};

/// What the designer has chosen to look past. Picking looks past it too.
struct Sight {
    /// Nothing above this height is shown.
    int cut = INT_MAX;
    /// If set, the tall tiles and upper floors of all other layers are looked through.
    std::optional<int> onlyLayer{};

    [[nodiscard]] bool picks(int layer) const { return layer == groundLayer || onlyLayer.value_or(layer) == layer; }
    bool operator==(const Sight&) const = default;
};

/// A level with its art: says which sprites lie where.
class Scene {
public:
    /// Takes over from `previous` whatever an edit has left alone.
    explicit Scene(LevelPtr level, const Scene* previous = nullptr);

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const IsoLevel& level() const { return world_.level(); }
    [[nodiscard]] const Art& art() const { return *art_; }
    [[nodiscard]] const Projection& projection() const { return art_->projection(); }
    [[nodiscard]] const Sight& sight() const { return sight_; }
    [[nodiscard]] Scene withSight(const Sight& sight) const;
    /// How far any tile reaches around its cell's middle, with the offsets of layers.
    [[nodiscard]] IRect tileReach() const { return withOffsets(art_->tileReach()); }
    [[nodiscard]] IRect objectReach() const { return withOffsets(art_->objectReach()); }
    /// False if it is on a hidden layer or cut away.
    [[nodiscard]] bool shows(const Placed& placed) const;
    /// No surface is higher than this, in steps.
    [[nodiscard]] int ceiling() const { return ceiling_; }

    /// The highest ground or upper floor that there has been since the level was opened.
    [[nodiscard]] int highestSurface() const;

    /// The pieces that touch `area`, back to front. Area and pieces are in pixels of that level of detail.
    [[nodiscard]] std::vector<Piece> gather(const IRect& area, int lod, const Staging& staging = {}) const;
    /// The sprite is empty if nothing of it is to be seen.
    [[nodiscard]] Piece pieceOf(const Placed& placed, int lod = 0, const Staging& staging = {}) const;
    [[nodiscard]] Piece pieceOf(const Actor& actor, int lod = 0) const;
    /// Calls `visit` with each object that may be seen in `area`, and some others.
    void objectsNear(const Rect& area, const std::function<void(const Placed&)>& visit) const;

    /// Holds all that these cells and the objects on them could cover.
    [[nodiscard]] IRect reachOf(const IRect& cells) const;
    /// Where the layers' images are shown.
    [[nodiscard]] const IRect& imageArea() const { return imageArea_; }
    /// The map's diamond, and whatever sticks out of it.
    [[nodiscard]] IRect bounds() const;
    /// Calls `visit` with areas that together hold every pixel that differs from `before`.
    void forEachChange(const Scene& before, const std::function<void(const IRect&)>& visit) const;

private:
    [[nodiscard]] IRect withOffsets(const IRect& reach) const {
        return {reach.min + offsets_.min, reach.max + offsets_.max};
    }

    void gatherImages(const IRect& area, int lod, std::vector<Piece>& pieces) const;

    World world_;
    Sight sight_;
    /// From the least offset of any layer to the greatest.
    IRect offsets_;
    std::shared_ptr<const Art> art_;
    int highestGround_ = 0;
    int ceiling_ = 0;
    IRect imageArea_;
    bool hasPasses_ = false;
};

/// Gives a piece its layer's offset, opacity, tint and order.
void applyLayer(Piece& piece, const Layer& layer, int lod);

} // namespace triptych::iso

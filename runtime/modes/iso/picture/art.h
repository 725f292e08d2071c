#pragma once

#include "runtime/modes/iso/picture/baking.h"

#include <deque>
#include <map>
#include <unordered_map>

namespace triptych::iso {

/// The sprites of a level's tiles and object types, each baked when it is first drawn. Any thread may ask.
class Art {
public:
    /// One tile of a tileset, in each of the ways that it can be drawn.
    class Tile {
    public:
        /// As the top of a column, or as a block in it.
        [[nodiscard]] const SpriteLevels& top() const;
        /// As one step of a column's side.
        [[nodiscard]] const SpriteLevels& side() const;
        [[nodiscard]] const SpriteLevels& sloped(Slope slope, bool withSides) const;
        [[nodiscard]] const SpriteLevels& standing() const;

        /// Null for bare rock and for a placeholder.
        [[nodiscard]] const TileRef* reference() const { return reference_ ? &*reference_ : nullptr; }
        [[nodiscard]] const Sprite& flat() const { return flat_.get(cut_); }
        [[nodiscard]] bool block() const { return block_; }
        /// True if it rises well above its cell, as a tree does.
        [[nodiscard]] bool tall() const { return flat().rect.min.y < -2 * projection_->half.y; }
        /// What the step below it is made of, which may be the tile itself.
        [[nodiscard]] const Tile& below() const { return *below_; }
        [[nodiscard]] bool animated() const { return !frames_.empty(); }
        /// The tile that is shown in its place after so long.
        [[nodiscard]] const Tile& at(int milliseconds) const {
            return animated() ? *frames_[frameAt(milliseconds)].second : *this;
        }

    private:
        friend class Art;

        [[nodiscard]] std::size_t frameAt(int milliseconds) const;

        /// Each with the time at which it ends.
        std::vector<std::pair<int, const Tile*>> frames_;
        std::optional<TileRef> reference_;
        TileSource source_;
        double scale_ = 1;
        const Projection* projection_ = nullptr;
        std::function<Sprite()> cut_;
        const Tile* below_ = this;
        bool block_ = false;
        Lazy<Sprite> flat_;
        Lazy<SpriteLevels> top_;
        Lazy<SpriteLevels> side_;
        Lazy<SpriteLevels> standing_;
        std::array<Lazy<SpriteLevels>, std::size_t{2} * Slope::lastCode> sloped_;
    };

    /// Which of an object type's pictures is meant.
    struct Aspect {
        bool mirrored = false;
        bool behind = false;
        bool active = false;
        int milliseconds = 0;
        /// A type runs through its frames only in play. An animated tile always does.
        bool playing = true;
    };
    /// Object types run through their frames at this pace.
    static constexpr int frameMilliseconds = 125;

    explicit Art(const IsoLevel& level);
    Art(const Art&) = delete;
    Art& operator=(const Art&) = delete;

    /// True if the same Art serves both levels.
    static bool shared(const IsoLevel& a, const IsoLevel& b);
    [[nodiscard]] bool sameImages(const Art& other) const;

    [[nodiscard]] const Projection& projection() const { return projection_; }
    /// Number 0 is bare rock, and a number that the level does not explain is a placeholder.
    [[nodiscard]] const Tile& tile(int number) const {
        return number < countOf(numbered_) ? *numbered_[toIndex(number)] : missing_;
    }
    /// Null for a zone, and for what vanishes when it is set off.
    [[nodiscard]] const SpriteLevels* object(const ObjectType* type, const Aspect& aspect) const;
    /// Null if there is none, or it cannot be read.
    [[nodiscard]] const QImage* image(const LayerImage& shown) const;
    /// The image must exist. A small one is repeated to `size`, so that few pieces fill the map.
    [[nodiscard]] const SpriteLevels& sprite(const LayerImage& shown) const;
    [[nodiscard]] IVec2 size(const LayerImage& shown) const;
    /// True if the type's picture changes as time passes in the editor.
    [[nodiscard]] bool animated(const ObjectType* type) const;
    [[nodiscard]] const SpriteLevels& wash(Wash kind, Slope slope = {}) const;
    /// Changes whenever any animated tile shows another frame.
    [[nodiscard]] std::uint64_t beat(int milliseconds) const;
    [[nodiscard]] const SpriteLevels& decal(Decal kind) const;
    /// How far any tile, and any object, reaches around its anchor.
    [[nodiscard]] const IRect& tileReach() const { return tileReach_; }
    [[nodiscard]] const IRect& objectReach() const { return objectReach_; }

private:
    /// One picture of an object type, as it is drawn and mirrored.
    struct Figure {
        const Tile* tile = nullptr;
        std::array<Lazy<SpriteLevels>, 2> sprites{};
    };
    /// Each is a list of frames.
    struct Figures {
        std::deque<Figure> front;
        std::deque<Figure> back;
        std::deque<Figure> active;
        /// If set, the front's frames are those of this tile's animation.
        const Tile* pace = nullptr;
    };

    const QImage& imageFor(const ImageFile& file);
    /// Null if the tileset does not hold it. `isNew` says whether it has yet to be given its cliff and frames.
    Tile* plainTile(const TraitTable& table, const TileRef& reference, IRect& reach, bool& isNew);
    const Tile& tileFor(const TileRef& reference, IRect& reach);
    [[nodiscard]] Sprite bake(const ObjectType& type, const Tile& tile, bool mirrored) const;

    Projection projection_;
    Colour water_;
    TraitTables tables_;
    std::map<std::string, QImage> images_;
    std::map<std::string, Lazy<SpriteLevels>> layerImages_;
    std::map<TileRef::Key, Tile> tiles_;
    Tile bare_;
    Tile missing_;
    std::vector<const Tile*> numbered_;
    std::vector<const Tile*> animated_;
    std::unordered_map<std::string, Figures> figures_;
    std::array<std::array<Lazy<SpriteLevels>, Slope::lastCode + 1>, static_cast<std::size_t>(Wash::Count)> washes_;
    std::array<Lazy<SpriteLevels>, static_cast<std::size_t>(Decal::Count)> decals_;
    IRect tileReach_;
    IRect objectReach_;
};

} // namespace triptych::iso

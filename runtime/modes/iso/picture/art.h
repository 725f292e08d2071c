#pragma once

#include "runtime/modes/iso/picture/baking.h"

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
        /// As an object that the player walks over, if it is low enough for that.
        [[nodiscard]] const SpriteLevels& underfoot() const;

        [[nodiscard]] bool block() const { return block_; }
        /// True if it rises well above its cell, as a tree does.
        [[nodiscard]] bool tall() const { return flat().rect.min.y < -2 * projection_->half.y; }
        /// What the step below it is made of, which may be the tile itself.
        [[nodiscard]] const Tile& below() const { return *below_; }

    private:
        friend class Art;
        [[nodiscard]] const Sprite& flat() const { return flat_.get(cut_); }

        const Projection* projection_ = nullptr;
        std::function<Sprite()> cut_;
        const Tile* below_ = this;
        bool block_ = false;
        Lazy<Sprite> flat_;
        Lazy<SpriteLevels> top_;
        Lazy<SpriteLevels> side_;
        Lazy<SpriteLevels> standing_;
        Lazy<SpriteLevels> lying_;
        std::array<Lazy<SpriteLevels>, std::size_t{2} * Slope::lastCode> sloped_;
    };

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
    [[nodiscard]] const SpriteLevels& object(const ObjectType* type, int frame) const;
    [[nodiscard]] const SpriteLevels& decal(Decal kind) const;
    /// How far any tile, and any object, reaches around its anchor.
    [[nodiscard]] const IRect& tileReach() const { return tileReach_; }
    [[nodiscard]] const IRect& objectReach() const { return objectReach_; }

private:
    struct Sheet {
        Tileset tileset;
        QImage image;
        std::map<std::pair<int, int>, TileTraits> traits;
    };

    const Tile& tileFor(const TileRef& reference, IRect& reach);

    Projection projection_;
    std::map<Id, Sheet> sheets_;
    std::map<std::tuple<std::string, int, int, bool, bool>, Tile> tiles_;
    Tile bare_;
    Tile missing_;
    std::vector<const Tile*> numbered_;
    std::unordered_map<std::string, std::vector<const Tile*>> frames_;
    std::array<Lazy<SpriteLevels>, static_cast<std::size_t>(Decal::Count)> decals_;
    IRect tileReach_;
    IRect objectReach_;
};

} // namespace triptych::iso

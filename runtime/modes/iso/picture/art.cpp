#include "runtime/modes/iso/picture/art.h"

#include "runtime/gl/images.h"
#include "runtime/modes/iso/world.h"

#include <bit>

namespace triptych::iso {
namespace {

/// Four tiles can meet in one pixel, and one of them must fill it.
constexpr double groundSolidFrom = 0.25;
constexpr double spriteSolidFrom = 0.6;

/// Ground tiles meet exactly only while half a cell, and a step, are whole pixels.
SpriteLevels groundLevels(Sprite sprite, const Projection& projection) {
    const IVec2 cell = roundToInt(projection.half * 2.0);
    return {std::move(sprite), groundSolidFrom,
            std::countr_zero(static_cast<unsigned>(cell.x | cell.y | 2 * projection.step))};
}

} // namespace

const SpriteLevels& Art::Tile::top() const {
    return top_.get([&] { return groundLevels(onBox(flat(), *projection_), *projection_); });
}

const SpriteLevels& Art::Tile::side() const {
    return block_ ? top() : side_.get([&] { return groundLevels(shadedCliff(flat(), *projection_), *projection_); });
}

const SpriteLevels& Art::Tile::sloped(Slope slope, bool withSides) const {
    return sloped_[toIndex(slope.code - 1 + (withSides ? Slope::lastCode : 0))].get([&] {
        const Sprite* cliff = withSides ? &(block_ ? *this : below()).side().at(0) : nullptr;
        return groundLevels(iso::sloped(flat(), cliff, slope, *projection_), *projection_);
    });
}

const SpriteLevels& Art::Tile::standing() const {
    return standing_.get([&] { return SpriteLevels(upright(flat()), spriteSolidFrom); });
}

const SpriteLevels& Art::Tile::underfoot() const {
    if (flat().rect.min.y < -projection_->half.y)
        return standing();
    return lying_.get([&] { return SpriteLevels(lying(flat()), spriteSolidFrom); });
}

Art::Art(const IsoLevel& level) : projection_(level.look) {
    // Ramps rise, and cliffs hang, one step beyond the diamond.
    objectReach_ = tileReach_ = Rect{-projection_.half, projection_.half}.enclosing().grown(1);
    tileReach_.min.y -= projection_.step;
    tileReach_.max.y += projection_.step;
    bare_.projection_ = missing_.projection_ = &projection_;
    bare_.cut_ = [this] { return plainDiamond(projection_, 0xff9aa3b2); };
    missing_.cut_ = [this] { return placeholder(projection_); };

    for (const Tileset& tileset : level.tilesets) {
        Sheet sheet{tileset, loadImage(tileset.image).value_or(QImage()), {}};
        for (const TileTraits& traits : tileset.tiles)
            sheet.traits.emplace(std::pair(traits.place.x, traits.place.y), traits);
        sheets_.emplace(tileset.id, std::move(sheet));
    }
    numbered_.push_back(&bare_);
    for (const TileRef& reference : level.tiles)
        numbered_.push_back(&tileFor(reference, tileReach_));
    for (const ObjectType& type : level.objectTypes) {
        const auto [entry, isNew] = frames_.try_emplace(type.id.text);
        for (int frame = 0; isNew && frame < type.frames; ++frame)
            entry->second.push_back(&tileFor({type.tileset, type.place + IVec2(frame, 0)}, objectReach_));
    }
}

const Art::Tile& Art::tileFor(const TileRef& reference, IRect& reach) {
    const auto found = sheets_.find(reference.tileset);
    if (found == sheets_.end())
        return missing_;
    const Sheet& sheet = found->second;
    reach = reach.united(IRect::at(-sheet.tileset.anchor, sheet.tileset.tileSize));
    const IRect available{IVec2(0), sheet.tileset.tileCount(fromQt(sheet.image.size()))};
    const Tile* first = nullptr;
    // Down the chain of cliffs, until it ends or comes to a tile that is known already.
    Tile* above = nullptr;
    for (IVec2 place = reference.place; available.contains(place);) {
        const bool flipX = reference.flipX && !above;
        const bool flipY = reference.flipY && !above;
        const auto [entry, isNew] = tiles_.try_emplace({reference.tileset.text, place.x, place.y, flipX, flipY});
        Tile& tile = entry->second;
        (above ? above->below_ : first) = &tile;
        if (!isNew)
            break;
        const auto special = sheet.traits.find({place.x, place.y});
        const TileTraits traits = special == sheet.traits.end() ? TileTraits{} : special->second;
        tile.projection_ = &projection_;
        tile.block_ = isBlock(sheet.tileset, traits);
        tile.cut_ = [&sheet, place, flipX, flipY] {
            return cutTile(sheet.image, sheet.tileset.tileRect(place), sheet.tileset.anchor, flipX, flipY);
        };
        above = &tile;
        place = traits.cliff;
    }
    return first ? *first : missing_;
}

bool Art::shared(const IsoLevel& a, const IsoLevel& b) {
    return a.look == b.look && a.tilesets == b.tilesets && a.tiles == b.tiles && a.objectTypes == b.objectTypes;
}

bool Art::sameImages(const Art& other) const {
    return std::ranges::equal(sheets_, other.sheets_, [](const auto& a, const auto& b) {
        return a.second.image.cacheKey() == b.second.image.cacheKey();
    });
}

const SpriteLevels& Art::object(const ObjectType* type, int frame) const {
    const auto found = type ? frames_.find(type->id.text) : frames_.end();
    if (found == frames_.end())
        return missing_.standing();
    const Tile& tile = *found->second[toIndex(frame) % found->second.size()];
    return type->radius > 0 ? tile.standing() : tile.underfoot();
}

const SpriteLevels& Art::decal(Decal kind) const {
    return decals_[static_cast<std::size_t>(kind)].get([&] { return SpriteLevels(iso::decal(kind, projection_), 1); });
}

} // namespace triptych::iso

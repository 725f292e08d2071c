#include "runtime/modes/iso/picture/art.h"

#include "runtime/core/random.h"
#include "runtime/gl/images.h"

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

IRect reachOf(const TileSource& source, double scale) {
    return Rect{Vec2(-source.anchor) * scale, Vec2(source.rect.size() - source.anchor) * scale}.enclosing().grown(
        scale == 1 ? 0 : 1);
}

std::string keyOf(const ImageFile& file) {
    return file.path + (file.key ? file.key->text() : "");
}

std::string keyOf(const LayerImage& shown) {
    return keyOf(shown.withKey()) + (shown.repeatX ? 'x' : '-') + (shown.repeatY ? 'y' : '-');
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

std::size_t Art::Tile::frameAt(int milliseconds) const {
    const auto frame =
        std::ranges::upper_bound(frames_, milliseconds % frames_.back().first, {}, &std::pair<int, const Tile*>::first);
    return static_cast<std::size_t>(frame - frames_.begin());
}

Art::Art(const IsoLevel& level) : projection_(level.look), water_(level.water.colour), tables_(level) {
    // Ramps rise, and cliffs hang, one step beyond the diamond.
    objectReach_ = tileReach_ = Rect{-projection_.half, projection_.half}.enclosing().grown(1);
    tileReach_.min.y -= projection_.step;
    tileReach_.max.y += projection_.step;
    bare_.projection_ = missing_.projection_ = &projection_;
    bare_.cut_ = [this] { return plainDiamond(projection_, 0xff9aa3b2); };
    missing_.cut_ = [this] { return placeholder(projection_); };

    // Every sheet, used or not, so that a change to any is noticed.
    for (const Tileset& tileset : level.tilesets)
        imageFor(tileset.sheet());
    for (const Layer& layer : level.layers) {
        imageFor(layer.image.withKey());
        layerImages_[keyOf(layer.image)];
    }
    imageFor(level.costume.image);
    numbered_.push_back(&bare_);
    for (const TileRef& reference : level.tiles)
        numbered_.push_back(&tileFor(reference, tileReach_));
    for (const ObjectType& type : level.objectTypes) {
        const auto [entry, isNew] = figures_.try_emplace(type.id.text);
        const auto fill = [&](std::deque<Figure>& figures, IVec2 place, int frames) {
            for (int frame = 0; frame < frames && place != noTile; ++frame)
                figures.emplace_back().tile = &tileFor({type.tileset, place + IVec2(frame, 0)}, objectReach_);
        };
        if (!isNew || type.zone)
            continue;
        fill(entry->second.front, type.place, type.frames);
        fill(entry->second.back, type.back, type.frames);
        fill(entry->second.active, type.active, 1);
        if (Figures& all = entry->second; all.front.size() == 1 && all.front[0].tile->animated()) {
            all.pace = all.front[0].tile;
            all.front.clear();
            for (const auto& [end, shown] : all.pace->frames_)
                all.front.emplace_back().tile = shown;
        }
        for (const auto* figures : {&entry->second.front, &entry->second.back, &entry->second.active})
            for (const Figure& figure : *figures)
                if (const Tile& tile = *figure.tile; type.pose.own)
                    objectReach_ = objectReach_.united(
                        transformed(reachOf(tile.source_, tile.scale_), posing(type.pose, tile.source_, tile.scale_)));
    }
    // Any object may be mirrored.
    objectReach_ =
        objectReach_.united({{-objectReach_.max.x, objectReach_.min.y}, {-objectReach_.min.x, objectReach_.max.y}});
}

const QImage& Art::imageFor(const ImageFile& file) {
    const auto [entry, isNew] = images_.try_emplace(keyOf(file));
    if (isNew && !file.path.empty())
        entry->second = loadImage(file).value_or(QImage());
    return entry->second;
}

Art::Tile* Art::plainTile(const TraitTable& table, const TileRef& reference, IRect& reach, bool& isNew) {
    const QImage& image = imageFor(table.imageOf(reference.place));
    const TileSource source = table.sourceOf(reference.place, fromQt(image.size()));
    const double scale = table.tileset().scale;
    if (source.rect.empty())
        return nullptr;
    reach = reach.united(reachOf(reference.flipDiagonal ? source.transposed() : source, scale));
    const auto entry = tiles_.try_emplace(reference.key());
    Tile& tile = entry.first->second;
    isNew = entry.second;
    if (isNew) {
        tile.projection_ = &projection_;
        tile.reference_ = reference;
        tile.source_ = source;
        tile.scale_ = scale;
        tile.block_ = table.isBlock(reference.place);
        tile.cut_ = [&image, source, scale, reference] { return cutTile(image, source, scale, reference); };
    }
    return &tile;
}

const Art::Tile& Art::tileFor(const TileRef& reference, IRect& reach) {
    const TraitTable* table = tables_.find(reference.tileset);
    // Cliffs and frames lead to more tiles, which may lead back. A list, since the chain may be very long.
    std::vector<std::pair<Tile*, TileRef>> waiting;
    const auto find = [&](const TileRef& wanted) {
        bool isNew = false;
        Tile* tile = table && wanted.place != noTile ? plainTile(*table, wanted, reach, isNew) : nullptr;
        if (isNew)
            waiting.emplace_back(tile, wanted);
        return tile;
    };
    const Tile* first = find(reference);
    while (!waiting.empty()) {
        const auto [tile, which] = waiting.back();
        waiting.pop_back();
        const TileTraits traits = table->at(which.place);
        if (const Tile* cliff = find({which.tileset, traits.cliff}))
            tile->below_ = cliff;
        for (int end = 0; const AnimationFrame& frame : traits.animation)
            if (const Tile* shown = find({which.tileset, frame.place, which.flipX, which.flipY, which.flipDiagonal}))
                tile->frames_.emplace_back(end += frame.milliseconds, shown);
        if (tile->animated())
            animated_.push_back(tile);
    }
    return first ? *first : missing_;
}

bool Art::shared(const IsoLevel& a, const IsoLevel& b) {
    const auto sameImage = [](const Layer& x, const Layer& y) {
        return x.image.file.path.empty() ? y.image.file.path.empty() : keyOf(x.image) == keyOf(y.image);
    };
    const auto hasImages = [](const IsoLevel& level) {
        return level.layers.indexWhere([](const Layer& layer) { return !layer.image.file.path.empty(); }) >= 0;
    };
    if ((hasImages(a) || hasImages(b)) && !std::ranges::equal(a.layers, b.layers, sameImage))
        return false;
    return a.look == b.look && a.tilesets == b.tilesets && a.tiles == b.tiles && a.objectTypes == b.objectTypes &&
           a.water.colour == b.water.colour && a.costume == b.costume;
}

bool Art::sameImages(const Art& other) const {
    return std::ranges::equal(images_, other.images_,
                              [](const auto& a, const auto& b) { return a.second.cacheKey() == b.second.cacheKey(); });
}

std::uint64_t Art::beat(int milliseconds) const {
    Hasher hasher;
    for (const Tile* tile : animated_)
        hasher.add(tile->frameAt(milliseconds));
    return hasher.value();
}

Sprite Art::bake(const ObjectType& type, const Tile& tile, bool mirrored) const {
    const Sprite art = type.pose.own ? transformed(tile.flat(),
                                                   IRect::at(-roundToInt(Vec2(tile.source_.anchor) * tile.scale_),
                                                             roundToInt(Vec2(tile.source_.rect.size()) * tile.scale_)),
                                                   posing(type.pose, tile.source_, tile.scale_))
                                     : tile.flat();
    const Sprite shown = mirrored ? art.mirrored() : art;
    Vec2 cells(type.cellsTaken());
    // The player goes through a door, so it is only as thick as its picture.
    cells.y = type.role == Role::Door ? 0 : cells.y;
    if (type.role == Role::Hazard)
        return onFootprint(shown, glm::max(mirrored ? Vec2(cells.y, cells.x) : cells, 1.0), 0, projection_);
    if (cells != Vec2(0))
        return onFootprint(shown, mirrored ? Vec2(cells.y, cells.x) : cells, type.height * projection_.step,
                           projection_);
    // The player walks over what is low and not solid.
    return type.radius > 0 || shown.rect.min.y < -projection_.half.y ? upright(shown) : lying(shown);
}

const SpriteLevels* Art::object(const ObjectType* type, const Aspect& aspect) const {
    const auto found = type ? figures_.find(type->id.text) : figures_.end();
    if (found == figures_.end())
        return &missing_.standing();
    const Figures& all = found->second;
    const bool vanishes = isLockable(type->role) || isCollected(type->role);
    const std::deque<Figure>& frames = aspect.active && (vanishes || !all.active.empty()) ? all.active
                                       : aspect.behind && !all.back.empty()               ? all.back
                                                                                          : all.front;
    if (frames.empty())
        return nullptr;
    const Figure& figure = frames[all.pace && &frames == &all.front ? all.pace->frameAt(aspect.milliseconds)
                                  : aspect.playing ? toIndex(aspect.milliseconds / frameMilliseconds) % frames.size()
                                                   : 0];
    return &figure.sprites[aspect.mirrored ? 1 : 0].get(
        [&] { return SpriteLevels(bake(*type, *figure.tile, aspect.mirrored), spriteSolidFrom); });
}

bool Art::animated(const ObjectType* type) const {
    const auto found = type && !animated_.empty() ? figures_.find(type->id.text) : figures_.end();
    return found != figures_.end() && found->second.pace;
}

const QImage* Art::image(const LayerImage& shown) const {
    const auto found = shown.file.path.empty() ? images_.end() : images_.find(keyOf(shown.withKey()));
    return found == images_.end() || found->second.isNull() ? nullptr : &found->second;
}

IVec2 Art::size(const LayerImage& shown) const {
    constexpr int leastRepeated = 256;
    const IVec2 once = fromQt(image(shown)->size());
    return once * (1 + IVec2(shown.repeatX, shown.repeatY) * ((leastRepeated - 1) / once));
}

const SpriteLevels& Art::sprite(const LayerImage& shown) const {
    return layerImages_.at(keyOf(shown)).get([&] {
        const QImage& once = *image(shown);
        const auto texelAt = [&](IVec2 point) {
            return Texel{
                reinterpret_cast<const QRgb*>(once.constScanLine(point.y % once.height()))[point.x % once.width()]};
        };
        return SpriteLevels(Sprite::from({IVec2(0), size(shown)}, texelAt), groundSolidFrom);
    });
}

const SpriteLevels& Art::wash(Wash kind, Slope slope) const {
    return washes_[static_cast<std::size_t>(kind)][slope.code].get([&] {
        const Sprite flat = iso::wash(kind, water_, projection_);
        return SpriteLevels(slope.flat() ? flat : sloped(flat, nullptr, slope, projection_), std::nullopt);
    });
}

const SpriteLevels& Art::decal(Decal kind) const {
    return decals_[static_cast<std::size_t>(kind)].get([&] { return SpriteLevels(iso::decal(kind, projection_), 1); });
}

} // namespace triptych::iso

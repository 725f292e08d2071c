#include "runtime/modes/iso/world.h"

#include <map>
#include <numeric>
#include <unordered_map>

namespace triptych::iso {
namespace {

std::vector<TileFacts> gatherFacts(const IsoLevel& level) {
    using Key = std::tuple<std::string_view, int, int>;
    std::map<std::string_view, bool> blocksByDefault;
    std::map<Key, TileFacts> special;
    for (const Tileset& tileset : level.tilesets) {
        blocksByDefault.emplace(tileset.id.text, tileset.blocks);
        for (const TileTraits& traits : tileset.tiles)
            special.emplace(Key(tileset.id.text, traits.place.x, traits.place.y),
                            TileFacts{isBlock(tileset, traits), traits.footing});
    }
    std::vector<TileFacts> facts(1);
    for (const TileRef& tile : level.tiles) {
        const auto found = special.find(Key(tile.tileset.text, tile.place.x, tile.place.y));
        facts.push_back(found != special.end() ? found->second : TileFacts{blocksByDefault[tile.tileset.text]});
    }
    return facts;
}

} // namespace

const TileTraits& traitsOf(const Tileset& tileset, IVec2 place) {
    static const TileTraits plain;
    const int index = tileset.tiles.indexWhere([&](const TileTraits& traits) { return traits.place == place; });
    return index < 0 ? plain : tileset.tiles[index];
}

bool isBlock(const Tileset& tileset, const TileTraits& traits) {
    return traits.form == Form::AsTileset ? tileset.blocks : traits.form == Form::Block;
}

World::ObjectIndex::ObjectIndex(const IsoLevel& level)
    : objects(level.objects), types(level.objectTypes), rowStarts(Grid::maxSide + 1) {
    std::unordered_map<std::string_view, const ObjectType*> typesById;
    for (const ObjectType& type : types) {
        typesById.emplace(type.id.text, &type);
        widest = std::max(widest, type.radius);
    }
    for (const Layer& layer : level.layers)
        layers.push_back(layer.id);
    placed.reserve(toIndex(objects.size()));
    for (const Object& object : objects) {
        const int layer = object.layer.empty() ? groundLayer : level.layers.indexOf(object.layer);
        const Placed& added = placed.emplace_back(Placed{&object, typesById[object.type.text], layer});
        byRole[static_cast<std::size_t>(added.role())].push_back(&added);
        if (!Rect{Vec2(0), Vec2(Grid::maxSide)}.contains(object.position))
            continue;
        byCell.push_back({floorToInt(object.position), &added});
        ++rowStarts[toIndex(byCell.back().cell.y + 1)];
    }
    std::partial_sum(rowStarts.begin(), rowStarts.end(), rowStarts.begin());
    std::ranges::stable_sort(byCell, {}, [](const Entry& entry) { return std::pair(entry.cell.y, entry.cell.x); });
}

bool World::ObjectIndex::fits(const IsoLevel& level) const {
    return objects == level.objects && types == level.objectTypes &&
           std::equal(layers.begin(), layers.end(), level.layers.begin(), level.layers.end(),
                      [](const Id& id, const Layer& layer) { return id == layer.id; });
}

World::World(LevelPtr level, const World* previous) : level_(std::move(level)) {
    const IsoLevel& now = asIso(*level_);
    const bool sameTiles =
        previous && previous->level().tiles == now.tiles && previous->level().tilesets == now.tilesets;
    facts_ = sameTiles ? previous->facts_ : std::make_shared<const std::vector<TileFacts>>(gatherFacts(now));
    objects_ =
        previous && previous->objects_->fits(now) ? previous->objects_ : std::make_shared<const ObjectIndex>(now);
}

std::optional<Surface> World::groundAt(IVec2 cell) const {
    const IsoLevel& map = level();
    bool exists = map.hasGround(cell);
    Surface surface{map.elevation.at(cell), {map.shapes.at(cell)}, -endless, facts(map.ground.at(cell)).footing};
    for (const Layer& layer : map.layers) {
        const TileNumber tile = layer.followsGround ? layer.tiles.at(cell) : 0;
        if (tile == 0)
            continue;
        exists = true;
        // A block stands on what is there and makes a new top. A flat tile can only make the footing worse.
        if (facts(tile).block)
            surface = {surface.elevation + 1, {}, -endless, facts(tile).footing};
        else
            surface.footing = std::max(surface.footing, facts(tile).footing);
    }
    return exists ? std::optional(surface) : std::nullopt;
}

double World::heightAt(Vec2 position, int layer) const {
    if (layer != groundLayer && !level().layers[layer].followsGround)
        return level().layers[layer].height;
    const IVec2 cell = floorToInt(position);
    const std::optional<Surface> ground = level().cells().contains(cell) ? groundAt(cell) : std::nullopt;
    return ground ? ground->heightAt(position - Vec2(cell)) : 0;
}

} // namespace triptych::iso

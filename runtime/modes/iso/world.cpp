#include "runtime/modes/iso/world.h"

namespace triptych::iso {
namespace {

std::vector<TileFacts> gatherFacts(const IsoLevel& level) {
    const TraitTables tables(level);
    std::vector<TileFacts> facts(1);
    for (const TileRef& tile : level.tiles)
        facts.push_back({tables.isBlock(tile), tables.at(tile).footing});
    return facts;
}

} // namespace

Footing worse(Footing a, Footing b) {
    constexpr std::array rank{0, 1, 3, 4, 2};
    return rank[static_cast<std::size_t>(a)] >= rank[static_cast<std::size_t>(b)] ? a : b;
}

World::World(LevelPtr level, const World* previous) : level_(std::move(level)) {
    const IsoLevel& now = asIso(*level_);
    const bool sameTiles =
        previous && previous->level().tiles == now.tiles && previous->level().tilesets == now.tilesets;
    facts_ = sameTiles ? previous->facts_ : std::make_shared<const std::vector<TileFacts>>(gatherFacts(now));
    objects_ =
        previous && previous->objects_->fits(now) ? previous->objects_ : std::make_shared<const ObjectIndex>(now);
    unlocked_.resize(objects_->locks().size());
}

bool World::unlock(const Touched& touched) {
    std::vector<bool> now;
    for (const Lock& lock : objects_->locks())
        now.push_back(std::ranges::all_of(
            lock.triggers, [&](const Placed* trigger) { return touched.contains(trigger->object->id); }));
    return std::exchange(unlocked_, now) != now;
}

Footing World::flooded(Footing footing, int elevation) const {
    const int depth = level().water.level - elevation;
    return depth <= 0 ? footing : worse(footing, depth == 1 ? Footing::ShallowWater : Footing::DeepWater);
}

std::optional<Surface> World::groundAt(IVec2 cell) const {
    const IsoLevel& map = level();
    bool exists = map.hasGround(cell);
    Surface surface{map.elevation.at(cell), {map.shapes.at(cell)}, -endless, facts(map.ground.at(cell)).footing};
    bool collides = false;
    for (const Layer& layer : map.layers) {
        const TileNumber tile = layer.followsGround ? layer.tiles.at(cell) : 0;
        if (tile == 0)
            continue;
        exists = true;
        collides = collides || layer.collision;
        // A block stands on what is there and makes a new top. A flat tile can only make the footing worse.
        if (facts(tile).block)
            surface = {surface.elevation + 1, {}, -endless, facts(tile).footing};
        else
            surface.footing = worse(surface.footing, facts(tile).footing);
    }
    surface.footing = collides ? Footing::Solid : flooded(surface.footing, surface.elevation);
    return exists ? std::optional(surface) : std::nullopt;
}

Surface World::wallOf(const Placed& placed) const {
    const double base = heightOf(placed);
    return {std::max(floorToInt(base) + 1, -floorToInt(-base - placed.type->height)),
            {},
            level().aloft(placed.layer) ? base : -endless,
            Footing::Solid,
            placed.layer,
            true};
}

double World::heightAt(Vec2 position, int layer) const {
    if (level().aloft(layer))
        return level().layers[layer].height;
    const IVec2 cell = floorToInt(position);
    const std::optional<Surface> ground = level().cells().contains(cell) ? groundAt(cell) : std::nullopt;
    return ground ? ground->heightAt(position - Vec2(cell)) : 0;
}

double World::heightOf(const Placed& placed) const {
    if (placed.cells().empty())
        return heightAt(placed.object->position, placed.layer);
    double highest = 0;
    placed.cells().forEach([&](IVec2 cell) { highest = std::max(highest, heightAt(Vec2(cell) + 0.5, placed.layer)); });
    return highest;
}

} // namespace triptych::iso

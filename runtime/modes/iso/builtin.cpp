#include "runtime/modes/iso/builtin.h"

namespace triptych::iso {
namespace {

Tileset meadowTileset() {
    constexpr IVec2 turf{0, 2};
    constexpr IVec2 earth{1, 2};
    constexpr IVec2 sandstone{2, 2};
    constexpr IVec2 crag{3, 2};
    constexpr IVec2 timber{5, 2};
    constexpr IVec2 shallows{6, 2};
    constexpr IVec2 depths{7, 2};
    Tileset tileset{{"meadow"}, tr("Meadow").str(), {"builtin:iso/meadow"}, {64, 48}};
    const auto flat = [&](IVec2 place, IVec2 cliff, Footing footing = Footing::Firm) {
        tileset.tiles.append({place, Form::AsTileset, footing, cliff});
    };
    for (int column = 0; column < 8; ++column)
        flat({column, 0}, column < meadow::path.x ? turf : earth);
    flat(meadow::sand, sandstone);
    flat(meadow::sand + IVec2(1, 0), sandstone);
    flat(meadow::cobbles, meadow::wall);
    flat(meadow::paving, meadow::wall);
    flat(meadow::rock, crag);
    flat(meadow::planks, timber);
    flat(meadow::shallowWater, shallows, Footing::ShallowWater);
    flat(meadow::deepWater, depths, Footing::DeepWater);
    tileset.tiles.append({turf, Form::Block, Footing::Firm, earth});
    for (const IVec2 place : {earth, sandstone, crag, meadow::wall, timber})
        tileset.tiles.append({place, Form::Block});
    tileset.tiles.append({shallows, Form::Block, Footing::ShallowWater});
    tileset.tiles.append({depths, Form::Block, Footing::DeepWater});
    return tileset;
}

std::vector<ObjectType> builtinTypes() {
    const Id props{"props"};
    const auto scenery = [&](const char* id, const Text& name, IVec2 place, double radius = 0, double height = 4) {
        return ObjectType{{id}, name.str(), Role::Scenery, props, place, 1, radius, height};
    };
    return {
        {{"start"}, tr("Start").str(), Role::Start, props, {0, 2}},
        {{"goal"}, tr("Goal").str(), Role::Goal, props, {4, 1}, 4},
        {{"gem"}, tr("Gem").str(), Role::Pickup, props, {0, 1}, 4},
        scenery("oak", tr("Oak"), {0, 0}, 0.25),
        scenery("pine", tr("Pine"), {1, 0}, 0.25),
        scenery("blossom", tr("Blossom tree"), {2, 0}, 0.25),
        scenery("palm", tr("Palm"), {7, 2}, 0.15),
        scenery("bush", tr("Bush"), {3, 0}, 0.3, 1.2),
        scenery("boulder", tr("Boulder"), {4, 0}, 0.4, 1.8),
        scenery("stones", tr("Stones"), {5, 0}),
        scenery("flowers", tr("Flowers"), {6, 0}),
        scenery("stump", tr("Stump"), {7, 0}, 0.2, 0.8),
        scenery("reeds", tr("Reeds"), {4, 2}),
        scenery("mushrooms", tr("Mushrooms"), {5, 2}),
        scenery("signpost", tr("Signpost"), {1, 2}, 0.1),
        scenery("barrel", tr("Barrel"), {2, 2}, 0.22, 1.5),
        scenery("lantern", tr("Lantern"), {3, 2}, 0.1),
        scenery("pillar", tr("Pillar"), {6, 2}, 0.25),
    };
}

} // namespace

void addBuiltins(IsoLevel& level) {
    const Tileset props{{"props"}, tr("Props").str(), {"builtin:iso/props"}, {64, 96}, 0, 0, {32, 80}};
    for (const Tileset& tileset : {meadowTileset(), props})
        if (!level.tilesets.find(tileset.id))
            level.tilesets.append(tileset);
    for (const ObjectType& type : builtinTypes())
        if (!level.objectTypes.find(type.id))
            level.objectTypes.append(type);
}

} // namespace triptych::iso

#include "runtime/modes/iso/builtin.h"

namespace triptych::iso {
namespace {

constexpr int meadowColumns = 8;

IVec2 placeAfter(IVec2 first, int count) {
    return first + IVec2(count % meadowColumns, count / meadowColumns);
}

TerrainSet landSet() {
    TerrainSet set{{"land"},
                   tr("Land").str(),
                   TerrainKind::Corners,
                   {{tr("Grass").str(), Colour::rgb(0x3fae49)},
                    {tr("Dirt").str(), Colour::rgb(0xc2562f)},
                    {tr("Sand").str(), Colour::rgb(0xffe14d)},
                    {tr("Shallows").str(), Colour::rgb(0x3f7bff)}}};
    const auto plain = [&](IVec2 first, int variants, int terrain) {
        for (int variant = 0; variant < variants; ++variant)
            set.setMarks(placeAfter(first, variant), {terrain, terrain, terrain, terrain});
    };
    plain(meadow::grass, 5, 1);
    plain(meadow::path, 2, 2);
    plain(meadow::sand, 2, 3);
    plain(meadow::shallowWater, 1, 4);
    for (int index = 0; index < 256; ++index)
        set.setMarks(placeAfter(meadow::borders, index),
                     {1 + index / 64, 1 + index / 16 % 4, 1 + index / 4 % 4, 1 + index % 4});
    return set;
}

TerrainSet roadSet() {
    TerrainSet set{{"roads"}, tr("Roads").str(), TerrainKind::Edges, {{tr("Road").str(), Colour::rgb(0xc45cff)}}};
    for (int index = 1; index < 16; ++index)
        set.setMarks(placeAfter(meadow::roads, index), {index & 1, index >> 1 & 1, index >> 2 & 1, index >> 3});
    return set;
}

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
        tileset.tiles.append({place, TileForm::AsTileset, footing, cliff});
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
    tileset.tiles.append({turf, TileForm::Block, Footing::Firm, earth});
    for (const IVec2 place : {earth, sandstone, crag, meadow::wall, timber})
        tileset.tiles.append({place, TileForm::Block});
    tileset.tiles.append({shallows, TileForm::Block, Footing::ShallowWater});
    tileset.tiles.append({depths, TileForm::Block, Footing::DeepWater});
    flat(meadow::roads, turf);
    flat(placeAfter(meadow::roads, 15), turf);
    const auto animated = [&](IVec2 first, IVec2 cliff, Footing footing) {
        for (int frame = 0; frame < 4; ++frame)
            flat(placeAfter(first, frame), cliff, footing);
        for (int frame = 0; frame < 4; ++frame)
            tileset.tiles.edit(tileset.tiles.size() - 4).animation.append({placeAfter(first, frame), 200});
    };
    animated(meadow::sparkling, depths, Footing::DeepWater);
    animated(meadow::lava, crag, Footing::Harmful);
    // Flowers, tufts and pebbles are the exception.
    for (const IVec2 rare : {meadow::grass + IVec2(3, 0), meadow::grass + IVec2(4, 0), meadow::path + IVec2(1, 0),
                             meadow::sand + IVec2(1, 0)})
        editTraits(tileset, rare, [](TileTraits& traits) { traits.weight = 0.3; });
    tileset.terrainSets = {landSet(), roadSet()};
    return tileset;
}

std::vector<ObjectType> builtinTypes() {
    const Id props{"props"};
    const auto scenery = [&](const char* id, const Text& name, IVec2 place, double radius = 0, double height = 4) {
        return ObjectType{{id}, name.str(), Role::Scenery, props, place, 1, radius, height};
    };
    const auto device = [&](const char* id, const Text& name, Role role, IVec2 place, double radius, double height) {
        ObjectType type{{id}, name.str(), role, props, place, 1, radius, height};
        type.active = place + IVec2(1, 0);
        return type;
    };
    const auto building = [&](const char* id, const Text& name, IVec2 place, IVec2 footprint, double height,
                              bool hasBack) {
        return ObjectType{{id}, name.str(), Role::Scenery, {"buildings"}, place,
                          1,    0,          height,        footprint,     hasBack ? place + IVec2(1, 0) : noTile};
    };
    const auto zone = [](const char* id, const Text& name, Role role, std::uint32_t colour, double height) {
        return ObjectType{.id = {id},
                          .name = name.str(),
                          .role = role,
                          .height = height,
                          .zone = true,
                          .colour = Colour::rgb(colour)};
    };
    return {
        {{"start"}, tr("Start").str(), Role::Start, props, {0, 2}},
        {{"goal"}, tr("Goal").str(), Role::Goal, props, {4, 1}, 4},
        {{"gem"}, tr("Gem").str(), Role::Pickup, props, {0, 1}, 4},
        {{"key"}, tr("Key").str(), Role::Key, props, {0, 3}, 4},
        device("door", tr("Door"), Role::Door, {4, 3}, 0, 4),
        device("switch", tr("Switch"), Role::Switch, {6, 3}, 0, 4),
        device("spikes", tr("Spikes"), Role::Hazard, {0, 4}, 0.55, 0.6),
        {{"slime"}, tr("Slime").str(), Role::Patrol, props, {0, 5}, 4, 0.35, 1.2},
        {{"beetle"}, tr("Beetle").str(), Role::Patrol, props, {4, 5}, 4, 0.35, 1.2},
        device("checkpoint", tr("Checkpoint"), Role::Checkpoint, {2, 4}, 0, 4),
        {{"signpost"}, tr("Sign").str(), Role::Sign, props, {1, 2}, 1, 0.1},
        {{"exit"}, tr("Exit").str(), Role::Exit, props, {4, 4}, 4},
        zone("zone", tr("Zone"), Role::Scenery, 0x5c9dff, 4),
        zone("danger", tr("Danger zone"), Role::Hazard, 0xff5a4e, 0.6),
        building("house", tr("House"), {0, 0}, {3, 2}, 6, true),
        building("cottage", tr("Cottage"), {2, 0}, {2, 2}, 5, true),
        building("tower", tr("Tower"), {0, 1}, {2, 2}, 8, true),
        building("stall", tr("Market stall"), {2, 1}, {2, 1}, 4, false),
        building("well", tr("Well"), {3, 1}, {1, 1}, 4, false),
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
        scenery("barrel", tr("Barrel"), {2, 2}, 0.22, 1.5),
        scenery("lantern", tr("Lantern"), {3, 2}, 0.1),
        scenery("pillar", tr("Pillar"), {6, 2}, 0.25),
    };
}

} // namespace

void addBuiltins(IsoLevel& level) {
    const Tileset props{{"props"}, tr("Props").str(), {"builtin:iso/props"}, {64, 96}, 0, 0, {32, 80}};
    const Tileset buildings{{"buildings"}, tr("Buildings").str(), {"builtin:iso/buildings"}, {192, 192}, 0, 0,
                            {96, 144}};
    for (const Tileset& tileset : {meadowTileset(), props, buildings})
        if (!level.tilesets.find(tileset.id))
            level.tilesets.append(tileset);
    for (const ObjectType& type : builtinTypes())
        if (!level.objectTypes.find(type.id))
            level.objectTypes.append(type);
}

} // namespace triptych::iso

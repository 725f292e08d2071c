// Tiled's terrains, in the three forms that its files have had, to and from ours.
#include "editor/modes/iso/tiled/properties.h"
#include "editor/modes/iso/tiled/tileset_reader.h"
#include "runtime/core/random.h"

namespace triptych::iso::tiled {
namespace {

constexpr int mostSets = 100; // as a level file may hold
/// A Wang id goes clockwise from the edge toward -y, edges and corners in turn.
using WangId = std::array<int, 8>;

std::array<std::size_t, 4> partsOf(TerrainKind kind) {
    return kind == TerrainKind::Corners ? std::array<std::size_t, 4>{7, 1, 3, 5}
                                        : std::array<std::size_t, 4>{0, 2, 4, 6};
}

template <std::size_t Count>
std::array<int, Count> numbersOf(const Element& list) {
    std::array<int, Count> numbers{};
    // Before Tiled 1.5, XML has a Wang id as one number, with four bits for each part.
    const auto* packed = list.node().as<std::int64_t>();
    if (!packed && list.node().itemCount() != int{Count})
        list.refuse(tr("expected %1, found %2").arg(tr("a list of %1 numbers").arg(Count)).arg(list.node().describe()));
    const Node::Array items = itemsOf(list.node());
    for (std::size_t part = 0; part < Count; ++part)
        numbers[part] = packed ? static_cast<int>(*packed >> 4 * part & 15)
                               : static_cast<int>(std::clamp(numberOf(items[part]).value_or(0), -1.0, 1000.0));
    return numbers;
}

TerrainSet emptySet(const std::string& name, int index, TerrainKind kind, const std::vector<Element>& colours) {
    TerrainSet set{{"terrains-" + std::to_string(index + 1)}, name, kind};
    for (const Element& colour : colours) {
        const Colour some =
            Colour::rgb(static_cast<std::uint32_t>(scramble(toIndex(set.terrains.size()) + 1)) | 0x404040);
        if (set.terrains.size() < TerrainSet::mostTerrains)
            set.terrains.append({colour.text("name"), colour.colour("color").value_or(some)});
    }
    set.terrains.editEach([](Terrain& terrain) { terrain.colour.alpha = 255; });
    return set;
}

void mark(TerrainSet& set, IVec2 place, Marks marks) {
    for (int& terrain : marks)
        terrain = terrain > 0 && terrain <= set.terrains.size() ? terrain : 0;
    set.setMarks(glm::min(place, mostTilesAcross - 1), marks);
}

/// What a set or a terrain has in Tiled alone is kept under its names.
void keepDetails(const Element& theirs, const std::vector<std::string>& names, Record& kept) {
    Record details;
    if (const double chance = theirs.number("probability", 1); chance != 1)
        details.number("probability", chance);
    if (const int tile = theirs.whole("tile", -1); tile != -1)
        details.number("tile", tile);
    if (!theirs.text("class").empty())
        details.text("class", theirs.text("class"));
    for (const Property& property : propertiesOf(theirs))
        details.append("properties", property.whole);
    const Node* all = kept.find("terrainDetails");
    if (!details.members().empty())
        kept.set("terrainDetails", Record(all ? *all : Node{}).set(join(names, " / "), details.take()).take());
}

Record withDetails(Record ours, const std::vector<std::string>& names, const AnyValue& kept) {
    const Node* all = kept.member("terrainDetails");
    const Node* found = all ? all->find(join(names, " / ")) : nullptr;
    for (const Record details(found ? *found : Node{}); const Node::Member& member : details.members())
        ours.set(member.key, member.value);
    return ours;
}

} // namespace

List<TerrainSet> readTerrainSets(const Element& tileset, Numbering numbering, const std::map<int, Element>& tiles,
                                 Record& kept) {
    List<TerrainSet> sets;
    if (const std::vector<Element> terrains = tileset.items("terrains"); !terrains.empty()) {
        TerrainSet& set = sets.append(emptySet(tr("Terrains").str(), 0, TerrainKind::Corners, terrains));
        for (const auto& [id, tile] : tiles) {
            // Top left, top right, bottom left, bottom right, counted from 0.
            const auto corners = tile.has("terrain") ? numbersOf<4>(tile["terrain"]) : std::array{-1, -1, -1, -1};
            mark(set, numbering.placeOf(id), {corners[0] + 1, corners[1] + 1, corners[3] + 1, corners[2] + 1});
        }
    }
    for (const Element& wang : tileset.items("wangsets")) {
        std::vector<std::pair<int, WangId>> marked;
        std::array<bool, 2> used{};
        for (const Element& tile : wang.items("wangtiles")) {
            if (tile.flag("hflip") || tile.flag("vflip") || tile.flag("dflip"))
                continue;
            marked.emplace_back(tile.size("tileid", 0, 1'000'000), numbersOf<8>(tile["wangid"]));
            for (std::size_t part = 0; part < 8; ++part)
                used[part % 2] = used[part % 2] || marked.back().second[part] > 0;
        }
        const bool mixed = used[0] && used[1];
        const bool edges = used[0] ? !mixed : wang.text("type") == "edge";
        if (mixed || sets.size() == mostSets)
            kept.append("wangsets", withoutLines(wang.node()));
        if (sets.size() == mostSets)
            continue;
        const std::string name = mixed ? tr("%1 (corners)").arg(wang.text("name")).str() : wang.text("name");
        TerrainSet& set = sets.append(emptySet(name, sets.size(), edges ? TerrainKind::Edges : TerrainKind::Corners,
                                               wang.items(wang.has("colors") ? "colors"
                                                          : edges            ? "edgecolors"
                                                                             : "cornercolors")));
        keepDetails(wang, {name}, kept);
        for (const Element& colour : wang.items("colors"))
            keepDetails(colour, {name, colour.text("name")}, kept);
        for (const auto& [id, parts] : marked) {
            Marks marks{};
            std::ranges::transform(partsOf(set.kind), marks.begin(),
                                   [&parts = parts](std::size_t part) { return parts[part]; });
            mark(set, numbering.placeOf(id), marks);
        }
    }
    return sets;
}

Node writeTerrainSet(const TerrainSet& set, Numbering numbering, const AnyValue& kept) {
    Record wang;
    wang.text("name", set.name).text("type", set.kind == TerrainKind::Corners ? "corner" : "edge").number("tile", -1);
    wang.set("colors", {Node::Array()}).set("wangtiles", {Node::Array()});
    for (const Terrain& terrain : set.terrains)
        wang.append("colors", withDetails(Record()
                                              .text("name", terrain.name)
                                              .text("color", terrain.colour.text())
                                              .number("tile", -1)
                                              .number("probability", 1),
                                          {set.name, terrain.name}, kept)
                                  .take());
    set.forEachMarked([&](IVec2 place, const Marks& marks) {
        Node::Row parts(8);
        for (std::size_t part = 0; part < 4; ++part)
            parts[partsOf(set.kind)[part]] = static_cast<std::uint16_t>(marks[part]);
        if (place.x < numbering.columns)
            wang.append("wangtiles", Record().number("tileid", numbering.idOf(place)).set("wangid", {parts}).take());
    });
    return withDetails(wang, {set.name}, kept).take();
}

} // namespace triptych::iso::tiled

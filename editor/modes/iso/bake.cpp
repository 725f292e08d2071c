#include "editor/modes/iso/bake.h"

#include "runtime/modes/iso/picture/hero.h"

namespace triptych::iso {

/// A tile's traits can come from its terrain, and its cliff from a chain of other tiles.
static Node bakeTile(const TraitTables& traits, const TileRef& tile) {
    constexpr int longestChain = 16;
    Node::Array cliff;
    TileRef side = tile;
    for (bool first = true; countOf(cliff) < longestChain; first = false) {
        const IVec2 next = first && traits.isBlock(side) ? side.place : traits.at(side).cliff;
        if (next == noTile || (!first && next == side.place))
            break;
        side.place = next;
        cliff.push_back(nodeOf(Vec2(next)));
    }
    Node::Object members;
    members.push_back(
        {"footing",
         {std::string(typeOf<Footing>().options[toIndex(std::to_underlying(traits.at(tile).footing))].key)}});
    members.push_back({"cliff", {std::move(cliff)}});
    return {std::move(members)};
}

Node::Object bakeForGame(Level& level, ExportFolder& /*folder*/) {
    auto& iso = static_cast<IsoLevel&>(level);
    if (iso.costume.image.path.empty())
        iso.costume = costumeOf(iso);
    const TraitTables traits(iso);
    Node::Array tiles;
    for (const TileRef& tile : iso.tiles)
        tiles.push_back(bakeTile(traits, tile));
    Node::Object data;
    data.push_back({"tiles", {std::move(tiles)}});
    return data;
}

} // namespace triptych::iso

#include "editor/modes/iso/tiled/tileset_writer.h"

#include "editor/modes/iso/tiled/object_reader.h"
#include "runtime/gl/images.h"

namespace triptych::iso::tiled {
namespace {

IVec2 sizeOf(const ImageFile& file) {
    return fromQt(loadImage(file).value_or(QImage()).size());
}

std::string keptText(const AnyValue& kept, std::string_view key) {
    const Node* value = kept.member(key);
    return value && value->as<std::string>() ? *value->as<std::string>() : "";
}

} // namespace

TilesetWriter::TilesetWriter(const IsoLevel& level, IVec2 shift, ImageWriter& images)
    : level_(level), shift_(shift), images_(images), tables_(level) {
    for (const Tileset& tileset : level.tilesets)
        if (!entries_.contains(tileset.id))
            add(tileset);
}

void TilesetWriter::add(const Tileset& tileset) {
    // With its image missing, it must still hold the tiles that are painted.
    IVec2 count = tileset.tileCount(sizeOf(tileset.image));
    const bool missing = count == IVec2(0) && !tileset.collection();
    for (const TileRef& used : missing ? level_.tiles : List<TileRef>())
        count = used.tileset == tileset.id ? glm::max(count, used.place + 1) : count;
    const IVec2 cellSize(level_.look.cellWidth, level_.look.cellHeight);
    const Numbering numbering{tileset.collection() ? std::max(count.x, Numbering::collectionColumns)
                                                   : std::max(1, count.x)};
    const Entry& entry = entries_[tileset.id] = {next_, numbering.columns * count.y, numbering,
                                                 anchorFor(tileset.tileSize.y, cellSize, tileset.anchor - shift_)};
    next_ += static_cast<Gid>(std::max(1, entry.count));
    Record record;
    record.number("firstgid", entry.first);
    if (missing && tileset.tiled.member("source")) {
        written_.push_back(record.text("source", tileset.image.relativeTo(images_.folder())).take());
        return;
    }
    record.text("name", tileset.name).number("tilewidth", tileset.tileSize.x).number("tileheight", tileset.tileSize.y);
    record.number("margin", tileset.margin)
        .number("spacing", tileset.spacing)
        .number("columns", tileset.collection() ? 0 : numbering.columns);
    if (!tileset.collection())
        images_.refer(record, tileset.sheet());
    if (entry.offset != IVec2(0))
        record.set("tileoffset", Record().number("x", entry.offset.x).number("y", entry.offset.y).take());
    const Record kept = Record(tileset.tiled.node()).remove({"source", "terrainDetails"});
    for (const Node::Member& member : kept.members())
        record.set(member.key, member.value);
    record.append("properties", tag("id", {tileset.id.text}));
    int described = 0;
    for (const TileTraits& traits : tileset.tiles) {
        if (Node node = tile(tileset, traits, numbering);
            node.as<Node::Object>()->size() > 1 && IRect{IVec2(0), count}.contains(traits.place)) {
            record.append("tiles", std::move(node));
            ++described;
        }
    }
    record.number("tilecount", tileset.collection() ? described : entry.count);
    for (const TerrainSet& set : tileset.terrainSets)
        record.append("wangsets", writeTerrainSet(set, numbering, tileset.tiled));
    written_.push_back(record.take());
}

Node TilesetWriter::tile(const Tileset& tileset, const TileTraits& traits, Numbering numbering) {
    Record record(traits.tiled.node());
    record.number("id", numbering.idOf(traits.place));
    if (traits.weight != 1)
        record.number("probability", traits.weight);
    if (tileset.collection() && !traits.image.path.empty())
        images_.refer(record, tileset.withKey(traits.image));
    if (tileset.collection() && traits.cutSize != IVec2(0))
        record.number("x", traits.cutFrom.x)
            .number("y", traits.cutFrom.y)
            .number("width", traits.cutSize.x)
            .number("height", traits.cutSize.y);
    for (const AnimationFrame& frame : traits.animation)
        record.append(
            "animation",
            Record().number("tileid", numbering.idOf(frame.place)).number("duration", frame.milliseconds).take());
    writeValues(tileset.customFields, traits.values, images_.folder(), {}, record);
    return record.take();
}

TileSource TilesetWriter::sourceOf(const Id& tileset, IVec2 place) const {
    const TraitTable& table = *tables_.find(tileset);
    return table.sourceOf(place, sizeOf(table.imageOf(place)));
}

std::optional<Gid> TilesetWriter::gidOf(const TileRef& tile) const {
    const auto found = entries_.find(tile.tileset);
    if (found == entries_.end())
        return std::nullopt;
    const Entry& entry = found->second;
    const Tileset& tileset = tables_.find(tile.tileset)->tileset();
    const TileSource source = sourceOf(tile.tileset, tile.place);
    const bool liesAlike =
        source.rect.empty() || (tileset.scale == 1 && source.anchor - IVec2(0, source.rect.size().y) ==
                                                          tileset.anchor - IVec2(0, tileset.tileSize.y));
    if (!liesAlike || tile.place.x >= entry.numbering.columns || entry.numbering.idOf(tile.place) >= entry.count)
        return std::nullopt;
    return (entry.first + static_cast<Gid>(entry.numbering.idOf(tile.place))) | (tile.flipX ? flippedAcross : 0) |
           (tile.flipY ? flippedDown : 0) | (tile.flipDiagonal ? flippedDiagonally : 0);
}

bool TilesetWriter::pose(Record& object, const ObjectType& type) const {
    const auto found = entries_.find(type.tileset);
    if (found == entries_.end() || !type.pose.own)
        return false;
    const Entry& entry = found->second;
    const Tileset& tileset = tables_.find(type.tileset)->tileset();
    const Vec2 size(sourceOf(type.tileset, type.place).rect.size());
    const glm::bvec2 flips = glm::lessThan(type.pose.stretch, Vec2(0));
    if (size == Vec2(0) || type.pose.feet != feetOf(size, keptText(tileset.tiled, "objectalignment"), false,
                                                    entry.offset, type.pose.stretch))
        return false;
    const Vec2 shown = size * glm::abs(type.pose.stretch) * tileset.scale;
    object.number("gid", (entry.first + static_cast<Gid>(entry.numbering.idOf(type.place))) |
                             (flips.x ? flippedAcross : 0) | (flips.y ? flippedDown : 0));
    object.number("width", asTiledSaves(shown.x))
        .number("height", asTiledSaves(shown.y))
        .number("rotation", asTiledSaves(type.pose.turn));
    return true;
}

} // namespace triptych::iso::tiled

#include "editor/modes/iso/tiled/tileset_reader.h"

#include "editor/modes/iso/tiled/properties.h"
#include "runtime/gl/images.h"

namespace triptych::iso::tiled {
namespace {

constexpr int highestId = Numbering::collectionColumns * mostTilesAcross;

/// Old JSON files have an object with the ids for keys.
std::map<int, Element> byId(const Element& tileset, std::string_view key) {
    std::map<int, Element> tiles;
    if (const auto* old = tileset[key].node().as<Node::Object>())
        for (const Node::Member& member : *old)
            tiles.emplace(std::clamp(toQt(member.key).toInt(), 0, highestId), tileset[key][member.key]);
    else
        for (const Element& tile : tileset.items(key))
            tiles.emplace(tile.size("id", 0, highestId), tile);
    return tiles;
}

/// A missing image is taken to be as large as the file says.
IVec2 sizeOf(const ImageFile& image, const Element& holder) {
    const Result<QImage> loaded = loadImage(image);
    return loaded ? fromQt(loaded->size()) : IVec2(holder.whole("imagewidth", 0, 0), holder.whole("imageheight", 0, 0));
}

class TilesetReader {
public:
    TilesetReader(Reading& reading, const Element& element, Id id)
        : reading_(reading), element_(element),
          result_{{std::move(id), element.text("name"), reading.image(element)}, {}} {}

    ReadTileset run(IVec2 cellSize) {
        Tileset& tileset = result_.tileset;
        const std::map<int, Element> tiles = byId(element_, "tiles");
        readSheet();
        result_.offset = {element_["tileoffset"].whole("x", 0, -largestTile, largestTile),
                          element_["tileoffset"].whole("y", 0, -largestTile, largestTile)};
        result_.alignment = element_.text("objectalignment");
        result_.generated = !tagOf(element_, "generated").as<std::nullptr_t>();
        if (result_.generated) {
            result_.notes = tiles;
            return result_;
        }
        readTiles(tiles);
        Record kept = reading_.rest(element_, {"firstgid", "type", "name", "image", "transparentcolor", "tilewidth",
                                               "tileheight", "margin", "spacing", "columns", "tilecount", "tileoffset",
                                               "tiles", "tileproperties", "tilepropertytypes", "terrains", "wangsets"});
        if (element_.text("tilerendersize") == "grid")
            tileset.scale = std::clamp(
                std::min(1.0 * cellSize.x / tileset.tileSize.x, 1.0 * cellSize.y / tileset.tileSize.y), 0.05, 8.0);
        if (element_.text("tilerendersize") == "grid" && element_.text("fillmode") != "preserve-aspect-fit" &&
            cellSize.x * tileset.tileSize.y != cellSize.y * tileset.tileSize.x)
            reading_.caveat(
                tr("The tiles of \"%1\" are scaled to fit a cell, and keep their shape. Tiled stretches them.")
                    .arg(tileset.name));
        tileset.anchor =
            glm::clamp(anchorFor(tileset.tileSize.y, roundToInt(Vec2(cellSize) / tileset.scale), result_.offset),
                       -largestTile, largestTile);
        tileset.terrainSets = readTerrainSets(element_, result_.numbering, tiles, kept);
        for (const Property& property : propertiesOf(element_))
            if (!property.name.starts_with(tagPrefix))
                kept.append("properties", property.whole);
        tileset.tiled = reading_.keep(kept.remove({"tilerendersize"}));
        return result_;
    }

private:
    void readSheet() {
        Tileset& tileset = result_.tileset;
        if (const std::optional<Colour> key = element_.colour("transparentcolor")) {
            tileset.keyed = true;
            tileset.keyColour = {key->red, key->green, key->blue};
        }
        tileset.tileSize = IVec2(1);
        if (tileset.collection())
            return;
        tileset.tileSize = {element_.size("tilewidth", 1, largestTile), element_.size("tileheight", 1, largestTile)};
        tileset.margin = element_.whole("margin", 0, 0, 256);
        tileset.spacing = element_.whole("spacing", 0, 0, 256);
        if (const Result<QImage> image = loadImage(tileset.image))
            result_.count = tileset.tileCount(fromQt(image->size()));
        // The file's tile ids count in the columns that the image had then, and it may have grown since.
        const int declared = tileset.tileCount({element_.whole("imagewidth", 0, 0), 0}).x;
        const int columns = element_.whole("columns", declared, 0, mostTilesAcross);
        result_.numbering.columns = std::clamp(
            columns > 0 ? columns : tileset.tileCount(sizeOf(tileset.image, element_)).x, 1, mostTilesAcross);
    }

    void readTiles(const std::map<int, Element>& tiles) {
        Tileset& tileset = result_.tileset;
        std::map<int, TileTraits> all;
        std::map<int, IVec2> sizes;
        const std::string folder = folderOf(element_);
        for (const auto& [id, tile] : tiles) {
            TileTraits& traits = all[id];
            traits.weight = std::min(tile.number("probability", 1, 0), 1000.0);
            for (const Element& frame : tile.items("animation"))
                if (traits.animation.size() < 1000)
                    traits.animation.append({placeOf(frame.size("tileid", 0, highestId)),
                                             std::clamp(frame.whole("duration", 100), 1, 600'000)});
            if (!tile["objectgroup"].items("objects").empty())
                traits.footing = Footing::Solid;
            if (tileset.collection() && (tile.has("image") || tile.has("imagedata")))
                sizes[id] = readImage(tile, traits);
            Record kept = reading_.rest(tile, {"id", "probability", "animation", "image", "terrain", "x", "y", "width",
                                               "height", "transparentcolor"});
            if (tile.has("objectgroup"))
                kept.set("objectgroup", collisionShapes(tile["objectgroup"]));
            traits.values = readValues(propertiesOf(tile), folder, {}, tileset.customFields, kept);
            traits.tiled = reading_.keep(kept);
        }
        for (const auto& [id, values] : byId(element_, "tileproperties")) {
            const Node old = Record()
                                 .set("properties", values.node())
                                 .set("propertytypes", element_["tilepropertytypes"][std::to_string(id)].node())
                                 .take();
            Record kept(all[id].tiled.node());
            all[id].values = readValues(propertiesOf({old, element_.file()}), folder, {}, tileset.customFields, kept);
            all[id].tiled = AnyValue(kept.take());
        }
        for (const auto& [id, size] : sizes)
            tileset.tileSize = glm::min(glm::max(tileset.tileSize, size), largestTile);
        for (auto& [id, traits] : all) {
            // We stand an image in the middle of its frame, and Tiled at the left.
            traits.shift.x = sizes.contains(id) ? (tileset.tileSize.x - sizes[id].x) / 2 : 0;
            if (traits != TileTraits{}) {
                traits.place = placeOf(id);
                tileset.tiles.append(std::move(traits));
            }
        }
    }

    /// Less the defaults, which only some of Tiled's formats write.
    Node collisionShapes(const Element& group) {
        const auto essenceOf = [&](const Element& element, Keys used) {
            Record own = reading_.rest(element, used);
            for (const char* key : {"x", "y", "width", "height", "rotation"})
                if (element.number(key) == 0)
                    own.remove({key});
            for (const Property& property : propertiesOf(element))
                own.append("properties", property.whole);
            return own;
        };
        Record shapes = essenceOf(group, {"type", "objects"});
        for (const Element& shape : group.items("objects"))
            shapes.append("objects",
                          essenceOf(shape, {}).number("x", shape.number("x")).number("y", shape.number("y")).take());
        return shapes.text("type", "objectgroup").take();
    }

    IVec2 readImage(const Element& tile, TileTraits& traits) {
        traits.image = reading_.image(tile);
        const IVec2 whole = sizeOf(traits.image, tile);
        const IVec2 from(tile.whole("x", 0, 0, mostTilesAcross), tile.whole("y", 0, 0, mostTilesAcross));
        const IVec2 size(tile.whole("width", whole.x, 0, mostTilesAcross),
                         tile.whole("height", whole.y, 0, mostTilesAcross));
        if (size.x > largestTile || size.y > largestTile)
            tile.refuse(
                tr("this tile is %1 × %2 pixels; the limit is %3 a side").arg(size.x).arg(size.y).arg(largestTile));
        if (from != IVec2(0) || size != whole) {
            traits.cutFrom = from;
            traits.cutSize = size;
        }
        return size;
    }

    [[nodiscard]] IVec2 placeOf(int id) const { return glm::min(result_.numbering.placeOf(id), mostTilesAcross); }

    Reading& reading_;
    const Element& element_;
    ReadTileset result_;
};

} // namespace

IVec2 anchorFor(int tileHeight, IVec2 cellSize, IVec2 offset) {
    return IVec2(cellSize.x / 2, tileHeight - cellSize.y / 2) - offset;
}

ReadTileset readTileset(Reading& reading, const Element& element, Id id, IVec2 cellSize) {
    return TilesetReader(reading, element, std::move(id)).run(cellSize);
}

} // namespace triptych::iso::tiled

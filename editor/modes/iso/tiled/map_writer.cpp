#include "editor/modes/iso/tiled/map_writer.h"

#include "editor/modes/iso/tiled/draw_order.h"
#include "editor/modes/iso/tiled/ground.h"
#include "editor/modes/iso/tiled/map_reader.h"
#include "editor/modes/iso/tiled/object_writer.h"
#include "runtime/gl/qt_types.h"
#include "runtime/modes/iso/edits.h"
#include "runtime/modes/iso/picture/columns.h"

namespace triptych::iso::tiled {
namespace {

/// One of Tiled's layers. They are drawn in the order of these.
struct Slot {
    /// The first three are of the ground.
    enum class Part { Cliffs, Tops, Shading, InOrder, FlatTiles, TallTiles, Objects, Foreground };
    enum class Holds { Image, Tiles, Objects };

    int after = 0; ///< the step of the ground that it follows
    Part part = Part::Tops;
    int layer = groundLayer;
    Holds holds = Holds::Tiles;
    int depth = 0; ///< the step that it lies at, negated: what was put off until a later step is before that step's own

    auto operator<=>(const Slot&) const = default; // NOLINT(modernize-use-nullptr): the compiler's own 0
};

struct Content {
    /// Indexes into the table of global ids.
    Grid tiles{};
    Node::Array objects{};
};

IsoLevel allVisible(IsoLevel level) {
    level.groundVisible = true;
    level.layers.editEach([](Layer& layer) { layer.visible = true; });
    return level;
}

class MapWriter {
public:
    MapWriter(const IsoLevel& level, ImageWriter& images, std::string compression)
        : level_(level), scene_(allVisible(level).clone()), order_(scene_), shift_(shiftOf(level)), images_(images),
          tilesets_(level, shift_, images_), objects_(scene_, tilesets_, figures_, images_.folder()),
          compression_(std::move(compression)) {}

    Node run(Report& report) {
        placeObjects();
        Node::Array tilesets = tilesets_.tilesets();
        firstOfCells_ = tilesets_.nextGid();
        if (figures_.count() > 0) {
            tilesets.push_back(figures_.write(images_, "objects", firstOfCells_,
                                              [](IVec2 size) { return IVec2(size.x / 2, size.y); }));
            firstOfCells_ += static_cast<Gid>(numberOf(*tilesets.back().find("tilecount")).value_or(0));
        }
        forEachColumn(scene_, [this](std::span<const Piece> pieces) { placeColumn(pieces); });
        const IVec2 cellSize(level_.look.cellWidth, level_.look.cellHeight);
        if (cells_.count() > 0)
            tilesets.push_back(cells_.write(images_, "cells", firstOfCells_,
                                            [&](IVec2 size) { return anchorFor(size.y, cellSize, -shift_); }));
        placeTheRest();

        Record map(level_.tiled.node());
        map.remove({"shift", "ground"}).text("type", "map").text("version", "1.8").text("orientation", "isometric");
        if (!map.find("renderorder"))
            map.text("renderorder", "right-down");
        map.number("width", level_.width)
            .number("height", level_.height)
            .number("tilewidth", cellSize.x)
            .number("tileheight", cellSize.y);
        map.flag("infinite", false).text("backgroundcolor", level_.look.background.text());
        writeValues(level_.customFields, level_.values, images_.folder(), objects_.references(), map);
        map.set("tilesets", {std::move(tilesets)}).set("layers", {layers()});
        map.number("nextlayerid", nextLayer_).number("nextobjectid", objects_.nextId());
        tell(report);
        return map.take();
    }

private:
    [[nodiscard]] Slot slotOf(const Piece& piece, Slot::Part byDepth, Slot::Holds holds, int step) const {
        const Slot::Part part = piece.pass == Piece::Pass::Depth        ? byDepth
                                : piece.pass == Piece::Pass::Foreground ? Slot::Part::Foreground
                                                                        : Slot::Part::InOrder;
        return {order_.stepAfter(piece), part, piece.layer, holds, -step};
    }

    void placeObjects() {
        std::vector<Piece> pieces;
        for (const Placed& placed : scene_.world().objects())
            pieces.push_back(scene_.pieceOf(placed));
        std::ranges::stable_sort(
            pieces, {}, [](const Piece& piece) { return piece.pass == Piece::Pass::Depth ? piece.row : INT_MIN; });
        for (const Piece& piece : pieces) {
            Slot slot = slotOf(piece, Slot::Part::Objects, Slot::Holds::Objects, 0);
            // A zone has no picture, and goes with whatever is lowest on its layer.
            slot.after = piece.object->zone() && slot.after != DrawOrder::afterAll && slot.after > 0 ? 0 : slot.after;
            slots_[slot].objects.push_back(objects_.write(*piece.object));
        }
    }

    /// Cliffs and shading may take several pieces for one cell.
    void placeColumn(std::span<const Piece> pieces) {
        const IVec2 cell = pieces[0].cell;
        const int elevation = level_.elevation.at(cell);
        const bool ofBlocks = scene_.art().tile(level_.ground.at(cell)).block();
        const auto lastOfGround = std::find_if(pieces.rbegin(), pieces.rend(), [](const Piece& piece) {
            return piece.layer == groundLayer && piece.kind == Piece::Kind::Tile;
        });
        const Piece* top = lastOfGround == pieces.rend() ? nullptr : &*lastOfGround;
        std::map<Slot, std::vector<GeneratedSheet::Part>> composed;
        for (const Piece& piece : pieces) {
            const int step = stepOf(scene_, piece);
            if (piece.layer != groundLayer) {
                const bool tall = piece.plain && piece.plain->tall() && !piece.plain->block();
                put(slotOf(piece, tall ? Slot::Part::TallTiles : Slot::Part::FlatTiles, Slot::Holds::Tiles, step),
                    behindPiers(piece, step), level_.layers[piece.layer].tiles.at(cell));
            } else if (&piece == top) {
                put({step + int{piece.sloped}, Slot::Part::Tops, groundLayer, Slot::Holds::Tiles,
                     -step - int{piece.sloped}},
                    piece, level_.ground.at(cell));
            } else if (piece.kind == Piece::Kind::Tile && piece.plain) {
                const bool solid = ofBlocks && step >= 0 && step < elevation;
                put({step, solid ? Slot::Part::Tops : Slot::Part::Cliffs, groundLayer, Slot::Holds::Tiles, -step},
                    piece, {});
            } else {
                // Water is where the cell has no top, and lies among the tops of the cells around.
                const Slot::Part part = piece.kind == Piece::Kind::Tile              ? Slot::Part::Cliffs
                                        : step > elevation + int{top && top->sloped} ? Slot::Part::Tops
                                                                                     : Slot::Part::Shading;
                composed[{step, part, groundLayer, Slot::Holds::Tiles, -step}].push_back(partOf(piece, step));
            }
        }
        for (const auto& [slot, parts] : composed)
            slots_[slot].tiles.set(cell, indexOf(firstOfCells_ + static_cast<Gid>(cells_.idOf(parts, {}))));
    }

    /// A deck's layer comes after the ground of its step, so what that ground hides of it is cut from its picture.
    Piece behindPiers(Piece deck, int step) {
        const auto reaches = [&](IVec2 way) {
            return level_.cells().contains(deck.cell + way) && level_.elevation.at(deck.cell + way) >= step;
        };
        if (deck.pass != Piece::Pass::Depth || !deck.plain || !deck.plain->block() || deck.plain->animated() ||
            level_.elevation.at(deck.cell) >= step || !(reaches({1, 0}) || reaches({0, 1})))
            return deck;
        std::vector<GeneratedSheet::Part> parts{{deck.sprite, 0, 0}};
        for (const Piece& pier : scene_.gather(deck.rect(), 0, {.wholeColumns = true}))
            if (pier.layer == groundLayer && pier.kind == Piece::Kind::Tile && pier.row > deck.row &&
                stepOf(scene_, pier) == step)
                parts.push_back({pier.sprite, pier.anchor.x - deck.anchor.x, pier.anchor.y - deck.anchor.y});
        const auto [entry, isNew] = decks_.try_emplace(parts);
        if (isNew)
            entry->second = Sprite::from(deck.sprite->rect, [&](IVec2 point) {
                const bool hidden = std::any_of(parts.begin() + 1, parts.end(), [&](const GeneratedSheet::Part& pier) {
                    return qAlpha(pier.sprite->colourAt(point - IVec2(pier.x, pier.y))) == 255;
                });
                return Texel{hidden ? 0 : deck.sprite->colourAt(point)};
            });
        deck.sprite = &entry->second;
        deck.plain = nullptr;
        return deck;
    }

    [[nodiscard]] GeneratedSheet::Part partOf(const Piece& piece, int step) const {
        const IVec2 odd((piece.cell.x + piece.cell.y) % 2);
        const Layer* layer = piece.layer == groundLayer ? nullptr : &level_.layers[piece.layer];
        const IVec2 moved =
            odd * level_.look.oddRowShift + (layer ? layer->offset + odd * layer->oddRowShift : IVec2(0));
        const IVec2 from =
            piece.anchor - moved - floorToInt(scene_.projection().toPicture(Vec2(piece.cell) + 0.5, step));
        return {piece.sprite, from.x, from.y};
    }

    /// A tile that Tiled cannot draw as it is gets a picture of its own, with a note of what it stands for.
    void put(const Slot& slot, const Piece& piece, std::optional<TileNumber> number) {
        const auto [entry, isNew] =
            known_.try_emplace({piece.sprite, piece.plain, number.value_or(0), piece.layer == groundLayer});
        if (isNew) {
            const TileRef* reference = !piece.plain                                  ? nullptr
                                       : piece.plain->reference()                    ? piece.plain->reference()
                                       : number > 0 && number <= level_.tiles.size() ? &level_.tiles[*number - 1]
                                                                                     : nullptr;
            std::optional<Gid> gid = reference ? tilesets_.gidOf(*reference) : std::nullopt;
            GeneratedSheet::Notes notes;
            if (number || reference)
                notes.emplace_back("tile", number ? *number : 1 + level_.tiles.indexWhere([&](const TileRef& tile) {
                    return tile.key() == reference->key();
                }));
            if (piece.sloped && piece.layer == groundLayer)
                notes.emplace_back("shape", level_.shapes.at(piece.cell));
            entry->second = indexOf(
                gid ? *gid : firstOfCells_ + static_cast<Gid>(cells_.idOf({partOf(piece, -slot.depth)}, notes)));
        }
        slots_[slot].tiles.set(piece.cell, entry->second);
    }

    Grid::Value indexOf(Gid gid) {
        const auto [entry, isNew] = indexes_.try_emplace(gid, static_cast<Grid::Value>(gids_.size()));
        if (isNew && gids_.size() > UINT16_MAX)
            throw Refusal({tr("the map uses more than %1 different tiles").arg(UINT16_MAX)});
        if (isNew)
            gids_.push_back(gid);
        return entry->second;
    }

    /// Images, and layers that are empty.
    void placeTheRest() {
        std::set<int> present;
        for (const auto& [slot, content] : slots_)
            present.insert(slot.layer);
        for (int index = 0; index < level_.layers.size(); ++index) {
            const Layer& layer = level_.layers[index];
            Piece piece{.layer = index};
            applyLayer(piece, layer, 0);
            if (!layer.image.file.path.empty()) {
                Slot slot = slotOf(piece, Slot::Part::InOrder, Slot::Holds::Image, 0);
                slot.after = layer.order == LayerOrder::Depth ? DrawOrder::beforeAll : slot.after;
                slots_[slot];
            } else if (!present.contains(index)) {
                slots_[slotOf(piece, Slot::Part::FlatTiles,
                              layer.tiled.member("objects") ? Slot::Holds::Objects : Slot::Holds::Tiles, 0)];
            }
        }
    }

    Record groundRecord(const Slot& slot, const Content& content) {
        const Node* described = slot.part == Slot::Part::Tops ? descriptionOf(level_, slot.after) : nullptr;
        Record record(described ? *described : Node{});
        if (const Node* values = record.find("values"))
            writeValues(level_.layerFields, AnyValue(*values), images_.folder(), objects_.references(), record);
        record.remove({"values"});
        const Text name = slot.holds == Slot::Holds::Objects ? tr("Objects")
                          : slot.part == Slot::Part::Tops    ? tr("Ground")
                          : slot.part == Slot::Part::Cliffs  ? tr("Cliffs")
                                                             : tr("Shading");
        if (!record.find("name"))
            record.text("name", slot.after == 0 ? name.str() : name.str() + ' ' + std::to_string(slot.after));
        const bool generated = slot.part == Slot::Part::Cliffs || slot.part == Slot::Part::Shading;
        record.flag("visible", level_.groundVisible).number("opacity", 1);
        if (generated || level_.groundLocked)
            record.flag("locked", true);
        std::int64_t count = 0;
        (generated ? level_.cells() : IRect{}).forEach([&](IVec2 cell) {
            count += content.tiles.at(cell) != 0 ? 1 : 0;
        });
        record.append("properties", generated                            ? tag("generated", {std::to_string(count)})
                                    : slot.holds == Slot::Holds::Objects ? tag("layer", nodeFrom(""))
                                                                         : tag("ground", nodeFrom(slot.after)));
        return record;
    }

    Record layerRecord(const Slot& slot) {
        const Layer& layer = level_.layers[slot.layer];
        Record record(layer.tiled.node());
        record.remove({"objects"})
            .text("name", layer.name)
            .flag("visible", layer.visible)
            .number("opacity", layer.opacity);
        if (layer.locked)
            record.flag("locked", true);
        if (layer.tint != Layer().tint)
            record.text("tintcolor", layer.tint.text());
        writeValues(level_.layerFields, layer.values, images_.folder(), objects_.references(), record);
        record.append("properties", tag("layer", {layer.id.text}));
        if (slot.depth != 0)
            record.append("properties", tag("step", nodeFrom(-slot.depth)));
        return record;
    }

    Record recordOf(const Slot& slot, Content& content) {
        Record record = slot.layer == groundLayer ? groundRecord(slot, content) : layerRecord(slot);
        const Layer* layer = slot.layer == groundLayer ? nullptr : &level_.layers[slot.layer];
        IVec2 offset = (layer ? layer->offset : IVec2(0)) + IVec2(0, slot.depth * level_.look.elevationStep);
        // A copy that is made in Tiled has the tags of its original, but another id.
        record.append("properties", tag("as", nodeFrom(nextLayer_)));
        record.number("id", nextLayer_++).number("x", 0).number("y", 0);
        if (slot.holds == Slot::Holds::Image) {
            offset += layer->image.at + shift_ + IVec2(level_.height * level_.look.cellWidth / 2, 0);
            images_.refer(record.text("type", "imagelayer"), layer->image.withKey());
            record.flag("repeatx", layer->image.repeatX).flag("repeaty", layer->image.repeatY);
        } else if (slot.holds == Slot::Holds::Objects) {
            offset += shift_;
            record.text("type", "objectgroup").text("draworder", "index").set("objects", {std::move(content.objects)});
        } else {
            Gids tiles;
            tiles.reserve(toIndex(level_.width * level_.height));
            std::vector<Grid::Value> row(toIndex(level_.width));
            for (int y = 0; y < level_.height; ++y) {
                content.tiles.copyRow(y, row);
                std::ranges::transform(row, std::back_inserter(tiles), [&](Grid::Value index) { return gids_[index]; });
            }
            writeTiles(record.text("type", "tilelayer").number("width", level_.width).number("height", level_.height),
                       std::move(tiles), compression_);
        }
        if (offset != IVec2(0))
            record.number("offsetx", offset.x).number("offsety", offset.y);
        return record;
    }

    /// Layers that came from one group, and still follow each other, are put in it again.
    Node::Array layers() {
        const auto tileLayers =
            std::ranges::count(slots_, Slot::Holds::Tiles, [](const auto& entry) { return entry.first.holds; });
        if (tileLayers * level_.width * level_.height > mostCells)
            throw Refusal({tr("the layers have more than %1 cells in all").arg(mostCells)});
        std::vector<std::pair<AnyValue, Record>> open(1);
        const auto closeDownTo = [&](std::size_t depth) {
            for (; open.size() > depth + 1; open.pop_back())
                open[open.size() - 2].second.append("layers", open.back().second.take());
        };
        for (auto& [slot, content] : slots_) {
            Record record = recordOf(slot, content);
            const Node::Array groups = record.find("groups") ? itemsOf(*record.find("groups")) : Node::Array();
            for (std::size_t depth = 0; depth < groups.size(); ++depth) {
                if (depth + 1 < open.size() && open[depth + 1].first == AnyValue(groups[depth]))
                    continue;
                closeDownTo(depth);
                open.emplace_back(groups[depth], Record(groups[depth])
                                                     .text("type", "group")
                                                     .number("id", nextLayer_++)
                                                     .flag("visible", true)
                                                     .number("opacity", 1));
            }
            closeDownTo(groups.size());
            open.back().second.append("layers", record.remove({"groups"}).take());
        }
        closeDownTo(0);
        Node all = open[0].second.take();
        return slots_.empty() ? Node::Array()
                              : std::get<Node::Array>(std::move(std::get<Node::Object>(all.value)[0].value.value));
    }

    void tell(Report& report) const {
        constexpr std::size_t mostNamed = 8;
        if (const int highest = level_.elevation.maximum(level_.cells()); highest > 0)
            report.converted.push_back(tr("Elevation became %1 stacked layers.").arg(highest + 1));
        if (!images_.written().isEmpty())
            report.converted.push_back(
                tr("Images beside the map: %1.").arg(images_.written().join(", ").toStdString()));
        std::vector<std::string> cells;
        for (const IVec2 cell : std::span(order_.conflicts()).first(std::min(mostNamed, order_.conflicts().size())))
            cells.push_back(tr("(%1, %2)").arg(cell.x).arg(cell.y).str());
        if (!cells.empty())
            report.caveats.push_back(
                tr("Tiled cannot draw a thing before one hill and behind another. Things that are so: %1, at %2.")
                    .arg(order_.conflicts().size())
                    .arg(join(cells, " ") + (order_.conflicts().size() > mostNamed ? " …" : "")));
    }

    const IsoLevel& level_;
    Scene scene_;
    DrawOrder order_;
    IVec2 shift_;
    ImageWriter& images_;
    TilesetWriter tilesets_;
    GeneratedSheet figures_;
    GeneratedSheet cells_;
    ObjectWriter objects_;
    std::string compression_;
    Gid firstOfCells_ = 0;
    std::map<Slot, Content> slots_;
    std::vector<Gid> gids_{0};
    std::unordered_map<Gid, Grid::Value> indexes_;
    std::map<std::tuple<const Sprite*, const Art::Tile*, TileNumber, bool>, Grid::Value> known_;
    std::map<std::vector<GeneratedSheet::Part>, Sprite> decks_;
    int nextLayer_ = 1;
};

} // namespace

Node writeMap(const IsoLevel& level, ImageWriter& images, const std::string& compression, Report& report) {
    return MapWriter(level, images, compression).run(report);
}

} // namespace triptych::iso::tiled

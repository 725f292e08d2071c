#include "editor/modes/iso/tiled/map_reader.h"

#include "editor/modes/iso/tiled/ground.h"
#include "editor/modes/iso/tiled/object_reader.h"
#include "runtime/gl/qt_types.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace triptych::iso::tiled {
namespace {

/// Tiled keeps a layer in squares of this side.
constexpr int theirChunk = 16;

/// A layer, with what the groups around it pass on.
struct Leaf {
    Element element;
    Vec2 offset{0};
    double opacity = 1;
    Vec3 tint{1};
    bool visible = true;
    bool locked = false;
    Node::Array groups{};

    [[nodiscard]] bool is(std::string_view type) const { return equalIgnoringCase(element.text("type"), type); }
};

IRect areaOf(const Element& holder, bool chunk) {
    return IRect::at({holder.whole("x"), holder.whole("y")}, {holder.size("width", chunk ? 1 : 0, 2 * Grid::maxSide),
                                                              holder.size("height", chunk ? 1 : 0, 2 * Grid::maxSide)});
}

bool blocksThePlayer(const Element& layer) {
    static const QRegularExpression word("^(collisions?|colliders?|collides|collidable|solid|blocked)$",
                                         QRegularExpression::CaseInsensitiveOption);
    return toQt(layer.text("name")).contains(word) ||
           std::ranges::any_of(propertiesOf(layer), [](const Property& property) {
               return toQt(property.name).contains(word) && property.value.as<bool>() && *property.value.as<bool>();
           });
}

bool liesOverThePlayer(const std::string& name) {
    static const QRegularExpression word("above|overhead|foreground|fringe|roof|canopy",
                                         QRegularExpression::CaseInsensitiveOption);
    return toQt(name).contains(word);
}

std::ptrdiff_t ownProperties(const Leaf& leaf) {
    return std::ranges::count_if(propertiesOf(leaf.element),
                                 [](const Property& property) { return !property.name.starts_with(tagPrefix); });
}

class MapReader {
public:
    MapReader(Reading& reading, const Element& map, const IsoLevel* origin)
        : reading_(reading), map_(map), origin_(origin), placement_(map), level_(start()), gids_(reading, level_),
          objects_(reading, level_, gids_, placement_) {}

    IsoLevel run() {
        for (const Element& tileset : map_.items("tilesets"))
            gids_.add(tileset);
        flatten({map_});
        for (const Leaf& leaf : leaves_)
            objects_.announce(leaf.element);
        frame();
        for (const Leaf& leaf : leaves_)
            add(leaf);
        finishGround();

        Record kept = reading_.rest(map_, {"type", "orientation", "width", "height", "tilewidth", "tileheight",
                                           "infinite", "staggeraxis", "staggerindex", "hexsidelength", "nextlayerid",
                                           "nextobjectid", "backgroundcolor", "layers", "tilesets"});
        level_.values =
            readValues(propertiesOf(map_), folderOf(map_), objects_.references(), level_.customFields, kept);
        level_.tiled = reading_.keep(kept);
        return level_;
    }

private:
    [[nodiscard]] IsoLevel start() const {
        IsoLevel level;
        level.name = origin_ ? "" : QFileInfo(toQt(map_.file())).completeBaseName().toStdString();
        level.look = {placement_.cellSize().x, placement_.cellSize().y, std::max(1, placement_.cellSize().y / 2), 0,
                      false};
        level.look.background = map_.colour("backgroundcolor").value_or(level.look.background);
        level.look.background.alpha = 255;
        if (origin_) {
            // So that numbers and ids mean what they meant.
            level.tiles = origin_->tiles;
            level.sideMaterials = origin_->sideMaterials;
            level.objectTypes = origin_->objectTypes;
            level.customFields = origin_->customFields;
            level.layerFields = origin_->layerFields;
            level.look.elevationStep = origin_->look.elevationStep;
        }
        return level;
    }

    void flatten(const Leaf& group) {
        for (const Element& element : group.element.items("layers")) {
            const Colour tint = element.colour("tintcolor").value_or(Colour::rgb(0xffffff));
            Leaf leaf{element,
                      group.offset + element.point("offsetx", "offsety"),
                      group.opacity * element.number("opacity", 1, 0, 1) * tint.alpha / 255,
                      group.tint * Vec3(tint.red, tint.green, tint.blue) / 255.0,
                      group.visible && element.flag("visible", true),
                      group.locked || element.flag("locked"),
                      group.groups};
            if (leaf.is("group")) {
                Record own = reading_.rest(element, {"id", "type", "layers", "x", "y", "offsetx", "offsety", "opacity",
                                                     "tintcolor", "visible", "locked"});
                for (const Property& property : propertiesOf(element))
                    own.append("properties", property.whole);
                leaf.groups.push_back(own.take());
                flatten(leaf);
            } else if (leaf.is("tilelayer") || leaf.is("objectgroup") || leaf.is("imagelayer")) {
                leaves_.push_back(std::move(leaf));
            } else {
                element["type"].refuse(tr("expected %1, found %2")
                                           .arg(tr("one of %1").arg("tilelayer, objectgroup, imagelayer, group"))
                                           .arg(element["type"].node().describe()));
            }
        }
    }

    /// With the area, in their cells, of the layer or of each of its chunks.
    static void forEachPart(const Leaf& leaf, const std::function<void(const Element&, const IRect&)>& visit) {
        for (const Element& chunk : leaf.element.items("chunks"))
            visit(chunk, areaOf(chunk, true));
        if (leaf.is("tilelayer") && leaf.element.has("data"))
            visit(leaf.element, areaOf(leaf.element, false));
    }

    /// With each cell that is not empty, as Tiled counts it.
    template <class Visit>
    static void forEachTile(const Leaf& leaf, Visit visit) {
        forEachPart(leaf, [&](const Element& holder, const IRect& area) {
            const Gids tiles =
                readTiles(holder, leaf.element.text("compression"), toIndex(area.size().x * area.size().y));
            const Gid* next = tiles.data();
            area.forEach([&](IVec2 cell) {
                if (const Gid gid = *next++; gid != 0)
                    visit(cell, gid);
            });
        });
    }

    /// Decides the level's size, and which of their cells is our first.
    void frame() {
        const bool infinite = map_.flag("infinite");
        const IRect declared = infinite ? IRect{}
                                        : placement_.cellsOf({IVec2(0),
                                                              {map_.size("width", 1, 2 * Grid::maxSide),
                                                               map_.size("height", 1, 2 * Grid::maxSide)}});
        const bool repeats = std::ranges::any_of(
            leaves_, [](const Leaf& leaf) { return leaf.element.flag("repeatx") || leaf.element.flag("repeaty"); });
        IRect cells = declared;
        std::int64_t total = 0;
        for (const Leaf& leaf : leaves_) {
            forEachPart(leaf, [&](const Element& holder, const IRect& area) {
                if ((total += std::int64_t{area.size().x} * area.size().y) > mostCells)
                    holder.refuse(tr("the layers have more than %1 cells in all").arg(mostCells));
                cells = !infinite || repeats ? cells.united(placement_.cellsOf(area)) : cells;
            });
        }
        for (const Leaf& leaf : infinite ? std::span(leaves_) : std::span<Leaf>())
            forEachTile(leaf, [&](IVec2 cell, Gid /*gid*/) {
                cells = cells.united(IRect::at(placement_.cellOf(cell), IVec2(1)));
            });
        cells = origin_ ? declared : cells.united(objects_.cellsStoodOn());
        cells = cells.empty() ? IRect{IVec2(0), IVec2(theirChunk)} : cells;
        if (std::max(cells.size().x, cells.size().y) > Grid::maxSide)
            map_.refuse(tr("on our grid the map takes %1 × %2 cells; the limit is %3 a side")
                            .arg(cells.size().x)
                            .arg(cells.size().y)
                            .arg(Grid::maxSide));
        placement_.startAt(cells.min);
        level_.width = cells.size().x;
        level_.height = cells.size().y;
        if (placement_.staggered())
            reading_.converted(tr("The staggered map is now on an isometric grid."));
        else if (cells != declared)
            reading_.converted(tr("Tiled's cell %1, %2 is now cell 0, 0.").arg(cells.min.x).arg(cells.min.y));
    }

    void add(const Leaf& leaf) {
        const Element& element = leaf.element;
        if (const std::optional<int> step = origin_ ? wholeTagOf(element, "ground", maxElevation + 1) : std::nullopt) {
            addStep(leaf, *step);
            return;
        }
        if (origin_ && tagOf(element, "generated").as<std::string>()) {
            noticeChanges(leaf);
            return;
        }
        const bool exported = origin_ && numberOf(tagOf(element, "as")) == element.whole("id");
        const Node tagged = exported ? tagOf(element, "layer") : Node{};
        const Id id{tagged.as<std::string>() ? *tagged.as<std::string>()
                    : origin_                ? "tiled-" + std::to_string(element.whole("id"))
                                             : "layer-" + std::to_string(level_.layers.size() + 1)};
        if (exported && (id.empty() || level_.layers.find(id))) {
            compareWithFirstPart(leaf, id);
        } else if (!level_.layers.find(id)) {
            if (level_.layers.size() == Layer::most)
                element.refuse(tr("this list has %1 items; the limit is %2").arg(leaves_.size()).arg(Layer::most));
            Layer& layer = level_.layers.append(settingsOf(leaf, id, exported));
            firstParts_[id] = &leaf;
            if (origin_ && !exported)
                added_.push_back(layer.id);
        }
        if (Layer* layer = level_.layers.edit(id); layer && leaf.is("tilelayer"))
            fill(leaf, *layer);
        objects_.read(element, id);
    }

    [[nodiscard]] int liftOf(const Leaf& leaf) const {
        return wholeTagOf(leaf.element, "step", 2 * maxElevation + 1).value_or(0) * level_.look.elevationStep;
    }

    /// An export spreads a layer over several, of which the first gives its settings. The ground has hardly any.
    void compareWithFirstPart(const Leaf& leaf, const Id& id) {
        const auto settingsOf = [&](const Leaf& part) {
            const IVec2 shift = part.is("objectgroup") ? shiftOf(*origin_) : IVec2(0);
            return std::tuple(part.visible, part.opacity, part.tint,
                              roundToInt(part.offset) + IVec2(0, liftOf(part)) - shift);
        };
        const Leaf* first = id.empty() ? nullptr : firstParts_.at(id);
        const bool alike =
            !first ? settingsOf(leaf) == std::tuple(origin_->groundVisible, 1.0, Vec3(1), IVec2(0)) &&
                         ownProperties(leaf) == 0
                   : first->is("imagelayer") || leaf.is("imagelayer") ||
                         (settingsOf(leaf) == settingsOf(*first) && ownProperties(leaf) == ownProperties(*first) &&
                          leaf.element.text("name") == first->element.text("name"));
        if (!alike)
            leaveSettings(leaf);
    }

    void leaveSettings(const Leaf& leaf) {
        reading_.caveat(tr("The layer \"%1\" is only a part of the ground or of a layer, so its own opacity, tint, "
                           "offset, visibility and properties are not taken over.")
                            .arg(leaf.element.text("name")));
    }

    Layer settingsOf(const Leaf& leaf, const Id& id, bool exported) {
        const Element& element = leaf.element;
        Layer layer{id, element.text("name"), leaf.visible};
        layer.locked = leaf.locked;
        // On the floor, "solid" means that its tiles' collision shapes count.
        const auto floor =
            std::ranges::find_if(leaves_, [](const Leaf& any) { return any.visible && any.is("tilelayer"); });
        layer.collision = leaf.is("tilelayer") && &leaf != std::to_address(floor) && blocksThePlayer(element);
        layer.opacity = std::floor(leaf.opacity * 1e4 + 0.5) / 1e4;
        const glm::ivec3 tint(leaf.tint * 255.0 + 0.5);
        layer.tint = Colour::rgb(static_cast<std::uint32_t>(tint.x << 16 | tint.y << 8 | tint.z));
        // What is over the player is also over the layers that are not, so only the last ones can be.
        const bool over = std::all_of(&leaf, std::as_const(leaves_).data() + leaves_.size(), [](const Leaf& later) {
            return liesOverThePlayer(later.element.text("name")) || !later.visible;
        });
        layer.order = over && leaf.visible ? LayerOrder::Foreground : LayerOrder::InOrder;
        const int lift = exported ? liftOf(leaf) : 0;
        Record kept = reading_.rest(
            element,
            {"id",      "type",     "name",        "visible", "locked",    "opacity", "tintcolor",        "offsetx",
             "offsety", "x",        "y",           "width",   "height",    "startx",  "starty",           "data",
             "chunks",  "encoding", "compression", "objects", "draworder", "image",   "transparentcolor", "repeatx",
             "repeaty"});
        if (leaf.is("imagelayer")) {
            const std::optional<Colour> key = element.colour("transparentcolor");
            const IVec2 at = roundToInt(placement_.pictureCorner() + leaf.offset + element.point("x", "y"));
            layer.image = {reading_.image(element), glm::clamp(at, -10'000'000, 10'000'000), element.flag("repeatx"),
                           element.flag("repeaty"), key.has_value()};
            layer.image.keyColour = key ? Colour{key->red, key->green, key->blue} : layer.image.keyColour;
        } else {
            layer.offset = roundToInt(leaf.offset) + IVec2(0, lift);
            if (std::max(std::abs(layer.offset.x), std::abs(layer.offset.y)) > Layer::farthestOffset / 4)
                element.refuse(tr("this layer is moved by more than %1 pixels").arg(Layer::farthestOffset / 4));
        }
        if (leaf.is("objectgroup"))
            kept.flag("objects", true);
        kept.list("groups", leaf.groups);
        layer.values =
            readValues(propertiesOf(element), folderOf(map_), objects_.references(), level_.layerFields, kept);
        layer.tiled = reading_.keep(kept);
        return layer;
    }

    void fill(const Leaf& leaf, Layer& layer) {
        IRect used;
        std::set<const ReadTileset*> tilesets;
        Gid last = 0;
        TileNumber number = 0;
        const bool roundsOff = !origin_ && placement_.cellSize() % 2 != IVec2(0);
        forEachTile(leaf, [&](IVec2 cell, Gid gid) {
            if (std::exchange(last, gid) != gid)
                number = gids_.numberOf(gid, leaf.element);
            if (const IVec2 ours = placement_.cellOf(cell); level_.cells().contains(ours))
                layer.tiles.set(ours, number);
            if (!roundsOff || number == 0)
                return;
            used = used.united(IRect::at(IVec2(floorDiv(cell.x, theirChunk), floorDiv(cell.y, theirChunk)) * theirChunk,
                                         IVec2(theirChunk)));
            tilesets.insert(gids_.tileOf(gid, leaf.element).from);
        });
        if (tilesets.empty())
            return;
        int side = 0;
        IVec2 offset(0);
        for (const ReadTileset* read : tilesets) {
            side = std::max({side, read->tileset.tileSize.x, read->tileset.tileSize.y});
            offset = glm::max(offset, read->offset);
        }
        const auto [even, odd] = placement_.rounding(used, offset + IVec2(side - placement_.cellSize().x, 0));
        layer.offset += even;
        layer.oddRowShift = odd - even;
    }

    /// One step of an exported ground. The highest tile of a cell is its top.
    void addStep(const Leaf& leaf, int step) {
        const bool described = descriptionOf(*origin_, step) != nullptr;
        // A copy that has been moved up by whole steps adds to the height.
        const double lift = -leaf.offset.y / level_.look.elevationStep;
        const bool onAStep = leaf.offset.x == 0 && lift == std::floor(lift) && lift >= 0 && lift <= maxElevation + 1;
        step = onAStep ? static_cast<int>(lift) : step;
        if (!onAStep || leaf.opacity != 1 || leaf.tint != Vec3(1) ||
            (!steps_.empty() && leaf.visible != level_.groundVisible) || (!described && ownProperties(leaf) > 0))
            leaveSettings(leaf);
        if (steps_.empty()) {
            level_.groundVisible = leaf.visible;
            level_.groundLocked = leaf.locked;
        }
        Grid& tiles = steps_[step];
        forEachTile(leaf, [&](IVec2 cell, Gid gid) {
            const GidTable::Tile tile = gids_.tileOf(gid, leaf.element);
            if (!level_.cells().contains(cell) ||
                (tile.from->generated && (!tile.note || !wholeTagOf(*tile.note, "tile", maxTileNumber))))
                return;
            const auto shape =
                static_cast<Grid::Value>(tile.note ? wholeTagOf(*tile.note, "shape", Slope::lastCode).value_or(0) : 0);
            // A ramp is exported with the step that it leads up to.
            const int elevation = std::clamp(step - (shape != 0 ? 1 : 0), 0, maxElevation);
            tiles.set(cell, gids_.numberOf(gid, leaf.element));
            if (elevation < level_.elevation.at(cell))
                return;
            level_.elevation.set(cell, static_cast<Grid::Value>(elevation));
            level_.ground.set(cell, tiles.at(cell));
            level_.shapes.set(cell, shape);
        });
    }

    void finishGround() {
        // What was painted on a new layer in Tiled was put where it is seen, and must not be lifted again.
        for (const Id& id : steps_.size() > 1 ? std::span(added_) : std::span<Id>()) {
            Layer& layer = *level_.layers.edit(id);
            layer.followsGround = false;
            layer.height = std::clamp(-layer.offset.y / level_.look.elevationStep, 0, maxElevation);
            layer.offset.y += layer.height * level_.look.elevationStep;
        }
        std::map<std::vector<TileNumber>, Grid::Value> known;
        std::vector<TileNumber> column;
        (steps_.size() > 1 ? level_.cells() : IRect{}).forEach([&](IVec2 cell) {
            column.clear();
            for (auto step = std::make_reverse_iterator(steps_.upper_bound(level_.elevation.at(cell)));
                 step != steps_.rend() && step->second.at(cell) != 0; ++step)
                column.push_back(step->second.at(cell));
            level_.sides.set(cell, materialOf(level_, column, known));
        });
    }

    void noticeChanges(const Leaf& leaf) {
        std::int64_t count = 0;
        forEachTile(leaf, [&](IVec2 /*cell*/, Gid /*gid*/) { ++count; });
        if (std::to_string(count) != *tagOf(leaf.element, "generated").as<std::string>())
            reading_.caveat(tr("The layer \"%1\" is made from the ground, so what was changed on it is not taken over.")
                                .arg(leaf.element.text("name")));
    }

    Reading& reading_;
    const Element& map_;
    const IsoLevel* origin_;
    Placement placement_;
    IsoLevel level_;
    GidTable gids_;
    ObjectReader objects_;
    std::vector<Leaf> leaves_;
    std::map<int, Grid> steps_;
    std::map<Id, const Leaf*> firstParts_;
    /// The layers that an export has gained in Tiled.
    std::vector<Id> added_;
};

} // namespace

IsoLevel readLayers(Reading& reading, const Element& map) {
    return MapReader(reading, map, nullptr).run();
}

IsoLevel readExport(Reading& reading, const Element& map, const IsoLevel& origin) {
    return MapReader(reading, map, &origin).run();
}

Grid::Value materialOf(IsoLevel& level, std::vector<TileNumber>& steps,
                       std::map<std::vector<TileNumber>, Grid::Value>& known) {
    while (steps.size() > 1 && steps.back() == steps[steps.size() - 2])
        steps.pop_back();
    if (steps.size() < 2)
        return 0;
    const auto [entry, isNew] = known.try_emplace(steps);
    if (isNew) {
        SideMaterial material;
        for (const TileNumber tile : steps)
            material.tiles.append(tile);
        entry->second = numberFor(level, material);
    }
    return entry->second;
}

} // namespace triptych::iso::tiled

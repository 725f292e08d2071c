#include "runtime/modes/iso/clip.h"

#include "runtime/modes/iso/edits.h"
#include "runtime/modes/iso/painting.h"
#include "runtime/modes/iso/transform.h"

namespace triptych::iso {
namespace {

bool carries(const IsoLevel& level, const Part& part, int layer) {
    return (part.layer == groundLayer || part.layer == layer) && !level.locked(layer);
}

bool takes(const IsoLevel& level, const Part& part, const Object& object) {
    const int layer = object.layer.empty() ? groundLayer : level.layers.indexOf(object.layer);
    return part.objects.contains(object.id)
               ? !level.locked(layer)
               : part.cells.contains(floorToInt(object.position)) && carries(level, part, layer);
}

Region nonEmpty(IVec2 size, std::initializer_list<const Grid*> grids) {
    std::vector<Grid::Value> row(toIndex(size.x));
    return Region::where(size, [&](int y, std::span<std::uint8_t> flags) {
        std::ranges::fill(flags, 0);
        for (const Grid* grid : grids) {
            grid->copyRow(y, row);
            for (std::size_t x = 0; x < row.size(); ++x)
                flags[x] = row[x] != 0 ? 1 : flags[x];
        }
    });
}

/// Fills `cells` of one grid from another, whose first cell lies at `origin`.
template <class Convert>
void copyCells(const Region& cells, const Grid& from, IVec2 origin, Grid& to, Convert convert) {
    std::vector<Grid::Value> row;
    for (const Region::Run& run : cells.runs()) {
        row.resize(toIndex(run.end - run.begin));
        from.copyRow(run.y - origin.y, row, run.begin - origin.x);
        std::ranges::transform(row, row.begin(), convert);
        to.setRow(run.y, row, run.begin);
    }
}

/// Finds, or adds, the level's counterpart of each thing that a clip uses.
class Paster {
public:
    Paster(IsoLevel& level, const IsoLevel& clip, IVec2 at, int layer)
        : level_(level), clip_(clip), at_(at), numbers_(level), tiles_(maxTileNumber + 1) {
        const bool alone = clip.layers.size() == 1 && clip.ground.untouched() && clip.elevation.untouched();
        onto_ = alone ? layer : groundLayer;
    }

    Part run() {
        Part pasted{{}, onto_};
        const Region map(level_.cells());
        if (!level_.groundLocked) {
            pasted.cells = nonEmpty(clip_.gridSize(), {&clip_.ground, &clip_.elevation, &clip_.shapes})
                               .moved(at_)
                               .intersected(map);
            copyCells(pasted.cells, clip_.elevation, at_, level_.elevation, std::identity());
            copyCells(pasted.cells, clip_.shapes, at_, level_.shapes, std::identity());
            copyCells(pasted.cells, clip_.ground, at_, level_.ground, [&](TileNumber number) { return tile(number); });
            copyCells(pasted.cells, clip_.sides, at_, level_.sides,
                      [&](Grid::Value number) { return material(number); });
        }
        for (const Layer& source : clip_.layers) {
            const Region cells = source.tiles.untouched()
                                     ? Region()
                                     : nonEmpty(clip_.gridSize(), {&source.tiles}).moved(at_).intersected(map);
            if (const int target = cells.empty() ? groundLayer : layerFor(source.id);
                target != groundLayer && !level_.locked(target)) {
                copyCells(cells, source.tiles, at_, level_.layers.edit(target).tiles,
                          [&](TileNumber number) { return tile(number); });
                pasted.cells = pasted.cells.united(cells);
            }
        }
        pasted.objects = pasteObjects();
        return pasted;
    }

private:
    /// Two levels may give one id to different things, and different ids to the same thing.
    template <class Item, class Same>
    static Id counterpart(List<Item>& list, Item item, Same same) {
        if (const Item* known = list.find(item.id); known && same(*known))
            return known->id;
        if (const int index = list.indexWhere(same); index >= 0)
            return list[index].id;
        if (list.find(item.id))
            item.id = Id::fresh();
        return list.append(std::move(item)).id;
    }

    Id tileset(const Id& id) {
        const Tileset* source = clip_.tilesets.find(id);
        if (!source)
            return id;
        return counterpart(level_.tilesets, *source, [&](const Tileset& other) {
            return other.image == source->image && other.tileRect(IVec2(1)) == source->tileRect(IVec2(1)) &&
                   (!other.collection() || other.id == id);
        });
    }

    Id type(const Id& id) {
        const auto [entry, isNew] = types_.try_emplace(id, id);
        if (const ObjectType* source = isNew ? clip_.objectTypes.find(id) : nullptr) {
            ObjectType copy = *source;
            copy.tileset = tileset(copy.tileset);
            entry->second = counterpart(level_.objectTypes, copy, [&](const ObjectType& other) {
                return other.id == id || (other.name == copy.name && other.role == copy.role &&
                                          other.tileset == copy.tileset && other.place == copy.place);
            });
        }
        return entry->second;
    }

    int layerFor(const Id& id) {
        const Layer* source = clip_.layers.find(id);
        if (!source || onto_ != groundLayer)
            return source ? onto_ : groundLayer;
        Layer bare = *source;
        bare.tiles = {};
        const auto same = [&](const Layer& other) {
            return other.id == id || (other.name == bare.name && other.followsGround == bare.followsGround &&
                                      (bare.followsGround || other.height == bare.height));
        };
        if (level_.layers.size() >= Layer::most && level_.layers.indexWhere(same) < 0)
            return level_.layers.size() - 1;
        return level_.layers.indexOf(counterpart(level_.layers, bare, same));
    }

    TileNumber tile(TileNumber number) {
        if (tiles_[number] == 0 && number > 0 && number <= clip_.tiles.size()) {
            TileRef reference = clip_.tiles[number - 1];
            reference.tileset = tileset(reference.tileset);
            tiles_[number] = numbers_.of(reference);
        }
        return tiles_[number];
    }

    Grid::Value material(Grid::Value number) {
        if (number == 0 || number > clip_.sideMaterials.size())
            return 0;
        const auto [entry, isNew] = materials_.try_emplace(number);
        if (isNew) {
            SideMaterial copy = clip_.sideMaterials[number - 1];
            copy.tiles.editEach([&](int& step) { step = tile(static_cast<TileNumber>(step)); });
            entry->second = numberFor(level_, copy);
        }
        return entry->second;
    }

    std::set<Id> pasteObjects() {
        std::set<Id> pasted;
        if (clip_.objects.empty())
            return pasted;
        std::set<Id> taken;
        for (const Object& object : level_.objects)
            taken.insert(object.id);
        std::map<Id, Id> renamed;
        for (const Object& object : clip_.objects)
            if (taken.contains(object.id))
                renamed.emplace(object.id, Id::fresh());
        const auto follow = [&](const Id& id) { return renamed.contains(id) ? renamed.at(id) : id; };
        const World before(level_.clone());
        for (Object object : clip_.objects) {
            object.id = follow(object.id);
            object.type = type(object.type);
            object.links.editEach([&](Id& link) { link = follow(link); });
            shiftObject(level_, object, Vec2(at_));
            const ObjectType* kind = level_.objectTypes.find(object.type);
            if (kind)
                changeReferences(kind->customFields, object.values, follow);
            const int layer = object.layer.empty() ? groundLayer : layerFor(object.layer);
            object.layer = level_.layerId(layer);
            const bool secondStart = kind && kind->role == Role::Start && !before.withRole(Role::Start).empty();
            if (!secondStart && !level_.locked(layer) && Rect::of(level_.cells()).contains(object.position))
                pasted.insert(level_.objects.append(std::move(object)).id);
        }
        pruneLinks(level_);
        return pasted;
    }

    IsoLevel& level_;
    const IsoLevel& clip_;
    IVec2 at_;
    int onto_ = groundLayer;
    TileNumbers numbers_;
    std::vector<TileNumber> tiles_;
    std::map<Grid::Value, Grid::Value> materials_;
    std::map<Id, Id> types_;
};

} // namespace

Clip copyOf(const IsoLevel& level, const Part& part) {
    Clip clip{level};
    IsoLevel& content = clip.content;
    content.objects.removeIf([&](const Object& object) { return !takes(level, part, object); });
    IRect box = part.cells.bounds();
    for (const Object& object : content.objects) {
        const ObjectType* type = level.objectTypes.find(object.type);
        box = box.united(IRect::at(floorToInt(object.position), IVec2(1)))
                  .united(type ? object.cells(*type).intersected(level.cells()) : IRect{});
    }
    clip.origin = box.min;
    content.width = std::clamp(box.size().x, 1, Grid::maxSide);
    content.height = std::clamp(box.size().y, 1, Grid::maxSide);
    content.objects.editEach([&](Object& object) { shiftObject(level, object, -Vec2(box.min)); });
    const auto cutOut = [&](Grid& grid, int layer) {
        const Grid whole = std::exchange(grid, {});
        if (carries(level, part, layer) && !whole.untouched())
            copyCells(part.cells.moved(-box.min), whole, -box.min, grid, std::identity());
    };
    for (Grid* grid : {&content.elevation, &content.ground, &content.shapes, &content.sides})
        cutOut(*grid, groundLayer);
    for (int layer = 0; layer < level.layers.size(); ++layer)
        cutOut(content.layers.edit(layer).tiles, layer);
    content.layers.removeIf([&](const Layer& layer) {
        return layer.tiles.untouched() &&
               content.objects.indexWhere([&](const Object& object) { return object.layer == layer.id; }) < 0;
    });
    return clip;
}

void lift(IsoLevel& level, const Part& part) {
    const IsoLevel before = level;
    level.objects.removeIf([&](const Object& object) { return takes(before, part, object); });
    for (int layer = groundLayer; layer < level.layers.size(); ++layer)
        if (carries(level, part, layer) && !part.cells.empty())
            erase(level, layer, part.cells);
}

Part paste(IsoLevel& level, const IsoLevel& clip, IVec2 at, int layer) {
    return Paster(level, clip, at, layer).run();
}

} // namespace triptych::iso

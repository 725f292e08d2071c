#include "runtime/modes/iso/picture/scene.h"

#include "runtime/gl/qt_types.h"
#include "runtime/modes/iso/picture/columns.h"

namespace triptych::iso {
namespace {

int highestTileNumber(const IsoLevel& level) {
    int highest = level.ground.maximum(level.cells());
    for (const Layer& layer : level.layers)
        highest = std::max<int>(highest, layer.tiles.maximum(level.cells()));
    for (const SideMaterial& material : level.sideMaterials)
        for (const int number : material.tiles)
            highest = std::max(highest, number);
    return highest;
}

int highestMaterialNumber(const IsoLevel& level) {
    return level.sides.maximum(level.cells());
}

/// True if one level's table only adds to the other's, and the other uses none of the added numbers.
template <class T>
bool sameMeanings(const IsoLevel& a, const IsoLevel& b, List<T> IsoLevel::* table,
                  int (*highestUsed)(const IsoLevel&)) {
    if ((a.*table).size() == (b.*table).size())
        return a.*table == b.*table;
    const auto& [fewer, more] = (a.*table).size() < (b.*table).size() ? std::tie(a, b) : std::tie(b, a);
    return std::equal((fewer.*table).begin(), (fewer.*table).end(), (more.*table).begin()) &&
           highestUsed(fewer) <= (fewer.*table).size();
}

/// True if cells and objects that are stored alike also look alike.
bool sameSetting(const IsoLevel& a, const IsoLevel& b) {
    const auto sameLayer = [](const Layer& x, const Layer& y) {
        return x.id == y.id && x.visible == y.visible && x.followsGround == y.followsGround && x.height == y.height &&
               x.opacity == y.opacity && x.offset == y.offset && x.order == y.order && x.tint == y.tint &&
               x.image == y.image && x.oddRowShift == y.oddRowShift;
    };
    return a.gridSize() == b.gridSize() && a.look == b.look && a.water == b.water &&
           a.groundVisible == b.groundVisible && a.tilesets == b.tilesets && a.objectTypes == b.objectTypes &&
           sameMeanings(a, b, &IsoLevel::tiles, highestTileNumber) &&
           sameMeanings(a, b, &IsoLevel::sideMaterials, highestMaterialNumber) &&
           std::equal(a.layers.begin(), a.layers.end(), b.layers.begin(), b.layers.end(), sameLayer);
}

Piece standingPiece(const Sprite& sprite, const Projection& projection, const Actor& at, int lod) {
    const int row = roundToInt(projection.toPicture(at.position).y);
    const IVec2 anchor = roundToInt(projection.toPicture(at.position, at.shownZ) / static_cast<double>(1 << lod));
    return {&sprite, anchor, roundToInt(at.z * projection.step * depthPerPixel),
            // After its own cell's decals, whose row is that of the cell's top corner.
            row, at.kind, groundLayer, floorToInt(at.position), nullptr, at.opacity};
}

} // namespace

Scene::Scene(LevelPtr snapshot, const Scene* previous)
    : world_(std::move(snapshot), previous ? &previous->world_ : nullptr) {
    art_ = previous && Art::shared(level(), previous->level()) ? previous->art_ : std::make_shared<const Art>(level());
    const auto include = [&](const IRect& cells) {
        highestGround_ = std::max<int>(highestGround_, level().elevation.maximum(cells));
    };
    if (previous && previous->level().gridSize() == level().gridSize()) {
        highestGround_ = previous->highestGround_;
        Grid::forEachDifference(previous->level().elevation, level().elevation, include);
    } else {
        include(level().cells());
    }
    int stacked = highestGround_ + 1;
    for (const Layer& layer : level().layers) {
        ceiling_ = std::max(ceiling_, layer.followsGround ? ++stacked : layer.height);
        offsets_ = {glm::min(offsets_.min, layer.offset), glm::max(offsets_.max, layer.offset)};
        const QImage* image = layer.visible ? art_->image(layer.image) : nullptr;
        hasPasses_ = hasPasses_ || image || layer.order != LayerOrder::Depth;
        if (image)
            imageArea_ = imageArea_.united(IRect::at(layer.image.at + layer.offset, fromQt(image->size())));
    }
    // As in Tiled, a repeated image fills as much as the map would if it were moved along with any layer or image.
    const auto repeats = [](const Layer& layer) {
        return layer.visible && (layer.image.repeatX || layer.image.repeatY);
    };
    if (const IRect flat = projection().around(level().cells()).enclosing();
        !imageArea_.empty() && level().layers.indexWhere(repeats) >= 0) {
        imageArea_ = imageArea_.united(withOffsets(flat));
        for (const Layer& layer : level().layers)
            if (art_->image(layer.image))
                imageArea_ = imageArea_.united(IRect::at(layer.image.at + layer.offset, flat.size()));
        imageArea_ = imageArea_.grown(level().look.cellWidth);
    }
    ceiling_ = std::max({ceiling_, stacked, level().water.level});
    sight_ = previous ? previous->sight_ : Sight{};
}

int Scene::highestSurface() const {
    int highest = highestGround_;
    for (const Layer& layer : level().layers)
        highest = std::max(highest, layer.followsGround ? 0 : layer.height);
    return highest;
}

Scene Scene::withSight(const Sight& sight) const {
    Scene seen = *this;
    seen.sight_ = sight;
    return seen;
}

void applyLayer(Piece& piece, const Layer& layer, int lod) {
    piece.opacity = static_cast<std::uint8_t>(roundToInt(255 * layer.opacity));
    piece.tint = toQt(layer.tint).rgb();
    constexpr std::array passes{Piece::Pass::Depth, Piece::Pass::Background, Piece::Pass::InOrder,
                                Piece::Pass::Foreground};
    piece.pass = passes[static_cast<std::size_t>(layer.order)];
    piece.behindHills = layer.followsGround;
    if (layer.offset == IVec2(0))
        return;
    // What is moved up is taken to be higher, and what is moved at all lies over the ground that it has come onto.
    piece.anchor += layer.offset >> lod;
    piece.depth += 1 + std::max(0, -layer.offset.y) * depthPerPixel;
}

bool Scene::shows(const Placed& placed) const {
    return placed.object->visible && level().visible(placed.layer) &&
           (sight_.cut >= ceiling_ || world_.heightOf(placed) < sight_.cut + 1);
}

Piece Scene::pieceOf(const Placed& placed, int lod, const Staging& staging) const {
    static const Sprite nothing;
    const Object& object = *placed.object;
    const bool moves = staging.game && placed.role() == Role::Patrol;
    const Art::Aspect aspect{object.crosswise(), object.seenFromBehind(), staging.game && staging.game->active(placed),
                             staging.milliseconds, staging.game != nullptr};
    const SpriteLevels* sprite = moves ? nullptr : art_->object(placed.type, aspect);
    const double z = world_.heightOf(placed);
    Piece piece = standingPiece(sprite ? sprite->at(lod) : nothing, projection(),
                                {nullptr, object.position, z, z, Piece::Kind::Object}, lod);
    piece.layer = placed.layer;
    piece.object = &placed;
    piece.animated = (staging.game && placed.type && placed.type->frames > 1) || art_->animated(placed.type);
    if (placed.layer != groundLayer)
        applyLayer(piece, level().layers[placed.layer], lod);
    return piece;
}

Piece Scene::pieceOf(const Actor& actor, int lod) const {
    return standingPiece(actor.sprite->at(lod), projection(), actor, lod);
}

void Scene::objectsNear(const Rect& area, const std::function<void(const Placed&)>& visit) const {
    const Rect feet{area.min - Vec2(objectReach().max),
                    area.max - Vec2(objectReach().min) + Vec2(0, ceiling_ * projection().step)};
    world_.index().forEachIn(projection().cellsUnder(feet), [&](const Placed& placed) {
        if (feet.contains(projection().toPicture(placed.object->position)))
            visit(placed);
    });
}

std::vector<Piece> Scene::gather(const IRect& area, int lod, const Staging& staging) const {
    std::vector<Piece> pieces;
    gatherColumns(*this, area, lod, staging, pieces);
    const auto tiles = static_cast<std::ptrdiff_t>(pieces.size());
    const auto add = [&](const Piece& piece) {
        if (piece.rect().intersects(area))
            pieces.push_back(piece);
    };
    if (lod < SpriteLevels::count && objectReach().size().y >> lod > 0) {
        objectsNear(Rect::of({(area.min - 2) * (1 << lod), (area.max + 2) * (1 << lod)}), [&](const Placed& placed) {
            if (shows(placed))
                add(pieceOf(placed, lod, staging));
        });
        for (const Actor& actor : staging.actors)
            add(pieceOf(actor, lod));
    }
    const auto fartherBack = [](const Piece& a, const Piece& b) { return a.row < b.row; };
    std::stable_sort(pieces.begin() + tiles, pieces.end(), fartherBack);
    std::inplace_merge(pieces.begin(), pieces.begin() + tiles, pieces.end(), fartherBack);
    const bool groundInOrder = level().look.groundInOrder && lod == 0;
    if (!hasPasses_ && !groundInOrder)
        return pieces;
    gatherImages(area, lod, pieces);
    for (Piece& piece : pieces) {
        if (piece.kind != Piece::Kind::Tile || piece.layer != groundLayer)
            continue;
        const bool floor = groundInOrder || (piece.depth == 0 && piece.plain && level().elevation.at(piece.cell) == 0 &&
                                             level().look.baseSteps == 0);
        piece.pass = floor ? Piece::Pass::Floor : Piece::Pass::Ground;
        if (floor && lod == 0 && piece.plain)
            piece.sprite = &piece.plain->at(staging.milliseconds).top().unpadded();
    }
    // A layer in order shows its image, its tiles, and then its objects as they are listed.
    std::ranges::stable_sort(pieces, {}, [&](const Piece& piece) {
        const int stepDepth = piece.depth + int{piece.sloped} * projection().step * depthPerPixel;
        const int within = piece.pass == Piece::Pass::Floor   ? stepDepth
                           : piece.object                     ? world_.index().numberOf(*piece.object)
                           : piece.kind == Piece::Kind::Image ? -2
                                                              : -1;
        return piece.pass == Piece::Pass::Depth ? std::tuple(piece.pass, 0, 0)
                                                : std::tuple(piece.pass, piece.layer, within);
    });
    return pieces;
}

void Scene::gatherImages(const IRect& area, int lod, std::vector<Piece>& pieces) const {
    const IRect seen = IRect{area.min * (1 << lod), area.max * (1 << lod)}.intersected(imageArea_);
    for (int index = 0; index < level().layers.size() && !seen.empty() && lod < SpriteLevels::count; ++index) {
        const Layer& layer = level().layers[index];
        if (!layer.visible || !art_->image(layer.image))
            continue;
        const IVec2 size = art_->size(layer.image);
        const IVec2 repeats(layer.image.repeatX, layer.image.repeatY);
        const auto copyAt = [&](IVec2 point) {
            return repeats * floorToInt(Vec2(point - layer.image.at - layer.offset) / Vec2(size));
        };
        IRect{copyAt(seen.min), copyAt(seen.max - 1) + 1}.forEach([&](IVec2 copy) {
            Piece piece{&art_->sprite(layer.image).at(lod),
                        (layer.image.at + copy * size) >> lod,
                        0,
                        0,
                        Piece::Kind::Image,
                        index};
            applyLayer(piece, layer, lod);
            piece.behindHills = false;
            piece.pass = piece.pass == Piece::Pass::Depth ? Piece::Pass::Background : piece.pass;
            pieces.push_back(piece);
        });
    }
}

IRect Scene::reachOf(const IRect& cells) const {
    const IRect flat = projection().around(cells).enclosing();
    const IRect art = tileReach().united(objectReach());
    return {flat.min + art.min - IVec2(0, ceiling_ * projection().step),
            flat.max + art.max + IVec2(0, level().look.baseSteps * projection().step)};
}

IRect Scene::bounds() const {
    const IRect flat = projection().around(level().cells()).enclosing();
    const IRect most = reachOf(level().cells());
    // Where hills are so high that much of a large map may stick out, looking at each piece would take too long.
    constexpr double mostCellsLookedAt = 500'000;
    const double rows = (flat.min.y - most.min.y) / projection().half.y;
    if (std::min(rows * rows / 2, 1.0 * level().width * level().height) > mostCellsLookedAt)
        return most.united(imageArea_);
    IRect all = flat.united(imageArea_);
    for (const IRect& margin : {IRect{most.min, {most.max.x, flat.min.y}}, IRect{{most.min.x, flat.max.y}, most.max},
                                IRect{most.min, {flat.min.x, most.max.y}}, IRect{{flat.max.x, most.min.y}, most.max}})
        for (const Piece& piece : gather(margin, 0))
            all = piece.kind == Piece::Kind::Decal || piece.kind == Piece::Kind::Image ? all : all.united(piece.rect());
    return all;
}

void Scene::forEachChange(const Scene& before, const std::function<void(const IRect&)>& visit) const {
    const IsoLevel& old = before.level();
    const auto cellsChanged = [&](const IRect& cells) {
        // A building rises and sinks with any cell under it.
        IRect all = cells;
        world_.index().forEachIn(cells.grown(ObjectType::widestFootprint / 2), [&](const Placed& placed) {
            all = placed.cells().intersects(cells) ? all.united(placed.cells()) : all;
        });
        visit(reachOf(all.grown(1)).united(before.reachOf(all)));
    };
    if (!sameSetting(old, level())) {
        visit(everywhere);
        return;
    }
    for (const auto grid : {&IsoLevel::elevation, &IsoLevel::ground, &IsoLevel::shapes, &IsoLevel::sides})
        Grid::forEachDifference(old.*grid, level().*grid, cellsChanged);
    for (int layer = 0; layer < old.layers.size(); ++layer)
        Grid::forEachDifference(old.layers[layer].tiles, level().layers[layer].tiles, cellsChanged);

    std::multimap<Id, const Object*> gone;
    const auto objectChanged = [&](const Object& object) {
        cellsChanged(IRect::at(floorToInt(object.position), IVec2(1)));
    };
    old.objects.forEachNotShared(level().objects, [&](const Object& object) { gone.emplace(object.id, &object); });
    level().objects.forEachNotShared(old.objects, [&](const Object& object) {
        if (const auto same = gone.find(object.id); same != gone.end() && *same->second == object)
            gone.erase(same);
        else
            objectChanged(object);
    });
    for (const auto& [id, object] : gone)
        objectChanged(*object);
}

} // namespace triptych::iso

#include "runtime/modes/iso/checks.h"
#include "runtime/modes/iso/edits.h"
#include "runtime/modes/iso/tile_shape.h"

namespace triptych::iso {
namespace {

/// So many of a tileset's tiles are enough to judge it by.
constexpr std::size_t mostMeasured = 48;

Fix editTileset(Text text, const Id& id, std::function<void(Tileset&)> change) {
    return fixWith<IsoLevel>(std::move(text), [id, change = std::move(change)](IsoLevel& level) {
        if (Tileset* tileset = level.tilesets.edit(id))
            change(*tileset);
    });
}

class ArtChecks {
public:
    ArtChecks(const IsoLevel& level, const ImageProbe& probe, Problems& problems)
        : level_(level), probe_(probe), problems_(problems) {}

    void run() {
        std::vector<bool> onGround(maxTileNumber + 1);
        std::vector<TileNumber> row(toIndex(level_.width));
        for (int y = 0; y < level_.height; ++y) {
            level_.ground.copyRow(y, row);
            for (std::size_t x = 0; x < row.size(); ++x)
                if (x == 0 || row[x] != row[x - 1])
                    onGround[row[x]] = true;
        }
        for (std::size_t number = 1; const TileRef& tile : level_.tiles)
            if (onGround[number++])
                ground_[tile.tileset].push_back(tile.place);
        for (const Object& object : level_.objects)
            placedTypes_.insert(object.type);
        for (int index = 0; index < level_.tilesets.size(); ++index) {
            const TraitTable table(level_.tilesets[index]);
            checkGround(table, itemPath("tilesets", index));
            for (int type = 0; type < level_.objectTypes.size(); ++type)
                checkFeet(table, level_.objectTypes[type], itemPath("objectTypes", type));
        }
    }

private:
    [[nodiscard]] std::optional<Shape> shapeOf(const TraitTable& table, IVec2 place) const {
        const Coverage image = probe_(table.imageOf(place));
        return measure(image, table.sourceOf(place, image.size));
    }

    void checkGround(const TraitTable& table, const std::string& where) {
        const Tileset& tileset = table.tileset();
        const std::vector<IVec2>& places = ground_[tileset.id];
        const IVec2 imageSize = places.empty() || tileset.collection() ? IVec2(0) : probe_(tileset.image).size;
        const auto outside =
            std::ranges::find_if(places, [&](IVec2 place) { return table.sourceOf(place, imageSize).rect.empty(); });
        if (imageSize != IVec2(0) && outside != places.end())
            problems_.push_back(
                {Severity::Error, where + ".tileSize",
                 tr("The map uses tile %1, %2 of %3, but its image of %4 × %5 px does not hold that tile.")
                     .arg(outside->x)
                     .arg(outside->y)
                     .arg(tileset.name)
                     .arg(imageSize.x)
                     .arg(imageSize.y),
                 Place{tileset.id}});
        std::vector<Shape> shapes;
        for (const IVec2 place : std::span(places).first(std::min(places.size(), mostMeasured)))
            if (const std::optional<Shape> shape = shapeOf(table, place))
                shapes.push_back(*shape);
        if (shapes.empty())
            return;
        const Look& look = level_.look;
        const int width = medianOf(shapes, [](const Shape& shape) { return (shape.covered.size().x + 1) / 2 * 2; });
        // Grass may hang over its cell, and the tips of a diamond may be left out.
        if (const double share = width * tileset.scale / look.cellWidth; share < 0.85 || share > 1.3) {
            const int meant =
                std::abs(tileset.tileSize.x - width) <= std::max(4, width / 10) ? tileset.tileSize.x : width;
            problems_.push_back({Severity::Warning, where + ".scale",
                                 tr("The tiles of %1 are %2 px wide, but a cell is %3 px.")
                                     .arg(tileset.name)
                                     .arg(roundToInt(meant * tileset.scale))
                                     .arg(look.cellWidth),
                                 Place{tileset.id},
                                 editTileset(tr("Scale them to the cells"), tileset.id,
                                             [scale = std::clamp(1.0 * look.cellWidth / meant, 0.05, 8.0)](
                                                 Tileset& edited) { edited.scale = scale; })});
            return;
        }
        if (const IVec2 off = anchorMiss(shapes, look, tileset.scale); off != IVec2(0))
            problems_.push_back({Severity::Warning, where + ".anchor",
                                 tr("The anchor of %1 is not on the middle of its tiles' tops, so they are drawn %2, "
                                    "%3 px from their cells.")
                                     .arg(tileset.name)
                                     .arg(off.x)
                                     .arg(off.y),
                                 Place{tileset.id},
                                 editTileset(tr("Move the anchor"), tileset.id,
                                             [anchor = glm::clamp(tileset.anchor + off, -largestTile, largestTile)](
                                                 Tileset& edited) { edited.anchor = anchor; })});
    }

    /// Depth goes by the feet, so a picture that is not anchored there sorts wrongly.
    void checkFeet(const TraitTable& table, const ObjectType& type, const std::string& where) {
        const Tileset& tileset = table.tileset();
        const std::optional<Shape> shape =
            type.tileset == tileset.id && !type.zone && !type.pose.own && placedTypes_.contains(type.id)
                ? shapeOf(table, type.place)
                : std::nullopt;
        if (!shape)
            return;
        const Vec2 half = Vec2(level_.look.cellWidth, level_.look.cellHeight) / (2 * tileset.scale);
        const IVec2 cells = type.cellsTaken();
        // A footprint's front corner is this far below its middle, and something round has its feet about there.
        const double front = cells == IVec2(0) ? 0 : (cells.x + cells.y) * half.y / 2;
        const double sunk = shape->covered.max.y - front;
        const int aside = (shape->covered.min.x + shape->covered.max.x) / 2;
        const bool floats = (type.solidRadius() > 0 || type.walled()) && sunk < -1.2 * half.y;
        if (!floats && sunk <= 1.2 * half.y && std::abs(aside) <= half.x * 0.75)
            return;
        const IVec2 shift = glm::clamp(table.at(type.place).shift +
                                           IVec2(aside, roundToInt(sunk - (cells == IVec2(0) ? half.y / 4 : 0))),
                                       -largestTile, largestTile);
        problems_.push_back(
            {Severity::Warning, where,
             tr("The anchor of %1 is not at its feet, so it stands in the wrong place and sorts wrongly.")
                 .arg(type.name),
             Place{type.id}, editTileset(tr("Anchor it at its feet"), tileset.id, [type, shift](Tileset& edited) {
                 for (const IVec2 first : {type.place, type.back, type.active})
                     for (int frame = 0; frame < (first == type.place ? type.frames : 1); ++frame)
                         if (const IVec2 place = first + IVec2(frame, 0);
                             IRect{IVec2(0), IVec2(mostTilesAcross + 1)}.contains(place))
                             editTraits(edited, place, [&](TileTraits& traits) { traits.shift = shift; });
             })});
    }

    const IsoLevel& level_;
    const ImageProbe& probe_;
    Problems& problems_;
    std::map<Id, std::vector<IVec2>> ground_;
    std::set<Id> placedTypes_;
};

} // namespace

void checkIsoArt(const IsoLevel& level, const ImageProbe& probe, Problems& problems) {
    ArtChecks(level, probe, problems).run();
}

} // namespace triptych::iso

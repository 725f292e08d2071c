#include "runtime/modes/iso/picture/picking.h"

namespace triptych::iso {
namespace {

/// Follows the line of sight down through one surface's box.
std::optional<Hit> hitSurface(const Projection& projection, Vec2 point, IVec2 cell, const Surface& surface,
                              double bottom) {
    const Vec2 fromMiddle = point - projection.toPicture(Vec2(cell) + 0.5);
    const double half = projection.halfHeightAt(fromMiddle.x);
    const double enters = (half - fromMiddle.y) / projection.step;
    const double leaves = (-half - fromMiddle.y) / projection.step;
    if (half < 0 || enters < bottom)
        return std::nullopt;
    const double top = surface.elevation;
    constexpr int samples = 64;
    for (int sample = surface.slope.flat() ? 0 : samples; sample >= 0; --sample) {
        const double z = std::clamp(top + static_cast<double>(sample) / samples, leaves, enters);
        const Vec2 position = projection.toMap(point, z);
        if (const double height = surface.heightAt(position - Vec2(cell)); z <= height)
            return Hit{cell, surface.layer, position, z, z == enters && z < height};
    }
    return std::nullopt;
}

std::optional<Hit> pickBoxes(const Scene& scene, Vec2 point) {
    const IsoLevel& level = scene.level();
    const Projection& projection = scene.projection();
    const int lowest = -std::max(1, level.look.baseSteps);
    const int across = floorToInt(point.x / projection.half.x);
    const int lastRow = floorToInt((point.y + scene.ceiling() * projection.step) / projection.half.y);
    const int firstRow = floorToInt((point.y + lowest * projection.step) / projection.half.y) - 1;
    std::optional<Hit> nearest;
    for (int row = std::min(lastRow, level.width + level.height); row >= std::max(0, firstRow) && !nearest; --row) {
        const int x = floorDiv(row + across + 1, 2);
        const IVec2 cell(x, row - x);
        if (!level.cells().contains(cell))
            continue;
        const auto consider = [&](const Surface& surface, double bottom) {
            const std::optional<Hit> hit = hitSurface(projection, point, cell, surface, bottom);
            if (hit && (!nearest || hit->z >= nearest->z))
                nearest = hit;
        };
        const bool hasBase = level.hasGround(cell);
        const int base = scene.world().facts(level.ground.at(cell)).block ? lowest : -level.look.baseSteps;
        const int cut = scene.sight().cut;
        consider(level.elevation.at(cell) > cut ? Surface{cut}
                                                : Surface{level.elevation.at(cell), {level.shapes.at(cell)}},
                 hasBase ? base : 0);
        int stacked = level.elevation.at(cell);
        for (const Layer& layer : level.layers) {
            if (!layer.followsGround || !scene.world().facts(layer.tiles.at(cell)).block)
                continue;
            if (++stacked; layer.visible && stacked <= cut)
                consider({stacked}, stacked - 1);
        }
        scene.world().surfacesAt(cell, [&](const Surface& surface) {
            if (level.aloft(surface.layer) && !surface.wall && level.visible(surface.layer) &&
                surface.elevation <= cut && scene.sight().picks(surface.layer))
                consider(surface, surface.underside);
        });
    }
    return nearest;
}

/// Blades of grass that lean over the cell behind must not take that cell's clicks, but a tower does.
bool towers(const Scene& scene, const Piece& tile) {
    const double half = scene.projection().half.y;
    const double slope = scene.level().shapes.at(tile.cell) == 0 ? 0 : scene.projection().step;
    return -tile.sprite->rect.min.y > half + std::max(half, slope) + 4;
}

std::optional<Hit> pickWithSprites(const Scene& scene, Vec2 point, bool objects) {
    std::optional<Hit> nearest = pickBoxes(scene, point);
    const IVec2 pixel = floorToInt(point);
    const double depthPerStep = scene.projection().step * depthPerPixel;
    for (const Piece& piece : scene.gather(IRect::at(pixel, IVec2(1)), 0)) {
        const IVec2 texel = pixel - piece.anchor;
        if (piece.kind == Piece::Kind::Decal || piece.kind == Piece::Kind::Image ||
            qAlpha(piece.sprite->colourAt(texel)) < 128)
            continue;
        const bool counts = piece.object ? objects : towers(scene, piece) && scene.sight().picks(piece.layer);
        const int relief = piece.sprite->relief[piece.sprite->indexOf(texel)];
        const double z = (piece.depth + relief) / depthPerStep;
        if (counts && relief > 0 && (!nearest || z >= nearest->z)) {
            const Vec2 position = piece.object ? piece.object->object->position : Vec2(piece.cell) + 0.5;
            nearest = Hit{piece.cell, piece.layer, position, z, false, piece.object};
        }
    }
    return nearest;
}

} // namespace

std::optional<Hit> pickTerrain(const Scene& scene, Vec2 point) {
    return pickWithSprites(scene, point, false);
}

std::optional<Hit> pick(const Scene& scene, Vec2 point) {
    return pickWithSprites(scene, point, true);
}

} // namespace triptych::iso

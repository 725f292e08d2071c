#include "tests/picture/ray.h"

namespace triptych::test {
namespace {

double columnTop(const iso::IsoLevel& level, IVec2 cell, Vec2 within) {
    const int shape = level.shapes.at(cell);
    if (shape == 0)
        return level.elevation.at(cell);
    const double uphill = std::array{1 - within.y, within.x, within.y, 1 - within.x}[toIndex((shape - 1) % 4)];
    return level.elevation.at(cell) + (shape > 4 ? std::ceil(uphill * 4) / 4 : uphill);
}

/// The nearest post that covers the point. Each is an upright plane through its feet.
Sighting nearestPost(const Swatches& swatches, Vec2 point, const RayOptions& options) {
    const iso::IsoLevel& level = swatches.level;
    Sighting nearest{.z = -iso::endless};
    const auto consider = [&](IVec2 cell, int postHue) {
        const double groundY = (cell.x + cell.y + 1) * level.look.cellHeight / 2.0;
        const double z = (groundY - point.y) / level.look.elevationStep;
        const double up = (z - level.elevation.at(cell)) * level.look.elevationStep;
        const double across = point.x - (cell.x - cell.y) * level.look.cellWidth / 2.0;
        if (up > 0 && up < swatches.postSize().y && 2 * std::abs(across) < swatches.postSize().x && z > nearest.z)
            nearest = {postHue, cell, iso::groundLayer, false, true, z};
    };
    for (const iso::Object& object : level.objects)
        if (options.objects)
            consider(IVec2(object.position), hue::firstPost + std::stoi(object.type.text));
    if (options.player)
        consider(*options.player, hue::player);
    return nearest;
}

} // namespace

Sighting marchRay(const Swatches& swatches, Vec2 point, const RayOptions& options) {
    const iso::IsoLevel& level = swatches.level;
    const Sighting post = nearestPost(swatches, point, options);
    const int perStep = 4 * level.look.elevationStep;
    const int bottom = -std::max(level.look.baseSteps, swatches.cliffs == Cliffs::Blocks ? 1 : 0);
    IVec2 previous(-1);
    for (int quarter = 8 * perStep; quarter >= bottom * perStep; --quarter) {
        const double z = static_cast<double>(quarter) / perStep;
        if (z <= post.z)
            return post;
        const double down = (point.y + quarter / 4.0) / level.look.cellHeight;
        const Vec2 position(down + point.x / level.look.cellWidth, down - point.x / level.look.cellWidth);
        const IVec2 cell(glm::floor(position));
        const bool entered = std::exchange(previous, cell) != cell;
        if (!level.cells().contains(cell))
            continue;
        if (!level.layers.empty() && z == level.layers[0].height && level.layers[0].tiles.at(cell) != 0)
            return {hue::bridge, cell, 0, false, false, z};
        const int tile = level.ground.at(cell) - 1;
        if (tile < 0 && options.holesAreFloor && quarter == 0)
            return {hue::none, cell};
        if (tile >= 0 && z <= columnTop(level, cell, position - Vec2(cell))) {
            const bool ownSides = entered && swatches.cliffs != Cliffs::Shaded;
            return {ownSides ? hue::firstSide + tile : tile, cell, iso::groundLayer, entered, false, z};
        }
    }
    return post;
}

bool holdsNear(Vec2 point, const std::function<bool(Vec2)>& holds) {
    bool found = holds(point);
    IRect{IVec2(-4), IVec2(5)}.forEach([&](IVec2 offset) { found = found || holds(point + Vec2(offset) * 0.4); });
    return found;
}

} // namespace triptych::test

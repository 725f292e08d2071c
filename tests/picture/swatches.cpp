#include "tests/picture/swatches.h"

#include "runtime/modes/iso/picture/compose.h"

namespace triptych::test {

QRgb hue::colourOf(int hue) {
    // One channel is full, which leaves two to tell the hue by.
    const int low = 30 + hue / 3 % 3 * 60;
    const int high = 30 + hue / 9 * 90;
    return std::array{qRgb(210, low, high), qRgb(high, 210, low), qRgb(low, high, 210)}[toIndex(hue % 3)];
}

int hue::of(QRgb colour) {
    if (qAlpha(colour) == 0)
        return none;
    const double light = std::max({qRed(colour), qGreen(colour), qBlue(colour)}) / 210.0;
    for (int hue = 0; hue <= player && qAlpha(colour) == 255; ++hue) {
        const auto close = [&](int (*channel)(QRgb)) {
            return std::abs(channel(colourOf(hue)) * light - channel(colour)) < 3;
        };
        if (close(qRed) && close(qGreen) && close(qBlue))
            return hue;
    }
    return none - 1;
}

Swatches::Swatches(IVec2 cellSize, int step, Cliffs kind) : cliffs(kind) {
    level.look = {cellSize.x, cellSize.y, step, 0, false};
    addGroundTiles();
    addPostTypes();
}

/// A row of flat tiles, of which the last is the bridge's, and a row of blocks.
void Swatches::addGroundTiles() {
    const Vec2 half = Vec2(level.look.cellWidth, level.look.cellHeight) / 2.0;
    const int step = level.look.elevationStep;
    const IVec2 anchor(glm::ceil(half));
    const IVec2 size = 2 * anchor + IVec2(0, step);
    QImage sheet(size.x * bridgeTile, size.y * 2, QImage::Format_ARGB32);
    sheet.fill(0);
    IRect{IVec2(0), fromQt(sheet.size())}.forEach([&](IVec2 pixel) {
        const IVec2 place = pixel / size;
        const Vec2 point = Vec2(pixel % size - anchor) + 0.5;
        const double edge = half.y * (1 - std::abs(point.x) / half.x);
        if (std::abs(point.y) <= edge)
            sheet.setPixel(pixel.x, pixel.y, hue::colourOf(place.x < hue::tops ? place.x : hue::bridge));
        else if (place.y == 1 && edge >= 0 && point.y > 0 && point.y <= edge + step)
            sheet.setPixel(pixel.x, pixel.y, hue::colourOf(hue::firstSide + place.x));
    });
    sheet.save(folder_.filePath("ground.png"));
    iso::Tileset tileset{{"ground"}, "Ground", {folder_.filePath("ground.png").toStdString()}, size, 0, 0, anchor};
    for (int column = 0; column < hue::tops; ++column) {
        tileset.tiles.append({{column, 1}, iso::TileForm::Block});
        if (cliffs == Cliffs::FromTileset)
            tileset.tiles.append({{column, 0}, iso::TileForm::Flat, iso::Footing::Firm, {column, 1}});
        level.tiles.append({tileset.id, {column, cliffs == Cliffs::Blocks ? 1 : 0}});
    }
    level.tiles.append({tileset.id, {hue::tops, 0}});
    level.tilesets.append(tileset);
}

void Swatches::addPostTypes() {
    const IVec2 size = postSize();
    QImage sheet(size.x * hue::posts, size.y, QImage::Format_ARGB32);
    IRect{IVec2(0), fromQt(sheet.size())}.forEach(
        [&](IVec2 pixel) { sheet.setPixel(pixel.x, pixel.y, hue::colourOf(hue::firstPost + pixel.x / size.x)); });
    sheet.save(folder_.filePath("posts.png"));
    level.tilesets.append(
        {{"posts"}, "Posts", {folder_.filePath("posts.png").toStdString()}, size, 0, 0, {size.x / 2, size.y}});
    for (int kind = 0; kind < hue::posts; ++kind)
        level.objectTypes.append({{std::to_string(kind)}, "Post", iso::Role::Scenery, {"posts"}, {kind, 0}, 1, 0.2});
}

void Swatches::addPost(IVec2 cell, int kind) {
    level.objects.append({Id::fresh(), {std::to_string(kind)}, Vec2(cell) + 0.5});
}

void Swatches::roughen(Random& random, int side, bool furnished) {
    level.width = level.height = side;
    level.look.baseSteps = random.below(3);
    iso::Layer bridge{{"bridge"}, "Bridge", true, false, 3 + random.below(4)};
    level.cells().forEach([&](IVec2 cell) {
        if (furnished && random.chance(0.06))
            return;
        const int elevation = random.chance(0.4) ? 0 : random.below(6);
        level.ground.set(cell, static_cast<Grid::Value>(1 + random.below(hue::tops)));
        level.elevation.set(cell, static_cast<Grid::Value>(elevation));
        if (random.chance(0.15))
            level.shapes.set(cell, static_cast<Grid::Value>(1 + random.below(iso::Slope::lastCode)));
        else if (furnished && random.chance(0.15))
            addPost(cell, random.below(hue::posts));
        if (furnished && cell.y / 2 == side / 4 && elevation + 1 < bridge.height)
            bridge.tiles.set(cell, bridgeTile);
    });
    level.layers = {bridge};
}

QImage Swatches::still(double scale) const {
    return valueOf(iso::IsoPicture(level.clone()).still(scale));
}

QImage composed(const iso::Scene& scene, const IRect& area, int lod, const iso::Staging& staging) {
    QImage image(area.size().x, area.size().y, QImage::Format_ARGB32_Premultiplied);
    iso::compose(scene.gather(area, lod, staging), area, 0, iso::Target::of(image, area.min));
    return image;
}

int countPixels(const QImage& image, QRgb colour) {
    int count = 0;
    IRect{IVec2(0), fromQt(image.size())}.forEach([&](IVec2 at) { count += image.pixel(at.x, at.y) == colour; });
    return count;
}

} // namespace triptych::test

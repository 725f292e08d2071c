#include "runtime/modes/iso/tile_shape.h"

namespace triptych::iso {

std::optional<Shape> measure(const Coverage& image, const TileSource& source) {
    Shape shape;
    std::vector<int> widths(toIndex(source.rect.size().y));
    source.rect.forEach([&](IVec2 pixel) {
        if (!image.covers(pixel))
            return;
        shape.covered = shape.covered.united(IRect::at(pixel - source.rect.min - source.anchor, IVec2(1)));
        ++widths[toIndex(pixel.y - source.rect.min.y)];
    });
    if (shape.covered.empty())
        return std::nullopt;
    const auto nearlyWidest = [widest = std::ranges::max(widths)](int width) { return width >= 0.96 * widest; };
    shape.waist = static_cast<int>(std::ranges::find_if(widths, nearlyWidest) - widths.begin()) + 1 - source.anchor.y;
    return shape;
}

IVec2 anchorMiss(const std::vector<Shape>& shapes, const Look& look, double scale) {
    const IVec2 off(
        medianOf(shapes, [](const Shape& shape) { return (shape.covered.min.x + shape.covered.max.x) / 2; }),
        medianOf(shapes, [](const Shape& shape) { return shape.waist; }));
    const Vec2 miss = glm::abs(Vec2(off)) * scale;
    return miss.x > std::max(2.0, look.cellWidth / 12.0) || miss.y > std::max(2.0, look.cellHeight / 6.0) ? off
                                                                                                          : IVec2(0);
}

} // namespace triptych::iso

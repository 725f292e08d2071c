#include "runtime/modes/iso/picture/peek.h"

#include "runtime/modes/iso/picture/compose.h"
#include "runtime/modes/iso/picture/pages.h"

namespace triptych::iso {

void drawPeek(DrawList& list, const Scene& scene, const Staging& staging, Vec2 point, const Hit& target) {
    constexpr double clearest = 0.8;
    const Projection& projection = scene.projection();
    const int lod = lodFor(list.view().camera.zoom * list.view().pixelRatio);
    const double texel = 1 << lod;
    const double radius = std::min(3.5 * projection.half.x / texel, 320.0);
    const IRect area = Rect::around(point / texel, Vec2(2 * radius)).enclosing();

    // A hill can be in the way only of a layer that lies at its own height.
    const std::optional<Hit> ground = pickTerrain(scene, point);
    const bool buried = ground && ground->z > target.z + 0.5 && scene.level().aloft(target.layer);
    const Scene seen =
        scene.withSight({buried ? std::min(scene.sight().cut, floorToInt(target.z)) : scene.sight().cut});
    std::vector<Piece> pieces = seen.gather(area, lod, staging);
    const double row = projection.toPicture(target.position).y;
    const double depth = target.z * projection.step * depthPerPixel;
    std::erase_if(pieces, [&](const Piece& piece) {
        if (piece.object)
            return piece.row > row && piece.cell != target.cell;
        const bool rises = piece.depth > depth || piece.sprite->rect.min.y * texel < -2 * projection.half.y;
        return !scene.sight().picks(piece.layer) && rises && piece.row + 2 * projection.half.y > row;
    });

    QImage image(area.size().x, area.size().y, QImage::Format_ARGB32_Premultiplied);
    const Target pixels = Target::of(image, area.min);
    compose(pieces, area, toQt(scene.level().look.background).rgb(), pixels, staging.tintByHeight ? &scene : nullptr);
    area.forEach([&](IVec2 pixel) {
        const double share =
            clearest * std::clamp(3 * (1 - glm::distance(Vec2(pixel) + 0.5, point / texel) / radius), 0.0, 1.0);
        QRgb& colour = *pixels.at(pixel);
        colour = qPremultiply(qRgba(qRed(colour), qGreen(colour), qBlue(colour), roundToInt(255 * share)));
    });
    list.image(image, {Vec2(area.min) * texel, Vec2(area.max) * texel}, Pages::styleFor(list.view(), lod, false));
}

} // namespace triptych::iso

#pragma once

#include "runtime/modes/iso/picture/scene.h"

namespace triptych::iso {

/// Pixels that belong to someone else, and the part of the picture that they show.
struct Target {
    QRgb* pixels = nullptr;
    int stride = 0;
    IVec2 origin{0};

    /// The image is detached here, so that threads can then write to separate parts of it.
    static Target of(QImage& image, IVec2 origin) {
        return {reinterpret_cast<QRgb*>(image.bits()), static_cast<int>(image.bytesPerLine() / 4), origin};
    }
    [[nodiscard]] QRgb* at(IVec2 point) const {
        return pixels + std::ptrdiff_t{point.y - origin.y} * stride + (point.x - origin.x);
    }
};

/// Draws `area`, pass by pass: opaque texels against a depth buffer, then translucent ones in order, and last the
/// player's silhouette where something hides them. With a scene to take the heights from, tiles are tinted by height.
void compose(const std::vector<Piece>& pieces, const IRect& area, QRgb background, const Target& target,
             const Scene* tintByHeight = nullptr);

/// For a share of the way from the lowest ground to the highest. It gets lighter as well as changing hue.
QRgb heightColour(double share);

} // namespace triptych::iso

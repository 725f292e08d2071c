#pragma once

#include "runtime/core/maths.h"

namespace triptych {

struct Camera {
    Vec2 centre{0};
    double zoom = 1; ///< screen units for one unit of the level

    bool operator==(const Camera&) const = default;
};

/// A camera on a screen. Screen units are Qt's device-independent pixels.
struct View {
    Camera camera;
    Vec2 size{1};
    double pixelRatio = 1;

    /// On a whole device pixel, so that pixel art stays sharp.
    [[nodiscard]] Vec2 origin() const {
        return glm::floor((size / 2.0 - camera.centre * camera.zoom) * pixelRatio + 0.5) / pixelRatio;
    }
    [[nodiscard]] Vec2 toScreen(Vec2 point) const { return origin() + point * camera.zoom; }
    [[nodiscard]] Vec2 toLevel(Vec2 point) const { return (point - origin()) / camera.zoom; }
    [[nodiscard]] Rect visible() const { return {toLevel(Vec2(0)), toLevel(size)}; }
};

} // namespace triptych

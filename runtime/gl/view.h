#pragma once

#include "runtime/core/maths.h"

#include <optional>

namespace triptych {

/// Looks at the level's plane at a slant and in perspective, instead of from straight above.
struct Orbit {
    double turn = 0;           ///< radians clockwise from looking up the level
    double tilt = 32 * degree; ///< below the horizon
    double lift = 0;           ///< the height of the point that is looked at
    double headroom = 0;       ///< the eye is never lower, and looks down more steeply instead

    /// After a drag of so many screen units.
    [[nodiscard]] Orbit dragged(Vec2 by) const;
    bool operator==(const Orbit&) const = default;
};

struct Camera {
    Vec2 centre{0};
    double zoom = 1; ///< screen units for one unit of the level, at the centre
    std::optional<Orbit> orbit{};

    bool operator==(const Camera&) const = default;
};

/// Where an orbiting camera is, and how it is turned.
struct Eye {
    /// The distance at which one unit fills the height of the screen.
    static constexpr double focalLength = 1.1;
    static constexpr double nearest = 0.5;

    Vec3 at;
    Vec3 right;
    Vec3 up;
    Vec3 forward;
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
    [[nodiscard]] Vec2 toScreen(Vec2 point) const {
        return camera.orbit ? project(raised(point, 0)) : origin() + point * camera.zoom;
    }
    /// In an orbit, a point in the sky gives one far away on the plane.
    [[nodiscard]] Vec2 toLevel(Vec2 point) const {
        return camera.orbit ? groundUnder(point) : (point - origin()) / camera.zoom;
    }
    [[nodiscard]] Rect visible() const { return {toLevel(Vec2(0)), toLevel(size)}; }
    /// From the camera's centre to what is at a point of the screen. It is never as far as the horizon.
    [[nodiscard]] Vec2 offsetOf(Vec2 point) const;
    /// How much of the level one screen unit covers at a point.
    [[nodiscard]] double pixelAt(Vec2 point) const;
    /// False for what is behind an orbiting camera, which has no place on the screen.
    [[nodiscard]] bool faces(Vec2 point) const { return !camera.orbit || depthOf(raised(point, 0)) > Eye::nearest; }

    /// The closest zoom at which all of an area about the centre is in view. An orbit may turn without changing it.
    [[nodiscard]] double zoomToShow(Vec2 area, double margin) const;

    // For an orbit
    [[nodiscard]] Eye eye() const;
    [[nodiscard]] double depthOf(Vec3 point) const;
    [[nodiscard]] Vec2 project(Vec3 point) const;

private:
    [[nodiscard]] Vec2 groundUnder(Vec2 point) const;
};

} // namespace triptych

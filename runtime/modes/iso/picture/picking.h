#pragma once

#include "runtime/modes/iso/picture/scene.h"

namespace triptych::iso {

/// What is seen at a point of the picture.
struct Hit {
    IVec2 cell{0};
    int layer = groundLayer;
    Vec2 position{0};
    double z = 0;      ///< in steps
    bool side = false; ///< a cliff face, not a top
    const Placed* object = nullptr;
};

/// The top, cliff face or tall tile at `point`, looking through objects. A hole in the map counts as lying at 0.
std::optional<Hit> pickTerrain(const Scene& scene, Vec2 point);
/// The same, but an object counts where its sprite is not transparent.
std::optional<Hit> pick(const Scene& scene, Vec2 point);

} // namespace triptych::iso

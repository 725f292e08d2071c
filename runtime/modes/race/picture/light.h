#pragma once

#include "runtime/modes/race/level.h"

namespace triptych::race {

/// The colours of an hour and its weather.
struct Light {
    glm::vec3 toSun; ///< or to the moon
    glm::vec3 sun;
    glm::vec3 ambient;
    glm::vec3 zenith;
    glm::vec3 horizon;
    glm::vec3 glow; ///< of the sky around the sun
    float cloudCover;
    float haze; ///< for each metre
    float stars;
};

Light lightOf(const SeaSettings& settings);

} // namespace triptych::race

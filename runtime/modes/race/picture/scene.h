#pragma once

#include "runtime/gl/draw_list.h"
#include "runtime/modes/race/game.h"
#include "runtime/modes/race/picture/light.h"
#include "runtime/modes/race/picture/mesh.h"

namespace triptych::race {

/// A patch that lies on the water.
struct DecalVertex {
    glm::vec3 at;
    float shallow = 0; ///< 1 at the shore
    float foam = 0;
    float shadow = 0;
};

/// One frame of the 3D picture. It knows no OpenGL.
struct Scene {
    View view;
    SeaSettings weather;
    Sea sea;
    double seaPhase = 0;
    std::shared_ptr<const Mesh> land;
    Mesh things{};
    std::vector<DecalVertex> decals{};
};

/// A level's sea and islands, with boats on the grid.
Scene sceneOf(const View& view, const RaceLevel& level, const Course& course, std::shared_ptr<const Mesh> land);
Scene sceneOf(const View& view, const Game& game, double fraction, std::shared_ptr<const Mesh> land);

/// How high a camera must be to stay above every crest.
double headroomOver(const Sea& sea);
/// Follows the player's boat.
Camera chaseCamera(const Game& game, double fraction, Vec2 screenSize);

struct WaterVertex {
    glm::vec3 at;
    glm::vec2 rest;
};

/// Rows of points across the view, from under the camera to the horizon. Near the camera they lie on the very
/// surface that boats float on; where they are too far apart to show a wave, it is flattened.
std::vector<WaterVertex> waterGrid(const Scene& scene, IVec2 count);

} // namespace triptych::race

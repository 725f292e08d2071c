#pragma once

#include "runtime/modes/race/course.h"
#include "runtime/modes/race/picture/mesh.h"
#include "runtime/modes/race/state.h"

namespace triptych::race {

constexpr Colour portColour = Colour::rgb(0xf0503c);
constexpr Colour starboardColour = Colour::rgb(0x35c46a);
constexpr double gateHeight = 10;

struct Livery {
    Text name;
    Colour colour;
};

/// The player's is number 0.
const Livery& liveryOf(int racer);

const Mesh& boatModel(int racer);
const Mesh& cannonModel();

struct GateLook {
    bool start = false;
    bool next = false;
};
void addGate(Mesh& mesh, const Gate& gate, GateLook look, const Surface& surface);
/// `age` is in seconds.
void addBurst(Mesh& mesh, const Burst& burst, double age);

} // namespace triptych::race

#include "runtime/sim/simulation.h"

namespace triptych {

void Simulation::step(Input input) {
    sounds_.clear();
    if (over())
        return;
    ++ticks_;
    advance(input);
}

void Simulation::queueSound(const Sound& sound, double pan) {
    if (std::ranges::find(sounds_, &sound, &SoundEvent::sound) == sounds_.end())
        sounds_.push_back({&sound, pan});
}

} // namespace triptych

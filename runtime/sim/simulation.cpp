#include "runtime/sim/simulation.h"

namespace triptych {

void Simulation::step(Input input) {
    sounds_.clear();
    if (over())
        return;
    ++ticks_;
    advance(input);
}

void Simulation::queueSound(const Sound& sound, double pan, double gain) {
    const auto queued = std::ranges::find(sounds_, &sound, &SoundEvent::sound);
    if (queued == sounds_.end())
        sounds_.push_back({&sound, pan, gain});
    else if (gain > queued->gain)
        *queued = {&sound, pan, gain};
}

} // namespace triptych

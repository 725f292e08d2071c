#include "runtime/sim/simulation.h"

namespace triptych {

std::vector<Option> options(Type<Skill> /*type*/) {
    return {{"novice", tr("Novice")}, {"regular", tr("Regular")}, {"expert", tr("Expert")}};
}

std::string_view keyOf(Skill skill) {
    return typeOf<Skill>().options[static_cast<std::size_t>(skill)].key;
}

void Simulation::step(Input input) {
    sounds_.clear();
    mishap_.reset();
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

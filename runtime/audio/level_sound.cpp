#include "runtime/audio/level_sound.h"

#include "runtime/audio/mixer.h"

#include <charconv>

namespace triptych {
namespace {

constexpr int widestInterval = 48;

Field parameter(std::string_view key, double Sound::* member, Text label, double low, double high, Text help) {
    return field<LevelSound, double>(key, member, std::move(label)).range(low, high).help(std::move(help));
}

void renderInto(std::vector<std::int16_t>& samples, Mixer& mixer, std::size_t frames) {
    samples.resize(samples.size() + 2 * frames);
    mixer.render(std::span(samples).last(2 * frames));
}

} // namespace

LevelSound LevelSound::of(std::string_view id, const Sound& sound) {
    LevelSound own{sound, {std::string(id)}};
    for (int note = 0; note < sound.noteCount; ++note)
        own.tune.append(note > 0 ? " " : "").append(std::to_string(sound.notes[toIndex(note)]));
    own.notes = {};
    own.noteCount = 1;
    return own;
}

Sound LevelSound::recipe() const {
    Sound sound = static_cast<const Sound&>(*this);
    int count = 0;
    const char* const last = tune.data() + tune.size();
    for (const char* next = tune.data(); next < last && count < countOf(notes);) {
        int note = 0;
        const auto [end, error] = std::from_chars(next, last, note);
        if (error == std::errc{})
            sound.notes[toIndex(count++)] = static_cast<std::int8_t>(std::clamp(note, -widestInterval, widestInterval));
        next = std::max(end, next + 1);
    }
    sound.noteCount = std::max(1, count);
    return sound;
}

std::vector<Option> options(Type<Wave> /*type*/) {
    return {{"sine", tr("Sine")}, {"triangle", tr("Triangle")}, {"square", tr("Square", "wave")}, {"saw", tr("Saw")}};
}

Fields fields(Type<LevelSound> /*type*/) {
    return {
        idField<LevelSound>(),
        field<LevelSound, Wave>("wave", &Sound::wave, tr("Tone"))
            .help(tr("The shape of the wave, from the softest to the harshest.")),
        parameter("pitch", &Sound::pitch, tr("Pitch"), 20, 8000, tr("How high the sound begins."))
            .slider(20, 2000)
            .unit(tr("Hz")),
        parameter("slide", &Sound::slide, tr("Slide"), -30, 30,
                  tr("How fast the pitch rises or falls, in octaves a second."))
            .slider(-15, 15),
        parameter("vibrato", &Sound::vibrato, tr("Vibrato"), 0, 12, tr("How far the pitch wavers, in semitones.")),
        parameter("vibratoRate", &Sound::vibratoRate, tr("Vibrato rate"), 0, 40, tr("How fast the pitch wavers."))
            .unit(tr("Hz")),
        parameter("noise", &Sound::noise, tr("Noise"), 0, 1, tr("The share of noise in place of the tone.")),
        parameter("cutoff", &Sound::cutoff, tr("Brightness"), 50, 16000, tr("Frequencies above this are muffled."))
            .slider(50, 9000)
            .unit(tr("Hz")),
        parameter("cutoffSlide", &Sound::cutoffSlide, tr("Sweep"), -20, 20,
                  tr("How fast the brightness rises or falls, in octaves a second.")),
        parameter("attack", &Sound::attack, tr("Attack", "of a sound"), 0.001, 2, tr("How long it takes to swell."))
            .slider(0.001, 0.3)
            .unit(tr("s")),
        parameter("hold", &Sound::hold, tr("Hold"), 0, 3,
                  tr("How long it stays at full volume after its last note begins."))
            .slider(0, 0.8)
            .unit(tr("s")),
        parameter("decay", &Sound::decay, tr("Decay"), 0.01, 4, tr("How long it takes to die away."))
            .slider(0.01, 1.5)
            .unit(tr("s")),
        parameter("volume", &Sound::volume, tr("Volume"), 0, 1, tr("How loud it is. At 0 it is silent.")),
        field("tune", &LevelSound::tune, tr("Tune"))
            .help(tr("Up to 16 notes, in semitones above the pitch, as in 0 4 7.")),
        parameter("noteLength", &Sound::noteLength, tr("Note length"), 0.01, 1,
                  tr("How long each note of the tune lasts."))
            .slider(0.01, 0.4)
            .unit(tr("s")),
    };
}

SoundBank::SoundBank(const std::vector<Cue>& cues, const List<LevelSound>& own) {
    for (const Cue& cue : cues)
        if (const LevelSound* sound = own.find({std::string(cue.id)}))
            changed_.emplace_back(cue.usual, sound->recipe());
}

SoundEvent SoundBank::voiced(SoundEvent event) const {
    for (const auto& [usual, own] : changed_)
        event.sound = event.sound == usual ? &own : event.sound;
    return event;
}

std::vector<Drone> SoundBank::voiced(std::vector<Drone> drones) const {
    for (Drone& drone : drones) {
        for (const auto& [usual, own] : changed_) {
            if (drone.cue != usual)
                continue;
            drone.pitch = std::min(drone.pitch * own.pitch / usual->pitch, 4000.0);
            drone.cutoff = std::min(drone.cutoff * own.cutoff / usual->cutoff, 16000.0);
            drone.volume *= own.volume / usual->volume;
        }
    }
    return drones;
}

std::vector<std::pair<Text, Sound>> soundPresets() {
    return {
        {tr("Blip"), {.pitch = 880, .cutoff = 4000, .hold = 0.03, .decay = 0.06, .volume = 0.2}},
        {tr("Coin"),
         {.pitch = 988,
          .hold = 0.05,
          .decay = 0.3,
          .volume = 0.18,
          .notes = {0, 5},
          .noteCount = 2,
          .noteLength = 0.07}},
        {tr("Laser"),
         {.wave = Wave::Saw, .pitch = 1800, .slide = -14, .attack = 0.001, .hold = 0.03, .decay = 0.15, .volume = 0.2}},
        {tr("Bounce", "a sound"),
         {.wave = Wave::Sine, .pitch = 220, .slide = 8, .hold = 0.06, .decay = 0.14, .volume = 0.4}},
        {tr("Thud"),
         {.wave = Wave::Sine,
          .pitch = 120,
          .slide = -6,
          .noise = 0.3,
          .cutoff = 700,
          .hold = 0.02,
          .decay = 0.18,
          .volume = 0.7}},
        {tr("Explosion"),
         {.wave = Wave::Saw,
          .pitch = 90,
          .slide = -2,
          .noise = 0.9,
          .cutoff = 4000,
          .cutoffSlide = -4,
          .hold = 0.1,
          .decay = 0.9,
          .volume = 0.7}},
        {tr("Whoosh"),
         {.noise = 1, .cutoff = 500, .cutoffSlide = 6, .attack = 0.12, .hold = 0.05, .decay = 0.3, .volume = 0.5}},
        {tr("Siren"),
         {.wave = Wave::Triangle, .pitch = 660, .vibrato = 4, .vibratoRate = 5, .hold = 0.7, .decay = 0.2}},
        {tr("Fanfare"),
         {.pitch = 523,
          .vibrato = 0.1,
          .cutoff = 3500,
          .hold = 0.3,
          .decay = 0.5,
          .volume = 0.2,
          .notes = {0, 4, 7, 12},
          .noteCount = 4,
          .noteLength = 0.11}},
    };
}

LevelSound mutated(LevelSound sound, Seed seed) {
    Random random(seed);
    for (const Field& field : typeOf<LevelSound>().fields) {
        if (field.type->kind != Kind::Number || field.key == "volume")
            continue;
        double& value = *static_cast<double*>(field.of(&sound));
        const double scaled = value * portableExp(random.between(-0.3, 0.3));
        // What is 0 would otherwise stay so for ever.
        const double nudge = random.between(-0.08, 0.08) * (field.minimum > 0 ? 0 : field.sliderMaximum);
        value = std::clamp(std::floor((scaled + (random.chance(0.3) ? nudge : 0)) * 1000 + 0.5) / 1000, field.minimum,
                           field.maximum);
    }
    return sound;
}

std::vector<std::int16_t> samplesOf(const Sound& sound) {
    const auto mixer = std::make_unique<Mixer>();
    std::vector<std::int16_t> samples;
    mixer->play({&sound});
    renderInto(samples, *mixer, toIndex(roundToInt(sound.duration() * sampleRate)));
    return samples;
}

std::vector<std::int16_t> samplesOf(const Drone& drone, double seconds) {
    const auto mixer = std::make_unique<Mixer>();
    std::vector<std::int16_t> samples;
    mixer->hold({&drone, 1});
    renderInto(samples, *mixer, toIndex(roundToInt(seconds * sampleRate)));
    for (mixer->hold({}); !mixer->silent();)
        renderInto(samples, *mixer, sampleRate / 100);
    return samples;
}

} // namespace triptych

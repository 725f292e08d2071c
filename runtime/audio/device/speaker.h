#pragma once

#include "runtime/audio/mixer.h"

#include <QThread>

#include <memory>

namespace triptych {

class SinkDriver;

struct OutputSettings {
    double volume = 1;
    /// Empty, or not plugged in, stands for the system's.
    QByteArray device{};

    static OutputSettings chosen();
    void choose() const;
};

/// Plays the mixer through QAudioSink, on a thread of its own. Without a sound device it is silent.
class Speaker {
public:
    /// The device runs while a lease lives, so that an idle editor costs nothing.
    using Lease = std::shared_ptr<void>;

    Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// How much sound is waiting in the device's buffer at most.
    static constexpr int bufferMilliseconds = 40;

    [[nodiscard]] Lease open();
    /// Takes up the settings that have been chosen.
    void reconfigure();
    void play(const SoundEvent& event) { mixer_.play(event); }
    void hold(std::span<const Drone> drones) { mixer_.hold(drones); }

private:
    Mixer mixer_;
    QThread thread_;
    SinkDriver* driver_;
};

} // namespace triptych

#pragma once

#include "runtime/audio/sound.h"

namespace triptych::race::sounds {

// These two last. They hold what is heard at rest, for a level to change.
inline constexpr Sound engine{.pitch = 46, .cutoff = 420, .volume = 0.3};
inline constexpr Sound water{.cutoff = 500, .volume = 0.3};

/// A propeller that leaves the water races, and one that drives into a wave labours.
inline Drone engineAt(double revs, double load) {
    return {.pitch = engine.pitch + revs * (96 - 26 * load),
            .cutoff = engine.cutoff + 900 * revs + 1100 * load,
            .volume = 0.07 + 0.05 * revs + 0.04 * load,
            .cue = &engine};
}

inline Drone waterAt(double rush, double slam) {
    return {.noise = true,
            .cutoff = water.cutoff + 2200 * rush + 500 * slam,
            .volume = 0.035 + 0.05 * rush + 0.02 * slam,
            .cue = &water};
}

inline constexpr Sound count{
    .wave = Wave::Square, .pitch = 440, .cutoff = 2500, .hold = 0.14, .decay = 0.1, .volume = 0.22};
inline constexpr Sound go{
    .wave = Wave::Square, .pitch = 880, .cutoff = 3500, .hold = 0.4, .decay = 0.35, .volume = 0.22};
inline constexpr Sound gate{.wave = Wave::Triangle,
                            .pitch = 784,
                            .hold = 0.05,
                            .decay = 0.35,
                            .volume = 0.4,
                            .notes = {0, 7},
                            .noteCount = 2,
                            .noteLength = 0.07};
inline constexpr Sound lap{.wave = Wave::Triangle,
                           .pitch = 659,
                           .hold = 0.1,
                           .decay = 0.5,
                           .volume = 0.42,
                           .notes = {0, 4, 7, 12},
                           .noteCount = 4};
inline constexpr Sound finish{.wave = Wave::Square,
                              .pitch = 392,
                              .vibrato = 0.12,
                              .cutoff = 3000,
                              .hold = 0.45,
                              .decay = 0.7,
                              .volume = 0.26,
                              .notes = {0, 5, 9, 12, 12, 9, 12, 17},
                              .noteCount = 8,
                              .noteLength = 0.13};
inline constexpr Sound putBack{
    .wave = Wave::Sine, .pitch = 300, .slide = 5, .hold = 0.12, .decay = 0.18, .volume = 0.3};
inline constexpr Sound cannon{.wave = Wave::Sine,
                              .pitch = 150,
                              .slide = -3.5,
                              .noise = 0.55,
                              .cutoff = 4200,
                              .cutoffSlide = -9,
                              .attack = 0.001,
                              .hold = 0.04,
                              .decay = 0.55,
                              .volume = 1.0};
inline constexpr Sound hit{.wave = Wave::Square,
                           .pitch = 210,
                           .slide = -3,
                           .noise = 0.6,
                           .cutoff = 5200,
                           .cutoffSlide = -6,
                           .attack = 0.001,
                           .hold = 0.03,
                           .decay = 0.4,
                           .volume = 0.9};
inline constexpr Sound splash{
    .noise = 1, .cutoff = 1400, .cutoffSlide = 2.2, .attack = 0.02, .hold = 0.05, .decay = 0.65, .volume = 0.75};
inline constexpr Sound slap{
    .noise = 1, .cutoff = 900, .cutoffSlide = 3, .attack = 0.015, .hold = 0.03, .decay = 0.4, .volume = 0.4};
inline constexpr Sound bump{.wave = Wave::Triangle,
                            .pitch = 95,
                            .slide = -2.5,
                            .noise = 0.3,
                            .cutoff = 900,
                            .attack = 0.002,
                            .hold = 0.03,
                            .decay = 0.22,
                            .volume = 0.9};

} // namespace triptych::race::sounds

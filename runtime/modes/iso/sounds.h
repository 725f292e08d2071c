#pragma once

#include "runtime/audio/sound.h"

namespace triptych::iso::sounds {

inline constexpr Sound leftStep{.wave = Wave::Sine,
                                .pitch = 150,
                                .slide = -9,
                                .noise = 0.6,
                                .cutoff = 1500,
                                .attack = 0.002,
                                .hold = 0.008,
                                .decay = 0.07,
                                .volume = 0.4};
inline constexpr Sound rightStep{.wave = Wave::Sine,
                                 .pitch = 128,
                                 .slide = -9,
                                 .noise = 0.6,
                                 .cutoff = 1250,
                                 .attack = 0.002,
                                 .hold = 0.008,
                                 .decay = 0.07,
                                 .volume = 0.4};
inline constexpr Sound splash{
    .noise = 1, .cutoff = 5200, .cutoffSlide = -7, .attack = 0.015, .hold = 0.02, .decay = 0.2, .volume = 0.35};
inline constexpr Sound jump{
    .wave = Wave::Square, .pitch = 250, .slide = 6.5, .cutoff = 3200, .hold = 0.05, .decay = 0.13, .volume = 0.2};
inline constexpr Sound land{.wave = Wave::Sine,
                            .pitch = 115,
                            .slide = -7,
                            .noise = 0.4,
                            .cutoff = 900,
                            .attack = 0.002,
                            .hold = 0.02,
                            .decay = 0.12,
                            .volume = 0.55};
inline constexpr Sound pickup{.wave = Wave::Triangle,
                              .pitch = 988,
                              .hold = 0.06,
                              .decay = 0.28,
                              .volume = 0.42,
                              .notes = {0, 5, 12},
                              .noteCount = 3,
                              .noteLength = 0.055};
inline constexpr Sound winTune{.wave = Wave::Square,
                               .pitch = 523.25,
                               .vibrato = 0.12,
                               .cutoff = 3600,
                               .hold = 0.3,
                               .decay = 0.7,
                               .volume = 0.22,
                               .notes = {0, 4, 7, 12, 12, 7, 12},
                               .noteCount = 7,
                               .noteLength = 0.115};
inline constexpr Sound winBass{.wave = Wave::Triangle,
                               .pitch = 130.81,
                               .hold = 0.3,
                               .decay = 0.7,
                               .volume = 0.35,
                               .notes = {0, 4, 7, 12},
                               .noteCount = 4,
                               .noteLength = 0.23};

} // namespace triptych::iso::sounds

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

inline constexpr Sound key{.wave = Wave::Triangle,
                           .pitch = 1175,
                           .hold = 0.04,
                           .decay = 0.4,
                           .volume = 0.32,
                           .notes = {0, 5, 9, 12},
                           .noteCount = 4,
                           .noteLength = 0.055};
inline constexpr Sound lever{.wave = Wave::Square,
                             .pitch = 190,
                             .noise = 0.45,
                             .cutoff = 2600,
                             .attack = 0.001,
                             .hold = 0.015,
                             .decay = 0.09,
                             .volume = 0.4,
                             .notes = {0, -7},
                             .noteCount = 2,
                             .noteLength = 0.09};
inline constexpr Sound door{.wave = Wave::Saw,
                            .pitch = 82,
                            .slide = 1.4,
                            .vibrato = 1.2,
                            .vibratoRate = 17,
                            .noise = 0.25,
                            .cutoff = 1100,
                            .attack = 0.02,
                            .hold = 0.25,
                            .decay = 0.22,
                            .volume = 0.4};
inline constexpr Sound checkpoint{.wave = Wave::Sine,
                                  .pitch = 523,
                                  .hold = 0.08,
                                  .decay = 0.5,
                                  .volume = 0.35,
                                  .notes = {0, 7, 12},
                                  .noteCount = 3,
                                  .noteLength = 0.1};
inline constexpr Sound hurt{.wave = Wave::Square,
                            .pitch = 520,
                            .slide = -4.5,
                            .vibrato = 1.5,
                            .vibratoRate = 22,
                            .noise = 0.15,
                            .cutoff = 3000,
                            .hold = 0.12,
                            .decay = 0.3,
                            .volume = 0.28};

} // namespace triptych::iso::sounds

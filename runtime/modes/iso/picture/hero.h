#pragma once

#include "runtime/modes/iso/picture/scene.h"

namespace triptych::iso {

/// The level's own, or else the built-in hero's.
Costume costumeOf(const IsoLevel& level);

/// The player's sprites, from the level's sheet or the built-in one.
class Hero {
public:
    explicit Hero(const IsoLevel& level);

    /// The player and their shadow, as they are `fraction` of the way through the last tick.
    [[nodiscard]] std::vector<Actor> actors(const Game& game, double fraction);

private:
    [[nodiscard]] int columnFor(const Game& game) const;

    Costume costume_;
    QImage sheet_;
    SpriteLevels shadow_;
    /// By column, row and whether it is mirrored.
    std::map<std::tuple<int, int, bool>, Lazy<SpriteLevels>> frames_;
};

} // namespace triptych::iso

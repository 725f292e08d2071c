#pragma once

#include "runtime/modes/iso/game.h"
#include "runtime/modes/iso/picture/scene.h"

namespace triptych::iso {

/// The player's sprites.
class Hero {
public:
    /// The player and their shadow, as they are `fraction` of the way through the last tick.
    [[nodiscard]] std::vector<Actor> actors(const Game& game, double fraction, const Look& look) const;

private:
    static constexpr int columns = 10;
    static constexpr int rows = 8;
    /// Halved for small cells, as drawn, and doubled for large ones.
    static constexpr int sizes = 3;

    std::array<std::array<std::array<Lazy<SpriteLevels>, columns>, rows>, sizes> frames_;
    std::array<Lazy<SpriteLevels>, sizes> shadows_;
};

} // namespace triptych::iso

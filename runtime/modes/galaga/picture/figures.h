#pragma once

#include "runtime/modes/galaga/game.h"
#include "runtime/modes/galaga/picture/sprites.h"

namespace triptych::galaga {

constexpr Colour spaceColour = Colour::rgb(0x05060f);

/// One quad of the atlas on the field.
struct Figure {
    IRect part;
    Rect where;
    double radians = 0;
    Colour tint = Colour::rgb(0xffffff);
};

/// All that is on the field, back to front.
class Figures {
public:
    Figures(Sprites& sprites, const GalagaLevel& level);

    void addStars(double ticks);
    /// Every slot, as it was painted.
    void addFormation(const Stage& stage, double opacity = 1, const Formation& displacement = {});
    void addGame(const Game& game, double fraction);
    void addShip(Vec2 position, int frame = 0, double size = 1, double opacity = 1);
    /// Lives and stage badges, along the bottom.
    void addTokens(const Game& game);

    [[nodiscard]] const std::vector<Figure>& all() const { return figures_; }

private:
    void add(const Look& look, Vec2 position, double radians = 0, double size = 1, double opacity = 1);
    void addSolid(const Rect& where, Colour colour, double radians = 0);
    void addEnemy(const Enemy& enemy, double ticks, double fraction);
    void addBeam(Vec2 from, double extent, double ticks);
    void addBlast(const Blast& blast, double age);

    Sprites& sprites_;
    const GalagaLevel& level_;
    std::vector<Figure> figures_;
};

} // namespace triptych::galaga

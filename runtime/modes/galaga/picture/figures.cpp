#include "runtime/modes/galaga/picture/figures.h"

namespace triptych::galaga {
namespace {

const Look playerShot{{0, Look::smallThingsRow}, Colour::rgb(0x5ee0ff)};
const Look enemyShot{{1, Look::smallThingsRow}, Colour::rgb(0xff7a30)};
const Look stageBadge{{2, Look::smallThingsRow}, Colour::rgb(0x102040)};
const Look fiveStagesBadge{{3, Look::smallThingsRow}, Colour::rgb(0x403010)};
const Look capturedShip{{2, Look::shipRow}, Colour::rgb(0xff4040)};

/// Art faces down the field.
double turnToward(Vec2 heading) {
    return std::atan2(-heading.x, heading.y);
}

} // namespace

Figures::Figures(Sprites& sprites, const GalagaLevel& level) : sprites_(sprites), level_(level) {
    sprites.makeRoom();
}

void Figures::add(const Look& look, Vec2 position, double radians, double size, double opacity) {
    figures_.push_back({sprites_.find(look), Rect::around(position, Vec2(spriteSide * size)), radians,
                        Colour::rgb(0xffffff).faded(opacity)});
}

void Figures::addSolid(const Rect& where, Colour colour, double radians) {
    figures_.push_back({sprites_.solid(), where, radians, colour});
}

void Figures::addStars(double ticks) {
    constexpr std::array colours{0xffffffU, 0x8fb8ffU, 0xffd9a0U, 0xff9ad5U, 0x9affe0U};
    const Vec2 size(level_.fieldSize);
    Random random({});
    for (int star = 0; star < std::min(600, floorToInt(size.x * size.y / 700)); ++star) {
        const double nearness = random.between(0.25, 1);
        const double x = random.between(0, size.x - 1);
        const double y = std::fmod(random.between(0, size.y) + ticks * nearness * 0.7, size.y - 1);
        const double twinkle = 0.7 + 0.3 * std::sin(ticks * 0.09 + star);
        addSolid(Rect::at({x, y}, Vec2(0.7 + nearness / 2)),
                 Colour::rgb(colours[toIndex(star) % colours.size()]).faded(nearness * twinkle));
    }
}

void Figures::addFormation(const Stage& stage, double opacity, const Formation& displacement) {
    static const EnemyType missing{.id = {}, .name = {}, .shape = Shape::Saucer, .colour = Colour::rgb(0x606060)};
    for (const Slot& slot : stage.slots) {
        const EnemyType* type = level_.enemyTypes.find(slot.type);
        add(Look::of(type ? *type : missing), displacement.placeOf(level_, level_.homeOf(stage, slot.place)), 0, 1,
            opacity);
    }
}

void Figures::addShip(Vec2 position, int frame, double size, double opacity) {
    add({{frame, Look::shipRow}, Colour::rgb(0x3a78c8)}, position, 0, size, opacity);
}

void Figures::addBeam(Vec2 from, double extent, double ticks) {
    constexpr std::array colours{0x4fa8ffU, 0x7df0ffU, 0xb48cffU};
    constexpr int bands = 14;
    for (int band = 0; band < bands * extent; ++band) {
        const double along = (band + 1.0) / bands;
        const double half = beamRadius * (0.2 + 0.8 * along);
        const Colour colour = Colour::rgb(colours[toIndex(band + 2 * floorToInt(ticks / 5)) % colours.size()]);
        const Vec2 middle = from + Vec2(0, 6 + beamLength * along);
        addSolid(Rect::around(middle - Vec2(0, 3), {2 * half, beamLength / bands}), colour.faded(0.16));
        // Each band is a shallow arc of three strokes.
        for (const double side : {-1.0, 0.0, 1.0})
            addSolid(Rect::around(middle + Vec2(side * half * 2 / 3, -std::abs(side) * half / 10), {half * 0.7, 1.6}),
                     colour.faded(0.85), -side * 0.3);
    }
}

void Figures::addEnemy(const Enemy& enemy, double ticks, double fraction) {
    const bool open =
        enemy.meansToBeam && (enemy.doing == Enemy::Doing::Diving || enemy.doing == Enemy::Doing::Beaming);
    const bool sitting = enemy.doing == Enemy::Doing::Sitting;
    const int flap = floorToInt(ticks / (sitting ? 30 : 8)) % 2;
    // It swings round to face the player as it settles.
    const double turn = turnToward(enemy.heading) * (sitting ? std::max(0.0, 1 - enemy.ticksAtIt / 14.0) : 1);
    addBeam(enemy.shown(fraction), enemy.beam(), ticks);
    add(Look::of(enemy.type(), flap + (open ? 2 : 0), enemy.hitsTaken > 0), enemy.shown(fraction), turn);
}

void Figures::addBlast(const Blast& blast, double age) {
    const double life = age / (blast.large ? Blast::ticks : Blast::ticks * 0.5);
    if (life >= 1)
        return;
    const double reach = (blast.large ? 34 : 15) * (1 - (1 - life) * (1 - life));
    Random random({static_cast<std::uint64_t>(blast.startedAt)});
    for (int spark = 0; spark < (blast.large ? 44 : 18); ++spark) {
        const double angle = random.between(0, 2 * pi);
        const Vec2 position = blast.position + Vec2(std::cos(angle), std::sin(angle)) * reach * random.between(0.35, 1);
        const Colour colour = spark % 3 == 0 ? Colour::rgb(0xfff2b0) : blast.colour;
        addSolid(Rect::around(position, Vec2(3.4 - 2 * life, 2 - life)), colour.faded(1.8 * (1 - life)), angle);
    }
    addSolid(Rect::around(blast.position, Vec2(std::max(0.0, 11 - 50 * life))), Colour::rgb(0xffffff), pi / 4);
}

void Figures::addGame(const Game& game, double fraction) {
    const double ticks = game.stageTicks() + fraction;
    for (const Shot& shot : game.shots())
        add(playerShot, shot.shown(fraction));
    if (const std::optional<Captive>& captive = game.captive())
        add(captive->freed ? Look{{0, Look::shipRow}, playerShot.colour} : capturedShip, captive->shown(fraction),
            captive->freed ? ticks / 4 : 0);
    for (const Enemy& enemy : game.enemies())
        if (enemy.present())
            addEnemy(enemy, ticks, fraction);

    const Ship& ship = game.ship();
    if (ship.doing == Ship::Doing::BeingCaptured)
        add(capturedShip, ship.shown(fraction), (ship.ticksAtIt + fraction) / 4);
    else if (ship.doing == Ship::Doing::Flying && ship.shield / 4 % 3 != 2)
        for (int hull = 0; hull < ship.hulls(); ++hull)
            addShip(ship.shown(fraction) + Vec2(ship.hullX(hull) - ship.position.x, 0), floorToInt(ticks / 4) % 2);
    for (const Shot& shot : game.enemyShots())
        add(enemyShot, shot.shown(fraction), turnToward(shot.step));
    for (const Blast& blast : game.blasts())
        addBlast(blast, ticks - blast.startedAt);
}

void Figures::addTokens(const Game& game) {
    constexpr int mostShown = 7;
    const double y = level_.fieldSize.y - 8;
    const int spare = game.tally().lives - (game.ship().doing == Ship::Doing::Lost ? 0 : 1);
    for (int life = 0; life < std::min(spare, mostShown); ++life)
        addShip({9 + 13 * life, y}, 0, 0.75);
    int left = game.stageIndex() + 1;
    for (int badge = 0; left > 0 && badge < mostShown; ++badge, left -= left >= 5 ? 5 : 1)
        add(left >= 5 ? fiveStagesBadge : stageBadge, {level_.fieldSize.x - 8 - 10 * badge, y});
}

} // namespace triptych::galaga

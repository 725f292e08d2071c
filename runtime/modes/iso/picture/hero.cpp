#include "runtime/modes/iso/picture/hero.h"

#include "runtime/gl/images.h"

namespace triptych::iso {
namespace {

/// The built-in hero is halved for small cells, and doubled for large ones.
double builtinScale(const Look& look) {
    return look.cellWidth <= 40 ? 0.5 : look.cellWidth < 112 ? 1 : 2;
}

Sprite shadowFor(const Look& look) {
    const Vec2 radii = Vec2(9, 4) * builtinScale(look);
    return lying(Sprite::from(Rect{-radii, radii}.enclosing(), [&](IVec2 point) {
        return Texel{glm::length((Vec2(point) + 0.5) / radii) < 1 ? qRgba(4, 8, 20, 84) : 0};
    }));
}

int rowFor(Directions directions, IVec2 facing) {
    constexpr std::array<IVec2, 8> facings{{{0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}}};
    switch (directions) {
    case Directions::One:
        return 0;
    case Directions::Two:
        return facing.y < 0 ? 1 : 0;
    case Directions::Four:
        return facing.x < 0 ? 1 : facing.x > 0 ? 2 : facing.y < 0 ? 3 : 0;
    default:
        return static_cast<int>(std::ranges::find(facings, facing) - facings.begin()) % 8;
    }
}

} // namespace

Costume costumeOf(const IsoLevel& level) {
    return loadImage(level.costume.image) ? level.costume
                                          : Costume{.image = {"builtin:iso/hero"}, .scale = builtinScale(level.look)};
}

Hero::Hero(const IsoLevel& level)
    : costume_(costumeOf(level)), sheet_(loadImage(costume_.image).value_or(QImage())),
      shadow_(shadowFor(level.look), 1) {}

int Hero::columnFor(const Game& game) const {
    const int firstInAir = costume_.restFrames + costume_.walkFrames;
    if (costume_.airFrames > 0 && (game.walker().ticksAirborne > 4 || game.stunned()))
        return firstInAir + (game.walker().rising > 0 ? 0 : costume_.airFrames - 1);
    if (game.walking())
        return costume_.restFrames + floorToInt(game.walked() / 2 * costume_.walkFrames) % costume_.walkFrames;
    return game.ticks() / 32 % std::max(1, costume_.restFrames);
}

std::vector<Actor> Hero::actors(const Game& game, double fraction) {
    const IVec2 count(costume_.restFrames + costume_.walkFrames + costume_.airFrames,
                      1 << static_cast<int>(costume_.directions));
    const IVec2 place(columnFor(game), rowFor(costume_.directions, game.facing()));
    const bool mirrored = count.y <= 2 && game.facing().x < 0;
    const SpriteLevels& body = frames_[{place.x, place.y, mirrored}].get([&] {
        const IVec2 size = fromQt(sheet_.size()) / count;
        const Sprite art = cutTile(
            sheet_, TileSource{IRect::at(place * size, size), {size.x / 2, size.y - costume_.feet}}, costume_.scale);
        return SpriteLevels(upright(mirrored ? art.mirrored() : art), 0.5);
    });
    const Game::Pose pose = game.pose(fraction);
    const std::optional<Room> room = roomAt(game.world(), pose.position, pose.z, 0);
    const double floor = room ? room->floor : pose.z;
    const bool blinking = (game.stunned() || game.shielded()) && game.ticks() / 5 % 2 == 0;
    return {{&shadow_, pose.position, floor, std::min(floor, pose.shownZ)},
            {&body, pose.position, pose.z, pose.shownZ, Piece::Kind::Player,
             static_cast<std::uint8_t>(blinking ? 90 : 255)}};
}

} // namespace triptych::iso

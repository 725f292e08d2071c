#include "runtime/modes/iso/picture/hero.h"

#include "runtime/gl/images.h"

namespace triptych::iso {
namespace {

constexpr IVec2 frameSize{32, 48};
constexpr IVec2 feet{16, 44};

int rowFor(IVec2 facing) {
    constexpr std::array<IVec2, 8> facings{{{0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}}};
    return static_cast<int>(std::ranges::find(facings, facing) - facings.begin()) % 8;
}

int columnFor(const Game& game) {
    constexpr int firstWalking = 2;
    constexpr int jumping = 8;
    constexpr int falling = 9;
    if (game.walker().ticksAirborne > 4)
        return game.walker().rising > 0 ? jumping : falling;
    return game.walking() ? firstWalking + floorToInt(game.walked() * 3) % 6 : game.ticks() / 32 % 2;
}

Sprite resized(const Sprite& art, int size) {
    if (size == 0)
        return art.shrunk(1, 0.5);
    return Sprite::from({art.rect.min * size, art.rect.max * size}, [&](IVec2 point) {
        return Texel{art.colourAt({floorDiv(point.x, size), floorDiv(point.y, size)})};
    });
}

} // namespace

std::vector<Actor> Hero::actors(const Game& game, double fraction, const Look& look) const {
    const int size = look.cellWidth <= 40 ? 0 : look.cellWidth < 112 ? 1 : 2;
    const IVec2 place(columnFor(game), rowFor(game.facing()));
    const SpriteLevels& body = frames_[toIndex(size)][toIndex(place.y)][toIndex(place.x)].get([&] {
        const QImage sheet = loadImage({"builtin:iso/hero"}).value_or(QImage());
        return SpriteLevels(upright(resized(cutTile(sheet, IRect::at(place * frameSize, frameSize), feet), size)), 0.5);
    });
    const SpriteLevels& shadow = shadows_[toIndex(size)].get([&] {
        const Sprite oval = Sprite::from({{-9, -4}, {9, 4}}, [](IVec2 point) {
            return Texel{glm::length((Vec2(point) + 0.5) / Vec2(9, 4)) < 1 ? qRgba(4, 8, 20, 84) : 0};
        });
        return SpriteLevels(lying(resized(oval, size)), 1);
    });
    const Game::Pose pose = game.pose(fraction);
    const std::optional<Room> room = roomAt(game.world(), pose.position, pose.z, 0);
    const double floor = room ? room->floor : pose.z;
    return {{&shadow, pose.position, floor, std::min(floor, pose.shownZ)},
            {&body, pose.position, pose.z, pose.shownZ, Piece::Kind::Player}};
}

} // namespace triptych::iso

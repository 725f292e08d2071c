#include "runtime/modes/galaga/picture/sprites.h"

#include "runtime/gl/images.h"

#include <QPainter>

namespace triptych::galaga {
namespace {

constexpr int artSide = 16;
constexpr int side = spriteSide * spriteDetail;

/// The built-in shapes are grey where they take the designer's colour.
QImage builtinArt(const Look& look) {
    const QImage sheet = loadImage({"builtin:galaga/shapes"}).value_or(QImage());
    QImage art = sheet.copy(toQt(IRect::at(look.frame * artSide, IVec2(artSide))));
    for (int y = 0; y < art.height() && look.frame.y < Look::shipRow; ++y) {
        for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(art.scanLine(y)), artSide))
            if (const int grey = qRed(pixel); qIsGray(pixel))
                pixel = qRgba(grey * look.colour.red / 255, grey * look.colour.green / 255,
                              grey * look.colour.blue / 255, qAlpha(pixel));
    }
    return art;
}

qint64 versionOf(const ImageFile& file) {
    return loadImage(file).value_or(QImage()).cacheKey();
}

QImage artOf(const Look& look) {
    constexpr int room = artSide * spriteDetail;
    const QImage own = look.image.path.empty() ? QImage() : loadImage(look.image).value_or(QImage());
    const QImage art = own.isNull() ? builtinArt(look) : own;
    return art.scaled(room, room, Qt::KeepAspectRatio,
                      std::max(art.width(), art.height()) > room ? Qt::SmoothTransformation : Qt::FastTransformation);
}

/// A box blur along rows, which leaves the picture transposed. Four of them come close to a Gaussian.
std::vector<int> blurAndTranspose(const std::vector<int>& values) {
    constexpr int radius = 2 * spriteDetail - 1;
    std::vector<int> blurred(values.size());
    for (int y = 0; y < side; ++y) {
        const auto at = [&](int x) { return x >= 0 && x < side ? values[toIndex(y * side + x)] : 0; };
        for (int x = -radius, sum = 0; x < side; ++x) {
            sum += at(x + radius) - at(x - radius - 1);
            if (x >= 0)
                blurred[toIndex(x * side + y)] = sum / (2 * radius + 1);
        }
    }
    return blurred;
}

} // namespace

Look Look::of(const EnemyType& type, int frame, bool hurt) {
    const Colour colour =
        hurt ? Colour{type.colour.green, type.colour.red, std::max(type.colour.blue, type.colour.green)} : type.colour;
    return {{type.image.path.empty() ? frame : 0, static_cast<int>(type.shape)}, colour, type.image};
}

QImage glowing(const Look& look) {
    const QImage art = artOf(look);
    QImage sprite(side, side, QImage::Format_ARGB32_Premultiplied);
    sprite.fill(Qt::transparent);
    QPainter(&sprite).drawImage((side - art.width()) / 2, (side - art.height()) / 2, art);
    const std::span pixels(reinterpret_cast<QRgb*>(sprite.bits()), toIndex(side * side));
    std::vector<int> halo(pixels.size());
    std::ranges::transform(pixels, halo.begin(), [](QRgb pixel) { return qAlpha(pixel); });
    for (int pass = 0; pass < 4; ++pass)
        halo = blurAndTranspose(halo);
    for (std::size_t i = 0; i < pixels.size(); ++i)
        pixels[i] += qPremultiply(qRgba(look.colour.red, look.colour.green, look.colour.blue,
                                        std::min(150, halo[i] * 5 / 4) * (255 - qAlpha(pixels[i])) / 255));
    return sprite;
}

IRect Sprites::find(const Look& look) {
    const auto [entry, isNew] =
        known_.try_emplace({look.frame.x, look.frame.y, toQt(look.colour).rgb(), look.image.path}, solid_);
    if (isNew && !full_) {
        ++timesBlurred_;
        sources_.try_emplace(look.image.path, versionOf(look.image));
        const std::optional<IRect> place = atlas_.add(glowing(look));
        entry->second = place.value_or(solid_);
        full_ = !place;
    }
    return entry->second;
}

void Sprites::makeRoom() {
    if (!std::exchange(full_, false))
        return;
    QImage blank(4, 4, QImage::Format_ARGB32_Premultiplied);
    blank.fill(Qt::white);
    atlas_ = {};
    known_.clear();
    sources_.clear();
    solid_ = atlas_.add(blank)->grown(-1);
}

bool Sprites::forgetIfChanged() {
    const bool changed =
        std::ranges::any_of(sources_, [](const auto& source) { return versionOf({source.first}) != source.second; });
    full_ = full_ || changed;
    return changed;
}

} // namespace triptych::galaga

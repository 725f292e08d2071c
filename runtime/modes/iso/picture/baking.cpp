#include "runtime/modes/iso/picture/baking.h"

#include "runtime/gl/qt_types.h"

#include <QPainter>

namespace triptych::iso {
namespace {

// Light comes from the upper left.
constexpr double leftFaceLight = 0.74;
constexpr double rightFaceLight = 0.52;

Vec2 middleOfPixel(IVec2 point) {
    return Vec2(point) + 0.5;
}

bool insideCell(Vec2 within) {
    return within.x >= 0 && within.y >= 0 && within.x <= 1 && within.y <= 1;
}

/// The pixels of a cell's diamond around its middle, with room above and below.
IRect cellArea(const Projection& projection, int above = 0, int below = 0) {
    return Rect{-projection.half - Vec2(0, above), projection.half + Vec2(0, below)}.enclosing();
}

/// Where in the unit square a point beside the cell's middle lies, at height `z` in steps.
Vec2 withinCell(const Projection& projection, Vec2 point, double z = 0) {
    return projection.toMap(point, z) + 0.5;
}

QRgb lit(QRgb colour, double light) {
    const auto channel = [&](int value) { return std::min(qAlpha(colour), roundToInt(value * light)); };
    return qRgba(channel(qRed(colour)), channel(qGreen(colour)), channel(qBlue(colour)), qAlpha(colour));
}

QRgb veil(QRgb colour, double opacity) {
    return qPremultiply(
        qRgba(qRed(colour), qGreen(colour), qBlue(colour), std::clamp(roundToInt(opacity * 255), 0, 254)));
}

/// The tile's colour at a point of the unit square. Its very edge is avoided, since art is often ragged there.
QRgb sampleTop(const Sprite& top, const Projection& projection, Vec2 within) {
    return top.colourAt(floorToInt(projection.toPicture(glm::clamp(within, 0.04, 0.96) - 0.5)));
}

QRgb solidOr(QRgb colour, QRgb fallback) {
    return qAlpha(colour) >= 128 ? qUnpremultiply(colour) | 0xff000000 : fallback;
}

QRgb averageOf(const Sprite& art) {
    std::array<std::int64_t, 4> sum{0, 0, 0, 1};
    for (const QRgb colour : art.colours)
        sum = {sum[0] + qRed(colour), sum[1] + qGreen(colour), sum[2] + qBlue(colour), sum[3] + qAlpha(colour)};
    const auto channel = [&](std::size_t i) { return static_cast<int>(sum[i] * 255 / sum[3]); };
    return qRgb(channel(0), channel(1), channel(2));
}

Sprite withRelief(const Sprite& art, const std::function<double(Vec2)>& heightAt) {
    return Sprite::from(art.rect,
                        [&](IVec2 point) { return Texel{art.colourAt(point), heightAt(middleOfPixel(point))}; });
}

double boxHeight(const Projection& projection, Vec2 point) {
    const double half = std::max(0.0, projection.halfHeightAt(point.x));
    return std::clamp(0.0, -half - point.y, half - point.y);
}

} // namespace

Sprite cutTile(const QImage& sheet, const IRect& source, IVec2 anchor, bool flipX, bool flipY) {
    if (source.intersected({IVec2(0), {sheet.width(), sheet.height()}}) != source)
        return {};
    return Sprite::from(IRect::at(-anchor, source.size()), [&](IVec2 point) {
        const IVec2 inTile = point + anchor;
        const int x = flipX ? source.max.x - 1 - inTile.x : source.min.x + inTile.x;
        const int y = flipY ? source.max.y - 1 - inTile.y : source.min.y + inTile.y;
        return Texel{reinterpret_cast<const QRgb*>(sheet.constScanLine(y))[x]};
    });
}

Sprite cutTile(const QImage& sheet, const TileSource& source, double scale, const TileRef& flips) {
    const bool flipX = flips.flipX;
    const bool flipY = flips.flipY;
    if (flips.flipDiagonal && !source.rect.empty()) {
        const QImage swapped = sheet.copy(toQt(source.rect)).transformed(QTransform(0, 1, 1, 0, 0, 0));
        return cutTile(swapped, source.transposed(), scale, {{}, {}, flipX, flipY});
    }
    if (scale == 1 || source.rect.empty())
        return cutTile(sheet, source.rect, source.anchor, flipX, flipY);
    // Pixel art stays sharp, and the edges of tiles stay hard so that they still meet.
    const IVec2 size = glm::clamp(roundToInt(Vec2(source.rect.size()) * scale), 1, largestTile);
    const QImage scaled = sheet.copy(toQt(source.rect))
                              .scaled(size.x, size.y, Qt::IgnoreAspectRatio,
                                      scale < 1 ? Qt::SmoothTransformation : Qt::FastTransformation);
    Sprite sprite = cutTile(scaled, {IVec2(0), size}, roundToInt(Vec2(source.anchor) * scale), flipX, flipY);
    if (scale > 1 || cutTile(sheet, source.rect, source.anchor).translucent)
        return sprite;
    return Sprite::from(sprite.rect, [&](IVec2 point) {
        const QRgb colour = sprite.colourAt(point);
        return Texel{qAlpha(colour) >= 64 ? qUnpremultiply(colour) | 0xff000000 : 0};
    });
}

QTransform posing(const Pose& pose, const TileSource& source, double scale) {
    const Vec2 toFeet = (Vec2(source.anchor) - pose.feet) * scale;
    return QTransform().rotate(pose.turn).scale(pose.stretch.x, pose.stretch.y).translate(toFeet.x, toFeet.y);
}

IRect transformed(const IRect& area, const QTransform& transform) {
    const QRectF box = transform.mapRect(QRectF(toQt(area)));
    return Rect{fromQt(box.topLeft()), fromQt(box.bottomRight())}.enclosing().intersected(IRect{}.grown(largestTile));
}

Sprite transformed(const Sprite& art, const IRect& tile, const QTransform& transform) {
    // Its edges fade into the clear pixels around them, as far as the tile goes.
    const IRect padded = art.rect.grown(1).intersected(tile).united(art.rect);
    const IRect area = art.rect.empty() ? IRect{} : transformed(padded, transform);
    if (area.empty())
        return {};
    QImage image(area.size().x, area.size().y, QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setTransform(transform * QTransform::fromTranslate(-area.min.x, -area.min.y));
        painter.drawImage(padded.min.x, padded.min.y,
                          toImage(art).copy(toQt(IRect::at(padded.min - art.rect.min, padded.size()))));
    }
    return cutTile(image, {IVec2(0), area.size()}, -area.min);
}

QImage toImage(const Sprite& sprite) {
    const IVec2 size = sprite.rect.size();
    return QImage(reinterpret_cast<const uchar*>(sprite.colours.data()), size.x, size.y,
                  QImage::Format_ARGB32_Premultiplied)
        .copy();
}

Sprite plainDiamond(const Projection& projection, QRgb colour) {
    return Sprite::from(cellArea(projection), [&](IVec2 point) {
        return Texel{insideCell(withinCell(projection, middleOfPixel(point))) ? colour : 0};
    });
}

Sprite placeholder(const Projection& projection) {
    return Sprite::from(cellArea(projection), [&](IVec2 point) {
        const Vec2 within = withinCell(projection, middleOfPixel(point));
        return Texel{!insideCell(within) ? 0 : (within.x < 0.5) == (within.y < 0.5) ? 0xffc8409e : 0xff3a2440};
    });
}

Sprite onBox(const Sprite& art, const Projection& projection) {
    return withRelief(art, [&](Vec2 point) { return boxHeight(projection, point); });
}

Sprite upright(const Sprite& art) {
    return withRelief(art, [](Vec2 point) { return std::max(0.0, -point.y) + 0.75; });
}

Sprite onFootprint(const Sprite& art, Vec2 cells, double height, const Projection& projection) {
    return withRelief(art, [&](Vec2 point) {
        // In this column of pixels, x - y is `across`, and the footprint runs from `back` to `front` in x + y.
        const double across =
            std::clamp(point.x / projection.half.x, -(cells.x + cells.y) / 2, (cells.x + cells.y) / 2);
        const double front = std::min(cells.x - across, cells.y + across) * projection.half.y;
        const double back = -std::min(cells.x + across, cells.y - across) * projection.half.y;
        return std::max(0.0, std::min(front - point.y, std::max(height, back - point.y))) + 0.75;
    });
}

Sprite lying(const Sprite& art) {
    return withRelief(art, [](Vec2 /*point*/) { return 0.5; });
}

Sprite shadedCliff(const Sprite& top, const Projection& projection) {
    const QRgb average = averageOf(top);
    return Sprite::from(cellArea(projection, 0, projection.step), [&](IVec2 pixel) {
        const Vec2 point = middleOfPixel(pixel);
        const double down = point.y - projection.halfHeightAt(point.x);
        // It begins a pixel under the top, to close any crack in the art's edge.
        if (down <= -1 || down > projection.step || point.y < 0)
            return Texel{};
        const double along = 1 - std::abs(point.x) / projection.half.x;
        const double inward = 0.85 - 0.5 * down / projection.step;
        const Vec2 within = point.x < 0 ? Vec2(along, inward) : Vec2(inward, along);
        const double seam = down > projection.step - 1 ? 0.85 : 1;
        const QRgb colour = solidOr(sampleTop(top, projection, within), average);
        return Texel{lit(colour, (point.x < 0 ? leftFaceLight : rightFaceLight) * seam), std::min(-down, -0.25)};
    });
}

Sprite sloped(const Sprite& top, const Sprite* cliff, Slope slope, const Projection& projection) {
    constexpr std::array rampLight{0.94, 1.1, 1.04, 0.8};
    const QRgb average = averageOf(top);
    const double stride = 1.0 / std::min(4 * projection.step, 256);
    return Sprite::from(cellArea(projection, projection.step), [&](IVec2 pixel) {
        const Vec2 point = middleOfPixel(pixel);
        // The line of sight is over the cell only between these heights.
        const double enters = (projection.halfHeightAt(point.x) - point.y) / projection.step;
        const double leaves = (-projection.halfHeightAt(point.x) - point.y) / projection.step;
        bool overCell = enters > 1;
        double riseBefore = 1;
        for (double z = std::min(enters, 1.0), last = std::max(leaves, 0.0); z >= last;
             z = z > last ? std::max(last, z - stride) : -1) {
            const Vec2 within = withinCell(projection, point, z);
            const double rise = slope.riseAt(within);
            const bool riser = slope.stairs() && std::exchange(riseBefore, rise) < rise;
            if (rise < z) {
                overCell = true;
                continue;
            }
            const QRgb texel = sampleTop(top, projection, within);
            const QRgb colour = cliff ? solidOr(texel, average) : texel;
            const double height = z * projection.step;
            if (overCell && !riser)
                return Texel{lit(colour, slope.stairs() ? 1.04 : rampLight[toIndex(slope.direction())]), height};
            const bool facesLeft = overCell ? slope.direction() % 2 == 0 : pixel.x < 0;
            const QRgb shaded = lit(colour, facesLeft ? leftFaceLight : rightFaceLight);
            if (overCell)
                return Texel{shaded, height};
            return Texel{cliff ? solidOr(cliff->colourAt(pixel + IVec2(0, projection.step)), shaded) : 0, height};
        }
        return Texel{};
    });
}

Sprite decal(Decal kind, const Projection& projection) {
    // How far, in cells, one row of pixels leads away from an edge.
    const double pixel = 0.5 / projection.half.y;
    const auto colourAt = [&](Vec2 within) -> QRgb {
        const bool left = kind == Decal::LedgeLeft || kind == Decal::ShadowLeft;
        const double fromEdge = left ? within.x : within.y;
        const double alongEdge = left ? within.y : within.x;
        if (kind == Decal::LedgeLeft || kind == Decal::LedgeRight) {
            if (alongEdge < 0 || alongEdge > 1 || std::abs(fromEdge) > pixel)
                return 0;
            return fromEdge < 0 ? veil(0x14202c, 0.6) : veil(0xfffbe0, 0.3);
        }
        if (!insideCell(within))
            return 0;
        if (kind == Decal::Grid)
            return std::min(within.x, within.y) < pixel       ? veil(0xffffff, 0.2)
                   : std::max(within.x, within.y) > 1 - pixel ? veil(0x000000, 0.2)
                                                              : 0;
        if (kind == Decal::ShadowLeft || kind == Decal::ShadowRight)
            return veil(0x101c38, std::ceil(3 - fromEdge / (left ? 0.16 : 0.07)) * (left ? 0.1 : 0.07));
        const Vec2 shore(compass[toIndex(static_cast<int>(kind) - static_cast<int>(Decal::Foam))]);
        const double out = 0.5 - glm::dot(within - 0.5, shore);
        const double wave = 0.025 * std::sin(4 * pi * (shore.x == 0 ? within.x : within.y));
        return veil(0xffffff, out < 0.075 + wave ? 0.7 : out < 0.17 - wave ? 0.22 : 0);
    };
    return Sprite::from(cellArea(projection, 1), [&](IVec2 point) {
        return Texel{colourAt(withinCell(projection, middleOfPixel(point))), 0.25};
    });
}

Sprite wash(Wash kind, Colour water, const Projection& projection) {
    const auto tinted = [&](double toWhite, double opacity) {
        const auto channel = [&](int value, double more) {
            return std::clamp(
                roundToInt(toWhite > 0 ? blend<double>(value, 255, toWhite * more) : value * (1 + toWhite)), 0, 255);
        };
        return veil(qRgb(channel(water.red, 0.5), channel(water.green, 1.5), channel(water.blue, 1)), opacity);
    };
    if (kind == Wash::WaterLeft || kind == Wash::WaterRight) {
        return Sprite::from(cellArea(projection, 0, projection.step), [&](IVec2 pixel) {
            const Vec2 point = middleOfPixel(pixel);
            const double down = point.y - projection.halfHeightAt(point.x);
            const bool shown =
                down > 0 && down <= projection.step && point.y > 0 && (point.x < 0) == (kind == Wash::WaterLeft);
            return Texel{shown ? tinted(kind == Wash::WaterLeft ? -0.15 : -0.35, 0.82) : 0, 1 - down};
        });
    }
    return Sprite::from(cellArea(projection), [&](IVec2 pixel) {
        const Vec2 within = withinCell(projection, middleOfPixel(pixel));
        // Stripes and dots, so that colour alone does not carry the meaning.
        const bool stripe = std::fmod((within.x + within.y) * 3, 1.0) < 0.35;
        const bool dot = glm::length(within - 0.5) < 0.13;
        const bool ripple = std::abs(within.x + within.y - 0.8) < 0.035 && std::abs(within.x - within.y - 0.15) < 0.16;
        const std::array colours{veil(dot ? 0xffffff : 0x46ff8c, dot ? 0.85 : 0.2),
                                 veil(0x3a0614, stripe ? 0.72 : 0.48),
                                 veil(0x0c1220, stripe ? 0.6 : 0.38),
                                 tinted(ripple ? 0.6 : 0.3, 0.58),
                                 tinted(ripple ? 0.25 : -0.08, 0.85),
                                 tinted(ripple ? 0.1 : -0.22, 0.92)};
        return Texel{insideCell(within) ? colours[static_cast<std::size_t>(kind)] : 0, 0.25};
    });
}

} // namespace triptych::iso

#include "runtime/modes/iso/picture/sprite.h"

namespace triptych::iso {

Sprite Sprite::from(const IRect& area, const std::function<Texel(IVec2)>& texelAt) {
    Sprite sprite;
    std::vector<Texel> texels;
    area.forEach([&](IVec2 point) {
        if (qAlpha(texels.emplace_back(texelAt(point)).colour) > 0)
            sprite.rect = sprite.rect.united(IRect::at(point, IVec2(1)));
    });
    sprite.spans.resize(toIndex(sprite.rect.size().y));
    sprite.rect.forEach([&](IVec2 point) {
        const Texel& texel = texels[toIndex((point.y - area.min.y) * area.size().x + point.x - area.min.x)];
        sprite.colours.push_back(texel.colour);
        sprite.relief.push_back(static_cast<std::int16_t>(roundToInt(texel.height * depthPerPixel)));
        if (qAlpha(texel.colour) == 0)
            return;
        (qAlpha(texel.colour) == 255 ? sprite.opaque : sprite.translucent) = true;
        Span& span = sprite.spans[toIndex(point.y - sprite.rect.min.y)];
        span = {span.end == 0 ? point.x - sprite.rect.min.x : span.begin, point.x - sprite.rect.min.x + 1};
    });
    return sprite;
}

Sprite Sprite::shrunk(int times, double solidFrom) const {
    const int side = 1 << times;
    return from({rect.min >> times, (rect.max + side - 1) >> times}, [&](IVec2 point) {
        std::array<double, 4> sum{};
        double height = 0;
        int solid = 0;
        IRect::at(point * side, IVec2(side)).intersected(rect).forEach([&](IVec2 source) {
            const QRgb colour = colours[indexOf(source)];
            sum = {sum[0] + qRed(colour), sum[1] + qGreen(colour), sum[2] + qBlue(colour), sum[3] + qAlpha(colour)};
            height += qAlpha(colour) * relief[indexOf(source)];
            solid += qAlpha(colour) >= 200 ? 1 : 0;
        });
        const bool becomesSolid = solid > 0 && solid >= solidFrom * side * side;
        // The sliver of a solid tile is left to its neighbour, which is quicker than blending it.
        if (sum[3] == 0 || (!becomesSolid && !translucent && solidFrom < 0.5))
            return Texel{};
        const double divisor = becomesSolid ? sum[3] / 255 : side * side;
        const auto channel = [&](std::size_t i) { return roundToInt(sum[i] / divisor); };
        return Texel{qRgba(channel(0), channel(1), channel(2), channel(3)), height / sum[3] / depthPerPixel};
    });
}

Sprite Sprite::sampled(int times) const {
    const int side = 1 << times;
    return from({rect.min >> times, (rect.max + side - 1) >> times}, [&](IVec2 point) {
        const IVec2 source = point * side + side / 2;
        return rect.contains(source)
                   ? Texel{colourAt(source), static_cast<double>(relief[indexOf(source)]) / depthPerPixel + side / 2.0}
                   : Texel{};
    });
}

Sprite Sprite::mirrored() const {
    return from({{-rect.max.x, rect.min.y}, {-rect.min.x, rect.max.y}},
                [&](IVec2 point) { return Texel{colourAt({-1 - point.x, point.y})}; });
}

Sprite Sprite::padded() const {
    const auto heightAt = [&](IVec2 point) { return static_cast<double>(relief[indexOf(point)]) / depthPerPixel; };
    return from({rect.min, rect.max + 1}, [&](IVec2 point) {
        for (const IVec2 back : {IVec2(0, 0), IVec2(0, 1), IVec2(1, 0), IVec2(1, 1)})
            if (const IVec2 source = point - back; qAlpha(colourAt(source)) == 255)
                return Texel{colourAt(source), heightAt(source) - (source == point ? 0 : 1.0 / depthPerPixel)};
        return rect.contains(point) ? Texel{colourAt(point), heightAt(point)} : Texel{};
    });
}

Sprite SpriteLevels::derive(int lod) const {
    const Sprite sprite = lod == 0 ? full_ : solidFrom_ ? full_.shrunk(lod, *solidFrom_) : full_.sampled(lod);
    return lod >= paddedFrom_ ? sprite.padded() : sprite;
}

} // namespace triptych::iso

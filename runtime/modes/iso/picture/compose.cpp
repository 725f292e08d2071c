#include "runtime/modes/iso/picture/compose.h"

namespace triptych::iso {
namespace {

constexpr QRgb opaqueFrom = 0xff000000;
/// Grass around the ankles is no reason for a silhouette.
constexpr int ankles = 9 * depthPerPixel;
constexpr QRgb silhouetteFill = 0xb0102048;
constexpr QRgb silhouetteEdge = 0xffd8f0ff;

QRgb over(QRgb source, QRgb under) {
    const QRgb keep = 255 - (source >> 24);
    // Red with blue, and alpha with green, are each scaled in one multiplication.
    const auto scaled = [&](QRgb pair) {
        const QRgb product = (pair & 0xff00ff) * keep + 0x800080;
        return ((product + ((product >> 8) & 0xff00ff)) >> 8) & 0xff00ff;
    };
    return source + scaled(under) + (scaled(under >> 8) << 8);
}

struct Run {
    const QRgb* colours;
    const std::int16_t* relief;
    QRgb* pixels;
    int* depths;
    int count;
    IVec2 inSprite;
};

class Composer {
public:
    Composer(const IRect& area, const Target& target)
        : area_(area), target_(target), depths_(toIndex(area.size().x * area.size().y), INT_MIN) {}

    template <class Visit>
    void forEachRun(const Piece& piece, Visit visit) {
        const Sprite& sprite = *piece.sprite;
        const IRect rect = piece.rect();
        for (int y = std::max(rect.min.y, area_.min.y); y < std::min(rect.max.y, area_.max.y); ++y) {
            const Sprite::Span span = sprite.spans[toIndex(y - rect.min.y)];
            const IVec2 begin(std::max(rect.min.x + span.begin, area_.min.x), y);
            const int count = std::min(rect.min.x + span.end, area_.max.x) - begin.x;
            if (count <= 0)
                continue;
            const std::size_t index = sprite.indexOf(begin - piece.anchor);
            int* const depths = &depths_[toIndex((y - area_.min.y) * area_.size().x + begin.x - area_.min.x)];
            visit(Run{&sprite.colours[index], &sprite.relief[index], target_.at(begin), depths, count,
                      begin - piece.anchor});
        }
    }

private:
    IRect area_;
    Target target_;
    std::vector<int> depths_;
};

// These two have no branches, so that the compiler does several pixels at once.
void drawOpaque(const QRgb* __restrict colours, const std::int16_t* __restrict relief, QRgb* __restrict pixels,
                int* __restrict depths, int count, int base) {
    for (int i = 0; i < count; ++i) {
        const int depth = base + relief[i];
        const int wins = -(int{colours[i] >= opaqueFrom} & int{depth >= depths[i]});
        depths[i] = (depth & wins) | (depths[i] & ~wins);
        pixels[i] = (colours[i] & static_cast<QRgb>(wins)) | (pixels[i] & ~static_cast<QRgb>(wins));
    }
}

void drawTranslucent(const QRgb* __restrict colours, const std::int16_t* __restrict relief, QRgb* __restrict pixels,
                     const int* __restrict depths, int count, int base) {
    for (int i = 0; i < count; ++i) {
        const int shows = -(int{colours[i] < opaqueFrom} & int{base + relief[i] >= depths[i]});
        pixels[i] = over(colours[i] & static_cast<QRgb>(shows), pixels[i]);
    }
}

void drawSilhouette(const Piece& player, const Run& run) {
    for (int i = 0; i < run.count; ++i) {
        const int depth = player.depth + run.relief[i];
        if (run.colours[i] < opaqueFrom || run.depths[i] <= std::max(depth, player.depth + ankles))
            continue;
        const IVec2 texel = run.inSprite + IVec2(i, 0);
        const bool edge =
            std::ranges::any_of(compass, [&](IVec2 way) { return player.sprite->colourAt(texel + way) < opaqueFrom; });
        run.pixels[i] = over(edge ? silhouetteEdge : silhouetteFill, run.pixels[i]);
    }
}

} // namespace

void compose(const std::vector<Piece>& pieces, const IRect& area, QRgb background, const Target& target) {
    for (int y = area.min.y; y < area.max.y; ++y)
        std::fill_n(target.at({area.min.x, y}), area.size().x, background);
    if (pieces.empty())
        return;
    Composer composer(area, target);
    for (const Piece& piece : pieces)
        if (piece.sprite->opaque)
            composer.forEachRun(piece, [&](const Run& run) {
                drawOpaque(run.colours, run.relief, run.pixels, run.depths, run.count, piece.depth);
            });
    for (const Piece& piece : pieces)
        if (piece.sprite->translucent)
            composer.forEachRun(piece, [&](const Run& run) {
                drawTranslucent(run.colours, run.relief, run.pixels, run.depths, run.count, piece.depth);
            });
    for (const Piece& piece : pieces)
        if (piece.kind == Piece::Kind::Player)
            composer.forEachRun(piece, [&](const Run& run) { drawSilhouette(piece, run); });
}

} // namespace triptych::iso

#include "runtime/modes/iso/picture/compose.h"

namespace triptych::iso {
namespace {

constexpr QRgb opaqueFrom = 0xff000000;
/// Grass around the ankles is no reason for a silhouette.
constexpr int ankles = 9 * depthPerPixel;
constexpr QRgb silhouetteFill = 0xb0102048;
constexpr QRgb silhouetteEdge = 0xffd8f0ff;

/// `share` is of 255.
QRgb scaled(QRgb colour, QRgb share) {
    // Red with blue, and alpha with green, are each scaled in one multiplication.
    const auto pairOf = [&](QRgb pair) {
        const QRgb product = (pair & 0xff00ff) * share + 0x800080;
        return ((product + ((product >> 8) & 0xff00ff)) >> 8) & 0xff00ff;
    };
    return pairOf(colour) + (pairOf(colour >> 8) << 8);
}

QRgb over(QRgb source, QRgb under) {
    return source + scaled(under, 255 - (source >> 24));
}

struct Run {
    const QRgb* colours;
    const std::int16_t* relief;
    QRgb* pixels;
    int* depths;
    int count;
    IVec2 inSprite;
    std::size_t index; ///< of its first pixel in the area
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
            const std::size_t inArea = toIndex((y - area_.min.y) * area_.size().x + begin.x - area_.min.x);
            visit(Run{tinted({&sprite.colours[index], toIndex(count)}, piece.tint), &sprite.relief[index],
                      target_.at(begin), &depths_[inArea], count, begin - piece.anchor, inArea});
        }
    }
    [[nodiscard]] std::size_t pixelCount() const { return depths_.size(); }

    void tint(const Scene& scene) {
        const int depthPerStep = scene.projection().step * depthPerPixel;
        std::vector<QRgb> veils;
        for (int step = 0; step <= scene.highestSurface(); ++step)
            veils.push_back(scaled(heightColour(static_cast<double>(step) / std::max(1, scene.highestSurface())), 165));
        const int* depth = depths_.data();
        area_.forEach([&](IVec2 pixel) {
            // A cliff has the colour of the step that it leads up to.
            if (const int here = *depth++; here != INT_MIN)
                *target_.at(pixel) =
                    over(veils[toIndex(std::clamp((here + depthPerStep - 2 * depthPerPixel) / depthPerStep, 0,
                                                  countOf(veils) - 1))],
                         *target_.at(pixel));
        });
    }

private:
    const QRgb* tinted(std::span<const QRgb> colours, QRgb tint) {
        if (tint == 0xffffffff)
            return colours.data();
        tinted_.resize(colours.size());
        std::ranges::transform(colours, tinted_.begin(), [tint](QRgb colour) {
            const auto channel = [&](int (*of)(QRgb)) { return (of(colour) * of(tint) + 127) / 255; };
            return qRgba(channel(qRed), channel(qGreen), channel(qBlue), qAlpha(colour));
        });
        return tinted_.data();
    }

    std::vector<QRgb> tinted_;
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

void drawFaded(const Piece& piece, const Run& run) {
    for (int i = 0; i < run.count; ++i)
        if (piece.depth + run.relief[i] >= run.depths[i])
            run.pixels[i] = over(scaled(run.colours[i], piece.opacity), run.pixels[i]);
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

void drawByDepth(Composer& composer, std::span<const Piece> pieces, const Scene* tintByHeight) {
    const auto drawSolids = [&](const auto& wanted) {
        for (const Piece& piece : pieces)
            if (piece.sprite->opaque && piece.opacity == 255 && wanted(piece))
                composer.forEachRun(piece, [&](const Run& run) {
                    drawOpaque(run.colours, run.relief, run.pixels, run.depths, run.count, piece.depth);
                });
    };
    drawSolids([&](const Piece& piece) { return !tintByHeight || piece.kind == Piece::Kind::Tile; });
    if (tintByHeight) {
        composer.tint(*tintByHeight);
        drawSolids([](const Piece& piece) { return piece.kind != Piece::Kind::Tile; });
    }
    for (const Piece& piece : pieces) {
        if (piece.opacity < 255)
            composer.forEachRun(piece, [&](const Run& run) { drawFaded(piece, run); });
        else if (piece.sprite->translucent)
            composer.forEachRun(piece, [&](const Run& run) {
                drawTranslucent(run.colours, run.relief, run.pixels, run.depths, run.count, piece.depth);
            });
    }
}

/// Each piece covers those before it. They still leave their depth, by which the player passes behind them.
void drawInOrder(Composer& composer, std::span<const Piece> pieces, std::span<const Piece> ground) {
    std::vector<int> hills;
    for (const Piece& piece : ground) {
        if (piece.depth <= 0)
            continue;
        hills.resize(composer.pixelCount(), INT_MIN);
        composer.forEachRun(piece, [&](const Run& run) {
            for (int i = 0; i < run.count; ++i)
                if (int& hill = hills[run.index + toIndex(i)]; run.colours[i] >= opaqueFrom)
                    hill = std::max(hill, piece.depth + run.relief[i]);
        });
    }
    for (const Piece& piece : pieces) {
        const bool hasDepth = piece.pass != Piece::Pass::Background && piece.kind != Piece::Kind::Image;
        const int raised = piece.pass == Piece::Pass::Foreground ? INT_MAX / 2 : 0;
        const bool tested = piece.behindHills && !hills.empty();
        composer.forEachRun(piece, [&](const Run& run) {
            for (int i = 0; i < run.count; ++i) {
                const int depth = piece.depth + run.relief[i];
                if (run.colours[i] == 0 || (tested && hills[run.index + toIndex(i)] > std::max(depth, piece.depth)))
                    continue;
                const QRgb colour = piece.opacity == 255 ? run.colours[i] : scaled(run.colours[i], piece.opacity);
                run.pixels[i] = colour >= opaqueFrom ? colour : over(colour, run.pixels[i]);
                if (hasDepth && colour >= opaqueFrom)
                    run.depths[i] = std::max(run.depths[i], depth + raised);
            }
        });
    }
}

} // namespace

QRgb heightColour(double share) {
    const std::array stops{Vec3(58, 22, 120), Vec3(30, 105, 200), Vec3(25, 185, 140), Vec3(235, 215, 50),
                           Vec3(255, 245, 235)};
    const double along = std::clamp(share, 0.0, 0.9999) * (countOf(stops) - 1);
    const glm::ivec3 colour(
        blend(stops[toIndex(floorToInt(along))], stops[toIndex(floorToInt(along) + 1)], along - std::floor(along)));
    return qRgb(colour.x, colour.y, colour.z);
}

void compose(const std::vector<Piece>& pieces, const IRect& area, QRgb background, const Target& target,
             const Scene* tintByHeight) {
    for (int y = area.min.y; y < area.max.y; ++y)
        std::fill_n(target.at({area.min.x, y}), area.size().x, background);
    if (pieces.empty())
        return;
    Composer composer(area, target);
    std::span<const Piece> ground;
    for (auto first = pieces.begin(); first != pieces.end();) {
        const std::span pass(
            first, std::find_if(first, pieces.end(), [&](const Piece& piece) { return piece.pass != first->pass; }));
        if (first->pass == Piece::Pass::Floor || first->pass == Piece::Pass::Ground)
            ground = pass;
        if (first->pass == Piece::Pass::Ground || first->pass == Piece::Pass::Depth)
            drawByDepth(composer, pass,
                        first->pass == Piece::Pass::Depth ? std::exchange(tintByHeight, nullptr) : nullptr);
        else
            drawInOrder(composer, pass, first->pass == Piece::Pass::InOrder ? ground : ground.first(0));
        first += std::ssize(pass);
    }
    if (tintByHeight)
        composer.tint(*tintByHeight);
    for (const Piece& piece : pieces)
        if (piece.kind == Piece::Kind::Player)
            composer.forEachRun(piece, [&](const Run& run) { drawSilhouette(piece, run); });
}

} // namespace triptych::iso

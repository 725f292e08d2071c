#include "runtime/gl/draw_list.h"

#include <QCache>
#include <QGuiApplication>
#include <QPainter>

namespace triptych {
namespace {

/// The text in white, drawn once.
QImage labelImage(const QString& text, const TextStyle& style, double pixelRatio) {
    static QCache<QString, QImage> labels(256);
    const int pixelSize = std::max(1, roundToInt(style.size * pixelRatio));
    const QString key = QString::number(style.bold ? -pixelSize : pixelSize) + ' ' + text;
    if (const QImage* known = labels.object(key))
        return *known;
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixelSize);
    font.setBold(style.bold);
    const QFontMetrics metrics(font);
    const QString shown = metrics.elidedText(text.simplified(), Qt::ElideRight, 40 * pixelSize + 400);
    QImage image(metrics.horizontalAdvance(shown) + 2, metrics.height(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    {
        QPainter painter(&image);
        painter.setFont(font);
        painter.setPen(Qt::white);
        painter.drawText(1, metrics.ascent(), shown);
    }
    labels.insert(key, new QImage(image));
    return image;
}

std::array<Vec2, 4> cornersOf(const Rect& rect) {
    return {rect.min, Vec2(rect.max.x, rect.min.y), rect.max, Vec2(rect.min.x, rect.max.y)};
}

constexpr std::array<std::size_t, 6> quadTriangles{0, 1, 2, 0, 2, 3};

} // namespace

std::vector<Vec2> ellipse(Vec2 centre, Vec2 radii) {
    constexpr int sides = 28;
    std::vector<Vec2> points;
    points.reserve(sides);
    for (int i = 0; i < sides; ++i)
        points.push_back(centre + radii * Vec2(std::cos(2 * pi * i / sides), std::sin(2 * pi * i / sides)));
    return points;
}

void DrawList::useBatch(const QImage& image, const ImageStyle& style) {
    if (batches_.empty() || batches_.back().image.cacheKey() != image.cacheKey() ||
        batches_.back().smooth != style.smooth || batches_.back().opaque != style.opaque)
        batches_.push_back({image, style.smooth, style.opaque});
}

void DrawList::addVertex(Vec2 screen, Colour colour, Vec2 texture) {
    const QRgb premultiplied = qPremultiply(qRgba(colour.red, colour.green, colour.blue, colour.alpha));
    vertices_.push_back({static_cast<float>(screen.x), static_cast<float>(screen.y), static_cast<float>(texture.x),
                         static_cast<float>(texture.y), Colour::rgb(premultiplied, colour.alpha)});
    ++batches_.back().vertexCount;
}

void DrawList::screenImage(const QImage& image, const Rect& screen, const ImageStyle& style) {
    useBatch(image, style);
    const auto corners = cornersOf(screen);
    const auto texture = cornersOf({Vec2(0), Vec2(1)});
    for (const std::size_t i : quadTriangles)
        addVertex(corners[i], style.tint, texture[i]);
}

void DrawList::image(const QImage& image, const Rect& where, const ImageStyle& style) {
    screenImage(image, {onScreen(where.min), onScreen(where.max)}, style);
}

void DrawList::sprite(const QImage& atlas, const IRect& part, const Rect& where, double radians,
                      const ImageStyle& style) {
    useBatch(atlas, style);
    const Vec2 across(std::cos(radians), std::sin(radians));
    const auto corners = cornersOf(Rect::around(Vec2(0), where.size()));
    const auto texture = cornersOf(Rect::of(part));
    for (const std::size_t i : quadTriangles)
        addVertex(onScreen(where.centre() + across * corners[i].x + Vec2(-across.y, across.x) * corners[i].y),
                  style.tint, texture[i] / Vec2(fromQt(atlas.size())));
}

void DrawList::fill(std::span<const Vec2> convex, Colour colour) {
    for (std::size_t i = 2; i < convex.size(); ++i)
        shade({convex[0], convex[i - 1], convex[i]}, {colour, colour, colour});
}

void DrawList::shade(const std::array<Vec2, 3>& triangle, const std::array<Colour, 3>& colours) {
    if (!std::ranges::all_of(triangle, [&](Vec2 point) { return inFront(point); }))
        return;
    useBatch({}, {});
    for (std::size_t corner = 0; corner < triangle.size(); ++corner)
        addVertex(onScreen(triangle[corner]), colours[corner]);
}

void DrawList::fill(const Rect& rect, Colour colour, double cornerRadius) {
    if (cornerRadius <= 0) {
        fill(cornersOf(rect), colour);
        return;
    }
    constexpr int arcSides = 6;
    std::vector<Vec2> points;
    for (int corner = 0; const Vec2 centre : cornersOf(rect.grown(-cornerRadius))) {
        for (int i = 0; i <= arcSides; ++i) {
            const double angle = pi * (1 + (corner + static_cast<double>(i) / arcSides) / 2);
            points.push_back(centre + cornerRadius * Vec2(std::cos(angle), std::sin(angle)));
        }
        ++corner;
    }
    fill(points, colour);
}

void DrawList::line(Vec2 from, Vec2 to, Colour colour, double width) {
    if (!inFront(from))
        std::swap(from, to);
    if (!inFront(from))
        return;
    if (const double depth = inFront(to) ? 0 : view_.depthOf(raised(from, 0)); depth > 0)
        to = blend(from, to, (depth - Eye::nearest) / (depth - view_.depthOf(raised(to, 0))));
    const Vec2 start = onScreen(from);
    const Vec2 end = onScreen(to);
    if (start == end)
        return;
    useBatch({}, {});
    const Vec2 along = glm::normalize(end - start);
    const Vec2 across(-along.y, along.x);
    // Three strips, of which the outer two fade out over one pixel, make the edges smooth.
    const double core = std::max(0.0, width - 1 / view_.pixelRatio) / 2;
    const double edge = core + 1 / view_.pixelRatio;
    const std::array offsets{-edge, -core, core, edge};
    for (std::size_t strip = 0; strip < 3; ++strip) {
        for (const std::size_t corner : quadTriangles) {
            const std::size_t side = strip + corner / 2;
            const Vec2 point = (corner == 0 || corner == 3 ? start : end) + across * offsets[side];
            addVertex(point, side == 0 || side == 3 ? colour.faded(0) : colour);
        }
    }
}

void DrawList::outline(std::span<const Vec2> closed, Colour colour, double width) {
    for (std::size_t i = 0; i < closed.size(); ++i)
        line(closed[i], closed[(i + 1) % closed.size()], colour, width);
}

void DrawList::outline(const Rect& rect, Colour colour, double width) {
    outline(cornersOf(rect), colour, width);
}

Vec2 DrawList::measure(const QString& text, const TextStyle& style) const {
    return Vec2(fromQt(labelImage(text, style, view_.pixelRatio).size())) / view_.pixelRatio;
}

void DrawList::text(const QString& text, Vec2 where, const TextStyle& style) {
    if (!inFront(where))
        return;
    const Vec2 size = measure(text, style);
    const Vec2 corner = glm::floor((onScreen(where) - size * style.anchor) * view_.pixelRatio + 0.5) / view_.pixelRatio;
    screenImage(labelImage(text, style, view_.pixelRatio), Rect::at(corner, size), {style.colour});
}

} // namespace triptych

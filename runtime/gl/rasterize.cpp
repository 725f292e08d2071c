#include "runtime/gl/rasterize.h"

#include <glm/vec4.hpp>

namespace triptych {
namespace {

struct Corner {
    Vec2 at;
    glm::dvec4 colour;

    /// Where the edge to another corner is at a height.
    [[nodiscard]] Corner toward(const Corner& other, double y) const {
        const double share = (y - at.y) / (other.at.y - at.y);
        return {blend(at, other.at, share), blend(colour, other.colour, share)};
    }
};

/// The first pixel whose centre is at or past an edge. So triangles that share an edge never share a pixel.
int firstPixel(double edge, int count) {
    return static_cast<int>(std::clamp(std::ceil(edge - 0.5), 0.0, static_cast<double>(count)));
}

void fillTriangle(QImage& image, std::array<Corner, 3> corners) {
    std::ranges::sort(corners, {}, [](const Corner& corner) { return corner.at.y; });
    const auto& [top, middle, bottom] = corners;
    for (int y = firstPixel(top.at.y, image.height()); y < firstPixel(bottom.at.y, image.height()); ++y) {
        Corner left = top.toward(bottom, y + 0.5);
        Corner right = y + 0.5 < middle.at.y ? top.toward(middle, y + 0.5) : middle.toward(bottom, y + 0.5);
        if (right.at.x < left.at.x)
            std::swap(left, right);
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = firstPixel(left.at.x, image.width()); x < firstPixel(right.at.x, image.width()); ++x) {
            const glm::dvec4 over = blend(left.colour, right.colour, (x + 0.5 - left.at.x) / (right.at.x - left.at.x));
            const glm::ivec3 mixed(glm::min(
                Vec3(over) + Vec3(qRed(row[x]), qGreen(row[x]), qBlue(row[x])) * (1 - over.w / 255) + 0.5, 255.0));
            row[x] = qRgb(mixed.x, mixed.y, mixed.z);
        }
    }
}

} // namespace

QImage rasterize(const DrawList& list) {
    const double ratio = list.view().pixelRatio;
    const IVec2 size = roundToInt(list.view().size * ratio);
    QImage image(size.x, size.y, QImage::Format_ARGB32_Premultiplied);
    image.fill(toQt(list.background()));
    const auto corner = [&](std::size_t index) {
        const DrawList::Vertex& vertex = list.vertices()[index];
        const Colour colour = vertex.premultiplied;
        return Corner{Vec2(vertex.x, vertex.y) * ratio, {colour.red, colour.green, colour.blue, colour.alpha}};
    };
    for (std::size_t first = 0; first < list.vertices().size(); first += 3)
        fillTriangle(image, {corner(first), corner(first + 1), corner(first + 2)});
    return image;
}

} // namespace triptych

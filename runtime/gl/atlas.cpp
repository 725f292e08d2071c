#include "runtime/gl/atlas.h"

#include <QPainter>

namespace triptych {

Atlas::Atlas() : image_(side, side, QImage::Format_ARGB32_Premultiplied) {
    image_.fill(Qt::transparent);
}

std::optional<IRect> Atlas::add(const QImage& picture) {
    constexpr int gap = 2; // so that filtering never reaches a neighbour
    const IVec2 size(picture.width(), picture.height());
    if (cursor_.x + size.x > side)
        cursor_ = {0, cursor_.y + std::exchange(shelfHeight_, 0) + gap};
    if (cursor_.y + size.y > side)
        return std::nullopt;
    const IRect place = IRect::at(cursor_, size);
    QPainter(&image_).drawImage(place.min.x, place.min.y, picture);
    cursor_.x += size.x + gap;
    shelfHeight_ = std::max(shelfHeight_, size.y);
    return place;
}

} // namespace triptych

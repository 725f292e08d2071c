#include "editor/ui/window/minimap.h"

#include "editor/ui/theme.h"
#include "runtime/gl/hud.h"

#include <QSettings>

namespace triptych {
namespace {

constexpr const char* minimapKey = "window/minimap";
constexpr Vec2 largestMinimap{176, 110};

} // namespace

Minimap::Minimap() : wanted_(QSettings().value(minimapKey, true).toBool()) {
    lull_.setSingleShot(true);
    lull_.setInterval(300);
    connect(&lull_, &QTimer::timeout, this, [this] {
        stale_ = true;
        if (frame_.size().x > 0)
            Q_EMIT changed();
    });
}

void Minimap::setWanted(bool wanted) {
    wanted_ = wanted;
    QSettings().setValue(minimapKey, wanted);
    Q_EMIT changed();
}

void Minimap::invalidate() {
    lull_.start();
}

void Minimap::clear() {
    stale_ = true;
    image_ = {};
    frame_ = {};
}

void Minimap::draw(DrawList& list, Picture& picture) {
    const View& view = list.view();
    const Rect seen = view.visible();
    frame_ = {};
    if (!wanted_ || view.camera.orbit)
        return;
    if (std::exchange(stale_, false)) {
        bounds_ = picture.bounds();
        image_ = {};
    }
    const Vec2 overlap =
        glm::max(glm::min(seen.max, bounds_.max) - glm::max(seen.min, bounds_.min), 0.0) / bounds_.size();
    if (overlap.x * overlap.y > 0.6)
        return;
    const Vec2 fits = glm::min(largestMinimap, view.size / 3.0) / bounds_.size();
    const double scale = std::min(fits.x, fits.y);
    if (image_.isNull())
        image_ = picture.still(2 * scale * view.pixelRatio)
                     .value_or(QImage())
                     .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const Vec2 size = glm::floor(bounds_.size() * scale);
    frame_ = Rect::at({std::floor(view.size.x) - size.x - 12, 12}, size);
    const auto onMap = [&](Vec2 point) {
        return glm::clamp(frame_.min + (point - bounds_.min) * scale, frame_.min, frame_.max);
    };
    list.setSpace(DrawList::Space::Screen);
    list.fill(frame_.grown(5), hud::panel, 6);
    if (!image_.isNull())
        list.image(image_, frame_, {white, true});
    const Rect marked = Rect{onMap(seen.min), onMap(seen.max)}.grown(1);
    list.outline(marked, overlay::contrast, 3);
    list.outline(marked, overlay::hover, 1.2);
    list.setSpace(DrawList::Space::Level);
}

Vec2 Minimap::toLevel(Vec2 screenPoint) const {
    // A drag may bring so much into view that the minimap goes from under it.
    if (frame_.size().x <= 0)
        return bounds_.centre();
    return bounds_.min +
           glm::clamp((screenPoint - frame_.min) / glm::max(frame_.size(), 1.0), 0.0, 1.0) * bounds_.size();
}

} // namespace triptych

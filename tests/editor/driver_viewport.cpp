// The part of the driver that points at the level and looks at it.
#include "runtime/gl/qt_types.h"
#include "tests/editor/driver.h"

namespace triptych::test {

QPoint Driver::onScreen(Vec2 point) const {
    const IVec2 at = roundToInt(viewport().view().toScreen(point));
    return {at.x, at.y};
}

void Driver::hover(Vec2 point, Modifiers modifiers) {
    mouse(QTest::MouseMove, viewport(), onScreen(point), Qt::NoButton, modifiers);
}

void Driver::clickAt(Vec2 point, Modifiers modifiers, Qt::MouseButton button) {
    QVERIFY2(viewport().rect().contains(onScreen(point)), "the point is out of view");
    mouse(QTest::MouseClick, viewport(), onScreen(point), button, modifiers);
}

void Driver::pressAt(Vec2 point, Modifiers modifiers) {
    QVERIFY2(viewport().rect().contains(onScreen(point)), "the point is out of view");
    mouse(QTest::MousePress, viewport(), onScreen(point), Qt::LeftButton, modifiers);
}

void Driver::releaseAt(Vec2 point, Modifiers modifiers) {
    mouse(QTest::MouseRelease, viewport(), onScreen(point), Qt::LeftButton, modifiers);
}

void Driver::drag(const std::vector<Vec2>& points, Modifiers modifiers) {
    pressAt(points.front(), modifiers);
    for (const Vec2 point : std::span(points).subspan(1))
        hover(point, modifiers);
    releaseAt(points.back(), modifiers);
}

void Driver::wheel(Vec2 point, int notches) {
    const QPoint at = viewport().mapTo(window_.get(), onScreen(point));
    QWheelEvent event(at, window_->mapToGlobal(at), {}, {0, notches * QWheelEvent::DefaultDeltasPerStep}, {}, {},
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(window_->windowHandle(), &event);
}

void Driver::leaveViewport() {
    mouse(QTest::MouseMove, *window_, {2, window_->height() - 2});
    // Simulated moves bring no Leave with them.
    QEvent leave(QEvent::Leave);
    QCoreApplication::sendEvent(&viewport(), &leave);
}

QImage Driver::pixels() const {
    for (bool complete = playing(); !complete;) {
        DrawList list(viewport().view());
        complete = tab().editor->picture().drawLevel(list);
    }
    return viewport().grabFramebuffer().convertToFormat(QImage::Format_RGB32);
}

QRect Driver::pixelsOf(const Rect& area) const {
    const View view = viewport().view();
    return toQt(IRect{roundToInt(view.toScreen(area.min) * view.pixelRatio),
                      roundToInt(view.toScreen(area.max) * view.pixelRatio)});
}

bool Driver::waitTicks(int ticks) const {
    const int until = simulation().ticks() + ticks;
    return waitUntil([&] { return simulation().ticks() >= until || simulation().over(); });
}

} // namespace triptych::test

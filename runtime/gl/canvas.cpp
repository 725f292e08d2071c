#include "runtime/gl/canvas.h"

#include "runtime/gl/renderer.h"

#include <QEvent>
#include <QOpenGLContext>
#include <QScreen>
#include <QTimer>

namespace triptych {

Canvas::Canvas(QWidget* parent) : QOpenGLWidget(parent), nextFrame_(new QTimer(this)) {
    nextFrame_->setSingleShot(true);
    nextFrame_->setTimerType(Qt::PreciseTimer);
    connect(nextFrame_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

Canvas::~Canvas() {
    if (context())
        context()->disconnect(this);
    releaseRenderer();
}

View Canvas::viewWith(const Camera& camera) const {
    // The framebuffer is a whole number of device pixels, so at a fractional ratio it is not quite the widget's size.
    const double ratio = devicePixelRatioF();
    return {camera, Vec2(fromQt(size() * ratio)) / ratio, ratio};
}

bool Canvas::event(QEvent* event) {
    const bool draws = event->type() == QEvent::Paint || event->type() == QEvent::Resize;
    if (draws && renderer_ && !lost_) {
        makeCurrent();
        constexpr GLenum contextLostError = 0x0507;
        lost_ = !context()->isValid() || context()->functions()->glGetError() == contextLostError;
        if (lost_) {
            // Every context that shared with this one is lost too.
            QOpenGLContext::globalShareContext()->create();
            Q_EMIT contextLost();
        }
    }
    return (draws && lost_) || QOpenGLWidget::event(event);
}

void Canvas::initializeGL() {
    renderer_ = std::make_unique<Renderer>();
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Canvas::releaseRenderer);
}

void Canvas::releaseRenderer() {
    makeCurrent();
    renderer_.reset();
    doneCurrent();
}

void Canvas::paintGL() {
    // Started before the work, and a little short of a refresh: where there is vsync that sets the pace, and where
    // there is none this does.
    nextFrame_->start(std::max(1, floorToInt(1000 / std::max(30.0, screen()->refreshRate())) - 2));
    DrawList list(viewWith({}));
    if (!compose(list))
        nextFrame_->stop();
    renderer_->draw(list);
}

} // namespace triptych

#pragma once

#include "runtime/gl/draw_list.h"

#include <QOpenGLWidget>

namespace triptych {

class Renderer;

/// The widget that levels are edited and played in. It draws only when asked to.
class Canvas : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit Canvas(QWidget* parent = nullptr);
    ~Canvas() override;

    [[nodiscard]] View viewWith(const Camera& camera) const;

Q_SIGNALS:
    /// The graphics driver has been reset. This canvas will draw nothing more, but a new one can.
    void contextLost();

protected:
    /// Fills the list, and returns true if another frame should follow at once.
    virtual bool compose(DrawList& list) = 0;

    bool event(QEvent* event) override;

private:
    void initializeGL() override;
    void paintGL() override;
    void releaseRenderer();

    std::unique_ptr<Renderer> renderer_;
    QTimer* nextFrame_;
    bool lost_ = false;
};

} // namespace triptych

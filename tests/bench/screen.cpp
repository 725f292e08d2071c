#include "tests/bench/screen.h"

#include "tests/bench/bench.h"

#include <QEventLoop>

namespace triptych::bench {

Screen::Screen() {
    setFixedSize(1920, 1080);
    show();
    for (int frame = 0; frame < 3; ++frame)
        present({});
}

void Screen::present(const Draw& draw) {
    draw_ = draw;
    QEventLoop loop;
    connect(this, &QOpenGLWidget::frameSwapped, &loop, &QEventLoop::quit, Qt::QueuedConnection);
    update();
    loop.exec();
    draw_ = {};
}

void Screen::compareWithEmpty(const QString& work, const Draw& draw) {
    // An empty frame releases no textures, since the picture still holds its images.
    compare(work, timed([&] { present(draw); }), "empty frame", timed([&] { present({}); }), 41);
}

bool Screen::compose(DrawList& list) {
    if (draw_)
        draw_(list);
    return false;
}

} // namespace triptych::bench

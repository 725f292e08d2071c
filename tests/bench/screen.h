#pragma once

#include "runtime/gl/canvas.h"

namespace triptych::bench {

/// A window of 1920 × 1080, for timing whole frames.
class Screen final : public Canvas {
public:
    using Draw = std::function<void(DrawList&)>;

    Screen();

    /// Draws one frame, and returns when it is on the screen.
    void present(const Draw& draw);
    /// Prints the time of such a frame against that of an empty one, which is the least that Qt takes.
    void compareWithEmpty(const QString& work, const Draw& draw);

private:
    bool compose(DrawList& list) override;

    Draw draw_;
};

} // namespace triptych::bench

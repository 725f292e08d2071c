#pragma once

#include "runtime/core/maths.h"

#include <QImage>

namespace triptych {

/// Small pictures packed into one, so that any number of sprites are one batch.
class Atlas {
public:
    static constexpr int side = 1024;

    Atlas();
    /// Where the picture now lies, or nothing if there is no room left.
    std::optional<IRect> add(const QImage& picture);
    [[nodiscard]] const QImage& image() const { return image_; }

private:
    QImage image_;
    IVec2 cursor_{0};
    int shelfHeight_ = 0;
};

} // namespace triptych

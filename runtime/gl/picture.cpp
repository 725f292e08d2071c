#include "runtime/gl/picture.h"

namespace triptych {

Result<> checkStillSize(Vec2 size, double scale) {
    const double largest =
        std::min(limits::stillSide / std::max(size.x, size.y), std::sqrt(limits::stillPixels / (size.x * size.y)));
    if (scale <= largest)
        return {};
    return fail(tr("at this scale the picture would be %1 × %2 pixels, which is too large; try --scale %3")
                    .arg(std::ceil(size.x * scale))
                    .arg(std::ceil(size.y * scale))
                    .arg(std::exp2(std::floor(std::log2(largest)))));
}

} // namespace triptych

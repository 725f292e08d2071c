#include "runtime/core/maths.h"

namespace triptych {

double portableSin(double radians) {
    const double halfTurns = std::floor(radians / pi + 0.5);
    const double x = radians - halfTurns * pi;
    // Taylor's series to x^21, which is exact to a double's last digits within a quarter turn of zero.
    double series = 1;
    for (int n = 20; n >= 2; n -= 2)
        series = 1 - series * (x * x) / (n * (n + 1));
    const bool odd = halfTurns != 2 * std::floor(halfTurns / 2);
    return odd ? -x * series : x * series;
}

double portableCos(double radians) {
    return portableSin(radians + pi / 2);
}

} // namespace triptych

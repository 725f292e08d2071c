#include "runtime/core/maths.h"

namespace triptych {
namespace {

constexpr double logOfTwo = 0.693147180559945309417;

} // namespace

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

double portableExp(double exponent) {
    const double clamped = std::clamp(exponent, -700.0, 700.0);
    const int doublings = roundToInt(clamped / logOfTwo);
    const double rest = clamped - doublings * logOfTwo;
    double series = 1;
    for (int n = 14; n >= 1; --n)
        series = 1 + series * rest / n;
    return std::ldexp(series, doublings);
}

double portablePow(double base, double exponent) {
    int doublings = 0;
    const double fraction = std::frexp(base, &doublings);
    // The logarithm of the fraction is twice the inverse hyperbolic tangent of this.
    const double x = (fraction - 1) / (fraction + 1);
    double series = 0;
    for (int n = 35; n >= 1; n -= 2)
        series = 1.0 / n + series * (x * x);
    return portableExp(exponent * (2 * x * series + doublings * logOfTwo));
}

} // namespace triptych

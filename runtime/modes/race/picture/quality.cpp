#include "runtime/modes/race/picture/quality.h"

#include <QSettings>

namespace triptych::race {
namespace {

constexpr const char* qualityKey = "race/quality";

} // namespace

Quality chosenQuality() {
    return static_cast<Quality>(std::clamp(QSettings().value(qualityKey).toInt(), 0, static_cast<int>(Quality::High)));
}

void chooseQuality(Quality quality) {
    QSettings().setValue(qualityKey, static_cast<int>(quality));
}

Detail detailOf(Quality quality, bool softwareOpenGL, double pixels) {
    constexpr Detail low{0.5, {26, 60}, 0, false};
    constexpr Detail medium{1, {56, 100}, 0, true};
    // In software, several samples a pixel would take most of a second.
    const Detail high{1, {128, 200}, softwareOpenGL ? 0 : 4, true};
    if (quality != Quality::Automatic || !softwareOpenGL)
        return quality == Quality::Low ? low : quality == Quality::Medium ? medium : high;
    // In software a frame costs by the pixel. This many is Low at 1920 × 1080.
    constexpr double budget = 960 * 540;
    const double resolution = std::sqrt(budget / pixels);
    // Enlarging has a cost too, which a small saving would not repay.
    return resolution > 0.85 ? medium : Detail{resolution, low.grid, low.samples, low.fine};
}

} // namespace triptych::race

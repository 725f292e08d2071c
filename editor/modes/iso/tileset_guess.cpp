#include "editor/modes/iso/tileset_guess.h"

#include "runtime/gl/qt_types.h"

#include <numeric>

namespace triptych::iso {
namespace {

using Profile = std::vector<double>;

bool covered(const QImage& sheet, IVec2 pixel) {
    return qAlpha(reinterpret_cast<const QRgb*>(sheet.constScanLine(pixel.y))[pixel.x]) >= 128;
}

/// How much of the profile's variation is explained by its repeating every `period`.
double repetition(const Profile& profile, int period) {
    const int repeats = countOf(profile) / period;
    const double mean = std::accumulate(profile.begin(), profile.end(), 0.0) / countOf(profile);
    Profile folded(toIndex(period));
    for (int i = 0; i < countOf(profile); ++i)
        folded[toIndex(i % period)] += profile[toIndex(i)] / repeats;
    double total = 1e-9;
    double left = 0;
    for (int i = 0; i < countOf(profile); ++i) {
        total += std::pow(profile[toIndex(i)] - mean, 2);
        left += std::pow(profile[toIndex(i)] - folded[toIndex(i % period)], 2);
    }
    // Any profile seems to repeat a little when there are few repeats.
    return 1 - left / total * repeats / (repeats - 1);
}

/// The shortest length with which the profile repeats nearly as well as with any, or else all of it.
int periodOf(const Profile& profile) {
    constexpr int shortest = 8;
    const int length = countOf(profile);
    std::vector<std::pair<int, double>> scores;
    double best = 0;
    for (int period = shortest; period <= length / 2; ++period)
        if (length % period == 0)
            best = std::max(best, scores.emplace_back(period, repetition(profile, period)).second);
    for (const auto& [period, score] : scores)
        if (score > 0.3 && score > 0.75 * best)
            return period;
    return length;
}

/// How many pixels are covered in each column, and in each row.
std::pair<Profile, Profile> profilesOf(const QImage& sheet) {
    const IRect all{IVec2(0), fromQt(sheet.size())};
    Profile columns(toIndex(sheet.width()));
    Profile rows(toIndex(sheet.height()));
    all.forEach([&](IVec2 pixel) {
        const double coverage = covered(sheet, pixel) ? 1 : 0;
        columns[toIndex(pixel.x)] += coverage;
        rows[toIndex(pixel.y)] += coverage;
    });
    return {columns, rows};
}

void guessAnchor(Tileset& tileset, const Profile& rows) {
    // The middle of a top face is on the first row where tiles are at their widest. Blocks stay that wide for a while.
    Profile widths(toIndex(tileset.tileSize.y));
    for (int y = 0; y < countOf(rows); ++y)
        widths[toIndex(y % tileset.tileSize.y)] += rows[toIndex(y)];
    const double widest = *std::ranges::max_element(widths);
    const auto wide = [&](double width) { return width >= 0.93 * widest; };
    const int first = static_cast<int>(std::ranges::find_if(widths, wide) - widths.begin());
    const int wideRows = static_cast<int>(std::ranges::count_if(widths, wide));
    tileset.blocks = wideRows > tileset.tileSize.x / 5;
    // Art is nearly always drawn to a multiple of an eighth of its width.
    const double unit = std::max(1, tileset.tileSize.x / 8);
    tileset.anchor = {tileset.tileSize.x / 2, roundToInt(roundToInt((first + 1) / unit) * unit)};
}

} // namespace

Tileset guessTile(const QImage& image) {
    Tileset tileset;
    tileset.tileSize = glm::min(fromQt(image.size()), largestTile);
    guessAnchor(tileset, profilesOf(image).second);
    return tileset;
}

Tileset guessTileset(const QImage& sheet, const Look& look) {
    const IRect all{IVec2(0), {sheet.width(), sheet.height()}};
    const auto [columns, rows] = profilesOf(sheet);
    Tileset tileset;
    tileset.tileSize = {periodOf(columns), periodOf(rows)};
    if (tileset.tileSize.x > 16 * look.cellWidth || tileset.tileSize.y > 32 * look.cellHeight)
        tileset.tileSize = glm::min(all.max, IVec2(look.cellWidth, look.cellHeight));
    tileset.tileSize = glm::min(tileset.tileSize, largestTile);
    guessAnchor(tileset, rows);

    return tileset;
}

Look lookFitting(const Tileset& tileset, Look look) {
    look.cellWidth = std::clamp(tileset.tileSize.x, 4, 1024);
    look.cellHeight = look.cellWidth / 2;
    const int sideHeight = tileset.tileSize.y - tileset.anchor.y - look.cellHeight / 2;
    look.elevationStep = std::clamp(tileset.blocks && sideHeight > 0 ? sideHeight : look.cellHeight / 2, 1, 512);
    return look;
}

} // namespace triptych::iso

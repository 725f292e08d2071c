#pragma once

#include "runtime/modes/iso/picture/picture.h"
#include "tests/runtime/helpers.h"

#include <QTemporaryDir>

namespace triptych::test {

/// Colours that can be told apart however they are shaded.
namespace hue {
constexpr int none = -1;
constexpr int tops = 6;      ///< tile n has hue n on top
constexpr int firstSide = 6; ///< and hue firstSide + n on its sides, if it has any
constexpr int firstPost = 12;
constexpr int posts = 4;
constexpr int bridge = 16;
constexpr int player = 17;

QRgb colourOf(int hue);
/// `none` for a transparent pixel, and less than that for a colour that is no hue.
int of(QRgb colour);
} // namespace hue

enum class Cliffs { Shaded, FromTileset, Blocks };

/// A level whose tiles and objects are drawn in plain hues, to fit its cells exactly.
class Swatches {
public:
    Swatches(IVec2 cellSize, int step, Cliffs kind);

    /// Random columns, and if asked for, holes, slopes, a bridge and posts.
    void roughen(Random& random, int side, bool furnished);
    void addPost(IVec2 cell, int kind);
    /// A post is a rectangle above its feet.
    [[nodiscard]] IVec2 postSize() const { return {level.look.cellWidth / 4 * 2, 3 * level.look.cellHeight + 3}; }
    [[nodiscard]] QImage still(double scale = 1) const;

    static constexpr iso::TileNumber bridgeTile = hue::tops + 1;
    iso::IsoLevel level;
    Cliffs cliffs;

private:
    void addGroundTiles();
    void addPostTypes();

    QTemporaryDir folder_;
};

/// The pieces of a scene in `area`, on transparency.
QImage composed(const iso::Scene& scene, const IRect& area, int lod = 0, const iso::Staging& staging = {});
int countPixels(const QImage& image, QRgb colour);

} // namespace triptych::test

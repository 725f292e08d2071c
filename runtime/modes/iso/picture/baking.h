#pragma once

#include "runtime/modes/iso/picture/projection.h"
#include "runtime/modes/iso/picture/sprite.h"
#include "runtime/modes/iso/slope.h"

#include <QImage>

// Gives flat art the shape that it has in the world.

namespace triptych::iso {

/// One tile of a sheet, around its anchor, with no relief yet. Empty if the sheet does not hold it.
Sprite cutTile(const QImage& sheet, const IRect& source, IVec2 anchor, bool flipX = false, bool flipY = false);
/// The same, at another size and with all three flips.
Sprite cutTile(const QImage& sheet, const TileSource& source, double scale, const TileRef& flips = {});
/// From a tile's sprite to the picture of an object that has a pose of its own.
QTransform posing(const Pose& pose, const TileSource& source, double scale);
/// Where a transform takes an area, as far as a sprite may reach.
IRect transformed(const IRect& area, const QTransform& transform);
Sprite transformed(const Sprite& art, const IRect& tile, const QTransform& transform);
QImage toImage(const Sprite& sprite);
Sprite plainDiamond(const Projection& projection, QRgb colour);
/// Stands in for art that is missing.
Sprite placeholder(const Projection& projection);

/// Wraps the art around a cell's box: flat on the top, upright above its back edges, and down its front faces.
Sprite onBox(const Sprite& art, const Projection& projection);
/// Stands the art upright at its anchor.
Sprite upright(const Sprite& art);
/// Stands the art along the front walls of a footprint of so many cells, with a flat roof at `height` pixels.
Sprite onFootprint(const Sprite& art, Vec2 cells, double height, const Projection& projection);
/// Lays the art on the ground, under anything that stands there.
Sprite lying(const Sprite& art);
/// One step of cliff, shaded from a flat tile.
Sprite shadedCliff(const Sprite& top, const Projection& projection);
/// A ramp or stairs with `top` on it. Without `cliff`, only the top's own texels.
Sprite sloped(const Sprite& top, const Sprite* cliff, Slope slope, const Projection& projection);

/// Marks that are laid over a cell's top. The four kinds of foam are in the order of `compass`.
enum class Decal { Grid, LedgeLeft, LedgeRight, ShadowLeft, ShadowRight, Foam, Count = Foam + 4 };
Sprite decal(Decal kind, const Projection& projection);

/// Washes that cover a whole cell. The last two are one step of water as it is seen at the edge of the map.
enum class Wash { Reached, Unreached, Cut, Shallows, Water, Depths, WaterLeft, WaterRight, Count };
Sprite wash(Wash kind, Colour water, const Projection& projection);

} // namespace triptych::iso

#pragma once

#include "runtime/modes/iso/level.h"

#include <QImage>

namespace triptych::iso {

/// A first guess at a sheet's tile size, anchor and form, from where it is transparent.
Tileset guessTileset(const QImage& sheet, const Look& look);
/// The same for an image that is one tile.
Tileset guessTile(const QImage& image);
/// The cell size and step at which the tileset's tiles fit together.
Look lookFitting(const Tileset& tileset, Look look);

} // namespace triptych::iso

#pragma once

#include "runtime/gl/draw_list.h"

namespace triptych {

/// Draws a list's fills and lines with no OpenGL, for thumbnails and for where there is no display. The list must
/// hold no images and no text. The result is null if there is not enough memory.
QImage rasterize(const DrawList& list);

} // namespace triptych

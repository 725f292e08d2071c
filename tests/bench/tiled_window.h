#pragma once

#include <QString>

#include <vector>

// Tiled's own window, worked by tiled_frames.js.

namespace triptych::bench {

struct TiledView {
    /// 0 shows the whole map.
    double zoom = 0;
    /// Pixels a frame.
    int pan = 0;
    int frames = 1;
};

/// The milliseconds of a repaint at 1920 × 1080, for each view.
std::vector<double> tiledFrames(const QString& map, const std::vector<TiledView>& views);
/// From the program's start until it has painted the map once.
double tiledFirstFrame(const QString& map);

} // namespace triptych::bench

#pragma once

#include "runtime/gl/draw_list.h"
#include "runtime/modes/iso/picture/scene.h"

#include <chrono>

namespace triptych::iso {

/// The level of detail for so many device pixels to one of the art.
int lodFor(double scale);

/// Keeps the composed picture in squares for each level of detail, so that a frame costs what is on screen.
class Pages {
public:
    static constexpr int side = 256;

    /// Smooth, unless the pixels of that level of detail are enlarged evenly or by much.
    static ImageStyle styleFor(const View& view, int lod, bool opaque);

    /// `area` is in pixels of the art.
    void invalidate(const IRect& area);
    /// Where anything animated was drawn.
    void invalidateAnimated();
    /// True if the last frame showed something animated.
    [[nodiscard]] bool showsAnimation() const;
    void clear() { pages_.clear(); }
    /// Composes what is missing or stale until `budget` is spent. Returns false if something is left to do.
    bool draw(DrawList& list, const Scene& scene, const Staging& staging, std::chrono::milliseconds budget);

private:
    struct Page {
        QImage image; ///< null while nothing lies on the page
        IRect area;
        IRect stale;
        IRect animated{};
        int overreach = 0;
        std::uint64_t lastShown = 0;
    };

    static void refresh(Page& page, int lod, const Scene& scene, const Staging& staging);
    void forgetOldest();

    std::map<std::tuple<int, int, int>, Page> pages_;
    std::uint64_t frame_ = 0;
};

} // namespace triptych::iso

#pragma once

#include "runtime/core/maths.h"

#include <QRgb>

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace triptych::iso {

/// Of two points that are seen at one pixel the nearer is the higher, so depth is height, in quarters of a pixel.
constexpr int depthPerPixel = 4;

struct Texel {
    QRgb colour = 0;   ///< premultiplied
    double height = 0; ///< in pixels above the sprite's anchor
};

/// A picture with a height for each texel.
struct Sprite {
    struct Span {
        int begin = 0;
        int end = 0;
    };

    IRect rect; ///< around the anchor
    std::vector<QRgb> colours;
    std::vector<std::int16_t> relief;
    std::vector<Span> spans; ///< for each row, the columns that are not empty
    bool opaque = false;     ///< has opaque texels
    bool translucent = false;

    /// Trims what is empty from `area`.
    static Sprite from(const IRect& area, const std::function<Texel(IVec2)>& texelAt);

    [[nodiscard]] std::size_t indexOf(IVec2 point) const {
        return toIndex((point.y - rect.min.y) * rect.size().x + point.x - rect.min.x);
    }
    [[nodiscard]] QRgb colourAt(IVec2 point) const { return rect.contains(point) ? colours[indexOf(point)] : 0; }
    /// Halved `times`. A texel that is covered to `solidFrom` becomes opaque, so that tiles leave no seams.
    [[nodiscard]] Sprite shrunk(int times, double solidFrom) const;
    /// The same, but each texel is one of the old ones, so that translucent tiles neither overlap nor leave a gap.
    [[nodiscard]] Sprite sampled(int times) const;
    /// Left and right swapped about the anchor.
    [[nodiscard]] Sprite mirrored() const;
    /// With its opaque texels spread one further right and down, just behind whatever is really there.
    [[nodiscard]] Sprite padded() const;
};

/// Made on first use, by whichever thread asks first.
template <class T>
class Lazy {
public:
    Lazy() = default;
    Lazy(const Lazy&) = delete;
    Lazy& operator=(const Lazy&) = delete;
    ~Lazy() { delete value_.load(); }

    template <class Make>
    // NOLINTNEXTLINE(performance-unnecessary-value-param)
    const T& get(Make make) const {
        if (const T* ready = value_.load(std::memory_order_acquire))
            return *ready;
        std::unique_ptr<const T> made(new T(make()));
        const T* first = nullptr;
        return value_.compare_exchange_strong(first, made.get()) ? *made.release() : *first;
    }

private:
    mutable std::atomic<const T*> value_ = nullptr;
};

/// A sprite at each level of detail: level n has 2^n pixels of the art in one.
class SpriteLevels {
public:
    static constexpr int count = 10;

    /// Without `solidFrom` it is sampled, not shrunk.
    /// From level `paddedFrom` on, the sprite's place may be rounded down, and it is padded to leave no crack.
    SpriteLevels(Sprite full, std::optional<double> solidFrom, int paddedFrom = count)
        : full_(std::move(full)), solidFrom_(solidFrom), paddedFrom_(paddedFrom) {}
    [[nodiscard]] const Sprite& at(int lod) const {
        return lod == 0 && paddedFrom_ > 0 ? full_ : derived_[toIndex(lod)].get([&] { return derive(lod); });
    }
    [[nodiscard]] const Sprite& unpadded() const { return full_; }

private:
    [[nodiscard]] Sprite derive(int lod) const;

    Sprite full_;
    std::optional<double> solidFrom_;
    int paddedFrom_;
    std::array<Lazy<Sprite>, count> derived_;
};

} // namespace triptych::iso

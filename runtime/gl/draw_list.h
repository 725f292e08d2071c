#pragma once

#include "runtime/gl/qt_types.h"
#include "runtime/gl/view.h"

#include <QImage>

#include <any>
#include <span>

namespace triptych {

constexpr Colour white = Colour::rgb(0xffffff);

struct ImageStyle {
    Colour tint = white;
    bool smooth = false;
    /// Skips blending, which is much of a frame's cost on software OpenGL.
    bool opaque = false;
};

struct TextStyle {
    double size = 14; ///< screen units
    Colour colour = white;
    bool bold = false;
    /// Which point of the text's box goes on the given point: 0, 0 is its top left and 1, 1 its bottom right.
    Vec2 anchor{0.5};
};

/// Draws a scene with OpenGL of its own, behind all else. It may keep what it needs from frame to frame in `kept`,
/// which lives as long as the context.
using Backdrop = std::function<void(std::any& kept)>;

/// What one frame shows, as triangles in batches. It knows no OpenGL.
class DrawList {
public:
    struct Vertex {
        float x, y, u, v;
        Colour premultiplied;
    };
    struct Batch {
        QImage image; ///< null for plain colour
        bool smooth = false;
        bool opaque = false;
        int vertexCount = 0;
    };
    /// What points are given in. Line widths and text sizes are always in screen units.
    enum class Space { Level, Screen };

    explicit DrawList(const View& view) : view_(view) {}

    [[nodiscard]] const View& view() const { return view_; }
    void setCamera(const Camera& camera) { view_.camera = camera; }
    void setSpace(Space space) { space_ = space; }
    void setBackground(Colour colour) { background_ = colour; }
    void setBackdrop(Backdrop backdrop) { backdrop_ = std::move(backdrop); }

    /// The image must be in Format_ARGB32_Premultiplied. It is uploaded once, and kept while a copy of it lives.
    void image(const QImage& image, const Rect& where, const ImageStyle& style = {});
    /// Part of an image, turned clockwise about its middle.
    void sprite(const QImage& atlas, const IRect& part, const Rect& where, double radians,
                const ImageStyle& style = {});
    void fill(std::span<const Vec2> convex, Colour colour);
    /// With a colour for each corner.
    void shade(const std::array<Vec2, 3>& triangle, const std::array<Colour, 3>& colours);
    void fill(const Rect& rect, Colour colour, double cornerRadius = 0);
    void line(Vec2 from, Vec2 to, Colour colour, double width = 1.5);
    void outline(std::span<const Vec2> closed, Colour colour, double width = 1.5);
    void outline(const Rect& rect, Colour colour, double width = 1.5);
    /// One line of plain text.
    void text(const QString& text, Vec2 where, const TextStyle& style = {});
    [[nodiscard]] Vec2 measure(const QString& text, const TextStyle& style) const;

    [[nodiscard]] Colour background() const { return background_; }
    [[nodiscard]] const Backdrop& backdrop() const { return backdrop_; }
    [[nodiscard]] const std::vector<Vertex>& vertices() const { return vertices_; }
    [[nodiscard]] const std::vector<Batch>& batches() const { return batches_; }

private:
    [[nodiscard]] Vec2 onScreen(Vec2 point) const { return space_ == Space::Level ? view_.toScreen(point) : point; }
    [[nodiscard]] bool inFront(Vec2 point) const { return space_ == Space::Screen || view_.faces(point); }
    void useBatch(const QImage& image, const ImageStyle& style);
    void addVertex(Vec2 screen, Colour colour, Vec2 texture = Vec2(0));
    void screenImage(const QImage& image, const Rect& screen, const ImageStyle& style);

    View view_;
    Space space_ = Space::Level;
    Colour background_;
    Backdrop backdrop_;
    std::vector<Vertex> vertices_;
    std::vector<Batch> batches_;
};

/// Points around an ellipse.
std::vector<Vec2> ellipse(Vec2 centre, Vec2 radii);

} // namespace triptych

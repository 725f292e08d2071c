#pragma once

#include "runtime/gl/atlas.h"
#include "runtime/modes/galaga/level.h"

#include <map>

namespace triptych::galaga {

/// Sprites are this wide on the field, glow included.
constexpr int spriteSide = 24;
/// Pixels of a sprite for one of the field.
constexpr int spriteDetail = 3;

/// One frame of a creature or a thing.
struct Look {
    // The rows of the built-in sheet that follow the enemies' shapes
    static constexpr int shipRow = 7;
    static constexpr int smallThingsRow = 8;

    IVec2 frame{0}; ///< column and row in the built-in sheet
    Colour colour = Colour::rgb(0xffffff);
    ImageFile image{};

    /// A type with several hit points changes colour once it is hurt.
    static Look of(const EnemyType& type, int frame = 0, bool hurt = false);
};

/// The picture with a blurred halo in its colour. This is the slow part, which Sprites does once.
QImage glowing(const Look& look);

/// Makes each glowing sprite once, and keeps it in an atlas.
class Sprites {
public:
    IRect find(const Look& look);
    /// Plain white, to be tinted.
    [[nodiscard]] IRect solid() const { return solid_; }
    [[nodiscard]] const QImage& atlas() const { return atlas_.image(); }
    [[nodiscard]] int timesBlurred() const { return timesBlurred_; }

    /// Starts afresh if the atlas has filled up, as it does while a colour is dragged. Call between frames.
    void makeRoom();
    /// Starts afresh, and returns true, if an image that a sprite was made from has changed.
    bool forgetIfChanged();

private:
    Atlas atlas_;
    IRect solid_;
    std::map<std::tuple<int, int, std::uint32_t, std::string>, IRect> known_;
    std::map<std::string, qint64> sources_;
    bool full_ = true;
    int timesBlurred_ = 0;
};

} // namespace triptych::galaga

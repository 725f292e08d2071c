#pragma once

#include "editor/ui/playtesting/trials.h"
#include "runtime/gl/picture.h"

namespace triptych {

Colour colourOf(Mishap mishap);

/// The trail of the last run and the bots' heatmap, over one part of a level.
class RunOverlay {
public:
    RunOverlay(const Trials& trials, const Picture& picture, int part)
        : trials_(trials), picture_(picture), part_(part) {}

    void draw(DrawList& list, std::optional<Vec2> cursor) const;
    void drawPlayer(DrawList& list, const Spot& spot) const;
    /// Null if there is none at this point of the screen.
    [[nodiscard]] const Run::Mark* markAt(const View& view, Vec2 screen) const;
    /// Where to click it. None if it is not shown.
    [[nodiscard]] std::optional<Vec2> headOf(const View& view, const Run::Mark& mark) const;

private:
    void drawHeat(DrawList& list) const;
    void drawTrail(DrawList& list) const;
    [[nodiscard]] std::optional<Vec2> onScreen(const View& view, const Spot& spot) const;
    [[nodiscard]] std::span<const Run::Mark> marks() const;

    const Trials& trials_;
    const Picture& picture_;
    int part_;
};

} // namespace triptych

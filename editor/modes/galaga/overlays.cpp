#include "editor/modes/galaga/overlays.h"

#include "editor/ui/theme.h"
#include "runtime/modes/galaga/edits.h"

namespace triptych::galaga {
namespace {

/// The arrows stand at equal distances, and so at equal times.
void drawCurve(DrawList& list, const Curve& curve, Colour colour) {
    constexpr double arrowSpacing = 36;
    for (std::size_t i = 1; i < curve.points().size(); ++i)
        list.line(curve.points()[i - 1], curve.points()[i], colour, 2);
    const double size = 5 / list.view().camera.zoom;
    for (int arrow = 1; arrow * arrowSpacing < curve.length(); ++arrow) {
        const auto [at, heading] = curve.at(arrow * arrowSpacing);
        const Vec2 across(-heading.y, heading.x);
        list.fill(
            std::array{at + heading * size, at + (across - heading) * size * 0.8, at - (across + heading) * size * 0.8},
            colour);
    }
}

} // namespace

Colour waveColour(int index) {
    constexpr std::array colours{0x5ab8ffU, 0xffb454U, 0x6fdc8cU, 0xff7eb6U, 0xbe95ffU, 0x3ddbd9U};
    return Colour::rgb(colours[toIndex(index) % colours.size()]);
}

void drawGrid(DrawList& list, const GalagaEditor& editor) {
    const IRect grid = gridOf(editor.level(), editor.stage());
    const Rect area{editor.frameOf(grid.min).min, editor.frameOf(grid.max).min};
    const Colour faint = white.faded(0.1);
    for (int column = 0; column <= grid.max.x; ++column)
        list.line(editor.frameOf({column, 0}).min, editor.frameOf({column, grid.max.y}).min, faint, 1);
    for (int row = 0; row <= grid.max.y; ++row)
        list.line(editor.frameOf({0, row}).min, editor.frameOf({grid.max.x, row}).min, faint, 1);
    if (editor.symmetric())
        list.line({area.centre().x, area.min.y - 8}, {area.centre().x, area.max.y + 8}, overlay::selected.faded(0.35),
                  1);
}

void drawWaveInHand(DrawList& list, const GalagaEditor& editor) {
    const int index = editor.stage().waves.indexOf(editor.wave());
    if (index < 0)
        return;
    const Wave& wave = editor.stage().waves[index];
    if (const std::optional<Curve> curve = Curve::of(editor.level().paths.find(wave.path))) {
        if (wave.side != Side::Mirrored)
            drawCurve(list, *curve, waveColour(index).faded(0.8));
        if (wave.side != Side::AsDrawn)
            drawCurve(list, curve->mirrored(editor.level().fieldSize.x), waveColour(index).faded(0.8));
    }
    std::vector<Arrival> arrivals = scheduleOf(editor.level(), editor.stage());
    std::erase_if(arrivals, [&](const Arrival& arrival) { return arrival.wave != index; });
    for (const Arrival& arrival : arrivals) {
        list.fill(editor.frameOf(arrival.slot->place), spaceColour.faded(0.55));
        list.outline(editor.frameOf(arrival.slot->place).grown(-0.5), waveColour(index));
    }
    for (const Arrival& arrival : arrivals)
        list.text(QString::number(arrival.rank + 1), editor.frameOf(arrival.slot->place).centre(), {12, white, true});
}

void drawPathInHand(DrawList& list, const GalagaEditor& editor) {
    const FlightPath* path = editor.level().paths.find(editor.path());
    if (!path)
        return;
    const Vec2 pixel(1 / list.view().camera.zoom);
    if (path->use == PathUse::Dive)
        list.line({0, editor.level().shipRow()}, {editor.level().fieldSize.x, editor.level().shipRow()},
                  white.faded(0.25), 1);
    if (const std::optional<Curve> curve = Curve::of(path))
        drawCurve(list, *curve, Colour::rgb(0x7df0ff));
    for (int index = 0; const PathPoint& point : path->points) {
        const Colour colour = index++ == editor.pathPoint() ? overlay::selected : white;
        list.line(point.at - point.handle, point.at + point.handle, colour.faded(0.55), 1);
        for (const Vec2 end : {point.at - point.handle, point.at + point.handle})
            list.fill(ellipse(end, 3.5 * pixel), colour.faded(0.8));
        list.fill(Rect::around(point.at, 11.0 * pixel), spaceColour);
        list.fill(Rect::around(point.at, 8.0 * pixel), colour);
    }
}

} // namespace triptych::galaga

#include "editor/ui/playtesting/run_overlay.h"

#include "editor/ui/theme.h"
#include "runtime/gl/hud.h"
#include "runtime/sim/mode.h"

namespace triptych {
namespace {

constexpr double markRadius = 8;
constexpr Vec2 pinLength(0, 20);
constexpr Colour trailColour = Colour::rgb(0x7de3ff);

Colour heatColour(double share) {
    const std::array stops{Vec3(80, 40, 200), Vec3(235, 60, 120), Vec3(255, 170, 40), Vec3(255, 255, 200)};
    const double along = std::clamp(share, 0.0, 0.9999) * (countOf(stops) - 1);
    const std::size_t stop = toIndex(floorToInt(along));
    const glm::ivec3 mixed(blend(stops[stop], stops[stop + 1], along - std::floor(along)));
    return Colour::rgb(static_cast<std::uint32_t>(mixed.x << 16 | mixed.y << 8 | mixed.z),
                       static_cast<std::uint8_t>(120 + 100 * share));
}

} // namespace

Colour colourOf(Mishap mishap) {
    constexpr std::array colours{Colour::rgb(0xff5252), Colour::rgb(0xc58bff), Colour::rgb(0xffb24d),
                                 Colour::rgb(0xffe95e)};
    return colours[static_cast<std::size_t>(mishap)];
}

std::span<const Run::Mark> RunOverlay::marks() const {
    return trials_.lastRun && trials_.trailShown ? std::span(trials_.lastRun->marks()) : std::span<const Run::Mark>();
}

std::optional<Vec2> RunOverlay::onScreen(const View& view, const Spot& spot) const {
    const Vec2 point = picture_.pointOf(spot.at);
    return spot.part == part_ && view.faces(point) ? std::optional(view.toScreen(point)) : std::nullopt;
}

std::optional<Vec2> RunOverlay::headOf(const View& view, const Run::Mark& mark) const {
    const std::optional<Vec2> foot = onScreen(view, mark.spot);
    return foot ? std::optional(*foot - pinLength) : std::nullopt;
}

const Run::Mark* RunOverlay::markAt(const View& view, Vec2 screen) const {
    const Run::Mark* top = nullptr;
    for (const Run::Mark& mark : marks())
        if (const std::optional<Vec2> head = headOf(view, mark); head && glm::distance(*head, screen) <= markRadius + 1)
            top = &mark;
    return top;
}

void RunOverlay::drawHeat(DrawList& list) const {
    const Heatmap& heat = trials_.report->heat;
    const auto count = trials_.heat == Trials::Heat::Visits ? &Heatmap::Square::visits : &Heatmap::Square::mishaps;
    std::int64_t most = 1;
    for (const auto& [key, square] : heat.squares())
        most = std::max(most, std::get<0>(key) == part_ ? square.*count : 0);
    for (const auto& [key, square] : heat.squares()) {
        const auto [part, column, row] = key;
        if (part != part_ || square.*count == 0)
            continue;
        std::array corners{Vec2(column, row), Vec2(column + 1, row), Vec2(column + 1, row + 1), Vec2(column, row + 1)};
        for (Vec2& corner : corners)
            corner = picture_.pointOf(raised(corner * heat.grain(), square.height));
        list.fill(corners, heatColour(std::sqrt(static_cast<double>(square.*count) / static_cast<double>(most))));
    }
}

void RunOverlay::drawTrail(DrawList& list) const {
    constexpr double shortestLine = 4;
    const std::deque<Spot>& trail = trials_.lastRun->trail();
    const double leap = 2 * trials_.lastRun->level()->mode().grain();
    const Rect screen = Rect{Vec2(0), list.view().size}.grown(200);
    std::vector<std::pair<Vec2, Vec2>> lines;
    std::optional<Vec2> from;
    for (std::size_t tick = 0; tick < trail.size(); ++tick) {
        const std::optional<Vec2> to = onScreen(list.view(), trail[tick]);
        const bool joined = from && to && glm::distance(trail[tick - 1].at, trail[tick].at) < leap;
        if (joined && glm::distance(*from, *to) < shortestLine)
            continue;
        if (joined && screen.contains(*to))
            lines.emplace_back(*from, *to);
        from = to;
    }
    for (const auto& [colour, width] : {std::pair(overlay::contrast, 4.0), std::pair(trailColour, 2.0)})
        for (const auto& [start, end] : lines)
            list.line(start, end, colour, width);
}

void RunOverlay::draw(DrawList& list, std::optional<Vec2> cursor) const {
    list.setSpace(DrawList::Space::Level);
    if (trials_.report && trials_.heat != Trials::Heat::None)
        drawHeat(list);
    list.setSpace(DrawList::Space::Screen);
    if (trials_.lastRun && trials_.trailShown)
        drawTrail(list);
    // Each has a sign of its own, so that colour alone does not carry the meaning.
    constexpr std::array signs{"×", "↓", "!", "?"};
    for (const Run::Mark& mark : marks()) {
        const std::optional<Vec2> head = headOf(list.view(), mark);
        if (!head)
            continue;
        list.line(*head, *head + pinLength, colourOf(mark.mishap), 2);
        list.fill(ellipse(*head, Vec2(markRadius + 1.5)), hud::panel);
        list.fill(ellipse(*head, Vec2(markRadius)), colourOf(mark.mishap));
        list.text(signs[static_cast<std::size_t>(mark.mishap)], *head, {13, Colour::rgb(0x10141f), true});
    }
    if (const Run::Mark* mark = cursor ? markAt(list.view(), *cursor) : nullptr)
        hud::badge(
            list,
            toQt(tr("%1 at %2. Click to play from just before.").arg(nameOf(mark->mishap)).arg(hud::clock(mark->tick))),
            *cursor - Vec2(0, 16), {cursor->x / list.view().size.x, 1});
    list.setSpace(DrawList::Space::Level);
}

void RunOverlay::drawPlayer(DrawList& list, const Spot& spot) const {
    list.setSpace(DrawList::Space::Screen);
    if (const std::optional<Vec2> at = onScreen(list.view(), spot)) {
        list.fill(ellipse(*at, Vec2(9)), hud::panel);
        list.fill(ellipse(*at, Vec2(6)), trailColour);
    }
    hud::keyRow(list, {{tr("F4"), tr("Go on playing")}, {tr("Esc"), tr("Stop")}}, {list.view().size.x / 2, 24});
    list.setSpace(DrawList::Space::Level);
}

} // namespace triptych

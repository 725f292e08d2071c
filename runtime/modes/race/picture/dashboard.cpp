#include "runtime/modes/race/picture/dashboard.h"

#include "runtime/gl/hud.h"
#include "runtime/modes/race/picture/chart.h"
#include "runtime/modes/race/picture/models.h"

#include <QLocale>

namespace triptych::race {
namespace {

constexpr double edgeGap = 10;
constexpr Colour alarm = Colour::rgb(0xff7a66);

std::string decimal(double value, int places) {
    return QLocale().toString(value, 'f', places).toStdString();
}

void shadowed(DrawList& list, const Text& text, Vec2 where, TextStyle style) {
    const Colour colour = std::exchange(style.colour, Colour::rgb(0x06101c).faded(0.7 * style.colour.alpha / 255));
    list.text(toQt(text), where + std::ceil(style.size / 24), style);
    style.colour = colour;
    list.text(toQt(text), where, style);
}

/// A plate with a small heading over a large figure. Returns where it was drawn.
Rect gauge(DrawList& list, const Text& heading, const Text& figure, Vec2 where, Vec2 anchor, Colour colour = white) {
    constexpr TextStyle headingStyle{11, hud::quiet, true};
    const TextStyle figureStyle{23, colour, true};
    const Vec2 size(
        std::max({84.0, list.measure(toQt(heading), headingStyle).x, list.measure(toQt(figure), figureStyle).x}) + 16,
        50);
    const Rect plate = Rect::at(where - size * anchor, size);
    list.fill(plate, hud::panel, 9);
    list.text(toQt(heading), {plate.centre().x, plate.min.y + 12}, headingStyle);
    list.text(toQt(figure), {plate.centre().x, plate.min.y + 33}, figureStyle);
    return plate;
}

/// Over the next gate, or at the edge of the screen and pointing the way if that is out of sight.
void drawMarker(DrawList& list, const Game& game) {
    const Racer& me = game.racer(Game::player);
    const Gate& gate = game.course().gate(me.passed);
    const View& view = list.view();
    const Vec3 above = raised(gate.at(), gateHeight + 1.5);
    const Rect room{Vec2(44, 150), view.size - Vec2(44, 90)};
    Vec2 at = view.project(above);
    Vec2 way(0, 1);
    if (view.depthOf(above) < 2 || at.x < room.min.x || at.x > room.max.x) {
        way = {glm::dot(above - view.eye().at, view.eye().right) < 0 ? -1 : 1, 0};
        at = {way.x < 0 ? 16 : view.size.x - 16, view.size.y * 0.45};
    }
    at.y = std::max(at.y, room.min.y);
    const std::array arrow{at, at + turnedBy({-15, 11}, way), at + turnedBy({-15, -11}, way)};
    list.fill(arrow, hud::gold);
    list.outline(arrow, hud::panel, 1.5);
    constexpr TextStyle style{13, white, true};
    const QString label = toQt(tr("%1 m").arg(roundToInt(glm::length(gate.at() - me.boat.pose.at))));
    const Vec2 plate = list.measure(label, style) + Vec2(10, 4);
    const Vec2 middle = at - way * (18.0 + plate / 2.0);
    list.fill(Rect::around(middle, plate), hud::panel, 5);
    list.text(label, middle, style);
}

void drawMinimap(DrawList& list, const Game& game, double fraction) {
    const View view = list.view();
    const double side = std::clamp(0.3 * view.size.y, 90.0, 220.0);
    const Rect plate = Rect::at(view.size - edgeGap - side, Vec2(side));
    list.fill(plate, hud::panel, 9);
    const Rect bounds = game.course().bounds();
    const double zoom = (side - 4) / std::max(bounds.size().x, bounds.size().y);
    list.setCamera({bounds.centre() - (plate.centre() - view.size / 2.0) / zoom, zoom});
    list.setSpace(DrawList::Space::Level);
    chart::drawShores(list, game.course());
    for (int number = 0; number < countOf(game.course().gates); ++number)
        list.line(game.course().leg(number).from, game.course().leg(number).to, white.faded(0.7), 1.4);
    chart::dot(list, game.course().gate(0).at(), 2.5, white);
    list.outline(ellipse(game.course().gate(game.racer(Game::player).passed).at(), Vec2(5 / zoom)), hud::gold, 1.8);
    const Vec2 reach((side / 2 - 6) / zoom);
    for (int index = countOf(game.racers()) - 1; index >= 0; --index) {
        Pose pose = game.racer(index).before.toward(game.racer(index).boat.pose, fraction);
        pose.at = glm::clamp(pose.at, bounds.centre() - reach, bounds.centre() + reach);
        chart::drawBoat(list, pose, liveryOf(index).colour, index == Game::player ? 14 : 9);
    }
    list.setSpace(DrawList::Space::Screen);
    list.setCamera(view.camera);
}

void drawNotices(DrawList& list, const Game& game) {
    const Racer& me = game.racer(Game::player);
    const Vec2 size = list.view().size;
    const Vec2 middle(size.x / 2, 0.42 * size.y);
    const int sincePass = game.time() - me.passedAt;
    if (game.time() < ticksPerSecond && game.ticks() != game.time()) {
        const Text count = Text::verbatim(std::to_string((ticksPerSecond - 1 - game.time()) / ticksPerSecond));
        shadowed(list, game.started() ? tr("Go!") : count, middle, {84, game.started() ? hud::gold : white, true});
    } else if (me.missedGate || me.wrongWay()) {
        shadowed(list, me.missedGate ? tr("Missed gate") : tr("Wrong way"), middle, {38, alarm, true});
        hud::keyRow(list, {{tr("X"), tr("Back to the last gate")}}, middle + Vec2(0, 50));
    }
    if (me.passed > 1 && sincePass < toTicks(3)) {
        const bool lapDone = me.lapStart == me.passedAt;
        const Text gap = game.racers().size() == 1 ? Text::verbatim(hud::clock(me.passedAt))
                         : me.behind == 0          ? tr("In the lead")
                                                   : tr("+%1 s").arg(decimal(me.behind * tickSeconds, 2));
        hud::badge(list, toQt(lapDone ? tr("Lap %1 · %2").arg(hud::clock(me.lastLap)).arg(gap) : gap), {size.x / 2, 72},
                   {0.5, 0});
    }
}

} // namespace

void drawDashboard(DrawList& list, const Game& game, double fraction) {
    const Racer& me = game.racer(Game::player);
    const Vec2 size = list.view().size;
    list.setSpace(DrawList::Space::Screen);
    if (game.started() && !game.over())
        drawMarker(list, game);
    if (!game.over())
        drawNotices(list, game);
    gauge(list, tr("Place", "in a race"), tr("%1 / %2").arg(game.placeOf(Game::player)).arg(game.racers().size()),
          Vec2(edgeGap), Vec2(0));
    gauge(list, tr("Time"), Text::verbatim(hud::clock(std::max(0, game.time()))), {size.x / 2, edgeGap}, {0.5, 0});
    gauge(list, tr("Lap"), tr("%1 / %2").arg(game.lapOf(Game::player)).arg(game.level().rules.laps),
          {size.x - edgeGap, edgeGap}, {1, 0});
    Vec2 corner(edgeGap, size.y - edgeGap);
    const auto addBelow = [&](const Text& heading, const Text& figure, Colour colour = white) {
        corner.x = gauge(list, heading, figure, corner, {0, 1}, colour).max.x + 8;
    };
    addBelow(tr("Speed, m/s"), Text::verbatim(decimal(std::abs(me.boat.speed()), 1)));
    if (game.level().cannon.enabled)
        addBelow(tr("Cannon"), me.reloading > 0 ? Text::verbatim(decimal(me.reloading * tickSeconds, 1)) : tr("Ready"));
    if (me.boat.water > 0)
        addBelow(tr("Water, kg"), Text::verbatim(decimal(10 * std::ceil(me.boat.water / 10), 0)), alarm);
    drawMinimap(list, game, fraction);
}

std::vector<Caption> resultsOf(const Game& game) {
    constexpr int mostListed = 6;
    std::vector<Caption> rows;
    for (int place = 0; const int index : game.standings()) {
        const Racer& racer = game.racer(index);
        if (++place > mostListed && index != Game::player)
            continue;
        double toGo = glm::length(game.course().gate(racer.passed).at() - racer.boat.pose.at);
        for (int leg = racer.passed; leg < game.level().rules.laps * countOf(game.course().gates); ++leg)
            toGo += game.course().leg(leg).length();
        rows.push_back(
            {tr("%1. %2").arg(place).arg(liveryOf(index).name),
             racer.finished() ? Text::verbatim(hud::clock(racer.finishTime)) : tr("%1 m to go").arg(roundToInt(toGo))});
    }
    const Racer& me = game.racer(Game::player);
    rows.push_back({tr("Best lap"), Text::verbatim(hud::clock(me.bestLap))});
    if (game.level().cannon.enabled)
        rows.push_back({tr("Hits"), tr("%1 given, %2 taken").arg(me.hitsGiven).arg(me.hitsTaken)});
    return rows;
}

} // namespace triptych::race

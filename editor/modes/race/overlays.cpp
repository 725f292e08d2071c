#include "editor/modes/race/overlays.h"

#include "runtime/gl/hud.h"
#include "runtime/modes/race/picture/chart.h"
#include "runtime/modes/race/picture/models.h"

namespace triptych::race {
namespace {

constexpr double slowestShown = 0.5; ///< of top speed
constexpr Colour pinColour = Colour::rgb(0xff9df0);

/// It gets lighter with speed as well as changing hue.
Colour colourOfSpeed(double share) {
    const double along = 2 * (share - slowestShown) / (1 - slowestShown);
    return along < 1 ? mixed(Colour::rgb(0xe0245e), Colour::rgb(0xff9a2e), along)
                     : mixed(Colour::rgb(0xff9a2e), Colour::rgb(0xd4ffb0), along - 1);
}

bool behindLand(const View& view, const Course& course, Vec2 point) {
    if (!view.camera.orbit)
        return false;
    const Vec3 eye = view.eye().at;
    return std::ranges::any_of(course.islands, [&](const Island& island) {
        const double share = std::min(1.0, island.source.height / 2 / eye.y);
        return island.distanceTo({point, blend(point, flat(eye), share)}, 1) == 0;
    });
}

/// Draws in screen space, around a point of the level.
template <class Draw>
void atPoint(DrawList& list, Vec2 point, double height, Draw draw) {
    const View& view = list.view();
    if (!view.faces(point))
        return;
    list.setSpace(DrawList::Space::Screen);
    draw(view.camera.orbit ? view.project(raised(point, height)) : view.toScreen(point));
    list.setSpace(DrawList::Space::Level);
}

void disc(DrawList& list, Vec2 at, double radius, Colour inside, Colour rim) {
    list.fill(ellipse(at, Vec2(radius)), inside);
    list.outline(ellipse(at, Vec2(radius)), rim, 1.4);
}

void crossOut(DrawList& list, Vec2 at, Colour colour) {
    disc(list, at, 8, hud::panel, colour);
    for (const Vec2 arm : {Vec2(3.5), Vec2(3.5, -3.5)})
        list.line(at - arm, at + arm, colour, 1.8);
}

void pushPin(DrawList& list, Vec2 at) {
    list.line(at, at + Vec2(4, -10), hud::panel, 3.5);
    list.line(at, at + Vec2(4, -10), white, 1.5);
    disc(list, at + Vec2(4.5, -11), 4.5, pinColour, hud::panel);
}

} // namespace

std::vector<Handle> handlesOf(const RaceEditor& editor, double pixel) {
    if (const Gate* gate = editor.gate(editor.selection())) {
        // Clear of the middle at any zoom, so that the gate can still be picked up there.
        const Vec2 aside = rightOf(gate->facing) * (gate->source.width / 2 + 11 * pixel);
        return {{Handle::Kind::Width, gate->at() - aside},
                {Handle::Kind::Width, gate->at() + aside},
                {Handle::Kind::Heading, gate->at() + gate->facing * (40 * pixel)}};
    }
    if (const Island* island = editor.island(editor.selection()))
        return {{Handle::Kind::Radius, island->at() + onCircle(pi / 4) * (island->source.radius + 6 * pixel)}};
    return {};
}

std::vector<std::pair<Id, Vec2>> removedThings(const RaceLevel& level) {
    std::vector<std::pair<Id, Vec2>> all;
    const auto collect = [&](const auto& edits) {
        for (const auto& edit : edits)
            if (edit.removed)
                all.emplace_back(edit.id, edit.at);
    };
    collect(level.gateEdits);
    collect(level.islandEdits);
    return all;
}

void drawRacingLine(DrawList& list, const RaceEditor& editor) {
    const Trial& trial = editor.racingLine().trial();
    const double opacity = editor.racingLine().current() ? 1 : 0.55;
    for (std::size_t from = 0, to = 1; to < trial.line.size(); ++to) {
        const auto [at, speed] = trial.line[to];
        if (glm::length(at - trial.line[from].at) < 4 * list.view().pixelAt(at) && to + 1 < trial.line.size())
            continue;
        list.line(trial.line[std::exchange(from, to)].at, at,
                  colourOfSpeed(speed / editor.level().boat.topSpeed)
                      .faded(behindLand(list.view(), editor.course(), at) ? 0.2 : opacity),
                  2.6);
    }
    if (trial.lapTicks == 0 && !trial.line.empty())
        atPoint(list, trial.line.back().at, 0, [&](Vec2 at) { crossOut(list, at, overlay::removing); });
}

void drawMarks(DrawList& list, const RaceEditor& editor) {
    const Course& course = editor.course();
    if (list.view().camera.orbit)
        chart::drawGates(list, course);
    for (const Island& island : course.islands)
        if (island.pinned)
            atPoint(list, island.at(), island.source.height, [&](Vec2 at) { pushPin(list, at); });
    for (const auto& [id, place] : removedThings(editor.level()))
        atPoint(list, place, 0, [&](Vec2 at) { crossOut(list, at, pinColour); });
    for (int number = 0; number < countOf(course.gates); ++number) {
        const Gate& gate = course.gate(number);
        // On the chart, to the outside of the turn, where the racing line is not.
        const double outside = cross(gate.facing, course.gate(number + 1).at() - gate.at()) > 0 ? -1 : 1;
        const double gap = gate.source.id == editor.selection() ? 31 : 17;
        const bool solid = list.view().camera.orbit.has_value();
        const Vec2 beside =
            rightOf(gate.facing) * (outside * (gate.source.width / 2 + gap * list.view().pixelAt(gate.at())));
        atPoint(list, solid ? gate.at() : gate.at() + beside, gateHeight, [&](Vec2 at) {
            if (solid)
                at.y = std::min(at.y - 14, list.view().toScreen(gate.at()).y - gap - 8);
            disc(list, at, 9.5, number == 0 ? white : hud::panel, gate.pinned ? pinColour : white.faded(0.6));
            list.text(QString::number(number + 1), at, {12, number == 0 ? Colour::rgb(0x10141f) : white, true});
            if (gate.pinned)
                pushPin(list, at + Vec2(6, -5));
        });
    }
}

void drawOutline(DrawList& list, const RaceEditor& editor, const Id& thing, Colour colour) {
    const std::optional<Vec2> place = editor.placeOf(thing);
    if (!place)
        return;
    const double pixel = list.view().pixelAt(*place);
    if (const Island* island = editor.island(thing)) {
        list.outline(island->outline, colour, 2.5);
    } else if (const Gate* gate = editor.gate(thing)) {
        std::array box{Vec2(1), Vec2(1, -1), Vec2(-1), Vec2(-1, 1)};
        for (Vec2& corner : box)
            corner = gate->at() + turnedBy(corner * Vec2(7 * pixel, gate->source.width / 2 + 6 * pixel), gate->facing);
        list.outline(box, colour, 1.8);
    } else {
        atPoint(list, *place, 0, [&](Vec2 at) { list.outline(ellipse(at, Vec2(11)), colour, 2); });
    }
}

void drawHandles(DrawList& list, const RaceEditor& editor) {
    const Vec2 centre = editor.placeOf(editor.selection()).value_or(Vec2(0));
    if (const Gate* gate = editor.gate(editor.selection()))
        list.outline(ellipse(centre, Vec2(editor.level().course.clearance + gate->source.width / 2)),
                     overlay::selected.faded(0.3), 1);
    for (const Handle& handle : handlesOf(editor, list.view().pixelAt(centre))) {
        if (handle.kind == Handle::Kind::Heading)
            list.line(blend(centre, handle.at, 0.18), handle.at, overlay::selected);
        atPoint(list, handle.at, 0, [&](Vec2 at) {
            if (handle.kind == Handle::Kind::Heading) {
                disc(list, at, 5, overlay::selected, hud::panel);
            } else {
                list.fill(Rect::around(at, Vec2(11)), hud::panel);
                list.fill(Rect::around(at, Vec2(8)), overlay::selected);
            }
        });
    }
}

void drawLegend(DrawList& list, const RaceEditor& editor, bool withSpeeds) {
    constexpr TextStyle figures{13, white, true, {0, 0.5}};
    constexpr TextStyle note{11, hud::quiet, false, {0, 0.5}};
    const Trial& trial = editor.racingLine().trial();
    const bool failed = trial.lapTicks == 0 && !trial.line.empty();
    const Text verdict = failed               ? tr("the AI fails at gate %1").arg(trial.failedGate + 1)
                         : trial.lapTicks > 0 ? tr("AI lap %1").arg(hud::clock(trial.lapTicks))
                                              : tr("driving…");
    const QString summary = toQt(tr("%1 m · %2").arg(roundToInt(editor.course().length())).arg(verdict));
    const double width = std::max(150.0, list.measure(summary, figures).x);
    list.setSpace(DrawList::Space::Screen);
    list.fill(Rect::at({10, 10}, {width + 20, withSpeeds ? 54 : 28}), hud::panel, 7);
    list.text(summary, {20, 24}, {figures.size, failed ? overlay::removing : white, true, figures.anchor});
    if (withSpeeds) {
        constexpr int steps = 24;
        for (int step = 0; step < steps; ++step)
            list.fill(Rect::at({20 + width * step / steps, 38}, {width / steps, 4}),
                      colourOfSpeed(blend(slowestShown, 1.0, step / (steps - 1.0))));
        const auto speed = [&](double share) {
            return toQt(
                tr("%1 m/s").arg(QLocale().toString(share * editor.level().boat.topSpeed, 'f', 1).toStdString()));
        };
        list.text(speed(slowestShown), {20, 52}, note);
        list.text(speed(1), {20 + width, 52}, {note.size, note.colour, false, {1, 0.5}});
    }
    if (const View& view = list.view(); !view.camera.orbit) {
        const double metres = std::pow(10, std::floor(std::log10(200 / view.camera.zoom)));
        const Vec2 left(16, view.size.y - 14);
        const Vec2 right = left + Vec2(metres * view.camera.zoom, 0);
        for (const Segment& stroke :
             {Segment{left, right}, Segment{left, left - Vec2(0, 5)}, Segment{right, right - Vec2(0, 5)}})
            list.line(stroke.from, stroke.to, white.faded(0.8), 1.2);
        list.text(toQt(tr("%1 m").arg(metres)), right + Vec2(6, -3), {note.size, white, false, note.anchor});
        const Vec2 dial = view.size - Vec2(26, 24);
        const Vec2 wind = wayOf(editor.level().sea.windHeading);
        for (const Vec2 tail : {Vec2(-12, 0), Vec2(5, 5), Vec2(5, -5)})
            list.line(dial + turnedBy(tail, wind), dial + wind * 12.0, white.faded(0.8));
        list.text(toQt(tr("Wind")), dial - Vec2(18, -7), {note.size, white, false, {1, 0.5}});
    }
    list.setSpace(DrawList::Space::Level);
}

} // namespace triptych::race

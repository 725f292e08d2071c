#include "editor/modes/race/editor.h"

#include "editor/modes/race/edits_panel.h"
#include "editor/modes/race/gallery.h"
#include "editor/modes/race/overlays.h"
#include "editor/modes/race/tools.h"
#include "editor/ui/dialogs.h"
#include "runtime/modes/race/edits.h"
#include "runtime/modes/race/picture/models.h"
#include "runtime/modes/race/picture/scene.h"

namespace triptych::race {
namespace {

template <class Thing>
const Thing* withId(const std::vector<Thing>& things, const Id& id) {
    const auto found = std::ranges::find(things, id, [](const Thing& thing) { return thing.source.id; });
    return found == things.end() ? nullptr : &*found;
}

/// A thing that was generated is shown as the edit that it would become, and is pinned by the first change.
template <class Edit, class Find>
Subject thingSubject(QString title, const Id& id, Find find,
                     void (*edit)(RaceLevel&, const Id&, const std::function<void(Edit&)>&)) {
    return {std::move(title), &typeOf<Edit>(),
            [=](const Level& /*level*/, const auto& visit) {
                if (const auto* thing = find(id))
                    visit(&thing->source);
            },
            [=](Level& level, const auto& change) {
                edit(static_cast<RaceLevel&>(level), id, [&](Edit& thing) { change(&thing); });
            }};
}

} // namespace

RaceEditor::RaceEditor(Document& document) : ModeEditor(document), picture_(document.level()), line_(document) {
    for (const auto make : {makeSelectTool, makeGateTool, makeIslandTool, makeEraser})
        addTool(make(*this));
    actions().add(courseActions());
    actions().add(viewActions());
    connect(&document, &Document::changed, this, [this](const LevelPtr& /*before*/, const LevelPtr& after) {
        const QString name = nameOf(selection_);
        picture_.show(after);
        keepAboveWater();
        if (nameOf(selection_) != name)
            select(placeOf(selection_) ? selection_ : Id{});
    });
    connect(&line_, &RacingLine::driven, this, &ModeEditor::overlayChanged);
}

void RaceEditor::keepAboveWater() {
    const double headroom = headroomOver(Sea(level().sea));
    if (std::optional<Orbit> now = orbit(); now && std::exchange(now->headroom, headroom) != headroom)
        setOrbit(now);
}

void RaceEditor::setSeed(Seed seed) {
    edit(tr("Change Seed"), {}, [&](RaceLevel& edited) { edited.seed = seed; });
}

bool RaceEditor::mayPin(const Id& thing) const {
    if (isPinned(thing) || std::max(level().gateEdits.size(), level().islandEdits.size()) < RaceLevel::mostEdits)
        return true;
    Dialogs::showError(Dialogs::mainWindow(), tr("The course cannot take another hand edit."),
                       {triptych::tr("A race holds at most %1 edits of gates or of islands. Revert one first.")
                            .arg(RaceLevel::mostEdits)});
    return false;
}

void RaceEditor::select(const Id& thing) {
    selection_ = thing;
    Q_EMIT stateChanged();
}

const Gate* RaceEditor::gate(const Id& thing) const {
    return withId(course().gates, thing);
}

const Island* RaceEditor::island(const Id& thing) const {
    return withId(course().islands, thing);
}

bool RaceEditor::isPinned(const Id& thing) const {
    return level().gateEdits.find(thing) || level().islandEdits.find(thing);
}

std::optional<Vec2> RaceEditor::placeOf(const Id& thing) const {
    if (const GateEdit* edit = gate(thing) ? &gate(thing)->source : level().gateEdits.find(thing))
        return edit->at;
    if (const IslandEdit* edit = island(thing) ? &island(thing)->source : level().islandEdits.find(thing))
        return edit->at;
    return std::nullopt;
}

QString RaceEditor::nameOf(const Id& thing) const {
    if (const Gate* found = gate(thing))
        return found == course().gates.data() ? tr("Gate 1, the start")
                                              : tr("Gate %1").arg(found - course().gates.data() + 1);
    return island(thing)                     ? tr("Island")
           : level().gateEdits.find(thing)   ? tr("Removed gate")
           : level().islandEdits.find(thing) ? tr("Removed island")
                                             : QString();
}

Id RaceEditor::thingUnder(const Pointer& pointer) const {
    const double reach = 10 * pointer.pixel;
    const auto sight = [&](double height) { return Segment{pointer.point, pointer.point + pointer.slant * height}; };
    const auto apart = [&](const Gate& gate) { return sight(gateHeight).bridgeTo(gate.posts()).length(); };
    if (const auto nearest = std::ranges::min_element(course().gates, {}, apart); apart(*nearest) < reach)
        return nearest->source.id;
    for (const auto& [id, at] : removedThings(level()))
        if (glm::length(at - pointer.point) < reach)
            return id;
    // From the last, which is drawn on top.
    const auto hit = std::find_if(course().islands.rbegin(), course().islands.rend(), [&](const Island& island) {
        return island.distanceTo(sight(island.source.height / 2), reach) < reach / 3;
    });
    return hit == course().islands.rend() ? Id{} : hit->source.id;
}

QWidget* RaceEditor::makePalette() {
    return new Gallery(*this);
}

QWidget* RaceEditor::makeOutline() {
    return new EditsPanel(*this);
}

std::vector<Subject> RaceEditor::subjects() {
    if (gate(selection_))
        return {thingSubject(nameOf(selection_), selection_, [this](const Id& id) { return gate(id); }, editGate)};
    if (island(selection_))
        return {thingSubject(nameOf(selection_), selection_, [this](const Id& id) { return island(id); }, editIsland)};
    return {};
}

void RaceEditor::drawSelection(DrawList& list) {
    if (lineShown_)
        drawRacingLine(list, *this);
    drawMarks(list, *this);
    drawOutline(list, *this, selection_, overlay::selected);
    if (tool().info().id == "select")
        drawHandles(list, *this);
    drawLegend(list, *this, lineShown_);
}

void RaceEditor::sample(const Pointer& pointer) {
    if (!orbit())
        select(thingUnder(pointer));
}

QString RaceEditor::describe(Vec2 point) const {
    return tr("x %1 m, z %2 m").arg(roundToInt(point.x)).arg(roundToInt(point.y));
}

std::optional<Vec2> RaceEditor::reveal(const Place& place) {
    useTool("select");
    select(placeOf(place.thing) ? place.thing : Id{});
    return place.point ? place.point : placeOf(place.thing);
}

void RaceEditor::addImage(const QString& path) {
    Dialogs::showError(Dialogs::mainWindow(), tr("The image could not be added."),
                       {triptych::tr("a race uses no images"), {}, path.toStdString()});
}

} // namespace triptych::race

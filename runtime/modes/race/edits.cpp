#include "runtime/modes/race/edits.h"

#include "runtime/core/random.h"
#include "runtime/modes/race/course.h"
#include "runtime/modes/race/generator.h"

namespace triptych::race {
namespace {

Pin freshPin(const RaceLevel& level) {
    return {Id::fromBits(level.recipe())};
}

template <class Edit>
void store(const RaceLevel& level, List<Edit>& edits, Edit edit) {
    edit.pin = freshPin(level);
    if (edits.size() < RaceLevel::mostEdits)
        edits.append(std::move(edit));
}

template <class Edit>
Edit* pinned(const RaceLevel& level, List<Edit>& edits, const Id& id, const std::vector<Edit>& present) {
    if (const auto found = std::ranges::find(present, id, &Edit::id); found != present.end() && !edits.find(id))
        store(level, edits, *found);
    Edit* edit = edits.edit(id);
    if (const Id course = freshPin(level).course; edit && edit->pin.course != course)
        edit->pin = {course, edit->at, edit->size(), edit->removed, edit->pin.unknown};
    return edit;
}

template <class Change>
void editThing(RaceLevel& level, const Id& id, Change change) {
    editGate(level, id, change);
    editIsland(level, id, change);
}

} // namespace

void editGate(RaceLevel& level, const Id& id, const std::function<void(GateEdit&)>& change) {
    const Course course(level);
    const auto standing = std::ranges::find(course.gates, id, [](const Gate& gate) { return gate.source.id; });
    GateEdit* edit = pinned(level, level.gateEdits, id, generate(level).gates);
    if (!edit)
        return;
    // So that giving it its own heading does not turn it yet.
    if (!edit->turned && standing != course.gates.end())
        edit->heading = headingOf(standing->facing);
    change(*edit);
    edit->at = withinReach(edit->at);
    edit->width = std::clamp(edit->width, GateEdit::narrowest, GateEdit::widest);
    if (!edit->turned)
        edit->heading = 0;
}

void editIsland(RaceLevel& level, const Id& id, const std::function<void(IslandEdit&)>& change) {
    IslandEdit* edit = pinned(level, level.islandEdits, id, generate(level).islands);
    if (!edit)
        return;
    change(*edit);
    edit->at = withinReach(edit->at);
    edit->radius = std::clamp(edit->radius, IslandEdit::smallest, IslandEdit::largest);
    edit->height = std::clamp(edit->height, 1.0, IslandEdit::highest);
}

void insertGate(RaceLevel& level, const Id& id, int leg, Vec2 at) {
    const Course course(level);
    const double before = course.gate(leg).source.order;
    const double after = leg + 1 == countOf(course.gates) ? 1 : course.gate(leg + 1).source.order;
    // As far through the order as it is along the leg, so that it keeps its place among another count of gates.
    const double share = std::clamp(course.leg(leg).shareNearest(at), 0.1, 0.9);
    const double order = blend(before, after, share);
    // If no order is left between them it shares that of the gate before, and follows it in the list of edits.
    const bool crowded = order <= before || order >= after;
    const Id leader = course.gate(leg).source.id;
    if (crowded)
        pinThing(level, leader);
    store(level, level.gateEdits,
          {.id = id,
           .order = crowded ? before : order,
           .at = withinReach(at),
           .width = level.course.gateWidth,
           .added = true});
    if (crowded && level.gateEdits.find(id))
        level.gateEdits.move(level.gateEdits.indexOf(id), level.gateEdits.indexOf(leader) + 1);
}

IslandEdit newIsland(const RaceLevel& level, const Id& id, Vec2 at) {
    const double radius = level.course.islandSize;
    return {.id = id,
            .at = withinReach(at),
            .radius = radius,
            .height = std::ceil(0.4 * radius),
            .shape = {Hasher().add(id).value() >> 40}};
}

void addIsland(RaceLevel& level, const Id& id, Vec2 at) {
    store(level, level.islandEdits, newIsland(level, id, at));
}

void pinThing(RaceLevel& level, const Id& id) {
    editThing(level, id, [](auto& /*thing*/) {});
}

void moveThing(RaceLevel& level, const Id& id, Vec2 to) {
    editThing(level, id, [&](auto& thing) { thing.at = to; });
}

void removeThing(RaceLevel& level, const Id& id) {
    const GateEdit* gate = level.gateEdits.find(id);
    const IslandEdit* island = level.islandEdits.find(id);
    const bool gatesToSpare = Course(level).gates.size() > 3;
    const auto remove = [](auto& thing) { thing.removed = true; };
    // What this course was generated around must be remembered, or the course would change.
    const auto leavesNoTrace = [&](const Pin& pin) { return pin == freshPin(level); };
    if (island && island->slot == IslandEdit::noSlot && leavesNoTrace(island->pin))
        level.islandEdits.remove(id);
    else
        editIsland(level, id, remove);
    if (gatesToSpare && gate && gate->added && leavesNoTrace(gate->pin))
        level.gateEdits.remove(id);
    else if (gatesToSpare)
        editGate(level, id, remove);
}

void restoreThing(RaceLevel& level, const Id& id) {
    editThing(level, id, [](auto& thing) { thing.removed = false; });
}

void revertThing(RaceLevel& level, const Id& id) {
    level.gateEdits.remove(id);
    level.islandEdits.remove(id);
}

double headingOf(Vec2 way) {
    return std::fmod(std::round(std::atan2(way.x, -way.y) / degree) + 360, 360);
}

} // namespace triptych::race

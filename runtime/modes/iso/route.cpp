#include "runtime/modes/iso/route.h"

#include "runtime/core/random.h"
#include "runtime/modes/iso/approaches.h"
#include "runtime/modes/iso/contact.h"

namespace triptych::iso {
namespace {

constexpr double jumpCost = 0.8;
constexpr double tasteShare = 0.25;
/// Above the dearest cost of a cell, so that the search heads for the target across open country.
constexpr double eagerness = 1.4;
/// Most searches end within this many places. Longer ones also flood back from the target, to learn sooner that they
/// are hopeless, at a rate that shares the time about evenly.
constexpr int shortSearch = 1000;
constexpr int floodedPerPlace = 48;
constexpr double sameHeight = 1e-6;
/// How long a way round is tried before leaps are, in cells.
constexpr double leapDelay = 30;
/// How much farther than a jump from rest a leap may go, in cells.
constexpr int leapExtra = 3;
/// A fall of so many steps takes about this much times their square root.
constexpr double secondsPerRootStep = 0.19;

Vec2 middleOf(IVec2 cell) {
    return Vec2(cell) + 0.5;
}

int cellKey(IVec2 cell) {
    return cell.y * (Grid::maxSide + 2) + cell.x;
}

/// Steers along a leg until `done` holds, and gives the ticks that it took. None if the walker is harmed, comes to a
/// stand, or goes round in circles before that.
template <class Done>
std::optional<int> tryLeg(const World& world, Walker& walker, const Leg& leg, Done done) {
    constexpr int patience = 3; // ticks on the ground that bring it no nearer
    double nearest = endless;
    for (int ticks = 0, stalled = 0; stalled < patience && !Leg::overdue(world, ticks);) {
        walker.step(world, leg.input(world, walker, ticks++));
        if (harmedByHazard(world, walker))
            break;
        if (done(ticks))
            return ticks;
        const double distance = glm::distance(walker.position, leg.target);
        stalled = distance < nearest - 1e-4 || !walker.grounded() ? 0 : stalled + 1;
        nearest = std::min(nearest, distance);
    }
    return std::nullopt;
}

/// How long the walker can run toward a point before it must jump. 0 if there is no drop or harm to jump over.
int runUpTo(const World& world, Walker walker, Vec2 target) {
    constexpr int ticksToClearHazard = 2;
    const Vec2 from = walker.position;
    for (int ticks = 0; glm::distance(from, walker.position) < 1.2 && !Leg::overdue(world, ticks); ++ticks) {
        const Vec2 before = walker.position;
        walker.step(world, Leg{target}.input(world, walker, ticks));
        if (harmedByHazard(world, walker))
            return walker.footing == Footing::Harmful ? ticks : std::max(0, ticks - ticksToClearHazard);
        if (!walker.grounded())
            return ticks + 1;
        if (glm::distance(before, walker.position) < 1e-4)
            break;
    }
    return 0;
}

/// True if the straight way to a point crosses a cell that no jump of the walker's gets into.
bool barred(const World& world, const Walker& walker, Vec2 target) {
    const int samples = roundToInt(glm::distance(walker.position, target));
    for (int sample = 1; sample < samples; ++sample) {
        // Near a corner, the walker may slide past.
        const Vec2 point = blend(walker.position, target, static_cast<double>(sample) / samples);
        bool open = false;
        Rect::around(point, Vec2(2 * Walker::radius)).enclosing().forEach([&](IVec2 cell) {
            world.surfacesAt(cell, [&](const Surface& surface) {
                open =
                    open || (surface.passable() && surface.elevation <= walker.z + 1 + world.level().player.jumpHeight);
            });
        });
        if (!open)
            return true;
    }
    return false;
}

/// True if all these cells are bare, firm ground at height `z`, so that no leg across them needs trying.
bool plain(const World& world, const IRect& cells, double z) {
    int level = 0;
    int other = 0;
    cells.forEach([&](IVec2 cell) {
        world.surfacesAt(cell, [&](const Surface& surface) {
            const bool easy = surface.layer == groundLayer && surface.elevation == z && surface.slope.flat() &&
                              surface.passable() && surface.footing != Footing::Harmful;
            ++(easy ? level : other);
        });
    });
    if (other > 0 || level != cells.size().x * cells.size().y)
        return false;
    const Rect swept{middleOf(cells.min), middleOf(cells.max - 1)};
    const auto inTheWay = [&](const Placed& placed, const Rect& extent) {
        const bool harms = placed.role() == Role::Hazard && !world.unlocked(placed);
        const Rect near = swept.grown((harms ? placed.type->radius + 0.1 : placed.solidRadius()) + Walker::radius);
        other += (harms || placed.solidRadius() > 0) && glm::all(glm::lessThan(near.min, extent.max)) &&
                 glm::all(glm::lessThan(extent.min, near.max));
    };
    world.index().forEachIn(swept.grown(world.index().widest() + 0.1 + Walker::radius).enclosing(),
                            [&](const Placed& placed) {
                                inTheWay(placed, {placed.object->position, placed.object->position});
                            });
    if (!world.withRole(Role::Hazard).empty()) {
        cells.forEach([&](IVec2 cell) {
            for (const Placed* placed : world.index().covering(cell))
                inTheWay(*placed, placed->extent());
        });
        for (const auto& [extent, zone] : world.index().zones())
            inTheWay(*zone, extent);
    }
    return other == 0;
}

/// True if a solid object keeps the player from standing at this point.
bool occupied(const World& world, Vec2 point, double z) {
    bool found = false;
    world.index().forEachIn(
        Rect{point, point}.grown(world.index().widest() + Walker::radius).enclosing(), [&](const Placed& placed) {
            found = found ||
                    (standsInTheWay(placed) && placed.type->height > 0 &&
                     glm::distance(point, placed.object->position) < placed.solidRadius() + Walker::radius - 0.02 &&
                     world.heightOf(placed) == z);
        });
    return found;
}

/// The point of an object to steer for. In a zone it is just inside the nearest part of the outline.
Vec2 aimAt(const Placed& placed, Vec2 from) {
    const Object& object = *placed.object;
    if (!placed.zone() || object.encloses(from))
        return glm::clamp(from, placed.extent().min, placed.extent().max);
    Vec2 nearest = object.position;
    for (int index = 0; index < object.outline.size(); ++index) {
        const Vec2 corner = object.position + object.outline[index];
        const Vec2 side = object.outline[(index + 1) % object.outline.size()] - object.outline[index];
        const Vec2 point =
            corner +
            side * std::clamp(glm::dot(from - corner, side) / std::max(1e-9, glm::dot(side, side)), 0.05, 0.95);
        if (index == 0 || glm::distance(from, point) < glm::distance(from, nearest))
            nearest = point;
    }
    return nearest + (nearest - from) * (0.1 / std::max(1e-9, glm::distance(from, nearest)));
}

} // namespace

Input Leg::input(const World& world, const Walker& walker, int ticksIn) const {
    Input steering = toInput((target - walker.position) / walker.pace(world));
    steering.action = jump && ticksIn == runUp;
    return steering;
}

bool Leg::over(const Walker& walker, int ticksIn) const {
    return ticks > 0 ? ticksIn >= ticks
                     : ticksIn > 0 && walker.grounded() && !walker.jumpSpent && walker.position == target;
}

bool Leg::overdue(const World& world, int ticksIn) {
    constexpr double longestFallSeconds = 7;
    return ticksIn > toTicks(longestFallSeconds + 3 / world.level().player.speed);
}

std::optional<Walker> afterLeg(const World& world, Walker walker, const Leg& leg) {
    return tryLeg(world, walker, leg, [&](int ticks) { return leg.over(walker, ticks); }) ? std::optional(walker)
                                                                                          : std::nullopt;
}

std::optional<Walker> settled(const World& world, const Walker& walker) {
    return afterLeg(world, walker, {middleOf(floorToInt(walker.position))});
}

Search::Search(World world, const Walker& from, Seed taste, Cancellation cancellation)
    : world_(std::move(world)), from_(from), taste_(taste), cancellation_(std::move(cancellation)) {
    // The air time of a jump, with a little over for landing lower.
    const Player& player = world_.level().player;
    longestJump_ = player.jumpHeight > 0 ? 1 + floorToInt(player.speed * std::sqrt(player.jumpHeight) * 0.45) : 0;
    const IVec2 cell = floorToInt(from.position);
    places_.push_back({cell, from.z, -1, 0, false, 0, true});
    // The middle of the walker's own cell may be taken, or out of reach. From harm there is no time to get away.
    if (!harmedByHazard(world_, from) && !tryFrom(0, cell, false))
        for (const bool jump : {false, true})
            IRect::at(cell, IVec2(1)).grown(1).forEach([&](IVec2 next) { tryFrom(0, next, jump); });
}

Walker Search::walkerAt(int place) const {
    if (place == 0)
        return from_;
    const Place& at = places_[toIndex(place)];
    return {.position = middleOf(at.cell),
            .z = at.z,
            .footing = roomAt(world_, middleOf(at.cell), at.z, 0).value_or(Room{}).footing};
}

void Search::forEachAt(IVec2 cell, const std::function<void(int)>& each) const {
    // In the order in which they were found, which a hash table does not keep.
    std::vector<int> found;
    for (auto [entry, last] = byCell_.equal_range(cellKey(cell)); entry != last; ++entry)
        found.push_back(entry->second);
    std::ranges::sort(found);
    std::ranges::for_each(found, each);
}

bool Search::known(IVec2 cell, double z) const {
    const auto [first, last] = byCell_.equal_range(cellKey(cell));
    return std::any_of(first, last,
                       [&](const auto& entry) { return std::abs(places_[toIndex(entry.second)].z - z) < sameHeight; });
}

void Search::add(int parent, IVec2 cell, double z, const Leg& leg) {
    if (known(cell, z))
        return;
    const Place& from = places_[toIndex(parent)];
    const double cost = from.cost + (leg.jump ? jumpCost : 0) +
                        glm::length(Vec2(cell - from.cell)) * (1 + tasteShare * latticeNoise(taste_, cell));
    byCell_.emplace(cellKey(cell), countOf(places_));
    places_.push_back({cell, z, parent, static_cast<float>(cost), leg.jump, leg.runUp});
    open_.push(candidate(countOf(places_) - 1));
}

Search::Candidate Search::candidate(int place) const {
    const Place& at = places_[toIndex(place)];
    return {at.cost + eagerness * heading_.distanceTo(middleOf(at.cell)) + (at.expanded ? leapDelay : 0), place};
}

/// True if the cell has a free surface that the search has not stood on yet.
bool Search::worthTrying(IVec2 cell, double z) const {
    const Player& player = world_.level().player;
    bool worth = false;
    world_.surfacesAt(cell, [&](const Surface& surface) {
        const double top =
            std::max(surface.heightAt(Vec2(0.5 - Walker::radius)), surface.heightAt(Vec2(0.5 + Walker::radius)));
        worth = worth || (surface.passable() && surface.footing != Footing::Harmful && !known(cell, top) &&
                          surface.elevation <= z + std::max(player.stepHeight + 1.0, player.jumpHeight + 1) &&
                          !occupied(world_, middleOf(cell), top) &&
                          (world_.index().covering(cell).empty() || roomAt(world_, middleOf(cell), top, 0)));
    });
    return worth;
}

bool Search::tryFrom(int parent, IVec2 cell, bool jump, int runUp) {
    const Leg leg{middleOf(cell), jump, 0, runUp};
    Walker walker = walkerAt(parent);
    // A jump that lands far short is given up: the way on from there is found by itself.
    const auto done = [&](int ticks) {
        return leg.over(walker, ticks) ||
               (jump && ticks > runUp && walker.grounded() && glm::distance(walker.position, leg.target) > 1.3);
    };
    const bool arrived = tryLeg(world_, walker, leg, done) && walker.position == leg.target;
    if (arrived)
        add(parent, cell, walker.z, leg);
    return arrived;
}

void Search::expand(int place) {
    const IVec2 cell = places_[toIndex(place)].cell;
    const double z = places_[toIndex(place)].z;
    places_[toIndex(place)].expanded = true;
    IRect{IVec2(-1), IVec2(2)}.forEach([&](IVec2 way) {
        if (way == IVec2(0))
            return;
        const IVec2 next = cell + way;
        const bool straight = way.x == 0 || way.y == 0;
        const bool level = plain(world_, spanning(cell, next), z);
        if (level)
            add(place, next, z, {});
        else if (worthTrying(next, z))
            tryFrom(place, next, false);
        if (!level)
            world_.surfacesAt(next, [&](const Surface& surface) {
                places_[toIndex(place)].brink |= surface.passable() && surface.elevation <= z;
            });
        // What is tried must not depend on what was found before, or two searches could disagree.
        for (int cells = 1; cells <= (level ? 0 : straight ? longestJump_ : std::min(longestJump_, 2)); ++cells)
            if (worthTrying(cell + way * cells, z))
                tryFrom(place, cell + way * cells, true);
    });
}

void Search::leapFrom(int place) {
    const Walker here = walkerAt(place);
    const Player& player = world_.level().player;
    const IRect range = IRect::at(floorToInt(here.position), IVec2(1)).grown(longestJump_ + leapExtra);
    range.intersected(world_.level().cells()).forEach([&](IVec2 cell) {
        if (spent_.at(cell) != 0)
            return;
        if (!worthTrying(cell, endless)) {
            spent_.set(cell, 1);
            return;
        }
        // A leap begins and ends with the feet on the very edges of two cells.
        const double gap =
            glm::length(glm::max(glm::abs(middleOf(cell) - here.position) - 1.0 - 2 * Walker::radius, 0.0));
        bool inRange = false;
        bool inRangeFromRest = false;
        world_.surfacesAt(cell, [&](const Surface& surface) {
            const double fall = here.z + 0.1 + player.jumpHeight - surface.elevation;
            if (fall < 0 || !surface.passable())
                return;
            const double flight = player.speed * secondsPerRootStep * (std::sqrt(player.jumpHeight) + std::sqrt(fall));
            inRange = inRange || gap <= flight;
            inRangeFromRest = inRangeFromRest || gap + 0.5 + Walker::radius <= flight;
        });
        if (!inRange || !worthTrying(cell, here.z) || barred(world_, here, middleOf(cell)))
            return;
        if (inRangeFromRest)
            tryFrom(place, cell, true);
        if (const int runUp = worthTrying(cell, here.z) ? runUpTo(world_, here, middleOf(cell)) : 0)
            tryFrom(place, cell, true, runUp);
    });
}

void Search::headFor(const Rect& area) {
    heading_ = area;
    std::vector<Candidate> waiting;
    for (; !open_.empty(); open_.pop())
        waiting.push_back(candidate(open_.top().second));
    open_ = decltype(open_)({}, std::move(waiting));
}

std::optional<int> Search::seek(const Rect& area, int margin, double lowest, int limit,
                                const std::function<bool(int)>& found) {
    const IRect cells = area.enclosing().grown(margin).intersected(world_.level().cells());
    std::vector<std::pair<float, int>> near;
    cells.forEach([&](IVec2 cell) {
        forEachAt(cell, [&](int place) {
            if (places_[toIndex(place)].expanded)
                near.emplace_back(places_[toIndex(place)].cost, place);
        });
    });
    std::ranges::sort(near);
    for (const auto& [cost, place] : near)
        if (found(place))
            return place;

    headFor(area.grown(margin));
    Approaches approaches(world_, longestJump_ + leapExtra, IRect::at(places_[0].cell, IVec2(1)).grown(1));
    area.enclosing().intersected(cells).forEach([&](IVec2 cell) { approaches.addEnd(cell, lowest); });
    for (int tried = 0; !open_.empty() && approaches.spread(tried > shortSearch ? floodedPerPlace : 0); ++tried) {
        if (countOf(places_) >= limit || cancellation_.requested()) {
            cutShort_ = true;
            break;
        }
        const int place = open_.top().second;
        open_.pop();
        if (places_[toIndex(place)].expanded) {
            leapFrom(place);
            continue;
        }
        expand(place);
        if (places_[toIndex(place)].brink)
            open_.push(candidate(place));
        if (cells.contains(places_[toIndex(place)].cell) && found(place))
            return place;
    }
    return std::nullopt;
}

std::optional<std::vector<Leg>> Search::routeTo(const Walker& place, int limit) {
    if (place == from_)
        return std::vector<Leg>();
    const std::optional<int> last = seek(Rect::around(place.position, Vec2(0.1)), 0, place.z, limit, [&](int index) {
        return std::abs(places_[toIndex(index)].z - place.z) < sameHeight;
    });
    if (!last)
        return std::nullopt;
    std::vector<Leg> legs;
    for (int at = *last; at > 0; at = places_[toIndex(at)].parent)
        legs.push_back(
            {middleOf(places_[toIndex(at)].cell), places_[toIndex(at)].jumpedTo, 0, places_[toIndex(at)].runUp});
    std::ranges::reverse(legs);
    return legs;
}

std::optional<Visit> Search::visitFrom(int place, const Placed& object) const {
    const Walker here = walkerAt(place);
    const Vec2 aim = aimAt(object, here.position);
    if (touches(world_, here, object))
        return Visit{&object, here, {{here.position, false, 1}}, here};
    if (glm::distance(aim, here.position) > reachOf(object) + 1.5 || harmedByHazard(world_, here))
        return std::nullopt;
    for (const bool jump : {false, true}) {
        Walker walker = here;
        const std::optional<int> ticks =
            tryLeg(world_, walker, {aim, jump}, [&](int /*ticks*/) { return touches(world_, walker, object); });
        if (!ticks)
            continue;
        const Leg touch{aim, jump, *ticks};
        if (isEnd(object.role()))
            return Visit{&object, here, {touch}, walker};
        // Back where it came from if it can, since that is known to be as good a place as before.
        std::optional<Visit> elsewhere;
        for (const Leg& leg : {Leg{middleOf(floorToInt(here.position))}, Leg{middleOf(floorToInt(walker.position))},
                               Leg{middleOf(floorToInt(aim))}}) {
            const std::optional<Walker> end = afterLeg(world_, walker, leg);
            if (end && (!elsewhere || end->z > elsewhere->end.z))
                elsewhere = Visit{&object, here, {touch, leg}, *end};
        }
        if (elsewhere)
            return elsewhere;
    }
    return std::nullopt;
}

std::optional<Visit> Search::visit(const Placed& object, int limit) {
    std::optional<Visit> found;
    const auto works = [&](int place) { return (found = visitFrom(place, object)).has_value(); };
    const double lowest = object.zone() ? -endless : world_.heightOf(object) - touchReachUp;
    // A start from which no cell's middle can be reached may still be within reach of something.
    if (!seek(object.extent().grown(reachOf(object)), 1, lowest, limit, works) && places_.size() == 1)
        works(0);
    return found;
}

void Search::flood(const std::function<void(IVec2 cell, double z)>& reached) {
    // In the order found, which keeps to memory that was just used.
    open_ = {};
    for (int place = 1, leaper = 1; leaper < countOf(places_) && !cutShort_;) {
        if (place < countOf(places_)) {
            if (!places_[toIndex(place)].expanded)
                expand(place);
            reached(places_[toIndex(place)].cell, places_[toIndex(place)].z);
            ++place;
        } else if (places_[toIndex(leaper++)].brink) {
            leapFrom(leaper - 1);
        }
        open_ = {};
        cutShort_ = countOf(places_) >= mostPlaces || cancellation_.requested();
    }
}

} // namespace triptych::iso

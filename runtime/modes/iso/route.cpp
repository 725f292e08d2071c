#include "runtime/modes/iso/route.h"

#include "runtime/core/random.h"
#include "runtime/modes/iso/approaches.h"
#include "runtime/modes/iso/obstacles.h"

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

int cellKey(IVec2 cell) {
    return cell.y * (Grid::maxSide + 2) + cell.x;
}

} // namespace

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
    if (!flooding_)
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
    std::vector<std::pair<float, int>> nearby;
    cells.forEach([&](IVec2 cell) {
        forEachAt(cell, [&](int place) {
            if (places_[toIndex(place)].expanded)
                nearby.emplace_back(places_[toIndex(place)].cost, place);
        });
    });
    std::ranges::sort(nearby);
    for (const auto& [cost, place] : nearby)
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
    flooding_ = true;
    for (int place = 1, leaper = 1; leaper < countOf(places_) && !cutShort_;) {
        if (place < countOf(places_)) {
            if (!places_[toIndex(place)].expanded)
                expand(place);
            reached(places_[toIndex(place)].cell, places_[toIndex(place)].z);
            ++place;
        } else if (places_[toIndex(leaper++)].brink) {
            leapFrom(leaper - 1);
        }
        cutShort_ = countOf(places_) >= mostPlaces || cancellation_.requested();
    }
}

} // namespace triptych::iso

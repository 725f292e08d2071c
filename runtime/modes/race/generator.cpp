#include "runtime/modes/race/generator.h"

#include "runtime/core/random.h"
#include "runtime/modes/race/course.h"

namespace triptych::race {
namespace {

constexpr int fewestGates = 3;
constexpr int loopTries = 40;
/// So many of the first tries count only if they turn both ways.
constexpr int choosyTries = 8;
constexpr int islandTries = 80;
constexpr double leastCornerRoom = 22;
constexpr double sharpestTurnCosine = -0.3;
constexpr double widestChannel = 14; ///< between a leg and land
constexpr double gridLength = 50;

enum class Stream { Loop, Gate, Island, GateId, IslandId };

struct Disc {
    Vec2 at;
    double size;
    bool removed = false;
};

/// What the generator must work around for this edit, if anything.
template <class Edit>
std::optional<Disc> reservedBy(const Edit& edit, const Id& course) {
    if (edit.pin.course != course)
        return Disc{edit.at, edit.size(), edit.removed};
    return edit.pin.size > 0 ? std::optional(Disc{edit.pin.place, edit.pin.size, edit.pin.removed}) : std::nullopt;
}

/// A gate while the course is being made.
struct Mark {
    double order = 0;
    Vec2 at{0};
    double width = 0;
    int slot = -1; ///< -1 if it is the designer's, and so cannot be pushed
};
using Loop = std::vector<Mark>;

Vec2 pointOf(const Loop& loop, int number) {
    return loop[toIndex((number + countOf(loop)) % countOf(loop))].at;
}

/// Crossings, and corners or legs that a boat could not take.
int faultsOf(const Loop& loop) {
    int faults = 0;
    const int count = countOf(loop);
    for (int number = 0; number < count; ++number) {
        const Segment leg{pointOf(loop, number), pointOf(loop, number + 1)};
        const Vec2 before = pointOf(loop, number - 1);
        faults += count > 4 && glm::dot(unit(leg.from - before), unit(leg.to - leg.from)) < sharpestTurnCosine;
        faults += cornerRoom(before, leg.from, leg.to) < leastCornerRoom;
        faults += leg.length() < 1.5 * loop[toIndex(number)].width;
        for (int other = number + 2; other < count - (number == 0); ++other)
            faults += meeting(leg, {pointOf(loop, other), pointOf(loop, other + 1)}) >= 0 ? 10 : 0;
    }
    return faults;
}

bool turnsBothWays(const Loop& loop) {
    constexpr double noticeable = 0.2;
    bool left = false;
    bool right = false;
    for (int number = 0; number < countOf(loop); ++number) {
        const Vec2 corner = pointOf(loop, number);
        const double turn = cross(unit(corner - pointOf(loop, number - 1)), unit(pointOf(loop, number + 1) - corner));
        left = left || turn < -noticeable;
        right = right || turn > noticeable;
    }
    return left && right;
}

class Generator {
public:
    explicit Generator(const RaceLevel& level)
        : level_(level), settings_(level.course), recipe_(level.recipe()), course_(Id::fromBits(recipe_)) {}

    Layout run() {
        reserveGates();
        reserveIslands();
        aimCircle();
        chooseLoop();
        Layout layout;
        for (int slot = 0; slot < settings_.islands; ++slot) {
            const auto standsIn = [&](const IslandEdit& edit) { return edit.slot == slot; };
            const int edit = level_.islandEdits.indexWhere(standsIn);
            if (edit >= 0 && reservedBy(level_.islandEdits[edit], course_))
                continue;
            std::optional<IslandEdit> island = placeIsland(slot);
            if (edit < 0 && island)
                layout.islands.push_back(std::move(*island));
            layout.islandsLeftOut += edit < 0 && !island;
        }
        layout.islands.insert(layout.islands.end(), level_.islandEdits.begin(), level_.islandEdits.end());
        layout.gates = finishedGates();
        return layout;
    }

private:
    /// Each thing has numbers of its own, so that a change to one setting moves as little as it can.
    [[nodiscard]] Random randomFor(Stream stream, int slot = 0, int attempt = 0) const {
        return Random({Hasher().add(level_.seed.value, stream, slot, attempt).value()});
    }
    [[nodiscard]] Id idFor(Stream stream, int slot) const {
        return Id::fromBits(Hasher().add(recipe_, stream, slot, stream == Stream::GateId ? slots_ : 0).value());
    }

    /// Takes the free slot nearest in order, which is then not generated.
    void claimSlot(double order) {
        const auto apart = [&](int slot) {
            const double forward = std::abs(static_cast<double>(slot) / slots_ - order);
            return std::min(forward, 1 - forward);
        };
        if (!freeSlots_.empty())
            freeSlots_.erase(std::ranges::min_element(freeSlots_, {}, apart));
    }

    void reserveGates() {
        // Hand edits outlast any count of gates, and however many are removed a loop remains: both the loop that
        // stands now and the one that was generated, or else bringing a gate back would move all the others.
        int lost = 0;
        int lostWhenGenerated = 0;
        const auto loss = [](bool added, bool removed) { return added ? -int{!removed} : int{removed}; };
        for (const GateEdit& edit : level_.gateEdits) {
            lost += loss(edit.added, edit.removed);
            if (const std::optional<Disc> reserved = reservedBy(edit, course_))
                lostWhenGenerated += loss(edit.added, reserved->removed);
        }
        slots_ = std::max(settings_.gates, fewestGates + std::max(lost, lostWhenGenerated));
        for (int slot = 0; slot < slots_; ++slot)
            freeSlots_.push_back(slot);
        for (const GateEdit& edit : level_.gateEdits) {
            const std::optional<Disc> reserved = reservedBy(edit, course_);
            if (reserved && !edit.added)
                claimSlot(edit.order);
            if (reserved && !reserved->removed)
                fixed_.push_back({edit.order, reserved->at, reserved->size});
        }
    }

    void reserveIslands() {
        for (const IslandEdit& edit : level_.islandEdits)
            if (const std::optional<Disc> reserved = reservedBy(edit, course_); reserved && !reserved->removed)
                land_.push_back(*reserved);
    }

    /// Where the start lies and which way the loop runs: by the seed, or else as the pinned gates suggest.
    void aimCircle() {
        Random random = randomFor(Stream::Loop);
        start_ = onCircle(random.between(0, 2 * pi));
        sense_ = random.chance(0.5) ? 1 : -1;
        double bestFit = 0;
        for (const double sense : {sense_, -sense_}) {
            Vec2 sum(0);
            for (const Mark& mark : fixed_)
                sum += turnedBy(unit(mark.at), onCircle(-sense * 2 * pi * mark.order));
            if (glm::length(sum) > bestFit + 1e-6) {
                bestFit = glm::length(sum);
                start_ = unit(sum);
                sense_ = sense;
            }
        }
    }

    [[nodiscard]] Loop jitteredCircle(int attempt) const {
        // Late tries stray less, so that crowded settings still find a loop.
        const double calming = std::min(1.0, 2.0 * (loopTries - 1 - attempt) / loopTries);
        const double jitter = settings_.jitter * calming;
        const double depth = 0.62 * std::min(1.0, 9.0 / slots_);
        Loop loop = fixed_;
        loop.reserve(fixed_.size() + freeSlots_.size());
        for (const int slot : freeSlots_) {
            Random random = randomFor(Stream::Gate, slot, attempt);
            const double around = (slot + jitter * random.between(-0.4, 0.4)) / slots_;
            const double reach = settings_.radius * (1 + jitter * random.between(-depth, depth));
            const Vec2 way = turnedBy(start_, onCircle(sense_ * 2 * pi * around));
            loop.push_back({static_cast<double>(slot) / slots_, toCentimetres(way * reach), settings_.gateWidth, slot});
        }
        std::ranges::stable_sort(loop, {}, &Mark::order);
        return loop;
    }

    [[nodiscard]] double roomNeeded(const Mark& mark, const Disc& island) const {
        return island.size + settings_.clearance + mark.width / 2;
    }

    void pushOff(Loop& loop, const Disc& island) const {
        for (Mark& mark : loop)
            if (const double room = roomNeeded(mark, island);
                mark.slot >= 0 && squared(mark.at - island.at) < room * room)
                mark.at = toCentimetres(island.at + unit(mark.at - island.at) * (room + 0.5));
    }

    /// How many gates, legs and starting grids are too near an island.
    [[nodiscard]] int conflicts(const Loop& loop, const Disc& island) const {
        if (loop.empty())
            return 0;
        const double channel = island.size + std::min(widestChannel, settings_.clearance);
        const Vec2 backward = unit(pointOf(loop, -1) - pointOf(loop, 1));
        int count = Segment{loop[0].at, loop[0].at + backward * gridLength}.distanceTo(island.at) < channel + 6;
        for (int number = 0; number < countOf(loop); ++number) {
            const Mark& mark = loop[toIndex(number)];
            const double room = roomNeeded(mark, island);
            count += squared(mark.at - island.at) < room * room;
            count +=
                squared(Segment{mark.at, pointOf(loop, number + 1)}.nearest(island.at) - island.at) < channel * channel;
        }
        return count;
    }

    [[nodiscard]] int conflicts(const Loop& loop) const {
        int count = 0;
        for (const Disc& island : land_)
            count += conflicts(loop, island);
        return count;
    }

    void chooseLoop() {
        const bool couldWind = settings_.jitter >= 0.4 && slots_ >= 7;
        int fewest = INT_MAX;
        for (int attempt = 0; attempt < loopTries && fewest > 0; ++attempt) {
            Loop loop = jitteredCircle(attempt);
            for (int round = 0; round < 2; ++round)
                for (const Disc& island : land_)
                    pushOff(loop, island);
            const int faults =
                2 * (faultsOf(loop) + conflicts(loop)) + (couldWind && attempt < choosyTries && !turnsBothWays(loop));
            if (faults < fewest) {
                fewest = faults;
                loop_ = std::move(loop);
            }
        }
    }

    /// Pushes the gates off an island, unless that would spoil the loop.
    bool makeRoomFor(const Disc& island) {
        const auto crowds = [&](const Disc& other) {
            return glm::length(other.at - island.at) < other.size + island.size + widestChannel;
        };
        const auto pushedFar = [&](const Mark& mark) {
            return glm::length(mark.at - island.at) < roomNeeded(mark, island) - 0.25 * settings_.radius;
        };
        if (std::ranges::any_of(land_, crowds) || std::ranges::any_of(loop_, pushedFar))
            return false;
        if (conflicts(loop_, island) == 0)
            return true;
        Loop pushed = loop_;
        pushOff(pushed, island);
        if (conflicts(pushed, island) > 0 || faultsOf(pushed) > faultsOf(loop_) ||
            conflicts(pushed) > conflicts(loop_) || (turnsBothWays(loop_) && !turnsBothWays(pushed)))
            return false;
        loop_ = std::move(pushed);
        return true;
    }

    std::optional<IslandEdit> placeIsland(int slot) {
        Random random = randomFor(Stream::Island, slot);
        const Seed shape{random.bits() >> 40};
        const double radius = std::floor(settings_.islandSize * random.between(0.6, 1.4));
        const double height = std::ceil(radius * random.between(0.25, 0.6));
        for (int attempt = 0; attempt < islandTries; ++attempt) {
            // The first tries keep close to the course, and the later ones spread out.
            const double spread =
                settings_.radius * 1.25 + (2 * settings_.islandSize + 110) * std::min(1.0, 0.25 + attempt / 24.0);
            const double east = random.between(-1, 1);
            const Vec2 offset(east, random.between(-1, 1));
            const Disc island{toCentimetres(offset * spread), radius};
            if (squared(offset) > 1 || !makeRoomFor(island))
                continue;
            land_.push_back(island);
            return IslandEdit{idFor(Stream::IslandId, slot), slot, island.at, radius, height, shape};
        }
        return std::nullopt;
    }

    std::vector<GateEdit> finishedGates() {
        for (const GateEdit& edit : level_.gateEdits)
            if (!edit.added && !reservedBy(edit, course_))
                claimSlot(edit.order);
        std::vector<GateEdit> gates(level_.gateEdits.begin(), level_.gateEdits.end());
        for (const Mark& mark : loop_)
            if (std::ranges::binary_search(freeSlots_, mark.slot))
                gates.push_back({idFor(Stream::GateId, mark.slot), mark.order, mark.at, mark.width});
        std::ranges::stable_sort(gates, {}, &GateEdit::order);
        return gates;
    }

    const RaceLevel& level_;
    const CourseSettings& settings_;
    std::uint64_t recipe_;
    Id course_;
    int slots_ = 0;
    std::vector<int> freeSlots_;
    Vec2 start_{0};
    double sense_ = 1;
    Loop fixed_;
    Loop loop_;
    std::vector<Disc> land_;
};

} // namespace

Layout generate(const RaceLevel& level) {
    return Generator(level).run();
}

} // namespace triptych::race

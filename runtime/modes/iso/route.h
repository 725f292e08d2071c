#pragma once

#include "runtime/core/cancel.h"
#include "runtime/modes/iso/leg.h"

#include <queue>

namespace triptych::iso {

/// How to touch an object: stand at `from`, then make these moves, and be at `end`.
struct Visit {
    const Placed* object = nullptr;
    Walker from;
    std::vector<Leg> legs;
    Walker end;
};

/// A search over the middles of cells, each at the heights at which it can be stood on. Each move that is not over
/// plainly level ground is tried out with the real rules, and fails if it meets a hazard. Patrols are left out.
///
/// A walker that rests on the middle of a cell is always in the very same state, so a route that is found here
/// plays out in the game to the bit. The search keeps what it has found, so later questions cost less.
class Search {
public:
    /// Past this many places it stops, and answers no.
    static constexpr int mostPlaces = 3'000'000;

    /// `taste` decides between ways of about the same length.
    Search(World world, const Walker& from, Seed taste = {}, Cancellation cancellation = {});

    /// The moves to a place where a walker rests.
    std::optional<std::vector<Leg>> routeTo(const Walker& place, int limit = mostPlaces);
    /// Unless the object ends the game, the visit ends at rest on the middle of a cell.
    std::optional<Visit> visit(const Placed& object, int limit = mostPlaces);
    /// Calls `reached` with every place that can be stood on.
    void flood(const std::function<void(IVec2 cell, double z)>& reached);
    /// True if it has stopped short, so that a no may be wrong.
    [[nodiscard]] bool cutShort() const { return cutShort_; }

private:
    struct Place {
        IVec2 cell;
        double z;
        int parent;
        float cost;
        bool jumpedTo;
        int runUp = 0;
        bool expanded = false;
        /// Beside a drop or something harmful, from where leaps are worth trying.
        bool brink = false;
    };
    using Candidate = std::pair<double, int>; // ties go by index, so the order is the same everywhere

    /// Heads for `area`, until `found` holds for a place within `margin` cells of it. `lowest` is how high the walker
    /// must get in the area itself.
    std::optional<int> seek(const Rect& area, int margin, double lowest, int limit,
                            const std::function<bool(int)>& found);
    void headFor(const Rect& area);
    [[nodiscard]] Walker walkerAt(int place) const;
    void forEachAt(IVec2 cell, const std::function<void(int)>& each) const;
    [[nodiscard]] bool known(IVec2 cell, double z) const;
    void add(int parent, IVec2 cell, double z, const Leg& leg);
    void expand(int place);
    /// Tries jumps to all the cells around, from rest and from the very edge. That is dear, so it is put off.
    void leapFrom(int place);
    [[nodiscard]] Candidate candidate(int place) const;
    [[nodiscard]] bool worthTrying(IVec2 cell, double z) const;
    bool tryFrom(int parent, IVec2 cell, bool jump, int runUp = 0);
    [[nodiscard]] std::optional<Visit> visitFrom(int place, const Placed& object) const;

    World world_;
    Walker from_;
    Seed taste_;
    Cancellation cancellation_;
    int longestJump_ = 0;
    /// The first is where the search began, which may be anywhere in its cell.
    std::vector<Place> places_;
    std::unordered_multimap<int, int> byCell_;
    /// The cells in which there is nothing left to stand on.
    Grid spent_;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open_;
    Rect heading_;
    bool cutShort_ = false;
    /// A flood takes places in the order found, and needs no queue.
    bool flooding_ = false;
};

} // namespace triptych::iso

#pragma once

#include "runtime/core/polyline.h"
#include "runtime/modes/iso/level.h"

#include <unordered_map>

namespace triptych::iso {

/// An object with its references looked up.
struct Placed {
    const Object* object = nullptr;
    const ObjectType* type = nullptr; ///< null if the type is missing
    int layer = groundLayer;
    int lock = -1; ///< among the index's locks, if anything is linked to it

    [[nodiscard]] Role role() const { return type ? type->role : Role::Scenery; }
    [[nodiscard]] bool zone() const { return type && type->zone; }
    [[nodiscard]] IRect cells() const { return type ? object->cells(*type) : IRect{}; }
    [[nodiscard]] double solidRadius() const { return type ? type->solidRadius() : 0; }
    /// Around its footprint or its outline, or else just its position.
    [[nodiscard]] Rect extent() const;
    /// Its own name, or else its type's.
    [[nodiscard]] const std::string& name() const {
        return !object->name.empty() ? object->name : type ? type->name : object->type.text;
    }
};

struct Lock {
    const Placed* target;
    std::vector<const Placed*> triggers;
};

struct Patrol {
    const Placed* placed;
    Polyline path;

    /// Where it is after so many seconds of play. Nothing that happens changes that.
    [[nodiscard]] Polyline::Point at(double seconds) const;
};

/// Finds a level's objects by place, role and id.
class ObjectIndex {
public:
    explicit ObjectIndex(const IsoLevel& level);
    ObjectIndex(const ObjectIndex&) = delete;
    ObjectIndex& operator=(const ObjectIndex&) = delete;

    /// True if it serves that level too.
    [[nodiscard]] bool fits(const IsoLevel& level) const;

    [[nodiscard]] const std::vector<Placed>& placed() const { return placed_; }
    [[nodiscard]] int numberOf(const Placed& one) const { return static_cast<int>(&one - placed_.data()); }
    [[nodiscard]] const Placed* find(const Id& id) const;
    [[nodiscard]] const std::vector<const Placed*>& withRole(Role role) const {
        return byRole_[static_cast<std::size_t>(role)];
    }
    [[nodiscard]] const std::vector<Lock>& locks() const { return locks_; }
    [[nodiscard]] const std::vector<Patrol>& patrols() const { return patrols_; }
    /// Each zone, with its extent.
    [[nodiscard]] const std::vector<std::pair<Rect, const Placed*>>& zones() const { return zones_; }
    /// The objects whose footprints take this cell, which must be on the map.
    [[nodiscard]] std::span<const Placed* const> covering(IVec2 cell) const {
        return covered_.at(cell) == 0 ? std::span<const Placed* const>() : covers_.at(keyOf(cell));
    }
    /// The largest radius of any object type.
    [[nodiscard]] double widest() const { return widest_; }

    /// Calls `visit` with each object whose position is in `cells`, in an order that depends on the level alone.
    template <class Visit>
    void forEachIn(IRect cells, Visit visit) const {
        cells = cells.intersected({IVec2(0), size_});
        for (int y = cells.min.y; y < cells.max.y && !byCell_.empty(); ++y) {
            const auto last = byCell_.begin() + rowStarts_[toIndex(y + 1)];
            auto entry = std::partition_point(byCell_.begin() + rowStarts_[toIndex(y)], last,
                                              [&](const Entry& e) { return e.cell.x < cells.min.x; });
            for (; entry != last && entry->cell.x < cells.max.x; ++entry)
                visit(*entry->placed);
        }
    }

private:
    struct Entry {
        IVec2 cell;
        const Placed* placed;
    };

    static int keyOf(IVec2 cell) { return cell.y * Grid::maxSide + cell.x; }
    void add(const Placed& one);
    void wireLocks();

    // Copies, which keep alive what the pointers below point at.
    List<Object> objects_;
    List<ObjectType> types_;
    std::vector<Id> layers_;
    IVec2 size_;

    std::vector<Placed> placed_;
    std::array<std::vector<const Placed*>, roleCount> byRole_;
    std::vector<Entry> byCell_;
    std::vector<int> rowStarts_;
    std::vector<Lock> locks_;
    std::vector<Patrol> patrols_;
    std::vector<std::pair<Rect, const Placed*>> zones_;
    Grid covered_;
    std::unordered_map<int, std::vector<const Placed*>> covers_;
    double widest_ = 0;
};

} // namespace triptych::iso

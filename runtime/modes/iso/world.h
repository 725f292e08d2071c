#pragma once

#include "runtime/modes/iso/object_index.h"
#include "runtime/modes/iso/slope.h"

#include <limits>
#include <set>

namespace triptych::iso {

constexpr double endless = std::numeric_limits<double>::infinity();

/// Something in a cell that can be stood on, or bumped into from below.
struct Surface {
    int elevation = 0;
    Slope slope{};
    double underside = -endless;
    Footing footing = Footing::Firm;
    int layer = groundLayer;
    /// A building or a closed door, and no tile.
    bool wall = false;

    [[nodiscard]] double heightAt(Vec2 within) const { return elevation + slope.riseAt(within); }
    [[nodiscard]] bool passable() const { return footing != Footing::DeepWater && footing != Footing::Solid; }
};

/// A tile number's traits, with its tileset's defaults filled in.
struct TileFacts {
    bool block = false;
    Footing footing = Footing::Firm;
};

/// The ids of the keys, switches and pickups that have been touched.
using Touched = std::set<Id>;

/// A snapshot of a level, with the look-up tables that walking, picking and drawing share, and with what is unlocked.
class World {
public:
    /// Takes over the tables of `previous` that an edit has left alone.
    explicit World(LevelPtr level, const World* previous = nullptr);

    [[nodiscard]] const IsoLevel& level() const { return asIso(*level_); }
    [[nodiscard]] const LevelPtr& snapshot() const { return level_; }
    [[nodiscard]] TileFacts facts(TileNumber tile) const {
        return tile < facts_->size() ? (*facts_)[tile] : TileFacts{};
    }

    /// Calls `visit` with each surface of a cell: the ground first, then the layers that lie at their own height,
    /// then walls.
    template <class Visit>
    void surfacesAt(IVec2 cell, Visit visit) const {
        if (!level().cells().contains(cell))
            return;
        if (const std::optional<Surface> ground = groundAt(cell))
            visit(*ground);
        for (int index = 0; const Layer& layer : level().layers) {
            if (const TileNumber tile = layer.followsGround ? 0 : layer.tiles.at(cell)) {
                const double thickness = facts(tile).block ? 1 : 0;
                visit(Surface{
                    layer.height, {}, layer.height - thickness, flooded(footingOf(layer, tile), layer.height), index});
            }
            ++index;
        }
        for (const Placed* placed : objects_->covering(cell))
            if (placed->type->walled() && !(placed->role() == Role::Door && unlocked(*placed)))
                visit(wallOf(*placed));
    }
    /// The ground, with the layers that follow it. The cell must be on the map.
    [[nodiscard]] std::optional<Surface> groundAt(IVec2 cell) const;
    /// The height of something that stands at `position` on a layer.
    [[nodiscard]] double heightAt(Vec2 position, int layer) const;
    /// A building stands on the highest of its cells.
    [[nodiscard]] double heightOf(const Placed& placed) const;

    [[nodiscard]] const ObjectIndex& index() const { return *objects_; }
    /// In the level's order.
    [[nodiscard]] const std::vector<Placed>& objects() const { return objects_->placed(); }
    [[nodiscard]] const std::vector<const Placed*>& withRole(Role role) const { return objects_->withRole(role); }

    /// Opens the doors, and disarms the hazards and patrols, whose triggers are all among these. True if that
    /// changed anything.
    bool unlock(const Touched& touched);
    /// A door that nothing is linked to is open from the outset, and such a hazard is never harmless.
    [[nodiscard]] bool unlocked(const Placed& placed) const {
        return placed.lock < 0 ? placed.role() == Role::Door : unlocked_[toIndex(placed.lock)];
    }
    [[nodiscard]] bool allUnlocked() const { return std::count(unlocked_.begin(), unlocked_.end(), false) == 0; }

private:
    [[nodiscard]] Footing footingOf(const Layer& layer, TileNumber tile) const {
        return layer.collision ? Footing::Solid : facts(tile).footing;
    }
    [[nodiscard]] Footing flooded(Footing footing, int elevation) const;
    [[nodiscard]] Surface wallOf(const Placed& placed) const;

    LevelPtr level_;
    std::shared_ptr<const std::vector<TileFacts>> facts_;
    std::shared_ptr<const ObjectIndex> objects_;
    std::vector<bool> unlocked_;
};

/// Of two footings in one place, the one that counts.
Footing worse(Footing a, Footing b);

} // namespace triptych::iso

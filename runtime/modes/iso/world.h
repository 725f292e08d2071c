#pragma once

#include "runtime/modes/iso/level.h"
#include "runtime/modes/iso/slope.h"

#include <limits>

namespace triptych::iso {

constexpr int groundLayer = -1;
constexpr double endless = std::numeric_limits<double>::infinity();

/// Something in a cell that can be stood on, or bumped into from below.
struct Surface {
    int elevation = 0;
    Slope slope{};
    double underside = -endless;
    Footing footing = Footing::Firm;
    int layer = groundLayer;

    [[nodiscard]] double heightAt(Vec2 within) const { return elevation + slope.riseAt(within); }
    [[nodiscard]] bool passable() const { return footing == Footing::Firm || footing == Footing::ShallowWater; }
};

/// A tile number's traits, with its tileset's defaults filled in.
struct TileFacts {
    bool block = false;
    Footing footing = Footing::Firm;
};

/// An object with its references looked up.
struct Placed {
    const Object* object = nullptr;
    const ObjectType* type = nullptr; ///< null if the type is missing
    int layer = groundLayer;

    [[nodiscard]] Role role() const { return type ? type->role : Role::Scenery; }
};

const TileTraits& traitsOf(const Tileset& tileset, IVec2 place);
bool isBlock(const Tileset& tileset, const TileTraits& traits);

/// A snapshot of a level, with the look-up tables that walking, picking and drawing share.
class World {
public:
    /// Takes over the tables of `previous` that an edit has left alone.
    explicit World(LevelPtr level, const World* previous = nullptr);

    [[nodiscard]] const IsoLevel& level() const { return asIso(*level_); }
    [[nodiscard]] const LevelPtr& snapshot() const { return level_; }
    [[nodiscard]] TileFacts facts(TileNumber tile) const {
        return tile < facts_->size() ? (*facts_)[tile] : TileFacts{};
    }

    /// Calls `visit` with each surface of a cell: the ground first, then the layers that lie at their own height.
    template <class Visit>
    void surfacesAt(IVec2 cell, Visit visit) const {
        if (!level().cells().contains(cell))
            return;
        if (const std::optional<Surface> ground = groundAt(cell))
            visit(*ground);
        for (int index = 0; const Layer& layer : level().layers) {
            if (const TileNumber tile = layer.followsGround ? 0 : layer.tiles.at(cell)) {
                const double thickness = facts(tile).block ? 1 : 0;
                visit(Surface{layer.height, {}, layer.height - thickness, facts(tile).footing, index});
            }
            ++index;
        }
    }
    /// The ground, with the layers that follow it. The cell must be on the map.
    [[nodiscard]] std::optional<Surface> groundAt(IVec2 cell) const;
    /// The height of something that stands at `position` on a layer.
    [[nodiscard]] double heightAt(Vec2 position, int layer) const;
    [[nodiscard]] double heightOf(const Placed& placed) const {
        return heightAt(placed.object->position, placed.layer);
    }

    /// In the level's order.
    [[nodiscard]] const std::vector<Placed>& objects() const { return objects_->placed; }
    [[nodiscard]] const std::vector<const Placed*>& withRole(Role role) const {
        return objects_->byRole[static_cast<std::size_t>(role)];
    }
    /// The largest solid radius of any object type.
    [[nodiscard]] double widestObject() const { return objects_->widest; }

    /// Calls `visit` with each object whose feet are in `cells`, in an order that depends on the level alone.
    template <class Visit>
    void objectsIn(IRect cells, Visit visit) const {
        cells = cells.intersected(level().cells());
        const auto& sorted = objects_->byCell;
        for (int y = cells.min.y; y < cells.max.y && !sorted.empty(); ++y) {
            const auto last = sorted.begin() + objects_->rowStarts[toIndex(y + 1)];
            auto entry = std::partition_point(sorted.begin() + objects_->rowStarts[toIndex(y)], last,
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
    struct ObjectIndex {
        explicit ObjectIndex(const IsoLevel& level);
        [[nodiscard]] bool fits(const IsoLevel& level) const;

        // Copies, which keep alive what the pointers below point at.
        List<Object> objects;
        List<ObjectType> types;
        std::vector<Id> layers;

        std::vector<Placed> placed;
        std::array<std::vector<const Placed*>, 4> byRole;
        std::vector<Entry> byCell;
        std::vector<int> rowStarts;
        double widest = 0;
    };

    LevelPtr level_;
    std::shared_ptr<const std::vector<TileFacts>> facts_;
    std::shared_ptr<const ObjectIndex> objects_;
};

} // namespace triptych::iso

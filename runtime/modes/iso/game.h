#pragma once

#include "runtime/modes/iso/walker.h"

#include <map>

namespace triptych::iso {

/// Walk, collect the pickups, reach a goal.
class Game final : public Simulation {
public:
    /// How near the player must come to a pickup or a goal: in cells across, and in steps up or down.
    static constexpr double reach = 0.55;
    static constexpr double reachUp = 0.95;

    /// `reach`, or more for an object so solid that the player cannot come that near.
    static double reachOf(double solidRadius) { return std::max(reach, solidRadius + Walker::radius + 0.1); }

    /// What the picture needs of one tick.
    struct Pose {
        Vec2 position{0};
        double z = 0;
        double shownZ = 0;  ///< trails `z` after a step up, so that the picture does not jerk
        double cameraZ = 0; ///< follows the ground, not the jumps
    };

    Game(LevelPtr level, const PlayOptions& options);

    void adopt(LevelPtr level) override;
    [[nodiscard]] std::unique_ptr<Simulation> clone() const override { return std::make_unique<Game>(*this); }
    [[nodiscard]] std::uint64_t hash() const override;
    [[nodiscard]] std::vector<Reading> readings() const override;

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const Walker& walker() const { return walker_; }
    /// Between the tick before the last, at 0, and the last, at 1.
    [[nodiscard]] Pose pose(double fraction) const;
    [[nodiscard]] IVec2 facing() const { return facing_; }
    [[nodiscard]] bool walking() const { return walking_; }
    /// In strides; a footstep falls on each whole number.
    [[nodiscard]] double walked() const { return walked_; }
    /// The tick at which each pickup was collected.
    [[nodiscard]] const std::map<Id, int>& collected() const { return collected_; }
    [[nodiscard]] int pickupCount() const { return countOf(world_.withRole(Role::Pickup)); }
    /// True while the player stands at a goal that does not count yet.
    [[nodiscard]] bool atClosedGoal() const { return atClosedGoal_; }

private:
    void advance(Input input) override;
    void showWalkerAtRest();
    void playMovementSounds(Walker::Events events, double distance, int ticksAirborne);
    void touchObjects();

    World world_;
    Walker walker_;
    Pose previous_;
    Pose pose_;
    IVec2 facing_{0, 1}; ///< on screen
    bool walking_ = false;
    bool atClosedGoal_ = false;
    double walked_ = 0;
    std::map<Id, int> collected_;
};

/// Where play begins: at the first start, or else on the walkable cell nearest to the middle of the map.
Walker spawn(const World& world, const std::optional<Place>& from = {});
/// The middle of the nearest cell, within 64, on whose top the player can stand.
std::optional<Vec2> nearestFooting(const World& world, Vec2 position);

} // namespace triptych::iso

#pragma once

#include "runtime/modes/iso/walker.h"

#include <map>

namespace triptych::iso {

/// Walk, collect, unlock, keep clear of harm, and reach a goal or an exit.
class Game final : public Simulation {
public:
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
    // In observations.cpp
    [[nodiscard]] Spot spot() const override;
    [[nodiscard]] std::vector<Guide> guides() const override;
    [[nodiscard]] std::vector<Measure> measures() const override;

    [[nodiscard]] LinkedFile nextLevel() const override { return nextLevel_; }

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const Walker& walker() const { return walker_; }
    /// Between the tick before the last, at 0, and the last, at 1.
    [[nodiscard]] Pose pose(double fraction) const;
    [[nodiscard]] IVec2 facing() const { return facing_; }
    [[nodiscard]] bool walking() const { return walking_; }
    /// In strides; a footstep falls on each whole number.
    [[nodiscard]] double walked() const { return walked_; }
    [[nodiscard]] const Touched& touched() const { return touched_; }
    /// The tick at which each trigger was touched, and each door swung open.
    [[nodiscard]] const std::map<Id, int>& setOff() const { return setOff_; }
    /// Whether it has been collected, pulled, opened or made harmless, or is the checkpoint that counts.
    [[nodiscard]] bool active(const Placed& placed) const;
    /// Changes whenever anything may have become active.
    [[nodiscard]] std::uint64_t progress() const;
    /// How many objects of this role have been touched.
    [[nodiscard]] int count(Role role) const;
    [[nodiscard]] int deaths() const { return deaths_; }
    /// True for a moment after the player is harmed, before they come back.
    [[nodiscard]] bool stunned() const { return stunned_ > 0; }
    /// True for a moment after that, while patrols do no harm.
    [[nodiscard]] bool shielded() const { return shielded_ > 0; }
    /// The sign that the player stands at, and the locked door, or null.
    [[nodiscard]] const Placed* sign() const { return sign_; }
    [[nodiscard]] const Placed* lockedDoor() const { return lockedDoor_; }
    [[nodiscard]] int pickupCount() const { return countOf(world_.withRole(Role::Pickup)); }
    /// True while the player stands at a goal that does not count yet.
    [[nodiscard]] bool atClosedGoal() const { return atClosedGoal_; }

private:
    void advance(Input input) override;
    void showWalkerAtRest();
    void playMovementSounds(Walker::Events events, double distance, int ticksAirborne);
    void touchObjects();
    void touch(const Placed& placed);
    void suffer();
    void comeBack();

    World world_;
    Walker walker_;
    Pose previous_;
    Pose pose_;
    IVec2 facing_{0, 1}; ///< on screen
    bool walking_ = false;
    bool atClosedGoal_ = false;
    double walked_ = 0;
    Touched touched_;
    std::map<Id, int> setOff_;
    /// Where play began, or where the player touched the last checkpoint.
    Walker home_;
    Id checkpoint_;
    int deaths_ = 0;
    int falls_ = 0;
    /// The height of the last ground that the player stood on.
    double stoodAt_ = -endless;
    int stunned_ = 0;
    int shielded_ = 0;
    const Placed* sign_ = nullptr;
    const Placed* lockedDoor_ = nullptr;
    LinkedFile nextLevel_;
};

/// Where play begins: at the first start, or else on the walkable cell nearest to the middle of the map.
Walker spawn(const World& world, const std::optional<Place>& from = {});
/// The middle of the nearest cell, within 64, on whose top the player can stand.
std::optional<Vec2> nearestFooting(const World& world, Vec2 position);

} // namespace triptych::iso

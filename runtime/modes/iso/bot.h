#pragma once

#include "runtime/core/random.h"
#include "runtime/modes/iso/game.h"
#include "runtime/modes/iso/route.h"

#include <set>

namespace triptych::iso {

/// Collects the pickups from which a goal can still be reached, nearest first, then goes to a goal.
class Explorer final : public Bot {
public:
    Explorer(Seed seed, Skill skill) : seed_(seed), random_(seed), skill_(skill) {}

    Input next(const Simulation& simulation) override;
    [[nodiscard]] bool gaveUp() const override { return gaveUp_; }

private:
    void plan(const Game& game);
    bool planForPickup(const Game& game);
    [[nodiscard]] std::optional<Route> routeToGoal(const World& world, const Walker& from) const;
    void follow(Route route, Id target);

    Seed seed_;
    Random random_;
    Skill skill_;
    std::vector<Leg> legs_;
    std::size_t leg_ = 0;
    int ticksInLeg_ = 0;
    int pause_ = 0;
    int setbacks_ = 0;
    Id target_;
    std::set<Id> passedOver_;
    bool gaveUp_ = false;
};

} // namespace triptych::iso

#include "runtime/modes/iso/bot.h"

namespace triptych::iso {
namespace {

constexpr int mostCellsForGoal = 4'000'000;
/// Pickups that the goal does not need get less effort.
constexpr int mostCellsForExtra = 20'000;
constexpr int mostExtras = 24;
constexpr int mostSetbacks = 20;

std::vector<const Placed*> nearestFirst(std::vector<const Placed*> objects, Vec2 from) {
    std::ranges::stable_sort(objects, {}, [&](const Placed* to) { return glm::distance(from, to->object->position); });
    return objects;
}

} // namespace

std::optional<Route> Explorer::routeToGoal(const World& world, const Walker& from) const {
    for (const Placed* goal : nearestFirst(world.withRole(Role::Goal), from.position))
        if (std::optional<Route> route = findRoute(world, {from, goal, seed_, mostCellsForGoal}))
            return route;
    return std::nullopt;
}

void Explorer::follow(Route route, Id target) {
    legs_ = std::move(route.legs);
    leg_ = 0;
    ticksInLeg_ = 0;
    target_ = std::move(target);
    const int longestPause = skill_ == Skill::Expert ? 0 : skill_ == Skill::Regular ? 12 : 60;
    pause_ = random_.below(longestPause + 1);
}

bool Explorer::planForPickup(const Game& game) {
    const World& world = game.world();
    const bool needed = world.level().collectAll;
    // A pickup with no way back to where we are waits until there is no other.
    std::optional<std::pair<Route, Id>> oneWay;
    const Object here{{}, {}, game.walker().position};
    const Placed back{&here};
    for (const Placed* pickup : nearestFirst(world.withRole(Role::Pickup), here.position)) {
        const Id& id = pickup->object->id;
        if (!needed && countOf(passedOver_) + countOf(game.collected()) >= mostExtras)
            break;
        if (game.collected().contains(id) || passedOver_.contains(id))
            continue;
        std::optional<Route> route =
            findRoute(world, {game.walker(), pickup, seed_, needed ? mostCellsForGoal : mostCellsForExtra});
        if (route && findRoute(world, {route->end, &back, seed_, mostCellsForExtra})) {
            follow(std::move(*route), id);
            return true;
        }
        if (!route || !routeToGoal(world, route->end))
            passedOver_.insert(id);
        else if (!oneWay)
            oneWay.emplace(std::move(*route), id);
    }
    if (oneWay)
        follow(std::move(oneWay->first), oneWay->second);
    return oneWay.has_value();
}

void Explorer::plan(const Game& game) {
    // With no way to a goal from the start, collecting pickups would only put off the answer.
    gaveUp_ = gaveUp_ || (legs_.empty() && !routeToGoal(game.world(), game.walker()));
    if (gaveUp_ || planForPickup(game))
        return;
    const bool goalOpen = !game.world().level().collectAll || countOf(game.collected()) == game.pickupCount();
    if (std::optional<Route> route = goalOpen ? routeToGoal(game.world(), game.walker()) : std::nullopt)
        follow(std::move(*route), {});
    else
        gaveUp_ = true;
}

Input Explorer::next(const Simulation& simulation) {
    const auto& game = static_cast<const Game&>(simulation);
    if (leg_ < legs_.size() && ticksInLeg_ > 0 && legs_[leg_].arrived(game.walker())) {
        ++leg_;
        ticksInLeg_ = 0;
    }
    const bool done = legs_.empty() || (!target_.empty() && game.collected().contains(target_));
    const bool lost = leg_ == legs_.size() || Leg::overdue(game.world(), ticksInLeg_);
    if ((done || lost) && !gaveUp_) {
        if (!game.walker().grounded())
            return leg_ < legs_.size() ? legs_[leg_].input(game.world(), game.walker(), ticksInLeg_++) : Input{};
        gaveUp_ = !done && ++setbacks_ > mostSetbacks;
        plan(game);
    }
    if (gaveUp_ || pause_-- > 0)
        return {};
    return legs_[leg_].input(game.world(), game.walker(), ticksInLeg_++);
}

} // namespace triptych::iso

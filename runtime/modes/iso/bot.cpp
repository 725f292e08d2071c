#include "runtime/modes/iso/bot.h"

#include "runtime/modes/iso/contact.h"

namespace triptych::iso {
namespace {

/// Pickups that the goal does not need get less effort.
constexpr int mostPlacesForExtra = 20'000;
constexpr int mostExtras = 24;
constexpr int mostSetbacks = 30;
constexpr int lookAheadTicks = 150;

} // namespace

bool Explorer::follow(Search& search, const Visit& visit) {
    const std::optional<std::vector<Leg>> route = search.routeTo(visit.from);
    if (!route)
        return false;
    legs_.assign(route->begin(), route->end());
    legs_.insert(legs_.end(), visit.legs.begin(), visit.legs.end());
    expected_ = visit.end;
    const int longestPause = skill_ == Skill::Expert ? 0 : skill_ == Skill::Regular ? 12 : 60;
    pause_ = random_.below(longestPause + 1);
    return true;
}

bool Explorer::planForExtra(const Game& game, Search& search) {
    const World& world = game.world();
    std::vector<const Placed*> pickups =
        world.level().collectAll ? std::vector<const Placed*>() : world.withRole(Role::Pickup);
    std::erase_if(pickups, [&](const Placed* pickup) {
        return game.touched().contains(pickup->object->id) || passedOver_.contains(pickup->object->id);
    });
    std::ranges::stable_sort(pickups, {},
                             [&](const Placed* to) { return to->extent().distanceTo(game.walker().position); });
    for (const Placed* pickup : pickups) {
        if (countOf(passedOver_) >= mostExtras)
            break;
        // Only if the planned way can be taken up again from there.
        const std::optional<Visit> visit = search.visit(*pickup, mostPlacesForExtra);
        if (visit || visits_.size() == 1)
            passedOver_.insert(pickup->object->id);
        if (visit && Search(world, visit->end).routeTo(visits_.front().from, mostPlacesForExtra))
            return follow(search, *visit);
    }
    return false;
}

void Explorer::planNextVisit(const Game& game) {
    const bool onPlan = planned_ && planned_->snapshot() == game.world().snapshot() && game.walker() == expected_;
    Search search(game.world(), game.walker(), seed_);
    if (onPlan && !visits_.empty() && planForExtra(game, search))
        return;
    if (!onPlan || visits_.empty() || !follow(search, visits_.front())) {
        const std::vector<Visit> visits = solve({game.world(), game.walker(), game.touched()}).visits;
        setbacks_ += planned_ ? 1 : 0;
        planned_ = game.world();
        visits_.assign(visits.begin(), visits.end());
        gaveUp_ = visits_.empty() || setbacks_ > mostSetbacks;
        if (gaveUp_ || planForExtra(game, search))
            return;
        gaveUp_ = !follow(search, visits_.front());
    }
    visits_.pop_front();
}

int Explorer::ticksUntilHarm(const Game& game, int wait) const {
    const double spare = skill_ == Skill::Expert ? 0.15 : skill_ == Skill::Regular ? 0.05 : -0.08;
    Walker walker = game.walker();
    auto leg = legs_.begin();
    for (int tick = 1, ticksIn = 0; tick <= wait + lookAheadTicks; ++tick) {
        if (leg != legs_.end() && leg->over(walker, ticksIn)) {
            ++leg;
            ticksIn = 0;
        }
        if (leg == legs_.end())
            break;
        if (tick > wait)
            walker.step(game.world(), leg->input(game.world(), walker, ticksIn++));
        if (harmedByPatrol(game.world(), walker, game.ticks() + tick, spare))
            return tick;
    }
    return INT_MAX;
}

Explorer::Wait Explorer::waitForPatrols(const Game& game) const {
    constexpr int longestWait = toTicks(20);
    Wait best;
    for (int wait = 0, farthest = 0; wait <= longestWait; wait += 6) {
        const int harm = ticksUntilHarm(game, wait);
        if (harm == INT_MAX)
            return {wait, true};
        if (harm <= wait)
            break; // this is no place to wait
        if (harm - wait > farthest) {
            farthest = harm - wait;
            best.ticks = wait;
        }
    }
    return best;
}

int Explorer::dodgePatrols(const Game& game) {
    constexpr int mostLegsJumped = 3;
    const World& world = game.world();
    const Wait walking = world.index().patrols().empty() ? Wait{0, true} : waitForPatrols(game);
    if (walking.safe)
        return walking.ticks;
    const std::deque<Leg> planned = legs_;
    std::optional<Walker> end = game.walker();
    for (int count = 1; end && count <= std::min(mostLegsJumped, countOf(planned)); ++count) {
        const Leg& last = planned[toIndex(count - 1)];
        end = last.ticks == 0 ? afterLeg(world, *end, last) : std::nullopt;
        if (!end || afterLeg(world, game.walker(), {last.target, true}) != end)
            continue;
        legs_.assign(planned.begin() + count, planned.end());
        legs_.push_front({last.target, true});
        if (const Wait jumping = waitForPatrols(game); jumping.safe)
            return jumping.ticks;
    }
    legs_ = planned;
    return walking.ticks;
}

Input Explorer::next(const Simulation& simulation) {
    const auto& game = static_cast<const Game&>(simulation);
    if (std::exchange(deaths_, game.deaths()) != game.deaths() || Leg::overdue(game.world(), ticksInLeg_)) {
        legs_.clear();
        ticksInLeg_ = 0;
        lookedOut_ = false;
        visits_.clear();
    }
    if (!legs_.empty() && legs_.front().over(game.walker(), ticksInLeg_)) {
        legs_.pop_front();
        ticksInLeg_ = 0;
        lookedOut_ = false;
    }
    if (legs_.empty() && !gaveUp_ && game.walker().grounded() && !game.stunned())
        planNextVisit(game);
    if (legs_.empty() || gaveUp_)
        return {};
    // Only at rest on the middle of a cell does waiting leave the plan as it is.
    const bool atRest = ticksInLeg_ == 0 && game.walker().grounded() && glm::fract(game.walker().position) == Vec2(0.5);
    if (atRest && pause_ <= 0 && !std::exchange(lookedOut_, true))
        pause_ = dodgePatrols(game);
    if (atRest && pause_-- > 0)
        return {};
    return legs_.front().input(game.world(), game.walker(), ticksInLeg_++);
}

} // namespace triptych::iso
